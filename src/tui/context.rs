//! What screens and dialogs are given to work with.

use std::rc::Rc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::command::{Command, Shortcuts};
use super::jobs::Jobs;
use super::settings::Settings;

/// How often a long search's progress is redrawn.
pub(super) const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

/// Something that only the owner of the terminal can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Copy(String),
    Redraw,
    Suspend,
    Quit,
}

/// A line that stands in the footer until the next key.
pub(super) struct Notice {
    pub text: String,
    pub is_complaint: bool,
}

pub(super) struct Context {
    /// The window without its footer.
    pub area: Rect,
    pub now: Instant,
    pub jobs: Jobs,
    pub settings: Settings,
    /// The keys of the screen in front.
    pub shortcuts: Rc<Shortcuts>,
    pub notice: Option<Notice>,
    pub effects: Vec<Effect>,
}

impl Context {
    /// How to tell the user to give `command`: its key, or else its name in the palette.
    pub fn key(&self, command: impl Into<Command>) -> String {
        self.shortcuts.shortcut(command)
    }

    pub fn say(&mut self, text: impl ToString) {
        self.notify(&text.to_string(), false);
    }

    pub fn say_unless(&mut self, done: bool, text: &str) {
        if !done {
            self.say(text);
        }
    }

    pub fn complain(&mut self, text: impl ToString) {
        self.notify(&text.to_string(), true);
    }

    fn notify(&mut self, text: &str, is_complaint: bool) {
        let text = text.lines().next().unwrap_or_default().to_owned();
        self.notice = Some(Notice { text, is_complaint });
    }
}
