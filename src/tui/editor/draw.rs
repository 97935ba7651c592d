//! The editor's map, title and footer.

use ratatui::layout::Rect;

use super::Editor;
use crate::edit::{Activity, Axis, Tool, Transform};
use crate::level::{Direction, Keys, Pos, Tile};
use crate::palette::Hue;
use crate::rules;
use crate::tui::Look;
use crate::tui::command::{Command, Question, Scope};
use crate::tui::map::{Glyph, Landmarks, MapView};
use crate::tui::theme::{ACCENT, BAD, DOUBTFUL};
use crate::tui::widgets::{Canvas, Footer, TitleBar};

impl Editor {
    pub(super) fn draw_title(&self, canvas: &mut Canvas, row: Rect) {
        let size = self.level().size();
        let mut extras = vec![("+floor".to_owned(), Command::Insert(Axis::Floor))];
        extras.extend(
            self.workbook
                .case_label()
                .map(|case| (case, Command::Case(1))),
        );
        let extent = format!("{}x{}", size.width(), size.height());
        extras.push((extent, Command::Ask(Question::Resize)));
        let save = format!("{} save", Scope::Editor.shortcut(Command::Save));
        let star = if self.workbook.is_modified() {
            " *"
        } else {
            ""
        };
        canvas.button(row, Command::Ask(Question::Name));
        let bar = TitleBar {
            mode: ("EDIT", ACCENT),
            title: &(self.workbook.title() + star),
            floor: self.cursor().floor,
            floors: size.floors(),
            extras,
            offer: self.workbook.is_modified().then_some((save, Command::Save)),
        };
        bar.draw(canvas, row);
    }

    pub(super) fn draw_map(&self, canvas: &mut Canvas, view: &MapView) {
        let (look, level, cursor) = (canvas.look, self.level(), self.cursor());
        let (draft, route) = (
            self.workbook.draft(),
            self.route().filter(|_| self.overlay.shown),
        );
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
        let blocked = self.blocked_landing();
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
                    let glyph = self.ground(look, pos, ghost.filter(|_| pos.floor == cursor.floor));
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
    fn blocked_landing(&self) -> Option<Tile> {
        let landing = rules::landing(self.level(), self.cursor());
        let aims = self.is_placing_teleporters() && landing != self.cursor();
        Some(self.level().tile(landing))
            .filter(|&tile| aims && !rules::can_land_on(tile, Keys::ALL))
    }

    /// The tile; on bare floor, a ghost of what lies on another floor, or the shading.
    fn ground(&self, look: Look, pos: Pos, ghost_floor: Option<usize>) -> Glyph {
        let tile = self.level().tile(pos);
        let ghost = ghost_floor.map(|floor| self.level().tile(pos.on_floor(floor)));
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

    pub(super) fn describe_footer(&self) -> Footer {
        let (cancel, arrows) = ((Command::Back, "cancel"), Command::Move(Direction::Left));
        let turns = [
            (Command::Transform(Transform::Rotate), "rotate"),
            (Command::Transform(Transform::FlipLeftRight), "flip"),
        ];
        let hints = match self.tools.activity() {
            Activity::Idle => {
                let paint = if self.tools.tool() == Tool::Pen {
                    "paint"
                } else {
                    "begin"
                };
                vec![
                    (Command::Paint, paint),
                    (Command::Switch, "play"),
                    (Command::Overlay, "path"),
                    (Command::Undo, "undo"),
                    (Command::PenDown, "pen down"),
                    (Command::FitLimit, "fit limit"),
                    (Command::Watch, "watch BFS"),
                ]
            }
            Activity::Drawing => vec![(arrows, "draw"), (Command::PenDown, "pen up")],
            Activity::Shaping => vec![(Command::Paint, "finish"), cancel, (arrows, "adjust")],
            Activity::Selecting => {
                let verbs = [
                    (Command::Copy, "copy"),
                    (Command::Cut, "cut"),
                    (Command::Lift, "move"),
                ];
                [&verbs[..], &turns, &[(Command::Paint, "fill"), cancel]].concat()
            }
            Activity::Placing => [&[(Command::Paint, "put down"), cancel], &turns[..]].concat(),
        };
        let Pos { row, col, .. } = self.cursor();
        let size = self.level().size();
        let status = match (
            self.tools.extent(self.workbook.draft()),
            self.blocked_landing(),
        ) {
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
