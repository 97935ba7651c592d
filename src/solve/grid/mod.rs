//! The searches that go cell by cell, and the flat copy of the level that they run on.

mod board;
pub(super) mod flood;
mod lattice;
pub(super) mod layers;
mod marks;
pub(super) mod meet;
pub(super) mod openings;
mod sides;
pub(super) mod walkers;
mod wave;

pub(super) use board::Board;
pub(super) use marks::Blank;
