//! `check`: why levels cannot be won, and their design flaws.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::{Args, ValueHint};
use serde::Serialize;
use walkdir::WalkDir;

use super::Status;
use super::input::{Case, Reading, Source};
use super::output::{self, fail, json_line, warn};
use super::search::{Limits, Searcher, gave_up};
use super::solve::in_a_line;
use crate::check::{Finding, Verdict, check, way_round};
use crate::format::Candidate;
use crate::solve::Outcome;
use crate::words::printable;

/// Say why a level cannot be won, and find its design flaws
///
/// Design flaws are warnings, and do not change the exit status.
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazewright check cave.maze
  mazewright check levels --json")]
pub(super) struct Check {
    /// Files, or folders to search for .maze, .txt, .in and .lay files
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::AnyPath)]
    paths: Vec<PathBuf>,

    /// Print one line of JSON for each case
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    limits: Limits,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        // Flags that contradict each other are one error, not one for each file.
        self.reading.options()?;
        let (searcher, mut out) = (self.limits.searcher(), output::stdout());
        let mut status = Status::Done;
        for path in &self.paths {
            let mut is_empty = true;
            for source in self.sources(path) {
                is_empty = false;
                status = status.max(match source {
                    Ok(source) => self.check_file(&source, &searcher, &mut out)?,
                    Err(error) => fail(&error),
                });
            }
            if is_empty {
                let error = anyhow!("{}: no levels in this folder", path.display());
                status = status.max(fail(&error));
            }
        }
        Ok(status)
    }

    /// The file at `path`, or the levels in the folder there, each read when its turn comes.
    fn sources(&self, path: &Path) -> impl Iterator<Item = Result<Source>> {
        let file = (!path.is_dir()).then(|| self.reading.open(path));
        let folder = (path.is_dir().then(|| files_in(path)).into_iter().flatten())
            .filter_map(|file| file.and_then(|file| self.open_if_level(&file)).transpose());
        file.into_iter().chain(folder)
    }

    fn open_if_level(&self, file: &Path) -> Result<Option<Source>> {
        match Candidate::of(file) {
            Some(Candidate::Certain) => return self.reading.open(file).map(Some),
            Some(Candidate::Possible) => {}
            None => return Ok(None),
        }
        let source = self.reading.open(file).ok();
        if source.is_none() {
            let message = "skipped, as it does not read as a level; check it alone to see why";
            warn(&printable(&file.to_string_lossy()), message);
        }
        Ok(source)
    }

    fn check_file(
        &self,
        source: &Source,
        searcher: &Searcher,
        out: &mut impl Write,
    ) -> io::Result<Status> {
        let mut status = Status::Done;
        for case in source.cases() {
            let outcome = searcher.solve(case.level);
            let mut findings = Vec::new();
            let mut collect = |finding: Finding| {
                findings.extend((!finding.is_intended(&case.level.header)).then_some(finding));
            };
            let finished = searcher.run(|budget| check(case.level, &outcome, budget, &mut collect));
            match self.json {
                true => json_line(out, &Line::of(case, &outcome, &findings, searcher))?,
                false => print(out, case, &outcome, &findings)?,
            }
            status = status.max(Status::of(&outcome));
            if let Err(cause) = finished {
                out.flush()?;
                let what = format!("gave up looking for more findings in {}", case.label());
                status = status.max(fail(&gave_up(cause, what)));
            }
        }
        out.flush()?;
        Ok(status)
    }
}

/// The plain files below `folder` in order of name, leaving out what is hidden.
fn files_in(folder: &Path) -> impl Iterator<Item = Result<PathBuf>> {
    let is_hidden = |entry: &walkdir::DirEntry| {
        entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    (WalkDir::new(folder).sort_by_file_name().into_iter())
        .filter_entry(move |entry| !is_hidden(entry))
        .map(|entry| Ok(entry.map_err(io::Error::from)?.into_path()))
        .filter(|path| path.as_ref().map_or(true, |path| path.is_file()))
}

fn print(
    out: &mut impl Write,
    case: Case,
    outcome: &Outcome,
    findings: &[Finding],
) -> io::Result<()> {
    let verdict = Verdict::of(case.level, outcome, 0);
    writeln!(out, "{}: {}", case.label(), in_a_line(&verdict))?;
    for finding in findings {
        let place = case.place(finding.cells.first().copied().unwrap_or_default());
        let gravity = match finding.explains_loss() {
            true => "error",
            false => "warning",
        };
        let (message, kind) = (&finding.message, finding.kind.name());
        writeln!(out, "{place}: {gravity}: {message} [{kind}]")?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    case: usize,
    status: &'static str,
    findings: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    kind: &'static str,
    message: &'a str,
    at: Option<[usize; 3]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
}

impl<'a> Line<'a> {
    fn of(case: Case<'a>, outcome: &Outcome, findings: &'a [Finding], searcher: &Searcher) -> Self {
        let entry = |finding: &'a Finding| Entry {
            kind: finding.kind.name(),
            message: &finding.message,
            at: finding.cells.first().map(|pos| pos.counted_from_one()),
            path: (searcher.run(|budget| way_round(case.level, finding, budget)))
                .map(|moves| moves.to_string()),
        };
        Self {
            file: &case.source.name,
            case: case.number,
            status: outcome.status(),
            findings: findings.iter().map(entry).collect(),
        }
    }
}
