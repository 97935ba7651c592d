//! The measures that are always in view.

use ratatui::text::{Line, Span};

use crate::design::Difficulty;
use crate::level::Level;
use crate::solve::Outcome;
use crate::theme::Hue;
use crate::tui::Look;
use crate::tui::command::{DesignCommand, Lens};
use crate::tui::editor::Editor;
use crate::tui::widgets::Cards;

impl Editor {
    /// How good a puzzle it is, or the way to repairs if it is none. It keeps its height while the
    /// measures are under way, so that what follows does not jump.
    pub(in crate::tui::editor) fn add_puzzle_card<'d>(
        &'d self,
        cards: &mut Cards<'d>,
        level: &'d Level,
    ) {
        match self.solution().map(|solution| &solution.outcome) {
            None | Some(Outcome::Solved(_) | Outcome::TooSlow(_)) => {}
            Some(_) => return,
        }
        let title = match self.difficulty() {
            Some(difficulty) => format!("Puzzle: {}", difficulty.name()),
            None => "Puzzle".to_owned(),
        };
        cards.add(title, move |panel| {
            for line in self.puzzle_lines(level, panel.look()) {
                panel.button(line, DesignCommand::Toggle(Lens::Plans));
            }
        });
    }

    fn difficulty(&self) -> Option<Difficulty> {
        self.measures()?.difficulty.ok()?
    }

    /// The same as parts of a row, if there is a win.
    pub(in crate::tui::editor) fn puzzle_in_brief(
        &self,
        level: &Level,
        look: Look,
    ) -> Vec<Line<'static>> {
        let difficulty = self
            .difficulty()
            .map(|difficulty| Line::raw(difficulty.name()));
        let lines = self.optimum().map(|_| self.puzzle_lines(level, look));
        difficulty
            .into_iter()
            .chain(lines.into_iter().flatten())
            .collect()
    }

    /// What makes a puzzle of it is in the colour of good news.
    fn puzzle_lines(&self, level: &Level, look: Look) -> [Line<'static>; 2] {
        let known = self.measures().zip(self.optimum());
        let line = |name, words: Option<String>, is_good: bool| {
            let value = match words {
                Some(words) if is_good => Span::styled(words, look.ink(Hue::Good)),
                Some(words) => Span::raw(words),
                None if known.is_some() => Span::styled("not measured", look.faint()),
                None => Span::styled("…", look.faint()),
            };
            Line::from(vec![Span::styled(name, look.faint()), value])
        };
        let Some((measures, optimum)) = known else {
            return [line("plans ", None, false), line("greedy ", None, false)];
        };
        let best = measures.best_in_words();
        let is_choice = measures.plans.len() > 1 && measures.has_unique_best() == Some(true);
        let greedy = measures.greedy_moves().ok().flatten();
        let loses = greedy.is_none_or(|moves| moves > optimum && !level.header.allows(moves));
        [
            line(if best.is_some() { "" } else { "plans " }, best, is_choice),
            line(
                "greedy ",
                measures.greedy_in_words(&level.header, optimum),
                loses,
            ),
        ]
    }
}
