//! Keeping the measures within their budget.

use std::cell::Cell;

use crate::solve::{Budget, Exhausted, Meter};

/// Well under a millisecond of work, and far more than reading the clock costs.
const BYTES_BETWEEN_CHECKS: usize = 1 << 16;

/// Counts all memory that a measure has touched, even what it has since reused. The memory limit
/// thus bounds the work too, and a measure ends even if there is no timeout.
pub(super) struct Effort {
    meter: Meter,
    bytes: Cell<usize>,
    next_check: Cell<usize>,
}

impl Effort {
    pub fn start(budget: &Budget) -> Self {
        Self {
            meter: budget.start(),
            bytes: Cell::new(0),
            next_check: Cell::new(0),
        }
    }

    pub fn spent(&self) -> usize {
        self.bytes.get()
    }

    #[inline]
    pub fn spend(&self, bytes: usize) -> Result<(), Exhausted> {
        let total = self.bytes.get().saturating_add(bytes);
        self.bytes.set(total);
        if total >= self.next_check.get() {
            self.meter.allow(total)?;
            self.next_check.set(total + BYTES_BETWEEN_CHECKS);
        }
        Ok(())
    }
}
