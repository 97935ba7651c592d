//! What takes the place of the open document.

use std::path::PathBuf;

use anyhow::anyhow;

use crate::format::Document;
use crate::rules;
use crate::store::{Recovery, Workbook};
use crate::tui::game::Origin;
use crate::tui::import::Import;
use crate::words::printable;

/// Something that would drop the workbook, and so waits until unsaved work has been asked about.
pub(super) enum Intent {
    Quit,
    Browse,
    /// To the list, at the pack whose last level was won.
    EndPack,
    Open(Box<Opening>),
    Load {
        path: PathBuf,
        to_play: bool,
    },
}

/// A workbook that is about to take the place of the present one.
pub(super) struct Opening {
    pub workbook: Workbook,
    pub remarks: Vec<String>,
    /// Otherwise it opens in the editor.
    pub play: Option<Origin>,
    /// The recovery file that it came from.
    pub recovered: Option<Recovery>,
    /// The screen that must first ask what the grid means.
    pub import: Option<Box<Import>>,
}

impl Opening {
    pub fn of(workbook: Workbook) -> Self {
        Self {
            workbook,
            remarks: Vec::new(),
            play: None,
            recovered: None,
            import: None,
        }
    }

    pub fn for_play(mut self) -> anyhow::Result<Self> {
        if let Some(import) = &mut self.import {
            import.to_play = true;
        } else if let Err(missing) = rules::begin(self.workbook.draft().level()) {
            return Err(anyhow!(
                "{} cannot be played: {missing}",
                printable(&self.workbook.title())
            ));
        }
        let play = Some(Origin::File);
        Ok(Self { play, ..self })
    }
}

/// How `document` was read, and any warnings.
pub(super) fn remarks(document: &Document) -> Vec<String> {
    let warnings = document.warnings().iter().map(ToString::to_string);
    document
        .how_read()
        .map(str::to_owned)
        .into_iter()
        .chain(warnings)
        .collect()
}
