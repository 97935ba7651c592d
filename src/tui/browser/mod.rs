//! The level list.

mod draw;
mod shelf;

use std::path::Path;
use std::time::Instant;

use crossterm::event::{MouseEvent, MouseEventKind};
use ratatui::layout::Rect;
pub(super) use shelf::Source;

use super::command::{Command, Item, Question, Scope};
use super::context::{Context, Screen};
use super::jobs::Jobs;
use super::widgets::{Canvas, Footer};
use crate::campaign;
use crate::level::Direction;
use crate::store::Progress;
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

    fn step(&mut self, direction: Direction, rows: u16) {
        self.choose((self.chosen).saturating_add_signed(direction.delta().0 * rows as isize));
    }
}

impl Screen for Browser {
    fn scope(&self) -> Scope {
        Scope::Browser
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Move(direction) => self.step(direction, 1),
            Command::Leap(direction) => self.step(direction, cx.area.height / 2),
            Command::First => self.choose(0),
            Command::Last => self.choose(usize::MAX),
            Command::Choose(Item::Row(number)) => self.choose(number),
            Command::Overlay => self.shows_path ^= true,
            _ => {}
        }
    }

    fn point(&mut self, event: MouseEvent, _: &mut Context) {
        match event.kind {
            MouseEventKind::ScrollUp => self.step(Direction::Up, 1),
            MouseEventKind::ScrollDown => self.step(Direction::Down, 1),
            _ => {}
        }
    }

    fn cancel(&mut self) -> bool {
        std::mem::take(&mut self.shows_path)
    }

    fn settle(&mut self, _: &mut Context) -> Option<Instant> {
        self.shelf.poll();
        let mut sources = self.shelf.entries.iter().map(|entry| Some(&entry.source));
        if let Some(number) = sources.position(|source| source == self.awaited.as_ref()) {
            self.choose(number);
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_shelf(canvas, area);
    }

    fn footer(&self) -> Footer {
        let hints = vec![
            (Command::Play, "play"),
            (Command::Switch, "edit"),
            (Command::New, "new level"),
            (Command::Random, "random"),
            (Command::Quit, "quit"),
            (Command::Ask(Question::Generate), "generate"),
        ];
        let status = String::new();
        Footer { hints, status }
    }
}
