//! Making and arranging a pack from the list.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{App, Place};
use crate::format::{self, Format, ReadOptions};
use crate::pack::{About, Arrangement, Folder, MANIFEST, Member, Pack, Source};
use crate::store::{Overwrite, Workbook};
use crate::tui::browser::Choice;
use crate::tui::command::PackCommand;
use crate::tui::dialog::{Form, typed_path};
use crate::words::slug;

impl App {
    pub(super) fn arrange(&mut self, command: PackCommand) {
        if let Err(error) = self.try_arrange(command) {
            self.cx.complain(format!("{error:#}"));
        }
    }

    fn try_arrange(&mut self, command: PackCommand) -> Result<()> {
        let Some(Place::Browser(browser)) = self.trail.last() else {
            return Ok(());
        };
        let pack = browser.pack().clone();
        let (level, is_omitted) = match browser.choice() {
            Choice::Level(member, _) => (Some(member.clone()), false),
            Choice::Omitted(member) => (Some(member.clone()), true),
            Choice::Offer(_) | Choice::Folder(_) => (None, false),
        };
        let own_level = || {
            let level = level.clone().context("Choose a level first")?;
            let folder = pack
                .folder
                .on_disk()
                .context("A built-in pack cannot be changed")?;
            anyhow::Ok((folder, level))
        };
        match command {
            PackCommand::Describe => self.ask_about_pack(&pack),
            PackCommand::Add if is_omitted => {
                let (folder, level) = own_level()?;
                let added = Arrangement::open(folder)?.add(&level.source)?;
                self.show_change(folder, Some(added));
            }
            PackCommand::Add => self.ask_what_to_add(&pack, level),
            PackCommand::Rename => {
                let (folder, level) = own_level()?;
                self.ask_for_names(folder.to_owned(), level);
            }
            PackCommand::Shift(by) => {
                let (folder, level) = own_level()?;
                if let Some(other) = browser.neighbour(by) {
                    Arrangement::open(folder)?.swap(&level.name, &other.name)?;
                    self.show_change(folder, Some(level.source));
                }
            }
            PackCommand::Remove => {
                let (folder, level) = own_level()?;
                let name = level.name.display();
                ensure!(
                    !is_omitted,
                    "{name} is not in the pack, and its file is never deleted"
                );
                Arrangement::open(folder)?.omit(&level.name)?;
                self.show_change(folder, Some(level.source.clone()));
                let add = self.key(PackCommand::Add);
                self.cx.say(format!(
                    "{name} is out of the pack. The file stays, and {add} puts it back"
                ));
            }
        }
        Ok(())
    }

    fn show_change(&mut self, folder: &Path, level: Option<Source>) {
        self.browse();
        if let Some(browser) = self.browser() {
            browser.enter(&Folder::Disk(folder.to_owned())).ok();
            level.inspect(|level| browser.choose_level(level));
        }
    }

    fn ask_about_pack(&mut self, pack: &Pack) {
        let is_own = pack.folder.on_disk().is_some();
        let (title, about) = match is_own && pack.has_manifest {
            true => ("About this pack", pack.about.clone()),
            false => ("Make a pack", About::default()),
        };
        let note = match is_own {
            true => "Leave the folder empty for this one, or name another",
            false => "Leave the folder empty for one named after the title",
        };
        let form = Form::new(title, note, (about, String::new()))
            .text("Title", |(about, _)| &mut about.title)
            .text("Author", |(about, _)| &mut about.author)
            .text("Note", |(about, _)| &mut about.note)
            .text("Folder", |(_, folder)| folder);
        self.ask(form, move |app, (about, name): (About, String)| {
            ensure!(!about.title.is_empty(), "Give the pack a title");
            let folder = match name.as_str() {
                "" if is_own => app.folder.clone(),
                "" => app.folder.join(slug(&about.title).unwrap_or("pack".into())),
                name => typed_path(&app.folder, name),
            };
            let is_open = is_own && name.is_empty();
            ensure!(
                is_open || !folder.join(MANIFEST).exists(),
                "That folder is a pack already"
            );
            Arrangement::open(&folder)
                .and_then(|it| it.describe(&about))
                .map_err(in_full)?;
            app.show_change(&folder, None);
            app.cx
                .say(format!("Saved {}", folder.join(MANIFEST).display()));
            Ok(())
        });
    }

    /// In a pack of one's own it asks for a level, and elsewhere for a pack to put the chosen one in.
    fn ask_what_to_add(&mut self, pack: &Pack, level: Option<Member>) {
        let level = level.filter(|_| pack.folder.on_disk().is_none() || !pack.has_manifest);
        let (title, label) = match level {
            Some(_) => ("Copy this level into a pack", "Folder"),
            None => ("Copy a level into this pack", "File"),
        };
        let form = Form::new(title, "Tab completes the name", PathBuf::new());
        let form = form
            .file(label, |it| it, &self.folder)
            .listing_files(&self.folder);
        let is_own = pack.folder.on_disk().is_some();
        if level.is_none() && !is_own {
            return self.cx.complain("Choose a level first");
        }
        self.ask(form, move |app, typed: PathBuf| {
            let (folder, source) = match &level {
                Some(level) => (typed, level.source.clone()),
                None => (app.folder.clone(), Source::File(typed)),
            };
            let added = Arrangement::open(&folder)
                .and_then(|it| it.add(&source))
                .map_err(in_full)?;
            match &level {
                Some(level) => app.show_change_elsewhere(&level.source),
                None => app.show_change(&folder, Some(added.clone())),
            }
            app.cx.say(format!("Added as {}", added.path().display()));
            Ok(())
        });
    }

    /// The list stays where it is, so that more levels can be added.
    fn show_change_elsewhere(&mut self, chosen: &Source) {
        self.browse();
        self.browser()
            .into_iter()
            .for_each(|browser| browser.choose_level(chosen));
    }

    fn ask_for_names(&mut self, folder: PathBuf, level: Member) {
        let loaded = level.source.load().ok();
        let title = loaded
            .map(|it| it.document.levels()[0].header.name.clone())
            .unwrap_or_default();
        let old = (title, level.name.display().to_string());
        let form = Form::new("Rename", "The title is what players see", old.clone())
            .text("Title", |(title, _)| title)
            .text("File", |(_, file)| file);
        self.ask(form, move |app, (title, file): (String, String)| {
            let mut source = level.source.clone();
            if title != old.0 {
                retitle(source.path(), title).map_err(in_full)?;
            }
            if file != old.1 {
                let renamed =
                    Arrangement::open(&folder).and_then(|it| it.rename(&level.name, &file));
                source = renamed.map_err(in_full)?;
            }
            app.show_change(&folder, Some(source));
            Ok(())
        });
    }
}

/// A form shows only the top of an error.
fn in_full(error: anyhow::Error) -> anyhow::Error {
    anyhow::anyhow!("{error:#}")
}

fn retitle(path: &Path, title: String) -> Result<()> {
    let loaded = format::load(path, &ReadOptions::default())?;
    if loaded.document.format() != Format::Maze {
        bail!("Only a .maze file has a title");
    }
    let mut workbook = Workbook::loaded(path.to_owned(), loaded);
    workbook
        .draft_mut()
        .edit_header(|header| header.name = title);
    Ok(workbook.save(Overwrite::Ask)?)
}
