//! Starting games and searches, and what follows a game.

use super::open::Opening;
use super::{App, Intent, Place};
use crate::campaign;
use crate::rules::{self, Missing, State};
use crate::tui::game::{Game, Origin};
use crate::tui::watch::Watch;

impl App {
    /// Plays the workbook's level from its start, in front of the present screen.
    pub(super) fn play(&mut self, origin: Origin) {
        match rules::begin(self.editor.idle_draft().level()) {
            Ok(start) => self.play_from(start, origin),
            Err(missing) => self.refuse_play(missing),
        }
    }

    fn title_with_case(&self) -> String {
        let (title, case) = (
            self.editor.workbook.title(),
            self.editor.workbook.case_label(),
        );
        [title]
            .into_iter()
            .chain(case)
            .collect::<Vec<_>>()
            .join(", ")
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
            self.editor.idle_draft().level().clone(),
            self.title_with_case(),
        );
        let best = (origin != Origin::Draft).then(|| self.progress.best(&level));
        let mut game = Game::new(level, from, origin, title, &self.cx.jobs);
        (game.best, game.warns) = (best.flatten(), self.warns);
        self.trail.push(Place::Game(Box::new(game)));
    }

    pub(super) fn play_from_cursor(&mut self) {
        let (level, pos) = (self.editor.level(), self.editor.cursor());
        match (rules::stand_on(level, pos), rules::require_goal(level)) {
            (None, _) => {
                (self.cx).complain(format!("The hero cannot begin on this {}", level.tile(pos)))
            }
            (_, Err(missing)) => self.refuse_play(missing),
            (Some(from), Ok(())) => self.play_from(from, Origin::Draft),
        }
    }

    pub(super) fn play_campaign(&mut self, number: usize) {
        let play = Some(Origin::Campaign(number));
        self.open(Opening {
            play,
            ..Opening::built_in(number)
        });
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
        self.editor.end_gesture();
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

    pub(super) fn watch(&mut self) {
        let from = match self.trail.last_mut() {
            Some(Place::Game(game)) => {
                game.helped = true;
                Some(game.search_origin())
            }
            _ => State::start(self.editor.idle_draft().level()),
        };
        let Some(from) = from else {
            return self.cx.complain("The search needs a start to begin at");
        };
        let (level, title) = (self.editor.level().clone(), self.title_with_case());
        self.trail.push(Place::Watch(Box::new(Watch::new(
            level, from, title, &self.cx,
        ))));
    }

    /// Records a win that has just been made.
    pub(super) fn keep_score(&mut self) {
        let Some(Place::Game(game)) = self.trail.last_mut() else {
            return;
        };
        self.warns = game.warns;
        if let Some(moves) = game.take_win() {
            let before = self.progress.best(game.level());
            if let Err(error) = self.progress.record(game.level(), &moves, game.helped) {
                self.cx.complain(error);
            }
            game.best = self.progress.best(game.level());
            game.broke_record = before.is_some() && before != game.best;
        }
    }
}
