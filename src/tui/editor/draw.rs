//! The editor's title and footer.

use ratatui::layout::Rect;

use super::Editor;
use crate::edit::{Activity, Axis, Draft, Mirror, Tool, Transform};
use crate::level::{Direction, Pos};
use crate::store::Workbook;
use crate::theme::Hue;
use crate::tui::command::{
    AppCommand, CursorCommand, DesignCommand, DrawCommand, FileCommand, Lens, LevelCommand,
    Question, SelectionCommand, StartCommand, ViewCommand,
};
use crate::tui::widgets::{Canvas, Footer, Hint, TitleBar};

impl Editor {
    pub(super) fn draw_title(&self, canvas: &mut Canvas, row: Rect, workbook: &Workbook) {
        let size = workbook.draft().level().size();
        let mut extras = vec![(
            "+floor".to_owned(),
            LevelCommand::Insert(Axis::Floor).into(),
        )];
        extras.extend(
            workbook
                .case_label()
                .map(|case| (case, FileCommand::Case(1).into())),
        );
        let extent = format!("{}x{}", size.width(), size.height());
        extras.push((extent, Question::Resize.into()));
        let save = format!("{} save", canvas.key(FileCommand::Save));
        let star = if workbook.is_modified() { " *" } else { "" };
        canvas.button(row, Question::Name);
        let bar = TitleBar {
            mode: ("EDIT", Hue::Accent),
            title: &(workbook.title() + star),
            floor: workbook.draft().cursor().floor,
            floors: size.floors(),
            extras,
            offer: workbook
                .is_modified()
                .then_some((save, FileCommand::Save.into())),
        };
        bar.draw(canvas, row);
    }

    fn hints(&self) -> Vec<Hint> {
        let cancel = Hint::new(AppCommand::Back, "cancel");
        let arrows = |word| Hint::arrows(CursorCommand::Move(Direction::Left), word);
        let paint = |word| Hint::new(DrawCommand::Paint, word);
        let rotate = Hint::new(SelectionCommand::Turn(Transform::Rotate), "rotate");
        let flip = Hint::new(SelectionCommand::Turn(Transform::FlipLeftRight), "flip");
        match self.tools.activity() {
            Activity::Idle => vec![
                paint(if self.tools.tool() == Tool::Pen {
                    "paint"
                } else {
                    "begin"
                }),
                Hint::new(AppCommand::Switch, "play"),
                Hint::new(ViewCommand::Overlay, "path"),
                Hint::new(DrawCommand::Undo, "undo"),
                Hint::new(DrawCommand::PenDown, "pen down"),
                Hint::new(DesignCommand::Toggle(Lens::Plans), "plans"),
                Hint::new(DesignCommand::Toggle(Lens::WhatIf), "what if"),
                Hint::new(DesignCommand::Toggle(Lens::Suggestions), "suggest"),
                Hint::new(LevelCommand::FitLimit, "fit limit"),
                Hint::new(StartCommand::Watch, "watch BFS"),
            ],
            Activity::Drawing => vec![arrows("draw"), Hint::new(DrawCommand::PenDown, "pen up")],
            Activity::Shaping => vec![paint("finish"), cancel, arrows("adjust")],
            Activity::Selecting => vec![
                Hint::new(SelectionCommand::Copy, "copy"),
                Hint::new(SelectionCommand::Cut, "cut"),
                Hint::new(SelectionCommand::Lift, "move"),
                rotate,
                flip,
                paint("fill"),
                cancel,
            ],
            Activity::Placing => vec![paint("put down"), cancel, rotate, flip],
        }
    }

    pub(super) fn describe_footer(&self, draft: &Draft) -> Footer {
        let mut hints = self.hints();
        if self.tools.activity() == Activity::Idle && self.route().is_some() {
            hints.splice(3..3, self.overlay.hints());
        }
        if self.tools.activity() == Activity::Idle {
            let place = if self.study.lens.is_some() { 0 } else { 1 };
            hints.splice(place..place, self.lens_hints());
        }
        let Pos { row, col, .. } = draft.cursor();
        let size = draft.level().size();
        let status = match (self.tools.extent(draft), self.blocked_landing(draft)) {
            (Some(it), _) if !size.contains(it.last()) => {
                format!("{}x{}: cut off", it.width, it.height)
            }
            (Some(it), _) => format!("{}x{}", it.width, it.height),
            (None, Some(tile)) => format!("lands on {tile}"),
            (None, None) => format!("row {}, col {}", row + 1, col + 1),
        };
        let status = match self.tools.mirror {
            Mirror::Off => status,
            mirror => format!("mirror {}, {status}", mirror.name()),
        };
        Footer { hints, status }
    }
}
