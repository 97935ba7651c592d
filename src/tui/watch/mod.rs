//! Watching the plain breadth-first search, a minute at a time.

mod draw;
mod recording;
mod side;

use std::time::Instant;

use crossterm::event::{MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::command::{Command, Item, Scope};
use super::context::{Context, Screen};
use super::jobs::Answer;
use super::map::{Camera, LEAP, MapView, Zoom, next_floor, shifted};
use super::solution::cycle;
use super::widgets::{Canvas, Footer, Layout, Panels, Playback};
use crate::level::{Keys, Level, Pos};
use crate::rules::State;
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
        watch.camera.zoom = Zoom::Whole;
        let is_vast =
            size.width() > cx.area.width.into() || size.height() > 2 * usize::from(cx.area.height);
        if !is_vast && watch.view(cx.area).overview_step().is_some() {
            watch.camera.zoom = Zoom::Near;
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
        Layout::with(area, Panels::Side, self.level.size())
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
            (Ending::Win(route), Some(untraced)) => route.floor_at(untraced),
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

    fn run(&mut self, command: Command, cx: &mut Context) {
        let (cursor, size) = (self.cursor, self.level.size());
        self.camera.release();
        match command {
            Command::Move(direction) => self.cursor = size.clamp(shifted(cursor, direction, 1)),
            Command::Leap(direction) => self.cursor = size.clamp(shifted(cursor, direction, LEAP)),
            Command::Floor(by) => self.steer(next_floor(cursor.floor, by, size)),
            Command::Choose(Item::Floor(floor)) => self.steer(floor),
            Command::Choose(Item::Row(row)) => self.layer = row.checked_sub(1),
            Command::Show(by) => {
                let layers = self
                    .recording()
                    .map_or(0, |it| it.layers(self.minute()).len());
                self.layer = cycle(self.layer.filter(|&layer| layer < layers), layers, by);
            }
            Command::Overlay if self.clock.at_end() => self.clock.minute = self.bookmark,
            Command::Overlay => {
                self.bookmark = self.clock.minute;
                self.clock.run(Command::Last, cx.now);
            }
            Command::Zoom => self.camera.toggle_zoom(),
            _ => {
                self.steered &= command != Command::First;
                self.clock.run(command, cx.now);
            }
        }
    }

    fn point(&mut self, event: MouseEvent, cx: &mut Context) {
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

    fn cancel(&mut self) -> bool {
        self.layer.take().is_some()
    }

    fn settle(&mut self, cx: &mut Context) -> Option<Instant> {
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

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_search(canvas, area);
    }

    fn footer(&self) -> Footer {
        let hints = vec![
            (
                Command::Pause,
                if self.clock.is_running() {
                    "pause"
                } else {
                    "run"
                },
            ),
            (Command::Step(-1), "back"),
            (Command::Step(1), "step"),
            (Command::Show(1), "layer"),
            (Command::Speed(1), "faster"),
            (Command::Back, "leave"),
            (Command::Zoom, "zoom"),
            (Command::Overlay, "path"),
        ];
        let status = format!("{}/s", self.clock.speed());
        Footer { hints, status }
    }
}
