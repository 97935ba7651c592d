//! A level in the making, and its dice.

use mazewright::level::{Goal, Level, Pos, Size, Tile};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

pub struct Builder {
    pub level: Level,
    pub(super) random: Pcg32,
}

/// The tile whose character comes `index` places after `first`.
pub(super) fn nth_tile(first: u8, index: usize) -> Tile {
    Tile::from_char(char::from(first + index as u8)).expect("at most 26 letters and 10 digits")
}

impl Builder {
    /// Floors on which the cells that `is_wall` by row and column are wall.
    pub(super) fn new(
        [width, height, floors]: [usize; 3],
        seed: u64,
        is_wall: impl Fn(usize, usize) -> bool,
    ) -> Self {
        let mut level = Level::new(Size::new(width, height, floors).expect("a legal size"));
        for line in 0..floors * height {
            for col in (0..width).filter(|&col| is_wall(line % height, col)) {
                level.set(Pos::new(line / height, line % height, col), Tile::Wall);
            }
        }
        let random = Pcg32::seed_from_u64(seed);
        Self { level, random }
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        (self.random.next_u64() % count as u64) as usize
    }

    /// A random cell that suits.
    pub(super) fn pick(&mut self, suits: impl Fn(&Level, Pos) -> bool) -> Pos {
        let size = self.level.size();
        loop {
            let [floor, row, col] =
                [size.floors(), size.height(), size.width()].map(|n| self.below(n));
            let pos = Pos::new(floor, row, col);
            if suits(&self.level, pos) {
                return pos;
            }
        }
    }

    /// Puts `tile` on a random cell of floor.
    pub(super) fn drop_tile(&mut self, tile: Tile) -> Pos {
        let pos = self.pick(|level, pos| level.tile(pos) == Tile::Floor);
        self.level.set(pos, tile);
        pos
    }

    /// Puts the start in the first corner and the exit in the last, `margin` cells from the edge.
    pub(super) fn with_far_ends(mut self, margin: usize) -> Self {
        let size = self.level.size();
        let [row, col] = [size.height(), size.width()].map(|side| side - 1 - margin);
        self.level.set(Pos::new(0, margin, margin), Tile::Start);
        self.level
            .set(Pos::new(size.floors() - 1, row, col), Tile::Exit);
        self
    }

    pub fn collecting(mut self) -> Self {
        self.level.header.goal = Goal::Keys;
        self
    }
}
