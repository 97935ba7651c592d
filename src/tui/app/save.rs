//! Saving, and the questions that it may raise.

use std::path::{Path, PathBuf};

use super::App;
use super::intent::Intent;
use crate::store::{Overwrite, SaveError};

use crate::tui::dialog::{Confirm, Form};
use crate::words::count;

enum Choice {
    SaveAs,
    Overwrite,
}

impl App {
    /// Saves to `path`, or to the workbook's own file, and `then` goes on.
    pub(super) fn save(
        &mut self,
        path: Option<PathBuf>,
        overwrite: Overwrite,
        then: Option<Intent>,
    ) {
        self.idle_draft_with_selection();
        let workbook = &mut self.workbook;
        let result = match &path {
            Some(path) => workbook.save_as(path, overwrite),
            None => workbook.save(overwrite),
        };
        let file = path
            .as_deref()
            .or(self.workbook.source())
            .map(|path| self.folder_relative(path));
        let file = file.unwrap_or_default();
        let question =
            |title, text| Confirm::new(title, text).choice("s", "Save as…", Choice::SaveAs);
        let question = match result {
            Ok(()) => {
                self.editor.remarks.clear();
                self.cx.say(match self.workbook.unsaved().count() {
                    0 => format!("Saved {file}"),
                    left => format!(
                        "Saved this case as {file}, with {} still unsaved",
                        count(left, "other")
                    ),
                });
                return then.into_iter().for_each(|intent| self.intend(intent));
            }
            Err(SaveError::Unnamed) => return self.save_as(None, then),
            Err(error @ (SaveError::Foreign | SaveError::DoesNotFit(_))) => {
                let why =
                    format!("{file} is left as it is: {error}. A .maze file holds everything.");
                return self.save_as(Some(why), then);
            }
            Err(error @ (SaveError::Changed | SaveError::Exists)) => question(
                "Overwrite?",
                format!("{file} {error}."),
            )
            .choice("oy", "Overwrite", Choice::Overwrite),
            Err(SaveError::Io(error)) => question(
                "Not saved",
                format!(
                    "Could not save {file}: {error}.\nYour draft is intact, and so is what the file held."
                ),
            ),
        };
        self.ask_once(question, |app, choice| match choice {
            Choice::SaveAs => app.save_as(None, then),
            Choice::Overwrite => app.save(path, Overwrite::Confirmed, then),
        });
    }

    /// Asks where to save, saying `why` if the user did not ask for that.
    pub(super) fn save_as(&mut self, why: Option<String>, then: Option<Intent>) {
        let note = why.as_deref().unwrap_or(match self.workbook.cases() {
            1 => "Tab completes the name",
            _ => "A .maze file holds only the case that is shown",
        });
        let offer = self.workbook.suggested_path(&self.folder);
        let form = Form::new("Save as", note, offer).file("File", |it| it, &self.folder);
        self.ask_once(form, |app, mut path| {
            let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            if path.extension().is_none() && !path.exists() && !is_folder {
                path.set_extension("maze");
            }
            app.save(Some(path), Overwrite::Ask, then);
        });
    }

    pub(super) fn folder_relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder)
            .unwrap_or(path)
            .display()
            .to_string()
    }
}
