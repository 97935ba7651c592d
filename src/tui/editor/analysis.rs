//! The live verdict: the solver first, then the findings as they are proved.

use rustc_hash::FxHashMap;

use super::Editor;
use crate::check::{self, Area, Finding};
use crate::edit::{Activity, Draft, Revision};
use crate::level::Pos;
use crate::route::Route;
use crate::rules::State;
use crate::solve::{Exhausted, Outcome};
use crate::tui::context::Context;
use crate::tui::jobs::{Job, Jobs};
use crate::tui::solution::Solution;
use crate::tui::widgets::Standing;

enum Report {
    Solution(Box<Solution>),
    Reach(Area),
    Finding(Finding),
    End(Result<(), Exhausted>),
}

/// What is known so far about one revision.
pub(super) struct Analysis {
    pub revision: Revision,
    job: Job<Report>,
    solution: Option<Box<Solution>>,
    /// Where the hero can get to, if he cannot win.
    pub reach: Option<Area>,
    pub findings: Vec<Finding>,
    /// The first finding that marks each cell.
    pub marked: FxHashMap<Pos, usize>,
    /// Set once no more findings will come.
    pub end: Option<Result<(), Exhausted>>,
}

impl Analysis {
    fn start(draft: &Draft, jobs: &Jobs) -> Self {
        let level = draft.level().clone();
        let job = jobs.stream(move |budget, report| {
            let solution = Solution::find(&level, State::start(&level), 0, budget);
            let outcome = solution.outcome.clone();
            if !report(Report::Solution(Box::new(solution))) {
                return;
            }
            let mut found = |finding| _ = report(Report::Finding(finding));
            let end = check::check(&level, &outcome, budget, &mut found);
            if outcome == Outcome::Unreachable
                && let Ok(area) = check::reachable(&level, budget)
            {
                report(Report::Reach(area));
            }
            report(Report::End(end));
        });
        Self {
            revision: draft.revision(),
            job,
            solution: None,
            reach: None,
            findings: Vec::new(),
            marked: FxHashMap::default(),
            end: None,
        }
    }

    fn poll(&mut self) {
        for report in self.job.news() {
            match report {
                Report::Solution(solution) => self.solution = Some(solution),
                Report::Reach(area) => self.reach = Some(area),
                Report::Finding(finding) => {
                    for &cell in &finding.cells {
                        self.marked.entry(cell).or_insert(self.findings.len());
                    }
                    self.findings.push(finding);
                }
                Report::End(end) => self.end = Some(end),
            }
        }
    }
}

impl Editor {
    /// Starts on the present revision, which cancels work on any other, and takes in what is ready.
    pub(super) fn analyse(&mut self, cx: &Context) {
        if self.analysis().is_none() {
            (self.analysis, self.finding, self.overlay.leg) = (None, None, None);
        }
        let start = || Analysis::start(self.workbook.draft(), &cx.jobs);
        self.analysis.get_or_insert_with(start).poll();
    }

    /// Stops any unfinished work, while another screen is in front.
    pub fn rest(&mut self) {
        self.analysis.take_if(|analysis| analysis.end.is_none());
    }

    pub(super) fn solution(&self) -> Option<&Solution> {
        self.analysis()?.solution.as_deref()
    }

    pub fn optimum(&self) -> Option<usize> {
        self.solution()?.optimum()
    }

    pub(super) fn route(&self) -> Option<&Route> {
        self.solution()?.route.as_ref()
    }

    pub(super) fn findings(&self) -> &[Finding] {
        self.analysis().map_or(&[], |analysis| &analysis.findings)
    }

    pub(super) fn standing(&self) -> Standing {
        let lower_bound = self.analysis().map(|analysis| analysis.job.lower_bound());
        let mut standing = Standing::of(self.solution(), lower_bound.unwrap_or(0));
        if let Some(Outcome::Incomplete(_)) = self.solution().map(|solution| &solution.outcome) {
            // The findings say what is missing.
            standing.detail.clear();
        }
        standing
    }

    /// Sets the limit from the optimum, now or as soon as that is known.
    pub fn want_limit_fitted(&mut self) {
        self.limit_wanted = Some(self.end_gesture_but_selection().revision());
    }

    /// Returns whether it has just set the limit.
    pub(super) fn fit_limit(&mut self, cx: &mut Context) -> bool {
        let wanted = self.limit_wanted == Some(self.workbook.draft().revision());
        let ready = wanted && self.tools.activity() == Activity::Idle;
        let Some(optimum) = self.solution().filter(|_| ready).map(Solution::optimum) else {
            self.limit_wanted.take_if(|_| !wanted);
            return false;
        };
        self.limit_wanted = None;
        let Some(optimum) = optimum else {
            cx.complain("There is no optimum to set the limit from");
            return false;
        };
        let (slack, limit) = (self.slack, optimum.saturating_add(self.slack));
        self.end_gesture_but_selection()
            .edit_header(|header| header.limit = Some(limit));
        cx.say(format!(
            "Limit {limit}: the optimum, plus a :slack of {slack}"
        ));
        true
    }
}
