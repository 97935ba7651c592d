//! The `grid` format: a bare maze, one tile a character.

mod legend;

pub use legend::{Legend, ParseLegendError};

use super::clean::{Lines, Place};
use super::{Document, Fault};

pub(super) fn read(_: Lines, _: Option<&Legend>, _: &mut Document) -> Result<(), Fault> {
    Err(Fault::new(Place::START, "bare grids cannot be read yet"))
}
