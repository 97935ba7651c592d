//! The engine of Mazewright: levels, the rules, file formats and an exact solver.
//!
//! ```
//! use mazewright::format::{self, ReadOptions};
//! use mazewright::rules::{self, State};
//! use mazewright::solve::{Budget, Outcome, solve};
//!
//! let text = "4 4 100\n@..A\na.*.\n***.\n^...\n";
//! let document = format::read(text.as_bytes(), &ReadOptions::default())?;
//! let level = &document.levels()[0];
//!
//! let Outcome::Solved(moves) = solve(level, &Budget::default()) else {
//!     panic!("this level can be won in time");
//! };
//! assert_eq!(moves.to_string(), "DURRRDDDLLL");
//!
//! let mut hero = State::start(level).expect("the level has a start");
//! for &direction in moves.iter() {
//!     hero = rules::step(level, hero, direction)?.state;
//! }
//! assert!(hero.has_won(level));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
/// A way in for the benchmarks, which is not covered by semantic versioning.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub use tui::headless;
