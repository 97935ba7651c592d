//! Solving a level and explaining the outcome, for the command line and the screens alike.

use crate::check::{self, Area, Finding, Verdict};
use crate::level::Level;
use crate::route::Route;
use crate::rules::{Missing, State};
use crate::solve::{Budget, Exhausted, Outcome, solve_from};

/// A search's outcome, ready to be shown.
pub(crate) struct Solution {
    pub outcome: Outcome,
    pub verdict: Verdict,
    pub route: Option<Route>,
}

impl Solution {
    /// Searches from `from`, after `elapsed` moves. If there is no escape, the verdict says why.
    pub fn explained(level: &Level, from: Option<State>, elapsed: usize, budget: &Budget) -> Self {
        let mut solution = Self::find(level, from, elapsed, budget);
        solution.verdict = explain(level, from, elapsed, &solution.outcome, budget);
        solution
    }

    fn find(level: &Level, from: Option<State>, elapsed: usize, budget: &Budget) -> Self {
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

    pub fn optimum(&self) -> Option<usize> {
        self.outcome.moves().map(|moves| moves.len())
    }
}

/// Puts the `outcome` of a search from `from` into words, with the reason if there is no escape.
pub(crate) fn explain(
    level: &Level,
    from: Option<State>,
    elapsed: usize,
    outcome: &Outcome,
    budget: &Budget,
) -> Verdict {
    let mut verdict = Verdict::of(level, outcome, elapsed);
    if *outcome != Outcome::Unreachable {
        return verdict;
    } else if from != State::start(level) {
        verdict.detail = "no way leads on from here".into();
    } else if let Some(finding) = check::why_not(level, budget) {
        verdict.detail = finding.message;
    }
    verdict
}

/// What [`examine`] has to tell, in this order.
pub(crate) enum Report {
    Solution(Box<Solution>),
    Finding(Finding),
    /// Where the hero can get to, if he cannot win.
    Reach(Area),
    /// Whether the findings are complete.
    End(Result<(), Exhausted>),
}

/// Solves `level`, then reports each finding as it is proved. `report` returns whether to go on.
pub(crate) fn examine(level: &Level, budget: &Budget, report: &dyn Fn(Report) -> bool) {
    let solution = Solution::find(level, State::start(level), 0, budget);
    let outcome = solution.outcome.clone();
    if !report(Report::Solution(Box::new(solution))) {
        return;
    }
    let mut found = |finding| _ = report(Report::Finding(finding));
    let end = check::check(level, &outcome, budget, &mut found);
    if outcome == Outcome::Unreachable
        && let Ok(area) = check::reachable(level, budget)
    {
        report(Report::Reach(area));
    }
    report(Report::End(end));
}
