//! Opening a level: from a file, the level list or pasted text.

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};

use super::{App, Intent, Place};
use crate::campaign;
use crate::format::{self, Document, Format, ReadOptions};
use crate::level::{Tile, decode};
use crate::rules;
use crate::store::{Recovery, Workbook};
use crate::tui::Target;
use crate::tui::browser::Source;
use crate::tui::command::{Command, Scope};
use crate::tui::context::Screen;
use crate::tui::dialog::{Confirm, Reply};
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

    /// A copy of a built-in level, counted from 0.
    pub fn built_in(number: usize) -> Self {
        Self::of(Workbook::unnamed(vec![campaign::levels()[number].clone()]))
    }

    pub fn for_play(self) -> anyhow::Result<Self> {
        if let Err(missing) = rules::begin(self.workbook.draft().level()) {
            return Err(anyhow!(
                "{} cannot be played: {missing}",
                printable(&self.workbook.title())
            ));
        }
        let play = Some(Origin::File);
        Ok(Self { play, ..self })
    }
}

fn remarks(document: &Document) -> Vec<String> {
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

    /// The file is read at once, to object to it, and again after any question about unsaved work,
    /// whose answer may have changed it.
    pub(super) fn open_file(&mut self, path: PathBuf, to_play: bool) -> anyhow::Result<()> {
        let opening = self.load_named(&path, to_play)?;
        self.dialog = None;
        if self.editor.workbook.is_modified() {
            self.intend(Intent::Load { path, to_play });
        } else {
            self.open(opening);
            self.offer_recovery(false);
        }
        Ok(())
    }

    pub(super) fn load_named(&self, path: &Path, to_play: bool) -> anyhow::Result<Opening> {
        // Reading a pipe could block the one thread that answers keys and signals.
        ensure!(
            path.is_file() || !path.exists(),
            "{} is not a file",
            path.display()
        );
        let (path, case, options) = (path.to_owned(), None, ReadOptions::default());
        let opening = self.load(&Target {
            path,
            case,
            options,
        })?;
        if to_play {
            opening.for_play()
        } else {
            Ok(opening)
        }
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
                // Nobody lines a level with teleporters: these are somebody else's walls.
                if (tiles.row(0, 0).iter()).all(|&symbol| decode(symbol) == Tile::Teleporter) {
                    self.offer_pasted(document, "Paste as tiles");
                }
            }
            (Ok(document), _) => self.offer_pasted(document, "Cancel"),
            (Err(_), Some(Ok(tiles))) => self.editor.paste(&tiles, &mut self.cx),
            // Without a header's colon or spaces, it was meant as tiles.
            (Err(_), Some(Err(error))) if !text.contains([':', ' ']) => {
                self.cx.complain(format!("Not pasted: {error}"));
            }
            (Err(error), _) if error.advises_a_flag() => {
                (self.cx).complain(
                    "Not pasted: that text is neither tiles nor a level in a known format",
                );
            }
            (Err(error), _) => self.cx.complain(format!("Not pasted: {error}")),
        }
    }

    fn offer_pasted(&mut self, document: Document, otherwise: &'static str) {
        let (remarks, format) = (remarks(&document), document.format());
        let workbook = Workbook::pasted(document);
        let levels = count(workbook.cases(), "level");
        let text =
            format!("The pasted text is {levels} in the {format} format. Open it as a new level?");
        self.intent = Some(Intent::Open(Box::new(Opening {
            remarks,
            ..Opening::of(workbook)
        })));
        let question = Confirm::new("Pasted level", text).choice("oy", "Open", Reply::Proceed);
        self.show(question.escape(otherwise));
    }

    /// Plays or edits the level chosen in the browser.
    pub(super) fn open_chosen(&mut self, to_play: bool) {
        let Some(Place::Browser(browser)) = self.trail.last() else {
            return;
        };
        let shows_path = browser.shows_path;
        match browser.chosen().clone() {
            Source::BuiltIn(number) if to_play => self.play_campaign(number),
            Source::BuiltIn(number) => {
                self.open(Opening::built_in(number));
                self.cx.say("This is a copy of the built-in level");
            }
            Source::File(path) => {
                if let Err(error) = self.open_file(path, to_play) {
                    self.cx.complain(error);
                }
            }
        }
        if let (true, Some(Place::Game(game))) = (shows_path, self.trail.last_mut()) {
            game.run(Command::Overlay, &mut self.cx);
        }
    }
}
