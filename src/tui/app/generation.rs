//! Random levels, and levels generated to order.

use super::App;
use super::intent::Opening;
use crate::generate::{self, Recipe};
use crate::level::Level;
use crate::solve::Budget;
use crate::store::Workbook;
use crate::tui::command::{DrawCommand, Scope};
use crate::tui::dialog::{Form, Working};
use crate::tui::game::Origin;

use crate::tui::widgets::{Layout, Panels};

impl App {
    /// A level that fits the window.
    pub(super) fn default_recipe(&self) -> Recipe {
        let (columns, rows) = Layout::room_for_level(self.cx.area, Panels::Side, 1);
        let usual = Recipe::default();
        Recipe {
            width: columns.clamp(15, usual.width),
            height: rows.clamp(11, usual.height),
            seed: generate::fresh_seed(),
            ..usual
        }
    }

    /// Plays a new level. One `like` an unusual recipe may be slow to make, so its form opens first.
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

    pub(super) fn ask_for_recipe(&mut self, offer: Recipe) {
        let note = "The same numbers always give the same level";
        let form = Form::new("Generate a level", note, offer)
            .number("Width", |it| &mut it.width)
            .number("Height", |it| &mut it.height)
            .number("Floors", |it| &mut it.floors)
            .number("Keys", |it| &mut it.keys)
            .number("Portal pairs", |it| &mut it.portals)
            .number("Loops, %", |it| &mut it.loops)
            .number("Seed", |it| &mut it.seed);
        let work = |recipe, budget: &Budget| Ok((generate::generate(&recipe, budget)?, recipe));
        self.ask_once(
            Working::on(form, "Generating", work),
            |app, (level, recipe)| app.use_generated(level, recipe),
        );
    }

    /// In the editor it replaces the draft. Anywhere else it is played.
    fn use_generated(&mut self, level: Level, recipe: Recipe) {
        if self.screen().scope() == Scope::Editor {
            self.idle_draft().replace(level);
            let undo = self.key(DrawCommand::Undo);
            return self.cx.say(format!("{undo} brings the old level back"));
        }
        let play = Some(Origin::Random(recipe));
        self.open(Opening {
            play,
            ..Opening::of(Workbook::unnamed(vec![level]))
        });
    }
}
