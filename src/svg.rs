//! A level as a picture.

use crate::level::{Level, Tile};
use crate::rules::Moves;

/// A self-contained SVG of the walls of every floor.
pub(crate) fn render(level: &Level, _solution: Option<&Moves>) -> String {
    let (width, height) = (level.size().width(), level.rows().count());
    let mut walls = String::new();
    for (y, row) in level.rows().enumerate() {
        for x in (0..width).filter(|&x| row[x] == Tile::Wall.to_byte()) {
            walls += &format!("M{x} {y}h1v1h-1z");
        }
    }
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\"><path d=\"{walls}\"/></svg>\n"
    )
}
