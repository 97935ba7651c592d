//! The benchmark's levels, each made from a seed.

use mazewright::level::{Goal, Level, Pos, Size, Tile};
use mazewright::rules::{self, State};
use mazewright::solve::{Budget, solve};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// A level in the making.
pub struct Builder {
    level: Level,
    random: Pcg32,
}

fn tile(first: u8, index: usize) -> Tile {
    Tile::from_char(char::from(first + index as u8)).expect("at most 26 letters and 10 digits")
}

impl Builder {
    /// Floors of solid wall.
    fn new(side: usize, floors: usize, seed: u64) -> Self {
        let mut level = Level::new(Size::new(side, side, floors).expect("a legal size"));
        for cell in 0..floors * side * side {
            level.set(
                Pos::new(cell / side / side, cell / side % side, cell % side),
                Tile::Wall,
            );
        }
        Self {
            level,
            random: Pcg32::seed_from_u64(seed),
        }
    }

    /// An empty room with the start in its middle.
    pub fn room(side: usize, seed: u64) -> Self {
        let mut room = Self::new(side, 1, seed);
        for row in 1..side - 1 {
            (1..side - 1).for_each(|col| room.level.set(Pos::new(0, row, col), Tile::Floor));
        }
        room.level.set(Pos::new(0, side / 2, side / 2), Tile::Start);
        room
    }

    /// Floors that are each a maze without loops, with the start and the exit in far corners.
    pub fn maze(side: usize, floors: usize, seed: u64) -> Self {
        let mut maze = Self::new(side, floors, seed);
        (0..floors).for_each(|floor| maze.carve(Pos::new(floor, 1, 1)));
        maze.level.set(Pos::new(0, 1, 1), Tile::Start);
        maze.level
            .set(Pos::new(floors - 1, side - 2, side - 2), Tile::Exit);
        maze
    }

    /// Four mazes that meet only in a small hall in the middle, where the start is.
    pub fn vault(side: usize, seed: u64) -> Self {
        let mut vault = Self::new(side, 1, seed);
        let middle = side / 2;
        for (row, col) in [(0, 0), (0, middle), (middle, 0), (middle, middle)] {
            let quarter = Self::maze(middle + 1, 1, vault.random.next_u64()).level;
            for cell in (0..middle * middle).map(|i| Pos::new(0, i / middle, i % middle)) {
                if quarter.tile(cell) != Tile::Wall {
                    vault
                        .level
                        .set(Pos::new(0, row + cell.row, col + cell.col), Tile::Floor);
                }
            }
        }
        for i in 0..9 {
            vault.level.set(
                Pos::new(0, middle - 1 + i / 3, middle - 1 + i % 3),
                Tile::Floor,
            );
        }
        vault.level.set(Pos::new(0, middle, middle), Tile::Start);
        vault
    }

    fn below(&mut self, count: usize) -> usize {
        (self.random.next_u64() % count as u64) as usize
    }

    /// Depth-first, which makes long and winding corridors.
    fn carve(&mut self, first: Pos) {
        self.level.set(first, Tile::Floor);
        let mut trail = vec![first];
        while let Some(&here) = trail.last() {
            let (Pos { row, col, .. }, side) = (here, self.level.size().width());
            let ways: Vec<Pos> = [
                (row.wrapping_sub(2), col),
                (row + 2, col),
                (row, col.wrapping_sub(2)),
                (row, col + 2),
            ]
            .into_iter()
            .filter(|&(row, col)| row < side && col < side)
            .map(|(row, col)| Pos::new(here.floor, row, col))
            .filter(|&next| self.level.tile(next) == Tile::Wall)
            .collect();
            if ways.is_empty() {
                trail.pop();
                continue;
            }
            let next = ways[self.below(ways.len())];
            let between = Pos::new(here.floor, (row + next.row) / 2, (col + next.col) / 2);
            self.level.set(between, Tile::Floor);
            self.level.set(next, Tile::Floor);
            trail.push(next);
        }
    }

    /// A random cell inside the outer wall that suits.
    fn pick(&mut self, suits: impl Fn(&Level, Pos) -> bool) -> Pos {
        let (inner, floors) = (self.level.size().width() - 2, self.level.size().floors());
        loop {
            let pos = Pos::new(
                self.below(floors),
                1 + self.below(inner),
                1 + self.below(inner),
            );
            if suits(&self.level, pos) {
                return pos;
            }
        }
    }

    /// Knocks out one in a hundred of the walls between corridors, and one at least.
    pub fn with_loops(mut self) -> Self {
        let size = self.level.size();
        for _ in 0..(size.floors() * (size.width() / 2 - 1).pow(2)).div_ceil(100) {
            let wall = self
                .pick(|level, pos| (pos.row + pos.col) % 2 == 1 && level.tile(pos) == Tile::Wall);
            self.level.set(wall, Tile::Floor);
        }
        self
    }

    /// Adds teleporters and pairs of portals, set into walls so that they block no corridor.
    pub fn with_jumps(mut self, teleporters: usize, portals: usize) -> Self {
        let floors = self.level.size().floors();
        let portals = (0..2 * portals).map(|i| tile(b'0', i / 2));
        for jump in std::iter::repeat_n(Tile::Teleporter, teleporters).chain(portals) {
            let wall = self.pick(|level, pos| {
                let landing = Pos::new((pos.floor + 1) % floors, pos.row, pos.col);
                level.tile(pos) == Tile::Wall && level.tile(landing) == Tile::Floor
            });
            self.level.set(wall, jump);
        }
        self
    }

    /// Adds keys to collect, and no doors.
    pub fn with_loose_keys(mut self, count: usize) -> Self {
        self.level.header.goal = Goal::Keys;
        for letter in 0..count {
            let pos = self.pick(|level, pos| level.tile(pos) == Tile::Floor);
            self.level.set(pos, tile(b'a', letter));
        }
        self
    }

    /// Sets the goal, and adds keys and doors that matter. Each key goes anywhere and its door on
    /// the shortest win so far, provided that there is still a win.
    pub fn with_locks(mut self, count: usize, goal: Goal) -> Self {
        self.level.header.goal = goal;
        for letter in 0..count {
            let before = self.level.clone();
            while self.try_lock(letter).is_none() {
                self.level = before.clone();
            }
        }
        self
    }

    fn try_lock(&mut self, letter: usize) -> Option<()> {
        let key = self.pick(|level, pos| level.tile(pos) == Tile::Floor);
        self.level.set(key, tile(b'a', letter));
        let route = self.route()?;
        let door = route[self.below(route.len())];
        (self.level.tile(door) == Tile::Floor).then(|| self.level.set(door, tile(b'A', letter)))?;
        self.route().map(drop)
    }

    /// The cells of a shortest win.
    fn route(&self) -> Option<Vec<Pos>> {
        let mut hero = State::start(&self.level)?;
        let walk = |&direction| {
            hero = rules::step(&self.level, hero, direction).ok()?.state;
            Some(hero.pos)
        };
        solve(&self.level, &Budget::default())
            .moves()?
            .iter()
            .map(walk)
            .collect()
    }

    pub fn build(self) -> Level {
        self.level
    }
}
