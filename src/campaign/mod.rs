//! The built-in packs: folders like any other pack's, compiled into the program.
//!
//! A new pack needs its folder and a line in [`FOLDERS`]. A new level needs only its file; Cargo does
//! not watch folders, so list it in `pack.toml` to have the program built again.

#[cfg(test)]
mod plans;
#[cfg(test)]
mod second_thoughts;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

#[cfg(test)]
use crate::level::Level;
use crate::pack::{Folder, Pack};

static FOLDERS: &[Dir] = &[
    include_dir!("$CARGO_MANIFEST_DIR/levels"),
    include_dir!("$CARGO_MANIFEST_DIR/packs/second-thoughts"),
];

/// In the order in which they are offered.
pub(crate) fn packs() -> &'static [Pack] {
    static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
        let open = |dir| Pack::open(Folder::BuiltIn(dir)).expect("no disk is read");
        FOLDERS.iter().map(open).collect()
    });
    &PACKS
}

/// The levels of the first pack, in playing order.
#[cfg(test)]
pub(crate) fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> =
        LazyLock::new(|| packs()[0].levels_from(0).map(|(_, level)| level).collect());
    &LEVELS
}
