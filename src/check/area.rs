//! Where the hero can get to, cell by cell.

use super::bit_set::BitSet;
use super::gauge::Gauge;
use super::graph::Graph;
use super::search;
use crate::level::{Level, Pos, Size, Tile};
use crate::solve::{Budget, Exhausted};

/// A set of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    size: Size,
    cells: BitSet,
}

impl Area {
    pub fn contains(&self, pos: Pos) -> bool {
        self.size.contains(pos) && self.cells.contains(self.size.index(pos) as u32)
    }
}

/// The cells that the hero can step on, whatever the limit. Without a start there are none.
pub(crate) fn reachable(level: &Level, budget: &Budget) -> Result<Area, Exhausted> {
    let (size, gauge) = (level.size(), Gauge::start(budget));
    gauge.keep(size.cells() / 8)?;
    let mut cells = BitSet::new(size.cells());
    if let Some((graph, rooms)) = Graph::new(level, &gauge)? {
        let visitable = search::visitable(&graph)?;
        for cell in 0..size.cells() {
            gauge.work(1)?;
            let Some(room) = rooms.at(cell).filter(|&room| visitable.contains(room)) else {
                continue;
            };
            cells.insert(cell as u32);
            // He gets to one portal by stepping on the other.
            if matches!(graph.tile(room), Tile::Portal(_))
                && let Some(twin) = level.twin(size.pos(cell))
            {
                cells.insert(size.index(twin) as u32);
            }
        }
    }
    Ok(Area { size, cells })
}
