//! Random levels, and levels generated to order.

use super::App;
use super::open::Opening;
use super::questions::number;
use crate::generate::{self, GenerateError, Recipe};
use crate::level::Level;
use crate::solve::Budget;
use crate::store::Workbook;
use crate::tui::command::{Question, Scope};
use crate::tui::dialog::Form;
use crate::tui::game::Origin;
use crate::tui::jobs::Answer;
use crate::tui::widgets::{Layout, Panels};

/// A level being generated while its form stays open.
pub(super) struct Generation {
    recipe: Recipe,
    level: Answer<Result<Level, GenerateError>>,
}

impl App {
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
            Some(recipe) => self.show(recipe_form(recipe)),
            None => match generate::generate(&usual, &Budget::default()) {
                Ok(level) => self.use_generated(level, usual),
                Err(error) => self.cx.complain(error),
            },
        }
    }

    pub(super) fn start_generation(&mut self, answers: &[String]) -> anyhow::Result<()> {
        let recipe = Recipe {
            width: number(&answers[0])?,
            height: number(&answers[1])?,
            floors: number(&answers[2])?,
            keys: number(&answers[3])?,
            portals: number(&answers[4])?,
            loops: number(&answers[5])?,
            seed: number(&answers[6])?,
        };
        let level = self
            .cx
            .jobs
            .ask(move |budget| generate::generate(&recipe, budget));
        self.generation = Some(Generation { recipe, level });
        self.cx.say("Generating… Esc cancels");
        Ok(())
    }

    pub(super) fn collect_generation(&mut self) {
        let Some(Generation { recipe, level }) = &mut self.generation else {
            return;
        };
        let (recipe, Some(result)) = (*recipe, level.poll().cloned()) else {
            return;
        };
        (self.generation, self.cx.notice) = (None, None);
        match (result, &mut self.dialog) {
            (Ok(level), _) => {
                self.dismiss();
                self.use_generated(level, recipe);
            }
            (Err(error), Some(dialog)) => dialog.reject(error.to_string()),
            (Err(_), None) => {}
        }
    }

    /// In the editor it replaces the draft. Anywhere else it is played.
    fn use_generated(&mut self, level: Level, recipe: Recipe) {
        if self.screen().scope() == Scope::Editor {
            self.editor.idle_draft().replace(level);
            return self.cx.say("u brings the old level back");
        }
        let play = Some(Origin::Random(recipe));
        self.open(Opening {
            play,
            ..Opening::of(Workbook::unnamed(vec![level]))
        });
    }
}

pub(super) fn recipe_form(recipe: Recipe) -> Form {
    Form::new(
        Question::Generate,
        "Generate a level",
        "The same numbers always give the same level",
    )
    .number("Width", recipe.width)
    .number("Height", recipe.height)
    .number("Floors", recipe.floors)
    .number("Keys", recipe.keys)
    .number("Portal pairs", recipe.portals)
    .number("Loops, %", recipe.loops)
    .number("Seed", recipe.seed)
}
