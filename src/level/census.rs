//! Counts of the special tiles, kept up to date cell by cell so that no rule has to scan a level.

use super::{Digit, Keys, Letter, Tile};

/// The tiles whose places are tracked come first: the portals, the start and the exit.
const TRACKED: usize = Digit::COUNT + 2;
const SLOTS: usize = TRACKED + 1 + 2 * Letter::COUNT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Census {
    counts: [u32; SLOTS],
    /// The XOR of the indices of each tile's cells. Of one cell that is its index, and of two it
    /// turns either into the other, however many have come and gone.
    places: [u32; TRACKED],
    keys: Keys,
}

fn slot(tile: Tile) -> Option<usize> {
    Some(match tile {
        Tile::Floor | Tile::Wall => return None,
        Tile::Portal(digit) => digit.index(),
        Tile::Start => Digit::COUNT,
        Tile::Exit => Digit::COUNT + 1,
        Tile::Teleporter => TRACKED,
        Tile::Key(letter) => TRACKED + 1 + letter.index(),
        Tile::Door(letter) => TRACKED + 1 + Letter::COUNT + letter.index(),
    })
}

impl Census {
    pub(super) const EMPTY: Self = Self {
        counts: [0; SLOTS],
        places: [0; TRACKED],
        keys: Keys::NONE,
    };

    pub(super) fn add(&mut self, index: usize, tile: Tile) {
        self.record(index, tile, 1);
    }

    pub(super) fn remove(&mut self, index: usize, tile: Tile) {
        self.record(index, tile, -1);
    }

    fn record(&mut self, index: usize, tile: Tile, change: i32) {
        let Some(slot) = slot(tile) else { return };
        self.counts[slot] = self.counts[slot].wrapping_add_signed(change);
        if let Some(place) = self.places.get_mut(slot) {
            *place ^= index as u32;
        }
        if let Tile::Key(letter) = tile {
            let others = self.keys.bits() & !Keys::only(letter).bits();
            let present = u32::from(self.counts[slot] > 0) << letter.index();
            self.keys = Keys::from_bits(others | present);
        }
    }

    /// Floor and wall are not counted.
    pub(super) fn count(&self, tile: Tile) -> Option<usize> {
        slot(tile).map(|slot| self.counts[slot] as usize)
    }

    pub(super) fn keys(&self) -> Keys {
        self.keys
    }

    /// Where a tracked `tile` is, if it occurs just once.
    pub(super) fn only(&self, tile: Tile) -> Option<usize> {
        let slot = slot(tile).filter(|&slot| self.counts[slot] == 1)?;
        Some(*self.places.get(slot)? as usize)
    }

    /// The other portal of `digit`, given that one is at `index`.
    pub(super) fn twin(&self, digit: Digit, index: usize) -> Option<usize> {
        (self.counts[digit.index()] == 2).then_some(self.places[digit.index()] as usize ^ index)
    }
}
