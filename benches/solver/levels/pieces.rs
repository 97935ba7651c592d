//! Keys, doors, teleporters and portals.

use mazewright::level::{Direction, Goal, Level, Pos, Tile};
use mazewright::rules::{self, State};
use mazewright::solve::{Budget, solve};

use super::builder::{Builder, nth_tile};

/// After so many tries, a door is accepted though it makes the win no longer.
const TRIES_TO_LENGTHEN: usize = 8;

impl Builder {
    /// The length of the shortest win, if there is one.
    pub fn optimum(&self) -> Option<usize> {
        Some(solve(&self.level, &Budget::default()).moves()?.len())
    }

    /// Adds so many teleporters to each floor. They may block a corridor.
    pub fn with_teleporters(mut self, count: usize) -> Self {
        let floors = self.level.size().floors();
        for floor in (0..count * floors).map(|i| i % floors) {
            let pos = self.pick(|level, pos| {
                let landing = Pos::new((floor + 1) % floors, pos.row, pos.col);
                pos.floor == floor && [pos, landing].map(|pos| level.tile(pos)) == [Tile::Floor; 2]
            });
            self.level.set(pos, Tile::Teleporter);
        }
        self
    }

    pub fn with_portals(mut self, pairs: usize) -> Self {
        for end in 0..2 * pairs {
            self.drop_tile(nth_tile(b'0', end / 2));
        }
        self
    }

    /// Strews so many `copies` of the key of every letter.
    pub fn with_keys(mut self, copies: usize) -> Self {
        for key in 0..26 * copies {
            self.drop_tile(nth_tile(b'a', key % 26));
        }
        self
    }

    /// Adds an exit on the first floor, within `reach` rows and columns of its first corner.
    pub fn with_near_exit(mut self, reach: usize) -> Self {
        let pos = self.pick(|level, pos| {
            pos.floor == 0 && pos.row.max(pos.col) < reach && level.tile(pos) == Tile::Floor
        });
        self.level.set(pos, Tile::Exit);
        self
    }

    /// Adds keys and doors that matter. Each key goes anywhere, and its door on the direct way to
    /// the exit or to an earlier key, where it makes the shortest win longer.
    pub fn with_locks(mut self, count: usize) -> Self {
        let Some(mut optimum) = self
            .optimum()
            .or((self.level.header.goal == Goal::Keys).then_some(0))
        else {
            return self;
        };
        for letter in 0..count {
            let before = self.level.clone();
            for tries in 0.. {
                self.drop_tile(nth_tile(b'a', letter));
                let target = match self.below(letter + 1) {
                    earlier if earlier < letter => nth_tile(b'a', earlier),
                    _ => Tile::Exit,
                };
                let mut way = direct_way(&self.level, target);
                way.retain(|&pos| self.level.tile(pos) == Tile::Floor);
                if !way.is_empty() {
                    let door = way[self.below(way.len())];
                    self.level.set(door, nth_tile(b'A', letter));
                }
                let is_enough = |&moves: &usize| moves > optimum || tries >= TRIES_TO_LENGTHEN;
                if let Some(moves) = self.optimum().filter(is_enough) {
                    optimum = moves;
                    break;
                }
                self.level = before.clone();
            }
        }
        self
    }
}

/// The cells of a shortest way from the start to `target` with every door open, if there is one.
fn direct_way(level: &Level, target: Tile) -> Vec<Pos> {
    let steps = |&pos: &Pos| {
        let hero = State::new(pos, level.keys());
        let step = move |direction| Some(rules::step(level, hero, direction).ok()?.state.pos);
        Direction::ALL.into_iter().filter_map(step)
    };
    let start = level.start().expect("every maker places a start");
    pathfinding::prelude::bfs(&start, steps, |&pos| level.tile(pos) == target).unwrap_or_default()
}
