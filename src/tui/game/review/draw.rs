//! The result, the advice and the two routes.

use ratatui::layout::{Constraint::*, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::{Lane, Review};
use crate::palette::Hue;
use crate::play::{Medal, Status, Stray};
use crate::tui::Look;
use crate::tui::command::{AppCommand, ClockCommand, PlayCommand, ReviewCommand, StartCommand};
use crate::tui::game::{Game, Origin};
use crate::tui::map::{Camera, Glyph, Landmarks, MapView, Zoom};
use crate::tui::theme::{BAD, BOLD, DOUBTFUL, GOOD};
use crate::tui::widgets::{Canvas, Footer, Hint, Panel, VerdictText, medal_mark};
use crate::words::count;

impl Review {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, game: &Game) {
        let rows = Layout::vertical([Length(1), Length(2), Fill(1)]);
        let [title, result, lanes] = rows.spacing(u16::from(area.height > 26)).areas(area);
        game.draw_title(
            canvas,
            title,
            ("REVIEW", Hue::PURPLE),
            self.focus(&self.yours).floor,
        );
        let mut panel = Panel::new(canvas, result.inner(Margin::new(1, 0)));
        panel.line(self.result(panel.look(), game));
        panel.line(self.advice(panel.look()));

        let all = [Some(&self.yours), self.optimal()];
        let shown: Vec<_> = (all.into_iter().enumerate())
            .filter(|&(number, _)| self.only.is_none_or(|only| only == number))
            .collect();
        // One above the other, where only that leaves the cells square. Each has a heading.
        let size = self.yours.run.level().size();
        let is_squeezed = 2 * size.width() + 2 > usize::from(lanes.width / 2);
        let stacks = is_squeezed && size.height() < usize::from(lanes.height / 2);
        let split = if stacks {
            Layout::vertical
        } else {
            Layout::horizontal
        };
        let areas = split(vec![Fill(1); shown.len()]).split(lanes);
        for ((number, lane), area) in shown.into_iter().zip(areas.iter()) {
            let mut panel = Panel::new(canvas, area.inner(Margin::new(1, 0)));
            let name = if number == 0 {
                "Your route"
            } else {
                "Optimal route"
            };
            let Some(lane) = lane else {
                panel.heading(name);
                continue;
            };
            let minute = self.clock.minute.min(lane.len());
            let floor = match lane.run.level().size().floors() {
                1 => String::new(),
                _ => format!(", floor {}", self.focus(lane).floor + 1),
            };
            panel.heading(&format!("{name}: {minute} of {}{floor}", lane.len()));
            self.draw_lane(panel.canvas, panel.rest, lane, number == 0);
        }
    }

    fn draw_lane(&self, canvas: &mut Canvas, area: Rect, lane: &Lane, is_yours: bool) {
        let (look, level, minute) = (canvas.look, lane.run.level(), self.clock.minute);
        let hero = lane.run.state_at(minute);
        let faults: Vec<_> = self.faults().filter(|_| is_yours).collect();
        let camera = Camera::on(Zoom::Snug, self.focus(lane), area, level.size());
        let landmarks = Landmarks {
            focus: Some(hero.pos),
            route: None,
            spots: &[],
        };
        MapView::new(area, level.size(), camera).draw(canvas, level, landmarks, |pos| {
            if let Some(fault) = faults.iter().find(|fault| fault.from == pos) {
                let style = look.badge(if fault.is_illegal { BAD } else { DOUBTFUL });
                return Glyph::new(['!', Glyph::arrow(fault.direction)], style);
            } else if pos == hero.pos {
                return Glyph::hero(look);
            }
            let marks = lane.route.marks(pos);
            let made = &marks[..marks.partition_point(|mark| mark.minute as usize <= minute)];
            Glyph::tile(look, level.tile(pos)).with_marks(look, made, None)
        });
    }

    fn result(&self, look: Look, game: &Game) -> Line<'static> {
        let (moves, status) = (self.yours.len(), self.yours.run.status());
        let (words, hue) = match status {
            Status::Escaped => (format!("Escaped in {}", count(moves, "move")), GOOD),
            Status::OutOfTime => ("Out of time".to_owned(), BAD),
            Status::Playing => (format!("Not out after {}", count(moves, "move")), DOUBTFUL),
        };
        let mut line = Line::from(Span::styled(format!(" {words} "), look.badge(hue)));
        let mut add = |span| line.extend([Span::raw("  "), span]);
        let verdict = VerdictText::of(self.study.get().map(|study| &study.solution), 0);
        add(Span::styled(verdict.headline, BOLD));
        match self.optimal() {
            Some(optimal) if status == Status::Escaped => {
                let medal = Medal::for_win(moves, Some(optimal.len()));
                let mark = medal_mark(look, medal);
                add(Span::styled(format!("{mark} {}", medal.name()), mark.style));
                if self.is_replay {
                    add(Span::styled("replay", look.faint()));
                } else if game.is_helped() {
                    add(Span::styled("helped", look.faint()));
                } else if game.broke_record {
                    add(Span::styled("new best", look.strong(GOOD)));
                }
            }
            // What the optimum has to spare would read as the player's.
            Some(_) => {}
            None => add(Span::raw(verdict.detail)),
        }
        line
    }

    fn advice(&self, look: Look) -> Line<'static> {
        let (moves, mut line) = (self.yours.len(), Line::default());
        match self.stray {
            Some(Stray::Illegal(direction, refusal)) => {
                let words = format!(
                    "Move {} ({}) is illegal: {refusal}. ",
                    moves + 1,
                    direction.letter()
                );
                line.push_span(Span::styled(words, look.strong(BAD)));
            }
            Some(Stray::Surplus(extra)) => {
                line.push_span(Span::styled(
                    format!("{} came after the end. ", count(extra, "move")),
                    BOLD,
                ));
            }
            None => {}
        }
        let escaped = self.yours.run.status() == Status::Escaped;
        if let Some(number) = self.wasted() {
            line.push_span(Span::styled(
                format!("First wasted: move {number}"),
                look.strong(DOUBTFUL),
            ));
            line.push_span(if self.stray.is_some() {
                "."
            } else {
                ": it brought the win no nearer."
            });
        } else if escaped && self.optimal().is_some_and(|optimal| optimal.len() == moves) {
            line.push_span("Not a move wasted.");
        }
        line
    }

    pub fn footer(&self, origin: Origin) -> Footer {
        let onward = match (self.yours.run.status(), origin) {
            (Status::Escaped, Origin::Draft) => Hint::new(StartCommand::Next, "edit"),
            (Status::Escaped, Origin::File) => Hint::new(StartCommand::Next, "go on"),
            (Status::Escaped, _) => Hint::new(StartCommand::Next, "next level"),
            _ => Hint::new(AppCommand::Back, "back"),
        };
        let pause = if self.clock.is_running() {
            "pause"
        } else {
            "replay"
        };
        let hints = vec![
            onward,
            Hint::new(PlayCommand::Restart, "retry"),
            Hint::new(ClockCommand::Pause, pause),
            Hint::new(ClockCommand::Step(1), "step"),
            Hint::new(ReviewCommand::Route(1), "one route"),
            Hint::new(PlayCommand::Undo, "undo"),
        ];
        let status = format!("{}/s", self.clock.speed());
        Footer { hints, status }
    }
}
