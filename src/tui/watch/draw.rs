//! The wave on the map, and the counts and layers beside it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use rustc_hash::FxHashMap;

use super::Watch;
use super::recording::{Ending, MEMORY, Recording, Visit};
use crate::level::{Keys, Pos, Tile};
use crate::palette::Hue;
use crate::tui::Look;
use crate::tui::command::{Command, Item};
use crate::tui::map::{Glyph, Landmarks};
use crate::tui::theme::{ACCENT, BAD, BOLD, DOUBTFUL, GOOD, PLAIN};
use crate::tui::widgets::{Canvas, Panel, TitleBar, window};
use crate::words::count;

/// Pale colours from near to far. Black reads on all of them.
const RAMP: [u8; 10] = [111, 117, 116, 115, 151, 187, 223, 217, 218, 183];
/// Rows of the panel for the cell under the cursor.
const CELL_ROWS: usize = 7;

impl Watch {
    pub(super) fn draw_search(&self, canvas: &mut Canvas, area: Rect) {
        let (look, layout) = (canvas.look, self.layout(area));
        let bar = TitleBar {
            mode: ("BFS", Hue::TEAL),
            title: &self.title,
            floor: self.cursor.floor,
            floors: self.level.size().floors(),
            extras: Vec::new(),
        };
        bar.draw(canvas, layout.title);
        let Some(recording) = self.recording() else {
            canvas.write(layout.palette, " Searching…");
            return;
        };
        canvas.write(layout.palette, self.commentary(look, recording));
        let jumps = recording
            .jumps(&self.level, self.minute())
            .filter(|_| self.untraced().is_none());
        let flashes: FxHashMap<_, _> = jumps
            .flat_map(|(via, to)| [(via, '»'), (to, '◆')])
            .collect();
        let landmarks = Landmarks {
            focus: Some(self.cursor),
            route: None,
        };
        self.view(area).draw(canvas, &self.level, landmarks, |pos| {
            let glyph = self.cell(look, recording, pos);
            match flashes.get(&pos) {
                Some(&flash) => Glyph::new([glyph.0[0].0, flash], look.badge(Hue::PURPLE)),
                None if pos == self.cursor => glyph.under_cursor(look),
                None => glyph,
            }
        });
        let mut panel = Panel::new(canvas, layout.side);
        self.draw_counts(&mut panel, recording);
        self.draw_layers(&mut panel, recording);
        self.draw_visits(&mut panel, recording);
    }

    fn cell(&self, look: Look, recording: &Recording, pos: Pos) -> Glyph {
        let (tile, now, keys) = (self.level.tile(pos), self.minute(), self.chosen_keys());
        let plain = match (tile, keys) {
            (Tile::Wall, _) => return Glyph::tile(look, tile),
            (Tile::Door(_), Some(keys)) => Glyph::in_play(look, tile, keys),
            _ => Glyph::tile(look, tile),
        };
        if let (Ending::Win(route), Some(untraced)) = (&recording.ending, self.untraced()) {
            let marks = route.marks(pos);
            let traced = &marks[marks.partition_point(|mark| mark.minute as usize <= untraced)..];
            if !traced.is_empty() {
                return plain.with_route(look, traced, None);
            }
        }
        let in_layer = |visit: &Visit| keys.is_none_or(|keys| keys == visit.keys);
        let Some(Visit { minute, .. }) = recording.visits(pos, now).rfind(in_layer) else {
            return plain;
        };
        let style = match minute == now && self.untraced().is_none() {
            true => look.badge(DOUBTFUL),
            false => look.wash(Hue(RAMP[minute * RAMP.len() / (recording.minutes + 1)])),
        };
        match tile {
            Tile::Floor => Glyph::new([char::from(b'0' + (minute % 10) as u8), ' '], style),
            _ => plain.lit(style.patch(BOLD)),
        }
    }

    /// What has just happened, in a sentence.
    fn commentary(&self, look: Look, recording: &Recording) -> Line<'static> {
        let (minute, last) = (self.minute(), self.minute() == recording.minutes);
        let opened =
            recording.layers(minute).len() > recording.layers(minute.saturating_sub(1)).len();
        let (hue, text) = match (
            &recording.ending,
            recording.jumps(&self.level, minute).next(),
        ) {
            (Ending::Win(_), _) if last && self.clock.at_end() => (
                GOOD,
                format!(
                    "Optimal: {}, traced back from parent to parent.",
                    count(minute, "move")
                ),
            ),
            (Ending::Win(_), _) if last => (
                GOOD,
                format!(
                    "The goal is reached in minute {minute}. Its parents lead back to the start."
                ),
            ),
            (Ending::NoEscape, _) if last => (
                BAD,
                "No escape: the frontier has nowhere left to go.".into(),
            ),
            (Ending::TooLarge, _) if last || minute == 0 => {
                let (shown, megabytes) = (count(recording.minutes, "minute"), MEMORY >> 20);
                (
                    DOUBTFUL,
                    format!(
                        "Too large to watch whole: only the first {shown} fit in {megabytes} MiB."
                    ),
                )
            }
            _ if opened => (
                ACCENT,
                "A key opens a new layer, in which every cell is unvisited again.".into(),
            ),
            (_, Some((via, to))) => (
                Hue::PURPLE,
                format!("The {} carries the wave to {to}.", self.level.tile(via)),
            ),
            _ => {
                let key =
                    " A state is a cell and the keys held. A cell shows its distance's last digit.";
                return Line::styled(key, look.faint());
            }
        };
        Line::styled(format!(" {text}"), look.strong(hue))
    }

    fn draw_counts(&self, panel: &mut Panel, recording: &Recording) {
        let minute = self.minute();
        panel.heading(&format!("Minute {minute} of {}", recording.minutes));
        panel.line(entry(panel, "frontier", recording.frontier(minute).len()));
        panel.line(entry(panel, "states reached", recording.reached(minute)));
    }

    fn draw_layers(&self, panel: &mut Panel, recording: &Recording) {
        let (minute, look) = (self.minute(), panel.look());
        let layers = recording.layers(minute);
        panel.section(&count(layers.len(), "layer"));
        let chosen = self
            .layer
            .filter(|&layer| layer < layers.len())
            .map_or(0, |layer| layer + 1);
        let rows = panel.rows_left().saturating_sub(CELL_ROWS);
        for row in window(layers.len() + 1, rows, chosen) {
            let line = match row.checked_sub(1).map(|layer| &layers[layer]) {
                Some(layer) => entry(
                    panel,
                    &holding(layer.keys),
                    recording.states_in(layer, minute),
                ),
                None => entry(panel, "all, latest on top", recording.reached(minute)),
            };
            let style = if row == chosen {
                look.badge(ACCENT)
            } else {
                PLAIN
            };
            panel.button(Span::styled(line, style), Command::Choose(Item::Row(row)));
        }
    }

    fn draw_visits(&self, panel: &mut Panel, recording: &Recording) {
        let (Pos { row, col, .. }, faint) = (self.cursor, panel.look().faint());
        panel.section(&format!("Distance to {},{}", row + 1, col + 1));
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
            let more = format!("… {} more", visits.len() - shown.len());
            panel.button(Span::styled(more, faint), Command::Show(1));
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
