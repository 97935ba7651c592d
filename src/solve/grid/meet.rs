//! The shortest walk with a fixed set of keys, by breadth-first search from both ends.
//!
//! The waves take turns, whole minutes at a time, the narrower one first. While no cell has been
//! seen by both, every walk is longer than their two minutes together; so the first cell that both
//! see lies on a shortest walk. The backward wave follows moves in reverse, for some are one-way.

use std::mem;

use super::lattice::Lattice;
use super::marks::{ODD, Side, arrival, departure, mark_walls};
use super::wave::Wave;
use super::{Blank, Board};
use crate::level::{Direction, Keys, Tile};
use crate::solve::{Exhausted, Meter};

/// A turn is as many whole minutes as should take about this many cells.
const CELLS_PER_TURN: usize = 128;

/// A walk to be found.
pub(in crate::solve) struct Leg<Targets> {
    pub(in crate::solve) from: usize,
    /// The cells at which it may end.
    pub(in crate::solve) to: Targets,
    /// The keys whose doors are open. Keys that lie on the way open nothing.
    pub(in crate::solve) keys: Keys,
}

/// The shortest walk to an exit, on a board where no key matters.
pub(in crate::solve) fn to_exit(
    mut board: Board,
    meter: &Meter,
) -> Result<Option<Vec<Direction>>, Exhausted> {
    let mut exits = Vec::new();
    for (cell, tile) in board.specials() {
        meter.tick(1)?;
        if tile == Tile::Exit {
            meter.push(&mut exits, cell as u32)?;
        }
    }
    if let [exit] = exits[..]
        && !board.has_carriers
        && let Some(lattice) = Lattice::of(&board, meter)?
    {
        return lattice.shortest(exit as usize, meter);
    }
    let leg = Leg {
        from: board.start,
        to: exits.into_iter().map(|cell| cell as usize),
        keys: Keys::NONE,
    };
    if board.has_carriers {
        return shortest(&board, &Blank::new(&board, meter)?, leg, meter);
    }
    // Only odd cells make the search look at the board's symbols. Where there need be none, writing
    // over them saves fresh memory, which costs a good part of what the search does.
    let mut marks = mem::take(&mut board.symbols);
    mark_walls(&mut marks, meter)?;
    search(&board, &mut marks, leg, meter)
}

/// The moves of `leg`.
pub(in crate::solve) fn shortest(
    board: &Board,
    blank: &Blank,
    leg: Leg<impl IntoIterator<Item = usize>>,
    meter: &Meter,
) -> Result<Option<Vec<Direction>>, Exhausted> {
    let mut marks = Vec::new();
    blank.copy_for(leg.keys, &mut marks, meter)?;
    search(board, &mut marks, leg, meter)
}

fn search(
    board: &Board,
    marks: &mut [u8],
    leg: Leg<impl IntoIterator<Item = usize>>,
    meter: &Meter,
) -> Result<Option<Vec<Direction>>, Exhausted> {
    let mut forward = Wave::new(Side::Forward, board, marks, [leg.from], meter)?;
    let mut backward = Wave::new(Side::Backward, board, marks, leg.to, meter)?;
    let turn_end = |wave: &Wave| wave.minute() + CELLS_PER_TURN.div_ceil(wave.width());
    let meeting = 'search: loop {
        if forward.width() == 0 || backward.width() == 0 {
            return Ok(None);
        }
        meter.prove(forward.minute() + backward.minute());
        if forward.width() <= backward.width() {
            let (other, end) = (Side::Backward.seen(), turn_end(&forward));
            while let Some(cell) = forward.spread(marks, other, end, meter)? {
                if marks[cell] & other != 0 {
                    break 'search cell;
                }
                for direction in Direction::ALL {
                    if let Some(to) = board.step(cell, direction, leg.keys) {
                        forward.add(marks, to, arrival(board, cell, direction, to), meter)?;
                    }
                }
            }
        } else {
            let (other, end) = (Side::Forward.seen(), turn_end(&backward));
            while let Some(cell) = backward.spread(marks, other, end, meter)? {
                if marks[cell] & other != 0 {
                    break 'search cell;
                }
                for (from, direction) in board.steps_to(cell, leg.keys) {
                    backward.add(marks, from, Side::Backward.mark(direction), meter)?;
                }
            }
        }
    };
    trace(
        board,
        marks,
        meeting,
        [forward.minute(), backward.minute()],
        meter,
    )
    .map(Some)
}

/// Follows the marks from `meeting` for so many moves back, and so many on.
fn trace(
    board: &Board,
    marks: &[u8],
    meeting: usize,
    [back, on]: [usize; 2],
    meter: &Meter,
) -> Result<Vec<Direction>, Exhausted> {
    let mut moves = meter.filled(Direction::Up, back + on)?;
    let (before, after) = moves.split_at_mut(back);
    // Each step waits for a read from memory, so the two halves go together.
    let (mut behind, mut ahead) = (meeting, meeting);
    for step in 0..back.max(on) {
        meter.tick(1)?;
        if step < back {
            (behind, before[back - 1 - step]) = departure(board, behind, marks[behind]);
        }
        if step < on {
            let mark = marks[ahead];
            after[step] = Side::Backward.direction(mark);
            ahead = board.neighbour(ahead, after[step]);
            if mark & ODD != 0 {
                ahead = board.landing(ahead);
            }
        }
    }
    Ok(moves)
}
