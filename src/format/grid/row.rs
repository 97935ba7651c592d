//! One row of a grid, before its characters have a meaning.

use crate::format::clean::{Glyph, Span};

pub(super) const QUOTES: [char; 2] = ['"', '\''];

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

pub(super) fn common_indent(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.indent()).min().unwrap_or(0)
}

/// How many lines further down `below` is. In an array, blank lines mean nothing.
pub(super) fn lines_between(above: Row, below: Row) -> u32 {
    match above.is_literal {
        true => 1,
        false => below.span.at.line - above.span.at.line,
    }
}
