//! Where the list's three frames go.

use ratatui::layout::{Constraint::*, Layout, Rect};

/// The least that leaves an 80-column window room for the widest built-in map.
const NARROWEST: u16 = 30;
const WIDEST: u16 = 48;

pub(super) struct Frames {
    pub title: Rect,
    pub library: Rect,
    pub contents: Rect,
    pub preview: Rect,
}

impl Frames {
    pub fn new(area: Rect, library_rows: usize) -> Self {
        let [title, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let width = (area.width / 3).clamp(NARROWEST, WIDEST);
        let [lists, preview] = Layout::horizontal([Length(width), Fill(1)]).areas(body);
        let height = (library_rows as u16 + 2).min(lists.height / 2);
        let [library, contents] = Layout::vertical([Length(height), Fill(1)]).areas(lists);
        Self {
            title,
            library,
            contents,
            preview,
        }
    }

    /// How many lines of the open pack are in view.
    pub fn content_rows(&self) -> usize {
        self.contents.height.saturating_sub(2).into()
    }

    /// How many levels a pack's curve has room for.
    pub fn curve_columns(&self) -> usize {
        self.preview.width.saturating_sub(4).into()
    }
}
