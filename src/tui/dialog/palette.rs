//! `:`: finds a command by its name or by what it does.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::field::Field;
use super::{Dialog, NOTCH, Response, centred, text_width};
use crate::tui::command::{Binding, Command, Item, Key, Question, Scope};
use crate::tui::theme::{ACCENT, BOLD, PLAIN};
use crate::tui::widgets::{Canvas, Panel, window};

const WIDTH: u16 = 76;
const ROWS: usize = 12;

pub(in crate::tui) struct Palette {
    scope: Scope,
    field: Field,
    chosen: usize,
}

impl Palette {
    pub fn new(scope: Scope) -> Self {
        let field = Field::offering(String::new());
        Self {
            scope,
            field,
            chosen: 0,
        }
    }

    /// The best matches first, each with what was typed after its name.
    fn matches(&self) -> Vec<(Binding, &str)> {
        let typed = self.field.text().trim_start();
        let (word, rest) = typed.split_once(' ').unwrap_or((typed, ""));
        let (word, query) = (word.to_lowercase(), typed.trim_end().to_lowercase());
        let hyphenated = query.replace(' ', "-");
        let mut bindings = self.scope.bindings();
        let called = bindings.find(|binding| binding.names().any(|name| name == word));
        let asked = called.and_then(|binding| match binding.command {
            Command::Ask(_) => Some(binding.command),
            // `:save FILE` and `:w FILE`, as other editors have them.
            Command::Save => Some(Command::Ask(Question::SaveAs)),
            _ => None,
        });
        let rank = |binding: Binding| {
            let name = binding.names().next()?;
            let words = format!("{name} {}", binding.help.to_lowercase());
            Some(match () {
                () if binding.names().any(|name| name == hyphenated) => (0, binding, ""),
                () if asked == Some(binding.command) => (1, binding, rest),
                () if name.starts_with(&hyphenated) => (2, binding, ""),
                () if name.contains(&hyphenated) => (3, binding, ""),
                () if query.split(' ').all(|part| words.contains(part)) => (4, binding, ""),
                () => return None,
            })
        };
        let mut ranked: Vec<_> = self.scope.bindings().filter_map(rank).collect();
        // Among equals, what is hard to reach by key comes first.
        let is_plain_key = |it: Binding| it.keys().next().is_some_and(|key| key.len() == 1);
        ranked.sort_by_key(|&(rank, binding, _)| {
            let asks = matches!(binding.command, Command::Save | Command::Ask(_));
            (
                rank,
                query.is_empty() && !asks,
                query.is_empty() && is_plain_key(binding),
            )
        });
        ranked
            .into_iter()
            .map(|(_, binding, rest)| (binding, rest))
            .collect()
    }
}

impl Dialog for Palette {
    fn key(&mut self, key: Key) -> Response {
        let matches = self.matches();
        let last = matches.len().saturating_sub(1);
        let name = matches
            .get(self.chosen)
            .and_then(|(binding, _)| binding.names().next());
        match (key.code, key.ctrl) {
            (KeyCode::Enter, _) => return self.click(self.chosen),
            (KeyCode::Down, _) | (KeyCode::Char('n'), true) => {
                self.chosen = last.min(self.chosen + 1)
            }
            (KeyCode::Up, _) | (KeyCode::Char('p'), true) => {
                self.chosen = self.chosen.saturating_sub(1)
            }
            (KeyCode::PageDown, _) => self.chosen = last.min(self.chosen + ROWS),
            (KeyCode::PageUp, _) => self.chosen = self.chosen.saturating_sub(ROWS),
            (KeyCode::Backspace, _) if self.field.text().is_empty() => return Response::Close,
            (code, _) => {
                match name.filter(|_| code == KeyCode::Tab) {
                    Some(name) => self.field.set(format!("{name} ")),
                    None => self.field.key(key),
                }
                self.chosen = 0;
            }
        }
        Response::Stay
    }

    fn click(&mut self, row: usize) -> Response {
        let run = |&(binding, rest): &(Binding, &str)| {
            Response::Run(binding.command, rest.trim().to_owned())
        };
        self.matches().get(row).map_or(Response::Stay, run)
    }

    fn scroll(&mut self, by: isize) {
        let last = self.matches().len().saturating_sub(1);
        self.chosen = self.chosen.saturating_add_signed(by * NOTCH).min(last);
    }

    fn paste(&mut self, text: &str) {
        self.field.paste(text);
        self.chosen = 0;
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (look, matches) = (canvas.look, self.matches());
        let inside = canvas.popup(centred(area, text_width(area, WIDTH), ROWS + 2), "Commands");
        let mut panel = Panel::new(canvas, inside);
        let mut row = panel.row();
        panel
            .canvas
            .append(&mut row, Span::styled(": ", look.strong(ACCENT)));
        self.field.draw(panel.canvas, row, true);
        let rule = panel.row();
        panel.canvas.fill(rule, '─', look.faint());
        if matches.is_empty() {
            panel.line(Span::styled(
                "No command here goes by that name",
                look.faint(),
            ));
        }
        for number in window(matches.len(), panel.rows_left(), self.chosen) {
            let (binding, mut row) = (matches[number].0, panel.row());
            let chosen = (number == self.chosen).then(|| look.badge(ACCENT));
            panel.canvas.button(row, Command::Choose(Item::Row(number)));
            panel.canvas.fill(row, ' ', chosen.unwrap_or(PLAIN));
            let key = format!(" {}", binding.keys().next().unwrap_or_default());
            panel
                .canvas
                .prepend(&mut row, Span::styled(key, chosen.unwrap_or(look.faint())));
            let name = format!("{:18}", binding.names().next().unwrap_or_default());
            let help = Span::styled(binding.help, chosen.unwrap_or(PLAIN));
            panel
                .canvas
                .write(row, vec![Span::styled(name, chosen.unwrap_or(BOLD)), help]);
        }
    }
}
