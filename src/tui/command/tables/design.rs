//! What the editor knows about the level. `editor/design.rs` carries these out.

use DesignCommand::*;

use crate::tui::command::row::{EDITOR, Row, Topic, row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum DesignCommand {
    Finding(isize),
    ShowFinding(usize),
}

#[rustfmt::skip]
pub(super) const ROWS: &[Row<DesignCommand>] = &[
    row(EDITOR, Topic::Answer, "Go to the next or previous finding", &[(Finding(1), "next-finding", "n"), (Finding(-1), "previous-finding", "N")]),
];
