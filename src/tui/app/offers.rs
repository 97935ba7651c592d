//! The ways to play at the top of the list.

use super::App;
use crate::generate::{self, Recipe};
use crate::tui::browser::Offer;
use crate::tui::command::{Scope, StartCommand};

impl App {
    pub(super) fn offers(&self) -> Vec<Offer> {
        let keys = self.cx.settings.keymap.of(Scope::Browser);
        vec![Offer {
            title: "Random level",
            status: keys.shortcut(StartCommand::Random),
            note: "A new level every time, of this kind.".to_owned(),
            command: StartCommand::Random.into(),
            sample: |budget| {
                let recipe = Recipe {
                    width: 21,
                    height: 13,
                    ..Recipe::default()
                };
                generate::generate(&recipe, budget).ok()
            },
        }]
    }
}
