//! `solve`: the shortest win, drawn or as JSON.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;

use super::Status;
use super::input::{Case, Input};
use super::json::{Text, or_null};
use super::output;
use super::search::{Limits, Searcher};
use crate::check::{self, Verdict};
use crate::solve::Outcome;
use crate::tui::{self, Look};
use crate::words::printable;

/// Print a maze with the shortest path over it, and the verdict
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazewright solve cave.maze
  mazewright solve cases.txt --case 2 --json
  mazewright solve maze.txt --legend wall=o,floor=space,start=@,exit=%")]
pub(super) struct Solve {
    /// Print one line of JSON for each case
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    input: Input,

    #[command(flatten)]
    limits: Limits,
}

impl Solve {
    pub fn run(self, look: Look) -> Result<Status> {
        let source = self.input.open()?;
        if let Some(how_read) = source.document.how_read().filter(|_| self.json) {
            output::say(format_args!("{}: {how_read}", source.place(None)));
        }
        let (searcher, mut out) = (self.limits.searcher(), output::stdout());
        let mut status = Status::Done;
        for (index, case) in source.cases().enumerate() {
            let outcome = searcher.solve(case.level);
            status = status.max(Status::of(&outcome));
            if self.json {
                print_json(&mut out, case, &outcome)?;
                continue;
            } else if index > 0 {
                writeln!(out)?;
            }
            draw(&mut out, case, &outcome, &searcher, look)?;
        }
        out.flush()?;
        Ok(status)
    }
}

fn draw(
    out: &mut impl Write,
    case: Case,
    outcome: &Outcome,
    searcher: &Searcher,
    look: Look,
) -> io::Result<()> {
    let level = case.level;
    match &*level.header.name {
        "" => writeln!(out, "{}", case.label())?,
        name => writeln!(out, "{}", printable(name))?,
    }
    if let Some(how_read) = case.source.document.how_read() {
        writeln!(out, "{how_read}")?;
    }
    writeln!(out)?;
    tui::print_map(out, level, outcome.moves(), look)?;

    let mut verdict = Verdict::of(level, outcome, 0);
    if *outcome == Outcome::Unreachable
        && let Some(reason) = searcher.run(|budget| check::why_not(level, budget))
    {
        verdict.detail = reason.message;
    }
    writeln!(out, "\n{}", in_a_line(&verdict))
}

pub(super) fn in_a_line(Verdict { headline, detail }: &Verdict) -> String {
    match detail.is_empty() {
        true => headline.clone(),
        false => format!("{headline} ({detail})"),
    }
}

fn print_json(out: &mut impl Write, case: Case, outcome: &Outcome) -> io::Result<()> {
    let path = outcome.moves().map(ToString::to_string);
    write!(
        out,
        r#"{{"case":{},"status":{},"moves":{},"limit":{},"path":{}"#,
        case.number,
        Text(outcome.status()),
        or_null(outcome.moves().map(|moves| moves.len())),
        or_null(case.level.header.limit),
        or_null(path.as_deref().map(Text)),
    )?;
    if let Outcome::GaveUp { lower_bound, .. } = outcome {
        write!(out, r#","lower_bound":{lower_bound}"#)?;
    }
    writeln!(out, "}}")
}
