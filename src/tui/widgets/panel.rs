//! A column of text, filled from the top. What does not fit is left out.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Canvas, wrap};
use crate::tui::Look;
use crate::tui::command::Command;
use crate::tui::theme::BOLD;

pub(in crate::tui) struct Panel<'c, 'a> {
    pub canvas: &'c mut Canvas<'a>,
    /// The rows not yet used.
    pub rest: Rect,
}

impl<'c, 'a> Panel<'c, 'a> {
    pub fn new(canvas: &'c mut Canvas<'a>, rest: Rect) -> Self {
        Self { canvas, rest }
    }

    pub fn look(&self) -> Look {
        self.canvas.look
    }

    pub fn rows_left(&self) -> usize {
        self.rest.height.into()
    }

    /// Takes the next row, which is empty if there is none.
    pub fn row(&mut self) -> Rect {
        let height = self.rest.height.min(1);
        let row = Rect {
            height,
            ..self.rest
        };
        self.rest.y += height;
        self.rest.height -= height;
        row
    }

    pub fn line<'t>(&mut self, line: impl Into<Line<'t>>) -> Rect {
        let row = self.row();
        self.canvas.write(row, line);
        row
    }

    pub fn button<'t>(&mut self, line: impl Into<Line<'t>>, command: impl Into<Command>) {
        let row = self.line(line);
        self.canvas.button(row, command);
    }

    /// Returns the rows used.
    pub fn paragraph(&mut self, text: &str, style: Style) -> Rect {
        let top = self.rest;
        for line in wrap(text, top.width) {
            self.line(Span::styled(line, style));
        }
        let height = self.rest.y - top.y;
        Rect { height, ..top }
    }

    /// A title on a rule.
    pub fn heading(&mut self, title: &str) {
        let (mut row, faint) = (self.row(), self.look().faint());
        (self.canvas).append(
            &mut row,
            Span::styled(format!("{title} "), faint.patch(BOLD)),
        );
        self.canvas.fill(row, '─', faint);
    }

    /// A heading, after a blank row.
    pub fn section(&mut self, title: &str) {
        self.row();
        self.heading(title);
    }
}

/// Which of `len` items to show in `rows` rows, keeping `focus` near the middle.
pub(in crate::tui) fn window(len: usize, rows: usize, focus: usize) -> Range<usize> {
    let first = focus.saturating_sub(rows / 2).min(len.saturating_sub(rows));
    first..len.min(first + rows)
}
