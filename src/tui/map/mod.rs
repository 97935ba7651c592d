//! A level on the screen: where its cells go, and what they look like.
//!
//! A screen describes a [`Scene`], and adds to each cell's [`Glyph`] what it wants to say there. A
//! [`MapView`] places the floors at the size that its [`Camera`] wishes for, and has each painted as
//! a [`Picture`], which `solve` prints too.

mod camera;
mod cell;
mod draw;
mod glyph;
mod line;
mod overview;
mod picture;
mod sheet;
mod sprite;
#[cfg(test)]
mod tests;
mod view;
mod zoom;

pub(super) use camera::Camera;
pub(super) use glyph::Glyph;
pub(super) use line::{Trace, arrowhead};
pub(super) use overview::MAX_LANDMARKS;
pub(super) use picture::{Picture, Scene};
pub(super) use sheet::Dot;
pub(super) use sprite::Figure;
pub(super) use view::MapView;
pub(super) use zoom::{Fit, Zoom};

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
