//! Taking the terminal over, and giving it back whatever happens.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::{Mutex, PoisonError};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::Show;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;

use super::app::App;

/// What panics have had to say while the screen could not show it.
static PANICS: Mutex<String> = Mutex::new(String::new());

/// The terminal in raw mode on the alternate screen. Dropping it undoes all that.
pub(super) struct Guard {
    /// Never dropped: on a terminal that has closed, that would abort the process.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl Guard {
    pub fn take() -> io::Result<Self> {
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let guard = Self {
            terminal: ManuallyDrop::new(Terminal::new(backend)?),
        };
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Clear(ClearType::All),
            EnableMouseCapture
        )?;
        // The old Windows console has no bracketed paste, and is usable without.
        execute!(io::stdout(), EnableBracketedPaste).ok();
        Ok(guard)
    }

    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        let drawn = self.terminal.draw(|frame| {
            if let Some(caret) = app.draw(frame.buffer_mut()) {
                frame.set_cursor_position(caret);
            }
        });
        drawn.map(drop)
    }

    /// Makes the next frame be drawn whole.
    pub fn forget_frame(&mut self) -> io::Result<()> {
        self.terminal.resize(window()?)
    }

    /// Asks the terminal to put `text` on the system clipboard, which works over SSH too.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Guard {
    /// Every step is tried, and errors are ignored: the terminal may be gone.
    fn drop(&mut self) {
        execute!(io::stdout(), DisableBracketedPaste).ok();
        execute!(
            io::stdout(),
            DisableMouseCapture,
            LeaveAlternateScreen,
            Show
        )
        .ok();
        terminal::disable_raw_mode().ok();
    }
}

pub(super) fn window() -> io::Result<Rect> {
    terminal::size().map(|(columns, rows)| Rect::new(0, 0, columns, rows))
}

/// From now on a panic's message is held back, because the alternate screen would swallow it.
pub(super) fn hold_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let (mut held, trace) = (
            PANICS.lock().unwrap_or_else(PoisonError::into_inner),
            Backtrace::capture(),
        );
        *held += &format!("{panic}\n");
        if trace.status() == BacktraceStatus::Captured {
            *held += &trace.to_string();
        }
    }));
}

/// Lets panics speak for themselves again, and returns what was held back.
pub(super) fn release_panics() -> String {
    drop(std::panic::take_hook());
    std::mem::take(&mut PANICS.lock().unwrap_or_else(PoisonError::into_inner))
}
