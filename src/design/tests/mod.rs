//! Each measure by example, and against brute force on seeded random levels.

mod measures;
mod oracle;

use crate::dice::Dice;
use crate::level::{Digit, Goal, Letter, Level, Size, Tile};

/// A small level in which any tile may turn up, and keys and exits more than once.
fn random_level(seed: u64) -> Level {
    let mut dice = Dice::new(seed);
    let floors = dice.pick(&[1, 1, 2, 2, 3]);
    let size = Size::new(
        3 + dice.below(7 - floors),
        1 + dice.below(5 - floors),
        floors,
    )
    .unwrap();
    let mut level = Level::new(size).with_goal(dice.pick(&[Goal::Exit, Goal::Exit, Goal::Keys]));
    let mut tiles = vec![Tile::Wall; dice.below(size.cells() / 3 + 1)];
    for _ in 0..dice.below(7) {
        tiles.push(Tile::Door(Letter::nth(dice.below(3))));
    }
    for _ in 0..2 + dice.below(5) {
        tiles.push(Tile::Key(Letter::nth(dice.below(4))));
    }
    tiles.extend(vec![Tile::Teleporter; dice.below(2 * floors) + floors - 1]);
    for digit in 0..dice.below(3) {
        tiles.extend([Tile::Portal(Digit::nth(digit)); 2]);
    }
    tiles.extend(vec![Tile::Exit; dice.pick(&[1, 1, 2])]);
    for tile in tiles.into_iter().chain([Tile::Start]) {
        level.set(size.pos(dice.below(size.cells())), tile);
    }
    level
}
