//! `config`, and reading the settings for the commands that use them.

use std::path::Path;

use anyhow::Result;
use clap::Args;

use super::{Status, output};
use crate::tui::{Look, Settings};
use crate::words::printable;

/// Print the default settings, as a file to start from
///
/// Mistakes in the present settings file are listed on standard error.
#[derive(Args)]
#[command(after_help = "\
Examples:
  mazewright config > ~/.config/mazewright/config.toml
  mazewright config --config mine.toml > /dev/null   check a settings file")]
pub(super) struct Config;

impl Config {
    pub fn run(self, file: Option<&Path>) -> Result<Status> {
        output::print(Settings::template().as_bytes())?;
        settings(file).map(|_| Status::Done)
    }
}

/// The settings in `file`, or else the user's own. Each mistake in them is a warning.
pub(super) fn settings(file: Option<&Path>) -> Result<Settings> {
    let settings = Settings::load(file)?;
    let name = settings.file.display().to_string();
    for mistake in &settings.mistakes {
        let place = format!("{}:{}", printable(&name), mistake.line);
        output::warn(&place, &mistake.cause);
    }
    Ok(settings)
}

/// `look` in the user's theme, for output other than the screens. It does not ask the terminal for
/// its background, since a map brings its own.
pub(super) fn themed(look: Look, file: Option<&Path>) -> Look {
    let theme = look
        .has_colour()
        .then(|| settings(file).ok()?.theme)
        .flatten();
    theme.map_or(look, |theme| look.with_theme(&theme))
}
