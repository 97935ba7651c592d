//! Rows of tiles, gathered into a level.

use super::clean::{ELLIPSIS, Glyph, Place, Span, plain};
use super::error::quote;
use super::{Alphabet, Document, Fault};
use crate::level::{Level, MAX_CELLS, Size, Tile};
use crate::words::count;

pub(super) const UNCONFIRMED_WIDTH: &str =
    "each ellipsis was read as three dots, though no row confirms the width";

/// A level in the making: rows of equal width, with at most one start.
pub(super) struct Block {
    alphabet: Alphabet,
    /// As stated, or else that of the first row.
    width: Option<usize>,
    /// The line of that first row.
    width_from: Option<u32>,
    /// Set while the width rests only on rows with an ellipsis.
    unconfirmed_width: Option<Place>,
    symbols: Vec<u8>,
    start: Option<Place>,
}

impl Block {
    pub fn new(alphabet: Alphabet, width: Option<usize>) -> Self {
        Self {
            alphabet,
            width,
            width_from: None,
            unconfirmed_width: None,
            symbols: Vec::new(),
            start: None,
        }
    }

    /// Makes room for a level of a size that is known beforehand.
    pub fn reserve(&mut self, size: Size) {
        self.symbols.reserve_exact(size.cells());
    }

    pub fn start(&self) -> Option<Place> {
        self.start
    }

    /// Adds a trimmed row in the block's alphabet.
    pub fn push(&mut self, row: Span, document: &mut Document) -> Result<(), Fault> {
        if self.push_clean(row, document)? {
            return Ok(());
        }
        Self::refuse_prose(row)?;
        if row.text.contains(|symbol| plain(symbol) == '\\') {
            document.forbid_rewriting();
        }
        let alphabet = self.alphabet;
        let glyphs = row.glyphs().filter(|glyph| !glyph.symbol.is_whitespace());
        let tiles = glyphs.map(|Glyph { symbol, at }| match alphabet.tile(symbol) {
            Some(tile) => Ok((tile, at)),
            None => {
                let (found, expected) = (quote(symbol), alphabet.expectation());
                Err(Fault::new(
                    at,
                    format!("unknown character {found}; {expected}"),
                ))
            }
        });
        self.push_tiles(row, tiles, false, document)
    }

    pub fn refuse_prose(row: Span) -> Result<(), Fault> {
        match row.is_prose() {
            true => Err(Fault::new(
                row.at,
                "expected a row of tiles, but found text",
            )),
            false => Ok(()),
        }
    }

    /// The fast way: takes a row that needs no cleaning and has no fault, and says whether it did.
    fn push_clean(&mut self, row: Span, document: &mut Document) -> Result<bool, Fault> {
        let (bytes, first) = (row.text.as_bytes(), self.symbols.len());
        if self.width != Some(bytes.len()) {
            return Ok(false);
        }
        self.require_room(row, bytes.len())?;
        self.symbols.extend_from_slice(bytes);
        let (is_clean, has_start) = self.alphabet.translate_row(&mut self.symbols[first..]);
        if !is_clean {
            self.symbols.truncate(first);
            return Ok(false);
        }
        if has_start {
            for column in memchr::memchr_iter(Tile::Start.to_byte(), &self.symbols[first..]) {
                note_start(&mut self.start, row.at.right(column))?;
            }
        }
        self.unconfirmed_width = None;
        document.anchor(first, row.at);
        Ok(true)
    }

    /// Adds the `tiles` of `row`, and with `pad` as much floor as it is short of the width.
    pub fn push_tiles(
        &mut self,
        row: Span,
        tiles: impl Iterator<Item = Result<(Tile, Place), Fault>> + Clone,
        pad: bool,
        document: &mut Document,
    ) -> Result<(), Fault> {
        let first = self.symbols.len();
        // Only a very long row can pass the limit by much, and it is counted before it is stored.
        if row.text.len() > MAX_CELLS / 4 {
            self.require_room(row, tiles.clone().take(MAX_CELLS + 1).count())?;
        }
        document.anchor(first, row.at);
        let mut tiles = tiles.fuse();
        for tile in tiles.by_ref().take(self.width.unwrap_or(usize::MAX)) {
            let (tile, at) = tile?;
            if tile == Tile::Start {
                note_start(&mut self.start, at)?;
            }
            document.anchor(self.symbols.len(), at);
            self.symbols.push(tile.to_byte());
        }

        let (length, has_ellipsis) = (self.symbols.len() - first, row.text.contains(ELLIPSIS));
        if !has_ellipsis || self.width.is_none() {
            self.unconfirmed_width = has_ellipsis.then_some(row.at);
        }
        if self.width.is_none() {
            self.width_from = Some(row.at.line);
        }
        let width = *self.width.get_or_insert(length);
        if let Some(surplus) = tiles.next() {
            let (_, at) = surplus?;
            let length = tiles.try_fold(width + 1, |length, tile| tile.map(|_| length + 1))?;
            return Err(Fault::new(at, self.wrong_width(row, length, width)));
        }
        if length < width && (!pad || has_ellipsis) {
            return Err(Fault::new(row.end(), self.wrong_width(row, length, width)));
        }
        self.symbols.resize(first + width, Tile::Floor.to_byte());
        self.require_room(row, 0)
    }

    fn wrong_width(&self, row: Span, length: usize, width: usize) -> String {
        let mut cause = format!("this row has {}", count(length, "tile"));
        if row.text.contains(ELLIPSIS) {
            cause += ", counting each ellipsis as three dots";
        }
        match self.width_from {
            Some(line) => format!("{cause}; expected {width}, as on line {line}"),
            None => format!("{cause}; expected {width}"),
        }
    }

    fn require_room(&self, row: Span, more: usize) -> Result<(), Fault> {
        let size = Size::new(self.symbols.len() + more, 1, 1);
        size.map(drop).map_err(|error| Fault::new(row.at, error))
    }

    /// The level, given that the rows make `floors` floors of equal height.
    pub fn finish(self, floors: usize, document: &mut Document) -> Result<Level, Fault> {
        if let Some(at) = self.unconfirmed_width {
            document.warn(Some(at), UNCONFIRMED_WIDTH);
        }
        let width = self.width.unwrap_or(0);
        let height = self.symbols.len().checked_div(width * floors).unwrap_or(0);
        let size = Size::new(width, height, floors).map_err(|e| Fault::new(Place::START, e))?;
        Ok(Level::from_symbols(size, &self.symbols))
    }
}

/// Where no width is stated, some row must have a gap between all of its tiles or between none.
/// Otherwise the gaps may mean something: `@.. .*. ..^` is three rows that a web page joined.
pub(super) fn require_even_row<'a>(
    rows: impl Iterator<Item = Span<'a>>,
    is_gap: impl Fn(char) -> bool,
) -> Result<(), Fault> {
    let mut first_uneven_gap = None;
    for row in rows {
        let glyphs = row.trim().glyphs();
        let mut pairs = glyphs.clone().zip(glyphs.skip(1));
        let gap = pairs
            .clone()
            .find(|(a, b)| is_gap(a.symbol) && !is_gap(b.symbol));
        let touch = |(a, b): (Glyph, Glyph)| !is_gap(a.symbol) && !is_gap(b.symbol) && a.at != b.at;
        match gap {
            Some((gap, _)) if pairs.any(touch) => {
                first_uneven_gap = first_uneven_gap.or(Some(gap.at))
            }
            _ => return Ok(()),
        }
    }
    let cause = "a gap within a row; put each row on a line of its own, and give every cell a tile";
    first_uneven_gap.map_or(Ok(()), |at| Err(Fault::new(at, cause)))
}

fn note_start(start: &mut Option<Place>, at: Place) -> Result<(), Fault> {
    let Some(Place { line, column }) = start.replace(at) else {
        return Ok(());
    };
    let cause = format!("a second start; the first is at line {line}, column {column}");
    Err(Fault::new(at, cause))
}
