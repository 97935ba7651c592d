//! Is it a good puzzle? Exact measures of a level's design, and searches for edits that improve it.
//!
//! No figure here depends on which of several shortest wins the solver finds. Work is booked as if
//! it were memory, so every measure ends even without a timeout, and then regardless of the clock.

mod choices;
mod climb;
mod dig;
mod greedy;
mod measures;
mod mutation;
mod plan;
mod planner;
mod repair;
mod space;
#[cfg(test)]
mod tests;
#[cfg(feature = "internals")]
pub mod timed;
mod trial;
mod trickier;
mod walk;
mod what_if;

pub(crate) use choices::{Choices, Difficulty};
pub(crate) use climb::climb;
pub(crate) use greedy::greedy;
pub(crate) use measures::{Measures, PLANS_SHOWN, useful_floor};
pub(crate) use mutation::{Edit, edited, edits_in_words};
pub(crate) use plan::Plan;
pub(crate) use planner::Planner;
pub(crate) use repair::repairs;
pub(crate) use trial::{Suggestion, is_optional};
pub(crate) use trickier::trickier;
pub(crate) use what_if::{what_if, without, without_each};
