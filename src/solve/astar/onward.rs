//! Where the hero can go next: each new key or exit that he reaches without crossing another.
//!
//! That takes a search of the graph for each state. But A* comes back to the same sites with other
//! keys, so a site that is left often gets a table of its routes: to each key, the shortest way, and
//! every longer one that passes fewer doors. Without loops that is one route a key. With many there
//! can be too many, and the search stays.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::level::Keys;
use crate::solve::graph::{Dijkstra, Graph, Link, Role};
use crate::solve::{Exhausted, Meter};

/// A table is tried for after so many searches from a site, and again each time they have grown
/// fourfold. Tests must get there at once.
const FIRST_TRY: usize = if cfg!(test) { 2 } else { 16 };
/// The routes that a try may find for each search so far, which keeps failed tries cheap.
const ROUTES_PER_SEARCH: usize = 16;
/// Reading through more routes than this takes longer than a search.
const MOST_ROUTES: usize = 4096;

/// Ordered so that a route comes before all that it outdoes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    moves: u32,
    to: u32,
    doors: Keys,
    /// The keys before its end, on this way or on another as short through the same doors.
    crossed: Keys,
}

enum Known {
    Searches {
        count: usize,
        next_try: usize,
    },
    /// The routes to each key and exit, shortest first.
    Table(Vec<Vec<Route>>),
}

pub(super) struct Onward {
    dijkstra: Dijkstra,
    sites: Vec<Known>,
    stops: Vec<Link>,
}

impl Onward {
    pub(super) fn new(graph: &Graph, dijkstra: Dijkstra, meter: &Meter) -> Result<Self, Exhausted> {
        let mut sites = meter.with_capacity(graph.sites.len())?;
        sites.resize_with(graph.sites.len(), || Known::Searches {
            count: 0,
            next_try: FIRST_TRY,
        });
        Ok(Self {
            dijkstra,
            sites,
            stops: Vec::new(),
        })
    }

    /// The new keys and the exits that a hero on `from` who holds `keys` can go to next.
    pub(super) fn stops(
        &mut self,
        graph: &Graph,
        from: usize,
        keys: Keys,
        meter: &Meter,
    ) -> Result<&[Link], Exhausted> {
        if let Known::Searches { count, next_try } = &mut self.sites[from] {
            *count += 1;
            let most = *count * ROUTES_PER_SEARCH;
            if count == next_try && most <= MOST_ROUTES {
                *next_try *= 4;
                if let Some(table) = meter.scope(|| table(graph, from, most, meter))? {
                    meter.book(4 * most * size_of::<Route>())?;
                    self.sites[from] = Known::Table(table);
                }
            }
        }
        let role = |node| match graph.site(node) {
            site if !keys.contains_all(site.lock) => Role::Shut,
            site if site.is_exit || !keys.contains_all(site.key) => Role::Stop,
            _ => Role::Passage,
        };
        let Known::Table(table) = &self.sites[from] else {
            return self.dijkstra.first_stops(&graph.links, from, role, meter);
        };
        self.stops.clear();
        for routes in table {
            if role(routes[0].to as usize) == Role::Stop
                && let Some(route) = routes.iter().find(|route| keys.contains_all(route.doors))
                && keys.contains_all(route.crossed)
            {
                let (to, moves) = (route.to, route.moves);
                meter.push(&mut self.stops, Link { to, moves })?;
            }
        }
        Ok(&self.stops)
    }
}

/// The routes from `from` to each key and exit, unless there are more than `most` to all nodes.
fn table(
    graph: &Graph,
    from: usize,
    most: usize,
    meter: &Meter,
) -> Result<Option<Vec<Vec<Route>>>, Exhausted> {
    if graph.links.nodes() > most {
        return Ok(None);
    }
    // Both the routes found and those queued, in vectors that may be half empty.
    let most_queued = 8 * most;
    meter.book(2 * (2 * most + most_queued) * size_of::<Route>())?;
    let mut table = vec![Vec::<Route>::new(); graph.links.nodes()];
    let is_outdone = |table: &[Vec<Route>], route: Route| {
        (table[route.to as usize].iter()).any(|known| route.doors.contains_all(known.doors))
    };
    let own_key = graph.site(from).key;
    let mut queue = BinaryHeap::from([Reverse(Route {
        moves: 0,
        to: from as u32,
        doors: Keys::NONE,
        crossed: Keys::NONE,
    })]);
    let mut count = 0;
    while let Some(Reverse(mut route)) = queue.pop() {
        while let Some(&Reverse(tie)) = queue.peek()
            && (tie.moves, tie.to, tie.doors) == (route.moves, route.to, route.doors)
        {
            route.crossed = route.crossed.union(tie.crossed);
            queue.pop();
        }
        if is_outdone(&table, route) {
            continue;
        }
        count += 1;
        if count > most || queue.len() > most_queued {
            return Ok(None);
        }
        let node = route.to as usize;
        table[node].push(route);
        meter.tick(1 + graph.links.from(node).len() * table[node].len())?;
        for link in graph.links.from(node) {
            let longer = Route {
                moves: route.moves + link.moves,
                to: link.to,
                doors: (route.doors.union(graph.site(link.to as usize).lock)).minus(own_key),
                crossed: route.crossed.union(graph.site(node).key),
            };
            if !is_outdone(&table, longer) {
                queue.push(Reverse(longer));
            }
        }
    }
    table.retain(|routes| {
        let end = routes.first().map(|route| graph.site(route.to as usize));
        end.is_some_and(|site| site.is_exit || !site.key.is_empty())
    });
    Ok(Some(table))
}
