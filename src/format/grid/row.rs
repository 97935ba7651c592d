//! The rows of a grid, before their characters have a meaning.

use super::{Legend, array};
use crate::format::clean::{Glyph, Lines, Place, Span};
use crate::format::{Document, Fault, fence};
use crate::level::{MAX_CELLS, SizeError};

pub(super) const QUOTES: [char; 2] = ['"', '\''];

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
        if lines.likely_tiles() > MAX_CELLS + 1024 {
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

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub span: Span<'a>,
    /// The row is what lies between quotation marks, as in `"#.#"` or `'#', '.', '#'`.
    pub is_literal: bool,
}

impl<'a> Row<'a> {
    pub fn bare(span: Span<'a>) -> Self {
        Self {
            span,
            is_literal: false,
        }
    }

    /// Every character, white space included.
    pub fn glyphs(self) -> impl Iterator<Item = Glyph> + Clone {
        let mut is_inside = !self.is_literal;
        self.span.glyphs().filter(move |glyph| {
            let is_quote = self.is_literal && QUOTES.contains(&glyph.symbol);
            is_inside ^= is_quote;
            is_inside && !is_quote
        })
    }

    /// The characters that are neither white space nor commas.
    pub fn symbols(self) -> impl Iterator<Item = char> {
        let symbols = self.glyphs().map(|glyph| glyph.symbol);
        symbols.filter(|&symbol| !symbol.is_whitespace() && symbol != ',')
    }

    /// The white space before the first character. In quotation marks, none is a margin.
    pub fn indent(self) -> usize {
        let blanks = self.glyphs().take_while(|g| g.symbol.is_whitespace());
        if self.is_literal { 0 } else { blanks.count() }
    }

    /// The columns up to the last character, the indent included.
    pub fn extent(self) -> usize {
        let span = self.span.trim_end();
        Self { span, ..self }.glyphs().count()
    }

    /// The row from its first character to its last.
    fn trimmed(self) -> impl Iterator<Item = char> {
        let span = self.span.trim();
        Self { span, ..self }.glyphs().map(|glyph| glyph.symbol)
    }

    pub fn has_inner_space(self) -> bool {
        self.trimmed().any(char::is_whitespace)
    }

    /// Whether there is white space between every two characters.
    pub fn is_spaced(self) -> bool {
        let mut pairs = self.trimmed().zip(self.trimmed().skip(1));
        pairs.all(|(a, b)| a.is_whitespace() || b.is_whitespace())
    }
}
