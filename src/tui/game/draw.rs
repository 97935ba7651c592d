//! The play screen's map, clock and advice.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Game, Origin};
use crate::campaign;
use crate::level::{Direction, Goal};
use crate::palette::Hue;
use crate::play::Status;
use crate::route::Route;
use crate::tui::Look;
use crate::tui::command::{AppCommand, PlayCommand, StartCommand, ViewCommand};
use crate::tui::map::{Glyph, Landmarks};
use crate::tui::theme::{ACCENT, BAD, BOLD, DOUBTFUL, GOOD};
use crate::tui::widgets::{Canvas, Footer, Hint, Panel, Panels, TitleBar, gauge, key_ring};
use crate::words::count;

impl Game {
    pub(super) fn draw_title(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        mode: (&str, Hue),
        floor: usize,
    ) {
        let place = match self.origin {
            Origin::Campaign(number) => {
                Some(format!("level {}/{}", number + 1, campaign::levels().len()))
            }
            Origin::Random(recipe) => Some(format!("seed {}", recipe.seed)),
            Origin::Draft | Origin::File => None,
        };
        let bar = TitleBar {
            mode,
            title: &self.title,
            floor,
            floors: self.level().size().floors(),
            extras: place
                .map(|text| (text, AppCommand::Browse.into()))
                .into_iter()
                .collect(),
            offer: None,
        };
        bar.draw(canvas, row);
    }

    pub(super) fn draw_play(&self, canvas: &mut Canvas, area: Rect) {
        let (look, layout) = (canvas.look, self.layout(area));
        let (level, hero, route) = (self.level(), self.run.state(), self.route());
        self.draw_title(canvas, layout.title, ("PLAY", GOOD), self.focus().floor);
        let note = Span::styled(format!(" {}", level.header.note), look.faint());
        canvas.write(layout.palette, self.advice(canvas).unwrap_or(note.into()));

        let hinted = self.oracle.next_move(&self.run).filter(|_| self.hint);
        let landmarks = Landmarks {
            focus: Some(hero.pos),
            route,
            spots: &[],
        };
        self.view(area).draw(canvas, level, landmarks, |pos| {
            let glyph = match pos == hero.pos {
                true => Glyph::hero(look),
                false => Glyph::in_play(look, level.tile(pos), hero.keys),
            };
            match hinted {
                Some((direction, cell)) if cell == pos => {
                    Glyph::new([glyph.0[0].0, Glyph::arrow(direction)], look.badge(ACCENT))
                }
                _ => glyph.with_route(look, route, pos, self.overlay.leg),
            }
        });

        let mut panel = Panel::new(canvas, layout.side);
        match layout.panels {
            Panels::None => self.draw_summary(&mut panel),
            _ => self.draw_side(&mut panel),
        }
    }

    fn route(&self) -> Option<&Route> {
        let solution = self
            .oracle
            .ahead(&self.run)
            .filter(|_| self.overlay.shown)?;
        solution.route.as_ref()
    }

    /// What takes the place of the level's note, if anything is more pressing.
    fn advice(&self, canvas: &Canvas) -> Option<Line<'static>> {
        let (look, undo) = (canvas.look, canvas.key(PlayCommand::Undo));
        let (word, hue, text) = if self.run.status() == Status::OutOfTime {
            (
                "Out of time",
                BAD,
                format!(
                    "{undo} takes a move back, {} starts again, {} shows where it went wrong",
                    canvas.key(PlayCommand::Restart),
                    canvas.key(PlayCommand::Compare)
                ),
            )
        } else if (self.warns || self.hint) && self.oracle.is_doomed(&self.run) {
            (
                "Too late",
                DOUBTFUL,
                format!("The level cannot be won in time from here: {undo} takes a move back"),
            )
        } else {
            let (direction, _) = self.oracle.next_move(&self.run).filter(|_| self.hint)?;
            ("Hint", ACCENT, format!("go {direction:?}").to_lowercase())
        };
        let word = Span::styled(format!(" {word} "), look.badge(hue));
        Some(Line::from(vec![word, Span::raw(format!(" {text}"))]))
    }

    /// The time left in words, and as a gauge `width` wide if there is a limit.
    fn clock(&self, look: Look, width: u16) -> (Span<'static>, Line<'static>) {
        let Some(limit) = self.level().header.limit else {
            return (Span::styled("No limit", BOLD), Line::default());
        };
        let left = limit.saturating_sub(self.run.moves().len());
        let style = look.strong(match left as f64 / limit as f64 {
            0.3.. => GOOD,
            0.12.. => DOUBTFUL,
            _ => BAD,
        });
        let words = Span::styled(format!("{} left", count(left, "move")), style);
        (words, gauge(look, style, (left, limit), width))
    }

    fn draw_side(&self, panel: &mut Panel) {
        let (look, level, hero) = (panel.look(), self.level(), self.run.state());
        panel.heading("Time");
        let (words, gauge) = self.clock(look, panel.rest.width);
        panel.line(words);
        panel.line(gauge);
        panel.section("Hero");
        let label = |text: &str| Span::styled(format!("{text:7}"), look.faint());
        let goal = if level.header.goal == Goal::Keys {
            "collect every key"
        } else {
            "reach the exit"
        };
        panel.line(vec![label("Goal"), goal.into()]);
        let floor = format!("{} of {}", hero.pos.floor + 1, level.size().floors());
        panel.line(vec![label("Floor"), floor.into()]);
        for (row, keys) in key_ring(look, hero.keys, level.keys())
            .chunks(9)
            .enumerate()
        {
            panel.line([&[label(if row == 0 { "Keys" } else { "" })], keys].concat());
        }
        if let Some(best) = self.best.filter(|_| self.origin != Origin::Draft) {
            let helped = if best.helped { ", helped" } else { "" };
            panel.line(vec![
                label("Best"),
                (count(best.moves, "move") + helped).into(),
            ]);
        }
        panel.section("Verdict");
        self.oracle
            .verdict(&self.run, self.overlay.shown)
            .draw(panel);
        if let Some(route) = self.route() {
            panel.section("Route");
            panel.route(route, self.overlay.leg, usize::MAX);
        }
    }

    fn draw_summary(&self, panel: &mut Panel) {
        let (look, verdict) = (
            panel.look(),
            self.oracle.verdict(&self.run, self.overlay.shown),
        );
        let (words, gauge) = self.clock(look, 10);
        let ring = key_ring(look, self.run.state().keys, self.level().keys());
        let parts = [vec![words], gauge.spans, ring, verdict.spans(look)];
        panel.line(parts.join(&Span::raw(" ")));
        if let Some(route) = self.route() {
            panel.route_inline(route, self.overlay.leg);
        }
    }

    pub(super) fn describe_footer(&self) -> Footer {
        let mut hints = vec![
            Hint::arrows(PlayCommand::Move(Direction::Left), "walk"),
            Hint::new(PlayCommand::Undo, "undo"),
            Hint::new(PlayCommand::Restart, "restart"),
            Hint::new(PlayCommand::Hint, "hint"),
            Hint::new(ViewCommand::Overlay, "path"),
            Hint::new(PlayCommand::Dash(Direction::Right), "run"),
            Hint::new(StartCommand::Watch, "watch BFS"),
        ];
        let designing = self.origin == Origin::Draft;
        hints.insert(
            if designing { 1 } else { 5 },
            Hint::new(AppCommand::Switch, "edit"),
        );
        let status = format!("move {}", self.run.moves().len());
        Footer { hints, status }
    }
}
