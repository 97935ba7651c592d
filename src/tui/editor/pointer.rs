//! The mouse on the editor's map.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::Editor;
use crate::edit::{Activity, Region, Tool};
use crate::level::{Pos, Tile};
use crate::tui::command::Command;
use crate::tui::context::Context;

impl Editor {
    pub(super) fn use_mouse(&mut self, event: MouseEvent, cx: &mut Context) {
        let at = Position::new(event.column, event.row);
        let (layout, size) = (self.layout(cx.area), self.level().size());
        let view = self.view(cx.area);
        match (event.kind, view.cell_at(at)) {
            // A character of the overview is many cells, so a click there only chooses the place.
            (MouseEventKind::Down(_), Some(pos)) if view.overview_step().is_some() => {
                self.move_to(pos);
                self.camera.toggle_zoom();
            }
            (MouseEventKind::Down(button), Some(pos)) => {
                self.camera.follow_pointer(pos, layout.map, size);
                self.press(button, pos, cx);
            }
            (MouseEventKind::Drag(_), _) if self.dragging => {
                let pos = view.nearest_cell(self.cursor().floor, at);
                self.move_to(pos);
                self.camera.follow_pointer(pos, layout.map, size);
            }
            (MouseEventKind::Up(_), _) if self.dragging => self.release(),
            (MouseEventKind::ScrollUp, _) if layout.palette.contains(at) => {
                self.tools.brush.cycle(-1)
            }
            (MouseEventKind::ScrollDown, _) if layout.palette.contains(at) => {
                self.tools.brush.cycle(1)
            }
            _ => self.camera.wheel(event, layout.map, size),
        }
    }

    fn press(&mut self, button: MouseButton, pos: Pos, cx: &mut Context) {
        let (tools, draft) = (&mut self.tools, self.workbook.draft_mut());
        let selection = tools.selection(draft);
        // Choosing the tool selects the cursor's cell, and a drag from there must select more.
        let is_meant = |it: Region| self.has_just_selected || it.first != it.last();
        let grabs = selection.is_some_and(|it| it.contains(pos) && is_meant(it));
        self.dragging = button != MouseButton::Middle;
        match button {
            MouseButton::Left if tools.activity() == Activity::Placing => tools.move_to(draft, pos),
            MouseButton::Left if grabs => tools.lift(draft, pos),
            MouseButton::Right if grabs => tools.fill(draft, Tile::Floor),
            _ => {
                tools.stop(draft);
                draft.set_cursor(pos);
                match button {
                    MouseButton::Left if selection.is_some() => tools.choose(draft, Tool::Select),
                    MouseButton::Left => tools.press(draft, tools.brush.tile()),
                    MouseButton::Right => tools.press(draft, Tile::Floor),
                    MouseButton::Middle => self.carry_out(Command::Pick, cx),
                }
            }
        }
    }

    /// A block that is dropped stays selected, so that the next drag adjusts it instead of painting.
    fn release(&mut self) {
        let (tools, draft) = (&mut self.tools, self.workbook.draft_mut());
        let dropped = tools
            .extent(draft)
            .filter(|_| tools.activity() == Activity::Placing);
        tools.release(draft);
        if let Some(region) = dropped {
            tools.select(draft, region);
        }
        self.has_just_selected = tools.activity() == Activity::Selecting;
        self.dragging = false;
    }
}
