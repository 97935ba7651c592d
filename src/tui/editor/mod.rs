//! The editor screen.

mod analysis;
mod commands;
mod draw;
mod palette;
mod pointer;
mod side;

use std::time::Instant;

use crossterm::event::MouseEvent;
use ratatui::layout::Rect;

use super::command::{Command, Scope};
use super::context::{Context, Screen};
use super::map::{Camera, MapView};
use super::solution::{Overlay, PROGRESS_INTERVAL};
use super::widgets::{Canvas, Footer, Layout, Panels};
use crate::edit::{Activity, Block, Draft, Kind, Revision, Tool, Toolbox, walled_room};
use crate::level::{Level, Pos, Size};
use crate::rules;
use crate::store::Workbook;
use analysis::Analysis;

pub(super) struct Editor {
    pub workbook: Workbook,
    /// How the file was read, and any warnings.
    pub remarks: Vec<String>,
    /// What `=` adds to the optimum.
    pub slack: usize,
    tools: Toolbox,
    clipboard: Option<Block>,
    /// The next key names the brush's tile.
    awaits_symbol: bool,
    /// A mouse button went down on the map and has not come up.
    dragging: bool,
    /// Nothing has happened since the mouse made the selection.
    has_just_selected: bool,
    analysis: Option<Analysis>,
    /// The limit is to be fitted as soon as this revision is solved.
    limit_wanted: Option<Revision>,
    overlay: Overlay,
    finding: Option<usize>,
    camera: Camera,
    overrule_panels: bool,
}

impl Editor {
    pub fn new(workbook: Workbook) -> Self {
        Self {
            workbook,
            remarks: Vec::new(),
            slack: 0,
            tools: Toolbox::default(),
            clipboard: None,
            awaits_symbol: false,
            dragging: false,
            has_just_selected: false,
            analysis: None,
            limit_wanted: None,
            overlay: Overlay::default(),
            finding: None,
            camera: Camera::default(),
            overrule_panels: false,
        }
    }

    /// Starts afresh on another file. Only the clipboard comes along.
    pub fn open(&mut self, workbook: Workbook, remarks: Vec<String>) {
        let clipboard = self.clipboard.take();
        *self = Self {
            clipboard,
            remarks,
            ..Self::new(workbook)
        };
    }

    /// A walled room that fits `area` beside both panels, with the cursor in its middle.
    pub fn new_room(area: Rect, into: impl FnOnce(Level) -> Workbook) -> Workbook {
        let (columns, rows) = Layout::room_for_level(area, Panels::Both);
        let width = columns.clamp(7, 41);
        let height = rows.clamp(7, (width * 3 / 4).max(7) | 1);
        let size = Size::new(width, height, 1).expect("41x31 is within the limits");
        let mut workbook = into(walled_room(size));
        workbook
            .draft_mut()
            .set_cursor(Pos::new(0, height / 2, width / 2));
        workbook
    }

    /// A [`Editor::new_room`] that has no file.
    pub fn unnamed_room(area: Rect) -> Workbook {
        Self::new_room(area, |level| Workbook::unnamed(vec![level]))
    }

    pub fn level(&self) -> &Level {
        self.workbook.draft().level()
    }

    pub fn cursor(&self) -> Pos {
        self.workbook.draft().cursor()
    }

    /// Lifts the pen, and drops whatever is only previewed.
    pub fn end_gesture(&mut self) {
        self.tools.stop(self.workbook.draft_mut());
        (self.awaits_symbol, self.dragging) = (false, false);
        self.camera.release();
    }

    /// As [`Editor::idle_draft`], for what moves no cell and so can leave them selected. Otherwise
    /// the next drag would paint where it was meant to select.
    pub fn end_gesture_but_selection(&mut self) -> &mut Draft {
        if self.tools.activity() != Activity::Selecting {
            self.end_gesture();
        }
        self.workbook.draft_mut()
    }

    /// The draft, for an edit that no gesture may straddle.
    pub fn idle_draft(&mut self) -> &mut Draft {
        self.end_gesture();
        self.workbook.draft_mut()
    }

    /// The analysis of the level as it is now, and never of an earlier one.
    fn analysis(&self) -> Option<&Analysis> {
        let revision = self.workbook.draft().revision();
        (self.analysis.as_ref()).filter(|analysis| analysis.revision == revision)
    }

    fn is_placing_teleporters(&self) -> bool {
        self.tools.brush.kind == Kind::Teleporter && self.tools.tool() != Tool::Select
    }

    fn layout(&self, area: Rect) -> Layout {
        Layout::for_level(
            area,
            Panels::Both,
            self.level().size(),
            self.overrule_panels,
        )
    }

    fn view(&self, area: Rect) -> MapView {
        MapView::new(self.layout(area).map, self.level().size(), self.camera)
    }
}

impl Screen for Editor {
    fn scope(&self) -> Scope {
        Scope::Editor
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        self.camera.release();
        self.has_just_selected = false;
        self.carry_out(command, cx);
    }

    fn point(&mut self, event: MouseEvent, cx: &mut Context) {
        self.use_mouse(event, cx);
    }

    fn cancel(&mut self) -> bool {
        let busy = self.tools.activity() != Activity::Idle;
        self.end_gesture();
        busy || self.finding.take().is_some() || self.overlay.leg.take().is_some()
    }

    fn settle(&mut self, cx: &mut Context) -> Option<Instant> {
        self.analyse(cx);
        if self.fit_limit(cx) {
            self.analyse(cx);
        }
        let (map, size) = (self.layout(cx.area).map, self.level().size());
        if self.is_placing_teleporters() {
            let landing = rules::landing(self.level(), self.cursor());
            self.camera.follow(landing, map, size);
        }
        self.camera.follow(self.cursor(), map, size);
        self.solution()
            .is_none()
            .then(|| cx.now + PROGRESS_INTERVAL)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let layout = self.layout(area);
        self.draw_title(canvas, layout.title);
        self.draw_palette(canvas, layout);
        self.draw_map(canvas, &self.view(area).with_faint_rim());
        self.draw_side(canvas, layout);
    }

    fn footer(&self) -> Footer {
        self.describe_footer()
    }
}
