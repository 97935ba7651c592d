//! The brushes and tools: a column where there is room, and otherwise a row.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Editor;
use crate::edit::{Kind, Tool};
use crate::tui::Look;
use crate::tui::command::DrawCommand;
use crate::tui::map::Glyph;
use crate::tui::theme::{ACCENT, PLAIN};
use crate::tui::widgets::{Canvas, Layout, Panel, Panels};

const BRUSHES: [(Kind, &str); 8] = [
    (Kind::Wall, "Wall"),
    (Kind::Floor, "Floor"),
    (Kind::Start, "Start"),
    (Kind::Exit, "Exit"),
    (Kind::Key, "Key"),
    (Kind::Door, "Door"),
    (Kind::Teleporter, "Teleport"),
    (Kind::Portal, "Portal"),
];

const TOOLS: [(Tool, &str); 6] = [
    (Tool::Pen, "Pen"),
    (Tool::Line, "Line"),
    (Tool::Outline, "Rect"),
    (Tool::Filled, "Block"),
    (Tool::Flood, "Fill"),
    (Tool::Select, "Select"),
];

fn label(look: Look, text: String, chosen: bool) -> Span<'static> {
    Span::styled(text, if chosen { look.badge(ACCENT) } else { PLAIN })
}

fn key(canvas: &Canvas, command: DrawCommand) -> Span<'static> {
    Span::styled(canvas.key(command), canvas.look.faint())
}

impl Editor {
    pub(super) fn draw_palette(&self, canvas: &mut Canvas, layout: Layout) {
        match layout.panels {
            Panels::Both => self.draw_column(&mut Panel::new(canvas, layout.palette)),
            _ => self.draw_row(canvas, layout.palette),
        }
    }

    fn sample(&self, look: Look, kind: Kind) -> [Span<'static>; 2] {
        Glyph::on_grid(look, self.tools.brush.tile_of(kind)).spans()
    }

    fn draw_column(&self, panel: &mut Panel) {
        let (look, brush) = (panel.look(), self.tools.brush.kind);
        panel.heading("Tiles");
        for (kind, name) in BRUSHES {
            let (command, [left, right]) = (DrawCommand::Brush(kind), self.sample(look, kind));
            let name = label(look, format!(" {name:9}"), kind == brush);
            panel.button(
                vec![
                    key(panel.canvas, command),
                    " ".into(),
                    left,
                    right,
                    " ".into(),
                    name,
                ],
                command,
            );
        }
        let (mut row, less, more) = (panel.row(), DrawCommand::Cycle(-1), DrawCommand::Cycle(1));
        let what = if brush == Kind::Portal {
            " digit "
        } else {
            " letter"
        };
        let (less_key, more_key) = (key(panel.canvas, less), key(panel.canvas, more));
        (panel.canvas).add_button(&mut row, vec![less_key, " ‹ ".into()], less);
        (panel.canvas).add_button(&mut row, vec![what.into(), " › ".into(), more_key], more);
        panel.section("Tools");
        for (tool, name) in TOOLS {
            let name = label(look, format!(" {name:12}"), tool == self.tools.tool());
            panel.button(
                vec![key(panel.canvas, DrawCommand::Tool(tool)), " ".into(), name],
                DrawCommand::Tool(tool),
            );
        }
    }

    fn draw_row(&self, canvas: &mut Canvas, mut row: Rect) {
        let look = canvas.look;
        for (kind, _) in BRUSHES {
            let (command, [left, right]) = (DrawCommand::Brush(kind), self.sample(look, kind));
            let mut number = key(canvas, command);
            if kind == self.tools.brush.kind {
                number.style = look.beacon();
            }
            canvas.add_button(
                &mut row,
                vec![" ".into(), number, " ".into(), left, right],
                command,
            );
        }
        canvas.add_button(&mut row, " ‹", DrawCommand::Cycle(-1));
        canvas.add_button(&mut row, " › ", DrawCommand::Cycle(1));
        for (tool, name) in TOOLS {
            let name = label(look, name.to_owned(), tool == self.tools.tool());
            canvas.add_button(&mut row, vec![" ".into(), name], DrawCommand::Tool(tool));
        }
    }
}
