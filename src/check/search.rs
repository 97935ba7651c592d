//! What the hero can really do, however long it takes him.
//!
//! A key never hurts, so he may as well take every key from which he can walk back. That leaves a
//! choice only among keys past a one-way teleporter, and the search branches on those alone.
//! Most levels have one stage or a few, where a search over every set of keys would have 2^26.

use rustc_hash::FxHashMap;

use super::bit_set::BitSet;
use super::flood::{Flood, Handicap};
use super::graph::Graph;
use super::rooms::Room;
use crate::level::{Goal, Keys};
use crate::solve::Exhausted;

/// An entry of `pending` or `covered`, with the slack of a list or table that has just grown.
const BYTES_PER_ENTRY: usize = 96;

/// The hero in some room, once he has fetched every key from which he can return to it.
pub(super) struct Stage<'a> {
    pub keys: Keys,
    /// Where those keys take him.
    pub ahead: Flood<'a>,
    /// From where they bring him back.
    pub behind: Flood<'a>,
}

impl<'a> Stage<'a> {
    pub fn settle(
        graph: &'a Graph<'a>,
        room: Room,
        mut keys: Keys,
        handicap: Handicap,
    ) -> Result<Self, Exhausted> {
        let mut ahead = Flood::new(graph, &graph.onward, keys, handicap).pour([room])?;
        let mut behind = Flood::new(graph, &graph.backward, keys, handicap).pour([room])?;
        loop {
            let before = keys;
            for &(key_room, letter) in &ahead.key_rooms {
                graph.gauge.work(1)?;
                if behind.reached.contains(key_room) {
                    keys = keys.with(letter);
                }
            }
            if keys == before {
                return Ok(Self {
                    keys,
                    ahead,
                    behind,
                });
            }
            (ahead, behind) = (ahead.open(keys)?, behind.open(keys)?);
        }
    }
}

/// A depth-first search over stages.
struct Search<'a> {
    graph: &'a Graph<'a>,
    handicap: Handicap,
    pending: Vec<(Room, Keys)>,
    /// For a key's room, the keys of the stages that reach it. To come with fewer is no use.
    covered: FxHashMap<Room, Vec<Keys>>,
    covered_entries: usize,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph<'a>, room: Room, keys: Keys, handicap: Handicap) -> Self {
        // A key that changes nothing may as well be held already: then it is never a choice.
        let useful = graph.level.doors().union(graph.keys_to_collect());
        Self {
            graph,
            handicap,
            pending: vec![(room, keys.union(Keys::ALL.minus(useful)))],
            covered: FxHashMap::default(),
            covered_entries: 0,
        }
    }

    /// The next stage that is `promising`, going by the most that could come of it.
    fn next(
        &mut self,
        promising: impl Fn(&Flood, Keys) -> bool,
    ) -> Result<Option<Stage<'a>>, Exhausted> {
        let (graph, gauge) = (self.graph, self.graph.gauge);
        while let Some((room, keys)) = self.pending.pop() {
            let earlier = self.covered.get(&room).map_or(&[][..], Vec::as_slice);
            gauge.work(1 + earlier.len())?;
            if earlier.iter().rev().any(|held| held.contains_all(keys)) {
                continue;
            }
            let hope = Flood::new(graph, &graph.onward, keys, self.handicap).pour([room])?;
            if !promising(&hope.hopefully()?, keys) {
                continue;
            }

            let stage = Stage::settle(graph, room, keys, self.handicap)?;
            let entries = self.covered_entries + self.pending.len() + stage.ahead.key_rooms.len();
            gauge.borrow(entries * BYTES_PER_ENTRY)?;
            // The nearest key is tried first: it tends to cover the ones beyond it.
            for &(key_room, letter) in stage.ahead.key_rooms.iter().rev() {
                gauge.work(1)?;
                if !stage.keys.contains(letter) {
                    self.pending.push((key_room, stage.keys.with(letter)));
                } else if !self.pending.is_empty() {
                    self.covered.entry(key_room).or_default().push(stage.keys);
                    self.covered_entries += 1;
                }
            }
            return Ok(Some(stage));
        }
        Ok(None)
    }
}

/// Whether a hero in `room` who holds `keys` can win, given time.
pub(super) fn wins(
    graph: &Graph,
    room: Room,
    keys: Keys,
    handicap: Handicap,
) -> Result<bool, Exhausted> {
    let mut search = Search::new(graph, room, keys, handicap);
    while let Some(stage) = search.next(|hope, held| hope.meets_goal(held))? {
        let won = match graph.level.header.goal {
            Goal::Exit => stage.ahead.exit,
            Goal::Keys => stage.keys.contains_all(graph.level.keys()),
        };
        if won {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Adds to `rooms` those that the hero can enter before he has picked up any of `shunned`.
pub(super) fn explore(graph: &Graph, shunned: Keys, rooms: &mut BitSet) -> Result<(), Exhausted> {
    let mut search = Search::new(graph, graph.start, Keys::NONE, Handicap::shunning(shunned));
    while let Some(stage) = search.next(|hope, _| !rooms.contains_all(&hope.reached))? {
        rooms.insert_all(&stage.ahead.reached);
    }
    Ok(())
}

/// The rooms that the hero can enter before the game is over.
pub(super) fn visitable(graph: &Graph) -> Result<BitSet, Exhausted> {
    let mut rooms = BitSet::new(graph.rooms());
    if graph.keys_to_collect().is_empty() {
        explore(graph, Keys::NONE, &mut rooms)?;
    }
    // A game of collecting goes on for as long as any one key is left.
    for last in graph.keys_to_collect().iter() {
        explore(graph, Keys::only(last), &mut rooms)?;
    }
    Ok(rooms)
}
