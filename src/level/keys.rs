//! Sets of key letters.

use super::Letter;

/// A set of key letters. Sets have an order only so that they can be sorted: it means nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Keys(u32);

impl Keys {
    /// No keys at all.
    pub const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << Letter::COUNT) - 1);

    /// This set and `letter`.
    #[must_use]
    pub const fn with(self, letter: Letter) -> Self {
        Self(self.0 | 1 << letter.index())
    }

    /// Whether `letter` is in the set.
    pub const fn contains(self, letter: Letter) -> bool {
        self.0 & 1 << letter.index() != 0
    }

    /// The letters in alphabetical order.
    pub fn iter(self) -> impl Iterator<Item = Letter> {
        self.indices().map(Letter::nth)
    }

    pub(crate) const fn only(letter: Letter) -> Self {
        Self::NONE.with(letter)
    }

    pub(crate) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub(crate) const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Each letter's place in the alphabet, at a cost only for the letters that are there.
    pub(crate) fn indices(self) -> impl Iterator<Item = usize> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(index)
        })
    }

    pub(crate) const fn contains_all(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Bit 0 is `a`.
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits & Self::ALL.0)
    }
}

impl FromIterator<Letter> for Keys {
    fn from_iter<I: IntoIterator<Item = Letter>>(letters: I) -> Self {
        letters.into_iter().fold(Self::NONE, Self::with)
    }
}
