//! The screens.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::format;
use crate::level::Level;
use crate::rules::Moves;

/// A level file named on the command line.
pub(crate) struct Target {
    pub path: PathBuf,
    /// Counted from 1.
    pub case: Option<usize>,
    pub options: format::ReadOptions,
}

/// The screen to open on.
pub(crate) enum Launch {
    Browse,
    Edit(Option<Target>),
    Play(Option<Target>, Option<Moves>),
}

/// How output may look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub ascii: bool,
    pub colour: bool,
}

/// Takes over the terminal until the user quits.
pub(crate) fn run(_launch: Launch, _look: Look) -> anyhow::Result<()> {
    anyhow::bail!("the screens are not built yet")
}

/// Prints every floor of `level` with `path` over it, then the route in words.
pub(crate) fn print_map(
    _out: &mut impl Write,
    _level: &Level,
    _path: Option<&Moves>,
    _look: Look,
) -> io::Result<()> {
    Ok(())
}
