//! What the editor knows about the level. `editor/design.rs` carries these out.

use DesignCommand::*;

use crate::tui::command::row::{EDITOR, Row, Topic, row};

/// A view of the design that is shown on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Lens {
    Plans,
    WhatIf,
    Matter,
    Suggestions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum DesignCommand {
    /// Through the plans or suggestions if those are shown, and otherwise the findings.
    Finding(isize),
    ShowFinding(usize),
    Intend,
    Toggle(Lens),
    /// One of the plans or suggestions.
    Choose(usize),
    Apply,
    LimitToBest,
}

#[rustfmt::skip]
pub(super) const ROWS: &[Row<DesignCommand>] = &[
    row(EDITOR, Topic::Design, "The next or previous finding, plan or suggestion", &[(Finding(1), "next-finding", "n"), (Finding(-1), "previous-finding", "N")]),
    row(EDITOR, Topic::Design, "Mark the finding as intended, or not", &[(Intend, "intended", "!")]),
    row(EDITOR, Topic::Design, "Show the best plans", &[(Toggle(Lens::Plans), "plans", "A")]),
    row(EDITOR, Topic::Design, "Set the limit that admits only the best plan", &[(LimitToBest, "best-plan-only", "B")]),
    row(EDITOR, Topic::Design, "Show what a wall or an opening would change", &[(Toggle(Lens::WhatIf), "what-if", "w")]),
    row(EDITOR, Topic::Design, "Does this piece matter? Shade unused floor", &[(Toggle(Lens::Matter), "does-it-matter without", "W")]),
    row(EDITOR, Topic::Design, "Suggest repairs, or how to make it trickier", &[(Toggle(Lens::Suggestions), "suggest repair trickier", "s")]),
    row(EDITOR, Topic::Design, "Apply the suggestion", &[(Apply, "apply", "a")]),
];
