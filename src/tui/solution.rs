//! A search's outcome, made ready to be shown while still off the input thread.

use std::time::Duration;

use crate::check::{self, Verdict};
use crate::level::{Level, Pos};
use crate::route::Route;
use crate::rules::{Missing, State};
use crate::solve::{Budget, Outcome, solve_from};

/// How often a long search's progress is redrawn.
pub(super) const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

pub(super) struct Solution {
    pub outcome: Outcome,
    pub verdict: Verdict,
    pub route: Option<Route>,
}

impl Solution {
    pub fn find(level: &Level, from: Option<State>, elapsed: usize, budget: &Budget) -> Self {
        let outcome = from.map_or(Outcome::Incomplete(Missing::Start), |from| {
            solve_from(level, from, elapsed, budget)
        });
        let path = from.zip(outcome.moves());
        Self {
            route: path.map(|(from, moves)| Route::trace(level, from, moves)),
            verdict: Verdict::of(level, &outcome, elapsed),
            outcome,
        }
    }

    /// As [`Solution::find`], with the reason if there is no escape: for screens without findings.
    pub fn explained(level: &Level, from: Option<State>, elapsed: usize, budget: &Budget) -> Self {
        let mut solution = Self::find(level, from, elapsed, budget);
        if solution.outcome == Outcome::Unreachable {
            let is_about_level = from == State::start(level);
            let finding = is_about_level
                .then(|| check::why_not(level, budget))
                .flatten();
            let finding = finding.map(|finding| finding.message);
            solution.verdict.detail = finding.unwrap_or_else(|| "no way leads on from here".into());
        }
        solution
    }

    pub fn optimum(&self) -> Option<usize> {
        self.outcome.moves().map(|moves| moves.len())
    }
}

/// Whether the optimal path is shown, and which leg of it is singled out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Overlay {
    pub shown: bool,
    pub leg: Option<usize>,
}

impl Overlay {
    pub fn toggle(&mut self) {
        (self.shown, self.leg) = (!self.shown, None);
    }

    /// Singles out a leg, and returns where it begins.
    pub fn focus(&mut self, route: Option<&Route>, leg: Option<usize>) -> Option<Pos> {
        let cells = route.zip(leg).and_then(|(route, leg)| route.legs.get(leg));
        (self.shown, self.leg) = (true, leg.filter(|_| cells.is_some()));
        cells.map(|leg| leg.cells[0])
    }

    /// Goes round the legs, with the whole route between the last and the first.
    pub fn step(&mut self, route: Option<&Route>, by: isize) -> Option<Pos> {
        let legs = route.map_or(0, |route| route.legs.len());
        self.focus(route, cycle(self.leg, legs, by))
    }
}

/// The next of `None`, `Some(0)`, … `Some(len - 1)`, going round.
pub(super) fn cycle(at: Option<usize>, len: usize, by: isize) -> Option<usize> {
    let place = at.map_or(0, |at| at as isize + 1);
    ((place + by).rem_euclid(len as isize + 1) as usize).checked_sub(1)
}
