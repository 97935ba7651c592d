//! The graph of a maze: each corridor becomes one link.
//!
//! A shortest win never turns round inside a corridor, since there is nothing there to fetch. A
//! link into a teleporter or a portal leads to where that sets the hero down.

use super::{Graph, Link, Links, Site};
use crate::level::{Direction, Tile};
use crate::solve::grid::Board;
use crate::solve::grid::openings::Openings;
use crate::solve::{Exhausted, Ledger};

const UNNUMBERED: u32 = u32::MAX;

impl Graph {
    pub(in crate::solve) fn of_corridors(
        board: &Board,
        ledger: &Ledger,
    ) -> Result<Self, Exhausted> {
        let openings = Openings::new(board, ledger)?;
        let sites = Site::all(board, ledger)?;
        let junctions = openings.nodes(ledger)?;
        let mut numbers = ledger.filled(UNNUMBERED, board.len())?;
        let mut cells = ledger.with_capacity(junctions.len())?;
        for cell in sites.iter().map(|site| site.cell).chain(junctions) {
            ledger.tick(1)?;
            if numbers[cell as usize] == UNNUMBERED {
                numbers[cell as usize] = cells.len() as u32;
                cells.push(cell as usize);
            }
        }

        // A corridor is followed once, and noted at both its ends.
        let mut sides = ledger.filled([Link::default(); 4], cells.len())?;
        let mut links = Links::new(cells.len(), ledger)?;
        let link_to = |cell, moves| Link {
            to: numbers[board.landing(cell)],
            moves,
        };
        for (node, &cell) in cells.iter().enumerate() {
            for direction in Direction::ALL {
                if sides[node][direction as usize].moves == 0
                    && let Some(end) = openings.follow(cell, direction, ledger)?
                {
                    sides[node][direction as usize] = link_to(end.cell, end.moves);
                    sides[numbers[end.cell] as usize][end.back as usize] = link_to(cell, end.moves);
                }
            }
            let is_left = !matches!(board.tile(cell), Tile::Teleporter | Tile::Exit);
            links.push_node(
                sides[node]
                    .into_iter()
                    .filter(|link| is_left && link.moves > 0),
                ledger,
            )?;
        }
        Ok(Self::new(board, sites, links))
    }
}
