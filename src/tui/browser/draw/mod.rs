//! Drawing the list.

mod level;
mod lists;
mod marks;
mod pack;

use ratatui::layout::Rect;

use super::rows::Row;
use super::{Browser, Choice};
use crate::theme::Hue;
use crate::tui::command::{AppCommand, PackCommand, StartCommand};
use crate::tui::widgets::{Canvas, Footer, Hint, TitleBar};

impl Browser {
    pub(super) fn draw_frames(&self, canvas: &mut Canvas, area: Rect) {
        let (frames, mut title) = (self.frames(area), self.frames(area).title);
        canvas.fill(title, ' ', canvas.look.paper(Hue::Bar));
        let stars = marks::stars(canvas.look, self.shelf.progress.stars());
        canvas.prepend(&mut title, vec![stars, " ".into()]);
        let bar = TitleBar {
            mode: ("MAZEWRIGHT", Hue::Accent),
            title: "the maze editor that knows the answer",
            floor: 0,
            floors: 1,
            extras: Vec::new(),
            offer: None,
        };
        bar.draw(canvas, title);
        self.draw_library(canvas, frames.library);
        self.draw_contents(canvas, &frames);
        match self.choice() {
            Choice::Offer(offer) => self.draw_offer(canvas, frames.preview, offer),
            Choice::Folder(folder) => self.draw_pack(canvas, frames.preview, &folder),
            Choice::Level(member, _) | Choice::Omitted(member) => {
                self.draw_level(canvas, frames.preview, member)
            }
        }
    }

    pub(super) fn describe_footer(&self) -> Footer {
        let member = self.chosen.member(self.pack());
        let verb = match self.chosen {
            Row::Pack(_) | Row::Folder(_) => "open",
            _ if member.is_some_and(|it| self.moves_made(it).is_some()) => "resume",
            _ => "play",
        };
        let mut hints = vec![Hint::new(StartCommand::PlayChosen, verb)];
        if self.filter.is_some() {
            hints.push(Hint::new(AppCommand::Back, "show all"));
            let status = String::new();
            return Footer { hints, status };
        }
        hints.extend(member.map(|_| Hint::new(StartCommand::EditChosen, "edit")));
        hints.push(Hint::new(StartCommand::New, "new level"));
        match self.chosen {
            _ if self.pack().folder.on_disk().is_none() => {}
            Row::Omitted(_) => hints.push(Hint::new(PackCommand::Add, "put back")),
            _ if !self.pack().has_manifest => {
                hints.push(Hint::new(PackCommand::Describe, "make a pack"))
            }
            Row::Level(_) => hints.extend([
                Hint::new(PackCommand::Add, "add"),
                Hint::new(PackCommand::Rename, "rename"),
                Hint::new(PackCommand::Shift(-1), "up"),
                Hint::new(PackCommand::Shift(1), "down"),
                Hint::new(PackCommand::Remove, "remove"),
            ]),
            _ => hints.push(Hint::new(PackCommand::Add, "add a level")),
        }
        hints.extend([
            Hint::new(StartCommand::Random, "random"),
            Hint::new(AppCommand::Quit, "quit"),
            Hint::new(StartCommand::Generate, "generate"),
        ]);
        let status = String::new();
        Footer { hints, status }
    }
}
