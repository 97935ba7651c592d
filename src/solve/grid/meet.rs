//! The shortest walk with a fixed set of keys, by breadth-first search from both ends.
//!
//! The waves take turns, a whole minute at a time, the narrower one first. While no cell has been
//! seen by both, every walk is longer than their two minutes together; so the first cell that both
//! see lies on a shortest walk. The backward wave follows moves in reverse, for some are one-way.

use super::wave::{self, Side, Wave};
use super::{Board, Marks};
use crate::level::{Direction, Keys};
use crate::solve::{Exhausted, Ledger};

/// A walk to be found.
pub(in crate::solve) struct Leg<Targets> {
    pub(in crate::solve) from: usize,
    /// The cells at which it may end.
    pub(in crate::solve) to: Targets,
    /// The keys whose doors are open. Keys that lie on the way open nothing.
    pub(in crate::solve) keys: Keys,
}

pub(in crate::solve) fn shortest(
    board: &Board,
    mut blank: Marks,
    leg: Leg<impl IntoIterator<Item = usize>>,
    ledger: &Ledger,
) -> Result<Option<Vec<Direction>>, Exhausted> {
    let marks = &mut blank.0[..];
    let mut forward = Wave::new(Side::Forward, board);
    let mut backward = Wave::new(Side::Backward, board);
    forward.add(marks, leg.from, Side::Forward.seen(), ledger)?;
    for target in leg.to {
        ledger.tick(1)?;
        backward.add(marks, target, Side::Backward.seen(), ledger)?;
    }
    let mut alive = forward.advance() && backward.advance();
    let meeting = 'search: loop {
        if !alive {
            return Ok(None);
        }
        ledger.prove(forward.minute() + backward.minute());
        if forward.width() <= backward.width() {
            while let Some(cell) = forward.spread(marks, Side::Backward.seen(), ledger)? {
                if marks[cell] & Side::Backward.seen() != 0 {
                    break 'search cell;
                }
                for direction in Direction::ALL {
                    if let Some(to) = board.step(cell, direction, leg.keys) {
                        forward.add(
                            marks,
                            to,
                            wave::arrival(board, cell, direction, to),
                            ledger,
                        )?;
                    }
                }
            }
            alive = forward.advance();
        } else {
            while let Some(cell) = backward.spread(marks, Side::Forward.seen(), ledger)? {
                if marks[cell] & Side::Forward.seen() != 0 {
                    break 'search cell;
                }
                for (from, direction) in board.steps_to(cell, leg.keys) {
                    backward.add(marks, from, Side::Backward.mark(direction), ledger)?;
                }
            }
            alive = backward.advance();
        }
    };
    trace(
        board,
        marks,
        meeting,
        [forward.minute(), backward.minute()],
        ledger,
    )
    .map(Some)
}

/// Follows the marks from `meeting` for so many moves back, and so many on.
fn trace(
    board: &Board,
    marks: &[u8],
    meeting: usize,
    [back, on]: [usize; 2],
    ledger: &Ledger,
) -> Result<Vec<Direction>, Exhausted> {
    let mut moves = ledger.filled(Direction::Up, back + on)?;
    let (before, after) = moves.split_at_mut(back);
    let mut cell = meeting;
    for direction in before.iter_mut().rev() {
        ledger.tick(1)?;
        (cell, *direction) = wave::departure(board, cell, marks[cell]);
    }
    cell = meeting;
    for direction in after {
        ledger.tick(1)?;
        *direction = Side::Backward.direction(marks[cell]);
        cell = board.landing(board.neighbour(cell, *direction));
    }
    Ok(moves)
}
