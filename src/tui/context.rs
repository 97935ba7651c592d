//! What every screen is, and what it is given.

use std::time::Instant;

use crossterm::event::MouseEvent;
use ratatui::layout::Rect;

use super::command::{Command, Scope};
use super::jobs::Jobs;
use super::widgets::{Canvas, Footer};

/// One of the views that fill the window.
pub(super) trait Screen {
    fn scope(&self) -> Scope;

    /// Carries out a command that concerns this screen alone.
    fn run(&mut self, command: Command, cx: &mut Context);

    /// Handles the mouse, other than a click on a button.
    fn point(&mut self, event: MouseEvent, cx: &mut Context);

    /// Cancels something, and says whether there was anything to cancel.
    fn cancel(&mut self) -> bool;

    /// Catches up before a frame: starts jobs, takes their answers in and moves the camera.
    /// Returns when it must be called again, if no event comes first.
    fn settle(&mut self, cx: &mut Context) -> Option<Instant>;

    /// Draws all but the last row, which [`Screen::footer`] describes.
    fn draw(&self, canvas: &mut Canvas, area: Rect);

    fn footer(&self) -> Footer;
}

/// Something that only the owner of the terminal can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Copy(String),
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
    pub notice: Option<Notice>,
    pub effects: Vec<Effect>,
}

impl Context {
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
