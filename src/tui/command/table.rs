//! The command table.

use super::Command::{self, *};
use super::{Binding, Question as Q, Scope};
use crate::edit::{self, Axis, Kind};
use crate::level::Direction::{Down, Left, Right, Up};

pub(in crate::tui) struct Group {
    pub title: &'static str,
    pub entries: &'static [Entry],
}

/// One line of help, and the commands that it explains: each with its names and its keys.
pub(in crate::tui) struct Entry {
    scopes: u8,
    pub help: &'static str,
    members: &'static [Member],
}

type Member = (Command, &'static str, &'static str);

impl Entry {
    pub fn applies(&self, scope: Scope) -> bool {
        self.scopes & 1 << scope as u8 != 0
    }

    pub fn bindings(&self) -> impl Iterator<Item = Binding> + Clone {
        self.members.iter().map(|&(command, names, keys)| Binding {
            command,
            names,
            keys,
            help: self.help,
        })
    }

    /// The ways to give these commands by key, such as `arrows` and `h j k l`.
    pub fn key_sets(&self) -> Vec<String> {
        let set = |rank| {
            let keys = self
                .bindings()
                .filter_map(|binding| binding.keys().nth(rank));
            match keys.collect::<Vec<_>>().join(" ").as_str() {
                "" => None,
                "Left Down Up Right" => Some("arrows".to_owned()),
                "Shift+Left Shift+Down Shift+Up Shift+Right" => Some("Shift+arrows".to_owned()),
                "a s w d" => Some("w a s d".to_owned()),
                "A S W D" => Some("W A S D".to_owned()),
                keys => Some(keys.to_owned()),
            }
        };
        (0..).map_while(set).collect()
    }

    /// Their names in the palette, such as `:save`.
    pub fn palette_names(&self) -> Vec<String> {
        let names = self.bindings().filter_map(|binding| binding.names().next());
        names.map(|name| format!(":{name}")).collect()
    }
}

const BROWSER: u8 = 1 << Scope::Browser as u8;
const EDITOR: u8 = 1 << Scope::Editor as u8;
const GAME: u8 = 1 << Scope::Game as u8;
const REVIEW: u8 = 1 << Scope::Review as u8;
const WATCH: u8 = 1 << Scope::Watch as u8;
const ALL: u8 = u8::MAX;

const fn entry(scopes: u8, help: &'static str, members: &'static [Member]) -> Entry {
    Entry {
        scopes,
        help,
        members,
    }
}

#[rustfmt::skip]
pub(in crate::tui) const GROUPS: &[Group] = &[
    Group { title: "Levels", entries: &[
        entry(BROWSER, "Choose a level", &[(Move(Down), "", "Down j"), (Move(Up), "", "Up k")]),
        entry(BROWSER, "A page up or down", &[(Leap(Up), "", "PageUp"), (Leap(Down), "", "PageDown")]),
        entry(BROWSER, "The first or last level", &[(First, "", "Home"), (Last, "", "End")]),
        entry(BROWSER, "Play it", &[(Play, "play", "Enter Space")]),
        entry(BROWSER, "Edit it; a built-in level as a copy", &[(Switch, "edit", "e Tab")]),
        entry(BROWSER, "Draw a new level", &[(New, "new", "n Ctrl+N")]),
        entry(BROWSER, "Play a random level", &[(Random, "random", "r")]),
        entry(BROWSER, "Generate a level to order", &[(Ask(Q::Generate), "generate", "g")]),
    ]},
    Group { title: "Walking", entries: &[
        entry(GAME, "Take a step", &[
            (Move(Left), "", "Left h a"), (Move(Down), "", "Down j s"),
            (Move(Up), "", "Up k w"), (Move(Right), "", "Right l d"),
        ]),
        entry(GAME, "Run along a corridor to the next junction", &[
            (Leap(Left), "", "Shift+Left H A"), (Leap(Down), "", "Shift+Down J S"),
            (Leap(Up), "", "Shift+Up K W"), (Leap(Right), "", "Shift+Right L D"),
        ]),
        entry(GAME | REVIEW, "Start again", &[(Restart, "restart", "r")]),
        entry(GAME, "Hint: show the next move only", &[(Hint, "hint", "i")]),
        entry(GAME, "Warn once the level cannot be won in time, or stop warning", &[(Warn, "warn", "!")]),
        entry(GAME, "Compare your route with the optimal one", &[(Compare, "compare", "c")]),
        entry(REVIEW, "On to the next level", &[(Next, "next", "Enter n")]),
    ]},
    Group { title: "Moving about", entries: &[
        entry(EDITOR | WATCH, "Move the cursor", &[
            (Move(Left), "", "Left h"), (Move(Down), "", "Down j"),
            (Move(Up), "", "Up k"), (Move(Right), "", "Right l"),
        ]),
        entry(EDITOR | WATCH, "Move five cells", &[
            (Leap(Left), "", "Shift+Left H"), (Leap(Down), "", "Shift+Down J"),
            (Leap(Up), "", "Shift+Up K"), (Leap(Right), "", "Shift+Right L"),
        ]),
        entry(EDITOR, "The start or end of the row", &[(First, "", "Home"), (Last, "", "End")]),
        entry(EDITOR, "Jump from a key, door, portal or teleporter to its partner", &[(Partner, "partner", "g")]),
        entry(EDITOR, "Go to a row and column", &[(Ask(Q::GoTo), "goto", "G")]),
    ]},
    Group { title: "Drawing", entries: &[
        entry(EDITOR, "Brush: wall", &[(Brush(Kind::Wall), "wall", "1")]),
        entry(EDITOR, "Brush: floor", &[(Brush(Kind::Floor), "floor", "2")]),
        entry(EDITOR, "Brush: start", &[(Brush(Kind::Start), "start", "3")]),
        entry(EDITOR, "Brush: exit", &[(Brush(Kind::Exit), "exit", "4")]),
        entry(EDITOR, "Brush: key", &[(Brush(Kind::Key), "key", "5")]),
        entry(EDITOR, "Brush: door", &[(Brush(Kind::Door), "door", "6")]),
        entry(EDITOR, "Brush: teleporter", &[(Brush(Kind::Teleporter), "teleporter", "7")]),
        entry(EDITOR, "Brush: portal", &[(Brush(Kind::Portal), "portal", "8")]),
        entry(EDITOR, "The brush's letter or digit", &[(Cycle(-1), "previous-letter", "["), (Cycle(1), "next-letter", "]")]),
        entry(EDITOR, "Type the brush's letter or digit", &[(TypeTile, "type-letter", "t")]),
        entry(EDITOR, "Pick up the tile under the cursor", &[(Pick, "pick", "i")]),
        entry(EDITOR, "Paint; begin or finish a shape; put a block down", &[(Paint, "paint", "Space")]),
        entry(EDITOR, "Pen down, so that moving draws, or up", &[(PenDown, "pen-down", "Enter")]),
        entry(EDITOR, "Erase the cell or the selection", &[(Erase, "erase", "e Delete Backspace")]),
        entry(EDITOR, "Tool: pen", &[(Tool(edit::Tool::Pen), "pen", "d")]),
        entry(EDITOR, "Tool: line", &[(Tool(edit::Tool::Line), "line", "/")]),
        entry(EDITOR, "Tool: rectangle, outline or filled", &[
            (Tool(edit::Tool::Outline), "rectangle", "r"), (Tool(edit::Tool::Filled), "filled-rectangle", "R"),
        ]),
        entry(EDITOR, "Tool: flood fill", &[(Tool(edit::Tool::Flood), "fill", "f")]),
    ]},
    Group { title: "Replaying", entries: &[
        entry(REVIEW | WATCH, "Run or pause", &[(Pause, "run pause", "Space")]),
        entry(REVIEW, "A move back or forward", &[(Step(-1), "", "Left h ,"), (Step(1), "", "Right l .")]),
        entry(WATCH, "A minute back or forward", &[(Step(-1), "", ","), (Step(1), "", ".")]),
        entry(REVIEW | WATCH, "Ten minutes back or forward", &[(Step(-10), "", "<"), (Step(10), "", ">")]),
        entry(REVIEW | WATCH, "The beginning or the end", &[(First, "rewind", "Home"), (Last, "end", "End")]),
        entry(REVIEW | WATCH, "Slower or faster", &[(Speed(-1), "slower", "-"), (Speed(1), "faster", "+ =")]),
        entry(REVIEW, "Show both routes, yours or the optimal one", &[(Show(1), "next-route", "Down j"), (Show(-1), "", "Up k")]),
        entry(WATCH, "Look at the previous or next layer", &[(Show(-1), "previous-layer", "["), (Show(1), "next-layer", "]")]),
    ]},
    Group { title: "The answer", entries: &[
        entry(ALL, "Show or hide the optimal path", &[(Overlay, "solve path", "o")]),
        entry(EDITOR | GAME, "Follow the path a leg at a time", &[(Leg(-1), "previous-leg", ","), (Leg(1), "next-leg", ".")]),
        entry(EDITOR, "Go to the next or previous finding", &[(Finding(1), "next-finding", "n"), (Finding(-1), "previous-finding", "N")]),
        entry(EDITOR | GAME | REVIEW, "Watch breadth-first search at work", &[(Watch, "watch bfs", "b")]),
        entry(EDITOR, "Play the draft, saved or not", &[(Switch, "play", "Tab")]),
        entry(EDITOR, "Play from the cursor", &[(PlayHere, "play-here", "P")]),
        entry(GAME | REVIEW | WATCH, "Switch to the editor", &[(Switch, "edit", "Tab")]),
    ]},
    Group { title: "Selecting", entries: &[
        entry(EDITOR, "Select from the cursor", &[(Tool(edit::Tool::Select), "select", "v")]),
        entry(EDITOR, "Select the whole floor", &[(SelectAll, "select-all", "Ctrl+A")]),
        entry(EDITOR, "Move the selection", &[(Lift, "move", "m")]),
        entry(EDITOR, "Copy, to the system clipboard too", &[(Copy, "copy", "c y")]),
        entry(EDITOR, "Cut", &[(Cut, "cut", "x Ctrl+X")]),
        entry(EDITOR, "Paste, on any floor", &[(Paste, "paste", "p Ctrl+V")]),
        entry(EDITOR, "Flip left to right, or top to bottom", &[
            (Transform(edit::Transform::FlipLeftRight), "flip-horizontal", "|"),
            (Transform(edit::Transform::FlipTopBottom), "flip-vertical", "_"),
        ]),
        entry(EDITOR, "Rotate clockwise", &[(Transform(edit::Transform::Rotate), "rotate", ">")]),
    ]},
    Group { title: "The level", entries: &[
        entry(EDITOR, "Resize", &[(Ask(Q::Resize), "resize size", "S")]),
        entry(EDITOR, "Insert or delete a row", &[(Insert(Axis::Row), "insert-row", "I"), (Delete(Axis::Row), "delete-row", "D")]),
        entry(EDITOR, "Insert or delete a column", &[(Insert(Axis::Column), "insert-column", "C"), (Delete(Axis::Column), "delete-column", "X")]),
        entry(EDITOR, "Add a floor after this one", &[(Insert(Axis::Floor), "add-floor", "F")]),
        entry(EDITOR, "Add a copy of this floor", &[(DuplicateFloor, "duplicate-floor", "")]),
        entry(EDITOR, "Delete this floor", &[(Delete(Axis::Floor), "delete-floor remove-floor", "")]),
        entry(EDITOR, "Move this floor earlier or later", &[(MoveFloor(-1), "floor-earlier", "{"), (MoveFloor(1), "floor-later", "}")]),
        entry(EDITOR, "Set the name", &[(Ask(Q::Name), "name", "F2")]),
        entry(EDITOR, "Set the author", &[(Ask(Q::Author), "author", "")]),
        entry(EDITOR, "Set the note that the player sees", &[(Ask(Q::Note), "note", "")]),
        entry(EDITOR, "Set the goal: the exit, or every key", &[(Ask(Q::Goal), "goal", "")]),
        entry(EDITOR, "Set the limit, or none", &[(Ask(Q::Limit), "limit", "T")]),
        entry(EDITOR, "Lower or raise the limit by one", &[(Limit(-1), "", "-"), (Limit(1), "", "+")]),
        entry(EDITOR, "Set the limit to the optimum plus the slack", &[(FitLimit, "fit-limit", "=")]),
        entry(EDITOR, "Set the slack, and the limit with it", &[(Ask(Q::Slack), "slack", "")]),
        entry(EDITOR, "Replace the level with a generated one", &[(Ask(Q::Generate), "generate", "")]),
    ]},
    Group { title: "The view", entries: &[
        entry(ALL & !BROWSER, "The previous or next floor", &[(Floor(-1), "previous-floor", "PageUp"), (Floor(1), "next-floor", "PageDown")]),
        entry(EDITOR | GAME | WATCH, "Zoom out to the whole floor, or back in", &[(Zoom, "zoom", "z")]),
        entry(EDITOR | GAME, "Hide or show the side panels", &[(Panels, "panels", "\\")]),
    ]},
    Group { title: "Files", entries: &[
        entry(EDITOR | GAME | REVIEW, "Save", &[(Save, "save w write", "Ctrl+S")]),
        entry(EDITOR | GAME | REVIEW, "Save under another name", &[(Ask(Q::SaveAs), "save-as", "")]),
        entry(EDITOR, "Save and quit", &[(SaveAndQuit, "save-and-quit wq", "")]),
        entry(ALL & !WATCH, "Open a file", &[(Ask(Q::Open), "open", "Ctrl+O")]),
        entry(EDITOR, "Draw a new level", &[(New, "new", "Ctrl+N")]),
        entry(EDITOR | GAME, "The previous or next case of a judge file", &[(Case(-1), "previous-case", "("), (Case(1), "next-case", ")")]),
        entry(EDITOR, "Go to a case by number", &[(Ask(Q::Case), "case", "")]),
        entry(ALL & !BROWSER, "The list of levels", &[(Browse, "levels browse", "")]),
        entry(BROWSER | EDITOR, "Recover unsaved work", &[(Recover, "recover", "")]),
    ]},
    Group { title: "General", entries: &[
        entry(EDITOR | GAME | REVIEW, "Undo", &[(Undo, "undo", "u Ctrl+Z")]),
        entry(EDITOR | GAME, "Redo", &[(Redo, "redo", "U Ctrl+Y")]),
        entry(ALL, "Help", &[(Help, "help", "? F1")]),
        entry(ALL, "Find a command by name", &[(Palette, "", ":")]),
        entry(ALL, "Cancel, or go back", &[(Back, "", "Esc")]),
        entry(ALL, "Go to the shell; fg comes back", &[(Suspend, "suspend", "")]),
        entry(ALL, "Quit, asking first about unsaved work", &[(Quit, "quit q", "q Ctrl+C")]),
    ]},
];
