//! What to tell someone whose grid fits no convention, or fits one by chance.

use std::cmp::Reverse;

use super::inventory::Entry;
use super::spaces::has_spaces_for_cells;
use super::{Convention, Inventory, Legend, Row};
use crate::format::Fault;
use crate::format::error::quote;
use crate::level::Tile;

/// The most characters that a message lists.
const MAX_LISTED: usize = 12;

/// The error for characters, at least one, that have no meaning.
pub(super) fn refusal(
    unknown: &[Entry],
    found: &Inventory,
    rows: &[Row],
    has_legend: bool,
) -> Fault {
    let at = unknown[0].first;
    let names = list(unknown.iter().map(|entry| entry.symbol));
    let is_a_title = unknown.len() > 2
        && rows.len() > 1
        && unknown
            .iter()
            .all(|entry| entry.first.line == at.line && entry.count < 5);
    let remedy = if is_a_title {
        "remove this line if it is no row, or "
    } else {
        ""
    };
    if has_legend {
        return Fault::new(
            at,
            format!("unknown character {names}; {remedy}add it to --legend"),
        );
    }
    let (all, legend) = (
        list(found.symbols()),
        for_a_shell(&guess(found, rows).to_string()),
    );
    let cause = format!(
        "cannot tell the meaning of {names} in a grid of {all}; \
         {remedy}say what each character is, for instance with --legend {legend}"
    );
    Fault::new(at, cause)
}

/// A warning for a grid that has no walls, but a "key" on a quarter of its cells.
pub(super) fn letter_for_a_wall(found: &Inventory, convention: &Convention) -> Option<String> {
    let meaning = |symbol| convention.legend.tile(symbol);
    let cells: usize = found.entries().map(|entry| entry.count).sum();
    let key = found.entries().find(|entry| {
        matches!(meaning(entry.symbol), Some(Tile::Key(_))) && entry.count > (cells / 4).max(4)
    })?;
    let (name, has_walls) = (
        quote(key.symbol),
        found.symbols().any(|s| meaning(s) == Some(Tile::Wall)),
    );
    (!has_walls).then(|| format!("{name} was read as a key; if it is a wall, say so with --legend"))
}

/// A likely legend, to be checked by the user: the commonest characters are wall and floor, and
/// the first of the others is the start.
fn guess(found: &Inventory, rows: &[Row]) -> Legend {
    let mut entries: Vec<Entry> = found
        .entries()
        .filter(|entry| entry.symbol != ',')
        .collect();
    entries.sort_by_key(|entry| Reverse(entry.count));
    let mut symbols: Vec<char> = entries.iter().map(|entry| entry.symbol).take(4).collect();
    if has_spaces_for_cells(rows) {
        symbols.insert(symbols.len().min(1), ' ');
    }
    if matches!(symbols[..], ['.' | '0', _, ..]) {
        symbols.swap(0, 1);
    }
    if matches!(symbols[..], [_, _, _, 'S' | 's' | '@' | 'P', ..]) {
        symbols.swap(2, 3);
    }
    Legend::new((symbols.into_iter()).zip([Tile::Wall, Tile::Floor, Tile::Start, Tile::Exit]))
}

fn for_a_shell(word: &str) -> String {
    let is_safe = |symbol: char| symbol.is_alphanumeric() || "=,.#@%+-_".contains(symbol);
    match word.chars().all(is_safe) {
        true => word.into(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

fn list(symbols: impl Iterator<Item = char>) -> String {
    let mut names: Vec<String> = symbols.take(MAX_LISTED + 1).map(quote).collect();
    if let Some(last) = names.get_mut(MAX_LISTED) {
        *last = "and more".into();
    }
    names.join(" ")
}
