//! A lower bound on the moves that it takes to fetch the keys still needed.
//!
//! A win goes to one of those letters, from letter to letter, and then to the exit if there is one.
//! The middle part spans the letters, so it is no shorter than their minimum spanning tree.
//! Distances are taken with every door open, between the nearest keys of two letters and in the
//! shorter direction, so they are never too long. Edges that no order of the keys allows are left out.
//!
//! A tree may branch and a walk may not, which Held and Karp's penalties make up for. Each letter
//! adds its penalty to every edge that touches it. A walk touches each letter twice, so taking twice
//! the penalties off again leaves its length as it was, whatever they are. They are tuned to make
//! the best tree look like a walk.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::level::{Keys, Letter};
use crate::solve::graph::reach::Needs;
use crate::solve::graph::{Dijkstra, FAR, Graph, Links, START};
use crate::solve::{Exhausted, Meter};

/// Lengths are in this fraction of a move, so that penalties can be fine and still exact.
const SCALE: i64 = 64;
const MOST_RECENT_TREES: usize = 1 << 12;
const TUNING_ROUNDS_PER_LETTER: usize = 4;

type PerLetter<T> = [T; Letter::COUNT];

pub(super) struct Tour {
    needed: Keys,
    before: PerLetter<Keys>,
    /// From each site to the nearest key of each needed letter.
    to_letter: Vec<PerLetter<u32>>,
    /// From each site to the nearest exit; 0 if the goal is the keys.
    to_end: Vec<u32>,
    /// These three are in fractions of a move.
    between: PerLetter<PerLetter<i64>>,
    letter_to_end: PerLetter<i64>,
    penalties: PerLetter<i64>,
    /// Many states need the same letters, so the latest trees are kept, in slots by hash.
    recent: Vec<Rest>,
}

/// The part of the bound that depends on the keys held alone: all but the way to the first letter.
#[derive(Clone, Copy, Default)]
pub(super) struct Rest {
    letters: Keys,
    length: i64,
}

impl Tour {
    /// `back` is the graph's links reversed.
    pub(super) fn new(
        graph: &Graph,
        back: &Links,
        Needs {
            letters: needed,
            before,
        }: Needs,
        dijkstra: &mut Dijkstra,
        meter: &Meter,
    ) -> Result<Self, Exhausted> {
        let sites = &graph.sites;
        let far = SCALE * i64::from(FAR);
        let mut tour = Self {
            needed,
            before,
            to_letter: meter.filled([FAR; Letter::COUNT], sites.len())?,
            to_end: meter.filled(0, sites.len())?,
            between: [[far; Letter::COUNT]; Letter::COUNT],
            letter_to_end: [far; Letter::COUNT],
            penalties: [0; Letter::COUNT],
            recent: meter.filled(Rest::default(), MOST_RECENT_TREES.min(1 << needed.len()))?,
        };
        if graph.to_collect.is_none() {
            let exits = (0..sites.len()).filter(|&site| sites[site].is_exit);
            tour.to_end
                .copy_from_slice(&dijkstra.distances(back, exits, meter)?[..sites.len()]);
        }
        for letter in needed.iter() {
            let distances = dijkstra.distances(back, graph.keys_of(letter), meter)?;
            let to = letter.index();
            for (site, &moves) in distances[..sites.len()].iter().enumerate() {
                meter.tick(1)?;
                tour.to_letter[site][to] = moves;
                if let Some(from) = sites[site].key.indices().next() {
                    let between = tour.between[from][to].min(SCALE * i64::from(moves));
                    (tour.between[from][to], tour.between[to][from]) = (between, between);
                    let to_end = SCALE * i64::from(tour.to_end[site]);
                    tour.letter_to_end[from] = tour.letter_to_end[from].min(to_end);
                }
            }
        }
        tour.rule_out_edges(far);
        tour.tune_penalties();
        Ok(tour)
    }

    /// A letter that must come before another cannot be the last, nor next to one that must come
    /// after that other.
    fn rule_out_edges(&mut self, far: i64) {
        for late in self.needed.indices() {
            for middle in self.before[late].indices() {
                self.letter_to_end[middle] = far;
                for early in self.before[middle].indices() {
                    (self.between[early][late], self.between[late][early]) = (far, far);
                }
            }
        }
    }

    /// Raises the penalty of each letter that the best tree touches more than twice and lowers that
    /// of each leaf, by ever smaller steps. Keeps the penalties that gave the best bound at the start.
    fn tune_penalties(&mut self) {
        let count = self.needed.len();
        let mut best = (i64::MIN, self.penalties);
        let mut step = None;
        for _ in 0..TUNING_ROUNDS_PER_LETTER * count {
            let mut touches = [0; Letter::COUNT];
            let rest = self.span(self.needed, |letter| touches[letter] += 1);
            let Some((way_there, first)) = self.nearest(START, self.needed) else {
                return;
            };
            touches[first] += 1;
            let length = way_there + rest;
            if length > best.0 {
                best = (length, self.penalties);
            }
            if self.needed.indices().all(|letter| touches[letter] == 2) {
                break;
            }
            // The first step is a third of an average edge.
            let step = step.get_or_insert(length / (3 * count as i64));
            for letter in self.needed.indices() {
                self.penalties[letter] += *step * (touches[letter] - 2);
            }
            *step -= *step / (count as i64 + 2);
        }
        self.penalties = best.1;
    }

    /// The penalised length of the best tree over `letters` and of the best way from one of them
    /// to the end, by Prim's algorithm. Calls `touch` for each end of an edge that is a letter.
    #[inline]
    fn span(&self, letters: Keys, mut touch: impl FnMut(usize)) -> i64 {
        let way_out = |letter: usize| (self.letter_to_end[letter] + self.penalties[letter], letter);
        let Some((mut length, mut newest)) = letters.indices().map(way_out).min() else {
            return 0;
        };
        touch(newest);
        // For each letter outside the tree, its best edge into it. Below its length are five bits
        // for each of its ends, so that one comparison without a branch picks all three.
        let mut outside = [(0, i64::MAX); Letter::COUNT];
        let mut count = 0;
        for letter in letters.indices() {
            length -= 2 * self.penalties[letter];
            outside[count].0 = letter;
            count += usize::from(letter != newest);
        }
        while count > 0 {
            let (row, penalty) = (&self.between[newest], self.penalties[newest]);
            let mut best = i64::MAX;
            for (place, (letter, edge)) in outside[..count].iter_mut().enumerate() {
                let length = row[*letter] + penalty + self.penalties[*letter];
                *edge = (*edge).min(length << 10 | (newest as i64) << 5);
                best = best.min(*edge | place as i64);
            }
            let (place, inside) = ((best & 31) as usize, (best >> 5 & 31) as usize);
            newest = outside[place].0;
            length += best >> 10;
            touch(inside);
            touch(newest);
            count -= 1;
            outside[place] = outside[count];
        }
        length
    }

    /// The best penalised way from `site` to one of `letters` that can come first, and to which.
    fn nearest(&self, site: usize, letters: Keys) -> Option<(i64, usize)> {
        let way = |letter: usize| {
            SCALE * i64::from(self.to_letter[site][letter]) + self.penalties[letter]
        };
        let can_be_first = |&letter: &usize| self.before[letter].bits() & letters.bits() == 0;
        (letters.indices().filter(can_be_first))
            .map(|letter| (way(letter), letter))
            .min()
    }

    /// What is left to do for a hero who has `held`.
    pub(super) fn rest(&mut self, held: Keys) -> Rest {
        let letters = self.needed.minus(held);
        let slot = FxBuildHasher.hash_one(letters) as usize & (self.recent.len() - 1);
        if self.recent[slot].letters != letters {
            self.recent[slot] = Rest {
                letters,
                length: self.span(letters, |_| ()),
            };
        }
        self.recent[slot]
    }

    /// No walk from `site` that fetches the letters of `rest` and wins is shorter than this.
    /// [`FAR`] means that there is none.
    pub(super) fn bound(&self, site: usize, rest: Rest) -> u32 {
        let way_there = self.nearest(site, rest.letters).map_or(0, |(way, _)| way);
        self.in_moves(site, way_there + rest.length)
    }

    /// Like [`Tour::bound`], for a walk that begins by picking up `key` where it lies at `site`.
    pub(super) fn bound_fetching(&self, key: Keys, site: usize, rest: Rest) -> u32 {
        match key.indices().next() {
            Some(letter) if rest.letters.contains_all(key) => {
                self.in_moves(site, self.penalties[letter] + rest.length)
            }
            _ => self.bound(site, rest),
        }
    }

    /// Rounds up to whole moves, and to no fewer than lead straight from `site` to the end.
    fn in_moves(&self, site: usize, length: i64) -> u32 {
        let moves = (length + SCALE - 1) / SCALE;
        moves.clamp(i64::from(self.to_end[site]), i64::from(FAR)) as u32
    }
}
