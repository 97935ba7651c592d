//! Where the line of a route runs within its corridors.
//!
//! A stretch that is walked once runs down the middle. Where there are more, each keeps to the
//! right, like traffic, and those going the same way take lanes further out. So doubling back
//! looks like a U-turn, and the two ways never cross.

use rustc_hash::FxHashMap;

use super::markup::Point;
use crate::level::Pos;
use crate::route::{MarkKind, Route};

/// How far from the middle of a corridor the lanes may spread, in cells.
const HALF_CORRIDOR: f64 = 0.46;
const WIDEST_LANE: f64 = 0.27;

/// A straight stretch of a leg.
pub(super) struct Stretch {
    from: Pos,
    /// In moves.
    pub length: usize,
    /// A unit vector.
    pub heading: Point,
    /// From the middle of the corridor, to the right, in cells.
    offset: f64,
}

impl Stretch {
    /// The point in its lane that is `moves` from its beginning. Cell centres are whole numbers.
    pub fn point(&self, moves: f64) -> Point {
        let [x, y] = self.heading;
        [
            self.from.col as f64 + x * moves - y * self.offset,
            self.from.row as f64 + y * moves + x * self.offset,
        ]
    }
}

pub(super) struct Lanes {
    /// In cells.
    pub width: f64,
    pub legs: Vec<Vec<Stretch>>,
}

impl Lanes {
    /// With as many lanes as fit, if each is to be `thinnest` cells wide. Past that they are shared.
    pub fn new(route: &Route, thinnest: f64) -> Self {
        let most = ((HALF_CORRIDOR / thinnest) as usize).max(1);
        let straights = || route.legs.iter().map(|leg| straights(&leg.cells));
        // For each move from cell to cell, a bit for each lane in use. A cell passed once needs none.
        let mut taken: FxHashMap<(Pos, Pos), u64> = FxHashMap::default();
        let mut lanes = Vec::new();
        for cells in straights().flatten() {
            let busy = || moves(cells).filter(|&(from, _)| route.marks(from).len() > 1);
            let in_use = busy().fold(0, |all, step| all | taken.get(&step).unwrap_or(&0));
            let lane = in_use.trailing_ones() % u64::BITS;
            busy().for_each(|step| *taken.entry(step).or_default() |= 1 << lane);
            lanes.push(lane as usize % most);
        }

        let needed = lanes.iter().max().map_or(1, |lane| lane + 1);
        let width = (HALF_CORRIDOR / needed as f64).min(WIDEST_LANE.max(thinnest));
        let mut lanes = lanes.into_iter();
        let mut stretch = |cells: &[Pos]| {
            let passes = |step| taken.get(&step).map_or(0, |lanes| lanes.count_ones());
            let shared = moves(cells).any(|(a, b)| passes((a, b)) > 1 || walks(route, b, a));
            let lane = lanes.next().filter(|_| shared);
            Stretch {
                from: cells[0],
                length: cells.len() - 1,
                heading: heading(cells[0], cells[1]),
                offset: lane.map_or(0.0, |lane| (lane as f64 + 0.5) * width),
            }
        };
        let legs = straights().map(|leg| leg.into_iter().map(&mut stretch).collect());
        let legs = legs.collect();
        Self { width, legs }
    }
}

/// The ends of a leg and the corners at which its lanes meet. It leaves out a little at each end.
pub(super) fn corners(leg: &[Stretch], [head_start, clearance]: [f64; 2]) -> Vec<Point> {
    let mut points: Vec<_> = leg
        .first()
        .map(|first| first.point(head_start))
        .into_iter()
        .collect();
    for pair in leg.windows(2) {
        let (end, next) = (pair[0].point(pair[0].length as f64), pair[1].point(0.0));
        let is_level = pair[0].heading[1] == 0.0;
        points.push(if is_level {
            [next[0], end[1]]
        } else {
            [end[0], next[1]]
        });
    }
    points.extend(
        leg.last()
            .map(|last| last.point(last.length as f64 - clearance)),
    );
    points
}

fn heading(from: Pos, to: Pos) -> Point {
    [
        to.col as f64 - from.col as f64,
        to.row as f64 - from.row as f64,
    ]
}

fn moves(cells: &[Pos]) -> impl Iterator<Item = (Pos, Pos)> {
    cells.windows(2).map(|pair| (pair[0], pair[1]))
}

/// Whether the route ever steps from `from` to its neighbour `to`.
fn walks(route: &Route, from: Pos, to: Pos) -> bool {
    route.marks(from).iter().any(|mark| match mark.kind {
        MarkKind::Walks(direction) => {
            let (rows, cols) = direction.delta();
            [cols as f64, rows as f64] == heading(from, to)
        }
        _ => false,
    })
}

/// `cells` cut at every turn. The cell of a turn is in both pieces.
fn straights(cells: &[Pos]) -> Vec<&[Pos]> {
    let (mut pieces, mut first) = (Vec::new(), 0);
    for (turn, around) in (1..).zip(cells.windows(3)) {
        if heading(around[0], around[1]) != heading(around[1], around[2]) {
            pieces.push(&cells[first..=turn]);
            first = turn;
        }
    }
    pieces.push(&cells[first..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Level;
    use crate::rules::{Moves, State};
    use crate::svg::markup::short;

    /// How far below the middle of a level corridor each leg runs, in lanes.
    fn offsets(sketch: &str, moves: &str, thinnest: f64) -> Vec<f64> {
        let (level, moves) = (Level::sketch(sketch), moves.parse::<Moves>().unwrap());
        let route = Route::trace(&level, State::start(&level).unwrap(), &moves);
        let lanes = Lanes::new(&route, thinnest);
        let offset = |leg: &Vec<Stretch>| leg[0].point(0.0)[1] / lanes.width;
        lanes.legs.iter().map(offset).map(short).collect()
    }

    #[test]
    fn a_corridor_walked_once_has_the_line_down_its_middle() {
        assert_eq!(offsets("@.a.^", "RRRR", 0.1), [0.0, 0.0]);
    }

    #[test]
    fn every_pass_keeps_right_in_a_lane_of_its_own() {
        assert_eq!(offsets("bA@aB^", "RLLLRRRRR", 0.1), [0.5, -0.5, 1.5]);
        assert_eq!(offsets("bA@aB^", "RLLLRRRRR", 0.4), [0.5, -0.5, 0.5]);
    }
}
