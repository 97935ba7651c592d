//! What counts as help.

/// Something that tells the player more than the map does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    /// The optimal path, whole or a leg at a time.
    Path,
    Hint,
    /// The optimal route beside the run, before the level is won.
    Comparison,
    /// The same after a win, which has earned it.
    Review,
    /// Word that the level can no longer be won in time.
    Warning,
    /// Watching the search.
    Search,
    /// The editor, which shows the answer.
    Editor,
    /// Moves that were given to the program.
    Replay,
    /// Any that was had before the run was left, to be resumed.
    Earlier,
}

impl Aid {
    pub(super) fn is_help(self) -> bool {
        match self {
            Self::Path
            | Self::Hint
            | Self::Comparison
            | Self::Search
            | Self::Editor
            | Self::Replay
            | Self::Earlier => true,
            Self::Review | Self::Warning => false,
        }
    }
}
