//! The wave on the map, and a sentence on what it has just done.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use rustc_hash::FxHashMap;

use super::Watch;
use super::recording::{Ending, MEMORY, Recording, Visit};
use crate::level::{Pos, Tile};
use crate::palette::Hue;
use crate::tui::Look;
use crate::tui::map::{Glyph, Landmarks, MAX_LANDMARKS};
use crate::tui::theme::{ACCENT, BAD, BOLD, DOUBTFUL, GOOD};
use crate::tui::widgets::{Canvas, Panel, TitleBar};
use crate::words::count;

/// Pale colours from near to far. Black reads on all of them.
const RAMP: [u8; 10] = [111, 117, 116, 115, 151, 187, 223, 217, 218, 183];

fn hue_of(minute: usize, recording: &Recording) -> Hue {
    Hue(RAMP[minute * RAMP.len() / (recording.minutes + 1)])
}

impl Watch {
    pub(super) fn draw_search(&self, canvas: &mut Canvas, area: Rect) {
        let (look, layout) = (canvas.look, self.layout(area));
        let bar = TitleBar {
            mode: ("BFS", Hue::TEAL),
            title: &self.title,
            floor: self.cursor.floor,
            floors: self.level.size().floors(),
            extras: Vec::new(),
            offer: None,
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
        let view = self.view(area);
        let spots = view.overview_step().map(|_| self.spots(look, recording));
        let landmarks = Landmarks {
            focus: Some(self.cursor),
            route: match &recording.ending {
                Ending::Win(route) if self.clock.at_end() => Some(route),
                _ => None,
            },
            spots: &spots.unwrap_or_default(),
        };
        view.draw(canvas, &self.level, landmarks, |pos| {
            let glyph = self.cell(look, recording, pos);
            match flashes.get(&pos) {
                Some(&flash) => Glyph::new([glyph.0[0].0, flash], look.badge(Hue::TELEPORTER)),
                None if pos == self.cursor => glyph.under_cursor(look),
                None => glyph,
            }
        });
        self.draw_side(&mut Panel::new(canvas, layout.side), recording);
    }

    /// The wave as an overview shows it.
    fn spots(&self, look: Look, recording: &Recording) -> Vec<(Pos, (char, Style))> {
        let (now, keys) = (self.minute(), self.chosen_keys());
        let in_layer = |held| keys.is_none_or(|keys| keys == held);
        let reached = (recording.sample(now, MAX_LANDMARKS))
            .filter(|(_, visit)| in_layer(visit.keys))
            .map(|(pos, visit)| (pos, ('·', look.wash(hue_of(visit.minute, recording)))));
        let frontier = (recording.frontier(now).filter(|state| in_layer(state.keys)))
            .map(|state| (state.pos, (' ', look.badge(DOUBTFUL))));
        reached.chain(frontier.take(MAX_LANDMARKS)).collect()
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
                return plain.with_marks(look, traced, None);
            }
        }
        let in_layer = |visit: &Visit| keys.is_none_or(|keys| keys == visit.keys);
        let Some(Visit { minute, .. }) = recording.visits(pos, now).rfind(in_layer) else {
            return plain;
        };
        let style = match minute == now && self.untraced().is_none() {
            true => look.badge(DOUBTFUL),
            false => look.wash(hue_of(minute, recording)),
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
                Hue::TELEPORTER,
                format!("The {} carries the wave to {to}.", self.level.tile(via)),
            ),
            _ => {
                let key = match (self.chosen_keys(), recording.layers(minute).len()) {
                    (None, 2..) => {
                        " All layers at once: a cell shows the last digit of its latest visit's minute."
                    }
                    _ => {
                        " A state is a cell and the keys held. A cell shows its distance's last digit."
                    }
                };
                return Line::styled(key, look.faint());
            }
        };
        Line::styled(format!(" {text}"), look.strong(hue))
    }
}
