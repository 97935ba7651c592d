//! Everything that a key, a click or the palette can ask for.
//!
//! Each receiver has an enum of its own, which it matches exhaustively, and a file in [`tables`]
//! that gives its commands their names, keys and help. The [`Keymap`] is made from those, and the
//! footer, `?`, `:` and the manual from the keymap.

mod keymap;
mod keys;
mod presses;
mod row;
mod scope;
mod tables;
#[cfg(test)]
mod tests;

pub(super) use keymap::{Binding, Entry, Keymap, Shortcuts};
pub(super) use keys::Key;
pub(super) use presses::{in_latin, keys_in};
pub(super) use row::RowKind;
pub(super) use scope::Scope;
pub(super) use tables::*;
