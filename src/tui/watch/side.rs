//! The counts, the layers and the distances to one cell.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Watch;
use super::recording::Recording;
use crate::level::{Keys, Pos};
use crate::theme::Hue;
use crate::tui::command::WatchCommand;
use crate::tui::look::{BOLD, PLAIN};
use crate::tui::widgets::{Canvas, Cards, Panel, window};
use crate::words::{and_more, count};

impl Watch {
    pub(super) fn draw_side(&self, canvas: &mut Canvas, area: Rect, recording: &Recording) {
        let (minute, Pos { row, col, .. }, mut cards) =
            (self.minute(), self.cursor, Cards::default());
        cards.add(
            format!("Minute {minute} of {}", recording.minutes),
            |panel| self.draw_counts(panel, recording),
        );
        cards.add(count(recording.layers(minute).len(), "layer"), |panel| {
            self.draw_layers(panel, recording)
        });
        cards.add(format!("Distance to {},{}", row + 1, col + 1), |panel| {
            self.draw_visits(panel, recording)
        });
        cards.draw(canvas, area);
    }

    fn draw_counts(&self, panel: &mut Panel, recording: &Recording) {
        let minute = self.minute();
        panel.line(entry(panel, "frontier", recording.frontier(minute).len()));
        let floors = self.wave_by_floor(recording).into_iter().zip(1..);
        if self.level.size().floors() > 1 {
            let busy = floors
                .filter(|&(states, _)| states > 0)
                .map(|(_, floor)| format!(" {floor}"));
            panel.line(Span::styled(
                format!("  on floor{}", busy.collect::<String>()),
                panel.look().faint(),
            ));
        }
        panel.line(entry(panel, "states reached", recording.reached(minute)));
    }

    fn draw_layers(&self, panel: &mut Panel, recording: &Recording) {
        let (minute, look) = (self.minute(), panel.look());
        let layers = recording.layers(minute);
        let chosen = self
            .layer
            .filter(|&layer| layer < layers.len())
            .map_or(0, |layer| layer + 1);
        let rows = panel.rows_left();
        for row in window(layers.len() + 1, rows, chosen) {
            let line = match row.checked_sub(1).map(|layer| &layers[layer]) {
                Some(layer) => entry(
                    panel,
                    &holding(layer.keys),
                    recording.states_in(layer, minute),
                ),
                None => entry(panel, "all layers", recording.reached(minute)),
            };
            let style = if row == chosen {
                look.badge(Hue::Accent)
            } else {
                PLAIN
            };
            panel.button(
                Span::styled(line, style),
                WatchCommand::ShowLayer(row.checked_sub(1)),
            );
        }
    }

    fn draw_visits(&self, panel: &mut Panel, recording: &Recording) {
        let faint = panel.look().faint();
        let visits: Vec<_> = recording.visits(self.cursor, self.minute()).collect();
        if visits.is_empty() {
            panel.line(Span::styled("not reached", faint));
        }
        let chosen = visits
            .iter()
            .position(|visit| Some(visit.keys) == self.chosen_keys());
        let rows = panel
            .rows_left()
            .saturating_sub(usize::from(visits.len() > panel.rows_left()));
        let shown = window(visits.len(), rows, chosen.unwrap_or(0));
        for number in shown.clone() {
            let line = entry(panel, &holding(visits[number].keys), visits[number].minute);
            panel.line(Span::styled(
                line,
                if chosen == Some(number) { BOLD } else { PLAIN },
            ));
        }
        if shown.len() < visits.len() {
            let more = and_more(visits.len() - shown.len());
            panel.button(Span::styled(more, faint), WatchCommand::Layer(1));
        }
    }
}

fn holding(keys: Keys) -> String {
    match keys.iter().map(|letter| letter.key()).collect::<String>() {
        letters if letters.is_empty() => "no keys".to_owned(),
        letters => format!("with {letters}"),
    }
}

/// A name at the left of the panel and a number at the right.
fn entry(panel: &Panel, name: &str, number: usize) -> String {
    let room = usize::from(panel.rest.width).saturating_sub(number.to_string().len() + 1);
    format!("{name:room$.room$} {number}")
}
