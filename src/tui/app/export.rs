//! Saving a picture of the level.

use std::path::PathBuf;

use anyhow::bail;

use super::App;
use crate::level::Level;
use crate::solve::{Budget, Outcome, solve};
use crate::tui::dialog::{Confirm, Form, Working};
use crate::{store, svg};

#[derive(Clone)]
struct Order {
    file: PathBuf,
    with_path: bool,
    level: Level,
}

struct Picture {
    file: PathBuf,
    svg: String,
    lacks_path: bool,
}

fn draw(
    Order {
        mut file,
        with_path,
        level,
    }: Order,
    budget: &Budget,
) -> anyhow::Result<Picture> {
    // Added rather than replaced, so that the picture can never take the place of a level.
    if !file
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("svg"))
    {
        file.as_mut_os_string().push(".svg");
    }
    let outcome = with_path.then(|| solve(&level, budget));
    if let Some(Outcome::GaveUp { cause, .. }) = outcome {
        bail!("The path was not found: {cause}");
    }
    let path = outcome.as_ref().and_then(Outcome::moves);
    Ok(Picture {
        file,
        svg: svg::render(&level, path),
        lacks_path: with_path && path.is_none(),
    })
}

impl App {
    pub(super) fn ask_for_picture(&mut self) {
        let file = match self.workbook.source() {
            Some(source) if self.workbook.cases() == 1 => source.to_owned(),
            _ => self.workbook.suggested_path(&self.folder),
        };
        let offer = Order {
            file: file.with_extension("svg"),
            with_path: self.editor.shows_path(),
            level: self.idle_draft_with_selection().level().clone(),
        };
        let form = Form::new("Export", "A picture of every floor, as SVG", offer)
            .file("File", |it| &mut it.file, &self.folder)
            .choice(
                "With the path",
                |it| &mut it.with_path,
                &[("no", false), ("yes", true)],
            );
        self.ask(Working::on(form, "Drawing", draw), |app, picture| {
            if !picture.file.exists() {
                return app.write_picture(&picture);
            }
            let text = format!("{} already exists.", app.folder_relative(&picture.file));
            let question = Confirm::new("Overwrite?", text)
                .choice("k", "Keep it", None)
                .choice("oy", "Overwrite", Some(picture));
            app.ask_once(question, |app, picture| {
                if let Some(Err(error)) = picture.map(|it| app.write_picture(&it)) {
                    app.cx.complain(error);
                }
            });
            Ok(())
        });
    }

    fn write_picture(&mut self, picture: &Picture) -> anyhow::Result<()> {
        let file = self.folder_relative(&picture.file);
        if let Err(error) = store::save(&picture.file, picture.svg.as_bytes()) {
            bail!("Could not write {file}: {error}");
        }
        self.cx.say(match picture.lacks_path {
            true => format!("Wrote {file}, without a path: there is no escape"),
            false => format!("Wrote {file}"),
        });
        Ok(())
    }
}
