//! New levels from a seed: a [`puzzle`] of some difficulty, or a maze of any size.
//!
//! For a maze, nothing is tried and thrown away. [`plan`] decides from the recipe alone whether it fits, so no
//! seed is ever refused. Each floor is then a [`tree`] of rooms whose [`islands`] are joined by
//! portals, with [`locks`] in a chain that ends at the teleporter or exit, and with loops only
//! where they lead round nothing. The solver has the last word: its optimum sets the limit.

mod floor;
mod islands;
mod lattice;
mod locks;
mod name;
mod order;
mod plan;
mod puzzle;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt;
use std::hash::{BuildHasher, RandomState};

use crate::dice::Dice;
use crate::level::{Digit, Letter, Level, Size, SizeError, Tile};
use crate::solve::{self, Budget, Exhausted, Outcome};
use crate::words::count;
use floor::Floor;
use lattice::Lattice;
pub(crate) use order::{Occasion, Order};
use puzzle::PuzzleError;
pub(crate) use puzzle::Wishes;

/// All that decides a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub width: usize,
    pub height: usize,
    pub floors: usize,
    /// Each key has one door.
    pub keys: usize,
    /// Counted in pairs.
    pub portals: usize,
    /// The percentage to open of the walls that no door, portal or detour depends on.
    pub loops: usize,
    pub seed: u64,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            width: 31,
            height: 17,
            floors: 1,
            keys: 3,
            portals: 0,
            loops: 10,
            seed: 0,
        }
    }
}

/// The command that makes the level. It leans on no default, so that defaults may change.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            width,
            height,
            floors,
            keys,
            portals,
            loops,
            seed,
        } = self;
        write!(
            f,
            "mazewright generate --size {width}x{height} --floors {floors} --keys {keys} \
             --portals {portals} --loops {loops} --seed {seed}"
        )
    }
}

/// Why a recipe gave no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum GenerateError {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("{} is too small for a maze: the least is 5x3 or 3x5", extent(*.0))]
    TooSmall(Size),
    #[error("a level can have at most {} keys, a to z, not {}", Letter::COUNT, .0)]
    TooManyKeys(usize),
    #[error("a level can have at most {} pairs of portals, 0 to 9, not {}", Digit::COUNT, .0)]
    TooManyPortals(usize),
    #[error("loops are a percentage from 0 to 100, not {0}")]
    TooManyLoops(usize),
    #[error(
        "{} has room for {}, not {asked}: each key and each portal needs a dead end of its own",
        extent(*size),
        count(*room, "key")
    )]
    NoRoomForKeys {
        size: Size,
        asked: usize,
        room: usize,
    },
    #[error(
        "{} has room for {} of portals, not {asked}: each leads to a part of the maze of its own",
        extent(*size),
        count(*room, "pair")
    )]
    NoRoomForPortals {
        size: Size,
        asked: usize,
        room: usize,
    },
    #[error(transparent)]
    Puzzle(PuzzleError),
    #[error("gave up on the level: {0}")]
    GaveUp(#[from] Exhausted),
}

/// `5x5`, or `5x5 on 2 floors`.
fn extent(size: Size) -> String {
    let floor = format!("{}x{}", size.width(), size.height());
    match size.floors() {
        1 => floor,
        floors => format!("{floor} on {floors} floors"),
    }
}

/// The level's note, unless that is the command that made it, which tells a player nothing.
pub(crate) fn note_for_player(level: &Level) -> &str {
    match level.header.note.as_str() {
        note if note.starts_with("mazewright generate --") => "",
        note => note,
    }
}

/// An unpredictable seed of at most six digits.
pub(crate) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Makes the recipe's level: the same one on every platform.
pub(crate) fn generate(recipe: &Recipe, budget: &Budget) -> Result<Level, GenerateError> {
    let mut level = build(recipe, budget)?;
    let optimum = match solve::solve(&level, budget) {
        Outcome::Solved(moves) => moves.len(),
        Outcome::GaveUp { cause, .. } => return Err(cause.into()),
        other => unreachable!("`{recipe}` is winnable by construction, yet {other:?}"),
    };
    level.header.limit = Some(optimum + optimum.div_ceil(4));
    level.header.name = name::from_seed(recipe.seed);
    level.header.note = recipe.to_string();
    Ok(level)
}

/// The level's tiles.
fn build(recipe: &Recipe, budget: &Budget) -> Result<Level, GenerateError> {
    let size = Size::new(recipe.width, recipe.height, recipe.floors)?;
    let lattice = Lattice::new(size).ok_or(GenerateError::TooSmall(size))?;
    let shares = plan::share_out(recipe, lattice)?;
    let meter = budget.start();
    meter.allow(size.cells() + lattice.rooms() * floor::BYTES_PER_ROOM)?;

    let mut dice = Dice::new(recipe.seed);
    let mut symbols = vec![Tile::Wall.to_byte(); size.cells()];
    let start = dice.pick(&lattice.nooks().collect::<Vec<_>>());
    let mut entry = start;
    let floor_cells = size.cells() / size.floors();
    for (cells, share) in symbols.chunks_mut(floor_cells).zip(&shares) {
        // A teleporter keeps row and column, so one floor's goal is the next one's entry.
        entry = Floor::new(lattice, cells).dig(entry, share, &mut dice, &meter)?;
    }
    symbols[lattice.cell(start)] = Tile::Start.to_byte();
    Ok(Level::from_symbols(size, &symbols))
}
