//! The wave on the map, and a sentence on what it has just done.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use rustc_hash::FxHashMap;

use super::Watch;
use super::recording::{Ending, MEMORY, Recording, Visit};
use crate::level::{Pos, Tile};
use crate::theme::Hue;
use crate::tui::Look;
use crate::tui::map::{Glyph, MAX_LANDMARKS, Scene, Trace};
use crate::tui::widgets::{Canvas, TitleBar};
use crate::words::count;

impl Watch {
    pub(super) fn draw_search(&self, canvas: &mut Canvas, area: Rect) {
        let (look, layout) = (canvas.look, self.layout(area));
        let bar = TitleBar {
            mode: ("BFS", Hue::Near),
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
        canvas.write(
            layout.palette,
            self.commentary(look, recording, self.view(area).label_width()),
        );
        let jumps = recording
            .jumps(&self.level, self.minute())
            .filter(|_| self.untraced().is_none());
        let flashes: FxHashMap<_, _> = jumps
            .flat_map(|(via, to)| [(via, '»'), (to, '◆')])
            .collect();
        let view = self.view(area);
        let spots = view.overview_step().map(|_| self.spots(look, recording));
        let scene = Scene {
            focus: Some(self.cursor),
            trace: match (&recording.ending, self.untraced()) {
                (Ending::Win(route), Some(untraced)) => Some(Trace {
                    minutes: untraced..=route.moves(),
                    ..Trace::whole(route)
                }),
                _ => None,
            },
            spots: &spots.unwrap_or_default(),
            ..Scene::of(&self.level)
        };
        view.draw(canvas, &scene, |pos, glyph| {
            let glyph = self.cell(recording, pos, glyph);
            match flashes.get(&pos) {
                Some(&flash) => glyph.flagged(flash, Hue::Teleporter),
                None if pos == self.cursor => glyph.outlined(Hue::Hero),
                None => glyph,
            }
        });
        self.draw_side(canvas, layout.side, recording);
    }

    /// The wave as an overview shows it.
    fn spots(&self, look: Look, recording: &Recording) -> Vec<(Pos, (char, Style))> {
        let (now, keys) = (self.minute(), self.chosen_keys());
        let in_layer = |held| keys.is_none_or(|keys| keys == held);
        let reached = (recording.sample(now, MAX_LANDMARKS))
            .filter(|(_, visit)| in_layer(visit.keys))
            .map(|(pos, _)| (pos, ('·', look.ink(Hue::Near))));
        let frontier = (recording.frontier(now).filter(|state| in_layer(state.keys)))
            .map(|state| (state.pos, (' ', look.badge(Hue::Frontier))));
        reached.chain(frontier.take(MAX_LANDMARKS)).collect()
    }

    fn cell(&self, recording: &Recording, pos: Pos, mut glyph: Glyph) -> Glyph {
        let (now, keys) = (self.minute(), self.chosen_keys());
        if let Tile::Door(_) = self.level.tile(pos) {
            glyph = Glyph::at(&self.level, pos, keys);
        }
        let in_layer = |visit: &Visit| keys.is_none_or(|keys| keys == visit.keys);
        let Some(Visit { minute, .. }) = recording.visits(pos, now).rfind(in_layer) else {
            return glyph;
        };
        let is_traced = matches!((&recording.ending, self.untraced()), (Ending::Win(route), Some(_)) if !route.passes(pos).is_empty());
        if glyph.is_bare() && !is_traced {
            glyph = glyph.labelled(minute, Hue::Text);
        }
        let share = minute as f32 / (recording.minutes + 1) as f32;
        match minute == now && self.untraced().is_none() {
            true => glyph.tinted(Hue::Frontier, 0.45),
            false => glyph.tinted(Hue::Near, 0.3).tinted(Hue::Far, 0.3 * share),
        }
    }

    /// What has just happened, in a sentence.
    fn commentary(&self, look: Look, recording: &Recording, digits: usize) -> Line<'static> {
        let (minute, last) = (self.minute(), self.minute() == recording.minutes);
        let opened =
            recording.layers(minute).len() > recording.layers(minute.saturating_sub(1)).len();
        let (hue, text) = match (
            &recording.ending,
            recording.jumps(&self.level, minute).next(),
        ) {
            (Ending::Win(_), _) if last && self.clock.at_end() => (
                Hue::Good,
                format!(
                    "Optimal: {}, traced back from parent to parent.",
                    count(minute, "move")
                ),
            ),
            (Ending::Win(_), _) if last => (
                Hue::Good,
                format!(
                    "The goal is reached in minute {minute}. Its parents lead back to the start."
                ),
            ),
            (Ending::NoEscape, _) if last => (
                Hue::Bad,
                "No escape: the frontier has nowhere left to go.".into(),
            ),
            (Ending::TooLarge, _) if last || minute == 0 => {
                let (shown, megabytes) = (count(recording.minutes, "minute"), MEMORY >> 20);
                (
                    Hue::Doubtful,
                    format!(
                        "Too large to watch whole: only the first {shown} fit in {megabytes} MiB."
                    ),
                )
            }
            _ if opened => (
                Hue::Accent,
                "A key opens a new layer, in which every cell is unvisited again.".into(),
            ),
            (_, Some((via, to))) => (
                Hue::Teleporter,
                format!("The {} carries the wave to {to}.", self.level.tile(via)),
            ),
            _ => {
                let key = match (
                    self.chosen_keys(),
                    recording.layers(minute).len(),
                    minute.to_string().len() > digits,
                ) {
                    (.., true) => {
                        " A state is a cell and the keys held. A cell shows how its distance ends."
                    }
                    (None, 2.., _) => {
                        " All layers at once: a cell shows the minute of its latest visit."
                    }
                    _ => " A state is a cell and the keys held. A cell shows its distance.",
                };
                return Line::styled(key, look.faint());
            }
        };
        Line::styled(format!(" {text}"), look.strong(hue))
    }
}
