//! The searches that go cell by cell, and the flat copy of the level that they run on.

mod board;
pub(super) mod flood;
pub(super) mod layers;
pub(super) mod manhattan;
mod marks;
pub(super) mod meet;
pub(super) mod openings;
mod sides;
mod wave;

pub(super) use board::Board;
use marks::Template;
