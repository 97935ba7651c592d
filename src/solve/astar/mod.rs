//! The best order in which to fetch keys: A* over (key, keys held).
//!
//! From one new key to the next, a shortest win takes a shortest way through the doors that are open
//! by then. So it is enough to search the moments at which the hero picks one up.
//!
//! States are taken in the order of a lower bound on the whole win, so the first win taken is a
//! shortest one. The bounds never overestimate, but may drop by more than a leg's length, as when
//! keys share a letter; so a state is searched again if a shorter way to it turns up. Most states
//! are never taken, so each is queued with what its parent can tell at little cost, and gets its
//! own bounds only when its turn has come.

mod agenda;
mod arrival;
mod onward;
mod tour;

use agenda::{Agenda, Ticket, Visit};
use arrival::Arrival;
use onward::Onward;
use tour::{Rest, Tour};

use super::graph::{Dijkstra, Graph, START, reach};
use super::{Exhausted, Meter};
use crate::level::{Keys, Letter};

/// What looking up a state and bounding it counts as in the meter.
const WORK_PER_STATE: usize = 32;

/// A cell at which a win picks up a key or ends.
pub(super) struct Stop {
    pub(super) cell: usize,
    /// The keys held on the way there.
    pub(super) keys: Keys,
    /// The moves made by then, from the start.
    pub(super) moves: usize,
}

/// The stops of a shortest win, or `None` if there is no win.
pub(super) fn stops(graph: &Graph, meter: &Meter) -> Result<Option<Vec<Stop>>, Exhausted> {
    let Some(needed) = meter.scope(|| reach::needed_keys(graph, START, Keys::NONE, meter))? else {
        return Ok(None);
    };
    let back = graph.links.reversed(meter)?;
    if graph.has_one_way_links && !meter.scope(|| reach::can_win(graph, &back, meter))? {
        return Ok(None);
    }
    let mut dijkstra = Dijkstra::new(&graph.links, meter)?;
    let mut tour = Tour::new(graph, &back, needed, &mut dijkstra, meter)?;
    let mut arrival = Arrival::new(graph, &mut dijkstra, meter)?;

    // The arrival bound costs a search of the graph for each state. With all keys to collect, that
    // pays only where doors, more than distances, decide the length.
    let rest = tour.rest(Keys::NONE);
    let by_tour = tour.bound(START, rest);
    let by_arrival = arrival.bound(graph, START, Keys::NONE, meter)?;
    let pays = graph.to_collect.is_none() || by_arrival > by_tour + by_tour / 4;
    let search = Search {
        graph,
        meter,
        onward: Onward::new(graph, dijkstra, meter)?,
        tour,
        arrival: pays.then_some(arrival),
        agenda: Agenda::new(),
    };
    search.run(by_tour.max(by_arrival))
}

struct Search<'a> {
    graph: &'a Graph,
    meter: &'a Meter,
    onward: Onward,
    tour: Tour,
    arrival: Option<Arrival>,
    agenda: Agenda,
}

impl Search<'_> {
    fn run(mut self, bound: u32) -> Result<Option<Vec<Stop>>, Exhausted> {
        let first = Visit {
            site: START as u32,
            keys: Keys::NONE,
            moves: 0,
            parent: 0,
        };
        self.agenda.add(first, || bound, self.meter)?;
        while let Some(ticket) = self.agenda.take() {
            self.meter.prove(ticket.bound() as usize);
            self.meter.tick(WORK_PER_STATE)?;
            let visit = self.agenda.visit(ticket.number());
            let site = visit.site as usize;
            if self.graph.has_won(site, visit.keys) {
                return Ok(Some(self.stops_to(ticket.number())));
            }
            if self.is_outdone(visit) {
                continue;
            }
            let rest = self.tour.rest(visit.keys);
            let by_tour = visit.moves + self.tour.bound(site, rest);
            if by_tour > ticket.bound() {
                self.agenda.postpone(ticket, by_tour);
                continue;
            }
            if let Some(arrival) = self.arrival.as_mut().filter(|_| !ticket.is_examined()) {
                let left = arrival.bound(self.graph, site, visit.keys, self.meter)?;
                if visit.moves + left > ticket.bound() {
                    self.agenda.postpone(ticket.examined(), visit.moves + left);
                    continue;
                }
            }
            self.expand(ticket, rest)?;
        }
        Ok(None)
    }

    /// Whether the hero gets to the same site sooner with the same keys, or as soon with one more,
    /// which can never hurt. The second is looked for only where it may save an arrival bound.
    fn is_outdone(&self, visit: Visit) -> bool {
        let fewest = |keys| self.agenda.fewest_moves(visit.site, keys);
        let as_soon_with = |letter| fewest(visit.keys.with(Letter::nth(letter))) <= visit.moves;
        let mut lacking = Keys::ALL.minus(visit.keys).indices();
        fewest(visit.keys) < visit.moves || self.arrival.is_some() && lacking.any(as_soon_with)
    }

    /// Queues each new key or exit that the hero can go to next.
    fn expand(&mut self, ticket: Ticket, rest: Rest) -> Result<(), Exhausted> {
        let Self { graph, meter, .. } = *self;
        let from = self.agenda.visit(ticket.number());
        for link in (self.onward).stops(graph, from.site as usize, from.keys, meter)? {
            meter.tick(WORK_PER_STATE)?;
            let (site, moves) = (link.to as usize, from.moves + link.moves);
            let key = graph.site(site).key;
            let visit = Visit {
                site: link.to,
                keys: from.keys.union(key),
                moves,
                parent: ticket.number(),
            };
            let bound = || {
                ticket
                    .bound()
                    .max(moves + self.tour.bound_fetching(key, site, rest))
            };
            self.agenda.add(visit, bound, meter)?;
        }
        Ok(())
    }

    fn stops_to(&self, mut number: u32) -> Vec<Stop> {
        let mut stops = Vec::new();
        while number != 0 {
            let visit = self.agenda.visit(number);
            number = visit.parent;
            let cell = self.graph.site(visit.site as usize).cell as usize;
            stops.push(Stop {
                cell,
                keys: self.agenda.visit(number).keys,
                moves: visit.moves as usize,
            });
        }
        stops.reverse();
        stops
    }
}
