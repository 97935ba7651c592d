//! The editor's map, title and footer.

use ratatui::layout::Rect;

use super::Editor;
use crate::edit::{Activity, Axis, Draft, Tool, Transform};
use crate::level::{Direction, Keys, Pos, Tile};
use crate::palette::Hue;
use crate::rules;
use crate::store::Workbook;
use crate::tui::Look;
use crate::tui::command::{
    AppCommand, CursorCommand, DrawCommand, FileCommand, LevelCommand, Question, SelectionCommand,
    StartCommand, ViewCommand,
};
use crate::tui::map::{Glyph, Landmarks, MapView};
use crate::tui::theme::{ACCENT, BAD, DOUBTFUL};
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
            mode: ("EDIT", ACCENT),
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

    pub(super) fn draw_map(&self, canvas: &mut Canvas, view: &MapView, draft: &Draft) {
        let (look, level, cursor) = (canvas.look, draft.level(), draft.cursor());
        let route = self.route().filter(|_| self.overlay.shown);
        let extent = self
            .tools
            .extent(draft)
            .filter(|_| self.tools.tool() == Tool::Select);
        let placing = self.is_placing_teleporters();
        let aiming = placing || level.tile(cursor) == Tile::Teleporter;
        let landing = Some(rules::landing(level, cursor)).filter(|&to| aiming && to != cursor);
        let ghost = landing
            .map(|to| to.floor)
            .filter(|floor| placing && !view.floors().contains(floor));
        let blocked = self.blocked_landing(draft);
        let landmarks = Landmarks {
            focus: Some(cursor),
            route,
            spots: &[],
        };
        view.draw(canvas, level, landmarks, |pos| {
            let glyph = match self.tools.preview(draft, pos) {
                Some(tile) if extent.is_some() => Glyph::on_grid(look, tile),
                Some(Tile::Wall) => Glyph::new(['▒'; 2], look.ink(ACCENT)),
                Some(Tile::Floor) => Glyph::new(['░'; 2], look.ink(ACCENT)),
                Some(tile) => Glyph::tile(look, tile),
                None => {
                    let glyph = self.ground(
                        look,
                        draft,
                        pos,
                        ghost.filter(|_| pos.floor == cursor.floor),
                    );
                    self.flagged(
                        look,
                        pos,
                        glyph.with_route(look, route, pos, self.overlay.leg),
                    )
                }
            };
            if pos == cursor && blocked.is_some() {
                glyph.under_cursor(look).lit(look.badge(BAD))
            } else if pos == cursor {
                glyph.under_cursor(look)
            } else if extent.is_some_and(|region| region.contains(pos)) {
                glyph.lit(look.badge(ACCENT))
            } else if Some(pos) == landing {
                let lands = rules::can_land_on(level.tile(pos), Keys::ALL);
                glyph
                    .under_cursor(look)
                    .lit(look.badge(if lands { Hue::TELEPORTER } else { BAD }))
            } else {
                glyph
            }
        });
    }

    /// With the teleporter brush: what would keep the hero from landing beyond the cursor.
    fn blocked_landing(&self, draft: &Draft) -> Option<Tile> {
        let landing = rules::landing(draft.level(), draft.cursor());
        let aims = self.is_placing_teleporters() && landing != draft.cursor();
        Some(draft.level().tile(landing))
            .filter(|&tile| aims && !rules::can_land_on(tile, Keys::ALL))
    }

    /// The tile; on bare floor, a ghost of what lies on another floor, or the shading.
    fn ground(&self, look: Look, draft: &Draft, pos: Pos, ghost_floor: Option<usize>) -> Glyph {
        let tile = draft.level().tile(pos);
        let ghost = ghost_floor.map(|floor| draft.level().tile(pos.on_floor(floor)));
        let reach = self.analysis().and_then(|analysis| analysis.reach.as_ref());
        match (tile, ghost) {
            (Tile::Floor, Some(Tile::Wall)) => Glyph::new(['░'; 2], look.ink(Hue::TELEPORTER)),
            (Tile::Floor, Some(Tile::Floor)) => Glyph::on_grid(look, tile),
            (Tile::Floor, Some(other)) => {
                Glyph::new([other.to_char(), '░'], look.ink(Hue::TELEPORTER))
            }
            (Tile::Floor, None) if reach.is_some_and(|area| area.contains(pos)) => {
                Glyph::new(['░'; 2], look.ink(Hue::TEAL))
            }
            // The dots would crowd the route's arrows.
            _ if self.overlay.shown && self.route().is_some() => Glyph::tile(look, tile),
            _ => Glyph::on_grid(look, tile),
        }
    }

    /// Adds a `!` to a cell that a finding is about. With one finding singled out, only to its cells.
    fn flagged(&self, look: Look, pos: Pos, glyph: Glyph) -> Glyph {
        let Some(&first) = self
            .analysis()
            .and_then(|analysis| analysis.marked.get(&pos))
        else {
            return glyph;
        };
        let finding = self.findings().get(self.finding.unwrap_or(first));
        match finding.filter(|finding| self.finding.is_none() || finding.cells.contains(&pos)) {
            Some(finding) => {
                let hue = if finding.explains_loss() {
                    BAD
                } else {
                    DOUBTFUL
                };
                Glyph([glyph.0[0], ('!', look.badge(hue))])
            }
            None => glyph,
        }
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
        let hints = self.hints();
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
        Footer { hints, status }
    }
}
