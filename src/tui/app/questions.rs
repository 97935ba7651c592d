//! Each question's form, and what its answer does.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context as _, bail, ensure};

use super::generation::recipe_form;
use super::{App, Place};
use crate::level::{Goal, Pos};
use crate::store::Overwrite;
use crate::tui::command::Question;
use crate::tui::dialog::{Form, Response, typed_path};
use crate::tui::game::Origin;
use crate::words::count;

pub(super) fn number<T: FromStr>(text: &str) -> anyhow::Result<T> {
    text.parse()
        .ok()
        .with_context(|| format!("{text:?} is not a whole number"))
}

fn place(answers: &[String]) -> anyhow::Result<Pos> {
    let index = |field: usize| number(&answers[field]).map(|it: usize| it.saturating_sub(1));
    Ok(Pos::new(index(2)?, index(0)?, index(1)?))
}

impl App {
    /// Opens the form; with an `answer`, only for as long as it takes to object to it.
    pub(super) fn ask(&mut self, question: Question, answer: &str) {
        let mut form = self.form(question);
        let response = if answer.is_empty() {
            Response::Stay
        } else {
            form.answer(answer)
        };
        self.show(form);
        self.respond(response);
    }

    fn form(&self, question: Question) -> Form {
        let (workbook, cursor) = (&self.editor.workbook, self.editor.cursor());
        let (header, size) = (&self.editor.level().header, self.editor.level().size());
        let form = |title, note: &str| Form::new(question, title, note);
        match question {
            Question::Open => (form("Open", "Tab completes the name").field("File", ""))
                .completing_in(&self.folder)
                .listing_files(),
            Question::SaveAs if workbook.cases() > 1 => {
                self.save_as_form("A .maze file holds only the case that is shown".into())
            }
            Question::SaveAs => self.save_as_form("Tab completes the name".into()),
            Question::Generate => recipe_form(self.default_recipe()),
            Question::Case => form(
                "Go to a case",
                &format!("The file has {}", count(workbook.cases(), "case")),
            )
            .number("Case", workbook.case() + 1),
            Question::GoTo => (form("Go to", "Counted from 1").number("Row", cursor.row + 1))
                .number("Column", cursor.col + 1)
                .number("Floor", cursor.floor + 1),
            Question::Resize => form(
                "Resize",
                "At the right and the bottom. An outer wall moves with the edge.",
            )
            .number("Width", size.width())
            .number("Height", size.height()),
            Question::Name => form("Name", "The level's title").field("Name", &header.name),
            Question::Author => {
                form("Author", "Who made the level").field("Author", &header.author)
            }
            Question::Note => form("Note", "One line that the player sees above the map")
                .field("Note", &header.note),
            Question::Limit => form("Limit", "The most moves allowed, or nothing for no limit")
                .number(
                    "Moves",
                    (header.limit.or(self.editor.optimum()))
                        .map_or(String::new(), |it| it.to_string()),
                ),
            Question::Slack => form(
                "Slack",
                "The limit becomes the optimum plus this, now and whenever you press =",
            )
            .number("Moves", self.editor.slack),
            Question::Goal => form("Goal", "exit: stand on an exit. keys: hold every key.").field(
                "Change to",
                if header.goal == Goal::Exit {
                    "keys"
                } else {
                    "exit"
                },
            ),
        }
    }

    pub(super) fn submit(&mut self, question: Question, answers: &[String]) {
        let result = match question {
            Question::Open => {
                let plays = matches!(self.trail.last(), Some(Place::Game(game)) if game.origin != Origin::Draft);
                self.path(&answers[0])
                    .and_then(|path| self.open_file(path, plays))
            }
            Question::SaveAs => self.path(&answers[0]).map(|mut path| {
                if path.extension().is_none() && !path.exists() {
                    path.set_extension("maze");
                }
                self.save(Some(path), Overwrite::Ask);
            }),
            Question::Generate => self.start_generation(answers),
            Question::GoTo => place(answers).map(|pos| {
                self.editor.go_to(pos);
                self.dismiss();
            }),
            _ => self.edit(question, answers).map(|()| self.dismiss()),
        };
        if let (Err(error), Some(dialog)) = (result, &mut self.dialog) {
            dialog.reject(error.to_string());
        }
    }

    fn path(&self, text: &str) -> anyhow::Result<PathBuf> {
        ensure!(!text.is_empty(), "Type a file name");
        Ok(typed_path(&self.folder, text))
    }

    fn edit(&mut self, question: Question, answers: &[String]) -> anyhow::Result<()> {
        let (text, draft) = match question {
            Question::Resize | Question::Case => (&answers[0], self.editor.idle_draft()),
            _ => (&answers[0], self.editor.end_gesture_but_selection()),
        };
        match question {
            Question::Name => draft.edit_header(|header| header.name.clone_from(text)),
            Question::Author => draft.edit_header(|header| header.author.clone_from(text)),
            Question::Note => draft.edit_header(|header| header.note.clone_from(text)),
            Question::Limit => {
                let limit = Some(text).filter(|text| !["", "none"].contains(&text.as_str()));
                let limit = limit.map(|text| number(text)).transpose()?;
                draft.edit_header(|header| header.limit = limit);
            }
            Question::Goal => {
                let goal = match text.to_lowercase().as_str() {
                    "exit" => Goal::Exit,
                    "keys" => Goal::Keys,
                    _ => bail!("The goal is exit or keys, not {text:?}"),
                };
                draft.edit_header(|header| header.goal = goal);
            }
            Question::Resize => {
                let before = draft.level().specials().count();
                draft.resize(number(text)?, number(&answers[1])?)?;
                if let lost @ 1.. = before - draft.level().specials().count() {
                    let lost = count(lost, "tile");
                    self.cx
                        .complain(format!("That cut off {lost} besides walls: u undoes it"));
                }
            }
            Question::Slack => {
                self.editor.slack = number(text)?;
                self.editor.want_limit_fitted();
            }
            Question::Case => {
                let (workbook, case) = (&mut self.editor.workbook, number::<usize>(text)?);
                ensure!(
                    workbook.turn_to(case.wrapping_sub(1)),
                    "The cases go from 1 to {}",
                    workbook.cases()
                );
            }
            Question::Open | Question::SaveAs | Question::Generate | Question::GoTo => {}
        }
        Ok(())
    }
}
