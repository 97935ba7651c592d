//! Boxes in front of a screen. While one is open it gets every key.

mod confirm;
mod field;
mod form;
mod help;
mod palette;

use std::path::PathBuf;

pub(super) use confirm::Confirm;
pub(super) use form::{Form, typed_path};
pub(super) use help::Help;
pub(super) use palette::Palette;
use ratatui::layout::{Constraint, Rect};

use super::command::{Command, Key, Question};
use super::widgets::Canvas;

/// What a button of a [`Confirm`] stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reply {
    Save,
    SaveAs,
    /// Save over this file, or over the level's own.
    Overwrite(Option<PathBuf>),
    /// Go on, although unsaved work is dropped.
    Discard,
    /// Go on, asking about unsaved work if there is any.
    Proceed,
    Recover,
    DropRecovery,
}

pub(super) enum Response {
    Stay,
    Close,
    /// With whatever was typed after its name.
    Run(Command, String),
    Reply(Reply),
    Submit(Question, Vec<String>),
}

pub(super) trait Dialog {
    /// Any key but Esc and Ctrl+C, which are the same everywhere.
    fn key(&mut self, key: Key) -> Response;

    /// A click on what was drawn as [`super::command::Item::Row`].
    fn click(&mut self, _row: usize) -> Response {
        Response::Stay
    }

    /// A click on a field's stepper.
    fn step(&mut self, _field: usize, _by: isize) {}

    /// A notch of the wheel: 1 is down.
    fn scroll(&mut self, _by: isize) {}

    fn paste(&mut self, _text: &str) {}

    /// Shows what is wrong with the answer that was submitted.
    fn reject(&mut self, _reason: String) {}

    /// Learns the window's size before a frame.
    fn settle(&mut self, _area: Rect) {}

    fn draw(&self, canvas: &mut Canvas, area: Rect);
}

/// Rows of a list that a notch of the wheel passes.
const NOTCH: isize = 3;
/// Columns that a popup's frame and padding take.
const FRAME_WIDTH: u16 = 4;

/// The width of the text in a popup that would like to be `most` wide.
fn text_width(area: Rect, most: u16) -> u16 {
    area.width.min(most).saturating_sub(FRAME_WIDTH)
}

/// Where to put a popup that holds `rows` rows of text `width` wide.
fn centred(area: Rect, width: u16, rows: usize) -> Rect {
    let height = u16::try_from(rows + 2).unwrap_or(u16::MAX);
    area.centered(
        Constraint::Length(width + FRAME_WIDTH),
        Constraint::Length(height),
    )
}
