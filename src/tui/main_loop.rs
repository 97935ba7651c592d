//! The main loop: wait, handle everything that has queued up, draw once.

use std::io::{self, IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context as _, ensure};
use crossterm::event::Event;

use super::app::{App, Surroundings};
use super::context::Effect;
use super::jobs::{Jobs, Message};
use super::listen::{self, Signal, Stop};
use super::terminal::{self, Guard};
use super::{Launch, Look};
use crate::store::Folders;

/// Input that never lets up still gets a frame this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// Why the loop does not go on to the next frame as usual.
pub(super) enum Break {
    Quit,
    /// Even back at its old size, the window may have lost what it showed.
    Resized,
    /// The screen must be set up afresh, perhaps after a spell in the shell.
    Retake(Option<Stop>),
    Signal(i32),
    TerminalLost,
    Panic,
}

/// Takes over the terminal until the user quits.
pub(crate) fn run(launch: Launch, look: Look) -> anyhow::Result<()> {
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        "this needs a terminal; `solve`, `check` and the other commands work without one"
    );
    let (sender, messages) = mpsc::channel();
    let jobs = Jobs::new(Some(sender));
    let surroundings = Surroundings {
        look,
        window: terminal::window()?,
        folder: PathBuf::new(),
        folders: Folders::of_user(),
        jobs: jobs.clone(),
    };
    let mut app = App::new(launch, surroundings)?;
    listen::to_signals(&jobs)?;
    let mut guard = Some(Guard::take().context("cannot set the terminal up")?);
    terminal::hold_panics();
    listen::to_input(&jobs);
    let end = catch_unwind(AssertUnwindSafe(|| {
        interact(&mut app, &mut guard, &messages)
    }));
    let end = end.unwrap_or(Ok(Break::Panic));

    // The work comes first: nothing that is done to a dying terminal can be counted on.
    let kept = match end {
        Ok(Break::Quit) => {
            app.close();
            Ok(false)
        }
        _ => app.abandon(),
    };
    drop(guard);
    let mut last_words = terminal::release_panics();
    match kept {
        Ok(true) => last_words += "Unsaved work has been kept: the next start offers it back.\n",
        Ok(false) => {}
        Err(error) => last_words += &format!("Unsaved work could not be kept: {error}\n"),
    }
    io::stderr().write_all(last_words.as_bytes()).ok();
    match end.context("the terminal failed")? {
        Break::Signal(number) => listen::die_of(number),
        Break::Panic => resume_unwind(Box::new(())),
        Break::Quit | Break::TerminalLost | Break::Resized | Break::Retake(_) => {}
    }
    Ok(())
}

fn interact(
    app: &mut App,
    guard: &mut Option<Guard>,
    messages: &Receiver<Message>,
) -> io::Result<Break> {
    loop {
        let screen = match guard {
            Some(screen) => screen,
            None => guard.insert(Guard::take()?),
        };
        app.resize(terminal::window()?);
        let due = app.settle(Instant::now());
        screen.draw(app)?;
        let first = match due {
            Some(due) => messages
                .recv_timeout(due.saturating_duration_since(Instant::now()))
                .ok(),
            None => messages.recv().ok(),
        };
        let copy = |text: &str| _ = screen.copy(text);
        match handle_batch(app, first.into_iter().chain(messages.try_iter()), copy) {
            Some(Break::Retake(stop)) => {
                *guard = None;
                if let Some(whom) = stop {
                    app.keep_now();
                    listen::stop(whom);
                }
            }
            Some(Break::Resized) => screen.forget_frame()?,
            Some(end) => return Ok(end),
            None => {}
        }
    }
}

/// Handles messages until there are none, or until it is time for a frame.
pub(super) fn handle_batch(
    app: &mut App,
    messages: impl Iterator<Item = Message>,
    mut copy: impl FnMut(&str),
) -> Option<Break> {
    let began = Instant::now();
    for message in messages {
        match message {
            Message::Input(Event::Resize(..)) => return Some(Break::Resized),
            Message::Input(event) => {
                crash_on_request(&event);
                app.handle(event, began);
            }
            Message::Progress => {}
            Message::Panic => return Some(Break::Panic),
            Message::TerminalLost => return Some(Break::TerminalLost),
            Message::Signal(Signal::End(number)) => return Some(Break::Signal(number)),
            Message::Signal(Signal::Stop) => return Some(Break::Retake(Some(Stop::Process))),
            Message::Signal(Signal::Continue) => return Some(Break::Retake(None)),
        }
        for effect in app.take_effects() {
            match effect {
                Effect::Copy(text) => copy(&text),
                Effect::Suspend => return Some(Break::Retake(Some(Stop::Group))),
                Effect::Quit => return Some(Break::Quit),
            }
        }
        if began.elapsed() > LONGEST_BATCH {
            break;
        }
    }
    None
}

/// Lets the tests see what a panic does to a real terminal. Release builds do not have it.
fn crash_on_request(event: &Event) {
    let is_f12 = event
        .as_key_event()
        .is_some_and(|key| key.code.is_function_key(12));
    if cfg!(debug_assertions) && is_f12 && std::env::var_os("MAZEWRIGHT_CRASH_ON_F12").is_some() {
        panic!("asked to crash");
    }
}
