//! What each command does in the editor.

use super::Editor;
use crate::edit::{Activity, Axis, Block, Draft, Kind, Region, Tool, partner};
use crate::level::{Direction, Level, Pos, SizeError, Tile};
use crate::tui::command::{Command, Item, Key};
use crate::tui::context::{Context, Effect};
use crate::tui::map::{LEAP, next_floor, shifted};
use crate::tui::solution::cycle;

/// Terminals drop or choke on longer clipboard sequences.
const MAX_CLIPBOARD_CELLS: usize = 1 << 19;

impl Editor {
    pub(super) fn carry_out(&mut self, command: Command, cx: &mut Context) {
        let (cursor, size) = (self.cursor(), self.level().size());
        match command {
            Command::Move(direction) => self.step(direction, 1, cx),
            Command::Leap(direction) => self.step(direction, LEAP, cx),
            Command::First => self.move_to(Pos { col: 0, ..cursor }),
            Command::Last => self.move_to(Pos {
                col: size.width(),
                ..cursor
            }),
            Command::Floor(by) => self.move_to(cursor.on_floor(next_floor(cursor.floor, by, size))),
            Command::Choose(Item::Floor(floor)) => self.move_to(cursor.on_floor(floor)),
            Command::Partner => match partner(self.level(), cursor) {
                Some(pos) => self.idle_draft().set_cursor(pos),
                None => cx.complain(format!("This {} has no partner", self.level().tile(cursor))),
            },
            Command::Zoom => self.camera.toggle_zoom(),
            Command::Panels => self.overrule_panels ^= true,
            Command::Undo => cx.say_unless(self.travel(Draft::undo), "Nothing to undo"),
            Command::Redo => cx.say_unless(self.travel(Draft::redo), "Nothing to redo"),
            Command::FitLimit => self.want_limit_fitted(),
            Command::Limit(by) => match self.level().header.limit {
                Some(old) => (self.end_gesture_but_selection())
                    .edit_header(|h| h.limit = Some(old.saturating_add_signed(by))),
                None => self.want_limit_fitted(),
            },
            // Each of these ignores the commands that are not its own.
            _ => {
                self.use_tools(command, cx);
                self.use_selection(command, cx);
                self.reshape(command, cx);
                self.inspect(command, cx);
            }
        }
    }

    /// Goes through the history. Whoever was selecting still is, from where the cursor ends up.
    fn travel(&mut self, step: fn(&mut Draft) -> bool) -> bool {
        let was_selecting = self.tools.activity() == Activity::Selecting;
        let has_moved = step(self.idle_draft());
        if was_selecting {
            self.tools.choose(self.workbook.draft_mut(), Tool::Select);
        }
        has_moved
    }

    fn step(&mut self, direction: Direction, cells: usize, cx: &Context) {
        let scale = self.view(cx.area).overview_step().unwrap_or(1);
        self.move_to(shifted(self.cursor(), direction, cells * scale));
    }

    /// Moves the cursor as the arrows would, so that a gesture comes along.
    pub fn go_to(&mut self, pos: Pos) {
        self.camera.release();
        self.move_to(pos);
    }

    pub(super) fn move_to(&mut self, pos: Pos) {
        self.tools.move_to(self.workbook.draft_mut(), pos);
    }

    fn use_tools(&mut self, command: Command, cx: &mut Context) {
        let (tools, draft) = (&mut self.tools, self.workbook.draft_mut());
        match command {
            Command::Brush(kind) => {
                tools.stop(draft);
                tools.brush.kind = kind;
                tools.brush.skip_complete_pairs(draft.level());
                if kind == Kind::Teleporter && draft.level().size().floors() == 1 {
                    cx.say("A teleporter needs a second floor to land on: F adds one");
                }
            }
            Command::Cycle(by) => tools.brush.cycle(by),
            Command::TypeTile => {
                self.awaits_symbol = true;
                cx.say("Type a-z for a key, A-Z for a door, or 0-9 for a portal");
            }
            Command::Pick => {
                tools.brush.pick(draft.level().tile(draft.cursor()));
                cx.say(format!("Brush: {}", tools.brush.tile()));
            }
            Command::Tool(tool) => tools.choose(draft, tool),
            Command::Paint => tools.tap(draft),
            Command::PenDown => match tools.activity() {
                Activity::Idle | Activity::Selecting => tools.press(draft, tools.brush.tile()),
                _ => tools.release(draft),
            },
            Command::Erase => tools.fill(draft, Tile::Floor),
            _ => {}
        }
    }

    /// Takes `key` if it is the one that [`Command::TypeTile`] asked for.
    pub fn accept_symbol(&mut self, key: Key, cx: &mut Context) -> bool {
        if !std::mem::take(&mut self.awaits_symbol) || key.ctrl {
            return false;
        }
        if let Some(symbol) = key.char() {
            match self.tools.brush.type_symbol(symbol) {
                Some(tile) => cx.say(format!("Brush: {tile}")),
                None => cx.complain(format!("No tile is written {symbol:?}")),
            }
        }
        true
    }

    fn use_selection(&mut self, command: Command, cx: &mut Context) {
        let (tools, draft) = (&mut self.tools, self.workbook.draft_mut());
        let placing = tools.activity() == Activity::Placing;
        match (command, tools.selection(draft)) {
            (Command::SelectAll, _) => tools.select_floor(draft),
            (Command::Paste, _) => match self.clipboard.clone() {
                Some(block) => self.float(block, cx),
                None => cx.complain("Nothing has been copied yet: v selects, c copies"),
            },
            (Command::Lift, Some(_)) => tools.lift(draft, draft.cursor()),
            (Command::Transform(how), region) if placing || region.is_some() => {
                tools.transform(draft, how)
            }
            (Command::Copy | Command::Cut, Some(region)) => {
                let block = Block::copy(draft.level(), region);
                match command {
                    Command::Cut => tools.fill(draft, Tile::Floor),
                    _ => tools.stop(draft),
                }
                draft.set_cursor(region.first);
                self.keep(
                    block,
                    if command == Command::Cut {
                        "Cut"
                    } else {
                        "Copied"
                    },
                    cx,
                );
            }
            (Command::Lift | Command::Transform(_) | Command::Copy | Command::Cut, None) => {
                cx.complain("Select something first: v, then move");
            }
            _ => {}
        }
    }

    fn keep(&mut self, block: Block, done: &str, cx: &mut Context) {
        let (width, height) = (block.width(), block.height());
        if width * height <= MAX_CLIPBOARD_CELLS {
            cx.effects.push(Effect::Copy(block.to_string()));
            cx.say(format!("{done} {width}x{height}: p pastes"));
        } else {
            cx.say(format!(
                "{done} {width}x{height}, too much for the system clipboard: p pastes"
            ));
        }
        self.clipboard = Some(block);
    }

    /// Hangs tiles that were pasted into the terminal from the cursor.
    pub fn paste(&mut self, tiles: &Level, cx: &mut Context) {
        self.float(Block::copy(tiles, Region::floor(tiles.size(), 0)), cx);
    }

    fn float(&mut self, block: Block, cx: &mut Context) {
        let (size, width, height) = (self.level().size(), block.width(), block.height());
        if width > size.width() || height > size.height() {
            cx.complain(format!(
                "{width}x{height} is larger than the level, and will be cut off"
            ));
        }
        self.camera.release();
        self.tools.float(self.workbook.draft_mut(), block);
    }

    fn reshape(&mut self, command: Command, cx: &mut Context) {
        let edit: &dyn Fn(&mut Draft) -> Result<(), SizeError> = match command {
            Command::Insert(Axis::Floor) => &Draft::add_floor,
            Command::Insert(axis) => &move |draft| draft.insert_line(axis),
            Command::Delete(axis) => &move |draft| draft.delete(axis),
            Command::DuplicateFloor => &Draft::duplicate_floor,
            Command::MoveFloor(by) => {
                return cx.say_unless(
                    self.idle_draft().move_floor(by),
                    "This floor is at that end already",
                );
            }
            _ => return,
        };
        if let Err(error) = edit(self.idle_draft()) {
            cx.complain(error);
        }
    }

    /// Looks at the answer: the path, its legs and the findings.
    fn inspect(&mut self, command: Command, cx: &mut Context) {
        let mut overlay = self.overlay;
        let place = match command {
            Command::Overlay => {
                overlay.toggle();
                if overlay.shown && self.solution().is_some() && self.route().is_none() {
                    cx.say("The path will show once there is one");
                }
                None
            }
            Command::Leg(by) => overlay.step(self.route(), by),
            Command::Choose(Item::Leg(leg)) => overlay.focus(self.route(), Some(leg)),
            Command::Finding(by) => {
                let next = |at| cycle(at, self.findings().len(), by);
                self.show_finding(next(self.finding).or(next(None)), cx)
            }
            Command::Choose(Item::Finding(number)) => self.show_finding(Some(number), cx),
            _ => None,
        };
        self.overlay = overlay;
        if let Some(pos) = place {
            self.idle_draft().set_cursor(pos);
        }
    }

    fn show_finding(&mut self, number: Option<usize>, cx: &mut Context) -> Option<Pos> {
        self.finding = number;
        let Some((number, finding)) = number.and_then(|n| Some((n, self.findings().get(n)?)))
        else {
            let finished = self
                .analysis()
                .is_some_and(|analysis| analysis.end.is_some());
            cx.say(if finished {
                "No findings"
            } else {
                "No findings so far"
            });
            return None;
        };
        cx.say(format!(
            "{}/{} {}",
            number + 1,
            self.findings().len(),
            finding.message
        ));
        finding.cells.first().copied()
    }
}
