//! The built-in levels: the files in `levels/`, compiled into the program.
//!
//! A new level needs its file, a line in [`FILES`], and a row in the tests' table of lessons, which
//! names the plans that it is meant to defeat.

#[cfg(test)]
mod plans;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use crate::format::{self, ReadOptions};
use crate::level::Level;

macro_rules! level_files {
    ($($stem:literal,)*) => {
        &[$(include_str!(concat!("../../levels/", $stem, ".maze"))),*]
    };
}

const FILES: &[&str] = level_files![
    "01-first-steps",
    "02-the-scenic-route",
    "03-behind-you",
    "04-open-sesame",
    "05-skeleton-key",
    "06-red-herring",
    "07-weigh-anchor",
    "08-spot-the-difference",
    "09-upstairs",
    "10-over-the-wall",
    "11-the-hatch",
    "12-point-of-no-return",
    "13-wormholes",
    "14-there-and-back",
    "15-merry-go-round",
    "16-apple-picking",
    "17-two-by-two",
    "18-warp-and-weft",
    "19-switchboard",
    "20-the-cascade",
    "21-memento-mori",
    "22-archipelago",
    "23-the-hourglass",
    "24-the-clock-tower",
    "25-the-keep",
];

/// The campaign, in playing order.
pub(crate) fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let read = |text: &&str| format::read(text.as_bytes(), &ReadOptions::default());
        (FILES.iter().map(read))
            .flat_map(|document| document.expect("a built-in level is sound").into_levels())
            .collect()
    });
    &LEVELS
}
