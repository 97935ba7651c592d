//! The screens, as far as keys are concerned.

/// A screen with keys of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Scope {
    Browser,
    Editor,
    Game,
    Review,
    Watch,
    Import,
}

impl Scope {
    /// In the order of the variants.
    pub const ALL: &[Self] = &[
        Self::Browser,
        Self::Editor,
        Self::Game,
        Self::Review,
        Self::Watch,
        Self::Import,
    ];

    /// As in `[keys.editor]`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Browser => "list",
            Self::Editor => "editor",
            Self::Game => "play",
            Self::Review => "review",
            Self::Watch => "search",
            Self::Import => "import",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Browser => "The level list",
            Self::Editor => "The editor",
            Self::Game => "Playing",
            Self::Review => "Comparing routes",
            Self::Watch => "Watching the search",
            Self::Import => "Importing a grid",
        }
    }
}
