//! The inner loop of every search over cells: breadth-first search without branches.
//!
//! In a maze the processor cannot guess which neighbours are new, and a wrong guess costs more than
//! the rest of the step. So each neighbour is written to the queue whether it is new or not, and the
//! queue grows by one or by nothing. That works only where a move is a plain step to the next cell.
//! The few other cells are marked *odd*, and the wave hands them to its caller.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::Board;
use super::marks::{ODD, Side};
use crate::level::Direction;
use crate::solve::{Exhausted, Meter};

/// How many cells are dealt with between looks at the meter and at the room left in the queue.
const BATCH: usize = 128;

/// The front of a breadth-first search.
pub(super) struct Wave {
    side: Side,
    stride: usize,
    /// From `head` to `minute_end`, the cells that are `minute` moves away. From there to `tail`,
    /// those that are one move further.
    queue: Vec<u32>,
    head: usize,
    minute_end: usize,
    tail: usize,
    minute: usize,
}

impl Wave {
    /// A wave that starts from each of `sources`.
    pub(super) fn new(
        side: Side,
        board: &Board,
        marks: &mut [u8],
        sources: impl IntoIterator<Item = usize>,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let mut wave = Self {
            side,
            stride: board.stride,
            queue: Vec::new(),
            head: 0,
            minute_end: 0,
            tail: 0,
            minute: 0,
        };
        for source in sources {
            meter.tick(1)?;
            wave.add(marks, source, side.seen(), meter)?;
        }
        wave.minute_end = wave.tail;
        Ok(wave)
    }

    /// Gives `cell` its `mark` and queues it for the next minute, unless it has been seen.
    #[inline]
    pub(super) fn add(
        &mut self,
        marks: &mut [u8],
        cell: usize,
        mark: u8,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        if self.tail == self.queue.len() {
            self.make_room(meter)?;
        }
        self.tail = enqueue(self.side, marks, &mut self.queue, self.tail, cell, mark);
        Ok(())
    }

    /// How many moves away the cell is that [`Wave::spread`] returned or stopped at.
    pub(super) fn minute(&self) -> usize {
        self.minute
    }

    /// How many cells are waiting.
    pub(super) fn width(&self) -> usize {
        self.tail - self.head
    }

    /// Spreads to the next odd cell, which is returned: the moves from it are left to the caller.
    /// `None` means that no cell is left.
    #[inline(always)]
    pub(super) fn next_odd(
        &mut self,
        marks: &mut [u8],
        meter: &Meter,
    ) -> Result<Option<usize>, Exhausted> {
        self.spread(marks, 0, usize::MAX, meter)
    }

    /// Like [`Wave::next_odd`], but also returns a cell whose mark has a bit of `watch`, and also
    /// stops with `None` before the first cell of `last_minute`.
    #[inline(always)]
    pub(super) fn spread(
        &mut self,
        marks: &mut [u8],
        watch: u8,
        last_minute: usize,
        meter: &Meter,
    ) -> Result<Option<usize>, Exhausted> {
        loop {
            if self.queue.len() - self.tail < 4 * BATCH {
                self.make_room(meter)?;
            }
            let Self {
                side,
                stride,
                mut head,
                mut minute_end,
                mut tail,
                mut minute,
                ..
            } = *self;
            let (queue, batch_end) = (&mut self.queue[..], head + BATCH);
            let stop = loop {
                let is_over = head == minute_end;
                minute += usize::from(is_over);
                minute_end = select_unpredictable(is_over, tail, minute_end);
                if head == tail || minute == last_minute {
                    break Some(None);
                } else if head == batch_end {
                    break None;
                }
                let cell = queue[head] as usize;
                head += 1;
                if marks[cell] & (ODD | watch) != 0 {
                    break Some(Some(cell));
                }
                let neighbours = [cell - stride, cell + stride, cell - 1, cell + 1];
                for (neighbour, direction) in neighbours.into_iter().zip(Direction::ALL) {
                    let mark = match side {
                        Side::Forward => side.mark(direction),
                        Side::Backward => side.mark(direction.opposite()),
                    };
                    tail = enqueue(side, marks, queue, tail, neighbour, mark);
                }
            };
            meter.tick(head - self.head)?;
            (self.head, self.minute_end, self.tail, self.minute) = (head, minute_end, tail, minute);
            if let Some(cell) = stop {
                return Ok(cell);
            }
        }
    }

    #[cold]
    fn make_room(&mut self, meter: &Meter) -> Result<(), Exhausted> {
        let dropped = make_room(&mut self.queue, self.head..self.tail, 8 * BATCH, meter)?;
        for place in [&mut self.head, &mut self.minute_end, &mut self.tail] {
            *place -= dropped;
        }
        Ok(())
    }
}

/// Sees to it that `room` more entries can be written after those `waiting` in `queue`. If many
/// before them are done, those are dropped, and their number is returned.
pub(super) fn make_room(
    queue: &mut Vec<u32>,
    waiting: Range<usize>,
    room: usize,
    meter: &Meter,
) -> Result<usize, Exhausted> {
    let mut dropped = 0;
    if waiting.start >= waiting.len() {
        queue.copy_within(waiting.clone(), 0);
        dropped = waiting.start;
    }
    let more = (waiting.end - dropped + room).saturating_sub(queue.len());
    meter.reserve(queue, more)?;
    queue.resize(queue.len() + more, 0);
    Ok(dropped)
}

/// Marks and queues `cell` if `side` has not seen it, and returns the queue's new tail.
#[inline(always)]
fn enqueue(
    side: Side,
    marks: &mut [u8],
    queue: &mut [u32],
    tail: usize,
    cell: usize,
    mark: u8,
) -> usize {
    let old = marks[cell];
    let is_new = old & side.seen() == 0;
    marks[cell] = select_unpredictable(is_new, old | mark, old);
    queue[tail] = cell as u32;
    tail + usize::from(is_new)
}
