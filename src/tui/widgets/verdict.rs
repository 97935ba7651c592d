//! The verdict, as a panel or as a line.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Panel;
use crate::solution::Solution;
use crate::solve::Outcome;
use crate::theme::Hue;
use crate::tui::Look;
use crate::tui::look::PLAIN;

/// What there is to say about a search, finished or not.
pub(in crate::tui) struct VerdictText {
    pub headline: String,
    pub detail: String,
    pub hue: Option<Hue>,
}

impl VerdictText {
    pub fn of(solution: Option<&Solution>, lower_bound: usize) -> Self {
        let Some(Solution {
            outcome, verdict, ..
        }) = solution
        else {
            let proved = format!("at least {lower_bound} moves");
            return Self {
                headline: "Solving…".to_owned(),
                detail: if lower_bound > 1 {
                    proved
                } else {
                    String::new()
                },
                hue: None,
            };
        };
        Self {
            headline: verdict.headline.clone(),
            detail: verdict.detail.clone(),
            hue: Some(match outcome {
                Outcome::Solved(_) => Hue::Good,
                Outcome::TooSlow(_) | Outcome::GaveUp { .. } => Hue::Doubtful,
                Outcome::Unreachable | Outcome::Incomplete(_) => Hue::Bad,
            }),
        }
    }

    fn style(&self, look: Look) -> Style {
        self.hue.map_or(look.faint(), |hue| look.strong(hue))
    }

    /// Returns the rows of the detail.
    pub fn draw(&self, panel: &mut Panel) -> Rect {
        let style = self.style(panel.look());
        if self.headline.len() > panel.rest.width.into() {
            // Better than a last line that says only "here".
            panel.paragraph(&self.headline.replace(" from", "\nfrom"), style);
        } else {
            panel.line(Span::styled(&self.headline, style));
        }
        // A row even when there is no detail, so that what follows does not jump.
        panel.paragraph(&format!("{}\n", self.detail), PLAIN)
    }

    pub fn spans(&self, look: Look) -> Vec<Span<'_>> {
        let headline = Span::styled(&self.headline, self.style(look));
        match self.detail.as_str() {
            "" => vec![headline],
            detail => vec![headline, Span::raw(format!("  {detail}"))],
        }
    }
}
