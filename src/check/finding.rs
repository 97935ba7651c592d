//! What the checks report.

use crate::level::{Header, Pos};
use crate::words::count;

/// The most cells that one finding marks. Its message still counts them all.
pub(super) const MAX_MARKS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    NoStart,
    NoGoal,
    WalledOff,
    DoorWithoutKey,
    KeyWithoutDoor,
    KeyLockedIn,
    KeyOutOfReach,
    OneWay,
    TooSlow,
    LonePortal,
    DeadTeleporter,
    BypassedDoor,
    Trap,
}

impl Kind {
    /// The name in the output of `check`, which scripts rely on.
    pub fn name(self) -> &'static str {
        match self {
            Self::NoStart => "no-start",
            Self::NoGoal => "no-goal",
            Self::WalledOff => "walled-off",
            Self::DoorWithoutKey => "door-without-key",
            Self::KeyWithoutDoor => "key-without-door",
            Self::KeyLockedIn => "key-locked-in",
            Self::KeyOutOfReach => "key-out-of-reach",
            Self::OneWay => "one-way",
            Self::TooSlow => "too-slow",
            Self::LonePortal => "lone-portal",
            Self::DeadTeleporter => "dead-teleporter",
            Self::BypassedDoor => "bypassed-door",
            Self::Trap => "trap",
        }
    }
}

/// Something proved to be wrong with a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub kind: Kind,
    /// Short, in ASCII, and without coordinates.
    pub message: String,
    /// The cells to mark, if any. The first is the one to look at.
    pub cells: Vec<Pos>,
    /// What tells it from others of its kind, such as a letter. Levels store this, so it must never
    /// change. It names no cell, so that it outlasts moving a piece or turning the level.
    pub(super) subject: String,
    explains_loss: bool,
}

impl Finding {
    /// A flaw of design, which does not itself keep the hero from winning.
    pub(super) fn flaw(
        kind: Kind,
        message: impl Into<String>,
        cells: impl IntoIterator<Item = Pos>,
    ) -> Self {
        Self {
            kind,
            message: message.into(),
            cells: cells.into_iter().take(MAX_MARKS).collect(),
            subject: String::new(),
            explains_loss: false,
        }
    }

    /// A reason why the level cannot be won.
    pub(super) fn reason(
        kind: Kind,
        message: impl Into<String>,
        cells: impl IntoIterator<Item = Pos>,
    ) -> Self {
        Self::flaw(kind, message, cells).into_reason()
    }

    pub(super) fn about(mut self, subject: impl ToString) -> Self {
        self.subject = subject.to_string();
        self
    }

    /// How a level's header names this flaw: `bypassed-door A`.
    fn label(&self) -> String {
        format!("{} {}", self.kind.name(), self.subject)
    }

    /// Whether the designer has marked this flaw, or its whole kind, as intended.
    pub fn is_intended(&self, header: &Header) -> bool {
        !self.explains_loss && header.intended.iter().any(|mark| self.is_meant_by(mark))
    }

    fn is_meant_by(&self, mark: &str) -> bool {
        mark == self.kind.name() || mark == self.label()
    }

    /// Marks this flaw as intended, or takes the mark away.
    pub fn toggle_intended(&self, header: &mut Header) {
        if self.is_intended(header) {
            header.intended.retain(|mark| !self.is_meant_by(mark));
        } else if !self.explains_loss {
            header.intended.push(self.label());
        }
    }

    pub(super) fn into_reason(mut self) -> Self {
        self.explains_loss = true;
        self
    }

    /// Whether this says why the level cannot be won, rather than being a flaw of design.
    pub fn explains_loss(&self) -> bool {
        self.explains_loss
    }
}

/// Cells that share a flaw: how many there are, and the first few.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub count: usize,
    pub cells: Vec<Pos>,
}

impl Tally {
    pub fn add(&mut self, pos: Pos) {
        self.count += 1;
        if self.cells.len() < MAX_MARKS {
            self.cells.push(pos);
        }
    }

    /// One finding for all that were counted, with `verb` in the singular and the plural.
    pub fn finding(self, kind: Kind, noun: &str, verb: [&str; 2], rest: &str) -> Finding {
        let subject = count(self.count, noun);
        let message = match self.count {
            1 => format!("a {noun} {} {rest}", verb[0]),
            _ => format!("{subject} {} {rest}", verb[1]),
        };
        Finding::flaw(kind, message, self.cells).about(subject)
    }
}

/// `a`, `a and b`, `a, b and c`.
pub(super) fn listed(items: impl Iterator<Item = char>) -> String {
    let items: Vec<String> = items.map(String::from).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
