//! Where each cell of a level lies on the screen. Drawing and the mouse both go by this.

mod draw;

use std::ops::Range;

pub(in crate::tui) use draw::Landmarks;
use ratatui::layout::{Position, Rect};

use super::{Camera, Zoom};
use crate::level::{Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scale {
    /// A cell is this many columns wide and one row high.
    Cells(u16),
    /// A square of this many cells each way is half a character.
    Overview(usize),
}

/// The columns and rows of a floor of square cells, with its rim.
pub(in crate::tui) fn floor_extent(size: Size) -> (u16, u16) {
    extent(size, 2)
}

fn extent(size: Size, cell_width: u16) -> (u16, u16) {
    let with_rim = |cells: usize| u16::try_from(cells + 2).unwrap_or(u16::MAX);
    (
        with_rim(size.width()).saturating_mul(cell_width),
        with_rim(size.height()),
    )
}

/// How many whole floors fit across and down, each under a caption. Neighbours may share a rim.
fn grid(area: Rect, size: Size, cell_width: u16) -> (usize, usize) {
    let (width, height) = extent(size, cell_width);
    let across = area.width.saturating_sub(cell_width) / (width - cell_width);
    (
        across.into(),
        (area.height / height.saturating_add(1)).into(),
    )
}

/// How many floors of square cells can be shown whole at once.
pub(in crate::tui) fn floors_that_fit(area: Rect, size: Size) -> usize {
    let (across, down) = grid(area, size, 2);
    across * down
}

#[derive(Clone, Debug)]
pub(in crate::tui) struct MapView {
    size: Size,
    scale: Scale,
    /// The row and column at the top left of each pane.
    corner: (isize, isize),
    first_floor: usize,
    /// One for each floor shown, all of one size.
    panes: Vec<Rect>,
    faint_rim: bool,
}

impl MapView {
    pub fn new(area: Rect, size: Size, camera: Camera) -> Self {
        let (columns, rows) = (usize::from(area.width), usize::from(area.height));
        let fits = |cell_width| size.width() * cell_width <= columns && size.height() <= rows;
        let scale = match camera.zoom {
            Zoom::Snug if size.width() * 2 > columns => Scale::Cells(1),
            Zoom::Whole if fits(1) && !fits(2) => Scale::Cells(1),
            Zoom::Whole if !fits(1) => {
                let across = size.width().div_ceil(columns.max(1));
                Scale::Overview(across.max(size.height().div_ceil(2 * rows.max(1))))
            }
            _ => Scale::Cells(2),
        };
        let (corner, panes) = match scale {
            Scale::Overview(cells) => {
                let (width, height) = (
                    size.width().div_ceil(cells),
                    size.height().div_ceil(2 * cells),
                );
                ((0, 0), vec![centre(area, width as u16, height as u16)])
            }
            Scale::Cells(cell_width) => {
                let (top, height) = span(size.height(), area.height, camera.corner.0);
                let (left, width) = span(size.width(), area.width / cell_width, camera.corner.1);
                let alone = || vec![centre(area, width * cell_width, height)];
                (
                    (top, left),
                    side_by_side(area, size, cell_width).unwrap_or_else(alone),
                )
            }
        };
        Self {
            size,
            scale,
            corner,
            first_floor: camera.first_floor.min(size.floors() - panes.len()),
            panes,
            faint_rim: false,
        }
    }

    pub fn floors(&self) -> Range<usize> {
        self.first_floor..self.first_floor + self.panes.len()
    }

    pub(super) fn corner(&self) -> (isize, isize) {
        self.corner
    }

    /// Rows and columns of cells in a pane.
    pub(super) fn cells_shown(&self) -> (isize, isize) {
        let Rect { width, height, .. } = self.panes[0];
        match self.scale {
            Scale::Cells(cell_width) => (height as isize, (width / cell_width) as isize),
            Scale::Overview(_) => (self.size.height() as isize, self.size.width() as isize),
        }
    }

    /// How many cells the cursor must move for it to show, if the map is an overview.
    pub fn overview_step(&self) -> Option<usize> {
        match self.scale {
            Scale::Overview(cells) => Some(cells),
            Scale::Cells(_) => None,
        }
    }

    /// The row and column that a pane would have at `at`, inside the level or not.
    fn locate(&self, pane: Rect, at: Position) -> (isize, isize) {
        let (x, y) = (
            at.x as isize - pane.x as isize,
            at.y as isize - pane.y as isize,
        );
        match self.scale {
            Scale::Cells(width) => (
                self.corner.0 + y,
                self.corner.1 + x.div_euclid(width as isize),
            ),
            Scale::Overview(cells) => (y * 2 * cells as isize, x * cells as isize),
        }
    }

    fn cell(&self, floor: usize, (row, col): (isize, isize)) -> Option<Pos> {
        let pos = Pos::new(floor, row.try_into().ok()?, col.try_into().ok()?);
        self.size.contains(pos).then_some(pos)
    }

    pub fn cell_at(&self, at: Position) -> Option<Pos> {
        let panes = self.floors().zip(&self.panes);
        let mut under = panes.filter(|(_, pane)| pane.contains(at));
        under.find_map(|(floor, &pane)| self.cell(floor, self.locate(pane, at)))
    }

    /// The cell of `floor` nearest to `at`, for a drag that has left the level.
    pub fn nearest_cell(&self, floor: usize, at: Position) -> Pos {
        let pane = self.panes.get(floor.wrapping_sub(self.first_floor));
        let (row, col) = self.locate(*pane.unwrap_or(&self.panes[0]), at);
        (self.size).clamp(Pos::new(floor, row.max(0) as usize, col.max(0) as usize))
    }
}

/// The first cell and the number of cells shown along one axis. The rim goes before a cell does.
fn span(cells: usize, room: u16, wish: isize) -> (isize, u16) {
    match usize::from(room).checked_sub(cells) {
        Some(2..) => (-1, cells as u16 + 2),
        Some(spare) => (-(spare as isize), room),
        None => (
            wish.clamp(-1, (cells + 1 - usize::from(room)) as isize),
            room,
        ),
    }
}

fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    let (x, y) = (
        area.x + (area.width - width) / 2,
        area.y + (area.height - height) / 2,
    );
    Rect::new(x, y, width, height)
}

/// Panes for as many whole floors as fit, if that is more than one.
fn side_by_side(area: Rect, size: Size, cell_width: u16) -> Option<Vec<Rect>> {
    let (across, down) = grid(area, size, cell_width);
    let count = Some(size.floors().min(across * down)).filter(|&count| count > 1)? as u16;
    let down = count.div_ceil(across as u16);
    let across = count.div_ceil(down);
    let (width, height) = extent(size, cell_width);
    let pitch = (width + 2).min((area.width - width) / (across - 1).max(1));
    let all = centre(area, pitch * (across - 1) + width, down * (height + 1));
    let pane = |n| {
        Rect::new(
            all.x + n % across * pitch,
            all.y + n / across * (height + 1) + 1,
            width,
            height,
        )
    };
    Some((0..count).map(pane).collect())
}
