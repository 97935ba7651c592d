//! Packs: folders of levels that are played in order, which a `pack.toml` may describe.

mod arrange;
mod contents;
mod folder;
mod manifest;
mod name_list;
mod source;
#[cfg(test)]
mod tests;

pub(crate) use arrange::Arrangement;
pub(crate) use contents::{Member, Pack};
pub(crate) use folder::Folder;
pub(crate) use manifest::{About, MANIFEST};
pub(crate) use source::Source;
