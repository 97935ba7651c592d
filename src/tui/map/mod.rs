//! A level on the screen: where its cells go, and what they look like.

mod camera;
mod glyph;
mod overview;
mod view;

pub(super) use camera::{Camera, Zoom};
pub(super) use glyph::Glyph;
pub(super) use overview::MAX_LANDMARKS;
pub(super) use view::{Landmarks, MapView, floor_extent, floors_that_fit};

use crate::level::{Direction, Pos, Size};

/// How many cells a cursor moves with Shift.
pub(super) const LEAP: usize = 5;

/// `pos` moved by some cells. It stops at the top and left edges, but may pass the others.
pub(super) fn shifted(pos: Pos, direction: Direction, cells: usize) -> Pos {
    let (down, across) = direction.delta();
    let row = pos.row.saturating_add_signed(down * cells as isize);
    let col = pos.col.saturating_add_signed(across * cells as isize);
    Pos { row, col, ..pos }
}

/// The floor before or after `floor`, going round as teleporters do.
pub(super) fn next_floor(floor: usize, by: isize, size: Size) -> usize {
    (floor + size.floors()).saturating_add_signed(by) % size.floors()
}
