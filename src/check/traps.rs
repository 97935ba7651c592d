//! Teleporters and portals after which there is no win.
//!
//! Whether a jump is a trap depends on the keys that the hero brings, and he may bring few. Rather than
//! try every set, [`TrapHunt`] works out a least set of keys that wins from its landing. A hero
//! who loses there must lack one of those, so it tries doing without each in turn.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::finding::{Finding, Kind, Tally};
use super::flood::{Flood, Handicap};
use super::graph::Graph;
use super::regions::Region;
use super::search::{self, wins};
use crate::level::{Goal, Keys, Tile};
use crate::solve::Exhausted;

const BYTES_PER_LEAD: usize = 96;

/// Reports the jumps after which the hero can find himself with no win at any length.
pub(super) fn find(graph: &Graph, mut report: impl FnMut(Finding)) -> Result<(), Exhausted> {
    hunt(graph, "teleporter", &graph.teleporters, &mut report)?;
    hunt(graph, "portal", &graph.portals, &mut report)
}

fn hunt(
    graph: &Graph,
    noun: &str,
    jumps: &[Region],
    mut report: impl FnMut(Finding),
) -> Result<(), Exhausted> {
    if jumps.is_empty() {
        return Ok(());
    }
    let mut hunt = TrapHunt {
        graph,
        leads: BTreeMap::from([((0, Keys::NONE), jumps.to_vec())]),
        caught: FixedBitSet::with_capacity(graph.regions()),
    };
    let mut report = |traps: Tally, condition: &str| {
        if traps.count > 0 {
            let taken = if condition.is_empty() {
                ""
            } else {
                " if taken"
            };
            let rest = format!("no way to win{taken}{condition}");
            let mut trap = traps.finding(Kind::Trap, noun, ["leaves", "leave"], &rest);
            trap.subject += condition;
            report(trap);
        }
    };
    // There can be many sets of two keys or more, so they share one finding.
    let mut shared = Tally::default();
    while let Some(((size, shunned), suspects)) = hunt.leads.pop_first() {
        let mut own = Tally::default();
        let traps = if size > 1 { &mut shared } else { &mut own };
        let cleared = hunt.catch(&suspects, shunned, traps)?;
        let without = |letter| format!(" without {}", Tile::Key(letter));
        report(own, &shunned.iter().map(without).collect::<String>());
        hunt.follow_up(cleared, shunned)?;
    }
    report(shared, " with too few keys");
    Ok(())
}

struct TrapHunt<'a> {
    graph: &'a Graph<'a>,
    /// Jumps to try without some keys. The sets are filed by size, so the least come first.
    leads: BTreeMap<(usize, Keys), Vec<Region>>,
    caught: FixedBitSet,
}

impl TrapHunt<'_> {
    /// Adds to `traps` the `suspects` that can be taken without `shunned` and then leave no win,
    /// whatever other keys are brought. Returns the rest of those that can be taken.
    fn catch(
        &mut self,
        suspects: &[Region],
        shunned: Keys,
        traps: &mut Tally,
    ) -> Result<Vec<Region>, Exhausted> {
        let graph = self.graph;
        let mut entered = FixedBitSet::with_capacity(graph.regions());
        search::explore(graph, shunned, &mut entered)?;
        let mut met = self.caught.clone();
        let (taken, _) = split(graph, suspects, |region| {
            entered.contains(region as usize) && !met.put(region as usize)
        })?;
        let (cleared, lost) = split_by_win(graph, &taken, graph.level.keys().minus(shunned))?;
        for region in lost {
            graph.meter.tick(1)?;
            self.caught.insert(region as usize);
            // In a portal's region he has arrived from its twin, which is the one that he took.
            let pos = graph.pos(region);
            traps.add(graph.level.twin(pos).unwrap_or(pos));
        }
        Ok(cleared)
    }

    /// Files the jumps that are `cleared` without `shunned`, to be tried with a key fewer.
    fn follow_up(&mut self, mut cleared: Vec<Region>, shunned: Keys) -> Result<(), Exhausted> {
        let graph = self.graph;
        while let Some(&first) = cleared.first() {
            let enough = least_keys_to_win(graph, first, graph.level.keys().minus(shunned))?;
            let alike;
            (alike, cleared) = split_by_win(graph, &cleared, enough)?;
            for fewer in enough.iter().map(|letter| shunned.with(letter)) {
                graph
                    .meter
                    .book(BYTES_PER_LEAD + 2 * size_of_val(&*alike))?;
                let lead = self.leads.entry((fewer.len(), fewer)).or_default();
                lead.extend(&alike);
            }
        }
        Ok(())
    }
}

/// Some of `keys`, which win from `region`, that still win and of which none can be spared.
fn least_keys_to_win(graph: &Graph, region: Region, mut keys: Keys) -> Result<Keys, Exhausted> {
    if wins(graph, region, Keys::NONE, Handicap::default())? {
        return Ok(Keys::NONE);
    }
    for letter in keys.iter() {
        let fewer = keys.minus(Keys::only(letter));
        if wins(graph, region, fewer, Handicap::default())? {
            keys = fewer;
        }
    }
    Ok(keys)
}

/// Those of `regions` from which a hero who brings `keys` can win, and the others.
fn split_by_win(graph: &Graph, regions: &[Region], keys: Keys) -> Result<Halves, Exhausted> {
    let has_won = graph.level.header.goal == Goal::Keys && keys.contains_all(graph.level.keys());
    if has_won || regions.is_empty() {
        return Ok((regions.to_vec(), Vec::new()));
    }
    // He either walks to an exit with what he has, or to a new key from which he wins.
    let flood = |edges| Flood::new(graph, edges, keys, Handicap::default());
    let ahead = flood(&graph.forward).spread_from(regions.iter().copied())?;
    let mut winning = flood(&graph.backward).spread_from(graph.exits.iter().copied())?;
    for &(region, letter) in &ahead.key_regions {
        graph.meter.tick(1)?;
        let is_new = !keys.contains(letter) && !winning.reaches(region);
        if is_new && wins(graph, region, keys, Handicap::default())? {
            winning = winning.spread_from([region])?;
        }
    }
    split(graph, regions, |region| winning.reaches(region))
}

/// The regions that pass a test, and those that fail it.
type Halves = (Vec<Region>, Vec<Region>);

fn split(
    graph: &Graph,
    regions: &[Region],
    mut test: impl FnMut(Region) -> bool,
) -> Result<Halves, Exhausted> {
    let (mut passed, mut failed) = Halves::default();
    for &region in regions {
        graph.meter.tick(1)?;
        if test(region) {
            &mut passed
        } else {
            &mut failed
        }
        .push(region);
    }
    Ok((passed, failed))
}
