//! `generate`: a new level.

use anyhow::Result;
use clap::Args;

use super::Status;
use super::output::Output;
use super::search::{Limits, gave_up};
use crate::format::{self, Format};
use crate::generate::{GenerateError, Recipe, fresh_seed, generate};

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = |(width, height): (&str, &str)| width.parse().ok().zip(height.parse().ok());
    (text.split_once(['x', 'X', '×']).and_then(numbers))
        .ok_or("expected WIDTHxHEIGHT, such as 31x17")
}

fn default_size() -> String {
    let Recipe { width, height, .. } = Recipe::default();
    format!("{width}x{height}")
}

/// Make a new level that can be won, and that needs every key and floor
///
/// The level's note records the command that makes it again.
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazewright generate -o cave.maze
  mazewright generate --size 41x21 --floors 2 --keys 5 --portals 1 --seed 7
  mazewright generate | mazewright solve")]
pub(super) struct Generate {
    /// The size of each floor
    #[arg(long, value_name = "WIDTHxHEIGHT", value_parser = parse_size, default_value = default_size())]
    size: (usize, usize),

    /// How many floors
    #[arg(long, value_name = "N", default_value_t = Recipe::default().floors)]
    floors: usize,

    /// How many keys, each with its door
    #[arg(long, value_name = "N", default_value_t = Recipe::default().keys)]
    keys: usize,

    /// How many pairs of portals
    #[arg(long, value_name = "N", default_value_t = Recipe::default().portals)]
    portals: usize,

    /// The share of spare walls to open, from 0 to 100
    #[arg(long, value_name = "PERCENT", default_value_t = Recipe::default().loops)]
    loops: usize,

    /// The same seed gives the same level [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    output: Output,

    #[command(flatten)]
    limits: Limits,
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        let recipe = Recipe {
            width: self.size.0,
            height: self.size.1,
            floors: self.floors,
            keys: self.keys,
            portals: self.portals,
            loops: self.loops,
            seed: self.seed.unwrap_or_else(fresh_seed),
        };
        self.output.write(|| {
            let level = match self
                .limits
                .searcher()
                .run(|budget| generate(&recipe, budget))
            {
                Err(GenerateError::GaveUp(cause)) => {
                    return Err(gave_up(cause, "gave up on the level".into()));
                }
                other => other?,
            };
            Ok(format::write(&[level], Format::Maze)?)
        })
    }
}
