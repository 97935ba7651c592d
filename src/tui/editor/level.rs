//! The level's shape and its limit.

use super::Editor;
use crate::edit::{Activity, Axis, Draft};
use crate::level::SizeError;
use crate::solution::Solution;
use crate::tui::command::{LevelCommand, Question};
use crate::tui::context::Context;

impl Editor {
    pub fn change_level(&mut self, command: LevelCommand, draft: &mut Draft, cx: &mut Context) {
        match command {
            LevelCommand::Insert(Axis::Floor) => self.reshape(Draft::add_floor, draft, cx),
            LevelCommand::Insert(axis) => self.reshape(|draft| draft.insert_line(axis), draft, cx),
            LevelCommand::Delete(axis) => self.reshape(|draft| draft.delete(axis), draft, cx),
            LevelCommand::DuplicateFloor => self.reshape(Draft::duplicate_floor, draft, cx),
            LevelCommand::MoveFloor(by) => {
                self.end_gesture(draft);
                cx.say_unless(draft.move_floor(by), "This floor is at that end already");
            }
            LevelCommand::Limit(by) => match draft.level().header.limit {
                Some(old) => {
                    self.end_gesture_but_selection(draft);
                    draft.edit_header(|header| header.limit = Some(old.saturating_add_signed(by)));
                }
                None => self.want_limit_fitted(draft),
            },
            LevelCommand::FitLimit => self.want_limit_fitted(draft),
        }
    }

    fn reshape(
        &mut self,
        edit: impl FnOnce(&mut Draft) -> Result<(), SizeError>,
        draft: &mut Draft,
        cx: &mut Context,
    ) {
        self.end_gesture(draft);
        if let Err(error) = edit(draft) {
            cx.complain(error);
        }
    }

    /// Sets the limit from the optimum, now or as soon as that is known.
    pub fn want_limit_fitted(&mut self, draft: &mut Draft) {
        self.end_gesture_but_selection(draft);
        self.limit_wanted = Some(draft.revision());
    }

    /// Returns whether it has just set the limit.
    pub(super) fn fit_limit(&mut self, draft: &mut Draft, cx: &mut Context) -> bool {
        let wanted = self.limit_wanted == Some(draft.revision());
        let ready = wanted && self.tools.activity() == Activity::Idle;
        let Some(optimum) = self.solution().filter(|_| ready).map(Solution::optimum) else {
            self.limit_wanted.take_if(|_| !wanted);
            return false;
        };
        self.limit_wanted = None;
        let Some(optimum) = optimum else {
            cx.complain("There is no optimum to set the limit from");
            return false;
        };
        let (slack, limit) = (self.slack, optimum.saturating_add(self.slack));
        self.end_gesture_but_selection(draft);
        draft.edit_header(|header| header.limit = Some(limit));
        let name = cx.shortcuts.by_name(Question::Slack);
        cx.say(format!(
            "Limit {limit}: the optimum, plus a {name} of {slack}"
        ));
        true
    }
}
