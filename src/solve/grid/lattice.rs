//! The shortest walk through a maze that is drawn on a lattice, as nearly all generated ones are.
//!
//! Such a maze has a *pillar* of wall in every second column of every second row. The cells
//! diagonally between pillars are *rooms*, and any other cell can only join two rooms. So a search
//! from room to room needs half the steps, and a quarter of the memory.
//!
//! Two waves, from the start and from the exit, share one queue. They take turns a minute at a time,
//! so the first room that both enter lies on a shortest walk.

use super::board::{Board, WALL};
use super::sides::{Offsets, SIDES, opposite, side};
use super::wave::make_room;
use crate::level::{Direction, Tile};
use crate::solve::{Exhausted, Meter};

/// A room's byte holds its open sides until a wave enters. Then it holds this, the wave, and the
/// side by which the wave came in.
const ENTERED: u8 = 1 << 5;
const FROM_THE_EXIT: u8 = 1 << 4;
/// An entry of the queue is a room's number, above the wave and the side of its future byte.
const ROOM_SHIFT: u32 = 5;
/// How many rooms are entered between looks at the meter and at the room left in the queue.
const BATCH: usize = 512;

pub(super) struct Lattice<'a> {
    board: &'a Board,
    /// The board's row and column of the first room: 0 or 1.
    first: (usize, usize),
    /// The rooms in a row.
    width: usize,
}

impl<'a> Lattice<'a> {
    /// `board` must have no keys, doors, teleporters or portals.
    pub(super) fn of(board: &'a Board, meter: &Meter) -> Result<Option<Self>, Exhausted> {
        'places: for (row, col) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            for line in board.symbols.chunks(board.stride).skip(1 - row).step_by(2) {
                meter.tick(line.len())?;
                // An odd cell at the end of a row is padding.
                let pairs = line[1 - col..].as_chunks().0.iter();
                let holes = pairs.map(|&pair| first_of(pair) ^ u16::from(WALL));
                if holes.fold(0, |all, hole| all | hole) != 0 {
                    continue 'places;
                }
            }
            return Ok(Some(Self {
                board,
                first: (row, col),
                width: (board.stride - col) / 2,
            }));
        }
        Ok(None)
    }

    /// The open sides of each room.
    fn rooms(&self, meter: &Meter) -> Result<Vec<u8>, Exhausted> {
        let Self { board, width, .. } = *self;
        // Every second cell from `cell` on. Where that is off the board, padding bars the way to it.
        let run = |cell: usize| {
            let pairs = &board.symbols[cell.min(board.len() - 2 * width)..];
            &pairs.as_chunks().0[..width]
        };
        let rows = (self.first.0..board.len() / board.stride - 1).step_by(2);
        let mut rooms = meter.filled(0, rows.len() * width)?;
        for (number, row) in rows.enumerate() {
            meter.tick(width)?;
            let first = row * board.stride + self.first.1;
            let here = run(first);
            let [up, down, left, right] = Direction::ALL.map(|direction| {
                let gap = board.neighbour(first, direction);
                (
                    run(gap),
                    run(board.neighbour(gap, direction)),
                    side(direction),
                )
            });
            // Slices of one length and no branch, so that the loop is vectorised.
            for (i, room) in rooms[number * width..][..width].iter_mut().enumerate() {
                let open = |run: &[[u8; 2]]| u16::from(first_of(run[i]) != u16::from(WALL));
                let way = |(gap, beyond, side)| (open(gap) & open(beyond)) * u16::from(side);
                *room = ((way(up) | way(down) | way(left) | way(right)) * open(here)) as u8;
            }
        }
        Ok(rooms)
    }

    /// The number of the open room at `cell`, if there is one.
    fn room(&self, cell: usize) -> Option<u32> {
        let (row, col) = (cell / self.board.stride, cell % self.board.stride);
        ((row % 2, col % 2) == self.first && self.board.tile(cell) != Tile::Wall)
            .then_some((row / 2 * self.width + col / 2) as u32)
    }

    /// The room at `cell`, or else those beside it, each with the move that leads there.
    fn doorsteps(&self, cell: usize) -> impl Iterator<Item = (u32, Option<Direction>)> {
        let beside = move |way| Some((self.room(self.board.neighbour(cell, way))?, Some(way)));
        (self.room(cell).map(|room| (room, None)).into_iter())
            .chain(Direction::ALL.into_iter().filter_map(beside))
    }

    /// The moves from the board's start to `exit`.
    pub(super) fn shortest(
        &self,
        exit: usize,
        meter: &Meter,
    ) -> Result<Option<Vec<Direction>>, Exhausted> {
        let (mut rooms, offsets) = (self.rooms(meter)?, Offsets::new(self.width));
        let ends = [(self.board.start, 0), (exit, FROM_THE_EXIT)];
        let sources = ends.into_iter().flat_map(|(cell, wave)| {
            (self.doorsteps(cell)).map(move |(room, _)| room << ROOM_SHIFT | u32::from(wave))
        });
        let Some(entry) = meet(&mut rooms, offsets, sources.collect(), meter)? else {
            return Ok(None);
        };
        let meeting = entry >> ROOM_SHIFT;
        let mut marks = [entry as u8, rooms[meeting as usize]];
        marks.sort_by_key(|mark| mark & FROM_THE_EXIT);

        // Each step waits for a read from memory, so both halves are traced together.
        let mut halves = marks.map(|mark| (meeting, mark & SIDES, Vec::new()));
        while halves.iter().any(|&(_, way_back, _)| way_back != 0) {
            meter.tick(2)?;
            for (room, way_back, trail) in &mut halves {
                if *way_back != 0 {
                    meter.push(
                        trail,
                        Direction::ALL[way_back.trailing_zeros() as usize % 4],
                    )?;
                    *room = offsets.across(*room, *way_back);
                    *way_back = rooms[*room as usize] & SIDES;
                }
            }
        }
        let [(first_room, _, to_start), (last_room, _, to_exit)] = halves;
        let step_in = |cell, room| self.doorsteps(cell).find(|step| step.0 == room)?.1;
        let mut moves = meter.with_capacity(2 * (to_start.len() + to_exit.len() + 1))?;
        moves.extend(step_in(self.board.start, first_room));
        moves.extend(to_start.iter().rev().flat_map(|way| [way.opposite(); 2]));
        moves.extend(to_exit.iter().flat_map(|&way| [way; 2]));
        moves.extend(step_in(exit, last_room).map(Direction::opposite));
        Ok(Some(moves))
    }
}

/// The first of two cells, in a form that vector instructions can take from many pairs at once.
fn first_of(pair: [u8; 2]) -> u16 {
    u16::from_le_bytes(pair) & 0xFF
}

/// Runs both waves, and returns the first entry for a room that the other wave has entered.
///
/// A room's onward sides are queued with one write, whatever their number. So without loops in the
/// maze, there is no branch for the processor to guess wrong.
fn meet(
    rooms: &mut [u8],
    offsets: Offsets,
    mut queue: Vec<u32>,
    meter: &Meter,
) -> Result<Option<u32>, Exhausted> {
    // For each set of sides, what to add to an entry to go through each of them.
    let mut steps = [[0; 4]; 16];
    let mut counts = [0; 16];
    for (sides, (steps, count)) in (0..).zip(steps.iter_mut().zip(&mut counts)) {
        for way in Direction::ALL
            .map(side)
            .into_iter()
            .filter(|way| sides & way != 0)
        {
            steps[*count] = offsets.across(0, way) << ROOM_SHIFT | u32::from(opposite(way));
            *count += 1;
        }
    }
    let (mut head, mut tail) = (0, queue.len());
    meter.book(queue.capacity() * size_of::<u32>())?;
    while head < tail {
        meter.tick(BATCH)?;
        let dropped = make_room(&mut queue, head..tail, 4 * BATCH, meter)?;
        (head, tail) = (head - dropped, tail - dropped);
        let (queue, batch_end) = (&mut queue[..], head + BATCH);
        while head < tail && head < batch_end {
            let entry = queue[head];
            head += 1;
            let room = &mut rooms[(entry >> ROOM_SHIFT) as usize];
            if *room & ENTERED == 0 {
                let onward = usize::from(*room & !(entry as u8) & SIDES);
                *room = ENTERED | entry as u8;
                let base = entry & !u32::from(SIDES);
                queue[tail..tail + 4]
                    .copy_from_slice(&steps[onward].map(|step| base.wrapping_add(step)));
                tail += counts[onward];
            } else if (*room ^ entry as u8) & FROM_THE_EXIT != 0 {
                return Ok(Some(entry));
            }
        }
    }
    Ok(None)
}
