//! The engine of Mazewright: levels, the rules, file formats and an exact solver.

pub mod format;
pub mod level;
pub mod rules;
pub mod solve;

mod campaign;
mod check;
mod cli;
mod edit;
mod generate;
mod palette;
mod play;
mod route;
mod store;
mod svg;
mod tui;
mod words;

pub use cli::run;
