//! The priority queue of Dijkstra's algorithm.
//!
//! A heap spends its time on branches that the processor cannot guess. In a small graph it is
//! quicker to keep the waiting nodes in no order, and to look through them all for the cheapest. A
//! large one has [`Buckets`].

use super::Links;
use super::buckets::Buckets;
use crate::solve::{Exhausted, Meter};

/// Further than any shortest win: 27 legs, none longer than the largest level has cells.
pub(in crate::solve) const FAR: u32 = 1 << 29;

/// Lower in tests, whose small levels must try both queues.
const MOST_NODES_WITHOUT_BUCKETS: usize = if cfg!(test) { 24 } else { 400 };

/// Each node's cost so far, and which nodes are yet to be settled.
pub(in crate::solve) struct Frontier {
    costs: Vec<u32>,
    /// The nodes whose cost is not [`FAR`] are `nodes[..reached]`. Without buckets, the first
    /// `settled` are settled.
    nodes: Vec<u32>,
    reached: usize,
    settled: usize,
    buckets: Option<Buckets>,
}

/// A pair as one number, which sorts by the first.
fn pack(cost: u32, item: usize) -> u64 {
    u64::from(cost) << 32 | item as u64
}

fn unpack(pair: u64) -> (u32, usize) {
    ((pair >> 32) as u32, pair as u32 as usize)
}

impl Frontier {
    /// Room for an offer to each node of `links`, and for one more along each link.
    pub(in crate::solve) fn new(links: &Links, meter: &Meter) -> Result<Self, Exhausted> {
        let buckets = (links.nodes() > MOST_NODES_WITHOUT_BUCKETS)
            .then(|| Buckets::new(links.nodes() + links.edges(), meter));
        Ok(Self {
            costs: meter.filled(FAR, links.nodes())?,
            nodes: meter.filled(0, links.nodes() + 1)?,
            reached: 0,
            settled: 0,
            buckets: buckets.transpose()?,
        })
    }

    /// Forgets the last search.
    pub(in crate::solve) fn clear(&mut self, meter: &Meter) -> Result<(), Exhausted> {
        for nodes in self.nodes[..self.reached].chunks(1024) {
            meter.tick(nodes.len())?;
            nodes
                .iter()
                .for_each(|&node| self.costs[node as usize] = FAR);
        }
        (self.reached, self.settled) = (0, 0);
        self.buckets.iter_mut().for_each(Buckets::clear);
        Ok(())
    }

    pub(super) fn costs(&self) -> &[u32] {
        &self.costs
    }

    /// Notes ways to nodes, each with its cost. None may cost less than the node settled last.
    #[inline(always)]
    pub(in crate::solve) fn offer(&mut self, ways: impl IntoIterator<Item = (usize, u32)>) {
        let (costs, nodes, mut reached) = (&mut self.costs[..], &mut self.nodes[..], self.reached);
        let mut improves = |node: usize, cost: u32| {
            let known = costs[node];
            costs[node] = known.min(cost);
            nodes[reached] = node as u32;
            reached += usize::from((known == FAR) & (cost < FAR));
            cost < known
        };
        if let Some(buckets) = &mut self.buckets {
            for (node, cost) in ways {
                if improves(node, cost) {
                    buckets.push(node, cost);
                }
            }
        } else {
            for (node, cost) in ways {
                improves(node, cost);
            }
        }
        self.reached = reached;
    }

    /// The cheapest node that has not been settled yet, and its cost.
    #[inline(always)]
    pub(in crate::solve) fn settle(&mut self) -> Option<(usize, u32)> {
        if let Some(buckets) = &mut self.buckets {
            loop {
                let (node, cost) = buckets.pop()?;
                if cost == self.costs[node] {
                    return Some((node, cost));
                }
            }
        }
        let waiting = &mut self.nodes[self.settled..self.reached];
        let pairs = (waiting.iter().enumerate())
            .map(|(place, &node)| pack(self.costs[node as usize], place));
        let (cost, place) = unpack(pairs.min()?);
        waiting.swap(0, place);
        self.settled += 1;
        Some((waiting[0] as usize, cost))
    }
}
