//! Everything that a key, a click or the palette can ask for. [`table`] gives each command its keys,
//! name and help; the footer, `?`, `:` and the manual are all made from it.

mod keys;
mod table;

pub(super) use keys::{Key, keys_in};
pub(super) use table::{Entry, GROUPS};

use crate::edit::{Axis, Kind, Tool, Transform};
use crate::level::Direction;

/// Where a command applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    Browser,
    Editor,
    Game,
    Review,
    Watch,
}

/// Something that must be typed in. In the palette, the answer may follow the command's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Open,
    SaveAs,
    Generate,
    Case,
    GoTo,
    Resize,
    Name,
    Author,
    Note,
    Limit,
    Slack,
    Goal,
}

/// Something on the screen that only a click can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Floor(usize),
    Finding(usize),
    Leg(usize),
    /// Of the list or dialog in front.
    Row(usize),
    /// The arrow that lowers or raises the number in a form's field.
    Stepper(usize, isize),
    /// The message in the footer, which hides whatever it lies over.
    Notice,
}

/// A number in a variant says which way: -1 for previous or less, 1 for next or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Help,
    Palette,
    Back,
    Quit,
    Suspend,
    Ask(Question),
    Choose(Item),

    Browse,
    New,
    Save,
    SaveAndQuit,
    Recover,
    Case(isize),
    Switch,
    Watch,
    Play,
    Random,

    Move(Direction),
    Leap(Direction),
    First,
    Last,
    Floor(isize),
    Zoom,
    Panels,
    Overlay,
    Leg(isize),
    Undo,
    Redo,

    Brush(Kind),
    Cycle(isize),
    TypeTile,
    Pick,
    Tool(Tool),
    Paint,
    PenDown,
    Erase,
    Partner,
    SelectAll,
    Copy,
    Cut,
    Paste,
    Lift,
    Transform(Transform),
    Insert(Axis),
    Delete(Axis),
    DuplicateFloor,
    MoveFloor(isize),
    Finding(isize),
    FitLimit,
    Limit(isize),
    PlayHere,

    Restart,
    Hint,
    Warn,
    Compare,
    Next,

    Pause,
    Step(isize),
    Speed(isize),
    Show(isize),
}

/// A command as the table offers it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Binding {
    pub command: Command,
    /// Split by spaces, the usual one first. Without any, the palette leaves the command out.
    names: &'static str,
    /// Split by spaces, the one to advertise first.
    keys: &'static str,
    pub help: &'static str,
}

impl Binding {
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.names.split_whitespace()
    }

    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        self.keys.split_whitespace()
    }
}

impl Scope {
    pub fn bindings(self) -> impl Iterator<Item = Binding> {
        (GROUPS.iter().flat_map(|group| group.entries))
            .filter(move |entry| entry.applies(self))
            .flat_map(Entry::bindings)
    }

    pub fn command_for(self, key: Key) -> Option<Command> {
        let name = key.to_string();
        let mut bindings = self.bindings();
        let found = bindings.find(|binding| binding.keys().any(|key| key == name));
        found.map(|binding| binding.command)
    }

    /// How to tell the user to give `command`: its key, or else its name in the palette.
    pub fn shortcut(self, command: Command) -> String {
        let binding = self.bindings().find(|binding| binding.command == command);
        let key = binding.and_then(|binding| binding.keys().next());
        let name = binding.and_then(|binding| binding.names().next());
        key.map_or_else(|| format!(":{}", name.unwrap_or_default()), str::to_owned)
    }
}

#[cfg(test)]
mod tests;
