//! What a search that may be broken off has come to.

use super::budget::Exhausted;

pub(super) enum Progress<Win> {
    /// A shortest win.
    Won(Win),
    /// Proved: there is no win.
    NoWin,
    /// The search has had its turn.
    Unfinished,
}

/// The end of a search's turn, unless the budget ran out first.
pub(super) type Turn<Win> = Result<Progress<Win>, Exhausted>;

impl<Win> Progress<Win> {
    /// If the search is over, its win or that there is none.
    pub(super) fn answer(self) -> Option<Option<Win>> {
        match self {
            Self::Won(win) => Some(Some(win)),
            Self::NoWin => Some(None),
            Self::Unfinished => None,
        }
    }
}
