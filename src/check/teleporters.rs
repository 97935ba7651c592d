//! Teleporters that the hero never gets to take, and ones that he should not.
//!
//! Whether a teleporter is a trap depends on the keys he brings, and he may bring few. Rather than
//! try every set, [`TrapHunt`] works out a least set of keys that wins from the teleporter. A hero
//! who loses there must lack one of those, so it tries doing without each in turn.

use std::collections::BTreeMap;

use super::finding::{Finding, Kind, Tally};
use super::flood::{Flood, Handicap};
use super::graph::Graph;
use super::rooms::Room;
use super::search::{self, wins};
use super::sets::{Algebra, BitSet, only};
use super::survey;
use crate::level::{Goal, Keys, Letter, Tile};
use crate::solve::Exhausted;

/// The teleporters that would work, if the hero could get to them with the right key.
pub(super) fn unused(graph: &Graph) -> Result<Vec<Finding>, Exhausted> {
    let visitable = search::visitable(graph)?;
    let (mut locked, mut remote) = (Tally::default(), Tally::default());
    for &room in &graph.teleporters {
        graph.gauge.work(1)?;
        if visitable.contains(room) || survey::obstacle(graph.level, graph.pos(room)).is_some() {
            continue;
        }
        let mut beside = graph.backward.of(room).iter();
        if graph.lock(room).is_some() && beside.any(|&next| visitable.contains(next)) {
            locked.add(graph.pos(room));
        } else {
            remote.add(graph.pos(room));
        }
    }
    let groups = [
        (locked, ["lands", "land"], "on a door still locked"),
        (remote, ["is", "are"], "out of reach"),
    ];
    Ok((groups.into_iter())
        .filter(|(tally, ..)| tally.count > 0)
        .map(|(tally, verb, rest)| tally.teleporters(Kind::DeadTeleporter, verb, rest))
        .collect())
}

/// When a teleporter leaves no win.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Springs {
    Always,
    Without(Letter),
    WithoutSeveral,
}

/// The teleporters after which the hero can find himself with no win at any length.
pub(super) fn traps(graph: &Graph) -> Result<Vec<Finding>, Exhausted> {
    let mut hunt = TrapHunt {
        graph,
        caught: BitSet::new(graph.rooms()),
        traps: BTreeMap::new(),
    };
    hunt.examine(&graph.teleporters, Keys::NONE, Keys::NONE)?;
    let finding = |(springs, mut tally): (_, Tally)| {
        let rest = match springs {
            Springs::Always => "no way to win".into(),
            Springs::Without(key) => format!("no way to win if taken without {}", Tile::Key(key)),
            Springs::WithoutSeveral => "no way to win if taken with too few keys".into(),
        };
        tally.cells.sort();
        tally.teleporters(Kind::Trap, ["leaves", "leave"], &rest)
    };
    Ok(hunt.traps.into_iter().map(finding).collect())
}

struct TrapHunt<'a> {
    graph: &'a Graph<'a>,
    caught: BitSet,
    traps: BTreeMap<Springs, Tally>,
}

impl TrapHunt<'_> {
    /// Finds which of `suspects` trap a hero who comes without `shunned`, and perhaps without
    /// more. Doing without a key in `tried` has been looked into already.
    fn examine(&mut self, suspects: &[Room], shunned: Keys, tried: Keys) -> Result<(), Exhausted> {
        let (graph, gauge) = (self.graph, self.graph.gauge);
        let allowed = graph.level.keys().minus(shunned);
        let mut entered = BitSet::new(graph.rooms());
        search::explore(graph, shunned, &mut entered)?;
        let is_open = |room| entered.contains(room) && !self.caught.contains(room);
        let (suspects, _) = split(graph, suspects, is_open)?;

        let (mut suspects, lost) = split_by_win(graph, &suspects, allowed)?;
        let springs = match shunned.iter().next() {
            None => Springs::Always,
            Some(letter) if shunned.len() == 1 => Springs::Without(letter),
            Some(_) => Springs::WithoutSeveral,
        };
        for room in lost {
            gauge.work(1)?;
            self.caught.insert(room);
            self.traps.entry(springs).or_default().add(graph.pos(room));
        }

        while let Some(&first) = suspects.first() {
            let enough = least_keys_to_win(graph, first, allowed)?;
            let alike;
            (alike, suspects) = split_by_win(graph, &suspects, enough)?;
            let mut tried = tried;
            for letter in enough.minus(tried).iter() {
                self.examine(&alike, shunned.with(letter), tried)?;
                tried = tried.with(letter);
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
        let fewer = keys.minus(only(letter));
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

fn split(graph: &Graph, rooms: &[Room], test: impl Fn(Room) -> bool) -> Result<Halves, Exhausted> {
    let (mut passed, mut failed) = Halves::default();
    for &room in rooms {
        graph.gauge.work(1)?;
        if test(room) { &mut passed } else { &mut failed }.push(room);
    }
    Ok((passed, failed))
}
