//! Looking into what the editor knows about the level, and acting on it.

use super::Editor;
use crate::edit::Draft;
use crate::tui::command::{DesignCommand, DrawCommand, Lens};
use crate::tui::context::Context;
use crate::tui::overlay::cycle;

impl Editor {
    pub fn inspect(&mut self, command: DesignCommand, draft: &mut Draft, cx: &mut Context) {
        match (command, self.choices()) {
            (DesignCommand::Finding(by), Some(choices)) => {
                let next = (self.chosen() + choices).saturating_add_signed(by) % choices.max(1);
                self.choose_item(next, draft);
            }
            (DesignCommand::Finding(by), None) => {
                let next = |at| cycle(at, self.findings().len(), by);
                self.show_finding(next(self.finding).or(next(None)), draft, cx);
            }
            (DesignCommand::ShowFinding(number), _) => self.show_finding(Some(number), draft, cx),
            (DesignCommand::Intend, _) => self.intend(draft, cx),
            (DesignCommand::Toggle(lens), _) => self.toggle_lens(lens, draft),
            (DesignCommand::Choose(item), _) => self.choose_item(item, draft),
            (DesignCommand::Apply, _) => self.apply_suggestion(draft, cx),
            (DesignCommand::LimitToBest, _) => self.limit_to_best(draft, cx),
        }
    }

    fn show_finding(&mut self, number: Option<usize>, draft: &mut Draft, cx: &mut Context) {
        self.finding = number;
        self.overlay.unfocus();
        let Some((number, finding)) = number.and_then(|n| Some((n, self.findings().get(n)?)))
        else {
            let finished = self.analysis().is_some_and(|it| it.end.is_some());
            return cx.say(if finished {
                "No findings"
            } else {
                "No findings so far"
            });
        };
        let total = self.findings().len();
        cx.say(format!("{}/{total} {}", number + 1, finding.message));
        if let Some(&pos) = finding.cells.first() {
            self.jump_to(pos, draft);
        }
    }

    /// The finding that is singled out, or else the one under the cursor.
    fn intend(&mut self, draft: &mut Draft, cx: &mut Context) {
        let under_cursor = || {
            self.findings()
                .iter()
                .position(|it| it.cells.contains(&draft.cursor()))
        };
        let number = self.finding.or_else(under_cursor);
        let Some(finding) = number
            .and_then(|number| self.findings().get(number))
            .cloned()
        else {
            let key = cx.key(DesignCommand::Finding(1));
            return cx.complain(format!("Go to a finding first, with {key}"));
        };
        if finding.explains_loss() {
            return cx.complain("This keeps the level from being won, so it cannot be intended");
        }
        self.end_gesture_but_selection(draft);
        draft.edit_header(|header| finding.toggle_intended(header));
        let mark = if finding.is_intended(&draft.level().header) {
            "Intended"
        } else {
            "No longer intended"
        };
        cx.say(format!("{mark}: {}", finding.message));
    }

    fn toggle_lens(&mut self, lens: Lens, draft: &mut Draft) {
        let lens = Some(lens).filter(|&lens| self.study.lens != Some(lens));
        if lens == Some(Lens::Suggestions) {
            self.end_gesture_but_selection(draft);
            self.study.asked_about = Some((draft.revision(), self.tools.selection(draft)));
            self.study.requests += 1;
        }
        self.finding = None;
        self.look_through(lens);
    }

    fn choose_item(&mut self, item: usize, draft: &mut Draft) {
        self.study.chosen = item;
        self.overlay.unfocus();
        self.go_to_preview(draft);
    }

    fn apply_suggestion(&mut self, draft: &mut Draft, cx: &mut Context) {
        let Some((level, words)) = self
            .preview()
            .map(|it| (it.level.clone(), it.words.clone()))
        else {
            if self.study.lens == Some(Lens::Suggestions) {
                return cx.complain("There is no suggestion to apply");
            }
            let key = cx.key(DesignCommand::Toggle(Lens::Suggestions));
            return cx.complain(format!(
                "There is no suggestion to apply: {key} asks for some"
            ));
        };
        let cursor = draft.cursor();
        self.end_gesture(draft);
        draft.replace(level);
        draft.set_cursor(cursor);
        cx.say(format!(
            "Done: {words}. {} undoes it",
            cx.key(DrawCommand::Undo)
        ));
    }

    fn limit_to_best(&mut self, draft: &mut Draft, cx: &mut Context) {
        let measures = self.measures();
        let Some(limit) = measures.and_then(|it| it.limit_for_the_best()) else {
            return cx.complain(match measures.and_then(|it| it.has_unique_best()) {
                Some(true) => "There is only one plan, so no limit shuts out another",
                Some(false) => "The best plans are tied, so no limit can part them",
                None if self.solution().is_some() && self.optimum().is_none() => "There is no plan",
                None => "The plans are not known yet",
            });
        };
        self.end_gesture_but_selection(draft);
        draft.edit_header(|header| header.limit = Some(limit));
        cx.say(format!("Limit {limit}: the next plan takes {}", limit + 1));
    }
}
