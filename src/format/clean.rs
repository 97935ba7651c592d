//! The cleaning stage that every format shares: lines without their markup, and characters as
//! they were before an editor or a web page restyled them.
//!
//! Nothing is rewritten. A [`Span`] is a slice of the file that knows its place, so that an error
//! can point into the original line, and a name can be taken exactly as it was typed.

use std::iter;

/// What e-mail, Markdown and source code put before the lines that they quote.
const QUOTE_MARKS: [&str; 4] = [">", "//", "＞", "／／"];
pub(super) const ELLIPSIS: char = '…';

/// A line and a column of the original file, both from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub(super) const START: Self = Self { line: 1, column: 1 };

    pub(super) fn right(self, columns: usize) -> Self {
        let column = self.column.saturating_add(columns as u32);
        Self { column, ..self }
    }
}

/// The lines of a text, ended by LF, CRLF or CR.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lines<'a> {
    text: &'a str,
    /// The number of the first line.
    first: u32,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, first: 1 }
    }

    fn split_first(self) -> Option<(Span<'a>, Self)> {
        let (text, line) = (self.text, self.first);
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
        let next = match &text.as_bytes()[end..] {
            [] if end == 0 => return None,
            [] => end,
            [b'\r', b'\n', ..] => end + 2,
            _ => end + 1,
        };
        let span = Span {
            text: &text[..end],
            at: Place { line, column: 1 },
        };
        let (text, first) = (&text[next..], line.saturating_add(1));
        Some((span, Self { text, first }))
    }

    /// Every line, untouched.
    pub fn raw(mut self) -> impl Iterator<Item = Span<'a>> + Clone {
        iter::from_fn(move || {
            let (line, rest) = self.split_first()?;
            self = rest;
            Some(line)
        })
    }

    /// The lines that say something, without quote marks or the white space round them.
    pub fn content(self) -> impl Iterator<Item = Span<'a>> + Clone {
        self.raw().filter_map(|line| match line.text.as_bytes() {
            [] => None,
            // The usual line of a clean file.
            [
                b'!'..=b'.' | b'0'..=b'9' | b'@'..=b'^' | b'a'..=b'z',
                ..,
                b'!'..=b'~',
            ] => Some(line),
            _ => Some(line.unquoted().trim())
                .filter(|line| !line.text.is_empty() && !line.is_fence()),
        })
    }

    /// The lines before the first that `is_divider`, and those after it.
    pub fn split_once(self, is_divider: impl Fn(Span) -> bool) -> Option<(Self, Self)> {
        let mut rest = self;
        loop {
            let (line, after) = rest.split_first()?;
            if is_divider(line) {
                let text = &self.text[..self.text.len() - rest.text.len()];
                return Some((Self { text, ..self }, after));
            }
            rest = after;
        }
    }

    /// Among the lines that `matter`, the first behind `//` if some other is not. It is then more
    /// likely to be commented out than quoted.
    pub fn commented_out(self, matter: impl Fn(Span) -> bool) -> Option<Span<'a>> {
        if !self.may_have("/") {
            return None;
        }
        let is_comment = |line: &Span| {
            let marks = line.take(line.text.len() - line.unquoted().text.len());
            marks.symbols().any(|symbol| symbol == '/')
        };
        let matters = |line: Span| !line.is_blank() && !line.is_fence() && matter(line.trim());
        let mut lines = self.raw().filter(|line| matters(line.unquoted()));
        let first = self
            .raw()
            .filter(is_comment)
            .find(|line| matters(line.unquoted()))?;
        lines.any(|line| !is_comment(&line)).then_some(first.trim())
    }

    /// A quick test that spares clean files a search line by line: false only if none of the ASCII
    /// `marks` occurs, in any form.
    pub fn may_have(self, marks: &str) -> bool {
        let occurs = |mark| memchr::memchr(mark, self.text.as_bytes()).is_some();
        !self.text.is_ascii() || marks.bytes().any(occurs)
    }

    /// How many characters there are of the kinds that are tiles and never markup.
    pub fn likely_tiles(self) -> usize {
        let is_tile =
            |byte: &u8| byte.is_ascii_alphanumeric() | matches!(byte, b'.' | b'*' | b'#' | b'%');
        self.text.bytes().filter(is_tile).count()
    }

    /// Whether some line is quoted, or is a Markdown fence.
    pub fn has_markup(self) -> bool {
        self.may_have(">/`~") && self.raw().any(|line| line.is_quoted() || line.is_fence())
    }
}

/// A line, or a part of one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub text: &'a str,
    pub at: Place,
}

/// A character after cleaning.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub symbol: char,
    pub at: Place,
}

impl<'a> Span<'a> {
    /// The part from byte `offset` on.
    pub fn skip(self, offset: usize) -> Self {
        let (before, text) = self.text.split_at(offset);
        let at = self.at.right(before.chars().count());
        Self { text, at }
    }

    /// The part before byte `offset`.
    pub fn take(self, offset: usize) -> Self {
        let text = &self.text[..offset];
        Self { text, ..self }
    }

    /// The place just after the last character.
    pub fn end(self) -> Place {
        self.skip(self.text.len()).at
    }

    pub fn trim_start(self) -> Self {
        if self
            .text
            .as_bytes()
            .first()
            .is_some_and(u8::is_ascii_graphic)
        {
            return self;
        }
        self.skip(self.text.len() - self.text.trim_start_matches(is_blank).len())
    }

    pub fn trim_end(self) -> Self {
        self.take(self.text.trim_end_matches(is_blank).len())
    }

    pub fn trim(self) -> Self {
        self.trim_start().trim_end()
    }

    /// What follows the last of the quote marks that the line begins with.
    pub fn unquoted(mut self) -> Self {
        loop {
            let line = self.trim_start();
            match QUOTE_MARKS
                .iter()
                .find(|mark| line.text.starts_with(**mark))
            {
                Some(mark) => self = line.skip(mark.len()),
                None => return self,
            }
        }
    }

    pub fn is_blank(self) -> bool {
        self.trim_start().text.is_empty()
    }

    pub fn is_quoted(self) -> bool {
        self.unquoted().at != self.at
    }

    /// Whether the line opens or closes a Markdown code block.
    pub fn is_fence(self) -> bool {
        let text = self.unquoted().trim_start().text;
        let is_fence_of = |mark: char| {
            let label = text.trim_start_matches(mark);
            let is_label = |c: char| c.is_alphanumeric() || c.is_whitespace() || "+-_".contains(c);
            text.len() - label.len() >= 3 && label.chars().all(is_label)
        };
        is_fence_of('`') || is_fence_of('~')
    }

    /// The characters in their plain forms, without Markdown's backslashes, and with three dots
    /// for an ellipsis.
    pub fn glyphs(self) -> impl Iterator<Item = Glyph> + Clone {
        let mut rest = self.text.chars();
        let (mut columns, mut dots_owed) = (0, 0);
        iter::from_fn(move || {
            let symbol = if dots_owed > 0 {
                dots_owed -= 1;
                '.'
            } else {
                loop {
                    columns += 1;
                    let escapable = |next: char| plain(next).is_ascii_punctuation();
                    match plain(rest.next()?) {
                        '\\' if rest.as_str().starts_with(escapable) => {}
                        ELLIPSIS => {
                            dots_owed = 2;
                            break '.';
                        }
                        symbol if is_invisible(symbol) => {}
                        symbol => break symbol,
                    }
                }
            };
            let at = self.at.right(columns - 1);
            Some(Glyph { symbol, at })
        })
    }

    /// The cleaned characters that are not white space.
    pub fn symbols(self) -> impl Iterator<Item = char> + Clone {
        (self.glyphs().map(|glyph| glyph.symbol)).filter(|symbol| !symbol.is_whitespace())
    }

    /// The line as exactly `N` whole numbers. One that is too large counts as `usize::MAX`.
    pub fn numbers<const N: usize>(self) -> Option<[usize; N]> {
        let mut numbers = [0_usize; N];
        let (mut count, mut in_number) = (0, false);
        for Glyph { symbol, .. } in self.glyphs() {
            if let Some(digit) = symbol.to_digit(10) {
                count += usize::from(!in_number);
                let number = numbers.get_mut(count - 1)?;
                *number = number.saturating_mul(10).saturating_add(digit as usize);
            } else if !symbol.is_whitespace() {
                return None;
            }
            in_number = symbol.is_ascii_digit();
        }
        (count == N).then_some(numbers)
    }

    /// Whether the line has words, as no row of tiles does: two letters together and a space
    /// somewhere, or two letters together of a script that may need no spaces.
    pub fn is_prose(self) -> bool {
        let symbols = self.trim().glyphs().map(|glyph| glyph.symbol);
        let has_space = symbols.clone().any(char::is_whitespace);
        let is_letter = |symbol: char| symbol.is_alphabetic() && (has_space || !symbol.is_ascii());
        (symbols.clone().zip(symbols.skip(1))).any(|(a, b)| is_letter(a) && is_letter(b))
    }

    /// Whether the line can be nothing but a row of some maze: it is mostly walls and floor, and
    /// is neither a rule such as `*****` nor a heading such as `**Hint**`.
    pub fn is_surely_a_row(self) -> bool {
        let is_ground = |symbol: &char| ".*#@^█".contains(*symbol);
        let symbols = self.symbols();
        let first = symbols.clone().next();
        !self.is_prose()
            && symbols.clone().filter(is_ground).count() * 5 >= symbols.clone().count() * 3
            && symbols.clone().any(|symbol| Some(symbol) != first)
            && (symbols.clone()).all(|symbol| is_ground(&symbol) || symbol.is_ascii_alphanumeric())
    }
}

/// The ASCII character that `symbol` is a wide, no-break or curly form of, or else itself.
pub(super) fn plain(symbol: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match symbol {
        _ if symbol.is_ascii() => symbol,
        '！'..='～' => char::from((symbol as u32 - FULL_WIDTH_OFFSET) as u8),
        '。' => '.',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    }
}

/// Zero-width spaces and direction marks, byte-order marks, the emoji selector, and the mark with
/// which DOS ends a file.
pub(super) fn is_invisible(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' | '\u{1a}'
    )
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || is_invisible(symbol)
}
