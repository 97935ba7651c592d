//! Teleporters after which there is no win.
//!
//! Whether a teleporter is a trap depends on the keys he brings, and he may bring few. Rather than
//! try every set, [`TrapHunt`] works out a least set of keys that wins from the teleporter. A hero
//! who loses there must lack one of those, so it tries doing without each in turn.

use std::collections::BTreeMap;

use super::bit_set::BitSet;
use super::finding::{Finding, Kind, Tally};
use super::flood::{Flood, Handicap};
use super::graph::Graph;
use super::rooms::Room;
use super::search::{self, wins};
use crate::level::{Goal, Keys, Tile};
use crate::solve::Exhausted;

const BYTES_PER_LEAD: usize = 96;

/// Reports the teleporters after which the hero can find himself with no win at any length.
pub(super) fn find(graph: &Graph, mut report: impl FnMut(Finding)) -> Result<(), Exhausted> {
    let mut hunt = TrapHunt {
        graph,
        leads: BTreeMap::from([((0, Keys::NONE), graph.teleporters.clone())]),
        caught: BitSet::new(graph.rooms()),
    };
    let mut report = |traps: Tally, condition: &str| {
        if traps.count > 0 {
            let rest = format!("no way to win{condition}");
            report(traps.teleporters(Kind::Trap, ["leaves", "leave"], &rest));
        }
    };
    // There can be many sets of two keys or more, so they share one finding.
    let mut shared = Tally::default();
    while let Some(((size, shunned), suspects)) = hunt.leads.pop_first() {
        let mut own = Tally::default();
        let traps = if size > 1 { &mut shared } else { &mut own };
        let cleared = hunt.catch(&suspects, shunned, traps)?;
        let without = |letter| format!(" if taken without {}", Tile::Key(letter));
        report(own, &shunned.iter().map(without).collect::<String>());
        hunt.follow_up(cleared, shunned)?;
    }
    report(shared, " if taken with too few keys");
    Ok(())
}

struct TrapHunt<'a> {
    graph: &'a Graph<'a>,
    /// Teleporters to try without some keys. The sets are filed by size, so the least come first.
    leads: BTreeMap<(usize, Keys), Vec<Room>>,
    caught: BitSet,
}

impl TrapHunt<'_> {
    /// Adds to `traps` the `suspects` that can be taken without `shunned` and then leave no win,
    /// whatever other keys are brought. Returns the rest of those that can be taken.
    fn catch(
        &mut self,
        suspects: &[Room],
        shunned: Keys,
        traps: &mut Tally,
    ) -> Result<Vec<Room>, Exhausted> {
        let graph = self.graph;
        let mut entered = BitSet::new(graph.rooms());
        search::explore(graph, shunned, &mut entered)?;
        let mut met = self.caught.clone();
        let (taken, _) = split(graph, suspects, |room| {
            entered.contains(room) && met.insert(room)
        })?;
        let (cleared, lost) = split_by_win(graph, &taken, graph.level.keys().minus(shunned))?;
        for room in lost {
            graph.gauge.work(1)?;
            self.caught.insert(room);
            traps.add(graph.pos(room));
        }
        Ok(cleared)
    }

    /// Files the teleporters that are `cleared` without `shunned`, to be tried with a key fewer.
    fn follow_up(&mut self, mut cleared: Vec<Room>, shunned: Keys) -> Result<(), Exhausted> {
        let graph = self.graph;
        while let Some(&first) = cleared.first() {
            let enough = least_keys_to_win(graph, first, graph.level.keys().minus(shunned))?;
            let alike;
            (alike, cleared) = split_by_win(graph, &cleared, enough)?;
            for fewer in enough.iter().map(|letter| shunned.with(letter)) {
                graph
                    .gauge
                    .keep(BYTES_PER_LEAD + 2 * size_of_val(&*alike))?;
                let lead = self.leads.entry((fewer.len(), fewer)).or_default();
                lead.extend(&alike);
            }
        }
        Ok(())
    }
}

/// Some of `keys`, which win from `room`, that still win and of which none can be spared.
fn least_keys_to_win(graph: &Graph, room: Room, mut keys: Keys) -> Result<Keys, Exhausted> {
    if wins(graph, room, Keys::NONE, Handicap::default())? {
        return Ok(Keys::NONE);
    }
    for letter in keys.iter() {
        let fewer = keys.minus(Keys::only(letter));
        if wins(graph, room, fewer, Handicap::default())? {
            keys = fewer;
        }
    }
    Ok(keys)
}

/// Those of `rooms` from which a hero who brings `keys` can win, and the others.
fn split_by_win(graph: &Graph, rooms: &[Room], keys: Keys) -> Result<Halves, Exhausted> {
    let has_won = graph.level.header.goal == Goal::Keys && keys.contains_all(graph.level.keys());
    if has_won || rooms.is_empty() {
        return Ok((rooms.to_vec(), Vec::new()));
    }
    // He either walks to an exit with what he has, or to a new key from which he wins.
    let flood = |ways| Flood::new(graph, ways, keys, Handicap::default());
    let ahead = flood(&graph.onward).pour(rooms.iter().copied())?;
    let mut winning = flood(&graph.backward).pour(graph.exits.iter().copied())?;
    for &(room, letter) in &ahead.key_rooms {
        graph.gauge.work(1)?;
        let is_new = !keys.contains(letter) && !winning.reached.contains(room);
        if is_new && wins(graph, room, keys, Handicap::default())? {
            winning = winning.pour([room])?;
        }
    }
    split(graph, rooms, |room| winning.reached.contains(room))
}

/// The rooms that pass a test, and those that fail it.
type Halves = (Vec<Room>, Vec<Room>);

fn split(
    graph: &Graph,
    rooms: &[Room],
    mut test: impl FnMut(Room) -> bool,
) -> Result<Halves, Exhausted> {
    let (mut passed, mut failed) = Halves::default();
    for &room in rooms {
        graph.gauge.work(1)?;
        if test(room) { &mut passed } else { &mut failed }.push(room);
    }
    Ok((passed, failed))
}
