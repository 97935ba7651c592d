//! Each measure by example, and against brute force on seeded random levels.

mod edits;
mod measures;
mod oracle;

use crate::level::Level;
use crate::rules;
use crate::solve::random::Random;

/// Small complete levels with every kind of tile: crowded ones, and ones with doors in the way.
fn random_levels(count: usize) -> impl Iterator<Item = Level> {
    let level = |seed| match seed % 3 {
        0 => Random::new(seed).obstructed_level(),
        1 => Random::new(seed).scattered_level(),
        _ => Random::new(seed).crowded_level(),
    };
    let complete = (0..).map(level).filter(|level| rules::begin(level).is_ok());
    complete.take(count)
}
