//! The colours of keys, portals and legs, shared by the screen and the SVG.
//!
//! All come from the xterm 256-colour cube and are mid-tones, with a contrast of at least 3:1 on
//! both white and near-black. So nothing has to guess the terminal's background.

use crate::level::{Digit, Letter};

/// A colour of the xterm cube, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hue(pub u8);

impl Hue {
    pub const ORANGE: Self = Self(166);
    pub const BLUE: Self = Self(32);
    pub const PINK: Self = Self(168);
    pub const GREEN: Self = Self(28);
    pub const PURPLE: Self = Self(134);
    pub const GOLD: Self = Self(136);
    pub const TEAL: Self = Self(30);
    pub const RED: Self = Self(167);
    pub const INDIGO: Self = Self(63);
    pub const OLIVE: Self = Self(64);

    pub const TELEPORTER: Self = Self::PURPLE;

    const KEYS: [Self; 8] = [
        Self::GOLD,
        Self::PINK,
        Self::TEAL,
        Self::ORANGE,
        Self::INDIGO,
        Self::OLIVE,
        Self::RED,
        Self::BLUE,
    ];
    const PORTALS: [Self; 4] = [Self::PURPLE, Self::TEAL, Self::PINK, Self::INDIGO];
    const LEGS: [Self; 6] = [
        Self::BLUE,
        Self::ORANGE,
        Self::GREEN,
        Self::PINK,
        Self::GOLD,
        Self::PURPLE,
    ];

    /// A key and its doors.
    pub const fn of_letter(letter: Letter) -> Self {
        Self::KEYS[letter.index() % Self::KEYS.len()]
    }

    /// A pair of portals.
    pub const fn of_digit(digit: Digit) -> Self {
        Self::PORTALS[digit.index() % Self::PORTALS.len()]
    }

    /// A leg of a route, counted from 0.
    pub const fn of_leg(leg: usize) -> Self {
        Self::LEGS[leg % Self::LEGS.len()]
    }

    pub fn rgb(self) -> [u8; 3] {
        let cube = self.0 - 16;
        [cube / 36, cube / 6 % 6, cube % 6].map(|step| if step == 0 { 0 } else { 55 + 40 * step })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Relative luminance as WCAG defines it, plus its 0.05 of flare.
    fn brightness(rgb: [u8; 3]) -> f64 {
        let [r, g, b] = rgb.map(|value| ((f64::from(value) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    }

    #[test]
    fn every_hue_reads_on_white_and_on_near_black() {
        for hue in [&Hue::KEYS[..], &Hue::PORTALS, &Hue::LEGS].concat() {
            let own = brightness(hue.rgb());
            assert!(brightness([255; 3]) / own >= 3.0, "{hue:?} on white");
            assert!(own / brightness([30; 3]) >= 3.0, "{hue:?} on black");
        }
    }
}
