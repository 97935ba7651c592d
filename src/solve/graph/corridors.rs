//! The graph of a maze: each corridor becomes one link.
//!
//! A shortest win never turns round inside a corridor, since there is nothing there to fetch. A
//! link into a teleporter or a portal leads to where that sets the hero down.

use std::ops::Range;

use super::{Graph, Link, Links, START, Site};
use crate::level::Tile;
use crate::solve::grid::Board;
use crate::solve::grid::openings::{Corridor, Openings};
use crate::solve::{Exhausted, Ledger};

impl Graph {
    pub(in crate::solve) fn of_corridors(
        board: &Board,
        openings: Openings,
        ledger: &Ledger,
    ) -> Result<Self, Exhausted> {
        let mut sites = Site::all(board, ledger)?;
        let mut cells = Vec::new();
        for site in &sites {
            ledger.tick(1)?;
            ledger.push(&mut cells, site.cell)?;
        }
        for cell in openings.nodes(ledger)? {
            ledger.tick(1)?;
            if cell as usize != board.start && !board.is_site(cell as usize) {
                ledger.push(&mut cells, cell)?;
            }
        }
        // After the start come two runs in reading order: the other sites, and the junctions.
        let number = |cell: u32| {
            let within =
                |run: Range<usize>| Some(run.start + cells[run].binary_search(&cell).ok()?);
            (within(START + 1..sites.len()).or_else(|| within(sites.len()..cells.len())))
                .unwrap_or(START)
        };
        let landing = |node: usize| match board.landing(cells[node] as usize) as u32 {
            cell if cell == cells[node] => node,
            cell => number(cell),
        };

        let mut sides = ledger.filled([Link::default(); 4], cells.len())?;
        for Corridor {
            ends: [a, b],
            moves,
        } in openings.corridors(&cells, ledger)?
        {
            ledger.tick(1)?;
            for ((from, direction), (to, _)) in [(a, b), (b, a)] {
                let to = landing(to) as u32;
                sides[from][direction as usize] = Link { to, moves };
            }
        }
        let mut links = Links::new(cells.len(), ledger)?;
        for (&cell, sides) in cells.iter().zip(sides) {
            let is_left = !matches!(board.tile(cell as usize), Tile::Teleporter | Tile::Exit);
            let onward = sides.into_iter().filter(|link| is_left && link.moves > 0);
            links.push_node(onward, ledger)?;
        }
        for (node, site) in sites.iter_mut().enumerate() {
            site.is_dead_end = !board.has_carriers && links.from(node).len() == 1;
        }
        Ok(Self::new(board, sites, links))
    }
}
