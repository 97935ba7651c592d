//! Keeps the recovery file in step with the unsaved work, on a thread of its own.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crate::edit::Revision;
use crate::store::{Folders, Recovery, Snapshot, Workbook};
use crate::tui::context::Context;
use crate::tui::jobs::{Jobs, Message};

/// Counted from the first edit that is not yet kept, so that steady drawing cannot put it off.
const DELAY: Duration = Duration::from_secs(1);

const RETRY: Duration = Duration::from_secs(30);

enum Order {
    Write(Snapshot),
    Discard,
    /// Is answered, by being dropped, once the orders before it are done.
    Ping(Sender<()>),
    /// From now on use this file, which holds the work that has just been recovered.
    Adopt(Recovery),
}

impl Order {
    /// What makes the recovery file match `workbook` as it is now.
    fn to_match(workbook: &Workbook) -> Self {
        match workbook.is_modified() {
            true => Self::Write(Snapshot::of(workbook)),
            false => Self::Discard,
        }
    }
}

pub(super) struct Autosave {
    orders: Sender<Order>,
    failures: Receiver<io::Error>,
    worker: JoinHandle<()>,
    /// The revisions last sent to be written.
    kept: Vec<Revision>,
    due: Option<Instant>,
}

impl Autosave {
    pub fn start(folders: &Folders, jobs: &Jobs) -> Self {
        let ((orders, inbox), (failed, failures)) = (mpsc::channel(), mpsc::channel());
        let mut file = Recovery::new(folders);
        let worker = jobs.thread(move |jobs| {
            for order in inbox {
                match order {
                    Order::Write(snapshot) => {
                        if let Err(error) = file.write(snapshot) {
                            failed.send(error).ok();
                            jobs.wake(Message::Progress);
                        }
                    }
                    Order::Discard => file.discard(),
                    Order::Ping(sender) => drop(sender),
                    Order::Adopt(other) => std::mem::replace(&mut file, other).discard(),
                }
            }
        });
        Self {
            orders,
            failures,
            worker,
            kept: Vec::new(),
            due: None,
        }
    }

    fn order(&self, order: Order) {
        // The worker ends early only by a panic, which has been reported.
        self.orders.send(order).ok();
    }

    pub fn adopt(&mut self, file: Recovery, workbook: &Workbook) {
        self.order(Order::Adopt(file));
        self.kept = workbook.unsaved().collect();
    }

    /// Returns when it must be called again.
    pub fn settle(&mut self, workbook: &Workbook, cx: &mut Context) -> Option<Instant> {
        if let Some(error) = self.failures.try_iter().last() {
            cx.complain(format!(
                "Save soon: no recovery file can be written ({error})"
            ));
            (self.kept, self.due) = (Vec::new(), Some(cx.now + RETRY));
        }
        let unsaved: Vec<_> = workbook.unsaved().collect();
        if unsaved == self.kept {
            self.due = None;
            return None;
        } else if unsaved.is_empty() {
            self.order(Order::Discard);
        } else if *self.due.get_or_insert(cx.now + DELAY) <= cx.now {
            self.order(Order::Write(Snapshot::of(workbook)));
        } else {
            return self.due;
        }
        (self.kept, self.due) = (unsaved, None);
        None
    }

    pub fn write_and_wait(&mut self, workbook: &Workbook) {
        self.kept = workbook.unsaved().collect();
        self.order(Order::to_match(workbook));
        let (ping, pong) = mpsc::channel();
        self.order(Order::Ping(ping));
        pong.recv().ok();
    }

    pub fn discard(self) {
        self.finish(Order::Discard).ok();
    }

    /// Writes any unsaved work and waits for that. Returns whether there was any.
    pub fn flush(self, workbook: &Workbook) -> io::Result<bool> {
        self.finish(Order::to_match(workbook))?;
        Ok(workbook.is_modified())
    }

    fn finish(self, last: Order) -> io::Result<()> {
        self.failures.try_iter().for_each(drop);
        self.order(last);
        drop(self.orders);
        (self.worker.join())
            .map_err(|_| io::Error::other("the thread that writes it has panicked"))?;
        self.failures.try_iter().last().map_or(Ok(()), Err)
    }
}
