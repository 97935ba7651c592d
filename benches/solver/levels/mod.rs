//! The benchmark's levels, each made from a seed.
//!
//! The makers ask the solver for lengths alone, so no level depends on how it breaks ties.

mod builder;
mod ground;
mod pieces;

pub use builder::Builder;
