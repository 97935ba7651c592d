//! What each command does in a game.

use super::Game;
use crate::play::{Aid, Run};
use crate::rules::Refusal;
use crate::tui::command::{PlayCommand, ViewCommand};
use crate::tui::context::Context;
use crate::tui::map::next_floor;

impl Game {
    pub fn run(&mut self, command: PlayCommand, cx: &mut Context) {
        self.camera.release();
        match command {
            PlayCommand::Move(direction) => self.walk(|run| run.walk(direction), cx),
            PlayCommand::Dash(direction) => self.walk(|run| run.dash(direction), cx),
            PlayCommand::Restart => {
                self.run.restart();
                self.after_move(&cx.jobs);
            }
            PlayCommand::Undo => {
                cx.say_unless(self.run.undo(), "Nothing to undo");
                self.after_move(&cx.jobs);
            }
            PlayCommand::Redo => {
                cx.say_unless(self.run.redo(), "Nothing to redo");
                self.after_move(&cx.jobs);
            }
            PlayCommand::Hint => {
                self.run.receive(Aid::Hint);
                (self.hint, self.gaze) = (true, None);
            }
            PlayCommand::Compare => self.open_review(Aid::Comparison, &cx.jobs),
            PlayCommand::Warn => {
                self.run.receive(Aid::Warning);
                self.warns ^= true;
                cx.say(match self.warns {
                    true => "You will be warned once the level cannot be won in time",
                    false => "The warning is off",
                });
            }
        }
    }

    fn walk(&mut self, walk: impl FnOnce(&mut Run) -> Result<(), Refusal>, cx: &mut Context) {
        let (moves, before) = (self.run.moves().len(), self.run.state());
        let result = walk(&mut self.run);
        let hero = self.run.state();
        self.gaze = None;
        if self.run.moves().len() > moves {
            self.after_move(&cx.jobs);
        }
        if let Err(refusal) = result {
            cx.complain(refusal);
        } else if self.review.is_none() && hero.pos.floor != before.pos.floor {
            cx.say(format!("Carried to floor {}", hero.pos.floor + 1));
        }
    }

    pub(super) fn change_view(&mut self, command: ViewCommand) {
        let (focus, size) = (self.focus(), self.level().size());
        let route = self
            .oracle
            .ahead(&self.run)
            .and_then(|it| it.route.as_ref());
        self.camera.release();
        match command {
            ViewCommand::Floor(by) => {
                self.gaze = Some(focus.on_floor(next_floor(focus.floor, by, size)))
            }
            ViewCommand::ShowFloor(floor) => self.gaze = Some(focus.on_floor(floor)),
            ViewCommand::Zoom => self.camera.toggle_zoom(),
            ViewCommand::Panels => self.overrule_panels ^= true,
            ViewCommand::Overlay => self.overlay.toggle(),
            ViewCommand::Leg(by) => self.gaze = self.overlay.step(route, by),
            ViewCommand::ShowLeg(leg) => self.gaze = self.overlay.focus(route, Some(leg)),
        }
        if self.overlay.shown {
            self.run.receive(Aid::Path);
        }
    }
}
