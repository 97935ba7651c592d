//! What one cell looks like. It is two columns wide, so that it is square: the first column says
//! what the cell holds, and the second is free for the route.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::level::{Direction, Keys, Pos, Tile};
use crate::palette::Hue;
use crate::route::{Mark, MarkKind, Route};
use crate::tui::Look;
use crate::tui::theme::{BOLD, GOOD, PLAIN, STONE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Glyph(pub [(char, Style); 2]);

impl Glyph {
    pub const BLANK: Self = Self::new([' ', ' '], PLAIN);

    pub const fn new([left, right]: [char; 2], style: Style) -> Self {
        Self([(left, style), (right, style)])
    }

    pub fn tile(look: Look, tile: Tile) -> Self {
        let (right, style) = match tile {
            Tile::Floor => return Self::BLANK,
            // Without colour a full block would pass for reverse video, and hide doors and the cursor.
            Tile::Wall => {
                return Self::new([if look.colour { '█' } else { '▓' }; 2], look.solid(STONE));
            }
            Tile::Start => (' ', BOLD),
            // In ASCII a lone `^` is an arrow.
            Tile::Exit => (if look.ascii { '^' } else { ' ' }, look.badge(GOOD)),
            Tile::Key(letter) => ('¬', look.strong(Hue::of_letter(letter))),
            Tile::Door(letter) => (' ', look.badge(Hue::of_letter(letter))),
            Tile::Teleporter => (' ', look.strong(Hue::TELEPORTER)),
            Tile::Portal(digit) => ('○', look.strong(Hue::of_digit(digit))),
        };
        Self::new([tile.to_char(), right], style)
    }

    /// As [`Glyph::tile`], with a dot on bare floor to count cells by.
    pub fn on_grid(look: Look, tile: Tile) -> Self {
        match tile {
            Tile::Floor => Self::new(['·', ' '], look.faint()),
            _ => Self::tile(look, tile),
        }
    }

    pub fn spans(self) -> [Span<'static>; 2] {
        (self.0).map(|(symbol, style)| Span::styled(symbol.to_string(), style))
    }

    /// A tile as a hero who holds `keys` finds it: his keys are gone, and their doors stand open.
    pub fn in_play(look: Look, tile: Tile, keys: Keys) -> Self {
        match tile {
            Tile::Start => Self::BLANK,
            Tile::Key(letter) if keys.contains(letter) => Self::BLANK,
            Tile::Door(letter) if keys.contains(letter) => {
                Self::new([letter.door(), ' '], look.ink(Hue::of_letter(letter)))
            }
            _ => Self::tile(look, tile),
        }
    }

    pub fn hero(look: Look) -> Self {
        Self::new([Tile::Start.to_char(), ' '], look.beacon())
    }

    pub fn arrow(direction: Direction) -> char {
        match direction {
            Direction::Up => '↑',
            Direction::Down => '↓',
            Direction::Left => '←',
            Direction::Right => '→',
        }
    }

    /// The same characters in another style. A wall turns to a pattern, which the style shows through.
    pub fn lit(self, style: Style) -> Self {
        let pattern = |symbol| {
            if matches!(symbol, '█' | '▓') {
                '▒'
            } else {
                symbol
            }
        };
        Self::new(self.0.map(|(symbol, _)| pattern(symbol)), style)
    }

    /// The cursor over this cell.
    pub fn under_cursor(self, look: Look) -> Self {
        match self.0.map(|(symbol, _)| symbol) {
            [' ' | '·' | '░', _] => Self::new(['[', ']'], look.beacon()),
            // Doors are in reverse video already, so without colour it takes a bracket to show.
            [symbol, ' '] if !look.colour => Self::new([symbol, ']'], look.beacon()),
            _ => self.lit(look.beacon()),
        }
    }

    /// As [`Glyph::with_marks`], with all that `route` does at `pos`.
    pub fn with_route(
        self,
        look: Look,
        route: Option<&Route>,
        pos: Pos,
        focus: Option<usize>,
    ) -> Self {
        route.map_or(self, |route| self.with_marks(look, route.marks(pos), focus))
    }

    /// Adds a route's passes over the cell: the first and the last where it doubles back, each in
    /// its leg's colour. With a leg in `focus`, the others shrink to dots.
    pub fn with_marks(self, look: Look, marks: &[Mark], focus: Option<usize>) -> Self {
        let in_focus = |mark: &&Mark| focus.is_none_or(|leg| leg == mark.leg as usize);
        let draw = |mark: &Mark| {
            let symbol = match mark.kind {
                MarkKind::Walks(direction) => Self::arrow(direction),
                MarkKind::Leaves => '»',
                MarkKind::Enters => '◆',
            };
            (symbol, look.strong(Hue::of_leg(mark.leg as usize)))
        };
        let passes = || marks.iter().filter(in_focus).map(draw);
        let ([left, right], is_bare) = (self.0, matches!(self.0[0].0, ' ' | '·' | '░'));
        let Some(first) = passes().next() else {
            let dot = Self::new(['◦', ' '], look.faint());
            return if is_bare && !marks.is_empty() {
                dot
            } else {
                self
            };
        };
        if is_bare {
            let last = passes().rfind(|pass| pass.0 != first.0);
            return Self([first, last.unwrap_or((' ', PLAIN))]);
        }
        let jump = ['»', '◆']
            .into_iter()
            .find_map(|it| passes().find(|pass| pass.0 == it));
        let (symbol, style) = jump.or_else(|| passes().next_back()).unwrap_or(first);
        let on_badge = right.1.bg.is_some() || !look.colour;
        Self([left, (symbol, if on_badge { right.1 } else { style })])
    }
}
