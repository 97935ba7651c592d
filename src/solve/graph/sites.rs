//! The graph of sites alone, with a link wherever one leads straight to another.
//!
//! Cut any walk at the sites that it crosses, and each piece is at least as long as a link. So
//! distances between sites are the level's own, whichever doors are open.

use super::{Dijkstra, Graph, Link, Links, Role, START, Site};
use crate::solve::grid::{Blank, Board, flood};
use crate::solve::{Exhausted, Meter};

impl Graph {
    /// Measures the links on the grid, with a wave from each site.
    pub(in crate::solve) fn of_floods(board: &Board, meter: &Meter) -> Result<Self, Exhausted> {
        let blank = &Blank::new(board, meter)?;
        let sites = Site::all(board, meter)?;
        let in_order = &sites[START + 1..];
        let number =
            |cell| START + 1 + in_order.partition_point(|site| (site.cell as usize) < cell);
        let mut links = Links::with_capacity(sites.len(), meter)?;
        for site in &sites {
            let around = match site.is_exit {
                true => Vec::new(),
                false => {
                    meter.scope(|| flood::sites_around(board, blank, site.cell as usize, meter))?
                }
            };
            let link = |(cell, moves)| Link {
                to: number(cell) as u32,
                moves: moves as u32,
            };
            links.push_node(around.into_iter().map(link), meter)?;
        }
        Ok(Self::new(board, sites, links))
    }

    /// Measures the links on a graph that has junctions too. A link that is no shorter than a way
    /// across a key is left out, since nothing ever bars the way across a key.
    pub(in crate::solve) fn without_junctions(self, meter: &Meter) -> Result<Self, Exhausted> {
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
