//! Everywhere that can be reached through a given set of doors.
//!
//! A flood remembers the doors that stopped it, so opening more of them later repeats no work.

use std::collections::VecDeque;

use super::bit_set::BitSet;
use super::graph::{Graph, Ways};
use super::rooms::Room;
use crate::level::{Goal, Keys, Letter, Tile};
use crate::solve::Exhausted;

/// What the hero denies himself, so that a check can ask "and without this?".
#[derive(Clone, Copy, Default)]
pub(super) struct Handicap {
    /// He opens no door of these letters.
    pub barred: Keys,
    /// His walk ends where he would pick up one of these keys.
    pub shunned: Keys,
}

impl Handicap {
    pub fn barring(barred: Keys) -> Self {
        let shunned = Keys::NONE;
        Self { barred, shunned }
    }

    pub fn shunning(shunned: Keys) -> Self {
        let barred = Keys::NONE;
        Self { barred, shunned }
    }
}

pub(super) struct Flood<'a> {
    graph: &'a Graph<'a>,
    ways: &'a Ways,
    handicap: Handicap,
    /// The letters whose doors it passes, unless they are barred.
    open: Keys,
    /// The rooms that are reached, queued or waiting.
    seen: BitSet,
    queue: VecDeque<Room>,
    waiting: [Vec<Room>; Letter::COUNT],
    pub reached: BitSet,
    /// The keys reached and not shunned, nearest first.
    pub key_rooms: Vec<(Room, Letter)>,
    pub keys: Keys,
    pub exit: bool,
}

impl<'a> Flood<'a> {
    /// A flood along `ways`, either of the graph's two, that has yet to be given a source.
    pub fn new(graph: &'a Graph<'a>, ways: &'a Ways, open: Keys, handicap: Handicap) -> Self {
        Self {
            graph,
            ways,
            handicap,
            open,
            seen: BitSet::new(graph.rooms()),
            queue: VecDeque::new(),
            waiting: Default::default(),
            reached: BitSet::new(graph.rooms()),
            key_rooms: Vec::new(),
            keys: Keys::NONE,
            exit: false,
        }
    }

    /// Where the hero gets from the start through the doors of `open`, and no others.
    pub fn from_start(graph: &'a Graph<'a>, open: Keys) -> Result<Self, Exhausted> {
        Self::new(graph, &graph.onward, open, Handicap::default()).pour([graph.start])
    }

    /// Spreads from `sources` too.
    pub fn pour(mut self, sources: impl IntoIterator<Item = Room>) -> Result<Self, Exhausted> {
        // Making the two sets was work too.
        self.graph.gauge.work(self.graph.rooms() / 256)?;
        for room in sources {
            self.meet(room)?;
        }
        self.spread()
    }

    /// Spreads through the doors of `letters` too.
    pub fn open(mut self, letters: Keys) -> Result<Self, Exhausted> {
        for letter in letters.minus(self.open).minus(self.handicap.barred).iter() {
            self.queue.extend(self.waiting[letter.index()].drain(..));
        }
        self.open = self.open.union(letters);
        self.spread()
    }

    /// Opens the doors of every key it reaches, as if the hero could always walk back. He can,
    /// but for teleporters; with them, this is more than he can really do, and never less.
    pub fn hopefully(mut self) -> Result<Self, Exhausted> {
        while !self.open.contains_all(self.keys) {
            let keys = self.keys;
            self = self.open(keys)?;
        }
        Ok(self)
    }

    /// Whether it has reached an exit, or else every key to collect that is not among `held`.
    pub fn meets_goal(&self, held: Keys) -> bool {
        match self.graph.level.header.goal {
            Goal::Exit => self.exit,
            Goal::Keys => held.union(self.keys).contains_all(self.graph.level.keys()),
        }
    }

    fn meet(&mut self, room: Room) -> Result<(), Exhausted> {
        if self.seen.insert(room) {
            let passable = self.open.minus(self.handicap.barred);
            match self.graph.lock(room) {
                Some(letter) if !passable.contains(letter) => {
                    self.waiting[letter.index()].push(room);
                }
                _ => self.queue.push_back(room),
            }
        }
        self.graph.gauge.work(1)
    }

    fn spread(mut self) -> Result<Self, Exhausted> {
        while let Some(room) = self.queue.pop_front() {
            self.graph.gauge.work(1)?;
            self.reached.insert(room);
            match self.graph.tile(room) {
                Tile::Key(letter) if self.handicap.shunned.contains(letter) => continue,
                Tile::Key(letter) => {
                    self.key_rooms.push((room, letter));
                    self.keys = self.keys.with(letter);
                }
                Tile::Exit => self.exit = true,
                _ => {}
            }
            for &next in self.ways.of(room) {
                self.meet(next)?;
            }
        }
        Ok(self)
    }
}
