//! The editor's forms, and what their answers do.

use super::App;
use crate::edit::{Draft, Edges};
use crate::level::{Goal, Header, Pos};
use crate::tui::command::{LevelCommand, Question};
use crate::tui::dialog::Form;

const GOALS: &[(&str, Goal)] = &[("exit", Goal::Exit), ("keys", Goal::Keys)];

const EDGES: &[(&str, Edges)] = &[
    ("bottom-right", Edges::BottomRight),
    ("bottom-left", Edges::BottomLeft),
    ("top-left", Edges::TopLeft),
    ("top-right", Edges::TopRight),
    ("all", Edges::All),
];

impl App {
    pub(super) fn put_question(&mut self, question: Question) {
        let header = self.level().header.clone();
        let form = |title, note| Form::new(title, note, header.clone());
        let form = match question {
            Question::GoTo => return self.ask_for_place(),
            Question::Resize => return self.ask_for_size(),
            Question::Slack => return self.ask_for_slack(),
            Question::Name => form("Name", "The level's title").text("Name", |it| &mut it.name),
            Question::Author => {
                form("Author", "Who made the level").text("Author", |it| &mut it.author)
            }
            Question::Note => form("Note", "One line that the player sees above the map")
                .text("Note", |it| &mut it.note),
            Question::Limit => {
                let limit = header.limit.or(self.editor.optimum());
                let note = "The most moves allowed, or nothing for no limit";
                Form::new("Limit", note, Header { limit, ..header })
                    .optional_number("Moves", |it| &mut it.limit)
            }
            Question::Goal => {
                let goal = match header.goal {
                    Goal::Exit => Goal::Keys,
                    Goal::Keys => Goal::Exit,
                };
                let note = "exit: stand on an exit. keys: hold every key.";
                Form::new("Goal", note, Header { goal, ..header }).choice(
                    "Change to",
                    |it| &mut it.goal,
                    GOALS,
                )
            }
        };
        self.ask_once(form, |app, header| {
            app.idle_draft_with_selection()
                .edit_header(|it| *it = header)
        });
    }

    fn ask_for_place(&mut self) {
        let Pos { floor, row, col } = self.workbook.draft().cursor();
        let form = Form::new(
            "Go to",
            "Counted from 1",
            Pos::new(floor + 1, row + 1, col + 1),
        )
        .number("Row", |it| &mut it.row)
        .number("Column", |it| &mut it.col)
        .number("Floor", |it| &mut it.floor);
        self.ask_once(form, |app, Pos { floor, row, col }| {
            let [floor, row, col] = [floor, row, col].map(|it| it.saturating_sub(1));
            app.editor
                .go_to(Pos::new(floor, row, col), app.workbook.draft_mut());
        });
    }

    fn ask_for_size(&mut self) {
        let size = self.level().size();
        let note = "An outer wall moves with the edge";
        let form = Form::new(
            "Resize",
            note,
            (size.width(), size.height(), Edges::BottomRight),
        )
        .number("Width", |(width, ..)| width)
        .number("Height", |(_, height, _)| height)
        .choice("Edges", |(.., edges)| edges, EDGES);
        self.ask(form, |app, (width, height, edges)| {
            let resize = |draft: &mut Draft| draft.resize(width, height, edges);
            Ok(app
                .editor
                .reshape("Resized", resize, app.workbook.draft_mut(), &mut app.cx)?)
        });
    }

    fn ask_for_slack(&mut self) {
        let fit = self.key(LevelCommand::FitLimit);
        let note =
            format!("The limit becomes the optimum plus this, now and whenever you press {fit}");
        let form = Form::new("Slack", note, self.level().header.slack).number("Moves", |it| it);
        self.ask_once(form, |app, slack| {
            app.editor.set_slack(slack, app.workbook.draft_mut());
        });
    }
}
