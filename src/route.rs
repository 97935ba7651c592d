//! A path as legs, events and marks on cells: the one model behind the screen, `solve` and the SVG.

use std::fmt;

use crate::level::{Digit, Direction, Goal, Keys, Letter, Level, Pos, Size, Tile};
use crate::rules::{self, State};

/// Something on the way that is worth a line of the route in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    Take(Letter),
    /// The first time through a door of this letter.
    Open(Letter),
    /// To this floor.
    Teleport(usize),
    /// With the floor arrived on, if it is another one.
    Portal(Digit, Option<usize>),
    Exit,
}

impl fmt::Display for Happening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Take(letter) => write!(f, "take {}", Tile::Key(letter)),
            Self::Open(letter) => write!(f, "open {}", Tile::Door(letter)),
            Self::Teleport(floor) => write!(f, "teleport to floor {}", floor + 1),
            Self::Portal(digit, None) => write!(f, "portal {digit}"),
            Self::Portal(digit, Some(floor)) => write!(f, "portal {digit} to floor {}", floor + 1),
            Self::Exit => f.write_str("exit"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    /// The move on which it happens, from 1.
    pub minute: usize,
    /// The leg that leads up to it.
    pub leg: usize,
    pub what: Happening,
}

/// A stretch walked without taking a key or being carried. An optimal leg never crosses itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Leg {
    /// Neighbouring cells on one floor, at least two. The last is the key, exit, teleporter or
    /// portal that ends the leg.
    pub cells: Vec<Pos>,
    /// Where the hero is set down, if the last cell carries him off.
    pub carried_to: Option<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MarkKind {
    /// The hero walks on from here.
    Walks(Direction),
    /// A teleporter or portal carries him off from here.
    Leaves,
    /// He is set down here.
    Enters,
}

/// One pass of the route over a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    cell: u32,
    /// The move that makes the mark, from 1.
    pub minute: u32,
    pub leg: u32,
    pub kind: MarkKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    size: Size,
    pub legs: Vec<Leg>,
    pub events: Vec<Event>,
    /// Sorted by cell, then in the order walked.
    marks: Vec<Mark>,
}

impl Route {
    /// Follows `moves` from `from`, as far as the rules allow.
    pub fn trace(level: &Level, from: State, moves: &[Direction]) -> Self {
        let size = level.size();
        let (mut legs, mut events, mut marks) = (Vec::new(), Vec::new(), Vec::new());
        let (mut state, mut opened, mut cells) = (from, Keys::NONE, vec![from.pos]);
        for (minute, &direction) in (1..).zip(moves) {
            let Ok(step) = rules::step(level, state, direction) else {
                break;
            };
            let (leg, pos) = (legs.len(), step.state.pos);
            let mut happen = |what| events.push(Event { minute, leg, what });
            let mut mark = |pos, leg: usize, kind| {
                marks.push(Mark {
                    cell: size.index(pos) as u32,
                    minute: minute as u32,
                    leg: leg as u32,
                    kind,
                });
            };

            mark(state.pos, leg, MarkKind::Walks(direction));
            cells.push(step.via.unwrap_or(pos));
            if let Some(via) = step.via {
                mark(via, leg, MarkKind::Leaves);
                mark(pos, leg + 1, MarkKind::Enters);
                happen(match level.tile(via) {
                    Tile::Portal(digit) => {
                        Happening::Portal(digit, Some(pos.floor).filter(|&f| f != via.floor))
                    }
                    _ => Happening::Teleport(pos.floor),
                });
            }
            let took_key = step.state.keys != state.keys;
            match level.tile(pos) {
                Tile::Key(letter) if took_key => happen(Happening::Take(letter)),
                Tile::Door(letter) if !opened.contains(letter) => {
                    opened = opened.with(letter);
                    happen(Happening::Open(letter));
                }
                Tile::Exit if level.header.goal == Goal::Exit => happen(Happening::Exit),
                _ => {}
            }
            if took_key || step.via.is_some() {
                legs.push(Leg {
                    cells: std::mem::replace(&mut cells, vec![pos]),
                    carried_to: step.via.map(|_| pos),
                });
            }
            state = step.state;
        }
        if cells.len() > 1 {
            let carried_to = None;
            legs.push(Leg { cells, carried_to });
        }
        marks.sort_by_key(|mark| mark.cell);
        Self {
            size,
            legs,
            events,
            marks,
        }
    }

    /// Follows `moves` from the level's start, if it has one.
    pub fn from_start(level: &Level, moves: &[Direction]) -> Option<Self> {
        State::start(level).map(|start| Self::trace(level, start, moves))
    }

    /// How many columns it takes to line the events' minutes up.
    pub fn minute_digits(&self) -> usize {
        let last = self.events.last();
        last.map_or(0, |event| event.minute.to_string().len())
    }

    /// The floor that the hero is on after `minute` moves, unless the route ends sooner.
    pub fn floor_at(&self, minute: usize) -> Option<usize> {
        let mut walked = 0;
        let leg = self.legs.iter().find(|leg| {
            walked += leg.cells.len() - 1;
            walked > minute
        });
        leg.map(|leg| leg.cells[0].floor)
    }

    /// The passes over `pos`, in the order walked.
    pub fn marks(&self, pos: Pos) -> &[Mark] {
        let cell = self.size.index(pos) as u32;
        let rest = &self.marks[self.marks.partition_point(|mark| mark.cell < cell)..];
        &rest[..rest.iter().take_while(|mark| mark.cell == cell).count()]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Moves;

    fn trace(sketch: &str, moves: &str) -> Route {
        let level = Level::sketch(sketch);
        let moves: Moves = moves.parse().unwrap();
        Route::trace(&level, State::start(&level).unwrap(), &moves)
    }

    fn words(route: &Route) -> Vec<String> {
        let line = |event: &Event| format!("{} {}", event.minute, event.what);
        route.events.iter().map(line).collect()
    }

    #[test]
    fn doubling_back_for_a_key_marks_a_cell_once_for_each_leg() {
        let route = trace("@..A a.*. ***. ^...", "DURRRDDDLLL");
        assert_eq!(words(&route), ["1 take key a", "5 open door A", "11 exit"]);
        let passes: Vec<_> = (route.marks(Pos::new(0, 0, 0)).iter())
            .map(|mark| (mark.leg, mark.kind))
            .collect();
        let walks = MarkKind::Walks;
        assert_eq!(
            passes,
            [(0, walks(Direction::Down)), (1, walks(Direction::Right))]
        );
    }

    #[test]
    fn a_teleporter_ends_a_leg_and_marks_both_floors() {
        let route = trace("@#. | ..^", "RR");
        assert_eq!(words(&route), ["1 teleport to floor 2", "2 exit"]);
        assert_eq!(route.legs[0].carried_to, Some(Pos::new(1, 0, 1)));
        assert_eq!(route.marks(Pos::new(0, 0, 1))[0].kind, MarkKind::Leaves);
        assert_eq!(route.marks(Pos::new(1, 0, 1))[0].kind, MarkKind::Enters);
    }
}
