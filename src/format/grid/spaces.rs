//! Whether the spaces in a grid are floor, or only stand between its tiles.

use super::frame::common_indent;
use super::{Convention, Inventory, Row};
use crate::format::{Document, Fault};
use crate::level::Tile;

pub(super) fn are_floor(
    rows: &[Row],
    found: &Inventory,
    convention: &Convention,
    document: &mut Document,
) -> Result<bool, Fault> {
    let is_floor = |symbol| convention.legend.tile(symbol) == Some(Tile::Floor);
    if !is_floor(' ') {
        return Ok(false);
    } else if found.symbols().any(is_floor) && are_only_gaps(rows) {
        if let Some(row) = rows
            .iter()
            .find(|row| row.has_inner_space() && !row.is_spaced())
        {
            let message =
                "the spaces in this row were dropped, which gives it the width of the others";
            document.warn(Some(row.span.at), message);
        }
        return Ok(false);
    }
    let is_settled = convention.is_given && !is_floor('.');
    if !is_settled && is_striped(rows) {
        let cause = "every second column is blank, so a space may be floor or only a gap; \
                     write floor as '.', or keep every space with floor=space in --legend";
        return Err(Fault::new(rows[0].span.trim().at, cause));
    }
    Ok(true)
}

/// Whether there are spaces within the rows, other than one between every two tiles.
pub(super) fn has_spaces_for_cells(rows: &[Row]) -> bool {
    rows.iter().any(|row| row.has_inner_space()) && !rows.iter().all(|row| row.is_spaced())
}

/// For a grid that has another character for floor, and so need not use space for it.
fn are_only_gaps(rows: &[Row]) -> bool {
    let are_equal = |length: fn(&Row) -> usize| {
        let first = rows.first().map(length);
        rows.iter().all(|row| Some(length(row)) == first)
    };
    let is_rectangle = || are_equal(|row| row.extent()) || are_equal(|row| row.glyphs().count());
    if !rows.iter().any(|row| row.has_inner_space()) {
        // Then a space at either end is floor only if it squares the grid off.
        return are_equal(|row| row.symbols().count()) || !are_equal(|row| row.glyphs().count());
    }
    rows.iter().all(|row| row.is_spaced())
        || are_equal(|row| row.symbols().count()) && !is_rectangle()
}

/// Whether the grid looks like `# # # #` above `# S   #`, where a space is both floor and gap.
fn is_striped(rows: &[Row]) -> bool {
    let indent = common_indent(rows);
    let has_blank_stripes = |row: &Row| {
        let mut stripes = row.glyphs().skip(indent + 1).step_by(2);
        stripes.all(|glyph| glyph.symbol.is_whitespace())
    };
    rows.len() > 2 && rows[0].symbols().count() > 2 && rows.iter().all(has_blank_stripes)
}
