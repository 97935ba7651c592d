//! The map as ordinary output, for `solve`.

use std::io::{self, Write};

use crossterm::style::ContentStyle;
use ratatui::backend::IntoCrossterm;
use ratatui::style::Style;

use super::Look;
use super::map::Glyph;
use super::theme::{BOLD, PLAIN};
use crate::edit::is_walled;
use crate::level::{Level, Pos};
use crate::palette::Hue;
use crate::route::Route;
use crate::rules::Moves;

/// Prints every floor of `level` with `path` over it, then the route in words.
pub(crate) fn print_map(
    out: &mut impl Write,
    level: &Level,
    path: Option<&Moves>,
    look: Look,
) -> io::Result<()> {
    let route = path.and_then(|moves| Route::from_start(level, moves));
    let size = level.size();
    for floor in 0..size.floors() {
        if size.floors() > 1 {
            let gap = if floor > 0 { "\n" } else { "" };
            writeln!(
                out,
                "{gap}{}",
                styled(look, &format!("floor {}", floor + 1), BOLD)
            )?;
        }
        let rim = usize::from(!is_walled(level, floor));
        for row in 0..size.height() + 2 * rim {
            let cells = (0..size.width() + 2 * rim).map(|col| {
                // The rim wraps round to far outside the level, where all is wall.
                let pos = Pos::new(floor, row.wrapping_sub(rim), col.wrapping_sub(rim));
                let route = route.as_ref().filter(|_| size.contains(pos));
                Glyph::tile(look, level.tile(pos)).with_route(look, route, pos, None)
            });
            print_row(
                out,
                look,
                &cells.flat_map(|glyph| glyph.0).collect::<Vec<_>>(),
            )?;
        }
    }
    let events = route.as_ref().map_or(&[][..], |route| &route.events);
    let digits = route.as_ref().map_or(0, Route::minute_digits);
    if !events.is_empty() {
        writeln!(out)?;
    }
    for event in events {
        let minute = format!("{:digits$}", event.minute);
        writeln!(
            out,
            "{}  {}",
            styled(look, &minute, look.strong(Hue::of_leg(event.leg))),
            event.what
        )?;
    }
    Ok(())
}

fn print_row(out: &mut impl Write, look: Look, row: &[(char, Style)]) -> io::Result<()> {
    let mut text = String::new();
    for run in row.chunk_by(|a, b| a.1 == b.1) {
        text.clear();
        for &(symbol, _) in run {
            // There is no reverse video here for a full block to be mistaken for.
            let symbol = if symbol == '▓' { '█' } else { symbol };
            text += look.spell(symbol.encode_utf8(&mut [0; 4]));
        }
        out.write_all(styled(look, &text, run[0].1).as_bytes())?;
    }
    writeln!(out)
}

/// Without colour there are no escape codes at all, since the output may be going to a file.
fn styled<'t>(look: Look, text: &'t str, style: Style) -> std::borrow::Cow<'t, str> {
    if !look.colour || style == PLAIN {
        return text.into();
    }
    let style: ContentStyle = style.into_crossterm();
    style.apply(text).to_string().into()
}
