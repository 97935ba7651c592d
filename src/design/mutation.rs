//! Small changes to a level, and random ones to search with.

use crate::dice::Dice;
use crate::level::{Level, Pos, Tile};

/// One cell's new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Edit {
    pub at: Pos,
    pub tile: Tile,
}

impl Edit {
    /// A wall where there is floor, or floor where there is a wall.
    pub fn flip(level: &Level, at: Pos) -> Option<Self> {
        let tile = match level.tile(at) {
            Tile::Floor => Tile::Wall,
            Tile::Wall => Tile::Floor,
            _ => return None,
        };
        Some(Self { at, tile })
    }

    /// Moves whatever is at `from` to `to`, and leaves floor behind.
    pub fn shift(level: &Level, from: Pos, to: Pos) -> [Self; 2] {
        [(from, Tile::Floor), (to, level.tile(from))].map(|(at, tile)| Self { at, tile })
    }
}

pub(crate) fn edited(level: &Level, edits: &[Edit]) -> Level {
    let mut level = level.clone();
    for edit in edits {
        level.set(edit.at, edit.tile);
    }
    level
}

/// Flips a wall or moves a piece onto floor, about equally often, and touches only `cells`.
/// It is empty if the dice found nothing to do.
pub(crate) fn mutation(level: &Level, cells: &[Pos], dice: &mut Dice) -> Vec<Edit> {
    if cells.is_empty() {
        return Vec::new();
    }
    let at = dice.pick(cells);
    if level.tile(at) == Tile::Floor && dice.below(3) > 0 {
        let is_piece = |&pos: &Pos| Edit::flip(level, pos).is_none();
        let pieces: Vec<Pos> = cells.iter().copied().filter(is_piece).collect();
        if !pieces.is_empty() {
            return Edit::shift(level, dice.pick(&pieces), at).into();
        }
    }
    Edit::flip(level, at).into_iter().collect()
}
