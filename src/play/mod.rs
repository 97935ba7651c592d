//! Playing a level: a run, how it is judged, and where it went wrong.

mod aid;
mod coach;
mod run;

pub(crate) use aid::Aid;
pub(crate) use coach::{Medal, first_wasted_move};
pub(crate) use run::{Run, Status, Stray};
