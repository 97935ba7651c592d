//! What changes how a map is shown. Every screen carries these out, in `Screen::look_at`.

use ViewCommand::*;

use crate::tui::command::row::{EDITOR, EVERYWHERE, GAME, REVIEW, Row, Topic, WATCH, row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum ViewCommand {
    Floor(isize),
    ShowFloor(usize),
    Zoom,
    Panels,
    Overlay,
    Leg(isize),
    ShowLeg(usize),
}

#[rustfmt::skip]
pub(super) const ROWS: &[Row<ViewCommand>] = &[
    row(EVERYWHERE, Topic::Answer, "Show or hide the optimal path", &[(Overlay, "solve path", "o")]),
    row(EDITOR | GAME, Topic::Answer, "Follow the path a leg at a time", &[(Leg(-1), "previous-leg", ","), (Leg(1), "next-leg", ".")]),
    row(EDITOR | GAME | REVIEW | WATCH, Topic::View, "The previous or next floor", &[(Floor(-1), "previous-floor", "PageUp"), (Floor(1), "next-floor", "PageDown")]),
    row(EDITOR | GAME | WATCH, Topic::View, "Zoom out to the whole floor, or back in", &[(Zoom, "zoom", "z")]),
    row(EDITOR | GAME, Topic::View, "Hide or show the side panels", &[(Panels, "panels", "\\")]),
];
