//! Working out a legend from the grid itself.
//!
//! Two characters that occur once are the marks. Of two common ones, the wall is the one that forms
//! the border, or else the usual wall.

mod ground;
mod guess;
mod letters;
mod rare;

pub(super) use guess::Guess;

use super::reading::Grid;

pub(super) fn guess(grid: &Grid) -> Guess {
    let by_counts = || ground::choose(grid, rare::find(grid));
    match letters::keys_and_doors(grid) {
        Some(guess) => letters::check(guess, grid, by_counts),
        None => by_counts(),
    }
}
