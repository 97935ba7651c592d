//! Whether the spaces in a grid are cells, or only stand between its tiles.

use super::inventory::Inventory;
use super::row::{Row, common_indent};
use crate::format::{Document, Legend};
use crate::level::Tile;

/// `found` has the characters of `rows` other than white space.
pub(super) fn are_cells(
    rows: &[Row],
    found: &Inventory,
    legend: Option<&Legend>,
    document: &mut Document,
) -> bool {
    let has_other_floor = match legend {
        Some(legend) if legend.tile(' ').is_none() => return false,
        Some(legend) => found
            .symbols()
            .any(|symbol| legend.tile(symbol) == Some(Tile::Floor)),
        None if found.suggests_keys() => return !found.has('.') && has_spaces_for_cells(rows),
        None if found.is_binary() && !found.has('.') => return false,
        None if found.has('.') => !found.has_pacman_dot(),
        None => {
            let common = found.entries().filter(|&(_, count)| count > 1).count();
            common > 1 && (!has_spaces_for_cells(rows) && !is_striped(rows) || is_even(rows))
        }
    };
    if !has_other_floor || !are_only_gaps(rows) {
        return true;
    }
    if let Some(row) = rows
        .iter()
        .find(|row| row.has_inner_space() && !row.is_spaced())
    {
        let message = "the spaces in this row were dropped, which gives it the width of the others";
        document.warn(Some(row.span.at), message);
    }
    false
}

/// Whether there are spaces within the rows, other than one between every two tiles.
fn has_spaces_for_cells(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.has_inner_space()) && !rows.iter().all(|row| row.is_spaced())
}

fn are_equal(rows: &[Row], length: impl Fn(Row) -> usize) -> bool {
    let first = rows.first().map(|&row| length(row));
    rows.iter().all(|&row| Some(length(row)) == first)
}

/// Whether all rows have as many characters that are not white space.
fn is_even(rows: &[Row]) -> bool {
    are_equal(rows, |row| row.symbols().count())
}

/// For a grid that has another character for floor, and so need not use space for it.
fn are_only_gaps(rows: &[Row]) -> bool {
    let is_padded = || are_equal(rows, |row| row.glyphs().count());
    if !rows.iter().any(|row| row.has_inner_space()) {
        // Then a space at either end is floor only if it squares the grid off.
        return is_even(rows) || !is_padded();
    }
    let is_rectangle = || are_equal(rows, |row| row.extent()) || is_padded();
    rows.iter().all(|row| row.is_spaced()) || is_even(rows) && !is_rectangle()
}

/// Whether the grid looks like `# # # #` above `# S   #`, where a space is both floor and gap.
pub(super) fn is_striped(rows: &[Row]) -> bool {
    let indent = common_indent(rows);
    let has_blank_stripes = |row: &Row| {
        let mut stripes = row.glyphs().skip(indent + 1).step_by(2);
        stripes.all(|glyph| glyph.symbol.is_whitespace())
    };
    rows.len() > 2 && rows[0].symbols().count() > 2 && rows.iter().all(has_blank_stripes)
}
