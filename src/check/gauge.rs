//! Keeping the checks within their budget.

use std::cell::Cell;

use crate::solve::{Budget, Exhausted, Meter};

/// Well under a millisecond of work, and far more than reading the clock costs.
const STEPS_BETWEEN_LOOKS: usize = 4096;

/// Counts the work done and the memory held, and looks at the budget often enough.
pub(super) struct Gauge<'a> {
    meter: Meter<'a>,
    bytes: Cell<usize>,
    steps: Cell<usize>,
}

impl<'a> Gauge<'a> {
    pub fn start(budget: &'a Budget) -> Self {
        Self {
            meter: budget.start(),
            bytes: Cell::new(0),
            steps: Cell::new(0),
        }
    }

    /// What is left for the solver.
    pub fn remaining(&self) -> Budget {
        self.meter.remaining()
    }

    /// Counts `steps` small pieces of work.
    #[inline]
    pub fn work(&self, steps: usize) -> Result<(), Exhausted> {
        self.steps.set(self.steps.get() + steps);
        if self.steps.get() < STEPS_BETWEEN_LOOKS {
            return Ok(());
        }
        self.steps.set(0);
        self.borrow(0)
    }

    /// Fails unless `bytes` more may be used for a while.
    pub fn borrow(&self, bytes: usize) -> Result<(), Exhausted> {
        self.meter.allow(self.bytes.get() + bytes)
    }

    /// Fails unless `bytes` more may be used until the checks end.
    pub fn keep(&self, bytes: usize) -> Result<(), Exhausted> {
        self.borrow(bytes)?;
        self.bytes.set(self.bytes.get() + bytes);
        Ok(())
    }

    pub fn zeros(&self, len: usize) -> Result<Vec<u32>, Exhausted> {
        self.keep(len * size_of::<u32>())?;
        Ok(vec![0; len])
    }

    /// Appends to `list`, asking first if it has to grow.
    #[inline]
    pub fn push<T>(&self, list: &mut Vec<T>, item: T) -> Result<(), Exhausted> {
        if list.len() == list.capacity() {
            let more = list.len() / 2 + 16;
            self.keep(more * size_of::<T>())?;
            list.reserve_exact(more);
        }
        list.push(item);
        Ok(())
    }
}
