//! The states that A* has found, the best way to each, and the order in which to search them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::{mem, thread};

use rustc_hash::FxHashMap;

use crate::level::Keys;
use crate::solve::graph::FAR;
use crate::solve::{Exhausted, Meter};

/// One table of millions of states would stall for most of a second each time that it grew, deaf
/// to cancellation, and need half as much memory again. Many small ones grow one by one.
const SHARDS: usize = 64;
const MOST_VISITS_FREED_IN_PLACE: usize = 1 << 20;

/// A state, and a way to it.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub(super) site: u32,
    /// The keys held, this site's included.
    pub(super) keys: Keys,
    pub(super) moves: u32,
    /// The number of the visit before. The first visit, number 0, names itself.
    pub(super) parent: u32,
}

/// A visit's place in the queue: the least bound first, and among equals the latest visit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket(Reverse<u64>);

impl Ticket {
    /// Set once the bound is the visit's own, and not just what its parent could tell.
    const EXAMINED: u64 = 1 << 32;

    fn new(bound: u32, number: u32) -> Self {
        Self(Reverse(u64::from(bound) << 33 | u64::from(!number)))
    }

    /// No win by way of this visit takes fewer moves in all.
    pub(super) fn bound(self) -> u32 {
        (self.0.0 >> 33) as u32
    }

    pub(super) fn number(self) -> u32 {
        !(self.0.0 as u32)
    }

    pub(super) fn is_examined(self) -> bool {
        self.0.0 & Self::EXAMINED != 0
    }

    pub(super) fn examined(self) -> Self {
        Self(Reverse(self.0.0 | Self::EXAMINED))
    }
}

pub(super) struct Agenda {
    visits: Vec<Visit>,
    queue: BinaryHeap<Ticket>,
    fewest_moves: [FxHashMap<(u32, Keys), u32>; SHARDS],
}

fn shard(site: u32, keys: Keys) -> usize {
    let hash = (keys.bits() ^ site.rotate_right(6)).wrapping_mul(0x9E37_79B9);
    (hash >> (u32::BITS - SHARDS.ilog2())) as usize
}

/// Giving a gibibyte back to the system takes longer than a cancelled search may, so a large agenda
/// is left to a thread of its own. If none can be started, it is freed here after all.
impl Drop for Agenda {
    fn drop(&mut self) {
        if self.visits.len() > MOST_VISITS_FREED_IN_PLACE {
            let tables = self.fewest_moves.each_mut().map(mem::take);
            let memory = (
                mem::take(&mut self.visits),
                mem::take(&mut self.queue),
                tables,
            );
            let _ = thread::Builder::new().spawn(move || drop(memory));
        }
    }
}

impl Agenda {
    pub(super) fn new() -> Self {
        Self {
            visits: Vec::new(),
            queue: BinaryHeap::new(),
            fewest_moves: std::array::from_fn(|_| FxHashMap::default()),
        }
    }

    pub(super) fn visit(&self, number: u32) -> Visit {
        self.visits[number as usize]
    }

    /// The length of the best way known to `site` with just these `keys`, or [`FAR`].
    pub(super) fn fewest_moves(&self, site: u32, keys: Keys) -> u32 {
        let table = &self.fewest_moves[shard(site, keys)];
        table.get(&(site, keys)).copied().unwrap_or(FAR)
    }

    /// Queues `visit`, unless a way to its state is known that is no longer.
    pub(super) fn add(
        &mut self,
        visit: Visit,
        bound: impl FnOnce() -> u32,
        meter: &Meter,
    ) -> Result<(), Exhausted> {
        let table = &mut self.fewest_moves[shard(visit.site, visit.keys)];
        if table.len() == table.capacity() {
            // A slot takes 13 bytes, and seven in eight may be filled.
            let (old, new) = (table.capacity(), (2 * table.capacity()).max(28));
            meter.rebook(16 * old, 16 * new)?;
            table.reserve(new - old);
        }
        let fewest = table.entry((visit.site, visit.keys)).or_insert(FAR);
        if visit.moves >= *fewest {
            return Ok(());
        }
        *fewest = visit.moves;

        if self.queue.len() == self.queue.capacity() {
            let (old, new) = (self.queue.len(), (2 * self.queue.len()).max(64));
            meter.rebook(old * size_of::<Ticket>(), new * size_of::<Ticket>())?;
            self.queue.reserve_exact(new - old);
        }
        let number = u32::try_from(self.visits.len()).map_err(|_| Exhausted::Memory)?;
        self.queue.push(Ticket::new(bound().min(FAR), number));
        meter.push(&mut self.visits, visit)
    }

    /// Puts back the ticket that was taken last, with a greater bound.
    pub(super) fn postpone(&mut self, ticket: Ticket, bound: u32) {
        let later = Ticket::new(bound.min(FAR), ticket.number());
        self.queue.push(if ticket.is_examined() {
            later.examined()
        } else {
            later
        });
    }

    /// The most promising visit, unless all that are left are hopeless.
    pub(super) fn take(&mut self) -> Option<Ticket> {
        self.queue.pop().filter(|ticket| ticket.bound() < FAR)
    }
}
