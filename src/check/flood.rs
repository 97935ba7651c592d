//! Everywhere that can be reached through a given set of doors.
//!
//! A flood remembers the doors that stopped it, so opening more of them later repeats no work.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use super::graph::{Edges, Graph};
use super::regions::Region;
use crate::level::{Goal, Keys, Letter, Tile};
use crate::solve::Exhausted;

/// Restrictions on the hero, by which a check asks whether he needs a door or a key.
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
    edges: &'a Edges,
    handicap: Handicap,
    /// The letters whose doors it passes, unless they are barred.
    open: Keys,
    /// The regions that are reached, queued or waiting.
    seen: FixedBitSet,
    queue: VecDeque<Region>,
    waiting: [Vec<Region>; Letter::COUNT],
    pub reached: FixedBitSet,
    /// The keys reached and not shunned, nearest first.
    pub key_regions: Vec<(Region, Letter)>,
    pub keys: Keys,
    pub exit: bool,
}

impl<'a> Flood<'a> {
    /// A flood with no source yet, along the graph's forward or backward `edges`.
    pub fn new(graph: &'a Graph<'a>, edges: &'a Edges, open: Keys, handicap: Handicap) -> Self {
        Self {
            graph,
            edges,
            handicap,
            open,
            seen: FixedBitSet::with_capacity(graph.regions()),
            queue: VecDeque::new(),
            waiting: Default::default(),
            reached: FixedBitSet::with_capacity(graph.regions()),
            key_regions: Vec::new(),
            keys: Keys::NONE,
            exit: false,
        }
    }

    /// Where the hero gets from the start through the doors of `open`, and no others.
    pub fn from_start(graph: &'a Graph<'a>, open: Keys) -> Result<Self, Exhausted> {
        Self::new(graph, &graph.forward, open, Handicap::default()).spread_from([graph.start])
    }

    /// Spreads from `sources` too.
    pub fn spread_from(
        mut self,
        sources: impl IntoIterator<Item = Region>,
    ) -> Result<Self, Exhausted> {
        // Making the two sets was work too.
        self.graph.meter.tick(self.graph.regions() / 256)?;
        for region in sources {
            self.meet(region)?;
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

    /// Opens the doors of every key it reaches, as if the hero could always walk back. That is exact
    /// without teleporters. With them it may reach too much, but never too little.
    pub fn with_found_keys(mut self) -> Result<Self, Exhausted> {
        while !self.open.contains_all(self.keys) {
            let keys = self.keys;
            self = self.open(keys)?;
        }
        Ok(self)
    }

    pub fn reaches(&self, region: Region) -> bool {
        self.reached.contains(region as usize)
    }

    /// Whether it has reached an exit, or else every key to collect that is not among `held`.
    pub fn meets_goal(&self, held: Keys) -> bool {
        match self.graph.level.header.goal {
            Goal::Exit => self.exit,
            Goal::Keys => held.union(self.keys).contains_all(self.graph.level.keys()),
        }
    }

    fn meet(&mut self, region: Region) -> Result<(), Exhausted> {
        if !self.seen.put(region as usize) {
            let passable = self.open.minus(self.handicap.barred);
            match self.graph.lock(region) {
                Some(letter) if !passable.contains(letter) => {
                    self.waiting[letter.index()].push(region);
                }
                _ => self.queue.push_back(region),
            }
        }
        self.graph.meter.tick(1)
    }

    fn spread(mut self) -> Result<Self, Exhausted> {
        while let Some(region) = self.queue.pop_front() {
            self.graph.meter.tick(1)?;
            self.reached.insert(region as usize);
            match self.graph.tile(region) {
                Tile::Key(letter) if self.handicap.shunned.contains(letter) => continue,
                Tile::Key(letter) => {
                    self.key_regions.push((region, letter));
                    self.keys = self.keys.with(letter);
                }
                Tile::Exit => self.exit = true,
                Tile::Floor | Tile::Wall | Tile::Start => {}
                Tile::Door(_) | Tile::Teleporter | Tile::Portal(_) => {}
            }
            for &next in self.edges.from(region as usize) {
                self.meet(next)?;
            }
        }
        Ok(self)
    }
}
