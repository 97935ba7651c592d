//! Finding the rows of a grid in a file.

use super::row::Row;
use super::{array, table};
use crate::format::clean::{Lines, Place, Span};
use crate::format::{Document, Fault, Legend, fence};
use crate::level::{MAX_CELLS, SizeError};

/// The rows that are not blank, with their white space but no other markup.
pub(super) struct Rows<'a> {
    pub rows: Vec<Row<'a>>,
    lines: Lines<'a>,
    is_quoted: bool,
}

impl<'a> Rows<'a> {
    pub fn find(
        lines: Lines<'a>,
        legend: Option<&Legend>,
        document: &mut Document,
    ) -> Result<Self, Fault> {
        // What a legend names is a tile, however much it looks like markup.
        let is_named = |marks: &str| {
            legend.is_some_and(|legend| marks.chars().any(|mark| legend.tile(mark).is_some()))
        };
        let has_fences = !is_named("~");
        let lines = match has_fences {
            true => fence::select(lines, |_| true, |line| line.is_surely_a_row(), document)?,
            false => lines,
        };
        // A quick refusal, with room for a size line or a declaration. The exact one comes later.
        // numpy's `1.000e+00` has many such characters to a cell.
        if lines.likely_tiles() > MAX_CELLS + 1024
            && !lines
                .content()
                .take(1)
                .any(|line| line.text.contains("e+0"))
        {
            return Err(Fault::new(Place::START, SizeError::TooManyCells));
        }
        let is_row = move |line: &Span| !(line.is_blank() || has_fences && line.is_fence());
        // Unless every row has it, a `>` is someone's arrow, and removing it would shift the row.
        let is_quoted = !is_named(">/") && lines.raw().filter(is_row).all(Span::is_quoted);
        let unquoted = lines
            .raw()
            .map(move |line| if is_quoted { line.unquoted() } else { line });
        let candidates = unquoted.filter(is_row);

        let rows = if !is_named("[]{}\"'")
            && !candidates
                .clone()
                .take(2)
                .last()
                .is_some_and(table::has_quoted_cells)
            && let Some(rows) = array::rows(candidates.clone(), document)?
        {
            rows
        } else if let Some(surplus) = candidates.clone().nth(MAX_CELLS) {
            return Err(Fault::new(surplus.at, SizeError::TooManyCells));
        } else {
            candidates.map(Row::bare).collect()
        };
        Ok(Self {
            rows,
            lines,
            is_quoted,
        })
    }

    /// Whether a line has nothing but tabs, as an empty row of a table does.
    pub fn has_line_of_tabs(&self) -> bool {
        let mut lines = self.lines.raw();
        lines.any(|line| line.is_blank() && line.text.contains('\t'))
    }

    /// The lines just above the first row and just below the last, where they are blank.
    pub fn blank_neighbours(&self) -> [Option<Span<'a>>; 2] {
        let neighbour = |row: Option<&Row>, step| {
            let number = row
                .filter(|row| !row.is_literal)?
                .span
                .at
                .line
                .checked_add_signed(step)?;
            let line = self.lines.raw().find(|line| line.at.line == number)?;
            Some(if self.is_quoted {
                line.unquoted()
            } else {
                line
            })
            .filter(|line| line.is_blank())
        };
        [
            neighbour(self.rows.first(), -1),
            neighbour(self.rows.last(), 1),
        ]
    }
}
