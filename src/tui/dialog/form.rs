//! A question whose answer is typed, in one field or several.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::field::Field;
use super::{Dialog, Response, centred, text_width};
use crate::tui::command::{Command, Item, Key, Question};
use crate::tui::theme::{ACCENT, BAD, BOLD};
use crate::tui::widgets::{Canvas, Panel, wrap};
use crate::words::and_more;

const WIDTH: u16 = 60;
const MOST_NAMES_LISTED: usize = 12;

pub(in crate::tui) struct Form {
    question: Question,
    title: &'static str,
    fields: Vec<(&'static str, Field)>,
    focus: usize,
    note: String,
    error: Option<String>,
    /// If the answer is a file name: the folder in which Tab completes it.
    folder: Option<PathBuf>,
}

impl Form {
    pub fn new(question: Question, title: &'static str, note: impl ToString) -> Self {
        Self {
            question,
            title,
            fields: Vec::new(),
            focus: 0,
            note: note.to_string(),
            error: None,
            folder: None,
        }
    }

    pub fn field(mut self, label: &'static str, offer: impl ToString) -> Self {
        self.fields
            .push((label, Field::offering(offer.to_string())));
        self
    }

    pub fn number(mut self, label: &'static str, offer: impl ToString) -> Self {
        let mut field = Field::offering(offer.to_string());
        field.is_number = true;
        self.fields.push((label, field));
        self
    }

    pub fn completing_in(self, folder: &Path) -> Self {
        let folder = Some(folder.to_owned());
        Self { folder, ..self }
    }

    /// Adds to the note what the folder holds, for someone who does not remember the name.
    pub fn listing_files(mut self) -> Self {
        let names = (self.folder.iter()).flat_map(|folder| names_in(folder, ""));
        self.note = format!("{}\n{}", self.note, listing(&names.collect::<Vec<_>>()));
        self
    }

    /// Fills the fields from one line, such as `30x20`, and submits them.
    pub fn answer(&mut self, line: &str) -> Response {
        let parts: Vec<_> = match self.fields.len() {
            1 => vec![line],
            _ => line
                .split([' ', ',', 'x'])
                .filter(|part| !part.is_empty())
                .collect(),
        };
        for ((_, field), part) in self.fields.iter_mut().zip(parts) {
            field.set(part.to_owned());
        }
        self.submit()
    }

    fn submit(&self) -> Response {
        let answers = self
            .fields
            .iter()
            .map(|(_, field)| field.text().trim().to_owned());
        Response::Submit(self.question, answers.collect())
    }

    /// Extends a file name as far as the files that begin with it agree, and lists them.
    fn complete(&mut self, folder: &Path) {
        let field = &mut self.fields[0].1;
        let split = field
            .text()
            .rfind(std::path::is_separator)
            .map_or(0, |at| at + 1);
        let (parent, begun) = field.text().split_at(split);
        let names = names_in(&typed_path(folder, parent), begun);
        if let (Some(first), Some(last)) = (names.first(), names.last()) {
            let shared = first
                .chars()
                .zip(last.chars())
                .map_while(|(a, b)| (a == b).then_some(a));
            field.set(parent.chars().chain(shared).collect());
            self.note = listing(&names);
        }
    }
}

/// The sorted names in `folder` that begin so. Hidden ones count only once their dot is typed.
fn names_in(folder: &Path, begun: &str) -> Vec<String> {
    let entries = folder.join(".").read_dir().into_iter().flatten().flatten();
    let fits =
        |name: &String| name.starts_with(begun) && !(begun.is_empty() && name.starts_with('.'));
    let mut names: Vec<_> = (entries.filter_map(|entry| {
        let mut name = entry.file_name().into_string().ok().filter(fits)?;
        name.extend(entry.path().is_dir().then_some(MAIN_SEPARATOR));
        Some(name)
    }))
    .collect();
    names.sort();
    names
}

fn listing(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMES_LISTED) {
        Some((listed, rest @ [_, ..])) => {
            format!("{}  {}", listed.join("  "), and_more(rest.len()))
        }
        _ => names.join("  "),
    }
}

/// The file that a user means by `text`: `~/` is the home folder, and the rest starts from `folder`.
pub(in crate::tui) fn typed_path(folder: &Path, text: &str) -> PathBuf {
    match text.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => folder.join(text),
    }
}

impl Dialog for Form {
    fn key(&mut self, key: Key) -> Response {
        let fields = self.fields.len();
        self.error = None;
        match (key.code, self.folder.clone()) {
            (KeyCode::Enter, _) => return self.submit(),
            (KeyCode::Tab, Some(folder)) => self.complete(&folder),
            (KeyCode::Tab | KeyCode::Down, _) => self.focus = (self.focus + 1) % fields,
            (KeyCode::BackTab | KeyCode::Up, _) => self.focus = (self.focus + fields - 1) % fields,
            // So that a size can be typed as it is written.
            (KeyCode::Char('x' | ',' | ' '), _) if fields > 1 => {
                self.focus = (self.focus + 1) % fields
            }
            _ => self.fields[self.focus].1.key(key),
        }
        Response::Stay
    }

    fn click(&mut self, row: usize) -> Response {
        if row >= self.fields.len() {
            return self.submit();
        }
        self.focus = row;
        Response::Stay
    }

    fn step(&mut self, number: usize, by: isize) {
        let field = &mut self.fields[number].1;
        if field.is_number {
            let value = field.text().trim().parse().unwrap_or(0_usize);
            field.set(value.saturating_add_signed(by).to_string());
            (self.focus, self.error) = (number, None);
        }
    }

    fn scroll(&mut self, by: isize) {
        self.step(self.focus, -by);
    }

    fn paste(&mut self, text: &str) {
        self.fields[self.focus].1.paste(text);
    }

    fn reject(&mut self, reason: String) {
        self.error = Some(reason);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (look, width) = (canvas.look, text_width(area, WIDTH));
        let (text, style) = match &self.error {
            Some(error) => (error, look.strong(BAD)),
            None => (&self.note, look.faint()),
        };
        let rows = self.fields.len() + wrap(text, width).len() + 3;
        let inside = canvas.popup(centred(area, width, rows), self.title);
        let mut panel = Panel::new(canvas, inside);
        let labels = self
            .fields
            .iter()
            .map(|(label, _)| label.len())
            .max()
            .unwrap_or(0);
        for (number, (label, field)) in self.fields.iter().enumerate() {
            let mut row = panel.row();
            panel.canvas.button(row, Command::Choose(Item::Row(number)));
            panel
                .canvas
                .append(&mut row, Span::styled(format!("{label:labels$}  "), BOLD));
            for (arrow, by) in [("‹ ", -1), ("›  ", 1)]
                .into_iter()
                .filter(|_| field.is_number)
            {
                let step = Command::Choose(Item::Stepper(number, by));
                panel
                    .canvas
                    .add_button(&mut row, Span::styled(arrow, look.faint()), step);
            }
            field.draw(panel.canvas, row, number == self.focus);
        }
        panel.row();
        panel.paragraph(text, style);
        panel.row();
        let (mut row, submit) = (panel.row(), Command::Choose(Item::Row(self.fields.len())));
        canvas.add_button(
            &mut row,
            Span::styled(" Enter OK ", look.badge(ACCENT)),
            submit,
        );
        let cancel = vec![
            Span::styled("  Esc", look.faint()),
            Span::styled(" Cancel ", BOLD),
        ];
        canvas.add_button(&mut row, cancel, Command::Back);
    }
}
