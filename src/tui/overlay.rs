//! Which part of the optimal path is shown.

use crate::level::Pos;
use crate::route::Route;

/// Whether the optimal path is shown, and which leg of it is singled out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Overlay {
    pub shown: bool,
    pub leg: Option<usize>,
}

impl Overlay {
    pub fn toggle(&mut self) {
        (self.shown, self.leg) = (!self.shown, None);
    }

    /// Singles out a leg, and returns where it begins.
    pub fn focus(&mut self, route: Option<&Route>, leg: Option<usize>) -> Option<Pos> {
        let cells = route.zip(leg).and_then(|(route, leg)| route.legs.get(leg));
        (self.shown, self.leg) = (true, leg.filter(|_| cells.is_some()));
        cells.map(|leg| leg.cells[0])
    }

    /// Goes round the legs, with the whole route between the last and the first.
    pub fn step(&mut self, route: Option<&Route>, by: isize) -> Option<Pos> {
        let legs = route.map_or(0, |route| route.legs.len());
        self.focus(route, cycle(self.leg, legs, by))
    }
}

/// The next of `None`, `Some(0)`, … `Some(len - 1)`, going round.
pub(super) fn cycle(at: Option<usize>, len: usize, by: isize) -> Option<usize> {
    let place = at.map_or(0, |at| at as isize + 1);
    ((place + by).rem_euclid(len as isize + 1) as usize).checked_sub(1)
}
