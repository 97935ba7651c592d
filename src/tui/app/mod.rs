//! The whole interface as one value: events go in, frames and effects come out. It never touches
//! the terminal, so tests drive it exactly as the main loop does.

mod autosave;
mod games;
mod generation;
mod input;
mod navigate;
mod open;
mod questions;
mod recover;
mod save;

use std::path::PathBuf;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::browser::Browser;
use super::command::Scope;
use super::context::{Context, Effect, Screen};
use super::dialog::Dialog;
use super::editor::Editor;
use super::game::Game;
use super::jobs::Jobs;
use super::watch::Watch;
use super::widgets::Canvas;
use super::{Launch, Look};
use crate::store::{Folders, Orphan, Progress};
use autosave::Autosave;
use generation::Generation;
use navigate::Intent;

/// The world that the interface runs in.
pub(super) struct Surroundings {
    pub look: Look,
    pub window: Rect,
    /// The folder that is browsed, and that file names are relative to. Empty for the current one.
    pub folder: PathBuf,
    pub folders: Folders,
    pub jobs: Jobs,
}

enum Place {
    Browser(Browser),
    /// It lives outside the trail, since its workbook is what the others show.
    Editor,
    Game(Box<Game>),
    Watch(Box<Watch>),
}

pub(super) struct App {
    editor: Editor,
    /// The screens that Esc leads back through, the one in front last.
    trail: Vec<Place>,
    dialog: Option<Box<dyn Dialog>>,
    /// What is waiting for the dialog's answer.
    intent: Option<Intent>,
    offer: Option<Orphan>,
    generation: Option<Generation>,
    autosave: Autosave,
    progress: Progress,
    /// The warning in play is a preference, which outlives a game.
    warns: bool,
    look: Look,
    window: Rect,
    folder: PathBuf,
    folders: Folders,
    cx: Context,
}

impl App {
    pub fn new(launch: Launch, surroundings: Surroundings) -> anyhow::Result<Self> {
        let Surroundings {
            look,
            window,
            folder,
            folders,
            jobs,
        } = surroundings;
        let mut app = Self {
            editor: Editor::new(Editor::unnamed_room(window)),
            trail: Vec::new(),
            dialog: None,
            intent: None,
            offer: None,
            generation: None,
            autosave: Autosave::start(&folders, &jobs),
            progress: Progress::new(&folders),
            warns: false,
            look,
            window,
            folder,
            folders,
            cx: Context {
                area: window,
                now: Instant::now(),
                jobs,
                notice: None,
                effects: Vec::new(),
            },
        };
        app.resize(window);
        app.launch(launch)?;
        Ok(app)
    }

    pub fn resize(&mut self, window: Rect) {
        self.window = window;
        self.cx.area = Rect {
            height: window.height.saturating_sub(1),
            ..window
        };
    }

    fn screen(&self) -> &dyn Screen {
        match self.trail.last() {
            Some(Place::Browser(browser)) => browser,
            Some(Place::Game(game)) => &**game,
            Some(Place::Watch(watch)) => &**watch,
            Some(Place::Editor) | None => &self.editor,
        }
    }

    fn screen_mut(&mut self) -> (&mut dyn Screen, &mut Context) {
        let screen: &mut dyn Screen = match self.trail.last_mut() {
            Some(Place::Browser(browser)) => browser,
            Some(Place::Game(game)) => &mut **game,
            Some(Place::Watch(watch)) => &mut **watch,
            Some(Place::Editor) | None => &mut self.editor,
        };
        (screen, &mut self.cx)
    }

    fn show(&mut self, dialog: impl Dialog + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    /// Catches up before a frame. Returns when to do so again, if no event comes first.
    pub fn settle(&mut self, now: Instant) -> Option<Instant> {
        self.cx.now = now;
        self.collect_generation();
        if self.screen().scope() != Scope::Editor {
            self.editor.rest();
        }
        let (screen, cx) = self.screen_mut();
        let screen_due = screen.settle(cx);
        if let Some(dialog) = &mut self.dialog {
            dialog.settle(self.window);
        }
        let autosave_due = self.autosave.settle(&self.editor.workbook, &mut self.cx);
        screen_due.into_iter().chain(autosave_due).min()
    }

    fn paint<'a>(&self, buffer: &'a mut Buffer) -> Canvas<'a> {
        let (mut canvas, screen, area) =
            (Canvas::new(buffer, self.look), self.screen(), self.cx.area);
        screen.draw(&mut canvas, area);
        let row = Rect::new(area.x, area.bottom(), area.width, 1);
        (screen.footer()).draw(&mut canvas, row, screen.scope(), self.cx.notice.as_ref());
        if let Some(dialog) = &self.dialog {
            dialog.draw(&mut canvas, self.window);
        }
        canvas
    }

    /// Returns where the terminal's own cursor belongs, if text is being typed.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        self.paint(buffer).finish()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.cx.effects)
    }

    /// Puts unsaved work in the recovery file at once, for a process that may never be continued.
    pub fn keep_now(&mut self) {
        self.autosave.write_and_wait(&self.editor.workbook);
    }

    /// Ends at the user's wish, who has been asked about unsaved work.
    pub fn close(self) {
        self.autosave.discard();
    }

    /// Ends without asking. Returns whether there was unsaved work, which is now in a recovery file.
    pub fn abandon(self) -> std::io::Result<bool> {
        self.autosave.flush(&self.editor.workbook)
    }
}

#[cfg(test)]
impl App {
    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn scope(&self) -> Scope {
        self.screen().scope()
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }
}
