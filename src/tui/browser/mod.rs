//! The level list.

mod draw;
mod shelf;

use std::path::Path;
use std::time::Instant;

use crossterm::event::{MouseEvent, MouseEventKind};
use ratatui::layout::Rect;
pub(super) use shelf::Source;

use super::command::{AppCommand, ListCommand, Scope, StartCommand, ViewCommand};
use super::context::Context;
use super::jobs::Jobs;
use super::screen::Screen;
use super::widgets::{Canvas, Footer, Hint};
use crate::campaign;

use crate::store::{Progress, Workbook};
use shelf::Shelf;

pub(super) struct Browser {
    shelf: Shelf,
    chosen: usize,
    /// The entry to choose when it turns up.
    awaited: Option<Source>,
    pub shows_path: bool,
}

/// The first built-in level without a win, or the first of all.
pub(super) fn next_unbeaten(progress: &Progress) -> usize {
    let mut levels = campaign::levels().iter();
    levels
        .position(|level| progress.best(level).is_none())
        .unwrap_or(0)
}

impl Browser {
    /// Opens on `last`, or else on the next unbeaten level.
    pub fn new(folder: &Path, progress: &Progress, last: Option<Source>, jobs: &Jobs) -> Self {
        Self {
            shelf: Shelf::new(folder, progress, jobs),
            chosen: next_unbeaten(progress),
            awaited: last,
            shows_path: false,
        }
    }

    pub fn chosen(&self) -> &Source {
        &self.shelf.entries[self.chosen].source
    }

    fn choose(&mut self, number: usize) {
        self.chosen = number.min(self.shelf.entries.len() - 1);
        self.awaited = None;
    }

    fn step(&mut self, rows: isize) {
        self.choose(self.chosen.saturating_add_signed(rows));
    }

    pub fn run(&mut self, command: ListCommand, cx: &Context) {
        match command {
            ListCommand::Move(by) => self.step(by),
            ListCommand::Page(by) => self.step(by * (cx.area.height / 2) as isize),
            ListCommand::First => self.choose(0),
            ListCommand::Last => self.choose(usize::MAX),
            ListCommand::Choose(number) => self.choose(number),
        }
    }
}

impl Screen for Browser {
    fn scope(&self) -> Scope {
        Scope::Browser
    }

    fn look_at(&mut self, command: ViewCommand, _: &mut Workbook, _: &mut Context) {
        match command {
            ViewCommand::Overlay => self.shows_path ^= true,
            ViewCommand::Floor(_)
            | ViewCommand::ShowFloor(_)
            | ViewCommand::Zoom
            | ViewCommand::ZoomBy(_)
            | ViewCommand::Marker(_)
            | ViewCommand::Panels
            | ViewCommand::Leg(_)
            | ViewCommand::ShowLeg(_) => {}
        }
    }

    fn point(&mut self, event: MouseEvent, _: &mut Workbook, _: &mut Context) {
        match event.kind {
            MouseEventKind::ScrollUp => self.step(-1),
            MouseEventKind::ScrollDown => self.step(1),
            _ => {}
        }
    }

    fn cancel(&mut self, _: &mut Workbook) -> bool {
        std::mem::take(&mut self.shows_path)
    }

    fn settle(&mut self, _: &mut Workbook, _: &mut Context) -> Option<Instant> {
        self.shelf.poll();
        let mut sources = self.shelf.entries.iter().map(|entry| Some(&entry.source));
        if let Some(number) = sources.position(|source| source == self.awaited.as_ref()) {
            self.choose(number);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Workbook) {
        self.draw_shelf(canvas, area);
    }

    fn footer(&self, _: &Workbook) -> Footer {
        let hints = vec![
            Hint::new(StartCommand::PlayChosen, "play"),
            Hint::new(StartCommand::EditChosen, "edit"),
            Hint::new(StartCommand::New, "new level"),
            Hint::new(StartCommand::Random, "random"),
            Hint::new(AppCommand::Quit, "quit"),
            Hint::new(StartCommand::Generate, "generate"),
        ];
        let status = String::new();
        Footer { hints, status }
    }
}
