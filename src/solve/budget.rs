//! How much a search may spend, and how to stop or watch it from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The memory and time that one search may use. The default is 1 GiB and no timeout.
#[derive(Clone, Debug)]
pub struct Budget {
    memory: usize,
    timeout: Option<Duration>,
    monitor: Monitor,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            memory: 1 << 30,
            timeout: None,
            monitor: Monitor::default(),
        }
    }
}

impl Budget {
    /// Gives up rather than use more than `bytes` of memory.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Gives up after `timeout`.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Reports progress to `monitor`, and gives up once that is cancelled.
    #[must_use]
    pub fn with_monitor(mut self, monitor: Monitor) -> Self {
        self.monitor = monitor;
        self
    }

    /// Starts the clock.
    pub(crate) fn start(&self) -> Meter<'_> {
        let deadline = self.timeout.and_then(|t| Instant::now().checked_add(t));
        Meter {
            budget: self,
            deadline,
        }
    }
}

/// A handle on a running search. Clones refer to the same search.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    lower_bound: AtomicUsize,
}

impl Monitor {
    /// Asks the search to give up.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// The search has proved so far that no win takes fewer moves than this.
    pub fn lower_bound(&self) -> usize {
        self.0.lower_bound.load(Relaxed)
    }
}

/// Which part of the budget ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Exhausted {
    /// Going on would have taken more memory than allowed.
    #[error("the memory budget ran out")]
    Memory,
    /// The timeout passed.
    #[error("the time budget ran out")]
    Time,
    /// [`Monitor::cancel`] was called.
    #[error("the search was cancelled")]
    Cancelled,
}

/// A budget whose clock is running.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    deadline: Option<Instant>,
}

impl Meter<'_> {
    /// Fails unless the search may go on and hold `bytes`. Ask before reserving them.
    pub(crate) fn allow(&self, bytes: usize) -> Result<(), Exhausted> {
        if self.budget.monitor.is_cancelled() {
            Err(Exhausted::Cancelled)
        } else if bytes > self.budget.memory {
            Err(Exhausted::Memory)
        } else if self.deadline.is_some_and(|end| Instant::now() >= end) {
            Err(Exhausted::Time)
        } else {
            Ok(())
        }
    }

    /// The budget for a further search that must end when this one has to.
    pub(crate) fn remaining(&self) -> Budget {
        let timeout = (self.deadline).map(|end| end.saturating_duration_since(Instant::now()));
        Budget {
            timeout,
            ..self.budget.clone()
        }
    }

    /// Tells the monitor that no win takes fewer than `moves` moves.
    pub(crate) fn report(&self, moves: usize) {
        self.budget.monitor.0.lower_bound.store(moves, Relaxed);
    }
}
