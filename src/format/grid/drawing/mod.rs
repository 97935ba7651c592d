//! Mazes drawn with lines, in text or in a picture. Both become a [`Bitmap`](rooms::Bitmap), in
//! which [`rooms`] finds the walls.

mod measure;
mod picture;
mod pixels;
mod rooms;
mod strokes;

pub(super) use picture::read as picture;
pub(super) use strokes::{has_strokes, thin_walls};
