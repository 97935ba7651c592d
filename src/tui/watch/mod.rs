//! Watching the plain breadth-first search, a minute at a time.

mod draw;
mod recording;
mod side;

use std::time::Instant;

use crossterm::event::{MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::command::{AppCommand, ClockCommand, CursorCommand, Scope, ViewCommand, WatchCommand};
use super::context::Context;
use super::jobs::Answer;
use super::map::{Camera, LEAP, MapView, Zoom, next_floor, shifted};
use super::overlay::cycle;
use super::screen::Screen;
use super::widgets::{Canvas, Footer, Hint, Layout, Panels, Playback};
use crate::level::{Keys, Level, Pos};
use crate::rules::State;
use crate::store::Workbook;
use recording::{Ending, MEMORY, Recording};

pub(super) struct Watch {
    level: Level,
    title: String,
    recording: Answer<Option<Recording>>,
    /// Runs on past the search's last minute, while the path is traced back.
    clock: Playback,
    /// The layer being looked at; otherwise all of them, the latest visit on top.
    layer: Option<usize>,
    cursor: Pos,
    camera: Camera,
    /// The user has chosen a floor, so the view does not chase the wave from one to the next.
    steered: bool,
    /// The minute that was left to look at the path.
    bookmark: usize,
}

impl Watch {
    pub fn new(level: Level, from: State, title: String, cx: &Context) -> Self {
        let (copy, size) = (level.clone(), level.size());
        let mut watch = Self {
            level,
            title,
            recording: cx.jobs.ask(move |budget| {
                Recording::make(&copy, from, &budget.clone().with_memory(MEMORY))
            }),
            clock: Playback::paused_at(0, usize::MAX),
            layer: None,
            cursor: from.pos,
            camera: Camera::default(),
            steered: false,
            bookmark: 0,
        };
        // The whole floor is shown if its digits still fit, or if the wave would be out of sight
        // in no time.
        watch.camera = Camera::new(Zoom::Whole);
        let is_vast =
            size.width() > cx.area.width.into() || size.height() > 2 * usize::from(cx.area.height);
        if !is_vast && watch.view(cx.area).overview_step().is_some() {
            watch.camera = Camera::new(Zoom::Fit);
        }
        watch
    }

    fn recording(&self) -> Option<&Recording> {
        self.recording.get()?.as_ref()
    }

    /// The minute of the search that is shown.
    fn minute(&self) -> usize {
        (self.clock.minute).min(self.recording().map_or(0, |recording| recording.minutes))
    }

    /// While the path is being traced back: how many of its moves are still to come.
    fn untraced(&self) -> Option<usize> {
        let traced = self.clock.minute - self.minute();
        (traced > 0).then(|| self.minute().saturating_sub(traced))
    }

    fn chosen_keys(&self) -> Option<Keys> {
        let layers = self.recording()?.layers(self.minute());
        Some(layers.get(self.layer?)?.keys)
    }

    /// The layers need their panel more than the map needs the room.
    fn layout(&self, area: Rect) -> Layout {
        let layout = |overruled| {
            Layout::for_level(
                area,
                Panels::Side,
                self.level.size(),
                self.camera.zoom(),
                overruled,
            )
        };
        Some(layout(false))
            .filter(|it| it.panels != Panels::None)
            .unwrap_or_else(|| layout(true))
    }

    fn view(&self, area: Rect) -> MapView {
        MapView::new(self.layout(area).map, self.level.size(), self.camera)
    }

    /// How many states of the frontier are on each floor, in the layer being looked at.
    fn wave_by_floor(&self, recording: &Recording) -> Vec<usize> {
        let (keys, mut counts) = (self.chosen_keys(), vec![0; self.level.size().floors()]);
        for state in recording.frontier(self.minute()) {
            counts[state.pos.floor] += usize::from(keys.is_none_or(|keys| keys == state.keys));
        }
        counts
    }

    pub fn run(&mut self, command: WatchCommand) {
        self.camera.release();
        self.layer = match command {
            WatchCommand::ShowLayer(layer) => layer,
            WatchCommand::Layer(by) => {
                let layers = self
                    .recording()
                    .map_or(0, |it| it.layers(self.minute()).len());
                cycle(self.layer.filter(|&layer| layer < layers), layers, by)
            }
        };
    }

    pub fn move_cursor(&mut self, command: CursorCommand) {
        let (direction, cells) = match command {
            CursorCommand::Move(direction) => (direction, 1),
            CursorCommand::Leap(direction) => (direction, LEAP),
        };
        self.camera.release();
        self.cursor = self
            .level
            .size()
            .clamp(shifted(self.cursor, direction, cells));
    }

    pub fn run_clock(&mut self, command: ClockCommand, cx: &Context) {
        self.camera.release();
        self.steered &= command != ClockCommand::Rewind;
        self.clock.run(command, cx.now);
    }

    fn steer(&mut self, floor: usize) {
        (self.cursor, self.steered) = (self.cursor.on_floor(floor), true);
    }

    /// Goes to a floor when the wave first comes to it, or when it has twice the wave that is in view.
    fn chase_wave(&mut self, area: Rect) {
        let (Some(recording), shown) = (self.recording(), self.view(area).floors()) else {
            return;
        };
        let wave = self.wave_by_floor(recording);
        let in_view: usize = wave[shown.clone()].iter().sum();
        let busiest = (0..wave.len()).max_by_key(|&floor| wave[floor]);
        let target = match (&recording.ending, self.untraced()) {
            (Ending::Win(route), Some(untraced)) => Some(route.state_at(untraced).pos.floor),
            _ => (recording.new_floor(self.minute()))
                .or(busiest.filter(|&it| wave[it] > 2 * in_view)),
        };
        if let Some(floor) = target.filter(|floor| !shown.contains(floor)) {
            self.cursor = self.cursor.on_floor(floor);
        }
    }
}

impl Screen for Watch {
    fn scope(&self) -> Scope {
        Scope::Watch
    }

    fn look_at(&mut self, command: ViewCommand, _: &mut Workbook, cx: &mut Context) {
        let (map, size) = (self.layout(cx.area).map, self.level.size());
        self.camera.release();
        match command {
            ViewCommand::Floor(by) => {
                self.steer(next_floor(self.cursor.floor, by, self.level.size()))
            }
            ViewCommand::ShowFloor(floor) => self.steer(floor),
            ViewCommand::Overlay if self.clock.at_end() => self.clock.minute = self.bookmark,
            ViewCommand::Overlay => {
                self.bookmark = self.clock.minute;
                self.clock.run(ClockCommand::End, cx.now);
            }
            ViewCommand::Zoom => self.camera.toggle_zoom(map, size),
            ViewCommand::ZoomBy(by) => self.camera.zoom_by(by, map, size),
            ViewCommand::Panels
            | ViewCommand::Leg(_)
            | ViewCommand::ShowLeg(_)
            | ViewCommand::Marker(_) => {}
        }
    }

    fn point(&mut self, event: MouseEvent, _: &mut Workbook, cx: &mut Context) {
        let (map, size) = (self.layout(cx.area).map, self.level.size());
        match (
            event.kind,
            self.view(cx.area)
                .cell_at(Position::new(event.column, event.row)),
        ) {
            (MouseEventKind::Down(_) | MouseEventKind::Drag(_), Some(pos)) => {
                self.cursor = pos;
                self.camera.follow_pointer(pos, map, size);
            }
            _ => self.camera.wheel(event, map, size),
        }
    }

    fn cancel(&mut self, _: &mut Workbook) -> bool {
        self.layer.take().is_some()
    }

    fn settle(&mut self, _: &mut Workbook, cx: &mut Context) -> Option<Instant> {
        let recording = self.recording.poll()?.as_ref()?;
        let traces = matches!(recording.ending, Ending::Win(_));
        self.clock
            .set_end(recording.minutes * if traces { 2 } else { 1 });
        let next = self.clock.tick(cx.now);
        if !self.steered {
            self.chase_wave(cx.area);
        }
        (self.camera).follow(self.cursor, self.layout(cx.area).map, self.level.size());
        next
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Workbook) {
        self.draw_search(canvas, area);
    }

    fn footer(&self, _: &Workbook) -> Footer {
        let pause = if self.clock.is_running() {
            "pause"
        } else {
            "run"
        };
        let hints = vec![
            Hint::new(ClockCommand::Pause, pause),
            Hint::new(ClockCommand::Step(-1), "back"),
            Hint::new(ClockCommand::Step(1), "step"),
            Hint::new(WatchCommand::Layer(1), "layer"),
            Hint::new(ClockCommand::Speed(1), "faster"),
            Hint::new(AppCommand::Back, "leave"),
            Hint::new(ViewCommand::Zoom, "zoom"),
            Hint::new(ViewCommand::Overlay, "path"),
        ];
        let status = format!("{}/s", self.clock.speed());
        Footer { hints, status }
    }
}
