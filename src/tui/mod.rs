//! The screens.
//!
//! The loop is synchronous: [`main_loop`] waits for an event, [`app`] turns it into a [`command`] for
//! the screen in front, and one frame is drawn. Anything slow runs in [`jobs`]. Only [`main_loop`],
//! [`listen`], [`process`] and [`terminal`] touch the real terminal.

mod app;
mod browser;
mod command;
mod context;
mod detect;
mod dialog;
mod display;
mod editor;
mod game;
#[cfg(feature = "internals")]
pub mod headless;
mod import;
mod jobs;
mod listen;
mod look;
mod main_loop;
mod map;
mod overlay;
mod pen;
mod print;
mod process;
mod screen;
mod settings;
mod terminal;
#[cfg(test)]
mod tests;
mod watch;
mod widgets;

use std::path::PathBuf;

pub(crate) use look::{Depth, Look};
pub(crate) use main_loop::run;
pub(crate) use print::print_map;
pub(crate) use settings::Settings;

use crate::format;
use crate::judge::Mistake;
use crate::rules::Moves;

/// A level file named on the command line.
pub(crate) struct Target {
    pub path: PathBuf,
    /// Counted from 1.
    pub case: Option<usize>,
    pub options: format::ReadOptions,
}

impl Target {
    fn is_stdin(&self) -> bool {
        self.path.as_os_str() == "-"
    }
}

/// The screen to open on.
pub(crate) enum Launch {
    Browse,
    Edit(Option<Target>),
    Play(Option<Target>, Option<Moves>),
    /// The search, over the editor. With a mistake, a wrong search runs beside it.
    Watch(Target, Option<&'static Mistake>),
}

impl Launch {
    fn reads_stdin(&self) -> bool {
        matches!(self, Self::Edit(Some(target)) | Self::Play(Some(target), _) | Self::Watch(target, _) if target.is_stdin())
    }
}
