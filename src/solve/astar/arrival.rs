//! A lower bound that knows about doors: how soon a hero could win who is in many places at once.
//!
//! He sets out along every way at the same time, but enters a door only when one of his copies
//! could have brought its key there. The real hero is among those copies, so he is nowhere sooner.
//! This sees what the spanning tree cannot: a chain of keys that lie behind each other's doors, and
//! a door that must be either unlocked or walked round.

use crate::level::{Keys, Letter};
use crate::solve::graph::{Dijkstra, FAR, Frontier, Graph, Link};
use crate::solve::{Exhausted, Meter};

/// What is known of a node during one search.
#[derive(Clone, Copy)]
struct Gate {
    /// The earliest that the hero could be here, were it not locked.
    approached: u32,
    /// The earliest that its key could be here: 0 if it needs none, [`FAR`] until the key is found.
    opens: u32,
}

pub(super) struct Arrival {
    /// Each letter's doors, and their distances from its nearest key with every door open.
    doors: [Vec<Link>; Letter::COUNT],
    /// The keys in dead ends, which are not worth reaching once their letter is held.
    remote_keys: Vec<u32>,
    gates: Vec<Gate>,
    frontier: Frontier,
}

impl Arrival {
    pub(super) fn new(
        graph: &Graph,
        dijkstra: &mut Dijkstra,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut doors: [Vec<Link>; Letter::COUNT] = Default::default();
        let mut remote_keys = Vec::new();
        for (to, site) in (0..).zip(&graph.sites) {
            meter.tick(1)?;
            if let Some(letter) = site.lock.indices().next() {
                meter.push(&mut doors[letter], Link { to, moves: FAR })?;
            } else if site.is_dead_end && !site.key.is_empty() {
                meter.push(&mut remote_keys, to)?;
            }
        }
        for (letter, doors) in Letter::all()
            .zip(&mut doors)
            .filter(|(_, doors)| !doors.is_empty())
        {
            let distances = dijkstra.distances(&graph.links, graph.keys_of(letter), meter)?;
            doors
                .iter_mut()
                .for_each(|door| door.moves = distances[door.to as usize]);
        }
        let gates = meter.filled(
            Gate {
                approached: FAR,
                opens: 0,
            },
            graph.links.nodes(),
        )?;
        Ok(Self {
            doors,
            remote_keys,
            gates,
            frontier: Frontier::new(&graph.links, meter)?,
        })
    }

    /// No win from `from` takes fewer moves than this. [`FAR`] means that there is none.
    pub(super) fn bound(
        &mut self,
        graph: &Graph,
        from: usize,
        mut keys: Keys,
        meter: &Meter,
    ) -> Result<u32, Exhausted> {
        for (letter, doors) in Letter::all().zip(&self.doors) {
            meter.tick(doors.len())?;
            let opens = if keys.contains(letter) { 0 } else { FAR };
            for door in doors {
                self.gates[door.to as usize] = Gate {
                    approached: FAR,
                    opens,
                };
            }
        }
        meter.tick(self.remote_keys.len())?;
        for &site in &self.remote_keys {
            let is_held = keys.contains_all(graph.site(site as usize).key);
            self.gates[site as usize].opens = if is_held { FAR } else { 0 };
        }
        self.frontier.clear(meter)?;
        self.frontier.offer([(from, 0)]);
        while let Some((node, moves)) = self.frontier.settle() {
            let found = graph.site(node).key.minus(keys);
            keys = keys.union(found);
            if graph.has_won(node, keys) {
                return Ok(moves);
            }
            for door in found.indices().flat_map(|letter| &self.doors[letter]) {
                meter.tick(1)?;
                let gate = &mut self.gates[door.to as usize];
                gate.opens = moves + door.moves;
                self.frontier
                    .offer([(door.to as usize, gate.approached.max(gate.opens))]);
            }
            if graph.site(node).is_dead_end && node != from {
                continue;
            }
            meter.tick(1 + graph.links.from(node).len())?;
            self.frontier
                .offer(graph.links.from(node).iter().map(|link| {
                    let (gate, there) = (&mut self.gates[link.to as usize], moves + link.moves);
                    gate.approached = gate.approached.min(there);
                    (link.to as usize, there.max(gate.opens))
                }));
        }
        Ok(FAR)
    }
}
