//! Editing a level: tools, the selection and history. Nothing here knows about the terminal.

mod block;
mod brush;
mod change;
mod draft;
mod mirror;
mod outline;
mod partner;
mod shape;
mod structure;
mod toolbox;

pub(crate) use block::{Block, Transform};
pub(crate) use brush::Kind;
pub(crate) use change::Axis;
pub(crate) use draft::{Draft, Revision};
pub(crate) use mirror::Mirror;
pub(crate) use outline::Edges;
pub(crate) use partner::partner;
pub(crate) use shape::Region;
pub(crate) use structure::{is_walled, walled_room};
pub(crate) use toolbox::{Activity, Tool, Toolbox};
