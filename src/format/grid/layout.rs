//! What the white space of a grid means: nothing, or floor.

use super::{Convention, Inventory, Legend, Row, SizeLine};
use crate::format::clean::{Glyph, Place, Span};
use crate::format::error::quote;
use crate::format::{Block, Document, Fault};
use crate::level::{Level, Pos, Size, Tile};

pub(super) enum Layout {
    /// White space is nothing: every row has the same number of other characters.
    Tight,
    /// Space is floor, within the smallest rectangle that holds all other characters.
    Open(Frame),
}

pub(super) struct Frame {
    indent: usize,
    width: usize,
    /// Lines to a row: 2 where a blank line follows every row.
    pitch: u32,
    pads: bool,
}

impl Layout {
    pub fn choose(
        rows: &[Row],
        found: &Inventory,
        convention: &Convention,
        size_line: Option<SizeLine>,
    ) -> Result<Self, Fault> {
        let is_floor = |symbol| convention.legend.tile(symbol) == Some(Tile::Floor);
        if !is_floor(' ') || found.symbols().any(is_floor) && spaces_are_nothing(rows) {
            return Ok(Self::Tight);
        }
        let is_settled = convention.is_given && !is_floor('.');
        if !is_settled && is_striped(rows) {
            let cause = "every second column is blank, so a space may be floor or only a gap; \
                         write floor as '.', or keep every space with floor=space in --legend";
            return Err(Fault::new(rows[0].span.trim().at, cause));
        }

        let mut indent = rows.iter().map(|row| row.indent()).min().unwrap_or(0);
        let mut width = rows.iter().map(|row| row.extent()).max().unwrap_or(0) - indent;
        let gaps = || rows.windows(2).map(|pair| lines_between(pair[0], pair[1]));
        let is_double_spaced = rows.len() > 2 && gaps().all(|lines| lines % 2 == 0 && lines > 0);
        let pitch = 1 + u32::from(is_double_spaced);
        let height = 1 + gaps()
            .map(|lines| (lines / pitch).max(1) as usize)
            .sum::<usize>();
        // A stated size tells of blank columns that would otherwise pass for margins.
        if let Some((line, stated)) = size_line.and_then(|s| Some((s.line, s.width(height)?))) {
            let margin = Row::bare(line).indent().min(indent);
            if stated > width && stated >= width + indent - margin {
                (indent, width) = (margin, stated);
            }
        }
        Size::new(width, height, 1).map_err(|error| Fault::new(rows[0].span.at, error))?;
        Ok(Self::Open(Frame {
            indent,
            width,
            pitch,
            pads: !convention.has_keys(),
        }))
    }

    pub fn keeps_spaces(&self) -> bool {
        matches!(self, Self::Open(_))
    }

    pub fn width(&self) -> Option<usize> {
        match self {
            Self::Tight => None,
            Self::Open(frame) => Some(frame.width),
        }
    }

    pub fn fill(
        &self,
        block: &mut Block,
        rows: &[Row],
        legend: &Legend,
        document: &mut Document,
    ) -> Result<(), Fault> {
        let tile = |Glyph { symbol, at }| legend.tile(symbol).map(|tile| (tile, at));
        let Self::Open(frame) = self else {
            return rows.iter().try_for_each(|row| {
                // All that the legend leaves unexplained by now stands between tiles.
                let tiles = row
                    .glyphs()
                    .filter(|glyph| glyph.symbol != ' ')
                    .filter_map(tile);
                block.push_tiles(row.span.trim(), tiles.map(Ok), false, document)
            });
        };
        let mut above = None;
        for &row in rows {
            let blank_rows = above.map_or(0, |above| lines_between(above, row) / frame.pitch);
            for back in (1..blank_rows).rev() {
                let line = row.span.at.line - back * frame.pitch;
                let at = Place { line, column: 1 };
                block.push_tiles(Span { text: "", at }, std::iter::empty(), true, document)?;
                document.warn(Some(at), "this blank line was read as a row of floor");
            }
            let length = row.extent() - frame.indent;
            let tiles = row.glyphs().skip(frame.indent).take(length).map(|glyph| {
                let cause = || format!("{} cannot be told from floor here", quote(glyph.symbol));
                tile(glyph).ok_or_else(|| Fault::new(glyph.at, cause() + "; use spaces"))
            });
            let is_full = row.glyphs().count() >= frame.indent + frame.width;
            block.push_tiles(row.span, tiles, frame.pads || is_full, document)?;
            above = Some(row);
        }
        Ok(())
    }

    /// Warns where white space could have been meant otherwise, and that could change the answer.
    pub fn warn_of_guesses(&self, rows: &[Row], level: &Level, document: &mut Document) {
        let (Self::Open(frame), [first, others @ ..]) = (self, rows) else {
            return;
        };
        let at = Some(first.span.at);
        if frame.pitch > 1 {
            document.warn(at, "the blank line after every row was not read as floor");
        }
        let shift = others.iter().map(|row| row.indent()).min().unwrap_or(0);
        if others.len() > 1
            && shift > first.indent()
            && first.extent() + shift == frame.indent + frame.width + first.indent()
        {
            let message =
                "this row may have lost its indentation; that of the others was read as floor";
            document.warn(at, message);
        }

        // A blank column outside the maze matters only if it would join two openings.
        let size = level.size();
        let openings = |col| {
            let is_open = move |row| level.tile(Pos::new(0, row, col)) != Tile::Wall;
            let begins = move |&row: &usize| is_open(row) && (row == 0 || !is_open(row - 1));
            (0..size.height()).filter(begins).count()
        };
        // One space after a quote mark is part of the mark.
        let has_left = frame.indent > usize::from(first.span.at.column > 1);
        let has_right = (rows.iter()).all(|row| row.glyphs().count() > frame.indent + frame.width);
        if has_left && openings(0) > 1 || has_right && openings(size.width() - 1) > 1 {
            let message = "the blank columns beside the maze were read as a margin, not as floor";
            document.warn(at, message);
        }
    }
}

fn lines_between(above: Row, below: Row) -> u32 {
    match above.is_literal {
        true => 1,
        false => below.span.at.line - above.span.at.line,
    }
}

/// For a grid that has another character for floor, and so need not use space for it.
fn spaces_are_nothing(rows: &[Row]) -> bool {
    let are_equal = |length: fn(&Row) -> usize| {
        let first = rows.first().map(length);
        rows.iter().all(|row| Some(length(row)) == first)
    };
    let is_rectangle = || are_equal(|row| row.extent()) || are_equal(|row| row.glyphs().count());
    if !rows.iter().any(|row| row.has_inner_space()) {
        // Then a space at either end is floor only if it squares the grid off.
        return are_equal(|row| row.symbols().count()) || !are_equal(|row| row.glyphs().count());
    }
    rows.iter().all(|row| row.is_spaced())
        || are_equal(|row| row.symbols().count()) && !is_rectangle()
}

/// Whether the grid looks like `# # # #` above `# S   #`, where a space is both floor and gap.
fn is_striped(rows: &[Row]) -> bool {
    let indent = rows.iter().map(|row| row.indent()).min().unwrap_or(0);
    let has_blank_stripes = |row: &Row| {
        let mut stripes = row.glyphs().skip(indent + 1).step_by(2);
        stripes.all(|glyph| glyph.symbol.is_whitespace())
    };
    rows.len() > 2 && rows[0].symbols().count() > 2 && rows.iter().all(has_blank_stripes)
}
