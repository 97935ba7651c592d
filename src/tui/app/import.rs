//! Entering and leaving the import screen.

use super::intent::{Opening, remarks};
use super::{App, Place};
use crate::format::Loaded;
use crate::store::Workbook;
use crate::tui::command::ImportCommand;
use crate::tui::import::{Import, Source};

/// The level as `import` now reads it. A grid is never written back, so its file is safe.
fn opening(import: &Import) -> Opening {
    let document = import.document.clone();
    let flags = format!("In a script: {}", import.options.flags());
    let remarks = [vec![flags], remarks(&document)].concat();
    let workbook = match &import.source {
        Source::File(path) => {
            let bytes = import.bytes.clone();
            Workbook::loaded(path.clone(), Loaded { document, bytes }).read_with(&import.options)
        }
        Source::Piped => Workbook::piped(document),
        Source::Pasted => Workbook::pasted(document),
    };
    Opening {
        remarks,
        ..Opening::of(workbook)
    }
}

impl Opening {
    /// One that asks first. Until then it holds the likeliest reading.
    pub(super) fn unsure(import: Import) -> Self {
        let guess = opening(&import);
        Self {
            import: Some(Box::new(import)),
            ..guess
        }
    }
}

impl App {
    pub(super) fn show_import(&mut self, import: Box<Import>) {
        self.trail.pop_if(|place| matches!(place, Place::Import(_)));
        self.trail.push(Place::Import(import));
    }

    pub(super) fn import(&mut self, command: ImportCommand) {
        let Some(Place::Import(import)) = self.trail.last_mut() else {
            return;
        };
        let opening = match command {
            ImportCommand::Proceed if import.is_ready() && import.to_play => {
                opening(import).for_play()
            }
            ImportCommand::Proceed if import.is_ready() => Ok(opening(import)),
            ImportCommand::Edit if import.error.is_none() => Ok(opening(import)),
            _ => return import.run(command, &mut self.cx),
        };
        match opening {
            Ok(opening) => {
                self.open(opening);
                self.offer_recovery(false);
            }
            Err(error) => self.cx.complain(error),
        }
    }
}
