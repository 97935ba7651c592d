//! Is it a good puzzle? Exact measures of a level's design, and searches for edits that improve it.
//!
//! Nothing here depends on which of several shortest wins the solver finds. Under a budget without
//! a timeout nothing depends on the clock either: work is counted against the memory limit.

// Until the screens and subcommands that use it are in.
#![allow(dead_code, unused_imports)]

mod choices;
mod climb;
mod effort;
mod greedy;
mod mutation;
mod plans;
mod space;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use choices::{Choices, Difficulty};
pub(crate) use climb::{Climb, climb};
pub(crate) use greedy::greedy;
pub(crate) use mutation::{Edit, edited, mutation};
pub(crate) use plans::{Plan, Planner};
