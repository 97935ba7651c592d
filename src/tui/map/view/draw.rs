//! Drawing a map: its cells, its rim and its captions.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::{MapView, Scale};
use crate::edit::is_walled;
use crate::level::{Level, Pos, Tile};
use crate::route::Route;
use crate::tui::command::{Command, Item};
use crate::tui::map::{Glyph, overview};
use crate::tui::theme::{BOLD, STONE};
use crate::tui::widgets::Canvas;

/// Beyond this the edge is not searched for gaps on each frame, and always gets a rim.
const MAX_EDGE_CHECKED: usize = 512;

/// What an overview must show however small it gets.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Landmarks<'a> {
    /// The cursor or the hero.
    pub focus: Option<Pos>,
    pub route: Option<&'a Route>,
    /// Any other cells to plot, below the rest.
    pub spots: &'a [(Pos, (char, Style))],
}

impl MapView {
    /// Draws the cells in view, asking `paint` what each looks like.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        level: &Level,
        landmarks: Landmarks,
        paint: impl Fn(Pos) -> Glyph,
    ) {
        for (floor, &pane) in self.floors().zip(&self.panes) {
            match self.scale {
                Scale::Overview(cells) => {
                    overview::draw(canvas, pane, level, floor, cells, landmarks)
                }
                Scale::Cells(width) => self.draw_cells(canvas, pane, level, floor, width, &paint),
            }
            if self.panes.len() > 1 {
                let has_focus = landmarks.focus.is_some_and(|pos| pos.floor == floor);
                let style = if has_focus { BOLD } else { canvas.look.faint() };
                let word = if pane.width > 10 { "floor " } else { "" };
                let row = Rect::new(pane.x + 2, pane.y - 1, pane.width - 2, 1);
                let caption =
                    canvas.write(row, Span::styled(format!("{word}{}", floor + 1), style));
                canvas.button(caption, Command::Choose(Item::Floor(floor)));
            }
        }
    }

    fn draw_cells(
        &self,
        canvas: &mut Canvas,
        pane: Rect,
        level: &Level,
        floor: usize,
        cell_width: u16,
        paint: &impl Fn(Pos) -> Glyph,
    ) {
        // Solid rims that meet would make several floors look like one.
        let touching = matches!(self.panes[..], [a, b, ..] if a.y == b.y && a.right() >= b.x);
        let small = self.size.width() + self.size.height() <= MAX_EDGE_CHECKED;
        let rim = (!(small && is_walled(level, floor))).then(|| match self.faint_rim || touching {
            true if canvas.look.colour => Glyph::new(['░'; 2], canvas.look.ink(STONE)),
            // Only its colour tells the lighter pattern from the shading of the hero's reach.
            true => Glyph::new(['▒'; 2], canvas.look.faint()),
            false => Glyph::tile(canvas.look, Tile::Wall),
        });
        for y in pane.top()..pane.bottom() {
            for x in (pane.left()..pane.right()).step_by(cell_width.into()) {
                let cell = self.cell(floor, self.locate(pane, Position { x, y }));
                let halves = cell
                    .map(paint)
                    .or(rim)
                    .into_iter()
                    .flat_map(|glyph| glyph.0);
                for (x, (symbol, style)) in (x..x + cell_width).zip(halves) {
                    canvas.put(x, y, symbol, style);
                }
            }
        }
    }

    /// A level with open edges is drawn inside a rim of wall. In the editor that must not pass for
    /// cells that could be erased.
    pub fn with_faint_rim(self) -> Self {
        let faint_rim = true;
        Self { faint_rim, ..self }
    }
}
