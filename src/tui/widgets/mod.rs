//! The parts that screens are put together from.

mod bars;
mod canvas;
mod cards;
mod events;
mod layout;
mod panel;
mod playback;
mod verdict;

pub(super) use bars::{Footer, Hint, TitleBar, gauge, key_ring, medal_mark};
pub(super) use canvas::{Canvas, wrap};
pub(super) use cards::Cards;
pub(super) use layout::{Layout, Panels};
pub(super) use panel::{Panel, window};
pub(super) use playback::Playback;
pub(super) use verdict::VerdictText;
