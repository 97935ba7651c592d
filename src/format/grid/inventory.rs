//! Which characters a grid is made of.

use rustc_hash::FxHashMap;

use super::Row;
use crate::format::{Fault, Place};
use crate::level::{MAX_CELLS, SizeError};

/// Every character but white space, in the order of first appearance. There is at least one.
pub(super) struct Inventory(Vec<Entry>);

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub symbol: char,
    pub count: usize,
    pub first: Place,
}

impl Inventory {
    pub fn of(rows: &[Row]) -> Result<Self, Fault> {
        let mut found = FxHashMap::default();
        let mut cells = 0;
        for row in rows {
            if row.glyphs().next().is_none() {
                return Err(Fault::new(row.span.at, "this row is empty"));
            }
            for glyph in row.glyphs().filter(|glyph| !glyph.symbol.is_whitespace()) {
                let (symbol, first, count) = (glyph.symbol, glyph.at, 0);
                found
                    .entry(symbol)
                    .or_insert(Entry {
                        symbol,
                        count,
                        first,
                    })
                    .count += 1;
                cells += usize::from(symbol != ',');
                if cells > MAX_CELLS {
                    return Err(Fault::new(glyph.at, SizeError::TooManyCells));
                }
            }
        }
        let mut entries: Vec<Entry> = found.into_values().collect();
        entries.sort_by_key(|entry| (entry.first.line, entry.first.column));
        match entries.is_empty() {
            true => Err(Fault::empty()),
            false => Ok(Self(entries)),
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        self.0.iter().copied()
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.entries().map(|entry| entry.symbol)
    }

    pub fn count(&self, symbol: char) -> usize {
        let entry = self.entries().find(|entry| entry.symbol == symbol);
        entry.map_or(0, |entry| entry.count)
    }

    pub fn has(&self, symbol: char) -> bool {
        self.count(symbol) > 0
    }
}
