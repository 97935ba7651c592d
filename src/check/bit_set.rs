//! A set of numbers, at a bit each.

/// A set of numbers below a bound fixed when it is made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct BitSet(Vec<u64>);

impl BitSet {
    pub fn new(bound: usize) -> Self {
        Self(vec![0; bound.div_ceil(64)])
    }

    pub fn contains(&self, number: u32) -> bool {
        self.0[number as usize / 64] & 1 << (number % 64) != 0
    }

    /// Returns whether `number` is new.
    pub fn insert(&mut self, number: u32) -> bool {
        let new = !self.contains(number);
        self.0[number as usize / 64] |= 1 << (number % 64);
        new
    }

    pub fn insert_all(&mut self, other: &Self) {
        (self.0.iter_mut().zip(&other.0)).for_each(|(own, other)| *own |= other);
    }

    pub fn contains_all(&self, other: &Self) -> bool {
        (self.0.iter().zip(&other.0)).all(|(own, other)| other & !own == 0)
    }
}
