//! What the waves write on the cells: a byte each, from which the path is read back.

use super::board::{Board, WALL};
use crate::level::Direction;
use crate::solve::ledger::WORK_BETWEEN_CHECKS;
use crate::solve::{Exhausted, Ledger};

/// The cell is special, or a move from it or to it may be more than a plain step.
pub(super) const ODD: u8 = 1 << 7;
/// The forward wave came to this cell through a teleporter or a portal.
const CARRIED: u8 = 1 << 6;

/// Which way a wave runs. Each has three bits of a cell's mark: one for "seen", two for a direction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    /// From the hero. A mark holds the move that led to its cell.
    Forward = 0,
    /// From the target. A mark holds the move to make from its cell.
    Backward = 3,
}

impl Side {
    pub(super) const fn seen(self) -> u8 {
        0b100 << self as u8
    }

    pub(super) const fn mark(self, direction: Direction) -> u8 {
        self.seen() | (direction as u8) << self as u8
    }

    pub(super) const fn direction(self, mark: u8) -> Direction {
        Direction::ALL[(mark >> self as u8 & 0b11) as usize]
    }
}

/// A byte for each cell of a board, before any wave has run. Walls count as seen by both sides.
pub(in crate::solve) struct Marks(pub(super) Vec<u8>);

impl Marks {
    pub(in crate::solve) fn new(board: &Board, ledger: &Ledger) -> Result<Self, Exhausted> {
        let mut symbols = Vec::new();
        ledger.extend(&mut symbols, &board.symbols)?;
        let Self(mut marks) = Self::of_walls(symbols, ledger)?;
        for (cell, _) in board.specials() {
            ledger.tick(1)?;
            marks[board.landing(cell)] |= ODD;
            for direction in Direction::ALL {
                marks[board.neighbour(cell, direction)] |= ODD;
            }
        }
        Ok(Self(marks))
    }

    /// Turns a board's symbols into marks, none of them odd.
    pub(super) fn of_walls(mut cells: Vec<u8>, ledger: &Ledger) -> Result<Self, Exhausted> {
        const CLOSED: u8 = Side::Forward.seen() | Side::Backward.seen();
        for piece in cells.chunks_mut(WORK_BETWEEN_CHECKS) {
            ledger.tick(piece.len())?;
            for cell in piece {
                *cell = if *cell == WALL { CLOSED } else { 0 };
            }
        }
        Ok(Self(cells))
    }

    /// A copy for one search to write on.
    pub(in crate::solve) fn copy(&self, ledger: &Ledger) -> Result<Self, Exhausted> {
        let mut marks = Vec::new();
        ledger.extend(&mut marks, &self.0)?;
        Ok(Self(marks))
    }
}

/// The forward wave's mark on `to`, which it reached by a move from `from`.
#[inline]
pub(super) fn arrival(board: &Board, from: usize, direction: Direction, to: usize) -> u8 {
    let carried = board.neighbour(from, direction) != to;
    Side::Forward.mark(direction) | if carried { CARRIED } else { 0 }
}

/// Undoes [`arrival`]: the cell from which `to` was reached, and by which move.
#[inline]
pub(super) fn departure(board: &Board, to: usize, mark: u8) -> (usize, Direction) {
    let direction = Side::Forward.direction(mark);
    let via = if mark & CARRIED == 0 {
        to
    } else {
        board.carrier(to).unwrap_or(to)
    };
    (board.neighbour(via, direction.opposite()), direction)
}
