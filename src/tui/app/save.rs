//! Saving, and the questions that it may raise.

use std::path::{Path, PathBuf};

use super::App;
use crate::store::{Overwrite, SaveError};
use crate::tui::command::Question;
use crate::tui::dialog::{Confirm, Form, Reply};
use crate::words::count;

impl App {
    /// Saves to `path`, or to the workbook's own file, and then goes on with what waited for that.
    pub(super) fn save(&mut self, path: Option<PathBuf>, overwrite: Overwrite) {
        self.editor.end_gesture_but_selection();
        let workbook = &mut self.editor.workbook;
        let result = match &path {
            Some(path) => workbook.save_as(path, overwrite),
            None => workbook.save(overwrite),
        };
        let file = path
            .as_deref()
            .or(self.editor.workbook.source())
            .map(|path| self.folder_relative(path));
        let file = file.unwrap_or_default();
        let elsewhere = |dialog: Confirm| dialog.choice("s", "Save as…", Reply::SaveAs);
        match result {
            Ok(()) => {
                self.dialog = None;
                self.editor.remarks.clear();
                self.cx.say(match self.editor.workbook.unsaved().count() {
                    0 => format!("Saved {file}"),
                    left => format!(
                        "Saved this case as {file}, with {} still unsaved",
                        count(left, "other")
                    ),
                });
                self.act_on(Reply::Proceed);
            }
            Err(SaveError::Unnamed) => self.ask(Question::SaveAs, ""),
            Err(error @ (SaveError::Foreign | SaveError::DoesNotFit(_))) => {
                self.show(self.save_as_form(format!(
                    "{file} is left as it is: {error}. A .maze file holds everything."
                )));
            }
            Err(error @ (SaveError::Changed | SaveError::Exists)) => {
                let dialog = elsewhere(Confirm::new("Overwrite?", format!("{file} {error}.")));
                self.show(dialog.choice("oy", "Overwrite", Reply::Overwrite(path)));
            }
            Err(SaveError::Io(error)) => {
                let text = format!(
                    "Could not save {file}: {error}.\nThe old file and your draft are both intact."
                );
                self.show(elsewhere(Confirm::new("Not saved", text)));
            }
        }
    }

    pub(super) fn save_as_form(&self, note: String) -> Form {
        let suggestion = self.editor.workbook.suggested_path(&self.folder);
        let form = Form::new(Question::SaveAs, "Save as", note).completing_in(&self.folder);
        form.field("File", self.folder_relative(&suggestion))
    }

    fn folder_relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.folder)
            .unwrap_or(path)
            .display()
            .to_string()
    }
}
