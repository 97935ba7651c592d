//! The cursor, the brushes and the tools.

use super::Editor;
use crate::edit::{Activity, Axis, Draft, Kind, Tool, partner};
use crate::level::{Pos, Tile};
use crate::tui::command::{CursorCommand, DrawCommand, Key, LevelCommand};
use crate::tui::context::Context;
use crate::tui::map::{LEAP, shifted};

impl Editor {
    pub fn move_cursor(&mut self, command: CursorCommand, draft: &mut Draft, cx: &Context) {
        let (direction, cells) = match command {
            CursorCommand::Move(direction) => (direction, 1),
            CursorCommand::Leap(direction) => (direction, LEAP),
        };
        let view = self.view(cx.area, draft.level().size());
        let cells = cells * view.overview_step().unwrap_or(1);
        self.go_to(shifted(draft.cursor(), direction, cells), draft);
    }

    pub fn use_tools(&mut self, command: DrawCommand, draft: &mut Draft, cx: &mut Context) {
        let (tools, cursor, size) = (&mut self.tools, draft.cursor(), draft.level().size());
        match command {
            DrawCommand::RowStart => tools.move_to(draft, Pos { col: 0, ..cursor }),
            DrawCommand::RowEnd => {
                tools.move_to(draft, Pos::new(cursor.floor, cursor.row, size.width()))
            }
            DrawCommand::Partner => match partner(draft.level(), cursor) {
                Some(pos) => self.jump_to(pos, draft),
                None => cx.complain(format!(
                    "This {} has no partner",
                    draft.level().tile(cursor)
                )),
            },
            DrawCommand::Brush(kind) => {
                tools.stop(draft);
                tools.brush.kind = kind;
                tools.brush.skip_complete_pairs(draft.level());
                if kind == Kind::Teleporter && size.floors() == 1 {
                    let add = cx.key(LevelCommand::Insert(Axis::Floor));
                    cx.say(format!(
                        "A teleporter needs a second floor to land on: {add} adds one"
                    ));
                }
            }
            DrawCommand::Cycle(by) => tools.brush.cycle(by),
            DrawCommand::TypeTile => {
                self.awaits_symbol = true;
                cx.say("Type a-z for a key, A-Z for a door, or 0-9 for a portal");
            }
            DrawCommand::Pick => {
                tools.brush.pick(draft.level().tile(cursor));
                cx.say(format!("Brush: {}", tools.brush.tile()));
            }
            DrawCommand::Tool(tool) => tools.choose(draft, tool),
            DrawCommand::Paint => tools.tap(draft),
            DrawCommand::PenDown => match tools.activity() {
                Activity::Idle | Activity::Selecting => tools.press(draft, tools.brush.tile()),
                Activity::Drawing | Activity::Shaping | Activity::Placing => tools.release(draft),
            },
            DrawCommand::Erase => tools.fill(draft, Tile::Floor),
            DrawCommand::Undo => {
                cx.say_unless(self.step_history(Draft::undo, draft), "Nothing to undo")
            }
            DrawCommand::Redo => {
                cx.say_unless(self.step_history(Draft::redo, draft), "Nothing to redo")
            }
        }
    }

    /// Undoes or redoes. A selection begins again where the cursor ends up.
    fn step_history(&mut self, step: fn(&mut Draft) -> bool, draft: &mut Draft) -> bool {
        let was_selecting = self.tools.activity() == Activity::Selecting;
        self.end_gesture(draft);
        let has_moved = step(draft);
        if was_selecting {
            self.tools.choose(draft, Tool::Select);
        }
        has_moved
    }

    /// Takes `key` if it is the one that [`DrawCommand::TypeTile`] asked for.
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
}
