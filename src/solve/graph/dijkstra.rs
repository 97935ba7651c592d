//! Shortest distances in a graph, with buffers that are kept from one search to the next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Link, Links};
use crate::solve::{Exhausted, Ledger};

/// Further than any shortest win: 27 legs, none longer than the largest level has cells.
pub(in crate::solve) const FAR: u32 = 1 << 29;

/// What a node is to [`Dijkstra::first_stops`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solve) enum Role {
    /// Walked through.
    Passage,
    /// Reported and walked through, but whatever lies behind it is not reported.
    Stop,
    /// Reported, and not walked through.
    End,
    /// Never entered.
    Shut,
}

pub(in crate::solve) struct Dijkstra {
    costs: Vec<u32>,
    /// The nodes whose cost is not [`FAR`].
    touched: Vec<u32>,
    /// A cost in the upper half, a node in the lower.
    heap: BinaryHeap<Reverse<u64>>,
    stops: Vec<Link>,
}

impl Dijkstra {
    /// Buffers large enough for any search of `links`, forwards or backwards.
    pub(in crate::solve) fn new(links: &Links, ledger: &Ledger) -> Result<Self, Exhausted> {
        Ok(Self {
            costs: ledger.filled(FAR, links.nodes())?,
            touched: ledger.with_capacity(links.nodes())?,
            heap: ledger
                .with_capacity(links.nodes() + links.all.len())?
                .into(),
            stops: Vec::new(),
        })
    }

    pub(in crate::solve) fn clear(&mut self, ledger: &Ledger) -> Result<(), Exhausted> {
        self.heap.clear();
        for node in self.touched.drain(..) {
            ledger.tick(1)?;
            self.costs[node as usize] = FAR;
        }
        Ok(())
    }

    /// Notes a way to `node`, and says whether it is the best so far.
    #[inline]
    pub(in crate::solve) fn offer(&mut self, node: usize, cost: u32) -> bool {
        let known = self.costs[node];
        if cost < known {
            if known == FAR {
                self.touched.push(node as u32);
            }
            self.costs[node] = cost;
            self.heap.push(Reverse(u64::from(cost) << 32 | node as u64));
        }
        cost < known
    }

    /// The cheapest node that has not been settled yet, and its cost.
    #[inline]
    pub(in crate::solve) fn settle(&mut self) -> Option<(usize, u32)> {
        loop {
            let Reverse(entry) = self.heap.pop()?;
            let (node, cost) = (entry as u32 as usize, (entry >> 32) as u32);
            if cost == self.costs[node] {
                return Some((node, cost));
            }
        }
    }

    /// Each node's distance from the nearest of `sources`, with every door open.
    pub(in crate::solve) fn distances(
        &mut self,
        links: &Links,
        sources: impl Iterator<Item = usize>,
        ledger: &Ledger,
    ) -> Result<&[u32], Exhausted> {
        self.clear(ledger)?;
        for source in sources {
            ledger.tick(1)?;
            self.offer(source, 0);
        }
        while let Some((node, moves)) = self.settle() {
            ledger.tick(1 + links.from(node).len())?;
            for link in links.from(node) {
                self.offer(link.to as usize, moves + link.moves);
            }
        }
        Ok(&self.costs)
    }

    /// The stops and ends that `source` leads to, nearest first, but for those to which some
    /// shortest way crosses a stop: going by way of that stop costs nothing more.
    #[inline]
    pub(in crate::solve) fn first_stops(
        &mut self,
        links: &Links,
        source: usize,
        role: impl Fn(usize) -> Role,
        ledger: &Ledger,
    ) -> Result<&[Link], Exhausted> {
        // A cost is twice the moves, plus this if no stop was crossed: ties go to ways that did.
        const DIRECT: u32 = 1;
        self.clear(ledger)?;
        self.stops.clear();
        self.offer(source, DIRECT);
        let mut dearest_direct = DIRECT;
        while let Some((node, mut cost)) = self.settle().filter(|&(_, cost)| cost <= dearest_direct)
        {
            let here = if node == source {
                Role::Passage
            } else {
                role(node)
            };
            if here != Role::Passage && cost & DIRECT != 0 {
                ledger.push(
                    &mut self.stops,
                    Link {
                        to: node as u32,
                        moves: cost / 2,
                    },
                )?;
                cost &= !DIRECT;
            }
            if here == Role::End {
                continue;
            }
            ledger.tick(1 + links.from(node).len())?;
            for link in links.from(node) {
                let (to, cost) = (link.to as usize, cost + 2 * link.moves);
                if role(to) != Role::Shut && self.offer(to, cost) {
                    dearest_direct = dearest_direct.max(cost * (cost & DIRECT));
                }
            }
        }
        Ok(&self.stops)
    }
}
