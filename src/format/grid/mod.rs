//! The `grid` format: a bare maze, one tile a character.
//!
//! Reading settles three things in turn: which parts of the file are [`Rows`], what their
//! characters mean (a [`Convention`]), and what their [`spaces`] mean.

mod advice;
mod array;
mod convention;
mod frame;
mod inventory;
mod legend;
mod row;
mod size_line;
mod spaces;

use convention::Convention;
use frame::Frame;
use inventory::Inventory;
pub use legend::{Legend, ParseLegendError};
use row::{Row, Rows};
use size_line::SizeLine;

use super::block::require_even_row;
use super::clean::{Glyph, Lines};
use super::{Alphabet, Block, Document, Fault};
use crate::level::{Level, Pos, Size, Tile};
use crate::words::count;

pub(super) fn read(
    lines: Lines,
    legend: Option<&Legend>,
    document: &mut Document,
) -> Result<(), Fault> {
    document.forbid_rewriting();
    let mut rows = Rows::find(lines, legend, document)?;
    let size_line = SizeLine::take(&mut rows.rows, legend);
    let found = Inventory::of(&rows.rows)?;
    let convention = Convention::choose(&found, &rows.rows, legend)?;
    let is_mark = |tile| tile != Tile::Wall && tile != Tile::Floor;
    let has_marks =
        (found.symbols()).any(|symbol| convention.legend.tile(symbol).is_some_and(is_mark));

    let spaces_are_floor = spaces::are_floor(&rows.rows, &found, &convention, document)?;
    let mut level = if spaces_are_floor {
        let frame = Frame::round(&rows, size_line, has_marks)?;
        frame.read(&convention.legend, !convention.has_keys, document)?
    } else {
        read_without_spaces(&rows.rows, &convention, document)?
    };
    level.header.goal = convention.goal;
    if let Some(size_line) = size_line {
        size_line.check(level.size())?;
    }

    let mut how_read = convention.describe(&found, spaces_are_floor);
    if !has_marks {
        how_read += mark_border_gaps(&mut level, document);
    } else if let Some(doubt) = advice::letter_for_a_wall(&found, &convention) {
        document.warn(None, doubt);
    }
    document.explain(how_read);
    document.push(level)
}

fn read_without_spaces(
    rows: &[Row],
    convention: &Convention,
    document: &mut Document,
) -> Result<Level, Fault> {
    // All that the convention leaves unexplained stands between tiles.
    let meaning = |symbol| convention.legend.tile(symbol).filter(|_| symbol != ' ');
    let mut block = Block::new(Alphabet::Maze, None);
    for row in rows {
        if convention.has_keys && !row.is_literal {
            Block::refuse_prose(row.span.trim())?;
        }
        let tile = |Glyph { symbol, at }| Some(Ok((meaning(symbol)?, at)));
        block.push_tiles(
            row.span.trim(),
            row.glyphs().filter_map(tile),
            false,
            document,
        )?;
    }
    let bare_rows = rows.iter().filter(|row| !row.is_literal);
    require_even_row(bare_rows.map(|row| row.span), |symbol| {
        meaning(symbol).is_none()
    })?;
    block.finish(1, document)
}

/// Puts the start and exit in the two gaps of the border, and says what it did.
fn mark_border_gaps(level: &mut Level, document: &mut Document) -> &'static str {
    let gaps: Vec<Pos> = (border(level.size()))
        .filter(|&pos| level.tile(pos) == Tile::Floor)
        .collect();
    if let [a, b] = gaps[..] {
        level.set(a.min(b), Tile::Start);
        level.set(a.max(b), Tile::Exit);
        return "; start and exit are the two gaps in the border";
    }
    let gaps = count(gaps.len(), "open cell");
    let message = format!("no start or exit is marked, and the border has {gaps} instead of two");
    document.warn(None, message + ", so this is a draft");
    "; no start or exit"
}

/// Each cell on the edge of a one-floor level, once.
fn border(size: Size) -> impl Iterator<Item = Pos> {
    let (width, height) = (size.width(), size.height());
    (0..height).flat_map(move |row| {
        let is_edge = row == 0 || row == height - 1;
        let step = if is_edge { 1 } else { (width - 1).max(1) };
        (0..width)
            .step_by(step)
            .map(move |col| Pos::new(0, row, col))
    })
}
