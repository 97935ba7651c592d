//! The known mistakes, each as its deviation from the plain search.

use super::case::Case;
use super::problem::Problem::{self, Escape, OneKey, Rescue};
use crate::level::{Direction, Keys, Level, Tile};
use crate::rules::{self, Refusal, State};
use crate::solve::Budget;
use crate::solve::plain::{Bfs, Variant};

pub(crate) struct Mistake {
    /// As JSON and the command line have it. It never changes.
    pub name: &'static str,
    pub title: &'static str,
    /// The problems in which it can change an answer.
    problems: &'static [Problem],
    pub(super) deviation: Deviation,
    /// Two sentences. `{}` stands for the comparison that the problem asks for.
    advice: &'static str,
}

#[derive(Clone, Copy)]
pub(super) enum Deviation {
    /// What the search remembers of the keys when it marks a cell as visited.
    Mark(fn(Keys) -> Keys),
    /// Where a move leads.
    Step(fn(&Level, State, Direction) -> Option<State>),
    /// The most moves that it allows, given the right number.
    Limit(fn(usize) -> usize),
    /// Each case alone is answered rightly. What happens after another depends on what is left
    /// over, so no one search stands for this mistake.
    Leftovers,
}

pub(crate) const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "one-flag-a-cell",
        title: "one visited flag a cell",
        problems: &[Escape, OneKey],
        deviation: Deviation::Mark(|_| Keys::NONE),
        advice: "The search never enters a cell twice, so it cannot walk back with a key that it \
                 has fetched. Mark the cell together with the keys held: visited[row][column][keys].",
    },
    Mistake {
        name: "visited-by-key-count",
        title: "visited by the count of keys",
        problems: &[Escape],
        deviation: Deviation::Mark(|keys| Keys::from_bits(keys.len() as u32)),
        advice: "The search takes two visits for the same if they hold equally many keys, though \
                 key a opens other doors than key b. Mark the set of keys, as a bit mask.",
    },
    Mistake {
        name: "keys-added",
        title: "+ for | on keys",
        problems: &[Escape],
        deviation: Deviation::Step(adding_keys),
        advice: "A key that is stepped on again is added again, so a and a make b, and the mask \
                 can outgrow its array. Take a key with keys | bit, not keys + bit.",
    },
    Mistake {
        name: "key-used-up",
        title: "a door uses up its key",
        problems: &[Escape],
        deviation: Deviation::Step(using_keys_up),
        advice: "The key is dropped when its door is passed. A key is kept for good, and opens \
                 every door of its letter.",
    },
    Mistake {
        name: "start-as-wall",
        title: "the start taken for a wall",
        problems: &[Escape, OneKey],
        deviation: Deviation::Step(|level, from, direction| {
            step(level, from, direction).filter(|next| level.tile(next.pos) != Tile::Start)
        }),
        advice: "The search never steps onto the @, though the way back from a key may lead over \
                 it. Treat the start as floor.",
    },
    Mistake {
        name: "late-arrival",
        title: "a minute too many",
        problems: &[Escape, OneKey, Rescue],
        deviation: Deviation::Limit(|limit| limit + 1),
        advice: "A win that comes one minute too late is counted. The test must be {}.",
    },
    Mistake {
        name: "last-minute-refused",
        title: "a minute too few",
        problems: &[Escape, OneKey, Rescue],
        deviation: Deviation::Limit(|limit| limit.saturating_sub(1)),
        advice: "A win in the last minute allowed is not counted. The test must be {}.",
    },
    Mistake {
        name: "limit-ignored",
        title: "the time is ignored",
        problems: &[Escape, OneKey, Rescue],
        deviation: Deviation::Limit(|_| usize::MAX),
        advice: "A win is counted however late it comes. It counts only if {}.",
    },
    Mistake {
        name: "stale-state",
        title: "state left from the last case",
        problems: &[Escape, Rescue],
        deviation: Deviation::Leftovers,
        advice: "Cases that are answered rightly alone go wrong after another case. Clear the \
                 queue, the visited marks, the map and the answer before each one.",
    },
    Mistake {
        name: "lands-on-wall",
        title: "landing on a wall",
        problems: &[Rescue],
        deviation: Deviation::Step(|level, from, way| landing_on(&[Tile::Wall], level, from, way)),
        advice: "A teleporter sets the hero down in a wall, and he walks on from there. Look at \
                 the other floor first, and never enter a # that has * there.",
    },
    Mistake {
        name: "lands-on-teleporter",
        title: "landing on a #",
        problems: &[Rescue],
        deviation: Deviation::Step(|level, from, way| {
            landing_on(&[Tile::Teleporter], level, from, way)
        }),
        advice: "A teleporter sets the hero down on another, and he walks on from there. Two that \
                 face each other would throw him to and fro for ever, so treat both as walls.",
    },
    Mistake {
        name: "landing-unchecked",
        title: "landing on anything",
        problems: &[Rescue],
        deviation: Deviation::Step(|level, from, way| {
            landing_on(&[Tile::Wall, Tile::Teleporter], level, from, way)
        }),
        advice: "A teleporter sets the hero down whatever is on the other floor. Never enter a # \
                 that has * or # there.",
    },
    Mistake {
        name: "jump-costs-a-minute",
        title: "a jump that costs a minute",
        problems: &[Rescue],
        deviation: Deviation::Step(jumping_slowly),
        advice: "The step onto a # and the jump are counted as two minutes. The jump is free: \
                 change the floor within the same move.",
    },
];

fn step(level: &Level, from: State, direction: Direction) -> Option<State> {
    (Variant::RIGHT.step)(level, from, direction)
}

/// Whether a mask is past the end of an array that has room for every letter of the problem.
fn has_overflowed(keys: Keys) -> bool {
    keys.bits() >> Escape.letters() != 0
}

fn adding_keys(level: &Level, from: State, direction: Direction) -> Option<State> {
    let next = step(level, from, direction).filter(|_| !has_overflowed(from.keys))?;
    let Tile::Key(letter) = level.tile(next.pos) else {
        return Some(next);
    };
    let sum = from.keys.bits() + Keys::only(letter).bits();
    Some(State::new(next.pos, Keys::from_bits(sum)))
}

fn using_keys_up(level: &Level, from: State, direction: Direction) -> Option<State> {
    let next = step(level, from, direction)?;
    let Tile::Door(letter) = level.tile(next.pos) else {
        return Some(next);
    };
    Some(State::new(next.pos, next.keys.minus(Keys::only(letter))))
}

fn landing_on(tiles: &[Tile], level: &Level, from: State, direction: Direction) -> Option<State> {
    match rules::step(level, from, direction) {
        Err(Refusal::BlockedLanding(tile)) if tiles.contains(&tile) => {
            let teleporter = level.size().neighbour(from.pos, direction)?;
            Some(State::new(rules::landing(level, teleporter), from.keys))
        }
        other => Some(other.ok()?.state),
    }
}

/// The hero stands on the teleporter for a minute, and then any move is the jump.
fn jumping_slowly(level: &Level, from: State, direction: Direction) -> Option<State> {
    if level.tile(from.pos) == Tile::Teleporter {
        return Some(State::new(rules::landing(level, from.pos), from.keys));
    }
    let step = rules::step(level, from, direction).ok()?;
    let teleporter = step.via.filter(|&via| level.tile(via) == Tile::Teleporter);
    Some(teleporter.map_or(step.state, |via| State::new(via, from.keys)))
}

/// A door is marked before its key is asked for. That is harmless if each set of keys has its marks.
fn marking_locked_doors(level: &Level, from: State, direction: Direction) -> Option<State> {
    match rules::step(level, from, direction) {
        _ if !rules::can_land_on(level.tile(from.pos), from.keys) => None,
        Err(Refusal::Locked(_)) => {
            let door = level.size().neighbour(from.pos, direction)?;
            Some(State::new(door, from.keys))
        }
        other => Some(other.ok()?.state),
    }
}

/// The 24 orders in which a program may try the four moves.
fn every_order() -> impl Iterator<Item = [Direction; 4]> {
    (0..24).map(|number| {
        let mut order = Direction::ALL;
        order.swap(0, number % 4);
        order.swap(1, 1 + number / 4 % 3);
        order.swap(2, 2 + number / 12);
        order
    })
}

impl Mistake {
    pub fn of(problem: Problem) -> impl Iterator<Item = &'static Self> {
        (MISTAKES.iter()).filter(move |mistake| mistake.problems.contains(&problem))
    }

    /// Those that change the search, and so can be watched.
    pub fn with_a_search() -> impl Iterator<Item = &'static Self> {
        MISTAKES.iter().filter(|it| it.variant().is_some())
    }

    /// Those of them that concern the tiles of `level`; there is always one.
    pub fn to_watch_on(level: &Level) -> Vec<&'static Self> {
        let has_jumps = level.count(Tile::Teleporter) > 0;
        let is_relevant = |mistake: &&Self| match mistake.problems.contains(&Rescue) {
            true => has_jumps,
            false => !has_jumps || !level.keys().is_empty(),
        };
        Self::with_a_search().filter(is_relevant).collect()
    }

    /// The first sentence of the advice: what goes wrong.
    pub fn symptom(&self) -> &'static str {
        let end = self.advice.find(". ").map_or(0, |stop| stop + 1);
        &self.advice[..end]
    }

    pub fn advice(&self, problem: Problem) -> String {
        self.advice.replace("{}", problem.comparison())
    }

    /// The search of a program with this mistake, unless it searches as it should.
    pub fn variant(&self) -> Option<Variant> {
        let right = Variant::RIGHT;
        match self.deviation {
            Deviation::Mark(mark) => Some(Variant { mark, ..right }),
            Deviation::Step(step) => Some(Variant { step, ..right }),
            Deviation::Limit(_) | Deviation::Leftovers => None,
        }
    }

    /// Whether a program with this mistake may give `got` for `case` alone.
    pub(super) fn explains(&self, case: &Case, got: Option<&str>) -> bool {
        let is_got = |answer: String| Some(&*answer) == got;
        let may_give = |variant| answer_of(variant, case).is_none_or(is_got);
        match (self.deviation, self.variant()) {
            // Where states share a mark, details that are otherwise free decide which one gets it.
            (Deviation::Mark(_), Some(variant)) => every_order().any(|order| {
                let steps = [step, marking_locked_doors];
                (steps.into_iter()).any(|step| {
                    may_give(Variant {
                        order,
                        step,
                        ..variant
                    })
                })
            }),
            (_, Some(variant)) => may_give(variant),
            (Deviation::Limit(allowed), None) => {
                is_got(case.answer_for(case.optimum(), allowed(case.limit())))
            }
            (_, None) => is_got(case.answer()),
        }
    }

    /// Whether a program with this mistake stays within its arrays on `case`.
    pub(super) fn is_defined_on(&self, case: &Case) -> bool {
        (self.variant()).is_none_or(|variant| answer_of(variant, case).is_some())
    }

    /// Whether every program with this mistake gets `case` wrong.
    pub(super) fn is_caught_by(&self, case: &Case) -> bool {
        !self.explains(case, Some(&case.answer()))
    }
}

/// Nothing if the search leaves its array, after which a program may do anything.
fn answer_of(variant: Variant, case: &Case) -> Option<String> {
    let mut search = Bfs::varied(&case.level, State::start(&case.level)?, variant);
    let meter = Budget::default().start();
    let moves = search.finish(&meter).ok()?;
    // A program that looks for the exit as states leave the queue goes on for another minute.
    search.advance(&meter).ok()?;
    let is_defined = !search.states().any(|state| has_overflowed(state.keys));
    is_defined.then(|| case.answer_for(moves.map(|moves| moves.len()), case.limit()))
}
