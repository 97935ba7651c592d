//! The wait for a generated level.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::{Dialog, Input, Response, centred, text_width};
use crate::generate::{GenerateError, Order};
use crate::level::Level;
use crate::tui::command::AppCommand;
use crate::tui::context::Context;
use crate::tui::jobs::{Job, Jobs};
use crate::tui::look::{BOLD, PLAIN};
use crate::tui::widgets::{Canvas, Panel};
use crate::words::count;

const WIDTH: u16 = 44;

enum News {
    Tried(usize),
    Done(Box<Result<Level, GenerateError>>),
}

/// Shows how the search is getting on, and answers with its result. Closing it cancels the search.
pub(in crate::tui) struct Making {
    order: Order,
    job: Job<News>,
    tried: usize,
}

impl Making {
    pub fn start(order: Order, jobs: &Jobs) -> Self {
        let job = jobs.stream(move |budget, report| {
            let made = order.make(budget, &|tried| _ = report(News::Tried(tried)));
            report(News::Done(Box::new(made)));
        });
        Self {
            order,
            job,
            tried: 0,
        }
    }
}

impl Dialog for Making {
    type Answer = Result<Level, GenerateError>;

    fn handle(&mut self, _: Input, _: &mut Context) -> Response<Self::Answer> {
        for news in self.job.news() {
            match news {
                News::Tried(tried) => self.tried = tried,
                News::Done(made) => return Response::Answer(*made),
            }
        }
        Response::Stay
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let text = match self.order.difficulty {
            Some(difficulty) => format!(
                "Tried {} for one that is {}",
                count(self.tried, "level"),
                difficulty.name()
            ),
            None => "Digging the maze…".to_owned(),
        };
        let inside = canvas.popup(centred(area, text_width(area, WIDTH), 3), "Generating");
        let mut panel = Panel::new(canvas, inside);
        panel.line(Span::styled(text, PLAIN));
        panel.row();
        let cancel = vec![
            Span::styled("Esc", panel.look().faint()),
            Span::styled(" Cancel", BOLD),
        ];
        panel.button(cancel, AppCommand::Back);
    }
}
