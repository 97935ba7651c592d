//! Styles, and the ASCII stand-in for every other character that the screens draw.

use ratatui::style::{Color, Modifier, Style};

use super::Look;
use crate::palette::Hue;

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);
const GREY: Color = Color::Indexed(244);
const YELLOW: Color = Color::Indexed(220);

pub(super) const ACCENT: Hue = Hue::BLUE;
pub(super) const GOOD: Hue = Hue::GREEN;
pub(super) const DOUBTFUL: Hue = Hue::ORANGE;
pub(super) const BAD: Hue = Hue::RED;
pub(super) const STONE: Hue = Hue(60);

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = PLAIN.add_modifier(Modifier::BOLD);
const REVERSED: Style = BOLD.add_modifier(Modifier::REVERSED);

/// The terminal's own background and text colour are always kept. Without colour no style sets one
/// at all, because a colour that is then suppressed takes reverse video with it.
impl Look {
    fn either(self, coloured: Style, plain: Style) -> Style {
        if self.colour { coloured } else { plain }
    }

    pub(super) fn faint(self) -> Style {
        self.either(PLAIN.fg(GREY), PLAIN.add_modifier(Modifier::DIM))
    }

    pub(super) fn ink(self, hue: Hue) -> Style {
        self.either(PLAIN.fg(Color::Indexed(hue.0)), PLAIN)
    }

    pub(super) fn strong(self, hue: Hue) -> Style {
        self.ink(hue).patch(BOLD)
    }

    /// Text on a block of colour.
    pub(super) fn badge(self, hue: Hue) -> Style {
        self.either(BOLD.fg(WHITE).bg(Color::Indexed(hue.0)), REVERSED)
    }

    /// Ink and background alike, so that a font's gaps between blocks do not show.
    pub(super) fn solid(self, hue: Hue) -> Style {
        self.either(self.ink(hue).bg(Color::Indexed(hue.0)), PLAIN)
    }

    /// Black on a pale colour, for areas that must not shout.
    pub(super) fn wash(self, hue: Hue) -> Style {
        self.either(PLAIN.fg(BLACK).bg(Color::Indexed(hue.0)), PLAIN)
    }

    /// The cursor and the hero: the brightest thing on the screen.
    pub(super) fn beacon(self) -> Style {
        self.either(BOLD.fg(BLACK).bg(YELLOW), REVERSED)
    }

    /// What to print for `symbol`. Characters from a user's text are left as they are.
    pub(super) fn spell(self, symbol: &str) -> &str {
        if !self.ascii || symbol.is_ascii() {
            return symbol;
        }
        match symbol {
            "█" | "▓" | "★" => "*",
            "▒" => "%",
            "░" => ":",
            "▀" => "'",
            "▄" => ",",
            "↑" => "^",
            "↓" => "v",
            "←" | "‹" => "<",
            "→" | "›" => ">",
            "»" => "}",
            "○" => ")",
            "─" => "-",
            "━" => "=",
            "│" => "|",
            "╭" | "╮" | "╰" | "╯" | "◆" => "+",
            "•" | "◦" => "o",
            "…" | "·" => ".",
            "¬" => " ",
            other => other,
        }
    }
}
