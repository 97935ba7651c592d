//! Two questions that one forward wave answers. They serve open ground, which has no corridors to
//! contract.

use super::marks::Side;
use super::wave::Wave;
use super::{Blank, Board};
use crate::level::{Direction, Keys, Letter, Tile};
use crate::solve::{Exhausted, Meter};

const SEEN: u8 = Side::Forward.seen();

/// Whether the goal is in reach of a hero who can return at will to any cell that he has been on.
/// If not, the level cannot be won. Without teleporters and portals, the converse holds too.
pub(in crate::solve) fn may_win(board: &Board, meter: &Meter) -> Result<bool, Exhausted> {
    let marks = &mut Blank::new(board, meter)?.with_odd_sites(meter)?[..];
    let mut keys = Keys::NONE;
    let mut locked: [Vec<u32>; Letter::COUNT] = Default::default();
    let mut wave = Wave::new(Side::Forward, board, marks, [board.start], meter)?;
    while let Some(cell) = wave.next_odd(marks, meter)? {
        match board.tile(cell) {
            Tile::Door(letter) if !keys.contains(letter) => {
                meter.push(&mut locked[letter.index()], cell as u32)?;
                continue;
            }
            Tile::Key(letter) => {
                keys = keys.with(letter);
                for door in locked[letter.index()].drain(..) {
                    meter.tick(1)?;
                    leave(board, door as usize, &mut wave, marks, meter)?;
                }
            }
            _ => {}
        }
        if board.has_won(cell, keys) {
            return Ok(true);
        }
        leave(board, cell, &mut wave, marks, meter)?;
    }
    Ok(false)
}

/// Each key, door and exit that can be reached from `from` without crossing another, and in how
/// many moves.
pub(in crate::solve) fn sites_around(
    board: &Board,
    blank: &Blank,
    from: usize,
    meter: &Meter,
) -> Result<Vec<(usize, usize)>, Exhausted> {
    let marks = &mut blank.with_odd_sites(meter)?[..];
    let mut found = Vec::new();
    let mut wave = Wave::new(Side::Forward, board, marks, [from], meter)?;
    while let Some(cell) = wave.next_odd(marks, meter)? {
        if cell != from && board.is_site(cell) {
            meter.push(&mut found, (cell, wave.minute()))?;
            continue;
        }
        leave(board, cell, &mut wave, marks, meter)?;
    }
    Ok(found)
}

/// Spreads `wave` from the odd cell `from`, onto doors too.
fn leave(
    board: &Board,
    from: usize,
    wave: &mut Wave,
    marks: &mut [u8],
    meter: &Meter,
) -> Result<(), Exhausted> {
    (Direction::ALL.into_iter())
        .filter_map(|direction| board.step(from, direction, Keys::ALL))
        .try_for_each(|to| wave.add(marks, to, SEEN, meter))
}
