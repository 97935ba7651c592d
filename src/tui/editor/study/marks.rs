//! What each lens puts on the map.

use super::view::View;
use crate::level::{Direction, Level, Pos, Tile};
use crate::theme::Hue;
use crate::tui::editor::Editor;
use crate::tui::map::Glyph;

impl Editor {
    /// Adds to the glyph at `pos`, whose labels may be `width` characters long.
    pub(in crate::tui::editor) fn studied(
        &self,
        level: &Level,
        pos: Pos,
        glyph: Glyph,
        width: usize,
    ) -> Glyph {
        match self.lens_view() {
            None => glyph,
            Some(View::Plans(answer)) => {
                let forks = answer
                    .get()
                    .map_or(&[][..], |(measures, _)| &measures.forks);
                let is_shortest =
                    self.singled_out_route().map(|route| route.moves()) == self.optimum();
                match is_shortest && forks.binary_search(&pos).is_ok() {
                    true => glyph.flagged(FORK, Hue::Accent),
                    false => glyph,
                }
            }
            Some(View::WhatIf(what_if)) => {
                let Some(&after) = what_if.changes.get(&pos) else {
                    return glyph;
                };
                // Where numbers touch, a corridor has its number once and the others alternate.
                let repeats = [Direction::Left, Direction::Up]
                    .into_iter()
                    .any(|direction| {
                        let before = level.size().neighbour(pos, direction);
                        before.is_some_and(|it| {
                            level.tile(it) == Tile::Floor
                                && what_if.changes.get(&it) == Some(&after)
                        })
                    });
                let glyph = changed(
                    glyph,
                    self.optimum(),
                    after,
                    width,
                    (pos.row + pos.col) % 2 == 1,
                );
                match repeats && width < 4 && after.is_some() {
                    true => glyph.labelled('+', Hue::Doubtful),
                    false => glyph,
                }
            }
            Some(View::Matter(matter)) => match matter.useful.get() {
                Some(Ok((useful, _)))
                    if level.tile(pos) == Tile::Floor
                        && !useful.contains(level.size().index(pos)) =>
                {
                    unused(glyph)
                }
                _ => glyph,
            },
            Some(View::Suggestions(_)) => {
                let mut edits = self
                    .preview()
                    .into_iter()
                    .flat_map(|it| &it.suggestion.edits);
                match edits.find(|edit| edit.at == pos) {
                    Some(edit) if edit.tile == Tile::Floor => {
                        glyph.tinted(Hue::Medal, 0.35).flagged('−', Hue::Medal)
                    }
                    Some(_) => glyph.tinted(Hue::Medal, 0.35).flagged('+', Hue::Medal),
                    None => glyph,
                }
            }
        }
    }
}

/// Where tied routes part.
pub(super) const FORK: char = '=';

pub(super) fn unused(glyph: Glyph) -> Glyph {
    glyph.tinted(Hue::Doubtful, 0.25)
}

/// A cell on which a wall or an opening takes the optimum from `before` to `after`.
pub(super) fn changed(
    glyph: Glyph,
    before: Option<usize>,
    after: Option<usize>,
    width: usize,
    is_odd: bool,
) -> Glyph {
    let Some(after) = after else {
        return glyph.labelled('×', Hue::Bad);
    };
    let (sign, hue) = match before {
        Some(before) if before < after => ("+", Hue::Doubtful),
        Some(_) => ("−", Hue::Good),
        None => ("", Hue::Good),
    };
    // Walls only add and openings only save, so the sign is the first thing to go.
    let moves = after.abs_diff(before.unwrap_or(0)).to_string();
    let label = [format!("{sign}{moves}"), moves]
        .into_iter()
        .find(|it| it.chars().count() <= width);
    let label = label.unwrap_or_else(|| "»".repeat(width.min(2)));
    let shade = if is_odd { 0.22 } else { 0.0 };
    // Green does not read on a wall in every theme, so there the wall turns green instead.
    match hue {
        Hue::Good => glyph
            .tinted(hue, 0.55 + shade)
            .labelled(label, Hue::Background),
        _ => glyph.tinted(hue, 0.08 + shade).labelled(label, hue),
    }
}
