//! Builds the graph: a flood from each node, which stops at other nodes, measures its links.
//!
//! Cut any walk at the nodes that it crosses, and each piece is at least as long as a link. So
//! distances between nodes are the level's own, whichever cells are nodes and whichever doors are open.

use super::{Dijkstra, Graph, Link, Links, Role, START, Site};
use crate::level::{Goal, Keys, Tile};
use crate::solve::grid::Board;
use crate::solve::grid::flood::Flood;
use crate::solve::grid::openings::Openings;
use crate::solve::{Exhausted, Meter};

/// Which cells are nodes beside the sites.
#[derive(Clone, Copy, Debug)]
pub(in crate::solve) enum Waypoints {
    /// The doorways of rooms and the junctions of corridors, which keep every flood short.
    Doorways,
    /// None. This suits rough ground, which has a doorway round every corner.
    None,
    /// Every cell at which ways part. This suits open ground that is crowded with sites.
    Junctions,
}

impl Waypoints {
    /// The kinds to try, in order.
    pub(in crate::solve) const ALL: [Self; 3] = [Self::Doorways, Self::None, Self::Junctions];

    /// An area with more nodes round it than this would be flooded too often.
    fn most_links_from_a_node(self) -> usize {
        match self {
            Self::Doorways => 64,
            Self::None => 1024,
            Self::Junctions => usize::MAX,
        }
    }
}

impl Graph {
    /// `None` means that these `waypoints` do not suit the level.
    pub(in crate::solve) fn new(
        board: &Board,
        openings: &Openings,
        waypoints: Waypoints,
        meter: &Meter,
    ) -> Result<Option<Self>, Exhausted> {
        let sites = Site::all(board, meter)?;
        let others = match waypoints {
            Waypoints::Doorways => openings.doorways(board, meter)?,
            Waypoints::None => Vec::new(),
            Waypoints::Junctions => openings.junctions(meter)?,
        };
        // Each cell's node plus one. Fresh zeros cost nothing until they are touched.
        meter.book(board.len() * size_of::<u32>())?;
        let mut numbers = vec![0; board.len()];
        let mut cells = meter.with_capacity(sites.len() + others.len())?;
        let mut flood = Flood::new(board, meter)?;
        for cell in sites.iter().map(|site| site.cell).chain(others) {
            meter.tick(1)?;
            if numbers[cell as usize] == 0 && board.tile(cell as usize) != Tile::Teleporter {
                cells.push(cell as usize);
                numbers[cell as usize] = cells.len() as u32;
                flood.watch(cell as usize);
            }
        }

        let mut links = Links::with_capacity(cells.len(), meter)?;
        let mut around = Vec::new();
        for &from in &cells {
            if board.tile(from) != Tile::Exit {
                flood.start(from)?;
                while let Some(cell) = flood.next_pause()? {
                    let Some(to) = numbers[cell].checked_sub(1).filter(|_| cell != from) else {
                        flood.leave(cell, Keys::ALL)?;
                        continue;
                    };
                    if around.len() == waypoints.most_links_from_a_node() {
                        return Ok(None);
                    }
                    let moves = flood.moves() as u32;
                    meter.push(&mut around, Link { to, moves })?;
                }
            }
            links.push_node(around.drain(..), meter)?;
        }
        Ok(Some(Self {
            sites,
            links,
            to_collect: (board.goal == Goal::Keys).then_some(board.letters),
            has_one_way_links: board.has_jumps,
        }))
    }

    /// The graph of the sites alone. A link that is no shorter than a way across a key is left out,
    /// since nothing ever bars the way across a key.
    pub(in crate::solve) fn without_waypoints(self, meter: &Meter) -> Result<Self, Exhausted> {
        let mut dijkstra = Dijkstra::new(&self.links, meter)?;
        let mut links = Links::with_capacity(self.sites.len(), meter)?;
        let role = |node: usize| match self.sites.get(node).filter(|_| node != START) {
            None => Role::Passage,
            Some(site) if !site.key.is_empty() => Role::Stop,
            Some(site) if site.is_exit || !site.lock.is_empty() => Role::End,
            Some(_) => Role::Passage,
        };
        for site in 0..self.sites.len() {
            let around = dijkstra.first_stops(&self.links, site, role, meter)?;
            links.push_node(around.iter().copied(), meter)?;
        }
        Ok(Self { links, ..self })
    }
}
