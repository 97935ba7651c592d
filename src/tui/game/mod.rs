//! The play screen, and the review that follows a run.

mod draw;
mod oracle;
mod review;

use std::time::Instant;

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::command::{Command, Item, Scope};
use super::context::{Context, Screen};
use super::jobs::Jobs;
use super::map::{Camera, MapView, next_floor};
use super::solution::{Overlay, PROGRESS_INTERVAL};
use super::widgets::{Canvas, Footer, Layout, Panels};
use crate::generate::Recipe;
use crate::level::{Direction, Level, Pos};
use crate::play::{Run, Status};
use crate::rules::{Moves, Refusal, State};
use crate::store::Best;
use oracle::Oracle;
use review::Review;

/// Where a level came from, which decides what follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Draft,
    /// With its number, from 0.
    Campaign(usize),
    Random(Recipe),
    File,
}

pub(super) struct Game {
    pub origin: Origin,
    title: String,
    pub best: Option<Best>,
    /// The latest win improved on an earlier record.
    pub broke_record: bool,
    /// Once set it stays, through restarts too. The review that a win earns is no help.
    pub helped: bool,
    /// Whether to say so once the level cannot be won in time.
    pub warns: bool,
    run: Run,
    /// Set when a win is made, until it has been recorded.
    unrecorded: bool,
    oracle: Oracle,
    overlay: Overlay,
    /// Until the next move.
    hint: bool,
    /// What the camera is on, where that is not the hero.
    gaze: Option<Pos>,
    camera: Camera,
    overrule_panels: bool,
    review: Option<Review>,
}

impl Game {
    pub fn new(level: Level, from: State, origin: Origin, title: String, jobs: &Jobs) -> Self {
        let run = Run::new(level, from);
        let mut game = Self {
            origin,
            title,
            best: None,
            broke_record: false,
            helped: origin == Origin::Draft,
            warns: false,
            oracle: Oracle::new(&run, jobs),
            run,
            unrecorded: false,
            overlay: Overlay::default(),
            hint: false,
            gaze: None,
            camera: Camera::default(),
            overrule_panels: false,
            review: None,
        };
        game.after_move(jobs);
        game
    }

    /// Follows somebody's list of moves, and replays it. That is no run of the player's.
    pub fn replay(&mut self, moves: &Moves, cx: &Context) {
        let stray = self.run.follow(moves);
        self.helped = true;
        self.review = Some(Review::replaying(&self.run, stray, cx));
    }

    pub fn level(&self) -> &Level {
        self.run.level()
    }

    /// Where a search that is to be watched begins: at the hero, unless his run is over.
    pub fn search_origin(&self) -> State {
        match (self.run.status(), &self.review) {
            (Status::Playing, None) => self.run.state(),
            _ => self.run.state_at(0),
        }
    }

    /// The moves of a win from the level's own start that has not been handed out before.
    pub fn take_win(&mut self) -> Option<Moves> {
        let from_start = State::start(self.level()) == Some(self.run.state_at(0));
        (std::mem::take(&mut self.unrecorded) && from_start)
            .then(|| self.run.moves().to_vec().into())
    }

    fn walk(&mut self, walk: impl FnOnce(&mut Run) -> Result<(), Refusal>, cx: &mut Context) {
        let (moves, before) = (self.run.moves().len(), self.run.state());
        let result = walk(&mut self.run);
        let hero = self.run.state();
        self.gaze = None;
        if self.run.moves().len() > moves {
            self.after_move(&cx.jobs);
        }
        if let Err(refusal) = result {
            cx.complain(refusal);
        } else if self.review.is_none() && hero.pos.floor != before.pos.floor {
            cx.say(format!("Carried to floor {}", hero.pos.floor + 1));
        }
    }

    fn after_move(&mut self, jobs: &Jobs) {
        (self.hint, self.gaze, self.overlay.leg) = (false, None, None);
        self.unrecorded = self.run.status() == Status::Escaped;
        self.review = self.unrecorded.then(|| Review::of(&self.run, jobs));
    }

    fn focus(&self) -> Pos {
        self.gaze.unwrap_or(self.run.state().pos)
    }

    fn layout(&self, area: Rect) -> Layout {
        Layout::for_level(
            area,
            Panels::Side,
            self.level().size(),
            self.overrule_panels,
        )
    }

    fn view(&self, area: Rect) -> MapView {
        MapView::new(self.layout(area).map, self.level().size(), self.camera)
    }

    fn ask_for_help(&mut self, command: Command, cx: &Context) {
        let route = self
            .oracle
            .ahead(&self.run)
            .and_then(|solution| solution.route.as_ref());
        match command {
            Command::Overlay => self.overlay.toggle(),
            Command::Leg(by) => self.gaze = self.overlay.step(route, by),
            Command::Choose(Item::Leg(leg)) => self.gaze = self.overlay.focus(route, Some(leg)),
            Command::Hint => (self.hint, self.gaze) = (true, None),
            Command::Compare => self.review = Some(Review::of(&self.run, &cx.jobs)),
            _ => return,
        }
        self.helped = true;
    }
}

impl Screen for Game {
    fn scope(&self) -> Scope {
        if self.review.is_some() {
            Scope::Review
        } else {
            Scope::Game
        }
    }

    fn run(&mut self, command: Command, cx: &mut Context) {
        let (focus, size) = (self.focus(), self.level().size());
        self.camera.release();
        match (command, &mut self.review) {
            (Command::Restart | Command::Undo | Command::Redo, _) => {
                match command {
                    Command::Undo => cx.say_unless(self.run.undo(), "Nothing to undo"),
                    Command::Redo => cx.say_unless(self.run.redo(), "Nothing to redo"),
                    _ => self.run.restart(),
                }
                self.after_move(&cx.jobs);
            }
            (_, Some(review)) => review.run(command, cx),
            (Command::Move(direction), _) => self.walk(|run| run.walk(direction), cx),
            (Command::Leap(direction), _) => self.walk(|run| run.dash(direction), cx),
            (Command::Floor(by), _) => {
                self.gaze = Some(focus.on_floor(next_floor(focus.floor, by, size)))
            }
            (Command::Choose(Item::Floor(floor)), _) => self.gaze = Some(focus.on_floor(floor)),
            (Command::Zoom, _) => self.camera.toggle_zoom(),
            (Command::Panels, _) => self.overrule_panels ^= true,
            (Command::Warn, _) => {
                self.warns ^= true;
                cx.say(match self.warns {
                    true => "You will be warned once the level cannot be won in time",
                    false => "The warning is off",
                });
            }
            _ => self.ask_for_help(command, cx),
        }
    }

    /// A click takes a step towards it.
    fn point(&mut self, event: MouseEvent, cx: &mut Context) {
        let (hero, at) = (self.run.state().pos, Position::new(event.column, event.row));
        match (event.kind, self.view(cx.area).cell_at(at)) {
            _ if self.review.is_some() => {}
            (MouseEventKind::Down(MouseButton::Left), Some(pos))
                if pos.floor == hero.floor && pos != hero =>
            {
                let direction = match pos.row.abs_diff(hero.row) > pos.col.abs_diff(hero.col) {
                    true if pos.row < hero.row => Direction::Up,
                    true => Direction::Down,
                    false if pos.col < hero.col => Direction::Left,
                    false => Direction::Right,
                };
                self.run(Command::Move(direction), cx);
            }
            _ => (self.camera).wheel(event, self.layout(cx.area).map, self.level().size()),
        }
    }

    fn cancel(&mut self) -> bool {
        let unfinished = self.run.status() != Status::Escaped;
        let looked_away = self.overlay.leg.take().is_some() | self.gaze.take().is_some();
        self.review.take_if(|_| unfinished).is_some() || looked_away
    }

    fn settle(&mut self, cx: &mut Context) -> Option<Instant> {
        let wanted = self.review.is_none() && (self.overlay.shown || self.hint || self.warns);
        let busy = self.oracle.settle(&self.run, wanted, &cx.jobs);
        (self.camera).follow(self.focus(), self.layout(cx.area).map, self.level().size());
        match &mut self.review {
            Some(review) => review.settle(cx.now),
            None => busy.then(|| cx.now + PROGRESS_INTERVAL),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match &self.review {
            Some(review) => review.draw(canvas, area, self),
            None => self.draw_play(canvas, area),
        }
    }

    fn footer(&self) -> Footer {
        match &self.review {
            Some(review) => review.footer(self.origin),
            None => self.describe_footer(),
        }
    }
}
