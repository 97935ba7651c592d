//! The inner loop of every search over cells: one minute of breadth-first search, without branches.
//!
//! In a maze the processor cannot guess which neighbours are new, and a wrong guess costs more than
//! the rest of the step. So each neighbour is written to the queue whether it is new or not, and the
//! queue's length grows by one or by nothing. That only works where a move is a plain step to the
//! next cell. The few other cells are marked *odd*, and the wave hands them to its caller.

use std::mem;

use super::board::{Board, WALL};
use crate::level::Direction;
use crate::solve::ledger::WORK_BETWEEN_CHECKS;
use crate::solve::{Exhausted, Ledger};

/// A move from this cell or to it may be more than a plain step.
const ODD: u8 = 1 << 7;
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

/// A byte for each cell of a board, as it is before any wave has run. Walls count as seen.
pub(in crate::solve) struct Marks(pub(super) Vec<u8>);

impl Marks {
    pub(in crate::solve) fn new(board: &Board, ledger: &Ledger) -> Result<Self, Exhausted> {
        const CLOSED: u8 = Side::Forward.seen() | Side::Backward.seen();
        let mut marks = ledger.with_capacity(board.len())?;
        for piece in board.symbols.chunks(WORK_BETWEEN_CHECKS) {
            ledger.tick(piece.len())?;
            marks.extend(
                piece
                    .iter()
                    .map(|&symbol| if symbol == WALL { CLOSED } else { 0 }),
            );
        }
        for (cell, _) in board.specials() {
            ledger.tick(1)?;
            marks[board.landing(cell)] |= ODD;
            for direction in Direction::ALL {
                marks[board.neighbour(cell, direction)] |= ODD;
            }
        }
        Ok(Self(marks))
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
    let carrier = (mark & CARRIED != 0).then(|| board.carrier(to)).flatten();
    (
        board.neighbour(carrier.unwrap_or(to), direction.opposite()),
        direction,
    )
}

/// The cells of one minute. The buffer is longer than the queue, to take the writes that are void.
#[derive(Default)]
struct Queue {
    buffer: Vec<u32>,
    len: usize,
}

impl Queue {
    #[inline]
    fn make_room(&mut self, more: usize, ledger: &Ledger) -> Result<(), Exhausted> {
        if self.buffer.len() < self.len + more {
            self.grow(more, ledger)?;
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, more: usize, ledger: &Ledger) -> Result<(), Exhausted> {
        let more = more.max(64);
        ledger.reserve(&mut self.buffer, more)?;
        self.buffer.resize(self.buffer.len() + more, 0);
        Ok(())
    }
}

/// The front of a breadth-first search.
pub(super) struct Wave {
    side: Side,
    stride: usize,
    /// The cells that are `minute` moves away, of which the first `done` have been dealt with.
    now: Queue,
    done: usize,
    next: Queue,
    minute: usize,
}

impl Wave {
    /// A wave before its first minute: [`Wave::add`] its sources, then [`Wave::advance`].
    pub(super) fn new(side: Side, board: &Board) -> Self {
        Self {
            side,
            stride: board.stride,
            now: Queue::default(),
            done: 0,
            next: Queue::default(),
            minute: usize::MAX,
        }
    }

    /// Gives `cell` its `mark` and queues it for the next minute, unless it has been seen.
    #[inline]
    pub(super) fn add(
        &mut self,
        marks: &mut [u8],
        cell: usize,
        mark: u8,
        ledger: &Ledger,
    ) -> Result<(), Exhausted> {
        if marks[cell] & self.side.seen() == 0 {
            marks[cell] |= mark;
            self.next.make_room(1, ledger)?;
            self.next.buffer[self.next.len] = cell as u32;
            self.next.len += 1;
        }
        Ok(())
    }

    /// Goes on to the next minute, and says whether there is any cell in it.
    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        mem::swap(&mut self.now, &mut self.next);
        (self.done, self.next.len) = (0, 0);
        self.minute = self.minute.wrapping_add(1);
        self.now.len > 0
    }

    pub(super) fn minute(&self) -> usize {
        self.minute
    }

    /// How many cells this minute has.
    pub(super) fn width(&self) -> usize {
        self.now.len
    }

    /// Spreads from this minute's cells until one is odd or has a bit of `watch` in its mark. That
    /// one is returned, and the moves from it are left to the caller. `None` ends the minute.
    #[inline(always)]
    pub(super) fn spread(
        &mut self,
        marks: &mut [u8],
        watch: u8,
        ledger: &Ledger,
    ) -> Result<Option<usize>, Exhausted> {
        const BATCH: usize = 256;
        let (side, stride) = (self.side, self.stride);
        while self.done < self.now.len {
            let batch = &self.now.buffer[self.done..self.now.len.min(self.done + BATCH)];
            ledger.tick(batch.len())?;
            self.next.make_room(4 * batch.len(), ledger)?;
            let (queue, mut len) = (&mut self.next.buffer[..], self.next.len);
            for (count, &cell) in batch.iter().enumerate() {
                let cell = cell as usize;
                if marks[cell] & (ODD | watch) != 0 {
                    (self.done, self.next.len) = (self.done + count + 1, len);
                    return Ok(Some(cell));
                }
                let neighbours = [cell - stride, cell + stride, cell - 1, cell + 1];
                for (neighbour, direction) in neighbours.into_iter().zip(Direction::ALL) {
                    let mark = match side {
                        Side::Forward => side.mark(direction),
                        Side::Backward => side.mark(direction.opposite()),
                    };
                    let is_new = marks[neighbour] & side.seen() == 0;
                    marks[neighbour] |= mark * u8::from(is_new);
                    queue[len] = neighbour as u32;
                    len += usize::from(is_new);
                }
            }
            (self.done, self.next.len) = (self.done + batch.len(), len);
        }
        Ok(None)
    }
}
