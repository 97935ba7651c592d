//! Boxes in front of a screen. While one is open it gets every key.

mod confirm;
mod field;
mod file_name;
mod form;
mod help;
mod making;
mod palette;
mod working;

pub(super) use confirm::Confirm;
pub(super) use field::Field;
pub(super) use file_name::typed_path;
pub(super) use form::Form;
pub(super) use help::Help;
pub(super) use making::Making;
pub(super) use palette::Palette;
use ratatui::layout::{Constraint, Rect};
pub(super) use working::Working;

use super::command::{Command, Key};
use super::context::Context;
use super::widgets::Canvas;

/// What can happen to a dialog.
#[derive(Clone, Copy)]
pub(super) enum Input<'a> {
    /// Any key but Esc and Ctrl+C, which are the same everywhere.
    Key(Key),
    /// A click on what was drawn as a `DialogCommand::Row`.
    Click(usize),
    /// A click on a field's stepper.
    Step(usize, isize),
    /// A notch of the wheel: 1 is down.
    Scroll(isize),
    Paste(&'a str),
    /// The whole answer, as it was typed after a command's name in the palette.
    Line(&'a str),
    /// A frame is about to be drawn in this window.
    Settle(Rect),
}

pub(super) enum Response<A> {
    Stay,
    Close,
    /// Close, and carry out a command of the screen behind.
    Run(Command),
    Answer(A),
}

pub(super) trait Dialog {
    type Answer;

    fn handle(&mut self, input: Input, cx: &mut Context) -> Response<Self::Answer>;

    /// Shows what is wrong with the answer that was given.
    fn reject(&mut self, _reason: String) {}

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
