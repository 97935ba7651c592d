//! What colours mean, and which colour each meaning has. The screens, `solve` and the SVG share this.

mod colour;
mod file;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub(crate) use colour::Colour;

use crate::level::{Digit, Letter, Tile};

/// What a colour stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hue {
    Background,
    /// The top and bottom rows.
    Bar,
    Text,
    Faint,
    Frame,
    /// What is chosen, selected or being drawn.
    Accent,
    Good,
    Doubtful,
    Bad,
    Medal,
    Floor,
    Wall,
    /// The hero and the cursor.
    Hero,
    Exit,
    Teleporter,
    /// The cells that a search has just reached.
    Frontier,
    /// The cells that it reached first.
    Near,
    /// The cells that it reaches last.
    Far,
    /// A key and its doors.
    Key(Letter),
    Portal(Digit),
}

impl Hue {
    /// The colour of a tile, and so of a leg that leads to it.
    pub const fn of(tile: Tile) -> Self {
        match tile {
            Tile::Floor | Tile::Start => Self::Hero,
            Tile::Wall => Self::Wall,
            Tile::Exit => Self::Exit,
            Tile::Key(letter) | Tile::Door(letter) => Self::Key(letter),
            Tile::Teleporter => Self::Teleporter,
            Tile::Portal(digit) => Self::Portal(digit),
        }
    }
}

/// Declares [`Theme`] with a field for each role, which is also its name in a theme file.
macro_rules! roles {
    ($($hue:ident $role:ident,)*) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct Theme {
            $($role: Colour,)*
            keys: [Colour; Letter::COUNT],
            portals: [Colour; Digit::COUNT],
        }

        impl Theme {
            pub fn colour(&self, hue: Hue) -> Colour {
                match hue {
                    $(Hue::$hue => self.$role,)*
                    Hue::Key(letter) => self.keys[letter.index()],
                    Hue::Portal(digit) => self.portals[digit.index()],
                }
            }

            /// Each role's name and colours.
            fn roles(&mut self) -> Vec<(&'static str, &mut [Colour])> {
                vec![
                    $((stringify!($role), std::slice::from_mut(&mut self.$role)),)*
                    ("keys", &mut self.keys),
                    ("portals", &mut self.portals),
                ]
            }
        }
    };
}

roles! {
    Background background,
    Bar bar,
    Text text,
    Faint faint,
    Frame frame,
    Accent accent,
    Good good,
    Doubtful doubtful,
    Bad bad,
    Medal medal,
    Floor floor,
    Wall wall,
    Hero hero,
    Exit exit,
    Teleporter teleporter,
    Frontier frontier,
    Near near,
    Far far,
}

/// The themes that come with the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BuiltIn {
    Dark,
    Light,
    Terminal,
    ColourBlind,
}

impl BuiltIn {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::Terminal, Self::ColourBlind];

    const fn name_and_file(self) -> (&'static str, &'static str) {
        match self {
            Self::Dark => ("dark", include_str!("dark.toml")),
            Self::Light => ("light", include_str!("light.toml")),
            Self::Terminal => ("terminal", include_str!("terminal.toml")),
            Self::ColourBlind => ("colour-blind", include_str!("colour-blind.toml")),
        }
    }

    pub const fn name(self) -> &'static str {
        self.name_and_file().0
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase().replace("color", "colour");
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }

    pub fn theme(self) -> &'static Theme {
        static THEMES: LazyLock<[Theme; 4]> = LazyLock::new(|| {
            BuiltIn::ALL.map(|it| Theme::read(it.name_and_file().1, Theme::default()).0)
        });
        &THEMES[self as usize]
    }
}

impl Theme {
    /// For a terminal with 16 colours. The nearest of those would merge floor, wall and background,
    /// so any other colour gives way to what the `terminal` theme has for its role.
    pub fn in_sixteen_colours(mut self) -> Self {
        let mut fallback = *BuiltIn::Terminal.theme();
        for ((_, own), (_, plain)) in self.roles().into_iter().zip(fallback.roles()) {
            for (own, &plain) in own.iter_mut().zip(&*plain) {
                if matches!(own, Colour::Rgb(_)) {
                    *own = plain;
                }
            }
        }
        self
    }
}
