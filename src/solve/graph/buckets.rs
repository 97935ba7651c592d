//! Dial's priority queue: a list of nodes for each cost, and a bit that says which lists have any.
//!
//! Only a window of costs has lists. What lies beyond waits in a heap until the window gets there.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use crate::solve::{Exhausted, Meter};

/// Narrower in tests, whose small levels must get beyond it.
const WINDOW: usize = if cfg!(test) { 8 } else { 1 << 12 };
const BITS: usize = if cfg!(test) { 4 } else { u64::BITS as usize };
const END: u32 = u32::MAX;

struct Entry {
    node: u32,
    next: u32,
}

pub(super) struct Buckets {
    /// The cost of the first list.
    base: u32,
    /// The first entry of each list, or [`END`].
    heads: Vec<u32>,
    entries: Vec<Entry>,
    filled: [u64; WINDOW / BITS],
    /// No word of `filled` before this has a bit set.
    word: usize,
    beyond: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Buckets {
    /// Room for so many pushes between one [`Buckets::clear`] and the next.
    pub(super) fn new(pushes: usize, meter: &Meter) -> Result<Self, Exhausted> {
        Ok(Self {
            base: 0,
            heads: meter.filled(END, WINDOW)?,
            entries: meter.with_capacity(pushes)?,
            filled: [0; WINDOW / BITS],
            word: 0,
            beyond: meter.with_capacity(pushes)?.into(),
        })
    }

    pub(super) fn clear(&mut self) {
        for (heads, filled) in self.heads.chunks_mut(BITS).zip(&mut self.filled) {
            if mem::take(filled) != 0 {
                heads.fill(END);
            }
        }
        (self.base, self.word) = (0, 0);
        self.entries.clear();
        self.beyond.clear();
    }

    /// `cost` may not be less than that of the node popped last.
    #[inline(always)]
    pub(super) fn push(&mut self, node: usize, cost: u32) {
        let (node, list) = (node as u32, (cost - self.base) as usize);
        if list < WINDOW {
            let next = mem::replace(&mut self.heads[list], self.entries.len() as u32);
            self.entries.push(Entry { node, next });
            self.filled[list / BITS] |= 1 << (list % BITS);
        } else {
            self.beyond.push(Reverse((cost, node)));
        }
    }

    /// The cheapest node, and its cost.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(usize, u32)> {
        while self.filled[self.word] == 0 {
            if self.word + 1 < self.filled.len() {
                self.word += 1;
            } else {
                self.move_window()?;
            }
        }
        let bit = self.filled[self.word].trailing_zeros() as usize;
        let list = self.word * BITS + bit;
        let Entry { node, next } = self.entries[self.heads[list] as usize];
        self.heads[list] = next;
        self.filled[self.word] ^= u64::from(next == END) << bit;
        Some((node as usize, self.base + list as u32))
    }

    /// Moves the empty window on to the cheapest cost beyond it, if there is any.
    #[cold]
    fn move_window(&mut self) -> Option<()> {
        (self.base, self.word) = (self.beyond.peek()?.0.0, 0);
        while let Some(&Reverse((cost, node))) = self.beyond.peek()
            && cost < self.base + WINDOW as u32
        {
            self.beyond.pop();
            self.push(node as usize, cost);
        }
        Some(())
    }
}
