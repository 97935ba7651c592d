//! Plans: the sequences of events (new keys, teleporters and portals) that win.
//!
//! A sequence is a mere detour if some part of it wins no later. So the next plan is the shortest
//! win, and of those the one with fewest events, that has none of the earlier plans as a
//! subsequence. A* finds it, over states paired with how much of each earlier plan has been matched.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::effort::Effort;
use super::space::Space;
use super::walk::{Until, Walker};
use crate::level::{Level, Pos, Tile};
use crate::rules::{self, Moves, State};
use crate::solve::{Budget, Exhausted};

const BYTES_PER_LABEL: usize = 160;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// The length of the shortest win with exactly these events.
    pub moves: usize,
    /// The cell stepped onto for each event.
    pub events: Vec<Pos>,
}

impl Plan {
    /// How often it takes a teleporter or portal.
    pub fn jumps(&self, level: &Level) -> usize {
        let is_jump = |pos: &&Pos| !matches!(level.tile(**pos), Tile::Key(_));
        self.events.iter().filter(is_jump).count()
    }

    /// The events as their tiles, such as `b # a`. A key that a teleporter lands on follows it.
    pub fn words(&self, level: &Level) -> String {
        let mut words = Vec::new();
        for &pos in &self.events {
            words.push(level.tile(pos).to_char().to_string());
            let landing = level.tile(rules::landing(level, pos));
            if level.tile(pos) == Tile::Teleporter && matches!(landing, Tile::Key(_)) {
                let key = landing.to_char().to_string();
                if !words.contains(&key) {
                    words.push(key);
                }
            }
        }
        if words.is_empty() {
            "direct".into()
        } else {
            words.join(" ")
        }
    }
}

/// The shortest way to one event, or to a win that needs no more of them.
#[derive(Clone, Copy)]
struct Leg {
    event: Option<Pos>,
    to: State,
    moves: usize,
    least_to_win: usize,
}

/// A sequence of events that has been tried.
struct Label {
    state: State,
    moves: usize,
    /// The label that this one extends, and by which event.
    parent: Option<(usize, Option<Pos>)>,
}

/// Finds a level's plans, shortest first, as they are asked for.
pub(crate) struct Planner<'a> {
    level: &'a Level,
    start: State,
    effort: Effort,
    pub(super) space: Space<'a>,
    walker: Walker<'a>,
    legs: FxHashMap<State, Vec<Leg>>,
    found: Vec<Plan>,
    is_finished: bool,
}

impl<'a> Planner<'a> {
    /// `None` if the level has no win at any length.
    pub fn new(level: &'a Level, budget: &Budget) -> Result<Option<Self>, Exhausted> {
        let effort = Effort::start(budget);
        let (Some(start), Some(space)) = (State::start(level), Space::explore(level, 0, &effort)?)
        else {
            return Ok(None);
        };
        Ok(Some(Self {
            level,
            start,
            walker: Walker::new(level, &effort)?,
            effort,
            space,
            legs: FxHashMap::default(),
            found: Vec::new(),
            is_finished: false,
        }))
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub fn optimum(&self) -> usize {
        self.space.optimum()
    }

    /// How many different sequences of moves are shortest wins, counted up to 10^15.
    pub fn routes(&self) -> u64 {
        self.space.routes()
    }

    /// The plans found so far, which are the shortest even after the budget has run out.
    pub fn found(&self) -> &[Plan] {
        &self.found
    }

    /// The `count` shortest plans of at most `longest` moves, or all if there are fewer.
    pub fn plans(&mut self, count: usize, longest: usize) -> Result<&[Plan], Exhausted> {
        while self.found.len() < count && !self.is_finished && self.find_next(longest)? {}
        let within = self.found.partition_point(|plan| plan.moves <= longest);
        Ok(&self.found[..within.min(count)])
    }

    fn find_next(&mut self, longest: usize) -> Result<bool, Exhausted> {
        let width = self.found.len();
        let mut labels = vec![Label {
            state: self.start,
            moves: 0,
            parent: None,
        }];
        // For each label in turn, how many events of each earlier plan it has matched.
        let mut matched = vec![0; width];
        let mut settled = FxHashMap::<State, Vec<usize>>::default();
        let mut heap = BinaryHeap::from([Reverse((self.optimum(), 0, 0))]);
        while let Some(Reverse((estimate, events, number))) = heap.pop() {
            if estimate > longest {
                return Ok(false);
            }
            let Label { state, moves, .. } = labels[number];
            let row = |number: usize| &matched[number * width..][..width];
            let rivals = settled.entry(state).or_default();
            self.effort.spend(rivals.len() + width)?;
            let contains = |(plan, &n): (&Plan, &u32)| plan.events.len() == n as usize;
            let dominates =
                |&rival: &usize| row(rival).iter().zip(row(number)).all(|(a, b)| a <= b);
            if self.found.iter().zip(row(number)).any(contains) || rivals.iter().any(dominates) {
                continue;
            }
            rivals.push(number);
            if state.has_won(self.level) {
                let trail =
                    std::iter::successors(labels[number].parent, |&(n, _)| labels[n].parent);
                let mut events: Vec<_> = trail.filter_map(|(_, event)| event).collect();
                events.reverse();
                self.found.push(Plan { moves, events });
                return Ok(true);
            }
            self.learn_legs(state)?;
            for leg in &self.legs[&state] {
                self.effort.spend(BYTES_PER_LABEL + 8 * width)?;
                for (index, plan) in self.found.iter().enumerate() {
                    let so_far = matched[number * width + index];
                    let is_next = Some(plan.events[so_far as usize]) == leg.event;
                    matched.push(so_far + u32::from(is_next));
                }
                let (moves, events) =
                    (moves + leg.moves, events + usize::from(leg.event.is_some()));
                heap.push(Reverse((moves + leg.least_to_win, events, labels.len())));
                labels.push(Label {
                    state: leg.to,
                    moves,
                    parent: Some((number, leg.event)),
                });
            }
        }
        self.is_finished = true;
        Ok(false)
    }

    fn learn_legs(&mut self, from: State) -> Result<(), Exhausted> {
        if !self.legs.contains_key(&from) {
            let ends = self.walker.legs(from, Until::AnyEvent, &self.effort)?;
            let legs = ends.into_iter().filter_map(|end| {
                Some(Leg {
                    event: end.is_event.then_some(end.onto),
                    to: end.state,
                    moves: end.moves,
                    least_to_win: self.space.least_to_win(end.state)?,
                })
            });
            self.legs.insert(from, legs.collect());
        }
        Ok(())
    }
}

impl Plan {
    /// A shortest win with exactly these events, in the level that the plan was found for.
    pub fn path(&self, level: &Level, budget: &Budget) -> Result<Moves, Exhausted> {
        let effort = Effort::start(budget);
        let mut walker = Walker::new(level, &effort)?;
        let (mut hero, mut path) = (State::start(level), Vec::new());
        let mut events = self.events.iter().copied();
        while let Some(from) = hero.filter(|hero| !hero.has_won(level)) {
            let (event, ends) = (events.next(), walker.legs(from, Until::AnyEvent, &effort)?);
            let end = (ends.iter()).find(|end| end.is_event.then_some(end.onto) == event);
            hero = end.map(|end| {
                walker.trace(end, &mut path);
                end.state
            });
        }
        Ok(path.into())
    }
}
