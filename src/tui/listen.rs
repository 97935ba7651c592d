//! The threads that wait for the outside world, so that an idle program waits on one channel and
//! uses no CPU.

use std::io;

use crossterm::event::{self, Event, MouseEventKind};

use super::jobs::{Jobs, Message};

/// A signal, by what is to be done about it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), expect(dead_code))]
pub(super) enum Signal {
    Stop,
    Continue,
    /// With its number.
    End(i32),
}

pub(super) fn to_input(jobs: &Jobs) {
    jobs.thread(|jobs| {
        while let Ok(event) = event::read() {
            if !matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved) {
                jobs.wake(Message::Input(event));
            }
        }
        jobs.wake(Message::TerminalLost);
    });
}

#[cfg(unix)]
pub(super) fn to_signals(jobs: &Jobs) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};

    /// A main loop that is stuck, on a dead disk for instance, must not make the process immortal.
    const GRACE: std::time::Duration = std::time::Duration::from_secs(10);

    let all = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ];
    let mut signals = signal_hook::iterator::Signals::new(all)?;
    jobs.thread(move |jobs| {
        for number in &mut signals {
            jobs.wake(Message::Signal(match number {
                // Caught, a file size limit is a failed save like any other.
                SIGXFSZ => continue,
                SIGTSTP => Signal::Stop,
                SIGCONT => Signal::Continue,
                _ => Signal::End(number),
            }));
            if ![SIGTSTP, SIGCONT].contains(&number) {
                std::thread::sleep(GRACE);
                die_of(number);
            }
        }
    });
    // A terminal can close without a SIGHUP reaching this process, and then crossterm only spins.
    jobs.thread(|jobs| {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            jobs.wake(Message::TerminalLost);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn to_signals(_: &Jobs) -> io::Result<()> {
    Ok(())
}

/// Who is stopped until the shell continues them.
#[derive(Clone, Copy, Debug)]
pub(super) enum Stop {
    /// Only the process that the signal was sent to.
    Process,
    /// As Ctrl+Z does, or a shell that started us through a script would not get its prompt back.
    Group,
}

#[cfg(unix)]
pub(super) fn stop(whom: Stop) {
    use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};
    let stopped = match whom {
        Stop::Process => kill_process(getpid(), Signal::STOP),
        Stop::Group => kill_current_process_group(Signal::STOP),
    };
    stopped.ok();
}

#[cfg(not(unix))]
pub(super) fn stop(_: Stop) {}

/// Ends the process as the signal would have, so that whoever sent it sees that it worked.
pub(super) fn die_of(_signal: i32) {
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(_signal).ok();
}
