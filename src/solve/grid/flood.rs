//! Two questions that one forward wave answers. They serve open ground, which has no corridors to
//! contract.

use super::marks::Side;
use super::wave::Wave;
use super::{Board, Marks};
use crate::level::{Direction, Keys, Letter, Tile};
use crate::solve::{Exhausted, Ledger};

const SEEN: u8 = Side::Forward.seen();

/// Whether the goal is in reach of a hero who can return at will to any cell that he has been on.
/// If not, the level cannot be won. Without teleporters and portals, the converse holds too.
pub(in crate::solve) fn may_win(board: &Board, ledger: &Ledger) -> Result<bool, Exhausted> {
    let marks = &mut Marks::new(board, ledger)?.0[..];
    let mut keys = Keys::NONE;
    let mut locked: [Vec<u32>; Letter::COUNT] = Default::default();
    let mut wave = Wave::new(Side::Forward, board, marks, [board.start], ledger)?;
    while let Some(cell) = wave.next_odd(marks, ledger)? {
        if let Tile::Key(letter) = board.tile(cell) {
            keys = keys.with(letter);
            for door in locked[letter.index()].drain(..) {
                ledger.tick(1)?;
                wave.add(marks, door as usize, SEEN, ledger)?;
            }
        }
        if board.has_won(cell, keys) {
            return Ok(true);
        }
        for to in steps_through_doors(board, cell) {
            match board.tile(to) {
                Tile::Door(letter) if !keys.contains(letter) => {
                    ledger.push(&mut locked[letter.index()], to as u32)?;
                }
                _ => wave.add(marks, to, SEEN, ledger)?,
            }
        }
    }
    Ok(false)
}

/// Each key, door and exit that can be reached from `from` without crossing another, and in how
/// many moves.
pub(in crate::solve) fn sites_around(
    board: &Board,
    blank: &Marks,
    from: usize,
    ledger: &Ledger,
) -> Result<Vec<(usize, usize)>, Exhausted> {
    let marks = &mut blank.copy(ledger)?.0[..];
    let mut found = Vec::new();
    let mut wave = Wave::new(Side::Forward, board, marks, [from], ledger)?;
    while let Some(cell) = wave.next_odd(marks, ledger)? {
        if cell != from && board.is_site(cell) {
            ledger.push(&mut found, (cell, wave.minute()))?;
            continue;
        }
        for to in steps_through_doors(board, cell) {
            wave.add(marks, to, SEEN, ledger)?;
        }
    }
    Ok(found)
}

fn steps_through_doors(board: &Board, from: usize) -> impl Iterator<Item = usize> {
    (Direction::ALL.into_iter()).filter_map(move |direction| board.step(from, direction, Keys::ALL))
}
