//! What the characters of a grid mean.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::format::clean::{ELLIPSIS, is_invisible, plain};
use crate::format::error::{quote, quote_text};
use crate::level::Tile;

/// Each role's name, its tile, and the characters that it has when a legend leaves it out.
const ROLES: [(&str, Tile, &str); 4] = [
    ("wall", Tile::Wall, "#"),
    ("floor", Tile::Floor, " ."),
    ("start", Tile::Start, "S@"),
    ("exit", Tile::Exit, "E^"),
];

/// The characters that cannot be given as themselves.
const NAMES: [(&str, char); 2] = [("space", ' '), ("comma", ',')];

/// What the characters of a grid mean, parsed from text such as `wall=o,floor=#,start=@,exit=%`.
///
/// A role may have several characters, and `space` and `comma` stand for those two. A role that is
/// left out keeps its usual ones: `#` for wall, space and `.` for floor, `S` and `@` for the start,
/// `E` and `^` for the exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend(BTreeMap<char, Tile>);

impl Legend {
    pub(super) fn new(meanings: impl IntoIterator<Item = (char, Tile)>) -> Self {
        Self(meanings.into_iter().collect())
    }

    pub(super) fn tile(&self, symbol: char) -> Option<Tile> {
        self.0.get(&symbol).copied()
    }

    pub(super) fn symbols(&self, tile: Tile) -> impl Iterator<Item = char> {
        (self.0.iter()).filter_map(move |(&symbol, &meaning)| (meaning == tile).then_some(symbol))
    }
}

/// The text that parses as this legend.
impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries = ROLES.iter().flat_map(|&(role, tile, _)| {
            self.symbols(tile).map(move |symbol| {
                match NAMES.iter().find(|(_, named)| *named == symbol) {
                    Some((name, _)) => format!("{role}={name}"),
                    None => format!("{role}={symbol}"),
                }
            })
        });
        f.write_str(&entries.collect::<Vec<_>>().join(","))
    }
}

/// Text that is not a legend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseLegendError(String);

impl FromStr for Legend {
    type Err = ParseLegendError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut meanings = BTreeMap::new();
        for entry in text.split(',') {
            let (tile, symbols) = parse_entry(entry).map_err(ParseLegendError)?;
            for symbol in symbols {
                if meanings.insert(symbol, tile).is_some_and(|old| old != tile) {
                    return Err(ParseLegendError(format!(
                        "{} has two meanings",
                        quote(symbol)
                    )));
                }
            }
        }
        for (_, tile, usual) in ROLES {
            if !meanings.values().any(|&given| given == tile) {
                for symbol in usual.chars() {
                    meanings.entry(symbol).or_insert(tile);
                }
            }
        }
        Ok(Self(meanings))
    }
}

fn parse_entry(entry: &str) -> Result<(Tile, Vec<char>), String> {
    let shown = crate::words::printable(&quote_text(entry)).into_owned();
    let Some((role, value)) = entry.split_once('=').filter(|(_, value)| !value.is_empty()) else {
        return Err(format!(
            "expected a role and its characters, such as wall=#, not {shown}"
        ));
    };
    let is_named = |(name, ..): &(&str, _, _)| role.trim().eq_ignore_ascii_case(name);
    let Some((_, tile, _)) = ROLES.into_iter().find(is_named) else {
        return Err(format!(
            "unknown role in {shown}; the roles are wall, floor, start and exit"
        ));
    };
    let symbols: Vec<char> = match NAMES.iter().find(|(name, _)| *name == value) {
        Some(&(_, symbol)) => vec![symbol],
        None => value
            .chars()
            .filter(|&c| !is_invisible(c))
            .map(plain)
            .collect(),
    };
    let is_reserved =
        |symbol: &&char| ['\\', '`', ELLIPSIS].contains(symbol) || symbol.is_control();
    match symbols.iter().find(is_reserved) {
        Some(&symbol) => Err(format!("{} cannot stand for a tile", quote(symbol))),
        None => Ok((tile, symbols)),
    }
}
