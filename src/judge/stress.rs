//! The search for an input on which a program fails.

use std::io;
use std::ops::RangeInclusive;

use super::case::Case;
use super::corners::{extreme_corners, small_corners};
use super::diagnose::{Diagnosis, diagnose};
use super::problem::Problem;
use super::random;
use super::shrink::Shrinker;
use super::trial::{CASES_A_LIMIT, Examiner, STATES_A_LIMIT, Trial, Verdict};
use crate::dice::Dice;

/// What is going on, for a line of progress.
pub(crate) enum Stage<'a> {
    Testing { round: &'static str, passed: usize },
    Shrinking(&'a [Case]),
    Diagnosing,
}

pub(crate) struct Report {
    /// How many cases were run, up to and with the run that failed.
    pub cases: usize,
    pub failure: Option<Failure>,
}

pub(crate) struct Failure {
    pub trial: Trial,
    /// Whether shrinking went on until nothing more could go.
    pub is_minimal: bool,
    pub diagnosis: Option<Diagnosis>,
}

/// Fails only if the program cannot be run.
pub(crate) fn stress(
    problem: Problem,
    seed: u64,
    examiner: &mut Examiner,
    on_progress: &mut dyn FnMut(Stage),
) -> io::Result<Report> {
    let mut dice = Dice::new(seed);
    let mut cases = 0;
    for (round, make) in ROUNDS {
        let made = make(problem, &mut dice);
        let mut rest = &made[..];
        while !rest.is_empty() {
            on_progress(Stage::Testing {
                round,
                passed: cases,
            });
            let batch;
            (batch, rest) = rest.split_at(next_batch(rest, cases));
            cases += batch.len();
            let trial = examiner.examine(batch.to_vec())?;
            if trial.verdict() != Verdict::Passed
                && let Some(mut failure) = shrink(examiner, trial, on_progress)?
            {
                on_progress(Stage::Diagnosing);
                failure.diagnosis = diagnose(examiner, &failure.trial, &mut dice)?;
                let failure = Some(failure);
                return Ok(Report { cases, failure });
            }
        }
    }
    let failure = None;
    Ok(Report { cases, failure })
}

type Maker = fn(Problem, &mut Dice) -> Vec<Case>;

pub(super) const ROUNDS: [(&str, Maker); 6] = [
    ("tiny", |problem, dice| {
        random_cases(problem, 10, 1..=3, dice)
    }),
    ("aimed", aimed_cases),
    ("small", |problem, dice| {
        random_cases(problem, 100, 2..=6, dice)
    }),
    ("medium", |problem, dice| {
        random_cases(problem, 24, 4..=problem.sides().end() / 2 + 2, dice)
    }),
    ("large", |problem, dice| {
        let most = *problem.sides().end();
        random_cases(problem, 4, most - 2..=most, dice)
    }),
    ("extreme", |problem, _| {
        extreme_corners(problem)
            .flat_map(|corner| corner.cases)
            .collect()
    }),
];

/// Where a case does not cost a start of the program, there can be several times as many.
fn plenty(problem: Problem) -> usize {
    if problem.takes_many_cases() { 8 } else { 1 }
}

fn random_cases(
    problem: Problem,
    count: usize,
    sides: RangeInclusive<usize>,
    dice: &mut Dice,
) -> Vec<Case> {
    let mut cases: Vec<_> = (0..count * plenty(problem))
        .map(|_| random::case(problem, sides.clone(), dice))
        .collect();
    cases.sort_by_key(|case| case.level.size().cells());
    cases
}

fn aimed_cases(problem: Problem, dice: &mut Dice) -> Vec<Case> {
    let corners: Vec<_> = small_corners(problem).collect();
    let mut cases: Vec<_> = corners.iter().flat_map(|it| it.cases.clone()).collect();
    for corner in corners.iter().cycle().take(corners.len() * plenty(problem)) {
        cases.extend(corner.disguised(dice));
    }
    cases
}

/// How many cases the next run gets. The first runs are short, so that a plain failure comes quickly.
fn next_batch(rest: &[Case], passed: usize) -> usize {
    let most = match rest[0].problem.takes_many_cases() {
        true => (3 * passed).clamp(1, CASES_A_LIMIT),
        false => 1,
    };
    let mut states = 0;
    let fitting = rest.iter().take(most).take_while(|case| {
        states += case.states();
        states <= STATES_A_LIMIT
    });
    fitting.count().max(1)
}

/// Nothing if the failure was a timeout that does not happen again.
fn shrink(
    examiner: &mut Examiner,
    first: Trial,
    on_progress: &mut dyn FnMut(Stage),
) -> io::Result<Option<Failure>> {
    let mut on_progress = |cases: &[Case]| on_progress(Stage::Shrinking(cases));
    let mut shrinker = Shrinker::new(examiner, &mut on_progress, first.clone());
    shrinker.drop_cases()?;
    let fewest = shrinker.best.clone();
    shrinker.finish()?;
    let mut is_minimal = !shrinker.has_given_up();
    // Shrinking is impatient, so a timeout counts only once it has had the whole limit.
    for mut trial in [shrinker.best, fewest, first] {
        if trial.verdict() == Verdict::Timeout {
            trial = examiner.examine(trial.cases)?;
        }
        if trial.verdict() != Verdict::Passed {
            return Ok(Some(Failure {
                trial,
                is_minimal,
                diagnosis: None,
            }));
        }
        is_minimal = false;
    }
    Ok(None)
}
