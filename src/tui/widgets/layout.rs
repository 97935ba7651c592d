//! How the editor, the game and the search share out the window. Panels give way to the map.

use ratatui::layout::{Constraint::*, Layout as Split, Rect};

use crate::level::Size;
use crate::tui::map::{floor_extent, floors_that_fit};

const PALETTE_WIDTH: u16 = 17;
const SIDE_WIDTH: u16 = 27;
/// A map that must scroll anyway keeps this many columns before it makes room for a panel.
const SCROLLING_MAP_WIDTH: u16 = 72;
const MAX_SUMMARY_ROWS: u16 = 3;
/// A small level in a large window gets this much, so that its panels stay beside it.
const STAGE: (u16, u16) = (124, 34);

/// Which panels a screen has, from most to fewest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Panels {
    Both,
    Side,
    None,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Layout {
    pub panels: Panels,
    pub title: Rect,
    /// A column with [`Panels::Both`]; otherwise a row under the title.
    pub palette: Rect,
    pub map: Rect,
    /// A column, or with [`Panels::None`] a few rows under the map.
    pub side: Rect,
}

impl Layout {
    pub fn with(area: Rect, panels: Panels, size: Size) -> Self {
        let [title, body] = Split::vertical([Length(1), Fill(1)]).areas(area);
        let strip = u16::from(panels != Panels::Both);
        let [strip, body] = Split::vertical([Length(strip), Fill(1)]).areas(stage(body, size));
        let (palette, map, side) = if panels == Panels::None {
            let spare = body.height.saturating_sub(floor_extent(size).1);
            let rows = spare.clamp(1, MAX_SUMMARY_ROWS);
            let [map, side] = Split::vertical([Fill(1), Length(rows)]).areas(body);
            (strip, map, inset(side, 1, 0, 1))
        } else {
            let tools = if panels == Panels::Both {
                PALETTE_WIDTH
            } else {
                0
            };
            let columns = Split::horizontal([Length(tools), Fill(1), Length(SIDE_WIDTH)]);
            let [column, map, side] = columns.areas(body);
            let palette = if tools > 0 {
                inset(column, 1, 1, 1)
            } else {
                strip
            };
            (palette, map, inset(side, 1, u16::from(tools > 0), 0))
        };
        Self {
            panels,
            title,
            palette,
            map,
            side,
        }
    }

    /// The most panels that leave room for two floors, or else for the width of one. A user who has
    /// `overruled` that gets the opposite.
    pub fn for_level(area: Rect, most: Panels, size: Size, overruled: bool) -> Self {
        let with = |panels| Self::with(area, panels, size);
        let options = [most, Panels::Side].map(with);
        let first =
            |test: &dyn Fn(Rect) -> bool| options.into_iter().find(|layout| test(layout.map));
        let width = floor_extent(size).0;
        let scrolls_anyway = width > area.width + 4;
        let best = first(&|map| floors_that_fit(map, size) >= size.floors().min(2))
            .or_else(|| first(&|map| map.width >= width))
            .or_else(|| first(&|map| scrolls_anyway && map.width >= SCROLLING_MAP_WIDTH));
        match best {
            Some(layout) if !overruled => layout,
            None if overruled => with(Panels::Side),
            _ => with(Panels::None),
        }
    }

    /// The widest and highest floor that fits with `panels`. Both are odd, as a maze's are.
    pub fn room_for_level(area: Rect, panels: Panels) -> (usize, usize) {
        let cell = Size::new(1, 1, 1).expect("one cell is a size");
        let map = Self::with(area, panels, cell).map;
        let odd = |cells: u16| usize::from(cells).saturating_sub(3) | 1;
        (odd(map.width / 2), odd(map.height))
    }
}

/// The middle of `area`, as much as it takes to show every floor side by side between two panels.
fn stage(area: Rect, size: Size) -> Rect {
    let (width, height) = floor_extent(size);
    let floors = width.saturating_add(2).saturating_mul(size.floors() as u16);
    let columns = floors
        .saturating_add(PALETTE_WIDTH + SIDE_WIDTH + 4)
        .max(STAGE.0);
    if columns > area.width {
        return area;
    }
    area.centered(
        Length(columns),
        Length(height.saturating_add(4).max(STAGE.1)),
    )
}

fn inset(area: Rect, left: u16, top: u16, right: u16) -> Rect {
    Rect {
        x: area.x + left,
        y: area.y + top,
        width: area.width.saturating_sub(left + right),
        height: area.height.saturating_sub(top),
    }
}
