//! What one search holds, has done and has proved, checked against its budget.
//!
//! Everything that grows with the level is allocated through the ledger, which refuses before the
//! memory is taken. Every loop that grows with the level ticks it, which is how a search notices
//! a timeout or a cancellation wherever it happens to be.

use std::cell::Cell;
use std::ops::Range;

use super::{Exhausted, Meter};

/// A unit of work is a cell, a node or a link: nanoseconds, or a cache miss at worst.
pub(super) const WORK_BETWEEN_CHECKS: usize = 1 << 13;

/// `0..len` in pieces, for a loop that is too tight to tick on every turn.
pub(super) fn batches(len: usize) -> impl Iterator<Item = Range<usize>> {
    let batch = move |i| i * WORK_BETWEEN_CHECKS..len.min((i + 1) * WORK_BETWEEN_CHECKS);
    (0..len.div_ceil(WORK_BETWEEN_CHECKS)).map(batch)
}

pub(super) struct Ledger<'a> {
    meter: &'a Meter<'a>,
    bytes: Cell<usize>,
    unchecked_work: Cell<usize>,
    lower_bound: Cell<usize>,
    /// Cleared while the search answers a narrower question, whose bounds do not hold for the level.
    proving: Cell<bool>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(meter: &'a Meter<'a>) -> Self {
        meter.report(0);
        Self {
            meter,
            bytes: Cell::new(0),
            unchecked_work: Cell::new(0),
            lower_bound: Cell::new(0),
            proving: Cell::new(true),
        }
    }

    /// Counts `work`, and now and then asks whether the search may go on.
    #[inline]
    pub(super) fn tick(&self, work: usize) -> Result<(), Exhausted> {
        self.unchecked_work.update(|unchecked| unchecked + work);
        if self.unchecked_work.get() < WORK_BETWEEN_CHECKS {
            return Ok(());
        }
        self.unchecked_work.set(0);
        self.meter.allow(self.bytes.get())
    }

    /// Books a block of `new` bytes in place of one of `old`. Both exist for a moment.
    pub(super) fn exchange(&self, old: usize, new: usize) -> Result<(), Exhausted> {
        self.meter.allow(self.bytes.get().saturating_add(new))?;
        self.bytes.update(|bytes| bytes + new - old);
        Ok(())
    }

    /// Books one more entry of a hash table, which takes up to four times its room while growing.
    pub(super) fn book_entry<T>(&self) -> Result<(), Exhausted> {
        self.exchange(0, 4 * size_of::<T>())
    }

    /// An empty vector with room for `capacity` items.
    pub(super) fn with_capacity<T>(&self, capacity: usize) -> Result<Vec<T>, Exhausted> {
        self.exchange(0, capacity.saturating_mul(size_of::<T>()))?;
        Ok(Vec::with_capacity(capacity))
    }

    /// `vec![value; len]`, written piece by piece.
    pub(super) fn filled<T: Copy>(&self, value: T, len: usize) -> Result<Vec<T>, Exhausted> {
        let mut items = self.with_capacity(len)?;
        while items.len() < len {
            let piece = WORK_BETWEEN_CHECKS.min(len - items.len());
            self.tick(piece)?;
            items.resize(items.len() + piece, value);
        }
        Ok(items)
    }

    /// Appends a copy of `source` to `items`, piece by piece.
    pub(super) fn extend<T: Copy>(
        &self,
        items: &mut Vec<T>,
        source: &[T],
    ) -> Result<(), Exhausted> {
        self.reserve(items, source.len())?;
        for piece in source.chunks(WORK_BETWEEN_CHECKS) {
            self.tick(piece.len())?;
            items.extend_from_slice(piece);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn push<T>(&self, items: &mut Vec<T>, item: T) -> Result<(), Exhausted> {
        self.reserve(items, 1)?;
        items.push(item);
        Ok(())
    }

    /// Makes room for `more` items.
    #[inline]
    pub(super) fn reserve<T>(&self, items: &mut Vec<T>, more: usize) -> Result<(), Exhausted> {
        if items.capacity() - items.len() < more {
            let capacity = (items.len() + more).max(2 * items.capacity()).max(32);
            self.exchange(items.capacity() * size_of::<T>(), capacity * size_of::<T>())?;
            items.reserve_exact(capacity - items.len());
        }
        Ok(())
    }

    /// Runs `job`, and takes back the memory that it booked and has freed by its end.
    pub(super) fn scope<T>(&self, job: impl FnOnce() -> T) -> T {
        let before = self.bytes.get();
        let result = job();
        self.bytes.set(before);
        result
    }

    /// Like [`Ledger::scope`], for a job whose lower bounds say nothing about the level.
    pub(super) fn aside<T>(&self, job: impl FnOnce() -> T) -> T {
        let before = self.proving.replace(false);
        let result = self.scope(job);
        self.proving.set(before);
        result
    }

    /// Records that no win takes fewer than `moves` moves.
    #[inline]
    pub(super) fn prove(&self, moves: usize) {
        if self.proving.get() && moves > self.lower_bound.get() {
            self.lower_bound.set(moves);
            self.meter.report(moves);
        }
    }

    pub(super) fn lower_bound(&self) -> usize {
        self.lower_bound.get()
    }
}
