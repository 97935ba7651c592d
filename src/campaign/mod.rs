//! The built-in levels.

use std::sync::LazyLock;

use crate::level::{Level, Size};

const FILES: &[&str] = &[
    include_str!("../../levels/01-first-steps.maze"),
    include_str!("../../levels/02-behind-you.maze"),
    include_str!("../../levels/03-upstairs.maze"),
];

/// The campaign, in playing order.
pub(crate) fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| FILES.iter().map(read).collect());
    &LEVELS
}

fn read(text: &&str) -> Level {
    let field = |name| (text.lines().find_map(|line| line.strip_prefix(name))).unwrap_or("");
    let is_row = |line: &&str| !line.is_empty() && !line.contains(' ');
    let rows: Vec<_> = text.lines().filter(is_row).collect();
    let floors = text.matches("[floor").count();
    let size = Size::new(rows[0].len(), rows.len() / floors, floors).expect("a built-in level");
    let mut level = Level::from_symbols(size, rows.concat().as_bytes());
    level.header.name = field("name: ").into();
    level.header.note = field("note: ").into();
    level.header.limit = field("limit: ").parse().ok();
    level
}
