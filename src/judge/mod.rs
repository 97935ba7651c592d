//! Testing solutions to the judges' problems.
//!
//! [`stress()`] runs a [`program`] on the [`corners`] of a [`problem`] and on [`random`] cases. The
//! first failure is made small by [`shrink`], and [`diagnose`] looks for the [`mistake`] behind it.
//! [`testset`] gives the same kinds of case to a teacher.

mod case;
mod corners;
mod deviation;
mod diagnose;
mod mistake;
mod problem;
mod program;
mod random;
mod shrink;
mod stress;
#[cfg(test)]
mod tests;
mod testset;
mod trial;

pub(crate) use case::Case;
pub(crate) use mistake::Mistake;
pub(crate) use problem::{Problem, answer};
pub(crate) use program::{Ending, Program};
pub(crate) use stress::{Failure, Report, Stage, stress};
pub(crate) use testset::{Entry, TestSet};
pub(crate) use trial::{Examiner, Trial, Verdict};
