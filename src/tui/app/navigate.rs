//! Going from screen to screen, and from level to level.

use super::files::Opening;
use super::{App, Place};
use crate::campaign;
use crate::generate::{self, Recipe};
use crate::level::{Keys, Tile};
use crate::rules::{self, Missing, State};
use crate::solve::Budget;
use crate::store::Workbook;
use crate::tui::Launch;
use crate::tui::browser::{Browser, Source, next_unbeaten};
use crate::tui::command::Command;
use crate::tui::context::{Effect, Screen};
use crate::tui::dialog::{Confirm, Reply};
use crate::tui::editor::Editor;
use crate::tui::game::{Game, Origin};
use crate::tui::watch::Watch;
use crate::tui::widgets::{Layout, Panels};

/// Something that would drop the workbook, and so waits until unsaved work has been asked about.
pub(super) enum Intent {
    Quit,
    Browse,
    Open(Box<Opening>),
}

impl App {
    pub(super) fn launch(&mut self, launch: Launch) -> anyhow::Result<()> {
        let readable = self.progress.reload();
        let replay = match launch {
            Launch::Browse => {
                self.fulfil(Intent::Browse);
                None
            }
            Launch::Edit(target) => {
                match target {
                    Some(target) => self.open(self.load_or_create(&target)?),
                    None => self.new_level(),
                }
                None
            }
            Launch::Play(Some(target), replay) => {
                self.open(self.load(&target)?.for_play(Origin::File)?);
                replay
            }
            Launch::Play(None, replay) => {
                self.play_campaign(next_unbeaten(&self.progress));
                replay
            }
        };
        if let (Some(moves), Some(Place::Game(game))) = (replay, self.trail.last_mut()) {
            game.replay(&moves, &self.cx);
        }
        if let Err(error) = readable {
            self.cx.complain(error);
        }
        self.offer_recovery(self.editor.workbook.source().is_none());
        Ok(())
    }

    /// Does it, after asking about unsaved work if there is any.
    pub(super) fn intend(&mut self, intent: Intent) {
        if !self.editor.workbook.is_modified() {
            return self.fulfil(intent);
        }
        self.intent = Some(intent);
        self.editor.draft();
        if matches!(self.trail.last(), Some(Place::Editor)) {
            self.editor.workbook.turn_to_unsaved();
        }
        let text = format!(
            "{} has changes that are not saved.",
            self.editor.workbook.title()
        );
        let question = Confirm::new("Unsaved work", text).choice("sy", "Save", Reply::Save);
        self.show(question.choice("dn", "Discard", Reply::Discard));
    }

    pub(super) fn fulfil(&mut self, intent: Intent) {
        match intent {
            Intent::Quit => self.cx.effects.push(Effect::Quit),
            Intent::Browse => {
                let last = self.trail.iter().find_map(|place| match place {
                    Place::Game(game) => match game.origin {
                        Origin::Campaign(number) => Some(Source::BuiltIn(number)),
                        _ => None,
                    },
                    _ => None,
                });
                let last = last.or(self
                    .editor
                    .workbook
                    .source()
                    .map(|path| Source::File(path.into())));
                // Another copy may have won something since. A bad file was reported at the start.
                self.progress.reload().ok();
                let browser = Browser::new(&self.folder, &self.progress, last, &self.cx.jobs);
                self.trail = vec![Place::Browser(browser)];
                self.editor.open(self.blank(), Vec::new());
            }
            Intent::Open(opening) => self.begin(*opening),
        }
    }

    pub(super) fn open(&mut self, opening: Opening) {
        self.intend(Intent::Open(Box::new(opening)));
    }

    fn begin(&mut self, opening: Opening) {
        let Opening {
            workbook,
            remarks,
            play,
            recovered,
        } = opening;
        if let Some(file) = recovered {
            self.autosave.adopt(file, &workbook);
        }
        if let Some(remark) = remarks.first() {
            self.cx.say(remark);
        }
        self.editor.open(workbook, remarks);
        self.trail
            .retain(|place| matches!(place, Place::Browser(_)));
        match play {
            Some(origin) => self.play(origin),
            None => self.trail.push(Place::Editor),
        }
    }

    fn blank(&self) -> Workbook {
        Editor::new_room(self.cx.area, |level| Workbook::unnamed(vec![level]))
    }

    pub(super) fn new_level(&mut self) {
        self.open(Opening::of(self.blank()));
    }

    /// Plays the workbook's level from its start, in front of the present screen.
    fn play(&mut self, origin: Origin) {
        match rules::begin(self.editor.draft().level()) {
            Ok(start) => self.play_from(start, origin),
            Err(missing) => self.refuse_play(missing),
        }
    }

    fn refuse_play(&mut self, missing: Missing) {
        self.cx
            .complain(format!("This cannot be played yet: {missing}"));
        if !matches!(self.trail.last(), Some(Place::Editor)) {
            self.trail.push(Place::Editor);
        }
    }

    fn play_from(&mut self, from: State, origin: Origin) {
        let (level, title) = (
            self.editor.draft().level().clone(),
            self.editor.workbook.title(),
        );
        let best = (origin != Origin::Draft).then(|| self.progress.best(&level));
        let mut game = Game::new(level, from, origin, title, &self.cx.jobs);
        (game.best, game.warns) = (best.flatten(), self.warns);
        self.trail.push(Place::Game(Box::new(game)));
    }

    pub(super) fn play_from_cursor(&mut self) {
        let (level, pos) = (self.editor.level(), self.editor.cursor());
        let keys = match level.tile(pos) {
            Tile::Key(letter) => Keys::NONE.with(letter),
            tile @ (Tile::Wall | Tile::Teleporter | Tile::Door(_)) => {
                return self
                    .cx
                    .complain(format!("The hero cannot begin on this {tile}"));
            }
            _ => Keys::NONE,
        };
        match rules::require_goal(level) {
            Ok(()) => self.play_from(State::new(pos, keys), Origin::Draft),
            Err(missing) => self.refuse_play(missing),
        }
    }

    fn play_campaign(&mut self, number: usize) {
        let workbook = Workbook::unnamed(vec![campaign::levels()[number].clone()]);
        let play = Some(Origin::Campaign(number));
        self.open(Opening {
            play,
            ..Opening::of(workbook)
        });
    }

    /// A level that fits the window.
    pub(super) fn default_recipe(&self) -> Recipe {
        let (columns, rows) = Layout::room_for_level(self.cx.area, Panels::Side);
        let usual = Recipe::default();
        Recipe {
            width: columns.clamp(15, usual.width),
            height: rows.clamp(11, usual.height),
            seed: generate::fresh_seed(),
            ..usual
        }
    }

    /// Plays a new level of the usual kind, which is made in no time; or asks for one `like` another.
    pub(super) fn play_random(&mut self, like: Option<Recipe>) {
        let usual = self.default_recipe();
        match like
            .map(|like| Recipe {
                seed: usual.seed,
                ..like
            })
            .filter(|&it| it != usual)
        {
            Some(recipe) => self.ask_for_recipe(recipe),
            None => match generate::generate(&usual, &Budget::default()) {
                Ok(level) => self.use_generated(level, usual),
                Err(error) => self.cx.complain(error),
            },
        }
    }

    /// Plays or edits the level chosen in the browser.
    pub(super) fn open_chosen(&mut self, to_play: bool) {
        let Some(Place::Browser(browser)) = self.trail.last() else {
            return;
        };
        let shows_path = browser.shows_path;
        match browser.chosen().clone() {
            Source::BuiltIn(number) if to_play => self.play_campaign(number),
            Source::BuiltIn(number) => {
                self.open(Opening::of(Workbook::unnamed(vec![
                    campaign::levels()[number].clone(),
                ])));
                self.cx.say("This is a copy of the built-in level");
            }
            Source::File(path) => {
                if let Err(error) = self.open_file(path, to_play) {
                    self.cx.complain(error);
                }
            }
        }
        if let (true, Some(Place::Game(game))) = (shows_path, self.trail.last_mut()) {
            game.run(Command::Overlay, &mut self.cx);
        }
    }

    /// Between the editor and the game.
    pub(super) fn switch(&mut self) {
        if self.resume_game() {
            return;
        }
        let editor = self
            .trail
            .iter()
            .position(|place| matches!(place, Place::Editor));
        match (self.trail.last_mut(), editor) {
            (Some(Place::Editor), _) => self.play(Origin::Draft),
            (_, Some(editor)) => self.trail.truncate(editor + 1),
            (Some(Place::Game(game)), None) => {
                game.helped = true;
                self.trail.push(Place::Editor);
            }
            _ => {
                self.trail.pop();
                self.switch();
            }
        }
    }

    /// Goes back from the editor to a game that was left for it, unless the level has changed since.
    fn resume_game(&mut self) -> bool {
        let level = self.editor.draft().level();
        self.trail
            .retain(|place| !matches!(place, Place::Game(game) if game.level() != level));
        let waits = matches!(self.trail[..], [.., Place::Game(_), Place::Editor]);
        self.trail.pop_if(|_| waits).is_some()
    }

    pub(super) fn go_back(&mut self) {
        if self.resume_game() {
            return;
        }
        match self.trail[..] {
            [Place::Browser(_), _] => self.intend(Intent::Browse),
            [] | [Place::Browser(_)] => self.cx.say("q quits"),
            [_] => self.cx.say("q quits, and :levels shows the list of levels"),
            _ => drop(self.trail.pop()),
        }
    }

    pub(super) fn watch(&mut self) {
        let from = match self.trail.last_mut() {
            Some(Place::Game(game)) => {
                game.helped = true;
                Some(game.search_origin())
            }
            _ => self
                .editor
                .draft()
                .level()
                .start()
                .map(|pos| State::new(pos, Keys::NONE)),
        };
        let Some(from) = from else {
            return self.cx.complain("The search needs a start to begin at");
        };
        let (level, title) = (self.editor.level().clone(), self.editor.workbook.title());
        self.trail.push(Place::Watch(Box::new(Watch::new(
            level,
            from,
            title,
            &self.cx.jobs,
        ))));
    }

    pub(super) fn next_level(&mut self) {
        let Some(Place::Game(game)) = self.trail.last() else {
            return;
        };
        let workbook = &self.editor.workbook;
        match game.origin {
            Origin::Draft => self.switch(),
            Origin::Campaign(number) if number + 1 < campaign::levels().len() => {
                self.play_campaign(number + 1)
            }
            Origin::Random(recipe) => self.play_random(Some(recipe)),
            Origin::File if workbook.case() + 1 < workbook.cases() => self.turn_case(1),
            Origin::Campaign(_) => {
                self.intend(Intent::Browse);
                self.cx.say(
                    "That was the last built-in level. r makes random ones, and n draws your own",
                );
            }
            Origin::File => self.intend(Intent::Browse),
        }
    }

    pub(super) fn turn_case(&mut self, by: isize) {
        let (case, cases) = (self.editor.workbook.case(), self.editor.workbook.cases());
        if cases == 1 {
            return self.cx.say("There is only this one level in the file");
        }
        self.editor.draft();
        self.editor
            .workbook
            .turn_to((case + cases).saturating_add_signed(by) % cases);
        self.cx.say(format!(
            "Case {} of {cases}",
            self.editor.workbook.case() + 1
        ));
        if let Some(Place::Game(game)) = self.trail.pop_if(|place| matches!(place, Place::Game(_)))
        {
            self.play(game.origin);
        }
    }
}
