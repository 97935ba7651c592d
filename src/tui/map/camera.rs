//! Which part of a level is looked at.

use crossterm::event::{KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::Rect;

use super::MapView;
use crate::level::{Pos, Size};

/// Cells kept in view beyond the cursor or the hero.
const MARGIN: isize = 3;
/// Cells scrolled by one notch of the wheel.
const NOTCH: isize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Zoom {
    /// Square cells, scrolling if need be.
    #[default]
    Near,
    /// Narrow cells if square ones would not fit across.
    Snug,
    /// The whole floor, however small it has to be.
    Whole,
}

/// A wish, which [`MapView`] fits to the level and the window.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Camera {
    pub zoom: Zoom,
    /// The row and column at the top left. The rim round a level is at -1.
    pub(super) corner: (isize, isize),
    pub(super) first_floor: usize,
    /// The mouse has taken over, and the map must not move under it.
    held: bool,
}

impl Camera {
    /// A camera with `pos` as near the middle as may be.
    pub fn on(zoom: Zoom, pos: Pos, area: Rect, size: Size) -> Self {
        let mut camera = Self {
            zoom,
            ..Self::default()
        };
        let (rows, cols) = MapView::new(area, size, camera).cells_shown();
        camera.corner = (pos.row as isize - rows / 2, pos.col as isize - cols / 2);
        camera.show_floor(pos.floor, area, size);
        camera
    }

    pub fn toggle_zoom(&mut self) {
        self.zoom = if self.zoom == Zoom::Whole {
            Zoom::Near
        } else {
            Zoom::Whole
        };
        self.release();
    }

    /// Makes [`Camera::follow`] count again, after the mouse has had its way.
    pub fn release(&mut self) {
        self.held = false;
    }

    fn show_floor(&mut self, floor: usize, area: Rect, size: Size) {
        let shown = MapView::new(area, size, *self).floors();
        self.first_floor = shown
            .start
            .clamp((floor + 1).saturating_sub(shown.len()), floor);
    }

    /// Scrolls no more than it takes to see `pos` and its surroundings. After a jump, centres it.
    pub fn follow(&mut self, pos: Pos, area: Rect, size: Size) {
        if !self.held {
            self.reveal(pos, MARGIN, area, size);
        }
    }

    /// As [`Camera::follow`] without the surroundings, so that the map holds still under the mouse.
    pub fn follow_pointer(&mut self, pos: Pos, area: Rect, size: Size) {
        self.reveal(pos, 0, area, size);
        self.held = true;
    }

    fn reveal(&mut self, pos: Pos, margin: isize, area: Rect, size: Size) {
        self.show_floor(pos.floor, area, size);
        let view = MapView::new(area, size, *self);
        let scroll = |first: isize, shown: isize, at: usize| {
            let (at, margin) = (at as isize, margin.min((shown - 1) / 2));
            if at < first - MARGIN || at >= first + shown + MARGIN || shown == 0 {
                at - shown / 2
            } else {
                first.clamp(at + margin + 1 - shown, at - margin)
            }
        };
        let ((top, left), (rows, cols)) = (view.corner(), view.cells_shown());
        self.corner = (scroll(top, rows, pos.row), scroll(left, cols, pos.col));
    }

    /// Scrolls if the event is a turn of the wheel: sideways with Shift or Ctrl, or
    /// where the level is only too wide.
    pub fn wheel(&mut self, event: MouseEvent, area: Rect, size: Size) {
        let view = MapView::new(area, size, *self);
        let sideways =
            event.modifiers != KeyModifiers::NONE || view.cells_shown().0 >= size.height() as isize;
        let (rows, cols) = match event.kind {
            MouseEventKind::ScrollUp if !sideways => (-NOTCH, 0),
            MouseEventKind::ScrollDown if !sideways => (NOTCH, 0),
            MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => (0, -NOTCH),
            MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => (0, NOTCH),
            _ => return,
        };
        self.corner = (view.corner().0 + rows, view.corner().1 + cols);
        self.held = true;
    }
}
