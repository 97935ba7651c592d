//! A floor as a perfect maze: exactly one way from its entry to every room, portals included.

use super::islands::{Crossing, Islands};
use super::lattice::Room;
use crate::dice::Dice;
use crate::solve::{Exhausted, Meter};

/// Digging goes on from the newest room, which makes long corridors, but once in this many steps
/// from any room, which makes side branches worth hiding a key in.
const STEPS_PER_BRANCH: usize = 12;
const ROOMS_BETWEEN_BUDGET_CHECKS: usize = 1 << 14;

/// How a room is reached from the entry's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Entry,
    Passage(Room),
    Portal(Room),
}

pub(super) struct Tree {
    /// `None` only while growing.
    links: Vec<Option<Link>>,
    /// Every room, each after its parent.
    order: Vec<Room>,
}

impl Tree {
    /// Joins up every room. Both ends of each crossing and all `spare` nooks become dead ends.
    pub(super) fn grow(
        islands: Islands,
        tour: &[Crossing],
        spare: &[Room],
        dice: &mut Dice,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let lattice = islands.lattice;
        let mut tree = Self {
            links: vec![None; lattice.rooms()],
            order: Vec::with_capacity(lattice.rooms()),
        };
        let mut arrival = Link::Entry;
        let mut fresh = Vec::new();
        for &Crossing { from, to } in tour {
            tree.join(from, arrival);
            arrival = Link::Portal(to);
            let island = islands.of(from);
            let mut active = vec![from];
            while let Some(newest) = active.len().checked_sub(1) {
                if dice.below(STEPS_PER_BRANCH) == 0 {
                    active.swap(newest, dice.below(newest + 1));
                }
                let room = active[newest];
                let is_fresh =
                    |&next: &Room| tree.links[next.index()].is_none() && islands.of(next) == island;
                fresh.clear();
                fresh.extend(lattice.neighbours(room).filter(is_fresh));
                if fresh.len() <= 1 || room == from {
                    active.pop();
                }
                if fresh.is_empty() {
                    continue;
                }
                let next = dice.pick(&fresh);
                tree.join(next, Link::Passage(room));
                if next != to && !spare.contains(&next) {
                    active.push(next);
                }
                if tree.order.len().is_multiple_of(ROOMS_BETWEEN_BUDGET_CHECKS) {
                    meter.allow(0)?;
                }
            }
        }
        Ok(tree)
    }

    fn join(&mut self, room: Room, link: Link) {
        self.links[room.index()] = Some(link);
        self.order.push(room);
    }

    /// Every room, each after its parent.
    pub(super) fn rooms(&self) -> &[Room] {
        &self.order
    }

    pub(super) fn link(&self, room: Room) -> Link {
        self.links[room.index()].expect("a grown tree holds every room")
    }

    /// The room and then its ancestors, back to the entry.
    pub(super) fn way_back(&self, room: Room) -> impl Iterator<Item = Room> {
        std::iter::successors(Some(room), |&room| self.parent(room))
    }

    pub(super) fn parent(&self, room: Room) -> Option<Room> {
        match self.link(room) {
            Link::Entry => None,
            Link::Passage(parent) | Link::Portal(parent) => Some(parent),
        }
    }
}
