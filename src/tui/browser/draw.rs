//! The list, and the chosen level beside it.

use ratatui::layout::{Constraint::*, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::shelf::Entry;
use super::{Browser, Source};
use crate::campaign;
use crate::level::Level;
use crate::play::Medal;
use crate::solution::Solution;
use crate::theme::Hue;
use crate::tui::command::{Command, ListCommand, StartCommand};
use crate::tui::look::{BOLD, PLAIN};
use crate::tui::map::{Camera, MapView, Scene, Trace, Zoom};
use crate::tui::widgets::{Canvas, Panel, TitleBar, VerdictText, medal_mark, window};
use crate::words::count;

const LIST_WIDTH: u16 = 50;
/// Below this the list gives its columns of figures up to the preview, which repeats them.
const ROOMY_WIDTH: u16 = 104;
const NARROW_LIST_WIDTH: u16 = 28;

impl Entry {
    fn optimum(&self) -> Option<usize> {
        self.solution.as_deref().and_then(Solution::optimum)
    }

    fn medal(&self) -> Option<Medal> {
        self.best
            .map(|best| Medal::for_win(best.moves, self.optimum()))
    }
}

impl Browser {
    pub(super) fn draw_shelf(&self, canvas: &mut Canvas, area: Rect) {
        let [title, _, body] = Layout::vertical([Length(1), Length(1), Fill(1)]).areas(area);
        let built_in = &self.shelf.entries[..campaign::levels().len()];
        let beaten = built_in.iter().filter(|entry| entry.best.is_some()).count();
        let bar = TitleBar {
            mode: ("MAZEWRIGHT", Hue::Accent),
            title: "the maze editor that knows the answer",
            floor: 0,
            floors: 1,
            extras: vec![(
                format!("{beaten} of {} escaped", built_in.len()),
                ListCommand::First.into(),
            )],
            offer: None,
        };
        bar.draw(canvas, title);
        let roomy = area.width >= ROOMY_WIDTH;
        let width = if roomy { LIST_WIDTH } else { NARROW_LIST_WIDTH };
        let columns = Layout::horizontal([Length(width - 2), Fill(1)]).spacing(1);
        let [list, preview] = columns.areas(body.inner(Margin::new(1, 0)));
        self.draw_list(&mut Panel::new(canvas, list), roomy);
        self.draw_preview(&mut Panel::new(canvas, preview));
    }

    fn draw_list(&self, panel: &mut Panel, roomy: bool) {
        let (built_in, mut top) = (campaign::levels().len(), panel.row());
        if roomy {
            let columns = Span::styled(" optimal limit  best    ", panel.look().faint());
            panel.canvas.prepend(&mut top, columns);
        }
        Panel::new(panel.canvas, top).heading("Levels");
        // The folder's heading scrolls with the list, as a row of its own.
        let row_of = |number| number + usize::from(number >= built_in);
        let rows = row_of(self.shelf.entries.len() - 1) + 1;
        for place in window(rows, panel.rows_left(), row_of(self.chosen)) {
            if place == built_in {
                panel.heading("This folder");
            } else {
                let row = panel.row();
                self.draw_entry(
                    panel.canvas,
                    row,
                    place - usize::from(place > built_in),
                    roomy,
                );
            }
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, mut row: Rect, number: usize, roomy: bool) {
        let (look, entry, chosen) = (
            canvas.look,
            &self.shelf.entries[number],
            number == self.chosen,
        );
        canvas.button(
            row,
            if chosen {
                Command::from(StartCommand::PlayChosen)
            } else {
                ListCommand::Choose(number).into()
            },
        );
        match entry.medal() {
            Some(medal) => {
                _ = canvas.prepend(
                    &mut row,
                    vec![
                        " ".into(),
                        medal_mark(look, medal, entry.best.is_some_and(|best| best.helped)),
                    ],
                )
            }
            None if roomy => _ = canvas.prepend(&mut row, "    "),
            None => {}
        }
        let style = if chosen {
            look.badge(Hue::Accent)
        } else {
            PLAIN
        };
        canvas.fill(row, ' ', style);
        if roomy {
            let limit = entry
                .level
                .as_ref()
                .ok()
                .and_then(|level| level.header.limit);
            let figures = [entry.optimum(), limit, entry.best.map(|best| best.moves)];
            let text = figures
                .map(|it| it.map_or("     -".into(), |it| format!(" {it:5}")))
                .concat();
            canvas.prepend(
                &mut row,
                Span::styled(text, if chosen { style } else { look.faint() }),
            );
        }
        let name = match entry.source {
            Source::BuiltIn(number) => format!("{:2} {}", number + 1, entry.title),
            Source::File(_) => format!("   {}", entry.title),
        };
        canvas.write(row, Span::styled(name, style));
    }

    fn draw_preview(&self, panel: &mut Panel) {
        let (look, entry) = (panel.look(), &self.shelf.entries[self.chosen]);
        let name = entry.level.as_ref().map_or("", |level| &level.header.name);
        panel.heading(if name.is_empty() { &entry.title } else { name });
        let level = match &entry.level {
            Ok(level) => level,
            Err(reason) => {
                panel.paragraph(reason, look.ink(Hue::Bad));
                return;
            }
        };
        // The note and a line of figures give way, where that spares the map being shrunk.
        let rows = match usize::from(panel.rest.height).checked_sub(level.size().height()) {
            Some(1..4) => [Length(0), Fill(1), Length(1)],
            _ => [Length(2), Fill(1), Length(2)],
        };
        let [words, map, figures] = Layout::vertical(rows).areas(panel.rest);
        Panel::new(panel.canvas, words).paragraph(&level.header.note, PLAIN);
        self.draw_map(panel.canvas, map, level, entry);
        panel.rest = figures;
        panel.line(VerdictText::of(entry.solution.as_deref(), 0).spans(look));
        panel.line(match entry.best.zip(entry.medal()) {
            Some((best, medal)) => Line::from(vec![
                Span::styled(format!("Your best: {}  ", count(best.moves, "move")), BOLD),
                medal_mark(look, medal, best.helped),
                Span::raw(format!(
                    " {}{}",
                    medal.name(),
                    if best.helped { ", helped" } else { "" }
                )),
            ]),
            None => Line::styled("Not escaped yet", look.faint()),
        });
    }

    fn draw_map(&self, canvas: &mut Canvas, area: Rect, level: &Level, entry: &Entry) {
        let solution = entry.solution.as_ref().filter(|_| self.shows_path);
        let route = solution.and_then(|solution| solution.route.as_ref());
        let camera = Camera::on(
            Zoom::Whole,
            level.start().unwrap_or_default(),
            area,
            level.size(),
        );
        let scene = Scene {
            trace: route.map(Trace::whole),
            ..Scene::of(level)
        };
        MapView::new(area, level.size(), camera).draw(canvas, &scene, |_, glyph| glyph);
    }
}
