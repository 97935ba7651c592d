//! The open dialog, together with what waits for its answer.

use ratatui::layout::Rect;

use super::App;
use crate::tui::dialog::{Dialog, Input, Response};
use crate::tui::widgets::Canvas;

/// A dialog and its continuation, whatever the type of the answer. Dropping it gives both up.
pub(super) trait Modal {
    /// Returns whether it stays open.
    fn feed(&mut self, input: Input, app: &mut App) -> bool;

    fn draw(&self, canvas: &mut Canvas, area: Rect);
}

struct Waiting<D, F> {
    dialog: D,
    then: F,
}

impl<D: Dialog, F: FnMut(&mut App, D::Answer) -> anyhow::Result<()>> Modal for Waiting<D, F> {
    fn feed(&mut self, input: Input, app: &mut App) -> bool {
        match self.dialog.handle(input, &mut app.cx) {
            Response::Stay => return true,
            Response::Close => {}
            Response::Run(command) => app.run(command),
            Response::Answer(answer) => {
                if let Err(error) = (self.then)(app, answer) {
                    self.dialog.reject(error.to_string());
                    return true;
                }
            }
        }
        false
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.dialog.draw(canvas, area);
    }
}

impl App {
    /// Opens `dialog`. If `then` objects to the answer, the dialog stays and shows why.
    pub(super) fn ask<D: Dialog + 'static>(
        &mut self,
        dialog: D,
        then: impl FnMut(&mut App, D::Answer) -> anyhow::Result<()> + 'static,
    ) {
        self.modal = Some(Box::new(Waiting { dialog, then }));
    }

    /// As [`App::ask`], for an answer that cannot be objected to.
    pub(super) fn ask_once<D: Dialog + 'static>(
        &mut self,
        dialog: D,
        then: impl FnOnce(&mut App, D::Answer) + 'static,
    ) {
        let mut then = Some(then);
        self.ask(dialog, move |app, answer| {
            if let Some(then) = then.take() {
                then(app, answer);
            }
            Ok(())
        });
    }

    /// Passes `input` to the open dialog, if there is one.
    pub(super) fn feed_modal(&mut self, input: Input) {
        if let Some(mut modal) = self.modal.take()
            && modal.feed(input, self)
        {
            self.modal = Some(modal);
        }
    }
}
