//! What is measured: the kinds of level, and the three solvers.

use mazewright::level::{Goal, Level, Pos};
use mazewright::solve::{Budget, solve};

use crate::levels::Builder;
use crate::textbook::Grid;

/// Levels of one kind, from the seeds 1 to `count`.
pub struct Suite {
    pub name: &'static str,
    count: u64,
    make: fn(u64) -> Builder,
    /// Whether breadth-first search finishes at all.
    has_rivals: bool,
    /// How many times over a file for `judge` holds the levels; 0 for no such file.
    pub judge_copies: usize,
}

const fn suite(name: &'static str, count: u64, make: fn(u64) -> Builder) -> Suite {
    Suite {
        name,
        count,
        make,
        has_rivals: true,
        judge_copies: 0,
    }
}

fn locked_maze(side: usize, keys: usize, seed: u64) -> Builder {
    Builder::maze(side, 1, seed)
        .with_loops()
        .with_locks(keys, Goal::Exit)
}

pub const SUITES: [Suite; 9] = [
    suite("21x21, 10 keys", 200, |seed| locked_maze(21, 10, seed)).judged(50),
    suite("1001x1001, no keys", 10, |seed| {
        Builder::maze(1001, 1, seed)
    })
    .judged(2),
    suite("4095x4095, no keys", 3, |seed| Builder::maze(4095, 1, seed)),
    suite("201x201, loops, 10 keys", 20, |seed| {
        locked_maze(201, 10, seed)
    })
    .judged(2),
    suite("1001x1001, loops, 10 keys", 3, |seed| {
        locked_maze(1001, 10, seed)
    })
    .judged(1),
    suite(
        "3 floors of 201x201, teleporters, portals, 10 keys",
        10,
        |seed| {
            Builder::maze(201, 3, seed)
                .with_loops()
                .with_jumps(30, 4)
                .with_locks(10, Goal::Exit)
        },
    ),
    suite("81x81 vault, collect 26 keys", 10, |seed| {
        Builder::vault(81, seed).with_locks(26, Goal::Keys)
    }),
    suite("201x201, loops, 26 keys", 20, |seed| {
        locked_maze(201, 26, seed)
    })
    .without_rivals(),
    suite("41x41 room, collect 26 keys", 20, |seed| {
        Builder::room(41, seed).with_loose_keys(26)
    })
    .without_rivals(),
];

impl Suite {
    const fn judged(self, judge_copies: usize) -> Self {
        Self {
            judge_copies,
            ..self
        }
    }

    const fn without_rivals(self) -> Self {
        Self {
            has_rivals: false,
            ..self
        }
    }

    pub fn is_within_reach_of(&self, solver: Solver) -> bool {
        self.has_rivals || solver == Solver::Mazewright
    }

    pub fn cases(&self) -> Vec<Case> {
        (1..=self.count)
            .map(|seed| Case::new((self.make)(seed).build()))
            .collect()
    }
}

/// A level as each solver takes it. None is timed for reading it.
pub struct Case {
    pub level: Level,
    pub rows: Vec<Vec<u8>>,
    grid: Grid,
}

impl Case {
    fn new(level: Level) -> Self {
        let size = level.size();
        let row = |line: usize| {
            let at = |col| Pos::new(line / size.height(), line % size.height(), col);
            (0..size.width())
                .map(|col| level.tile(at(col)).to_char() as u8)
                .collect()
        };
        let rows: Vec<Vec<u8>> = (0..size.floors() * size.height()).map(row).collect();
        let grid = Grid::new(&rows, size.height(), level.header.goal);
        Self { level, rows, grid }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solver {
    Mazewright,
    Textbook,
    Pathfinding,
}

impl Solver {
    pub const ALL: [Self; 3] = [Self::Mazewright, Self::Textbook, Self::Pathfinding];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mazewright => "mazewright",
            Self::Textbook => "textbook",
            Self::Pathfinding => "pathfinding",
        }
    }

    /// Finds a shortest win, path and all, and returns its length.
    pub fn run(self, case: &Case) -> usize {
        match self {
            Self::Mazewright => solve(&case.level, &Budget::default())
                .moves()
                .map(|moves| moves.len()),
            Self::Textbook => case.grid.textbook().map(|moves| moves.len()),
            Self::Pathfinding => case.grid.pathfinding().map(|states| states.len() - 1),
        }
        .expect("every level here can be won")
    }
}
