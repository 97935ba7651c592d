//! The verdict and the route in words, as a panel or as a line.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Panel, window};
use crate::palette::Hue;
use crate::route::{Event, Route};
use crate::solution::Solution;
use crate::solve::Outcome;
use crate::tui::Look;
use crate::tui::command::ViewCommand;
use crate::tui::theme::{BAD, BOLD, DOUBTFUL, GOOD, PLAIN};
use crate::words::and_more;

/// What there is to say about a search, finished or not.
pub(in crate::tui) struct VerdictText {
    pub headline: String,
    pub detail: String,
    hue: Option<Hue>,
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
                Outcome::Solved(_) => GOOD,
                Outcome::TooSlow(_) | Outcome::GaveUp { .. } => DOUBTFUL,
                Outcome::Unreachable | Outcome::Incomplete(_) => BAD,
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

fn event_spans(
    look: Look,
    event: &Event,
    digits: usize,
    focus: Option<usize>,
) -> [Span<'static>; 2] {
    let style = match focus {
        Some(leg) if leg == event.leg => BOLD,
        Some(_) => look.faint(),
        None => PLAIN,
    };
    let minute = format!("{:digits$} ", event.minute);
    [
        Span::styled(minute, look.strong(Hue::of_leg(event.leg))),
        Span::styled(event.what.to_string(), style),
    ]
}

impl Panel<'_, '_> {
    /// The route's events, a row each, in at most `rows` rows.
    pub fn route(&mut self, route: &Route, focus: Option<usize>, rows: usize) {
        let (events, look) = (&route.events, self.look());
        let digits = route.minute_digits();
        let first = events.partition_point(|event| Some(event.leg) < focus);
        let rows = rows.min(self.rows_left());
        let cut = usize::from(events.len() > rows);
        let shown = window(events.len(), rows.saturating_sub(cut), first);
        let hidden = events.len() - shown.len();
        for event in &events[shown] {
            let line = Line::from_iter(event_spans(look, event, digits, focus));
            self.button(line, ViewCommand::ShowLeg(event.leg));
        }
        if hidden > 0 && rows > 0 {
            self.button(
                Span::styled(and_more(hidden), look.faint()),
                ViewCommand::Leg(1),
            );
        }
    }

    /// The route's events run together over the rows that are left, from the leg in focus on.
    pub fn route_inline(&mut self, route: &Route, focus: Option<usize>) {
        let mut row = self.row();
        for event in route.events.iter().filter(|event| Some(event.leg) >= focus) {
            let mut line = Line::from_iter(event_spans(self.look(), event, 0, focus));
            if line.width() > row.width.into() && self.rows_left() > 0 {
                row = self.row();
            }
            if row.is_empty() {
                break;
            }
            line.push_span("  ");
            (self.canvas).add_button(&mut row, line, ViewCommand::ShowLeg(event.leg));
        }
    }
}
