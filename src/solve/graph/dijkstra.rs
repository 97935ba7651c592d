//! Shortest distances in a graph, with buffers that are kept from one search to the next.

use super::{FAR, Frontier, Link, Links};
use crate::solve::{Exhausted, Meter};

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
    frontier: Frontier,
    stops: Vec<Link>,
}

impl Dijkstra {
    /// Buffers large enough for any search of `links`, forwards or backwards.
    pub(in crate::solve) fn new(links: &Links, meter: &Meter) -> Result<Self, Exhausted> {
        Ok(Self {
            frontier: Frontier::new(links, meter)?,
            stops: Vec::new(),
        })
    }

    /// Each node's distance from the nearest of `sources`, with every door open.
    pub(in crate::solve) fn distances(
        &mut self,
        links: &Links,
        sources: impl Iterator<Item = usize>,
        meter: &Meter,
    ) -> Result<&[u32], Exhausted> {
        self.frontier.clear(meter)?;
        for source in sources {
            meter.tick(1)?;
            self.frontier.offer([(source, 0)]);
        }
        while let Some((node, moves)) = self.frontier.settle() {
            let onward = links.from(node);
            meter.tick(1 + onward.len())?;
            self.frontier.offer(
                onward
                    .iter()
                    .map(|link| (link.to as usize, moves + link.moves)),
            );
        }
        Ok(self.frontier.costs())
    }

    /// The stops and ends that `source` leads to, nearest first, but for those to which some
    /// shortest way crosses a stop: going by way of that stop costs nothing more.
    #[inline]
    pub(in crate::solve) fn first_stops(
        &mut self,
        links: &Links,
        source: usize,
        role: impl Fn(usize) -> Role,
        meter: &Meter,
    ) -> Result<&[Link], Exhausted> {
        // A cost is twice the moves, plus this if no stop was crossed: ties go to ways that did.
        const DIRECT: u32 = 1;
        self.stops.clear();
        self.frontier.clear(meter)?;
        self.frontier.offer([(source, DIRECT)]);
        let mut dearest_direct = DIRECT;
        while let Some((node, mut cost)) = self.frontier.settle()
            && cost <= dearest_direct
        {
            let here = if node == source {
                Role::Passage
            } else {
                role(node)
            };
            if here != Role::Passage && cost & DIRECT != 0 {
                meter.push(
                    &mut self.stops,
                    Link {
                        to: node as u32,
                        moves: cost / 2,
                    },
                )?;
                cost &= !DIRECT;
            }
            let onward = if here == Role::End {
                &[]
            } else {
                links.from(node)
            };
            meter.tick(1 + onward.len())?;
            self.frontier.offer(onward.iter().map(|link| {
                let (to, cost) = (link.to as usize, cost + 2 * link.moves);
                dearest_direct = dearest_direct.max(cost * (cost & DIRECT));
                (
                    to,
                    std::hint::select_unpredictable(role(to) == Role::Shut, FAR, cost),
                )
            }));
        }
        Ok(&self.stops)
    }
}
