//! Teleporters that the hero never gets to take, though nothing about their landing forbids it.

use super::finding::{Finding, Kind, Tally};
use super::graph::Graph;
use super::{search, survey};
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
