//! Listening to the keyboard and the mouse on other threads, so that an idle program waits on one
//! channel and uses no CPU.

#[cfg(any(not(unix), test))]
mod burst;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod sequence;

use std::io;

use crossterm::event::{Event, MouseEventKind};

use super::jobs::{Jobs, Message};

/// Reads the terminal's bytes itself. crossterm takes `ESC ESC` for one Esc and cannot wait for the
/// rest of a sequence, so the tail of an arrow key would arrive as letters, which are commands.
#[cfg(unix)]
pub(super) fn to_input(jobs: &Jobs) -> io::Result<()> {
    use std::io::ErrorKind::{Interrupted, WouldBlock};
    use std::io::{IsTerminal, Read};
    use std::sync::mpsc::{self, RecvTimeoutError};
    use std::time::Duration;

    let mut keyboard: Box<dyn Read + Send> = match io::stdin().is_terminal() {
        true => Box::new(io::stdin()),
        false => Box::new(std::fs::File::open("/dev/tty")?),
    };
    // A second thread does the timing, since macOS cannot poll `/dev/tty`.
    let (sender, reads) = mpsc::channel();
    jobs.thread(move |_| {
        let mut buffer = vec![0; 1 << 16];
        let mut failures = 0;
        // One failure proves nothing: the job may have been in the background until just now.
        while failures < 2 {
            match keyboard.read(&mut buffer) {
                Ok(length @ 1..) => {
                    sender.send(buffer[..length].to_vec()).ok();
                    failures = 0;
                    continue;
                }
                Err(error) if matches!(error.kind(), Interrupted | WouldBlock) => {}
                _ if super::process::is_in_background() => failures = 0,
                _ => failures += 1,
            }
            std::thread::sleep(Duration::from_millis(20));
        }
    });
    jobs.thread(move |jobs| {
        let mut decoder = decoder::Decoder::default();
        loop {
            let events = match reads.recv_timeout(decoder.patience().unwrap_or(Duration::MAX)) {
                Ok(bytes) => decoder.feed(&bytes),
                Err(RecvTimeoutError::Timeout) => decoder.time_out(),
                // A terminal can close without a SIGHUP reaching this process.
                Err(RecvTimeoutError::Disconnected) => return jobs.wake(Message::TerminalLost),
            };
            forward(events, jobs);
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn to_input(jobs: &Jobs) -> io::Result<()> {
    use crossterm::event::{poll, read};

    jobs.thread(|jobs| {
        while let Ok(first) = read() {
            let next = || poll(burst::GAP).ok()?.then(read)?.ok();
            forward(burst::gather(first, next), jobs);
        }
        jobs.wake(Message::TerminalLost);
    });
    Ok(())
}

fn forward(events: Vec<Event>, jobs: &Jobs) {
    for event in events {
        match event {
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => {}
            Event::Resize(..) => jobs.wake(Message::Resized),
            _ => jobs.wake(Message::Input(event)),
        }
    }
}
