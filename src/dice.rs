//! Random choices that depend on the seed alone.
//!
//! PCG's output is fixed by its definition. Ranges are sampled here, on integers of fixed width,
//! because libraries are free to change how they do that.

use rand_core::RngCore;
use rand_pcg::Pcg32;

pub(crate) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// A number in `0..bound`. No bound exceeds 2^24, so the bias stays under 1 in 256.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> u32::BITS) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Keeps `wanted` of the items, in random order.
    pub fn sample<T>(&mut self, mut items: Vec<T>, wanted: usize) -> Vec<T> {
        for place in 0..wanted {
            let chosen = place + self.below(items.len() - place);
            items.swap(place, chosen);
        }
        items.truncate(wanted);
        items
    }
}
