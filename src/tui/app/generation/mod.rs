//! Generated levels: to order, the daily puzzle, and the endless run.

mod request;

use chrono::NaiveDate;

use super::App;
use super::intent::{Intent, Opening};
use crate::generate::{self, Occasion, Order, Recipe};
use crate::level::Level;
use crate::store::Workbook;
use crate::tui::command::{DrawCommand, Scope};
use crate::tui::dialog::{Dialog, Making};
use crate::tui::game::Origin;
use crate::tui::widgets::{Layout, Panels};
use crate::words::count;
pub(super) use request::Request;

/// Where the day of the daily puzzle and the seeds of the others come from.
#[derive(Clone, Copy)]
pub(in crate::tui) struct Fortune {
    pub today: fn() -> NaiveDate,
    pub fresh_seed: fn() -> u64,
}

impl Default for Fortune {
    fn default() -> Self {
        Self {
            today: || chrono::Local::now().date_naive(),
            fresh_seed: generate::fresh_seed,
        }
    }
}

impl App {
    /// Plays a new level with the settings that were last used.
    pub(super) fn play_random(&mut self) {
        let request = Request::recall(self.progress.puzzle_settings());
        if let Err(error) = self.make_level(request) {
            self.ask_for_level(request, Some(error.to_string()));
        }
    }

    /// The editor offers a maze to draw on, and leaves the player's settings alone.
    pub(super) fn offer_generation(&mut self) {
        let offer = match self.is_editing() {
            true => Request::default(),
            false => Request::recall(self.progress.puzzle_settings()),
        };
        self.ask_for_level(offer, None);
    }

    fn is_editing(&self) -> bool {
        self.screen().scope() == Scope::Editor
    }

    fn ask_for_level(&mut self, offer: Request, objection: Option<String>) {
        let mut form = offer.form();
        objection.into_iter().for_each(|reason| form.reject(reason));
        self.ask(form, Self::make_level);
    }

    fn make_level(&mut self, request: Request) -> anyhow::Result<()> {
        let (columns, rows) = Layout::room_for_level(self.cx.area, Panels::Side, 1);
        let usual = Recipe::default();
        let window = (columns.clamp(15, usual.width), rows.clamp(11, usual.height));
        let making = Making::start(
            request.order(window, (self.fortune.fresh_seed)())?,
            &self.cx.jobs,
        );
        self.ask_once(making, move |app, made| match made {
            Err(error) => app.ask_for_level(request, Some(error.to_string())),
            Ok(level) if app.is_editing() => {
                app.idle_draft().replace(level);
                let undo = app.key(DrawCommand::Undo);
                app.cx.say(format!("{undo} brings the old level back"));
            }
            Ok(level) => {
                app.play_generated(level, Occasion::Chosen);
                let settings = request.into_settings();
                if *app.progress.puzzle_settings() != settings
                    && let Err(error) = app.progress.remember_puzzle_settings(settings)
                {
                    app.cx.complain(error);
                }
            }
        });
        Ok(())
    }

    pub(super) fn play_daily(&mut self) {
        let day = (self.fortune.today)();
        let title = format!("Daily, {}", day.format("%-d %B"));
        self.play_order(Order::daily(day), Occasion::Daily(day), title);
    }

    pub(super) fn play_endless(&mut self, round: usize) {
        let order = Order::endless(round, (self.fortune.fresh_seed)());
        self.play_order(order, Occasion::Endless(round), format!("Round {round}"));
    }

    fn play_order(&mut self, order: Order, occasion: Occasion, title: String) {
        let making = Making::start(order, &self.cx.jobs);
        self.ask_once(making, move |app, made| match made {
            Ok(mut level) => {
                level.header.name = format!("{title}: {}", level.header.name);
                app.play_generated(level, occasion);
            }
            Err(error) => app.cx.complain(error),
        });
    }

    fn play_generated(&mut self, level: Level, occasion: Occasion) {
        self.open(Opening {
            play: Some(Origin::Generated(occasion)),
            ..Opening::of(Workbook::unnamed(vec![level]))
        });
    }

    /// Counts a win that has just been made towards the streak or the run.
    pub(super) fn credit(&mut self, occasion: Occasion, is_helped: bool) {
        let (saved, news) = match (occasion, is_helped) {
            (Occasion::Chosen, _) => return,
            (Occasion::Daily(_), true) => (
                Ok(()),
                "Only a win without help counts for the streak".into(),
            ),
            (Occasion::Daily(day), false) => {
                let saved = self.progress.record_daily(day);
                let streak = count(self.progress.streak(day).current, "day");
                (
                    saved,
                    format!("Your streak is {streak}. There is a new puzzle tomorrow"),
                )
            }
            (Occasion::Endless(round), true) => (
                Ok(()),
                format!("Help ends the run, after {}", count(round - 1, "round")),
            ),
            (Occasion::Endless(round), false) => {
                let news = match self.progress.endless_best() {
                    best if best < round => format!("Round {round} won: your longest run yet"),
                    best => format!("Round {round} won. Your longest run is {best}"),
                };
                (self.progress.record_endless(round), news)
            }
        };
        match saved {
            Ok(()) => self.cx.say(news),
            Err(error) => self.cx.complain(error),
        }
    }

    /// Goes on from a generated level that has been won.
    pub(super) fn follow(&mut self, occasion: Occasion, is_helped: bool) {
        match occasion {
            Occasion::Chosen => self.play_random(),
            Occasion::Endless(round) if !is_helped => self.play_endless(round + 1),
            Occasion::Endless(_) | Occasion::Daily(_) => self.intend(Intent::Browse),
        }
    }
}
