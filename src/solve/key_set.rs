//! Set arithmetic on [`Keys`], for the inner loops.

use crate::level::Keys;

pub(super) trait KeySet {
    fn union(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    /// Each letter's place in the alphabet, at a cost only for the letters that are there.
    fn indices(self) -> impl Iterator<Item = usize>;
}

impl KeySet for Keys {
    fn union(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }

    fn minus(self, other: Self) -> Self {
        Self::from_bits(self.bits() & !other.bits())
    }

    fn indices(self) -> impl Iterator<Item = usize> {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(index)
        })
    }
}
