//! The levels on offer: the built-in ones, then those in a folder, read and solved in the background.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::campaign;
use crate::format::{self, Candidate, ReadOptions};
use crate::level::Level;
use crate::rules::State;
use crate::solution::Solution;
use crate::solve::Budget;
use crate::store::{Best, Progress};
use crate::tui::jobs::{Job, Jobs};

/// Larger files are read only when they are opened.
const MAX_PREVIEW_BYTES: u64 = 2 << 20;
/// One hard level must not hold up the rest of the list.
const TIME_FOR_EACH: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Source {
    /// With its number, from 0.
    BuiltIn(usize),
    File(PathBuf),
}

pub(super) struct Entry {
    pub source: Source,
    pub title: String,
    /// The first case, or why there is nothing to show.
    pub level: Result<Level, String>,
    pub best: Option<Best>,
    pub solution: Option<Box<Solution>>,
}

enum Report {
    Found(Box<Entry>),
    Solved(usize, Box<Solution>),
}

pub(super) struct Shelf {
    pub entries: Vec<Entry>,
    job: Job<Report>,
}

impl Shelf {
    pub fn new(folder: &Path, progress: &Progress, jobs: &Jobs) -> Self {
        let built_in = |(number, level): (usize, &Level)| Entry {
            source: Source::BuiltIn(number),
            title: level.header.name.clone(),
            level: Ok(level.clone()),
            best: progress.best(level),
            solution: None,
        };
        let entries = campaign::levels()
            .iter()
            .enumerate()
            .map(built_in)
            .collect();
        let (folder, progress) = (folder.to_owned(), progress.clone());
        let job = jobs.stream(move |budget, report| stock(&folder, &progress, budget, report));
        Self { entries, job }
    }

    pub fn poll(&mut self) {
        for report in self.job.news() {
            match report {
                Report::Found(entry) => self.entries.push(*entry),
                Report::Solved(number, solution) => self.entries[number].solution = Some(solution),
            }
        }
    }
}

fn stock(folder: &Path, progress: &Progress, budget: &Budget, report: &dyn Fn(Report) -> bool) {
    let budget = budget.clone().with_timeout(TIME_FOR_EACH);
    let solve = |(number, level): (usize, &Level)| {
        let solution = Solution::explained(level, State::start(level), 0, &budget);
        report(Report::Solved(number, Box::new(solution)))
    };
    let built_in = campaign::levels();
    built_in.iter().enumerate().all(solve);
    let names = fs::read_dir(folder.join("."))
        .into_iter()
        .flatten()
        .flatten();
    let mut paths: Vec<_> = names.map(|entry| folder.join(entry.file_name())).collect();
    paths.sort();
    let mut found = Vec::new();
    for (number, entry) in
        (built_in.len()..).zip(paths.into_iter().filter_map(|path| read(path, progress)))
    {
        found.extend(entry.level.clone().ok().map(|level| (number, level)));
        if !report(Report::Found(Box::new(entry))) {
            return;
        }
    }
    found
        .iter()
        .map(|(number, level)| (*number, level))
        .all(solve);
}

fn read(path: PathBuf, progress: &Progress) -> Option<Entry> {
    let is_ours = Candidate::of(&path)? == Candidate::Certain;
    let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
    let level = if metadata.len() > MAX_PREVIEW_BYTES {
        Err("Too large to preview. It can still be played and edited.".to_owned())
    } else {
        let loaded =
            format::load(&path, &ReadOptions::default()).map_err(|error| error.to_string());
        loaded.map(|loaded| loaded.document.into_levels().swap_remove(0))
    };
    (is_ours || level.is_ok()).then(|| Entry {
        title: path.file_name().unwrap_or_default().display().to_string(),
        best: level.as_ref().ok().and_then(|level| progress.best(level)),
        source: Source::File(path),
        level,
        solution: None,
    })
}
