//! Styles as escape codes, in as many colours as the terminal has.
//!
//! crossterm writes even the 16 basic colours as 256-colour codes, which a Linux console or an old
//! terminal does not know. So the cells of a frame are written here.

use std::io::{self, Write};

use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::{Color, Modifier, Style};
use rustc_hash::FxHashMap;

use super::look::Depth;

const MODIFIERS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// Remembers the style in force, and writes only what changes.
pub(super) struct Pen {
    depth: Depth,
    modifier: Modifier,
    /// The text's and the background's.
    colours: [Color; 2],
    nearest_of_256: FxHashMap<[u8; 3], u8>,
}

impl Pen {
    pub fn new(depth: Depth) -> Self {
        Self {
            depth,
            modifier: Modifier::empty(),
            colours: [Color::Reset; 2],
            nearest_of_256: FxHashMap::default(),
        }
    }

    pub fn change_to(&mut self, style: Style, out: &mut impl Write) -> io::Result<()> {
        if style.add_modifier != self.modifier {
            (self.modifier, self.colours) = (style.add_modifier, [Color::Reset; 2]);
            out.write_all(b"\x1b[0")?;
            for (_, code) in MODIFIERS
                .iter()
                .filter(|(it, _)| self.modifier.contains(*it))
            {
                write!(out, ";{code}")?;
            }
            out.write_all(b"m")?;
        }
        for (layer, colour) in [style.fg, style.bg].into_iter().enumerate() {
            let colour = colour
                .filter(|_| self.depth != Depth::None)
                .unwrap_or_default();
            if std::mem::replace(&mut self.colours[layer], colour) != colour {
                self.write_colour(30 + 10 * layer as u8, colour, out)?;
            }
        }
        Ok(())
    }

    /// `black` is the code of colour 0 for the layer.
    fn write_colour(&mut self, black: u8, colour: Color, out: &mut impl Write) -> io::Result<()> {
        match (colour, self.depth) {
            (Color::Indexed(number @ ..8), _) => write!(out, "\x1b[{}m", black + number),
            (Color::Indexed(number @ ..16), _) => write!(out, "\x1b[{}m", black + 52 + number),
            (Color::Rgb(r, g, b), Depth::True) => write!(out, "\x1b[{};2;{r};{g};{b}m", black + 8),
            (Color::Rgb(r, g, b), Depth::Ansi256) => {
                let nearest = || anstyle_lossy::rgb_to_xterm((r, g, b).into()).0;
                let number = self.nearest_of_256.entry([r, g, b]).or_insert_with(nearest);
                write!(out, "\x1b[{};5;{number}m", black + 8)
            }
            _ => write!(out, "\x1b[{}m", black + 9),
        }
    }
}

/// ratatui's crossterm backend, but for how it draws cells.
pub(super) struct Output<W: Write> {
    crossterm: CrosstermBackend<W>,
    pen: Pen,
}

impl<W: Write> Output<W> {
    pub fn new(out: W, depth: Depth) -> Self {
        Self {
            crossterm: CrosstermBackend::new(out),
            pen: Pen::new(depth),
        }
    }
}

macro_rules! as_crossterm_does {
    ($($name:ident($($argument:ident: $kind:ty)?) -> $result:ty;)*) => {
        $(fn $name(&mut self $(, $argument: $kind)?) -> io::Result<$result> {
            Backend::$name(&mut self.crossterm $(, $argument)?)
        })*
    };
}

impl<W: Write> Backend for Output<W> {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        let (out, mut next) = (&mut self.crossterm, None);
        // A terminal that knows these shows the frame whole, or not yet.
        out.write_all(b"\x1b[?2026h")?;
        for (x, y, cell) in cells {
            if next != Some((x, y)) {
                write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            next = Some((x + 1, y));
            self.pen.change_to(cell.style(), out)?;
            out.write_all(cell.symbol().as_bytes())?;
        }
        self.pen.change_to(Style::new(), out)?;
        out.write_all(b"\x1b[?2026l")
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.crossterm.set_cursor_position(position)
    }

    fn size(&self) -> io::Result<Size> {
        self.crossterm.size()
    }

    as_crossterm_does! {
        hide_cursor() -> ();
        show_cursor() -> ();
        get_cursor_position() -> Position;
        clear() -> ();
        clear_region(region: ClearType) -> ();
        window_size() -> WindowSize;
        flush() -> ();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn codes(depth: Depth, style: Style) -> String {
        let (mut pen, mut out) = (Pen::new(depth), Vec::new());
        for style in [style, style] {
            pen.change_to(style, &mut out).unwrap();
        }
        String::from_utf8(out).unwrap().replace('\x1b', "")
    }

    #[test]
    fn each_depth_gets_only_codes_that_it_knows() {
        let style = Style::new()
            .fg(Color::Rgb(250, 0, 0))
            .bg(Color::Indexed(12));
        assert_eq!(codes(Depth::True, style), "[38;2;250;0;0m[104m");
        assert_eq!(codes(Depth::Ansi256, style), "[38;5;196m[104m");
        assert_eq!(
            codes(Depth::Ansi16, style.fg(Color::Indexed(1))),
            "[31m[104m"
        );
        assert_eq!(codes(Depth::None, style.reversed()), "[0;7m");
    }
}
