//! Where a grid ends, when its floor looks like the margins round it.
//!
//! The grid is the smallest rectangle that holds everything but white space. Wherever the file
//! could mean otherwise, and that could change the answer, there is a warning.

use super::{Legend, Row, Rows, SizeLine};
use crate::format::block::UNCONFIRMED_WIDTH;
use crate::format::clean::{ELLIPSIS, Glyph, Place, Span};
use crate::format::error::quote;
use crate::format::{Alphabet, Block, Document, Fault};
use crate::level::{Level, Pos, Size, Tile};

pub(super) struct Frame<'a> {
    rows: &'a [Row<'a>],
    indent: usize,
    width: usize,
    /// Lines to a row: 2 where a blank line follows every row.
    pitch: u32,
    /// The lines of white space just above and below, and whether each is a row of floor.
    edges: [Option<(Span<'a>, bool)>; 2],
}

impl<'a> Frame<'a> {
    pub fn round(
        found: &'a Rows,
        size_line: Option<SizeLine>,
        has_marks: bool,
    ) -> Result<Self, Fault> {
        let rows = &found.rows[..];
        let mut indent = common_indent(rows);
        let mut width = rows.iter().map(|row| row.extent()).max().unwrap_or(0) - indent;
        let gaps = || rows.windows(2).map(|pair| lines_between(pair[0], pair[1]));
        let is_double_spaced = rows.len() > 2 && gaps().all(|lines| lines % 2 == 0 && lines > 0);
        let pitch = 1 + u32::from(is_double_spaced);
        let height = 1 + gaps()
            .map(|lines| (lines / pitch).max(1) as usize)
            .sum::<usize>();
        Size::new(width, height, 1).map_err(|error| Fault::new(rows[0].span.at, error))?;

        // Nobody fills a line with spaces to the maze's very width by accident. But a border of
        // floor would hide the gaps that an unmarked maze is entered by.
        let may_grow = has_marks && size_line.is_none_or(|size| !size.allows_height(height));
        let is_full = |line: Span| line.glyphs().count() >= indent + width;
        let edges =
            (found.blank_neighbours()).map(|line| Some((line?, may_grow && is_full(line?))));
        let height = height + edges.iter().flatten().filter(|(_, is_row)| *is_row).count();

        // A stated size tells of blank columns that would otherwise pass for margins.
        if let Some((line, stated)) =
            size_line.and_then(|size| Some((size.line, size.width(height)?)))
        {
            let margin = Row::bare(line).indent().min(indent);
            if stated > width && stated >= width + indent - margin {
                Size::new(stated, height, 1).map_err(|error| Fault::new(line.at, error))?;
                (indent, width) = (margin, stated);
            }
        }
        Ok(Self {
            rows,
            indent,
            width,
            pitch,
            edges,
        })
    }

    /// With `pads`, a short row ends in floor. Without, it is an error.
    pub fn read(
        &self,
        legend: &Legend,
        pads: bool,
        document: &mut Document,
    ) -> Result<Level, Fault> {
        let mut block = Block::new(Alphabet::Maze, Some(self.width));
        let [top, bottom] = self.edges.map(|edge| edge.filter(|(_, is_row)| *is_row));
        if let Some((line, _)) = top {
            push_blank(&mut block, line.at, document)?;
        }
        let mut above = None;
        for &row in self.rows {
            let rows_down = above.map_or(0, |above| lines_between(above, row) / self.pitch);
            for back in (1..rows_down).rev() {
                let line = row.span.at.line - back * self.pitch;
                push_blank(&mut block, Place { line, column: 1 }, document)?;
            }
            let tile = |Glyph { symbol, at }| match legend.tile(symbol) {
                Some(tile) => Ok((tile, at)),
                None => Err(Fault::new(
                    at,
                    format!("{} in a grid where space is floor", quote(symbol)),
                )),
            };
            let tiles = row.glyphs().take(row.extent()).skip(self.indent).map(tile);
            let is_full = || row.glyphs().count() >= self.indent + self.width;
            block.push_tiles(row.span, tiles, pads || is_full(), document)?;
            above = Some(row);
        }
        if let Some((line, _)) = bottom {
            push_blank(&mut block, line.at, document)?;
        }
        let level = block.finish(1, document)?;
        if let Some(doubt) = self.doubt(&level) {
            document.warn(Some(self.rows[0].span.at), doubt);
        }
        Ok(level)
    }

    fn doubt(&self, level: &Level) -> Option<&'static str> {
        if self.pitch > 1 {
            Some("the blank line after every row was not read as floor")
        } else if self.is_first_row_adrift() {
            Some("this row may have lost its indentation; that of the others was read as floor")
        } else if self.is_width_unconfirmed() {
            Some(UNCONFIRMED_WIDTH)
        } else if self.is_run_together() {
            Some("this may be several rows run together, but its spaces were read as floor")
        } else if self.margin_joins_openings(level) {
            Some("the white space round the maze was read as a margin, not as floor")
        } else {
            None
        }
    }

    /// A selection that begins at the first character leaves the first row's indentation behind.
    fn is_first_row_adrift(&self) -> bool {
        let [first, others @ ..] = self.rows else {
            return false;
        };
        let shift = common_indent(others).saturating_sub(first.indent());
        others.len() > 1 && shift > 0 && first.extent() + shift == self.indent + self.width
    }

    fn is_width_unconfirmed(&self) -> bool {
        let mut widest = self
            .rows
            .iter()
            .filter(|row| row.extent() == self.indent + self.width)
            .peekable();
        widest.peek().is_some() && widest.all(|row| row.span.text.contains(ELLIPSIS))
    }

    /// Markdown shows the lines of a paragraph as one, with a space between them.
    fn is_run_together(&self) -> bool {
        let [row] = self.rows else {
            return false;
        };
        let text: String = row.glyphs().map(|glyph| glyph.symbol).collect();
        let mut lengths = text.split_whitespace().map(|word| word.chars().count());
        let (first, second) = (lengths.next(), lengths.next());
        first > Some(1) && first == second && lengths.all(|length| Some(length) == first)
    }

    /// A blank strip outside the maze matters only if it would be a way between two openings.
    fn margin_joins_openings(&self, level: &Level) -> bool {
        let (width, height) = (level.size().width(), level.size().height());
        let openings = |length: usize, cell: &dyn Fn(usize) -> Pos| {
            let is_open = |index| level.tile(cell(index)) != Tile::Wall;
            (0..length)
                .filter(|&i| is_open(i) && (i == 0 || !is_open(i - 1)))
                .count()
        };
        let in_row = |row| openings(width, &|col| Pos::new(0, row, col));
        let in_column = |col| openings(height, &|row| Pos::new(0, row, col));
        // One space after a quote mark is part of the mark.
        let mark = usize::from(self.rows[0].span.at.column > 1);
        let is_margin = |edge: Option<(Span, bool)>| {
            edge.is_some_and(|(line, is_row)| !is_row && line.glyphs().count() > self.indent)
        };
        let overhangs = |row: &Row| row.glyphs().count() > self.indent + self.width;
        self.indent > mark && in_column(0) > 1
            || self.rows.iter().all(overhangs) && in_column(width - 1) > 1
            || is_margin(self.edges[0]) && in_row(0) > 1
            || is_margin(self.edges[1]) && in_row(height - 1) > 1
    }
}

fn push_blank(block: &mut Block, at: Place, document: &mut Document) -> Result<(), Fault> {
    document.warn(Some(at), "this blank line was read as a row of floor");
    block.push_tiles(Span { text: "", at }, std::iter::empty(), true, document)
}

pub(super) fn common_indent(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.indent()).min().unwrap_or(0)
}

fn lines_between(above: Row, below: Row) -> u32 {
    match above.is_literal {
        true => 1,
        false => below.span.at.line - above.span.at.line,
    }
}
