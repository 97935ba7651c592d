//! The graph of a maze: each corridor becomes one link.
//!
//! A shortest win never turns round inside a corridor, since there is nothing there to fetch. A
//! link into a teleporter or a portal leads to where that sets the hero down.

use super::{Graph, Link, Links, Site};
use crate::level::Tile;
use crate::solve::grid::Board;
use crate::solve::grid::openings::Openings;
use crate::solve::grid::walkers::Corridors;
use crate::solve::{Exhausted, Meter};

impl Graph {
    pub(in crate::solve) fn of_corridors(
        board: &Board,
        openings: Openings,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut sites = Site::all(board, meter)?;
        let mut cells = Vec::new();
        for site in &sites {
            meter.tick(1)?;
            meter.push(&mut cells, site.cell)?;
        }
        for cell in openings.nodes(meter)? {
            meter.tick(1)?;
            if cell as usize != board.start && !board.is_site(cell as usize) {
                meter.push(&mut cells, cell)?;
            }
        }

        let corridors = Corridors::walk(openings, &cells, meter)?;
        let link = |(end, moves): (usize, u32)| Link {
            to: corridors.node_at(board.landing(cells[end] as usize)),
            moves,
        };
        let mut links = Links::with_capacity(cells.len(), meter)?;
        for (node, &cell) in cells.iter().enumerate() {
            let is_left = !matches!(board.tile(cell as usize), Tile::Teleporter | Tile::Exit);
            links.push_node(corridors.from(node).filter(|_| is_left).map(link), meter)?;
        }
        for (node, site) in sites.iter_mut().enumerate() {
            meter.tick(1)?;
            site.is_dead_end = !board.has_carriers && links.from(node).len() == 1;
        }
        Ok(Self::new(board, sites, links))
    }
}
