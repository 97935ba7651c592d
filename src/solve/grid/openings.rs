//! The shape of a maze: which sides of each cell are open, and so where its dead ends and
//! junctions are.

use super::board::{Board, WALL};
use crate::level::{Direction, Tile};
use crate::solve::ledger::WORK_BETWEEN_CHECKS;
use crate::solve::{Exhausted, Ledger};

/// A bit for each open side, in the order of [`Direction::ALL`].
const SIDES: u8 = 0b1111;
const DEAD_END: u8 = 1 << 4;
/// Paths may part, begin, end or turn round here: this is no mere piece of a corridor.
const NODE: u8 = 1 << 5;

/// A byte for each cell of a board.
pub(in crate::solve) struct Openings {
    cells: Vec<u8>,
    /// For a set of sides that has one member, the distance to the neighbour on that side.
    offsets: [isize; 16],
}

/// Where a corridor ends.
pub(in crate::solve) struct CorridorEnd {
    pub(in crate::solve) cell: usize,
    pub(in crate::solve) moves: u32,
    /// The direction that leads from `cell` back into the corridor.
    pub(in crate::solve) back: Direction,
}

const fn side(direction: Direction) -> u8 {
    1 << direction as u8
}

/// Swaps up with down and left with right.
const fn opposite(sides: u8) -> u8 {
    (sides & 0b0101) << 1 | (sides & 0b1010) >> 1
}

impl Openings {
    /// The nodes are the junctions, and the cells that matter in themselves.
    pub(in crate::solve) fn new(board: &Board, ledger: &Ledger) -> Result<Self, Exhausted> {
        let mut openings = Self::of_walls(board, ledger)?;
        openings.pin(board, |_| true, ledger)?;
        Ok(openings)
    }

    fn of_walls(board: &Board, ledger: &Ledger) -> Result<Self, Exhausted> {
        let (symbols, stride) = (&board.symbols[..], board.stride);
        let mut cells = ledger.filled(0, board.len().next_multiple_of(8))?;
        let inside = cells[stride..board.len() - stride].chunks_mut(WORK_BETWEEN_CHECKS);
        for (first, piece) in (stride..).step_by(WORK_BETWEEN_CHECKS).zip(inside) {
            ledger.tick(piece.len())?;
            // Slices of one length and no branch, so that the loop is vectorised.
            let [here, up, down, left, right] =
                [first, first - stride, first + stride, first - 1, first + 1]
                    .map(|from| &symbols[from..][..piece.len()]);
            for (i, cell) in piece.iter_mut().enumerate() {
                let open = |symbols: &[u8]| u8::from(symbols[i] != WALL);
                let (up, down, left, right) = (open(up), open(down), open(left), open(right));
                let count = up + down + left + right;
                let sides = up | down << 1 | left << 2 | right << 3;
                let kind = (u8::from(count == 1) * DEAD_END) | (u8::from(count > 2) * NODE);
                *cell = (sides | kind) * open(here);
            }
        }
        let mut offsets = [0; 16];
        for direction in Direction::ALL {
            offsets[side(direction) as usize] = board.neighbour(0, direction) as isize;
        }
        Ok(Self { cells, offsets })
    }

    /// Makes nodes of the start, of the `chosen` special cells, and of the cells where those set
    /// the hero down or make him turn round: to go back through a portal, he steps off and on.
    fn pin(
        &mut self,
        board: &Board,
        chosen: impl Fn(Tile) -> bool,
        ledger: &Ledger,
    ) -> Result<(), Exhausted> {
        let mut pin = |cell: usize| self.cells[cell] = self.cells[cell] & SIDES | NODE;
        pin(board.start);
        for (cell, tile) in board.specials() {
            ledger.tick(1)?;
            if chosen(tile) {
                pin(cell);
                pin(board.landing(cell));
            }
            if let Tile::Portal(_) = tile {
                let beside = Direction::ALL.map(|direction| board.neighbour(cell, direction));
                beside
                    .into_iter()
                    .filter(|&cell| board.tile(cell) != Tile::Wall)
                    .for_each(&mut pin);
            }
        }
        Ok(())
    }

    /// The cells that have `flag`, looked for eight at a time.
    fn flagged(&self, flag: u8, ledger: &Ledger) -> Result<Vec<u32>, Exhausted> {
        let mut found = Vec::new();
        for (first, word) in (0..).step_by(8).zip(self.cells.as_chunks().0) {
            let mut flags = u64::from_le_bytes(*word) & u64::from_le_bytes([flag; 8]);
            while flags != 0 {
                ledger.tick(1)?;
                ledger.push(&mut found, first + flags.trailing_zeros() / 8)?;
                flags &= flags - 1;
            }
        }
        Ok(found)
    }

    pub(in crate::solve) fn nodes(&self, ledger: &Ledger) -> Result<Vec<u32>, Exhausted> {
        self.flagged(NODE, ledger)
    }

    pub(in crate::solve) fn count_nodes(&self) -> usize {
        let count = |piece: &[u8]| {
            piece
                .iter()
                .map(|cell| u8::from(cell & NODE != 0))
                .sum::<u8>()
        };
        self.cells
            .chunks(128)
            .map(|piece| usize::from(count(piece)))
            .sum()
    }

    /// Follows the corridor that leaves the node at `cell` in `direction`, if that side is open.
    pub(in crate::solve) fn follow(
        &self,
        mut cell: usize,
        direction: Direction,
        ledger: &Ledger,
    ) -> Result<Option<CorridorEnd>, Exhausted> {
        let mut ahead = self.cells[cell] & side(direction);
        let mut moves = 0;
        while ahead != 0 {
            ledger.tick(1)?;
            cell = cell.wrapping_add_signed(self.offsets[usize::from(ahead & SIDES)]);
            moves += 1;
            if self.cells[cell] & NODE != 0 {
                let back = Direction::ALL[opposite(ahead).trailing_zeros() as usize];
                return Ok(Some(CorridorEnd { cell, moves, back }));
            }
            ahead = self.cells[cell] & SIDES & !opposite(ahead);
        }
        Ok(None)
    }
}

/// Walls up every dead end that holds nothing but floor and doors, back to where it branches off.
///
/// A walk into one comes out where it went in with the same keys, so no shortest win enters it.
pub(in crate::solve) fn fill_dead_ends(
    board: &mut Board,
    ledger: &Ledger,
) -> Result<(), Exhausted> {
    let mut openings = Openings::of_walls(board, ledger)?;
    // Junctions turn into dead ends as their branches go, so only pinned cells may stay nodes.
    openings.cells.iter_mut().for_each(|cell| *cell &= !NODE);
    openings.pin(board, |tile| !matches!(tile, Tile::Door(_)), ledger)?;
    let mut ends = openings.flagged(DEAD_END, ledger)?;
    // All dead ends shrink in step and without branches, so the processor overlaps their work.
    while !ends.is_empty() {
        let mut left = 0;
        for i in 0..ends.len() {
            ledger.tick(1)?;
            let cell = ends[i] as usize;
            let way_out = openings.cells[cell] & SIDES;
            let next = cell.wrapping_add_signed(openings.offsets[usize::from(way_out)]);
            board.symbols[cell] = WALL;
            let rest = openings.cells[next] & !opposite(way_out);
            openings.cells[next] = rest;
            ends[left] = next as u32;
            left += usize::from(rest.is_power_of_two() & (rest <= SIDES));
        }
        ends.truncate(left);
    }
    Ok(())
}
