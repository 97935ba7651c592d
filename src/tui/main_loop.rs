//! The main loop: wait, handle everything that has queued up, draw once.

use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::PathBuf;
use std::sync::Once;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context as _;
use crossterm::event::Event;

use super::app::{App, Rescue, Surroundings};
use super::context::Effect;
use super::jobs::{Jobs, Message, Signal};
use super::process::{self, Stop};
use super::terminal::{self, Guard};
use super::{Launch, Look, Settings, detect, listen};
use crate::store::Folders;

/// Input that never lets up still gets a frame this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// How long the main loop has to end the program after a fatal signal, before it is taken to be stuck.
const GRACE: Duration = Duration::from_secs(1);
/// Enough for another thread to pass a signal on, or to write a few bytes.
const MOMENT: Duration = Duration::from_millis(400);

/// Why the loop does not go on to the next frame as usual.
pub(super) enum Break {
    Quit,
    /// The window may have lost what it showed, as in a resize that ends at the old size.
    Redraw,
    /// The screen must be set up afresh, perhaps after a spell in the shell.
    Retake(Option<Stop>),
    Signal(i32),
    TerminalLost,
    Panic,
}

/// Takes over the terminal until the user quits.
pub(crate) fn run(launch: Launch, look: Look, settings: Settings) -> anyhow::Result<()> {
    terminal::require(launch.reads_stdin())?;
    let look = look.with_theme(
        &settings
            .theme
            .unwrap_or_else(|| *detect::suitable_theme(look.depth).theme()),
    );
    let (sender, messages) = mpsc::channel();
    let jobs = Jobs::new(Some(sender));
    let surroundings = Surroundings {
        fortune: Default::default(),
        look,
        settings,
        window: terminal::window()?,
        folder: PathBuf::new(),
        folders: Folders::of_user(),
        jobs: jobs.clone(),
    };
    let mut app = App::new(launch, surroundings)?;
    let rescue = app.rescue();
    process::catch_signals(&jobs, move || end_if_stuck(&rescue))?;
    listen::to_input(&jobs).context("cannot read the keyboard")?;
    terminal::hold_panics();
    let mut guard = None;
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
    take_leave(kept);
    match end.context("the terminal failed")? {
        Break::Signal(number) => process::die_of(number),
        Break::Panic => resume_unwind(Box::new(())),
        Break::Quit | Break::TerminalLost | Break::Redraw | Break::Retake(_) => {}
    }
    Ok(())
}

/// Does for a main loop that is blocked, on a stalled terminal or a dead disk, what it would have
/// done about a fatal signal.
fn end_if_stuck(rescue: &Rescue) {
    thread::sleep(GRACE);
    let kept = rescue.keep_work();
    let leaving = thread::spawn(|| take_leave(kept));
    // The rest of a frame may be in the way as well as what the terminal has not read.
    for _ in 0..4 {
        thread::sleep(MOMENT);
        if leaving.is_finished() {
            break;
        }
        terminal::discard_output();
    }
}

/// Gives the terminal back, and says what became of the work. Of two callers, the first speaks.
fn take_leave(kept: io::Result<bool>) {
    static LEAVE: Once = Once::new();
    LEAVE.call_once(|| {
        terminal::give_back();
        let mut last_words = terminal::release_panics();
        match kept {
            Ok(true) => {
                last_words += "Unsaved work has been kept: the next start offers it back.\n"
            }
            Ok(false) => {}
            Err(error) => last_words += &format!("Unsaved work could not be kept: {error}\n"),
        }
        io::stderr().write_all(last_words.as_bytes()).ok();
    });
}

/// Stays stopped while the job is in the background, unless it was continued only to be ended, as
/// by `kill %1`.
fn wait_for_foreground(messages: &Receiver<Message>) -> Option<Break> {
    while process::is_in_background() {
        match messages.recv_timeout(MOMENT) {
            Ok(Message::Signal(Signal::End(number))) => return Some(Break::Signal(number)),
            Ok(Message::Panic) => return Some(Break::Panic),
            Err(_) if process::is_in_background() => process::stop(Stop::Process),
            _ => {}
        }
    }
    None
}

fn interact(
    app: &mut App,
    guard: &mut Option<Guard>,
    messages: &Receiver<Message>,
) -> io::Result<Break> {
    loop {
        let screen = match guard {
            Some(screen) => screen,
            None => match wait_for_foreground(messages) {
                Some(end) => return Ok(end),
                None => guard.insert(Guard::take(app.look().depth, app.settings().mouse)?),
            },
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
            Some(Break::Retake(Some(_))) if !process::can_be_continued() => {
                app.complain("Not suspended: there is no shell to go back to");
            }
            Some(Break::Retake(stop)) => {
                *guard = None;
                if let Some(whom) = stop {
                    app.keep_now();
                    process::stop(whom);
                }
            }
            Some(Break::Redraw) => screen.forget_frame(),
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
            Message::Resized => return Some(Break::Redraw),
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
                Effect::Redraw => return Some(Break::Redraw),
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
