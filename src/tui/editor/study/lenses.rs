//! The panel of the lens that is open, and its hints.

use super::text::{Row, Text};
use super::view::View;
use crate::edit::Draft;
use crate::rules::Missing;
use crate::solve::Outcome;
use crate::theme::Hue;
use crate::tui::Look;
use crate::tui::command::{AppCommand, DesignCommand, Lens};
use crate::tui::editor::Editor;
use crate::tui::widgets::{Cards, Hint, Panel, window};

impl Editor {
    pub(in crate::tui::editor) fn add_lens_card<'d>(
        &'d self,
        cards: &mut Cards<'d>,
        lens: Lens,
        draft: &'d Draft,
    ) {
        let title = match (lens, self.is_won_in_time()) {
            (Lens::Plans, _) => "Plans",
            (Lens::WhatIf, _) => "What if",
            (Lens::Matter, _) => "Does it matter?",
            (Lens::Suggestions, true) => "Make it trickier",
            (Lens::Suggestions, false) => "Repairs",
        };
        cards.add_in(Hue::Accent, title, move |panel| {
            let rows = self.lens_rows(draft, panel.look(), panel.rest.width);
            let shown = window(rows.len(), panel.rows_left(), self.middle_of_chosen(&rows));
            for (line, item) in rows.into_iter().take(shown.end).skip(shown.start) {
                let row = panel.line(line);
                item.into_iter()
                    .for_each(|item| panel.canvas.button(row, DesignCommand::Choose(item)));
            }
        });
    }

    /// Where there is no room for panels: the chosen item, or all that the lens has to say.
    pub(in crate::tui::editor) fn draw_lens_in_brief(&self, panel: &mut Panel, draft: &Draft) {
        let mut rows = self.lens_rows(draft, panel.look(), u16::MAX);
        if let Some(choices) = self.choices().filter(|&choices| choices > 0) {
            rows.retain(|(_, item)| *item == Some(self.chosen()));
            rows.insert(0, (format!("{}/{choices}", self.chosen() + 1).into(), None));
        }
        panel.flow(rows.into_iter().map(|(line, _)| line));
    }

    pub(in crate::tui::editor) fn lens_hints(&self) -> Vec<Hint> {
        let next = Hint::new(DesignCommand::Finding(1), "next");
        let close = Hint::new(AppCommand::Back, "close");
        let suggest = |word| Hint::new(DesignCommand::Toggle(Lens::Suggestions), word);
        let finding = self.finding.and_then(|number| self.findings().get(number));
        match (self.study.lens, self.solution().map(|it| &it.outcome)) {
            (Some(_), _) if self.choices() == Some(0) => vec![close],
            (Some(Lens::Plans), _) => vec![
                next,
                Hint::new(DesignCommand::LimitToBest, "best only"),
                close,
            ],
            (Some(Lens::Suggestions), _) => {
                vec![Hint::new(DesignCommand::Apply, "apply"), next, close]
            }
            (Some(Lens::WhatIf | Lens::Matter), _) => vec![close],
            _ if finding.is_some_and(|it| !it.explains_loss()) => {
                vec![Hint::new(DesignCommand::Intend, "intended")]
            }
            (None, Some(Outcome::Unreachable | Outcome::TooSlow(_))) => vec![suggest("repair")],
            (None, _) => Vec::new(),
        }
    }

    fn is_won_in_time(&self) -> bool {
        self.solution()
            .is_some_and(|it| matches!(it.outcome, Outcome::Solved(_)))
    }

    fn why_no_suggestion(&self) -> &'static str {
        match self.solution().map(|it| &it.outcome) {
            Some(Outcome::Incomplete(Missing::Start)) => "Place a start first.",
            Some(Outcome::Incomplete(Missing::Exit)) => "Place an exit first.",
            Some(Outcome::Incomplete(Missing::Key)) => "Place a key first.",
            Some(Outcome::Solved(_)) => "No small edit helps. Add more keys and doors.",
            _ => "No small edit mends it.",
        }
    }

    fn middle_of_chosen(&self, rows: &[Row]) -> usize {
        let is_chosen = |(_, item): &Row| *item == Some(self.chosen());
        let ends = rows
            .iter()
            .position(is_chosen)
            .zip(rows.iter().rposition(is_chosen));
        ends.map_or(0, |(first, last)| (first + last).div_ceil(2))
    }

    fn lens_rows(&self, draft: &Draft, look: Look, width: u16) -> Vec<Row> {
        let mut text = Text {
            rows: Vec::new(),
            look,
            width,
            optimum: self.optimum(),
            chosen: self.chosen(),
        };
        match self.lens_view() {
            None => text.note("waiting for the verdict…"),
            Some(View::Plans(answer)) => match answer.get() {
                Some((measures, _)) => text.plans(draft.level(), measures),
                None => text.progress(None),
            },
            Some(View::WhatIf(what_if)) => text.what_if(draft, what_if),
            Some(View::Matter(matter)) => text.matter(draft.level(), matter),
            Some(View::Suggestions(answer)) => match answer.get() {
                Some((previews, Ok(()))) if previews.is_empty() => {
                    text.note(self.why_no_suggestion())
                }
                Some((previews, end)) => text.suggestions(previews, *end),
                None => text.progress(None),
            },
        }
        text.rows
    }
}
