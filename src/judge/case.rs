//! A case and its right answer.

use super::problem::{Problem, answer};
use crate::format;
use crate::level::{Level, Pos, Size, Tile};
use crate::rules::Moves;
use crate::solve::{Budget, solve};

/// A level within a problem's bounds. It always has a limit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub problem: Problem,
    pub level: Level,
    /// The shortest win, in time or not.
    pub route: Option<Moves>,
}

/// How a case's limit stands to its optimum.
#[derive(Clone, Copy, Debug)]
pub(super) enum Timing {
    /// So many moves to spare; below zero the hero is late.
    Slack(isize),
    /// Enough for a wrong search to show what it finds.
    Ample,
    /// A time that no 16-bit number holds.
    Huge,
}

impl Case {
    /// The case that has the tiles of `level` and the least limit.
    pub(super) fn new(problem: Problem, mut level: Level) -> Self {
        level.header.limit = Some(problem.limit_for(1));
        // No level within the bounds comes near the default budget.
        let route = solve(&level, &Budget::default()).moves().cloned();
        Self {
            problem,
            level,
            route,
        }
    }

    pub(super) fn with_limit(mut self, limit: usize) -> Self {
        self.level.header.limit = Some(limit.max(self.problem.limit_for(1)));
        self
    }

    pub(super) fn timed(self, timing: Timing) -> Self {
        let limit = match (timing, self.optimum()) {
            (Timing::Huge, _) => self.problem.limit_for(1 << 20),
            (Timing::Slack(slack), Some(optimum)) => optimum.saturating_add_signed(slack),
            (_, optimum) => 2 * (optimum.unwrap_or(0) + self.level.size().cells()),
        };
        self.with_limit(limit)
    }

    pub fn limit(&self) -> usize {
        self.level.header.limit.unwrap_or(usize::MAX)
    }

    pub fn optimum(&self) -> Option<usize> {
        self.route.as_ref().map(|route| route.len())
    }

    pub fn answer(&self) -> String {
        self.answer_for(self.optimum(), self.limit())
    }

    /// The answer of a program that finds a win of `moves` and allows `limit`.
    pub(super) fn answer_for(&self, moves: Option<usize>, limit: usize) -> String {
        answer(self.problem.format(), moves.filter(|&moves| moves <= limit))
    }

    /// The most states that a plain search can visit.
    pub(super) fn states(&self) -> usize {
        self.level.size().cells() << self.level.keys().len()
    }

    /// The input for one run on `cases`, of which there is at least one.
    pub fn input(cases: &[Self]) -> String {
        let levels: Vec<_> = cases.iter().map(|case| case.level.clone()).collect();
        format::write(&levels, cases[0].problem.format()).expect("cases are within the bounds")
    }

    /// The right output of that run.
    pub fn output(cases: &[Self]) -> String {
        cases.iter().map(|case| case.answer() + "\n").collect()
    }
}

pub(super) fn cells(size: Size) -> impl Iterator<Item = Pos> {
    (0..size.cells()).map(move |index| size.pos(index))
}

/// The level that has `tile(pos)` in each cell.
pub(super) fn drawn(size: Size, mut tile: impl FnMut(Pos) -> Tile) -> Level {
    let symbols: Vec<_> = cells(size).map(|pos| tile(pos).to_byte()).collect();
    Level::from_symbols(size, &symbols)
}
