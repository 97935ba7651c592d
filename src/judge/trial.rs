//! One run of a program on some cases, and the verdict on it.

use std::io;
use std::time::{Duration, Instant};

use super::case::Case;
use super::program::{Ending, Run};

/// A run's time limit counts once more for so many cases, and again for so many states.
pub(super) const CASES_A_LIMIT: usize = 256;
pub(super) const STATES_A_LIMIT: usize = 1 << 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Passed,
    WrongAnswer,
    Crash,
    Timeout,
}

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub cases: Vec<Case>,
    pub run: Run,
}

impl Trial {
    pub fn verdict(&self) -> Verdict {
        let expected = Case::output(&self.cases);
        let is_right = self.run.output.split_whitespace().eq(expected.lines());
        match self.run.ending {
            Ending::Finished if is_right => Verdict::Passed,
            Ending::Finished | Ending::EndlessOutput => Verdict::WrongAnswer,
            Ending::Failed(_) | Ending::OutOfMemory => Verdict::Crash,
            Ending::OutOfTime(_) => Verdict::Timeout,
        }
    }

    /// The answers, if the program ended well and printed one word for each case.
    pub fn answers(&self) -> Option<Vec<&str>> {
        let words: Vec<_> = self.run.output.split_whitespace().collect();
        (self.run.ending == Ending::Finished && words.len() == self.cases.len()).then_some(words)
    }
}

/// Gives a program an input and a time limit.
type Runner<'a> = &'a mut dyn FnMut(&str, Duration) -> io::Result<Run>;

/// Puts cases to one program.
pub(crate) struct Examiner<'a> {
    runner: Runner<'a>,
    time_limit: Duration,
    /// The shortest run so far that was not stopped: about what the program needs to start.
    fastest: Option<Duration>,
}

impl<'a> Examiner<'a> {
    /// `time_limit` is for a run on one small case.
    pub fn new(runner: Runner<'a>, time_limit: Duration) -> Self {
        Self {
            runner,
            time_limit,
            fastest: None,
        }
    }

    pub(super) fn examine(&mut self, cases: Vec<Case>) -> io::Result<Trial> {
        self.examine_within(self.time_limit, cases)
    }

    /// For the many runs that follow a failure, where each hang must not cost the whole limit. A
    /// timeout here proves nothing.
    pub(super) fn examine_quickly(&mut self, cases: Vec<Case>) -> io::Result<Trial> {
        let limit = Duration::from_millis(250) + 4 * self.fastest.unwrap_or_default();
        self.examine_within(limit.min(self.time_limit), cases)
    }

    fn examine_within(&mut self, limit: Duration, cases: Vec<Case>) -> io::Result<Trial> {
        let states: usize = cases.iter().map(Case::states).sum();
        let work = cases.len() * (STATES_A_LIMIT / CASES_A_LIMIT) + states;
        let limit = limit.saturating_add(limit.saturating_mul(work as u32) / STATES_A_LIMIT as u32);
        let began = Instant::now();
        let run = (self.runner)(&Case::input(&cases), limit)?;
        if !matches!(run.ending, Ending::OutOfTime(_)) {
            self.fastest = Some(began.elapsed().min(self.fastest.unwrap_or(Duration::MAX)));
        }
        Ok(Trial { cases, run })
    }
}
