//! Everything that is kept on disk: levels, recovery files and progress.

mod save;

pub(crate) use save::save;
