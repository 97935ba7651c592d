//! Opening, pasting, saving and recovering, with the questions that each may raise.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{anyhow, ensure};

use super::{App, Intent};
use crate::format::{self, Format, ReadOptions};
use crate::rules;
use crate::store::{Orphan, Overwrite, Recovery, SaveError, Workbook};
use crate::tui::Target;
use crate::tui::command::{Question, Scope};
use crate::tui::dialog::{Confirm, Form, Reply};
use crate::tui::editor::Editor;
use crate::tui::game::Origin;
use crate::words::{count, printable};

/// A workbook that is about to take the place of the present one.
pub(super) struct Opening {
    pub workbook: Workbook,
    pub remarks: Vec<String>,
    /// Otherwise it opens in the editor.
    pub play: Option<Origin>,
    /// The recovery file that it came from.
    pub recovered: Option<Recovery>,
}

impl Opening {
    pub fn of(workbook: Workbook) -> Self {
        Self {
            workbook,
            remarks: Vec::new(),
            play: None,
            recovered: None,
        }
    }

    pub fn for_play(self, origin: Origin) -> anyhow::Result<Self> {
        if let Err(missing) = rules::begin(self.workbook.draft().level()) {
            return Err(anyhow!(
                "{} cannot be played: {missing}",
                printable(&self.workbook.title())
            ));
        }
        let play = Some(origin);
        Ok(Self { play, ..self })
    }
}

fn remarks(document: &format::Document) -> Vec<String> {
    let warnings = document.warnings().iter().map(ToString::to_string);
    document
        .how_read()
        .map(str::to_owned)
        .into_iter()
        .chain(warnings)
        .collect()
}

impl App {
    pub(super) fn load(&self, target: &Target) -> anyhow::Result<Opening> {
        let loaded = format::load(&target.path, &target.options)?;
        let remarks = remarks(&loaded.document);
        let mut workbook = Workbook::loaded(target.path.clone(), loaded);
        if let Some(case) = target.case {
            let (file, cases) = (
                target.path.display().to_string(),
                count(workbook.cases(), "case"),
            );
            let found = workbook.turn_to(case.wrapping_sub(1));
            ensure!(
                found,
                "{}: there is no case {case}: the file has {cases}",
                printable(&file)
            );
        }
        Ok(Opening {
            remarks,
            ..Opening::of(workbook)
        })
    }

    pub(super) fn load_or_create(&self, target: &Target) -> anyhow::Result<Opening> {
        if !matches!(target.path.try_exists(), Ok(false)) {
            return self.load(target);
        }
        let into = |level| Workbook::to_be(target.path.clone(), level);
        Ok(Opening::of(Editor::new_room(self.cx.area, into)))
    }

    pub(super) fn open_file(&mut self, path: PathBuf, to_play: bool) -> anyhow::Result<()> {
        let (case, options) = (None, ReadOptions::default());
        let opening = self.load(&Target {
            path,
            case,
            options,
        })?;
        let opening = if to_play {
            opening.for_play(Origin::File)?
        } else {
            opening
        };
        self.dialog = None;
        self.open(opening);
        if self.dialog.is_none() {
            self.offer_recovery(false);
        }
        Ok(())
    }

    /// Tiles hang from the cursor, and a whole file is offered as a new level. Nothing is ever run.
    pub(super) fn paste(&mut self, text: &str) {
        let scope = self.screen().scope();
        let tiles = (scope == Scope::Editor).then(|| format::read_tiles(text));
        match (
            format::read(text.as_bytes(), &ReadOptions::default()),
            tiles,
        ) {
            (Ok(document), Some(Ok(tiles))) if document.format() == Format::Grid => {
                self.editor.paste(&tiles, &mut self.cx);
            }
            (Ok(document), _) => {
                let (remarks, format) = (remarks(&document), document.format());
                let mut workbook = Workbook::unnamed(document.into_levels());
                workbook.mark_unsaved();
                let levels = count(workbook.cases(), "level");
                let text = format!(
                    "The pasted text is {levels} in the {format} format. Open it as a new level?"
                );
                self.intent = Some(Intent::Open(Box::new(Opening {
                    remarks,
                    ..Opening::of(workbook)
                })));
                self.show(Confirm::new("Pasted level", text).choice("oy", "Open", Reply::Proceed));
            }
            (Err(_), Some(Ok(tiles))) => self.editor.paste(&tiles, &mut self.cx),
            // Without a header's colon or spaces, it was meant as tiles.
            (Err(_), Some(Err(error))) if !text.contains([':', ' ']) => {
                self.cx.complain(format!("Not pasted: {error}"));
            }
            (Err(error), _) => self.cx.complain(format!("Not pasted: {error}")),
        }
    }

    /// Saves to `path`, or to the workbook's own file, and then goes on with what waited for that.
    pub(super) fn save(&mut self, path: Option<PathBuf>, overwrite: Overwrite) {
        self.editor.draft();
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
                self.cx.say(format!("Saved {file}"));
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

    fn folder_relative(&self, path: &std::path::Path) -> String {
        path.strip_prefix(&self.folder)
            .unwrap_or(path)
            .display()
            .to_string()
    }

    pub(super) fn act_on(&mut self, reply: Reply) {
        match reply {
            Reply::Save => self.save(None, Overwrite::Ask),
            Reply::SaveAs => self.ask(Question::SaveAs, ""),
            Reply::Overwrite(path) => self.save(path, Overwrite::Confirmed),
            Reply::Discard => self
                .intent
                .take()
                .into_iter()
                .for_each(|intent| self.fulfil(intent)),
            Reply::Proceed => {
                self.intent
                    .take()
                    .into_iter()
                    .for_each(|intent| self.intend(intent));
            }
            Reply::Recover => {
                if let Some(Orphan { workbook, file, .. }) = self.offer.take() {
                    let recovered = Some(file);
                    self.open(Opening {
                        recovered,
                        ..Opening::of(workbook)
                    });
                }
            }
            Reply::DropRecovery => {
                if let Some(mut orphan) = self.offer.take() {
                    orphan.file.discard();
                    self.offer_recovery(self.editor.workbook.source().is_none());
                }
            }
        }
    }

    pub(super) fn recover_on_request(&mut self) {
        self.offer_recovery(true);
        if self.offer.is_none() && self.cx.notice.is_none() {
            self.cx.say("There is no unsaved work to recover");
        }
    }

    /// Offers the newest work left behind on the open file; failing that, on `any` level.
    pub(super) fn offer_recovery(&mut self, any: bool) {
        let (mut orphans, problems) = Orphan::all(&self.folders);
        let source = self.editor.workbook.source();
        let own = orphans
            .iter()
            .position(|it| source.is_some_and(|path| it.belongs_to(path)));
        if let Some(problem) = problems.first() {
            self.cx.complain(problem);
        }
        let Some(number) = own.or(Some(0).filter(|_| any && !orphans.is_empty())) else {
            if !orphans.is_empty() && self.cx.notice.is_none() {
                self.cx
                    .say("There is unsaved work on another level: :recover offers it back");
            }
            return;
        };
        let orphan = orphans.remove(number);
        let (size, age) = (
            orphan.workbook.draft().level().size(),
            orphan.written.elapsed(),
        );
        let mut text = format!(
            "{} ({}x{}) was left with unsaved changes {}.",
            orphan.workbook.title(),
            size.width(),
            size.height(),
            ago(age.unwrap_or_default()),
        );
        if !orphans.is_empty() {
            text += &format!(
                "\n:recover offers {} after this one.",
                count(orphans.len(), "other")
            );
        }
        self.offer = Some(orphan);
        let dialog =
            Confirm::new("Recover unsaved work?", text).choice("ry", "Recover", Reply::Recover);
        self.show(
            dialog
                .choice("x", "Delete it", Reply::DropRecovery)
                .escape("Later"),
        );
    }
}

fn ago(age: Duration) -> String {
    let units = [(24 * 3600, "day"), (3600, "hour"), (60, "minute")];
    match units
        .into_iter()
        .find(|&(seconds, _)| age.as_secs() >= seconds)
    {
        Some((seconds, unit)) => format!("{} ago", count((age.as_secs() / seconds) as usize, unit)),
        None => "a moment ago".to_owned(),
    }
}
