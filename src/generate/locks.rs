//! Keys and doors in a chain: each door shuts off the next key, and the last shuts off the goal.
//!
//! A door stands on the way to the next key, past the point where that way leaves the ways to all
//! earlier keys. So each key can be reached in its turn, and none can be skipped.

use super::lattice::Room;
use super::tree::{Link, Tree};
use crate::dice::Dice;

pub(super) struct Lock {
    /// A dead end.
    pub key: Room,
    /// The rooms before and behind the door.
    pub door: (Room, Room),
}

/// `count` locks in the order of opening. The tree has that many dead ends off the way to `goal`.
pub(super) fn chain(tree: &Tree, goal: Room, count: usize, dice: &mut Dice) -> Vec<Lock> {
    let mut trodden = Trodden::new(tree);
    trodden.extend_to(goal);
    let mut prizes = Vec::new();
    for _ in 0..count {
        let hideout = trodden.remotest();
        trodden.extend_to(hideout);
        prizes.push(hideout);
    }
    // Nearest first, so that the floor opens up bit by bit.
    prizes.sort_by_cached_key(|&room| tree.way_back(room).count());
    prizes.push(goal);

    let mut trodden = Trodden::new(tree);
    trodden.extend_to(prizes[0]);
    let lock = |pair: &[Room]| Lock {
        key: pair[0],
        door: doorway(tree, &trodden.extend_to(pair[1]), dice),
    };
    prizes.windows(2).map(lock).collect()
}

/// A passage in the first half of `branch`, which is listed from its dead end backwards.
fn doorway(tree: &Tree, branch: &[Room], dice: &mut Dice) -> (Room, Room) {
    // A door right after a portal would leave the hero no cell to step off to, and so no way back.
    let is_arrival = |room| matches!(tree.link(room), Link::Portal(_));
    let passage = |&room: &Room| match tree.link(room) {
        Link::Passage(parent) if !is_arrival(parent) => Some((parent, room)),
        _ => None,
    };
    let passages: Vec<_> = branch.iter().filter_map(passage).collect();
    dice.pick(&passages[passages.len() / 2..])
}

/// The rooms on the ways from the entry to some others.
struct Trodden<'a> {
    tree: &'a Tree,
    rooms: Vec<bool>,
}

impl<'a> Trodden<'a> {
    fn new(tree: &'a Tree) -> Self {
        let rooms = vec![false; tree.rooms().len()];
        Self { tree, rooms }
    }

    /// Treads the way to `room`, and returns the part of it that is new, from `room` backwards.
    fn extend_to(&mut self, room: Room) -> Vec<Room> {
        let is_new = |room: &Room| !std::mem::replace(&mut self.rooms[room.index()], true);
        self.tree.way_back(room).take_while(is_new).collect()
    }

    /// The dead end that takes the longest detour to reach.
    fn remotest(&self) -> Room {
        let mut detours = vec![0_u32; self.rooms.len()];
        let mut best = (0, Room::default());
        for &room in self.tree.rooms() {
            if !self.rooms[room.index()]
                && let Some(parent) = self.tree.parent(room)
            {
                detours[room.index()] = detours[parent.index()] + 1;
                best = best.max((detours[room.index()], room));
            }
        }
        best.1
    }
}
