//! Finds the order of the keys on a graph, with the search that suits the level.

use std::task::Poll::Ready;

use super::backward::Regression;
use super::forward::Search;
use super::graph::{Graph, START, Stop, reach};
use super::{Exhausted, Meter};
use crate::level::Keys;

/// The search that has proved less gets this fraction of a turn.
const LAGGARD_DIVISOR: u64 = 4;

/// How the work is shared out. It changes the time that a level takes, and never its optimum.
#[derive(Clone, Copy, Debug)]
pub(super) struct Schedule {
    /// Whether regression takes part where the goal is an exit.
    pub(super) has_regression: bool,
    /// The work of one search's turn.
    pub(super) turn: u64,
}

impl Schedule {
    /// A turn is about a millisecond.
    pub(super) const USUAL: Self = Self {
        has_regression: true,
        turn: 1 << 18,
    };
}

/// The stops of a shortest win, or `None` if there is no win.
///
/// Regression is at its best where keys are a matter of choice, and the forward search where many
/// must be fetched in any order. A level with an exit may be either, so there they take turns.
pub(super) fn stops(
    graph: &Graph,
    Schedule {
        has_regression,
        turn,
    }: Schedule,
    meter: &Meter,
) -> Result<Option<Vec<Stop>>, Exhausted> {
    let back = graph.links.reversed(meter)?;
    let mut backward = None;
    if has_regression && graph.to_collect.is_none() {
        let backward = backward.insert(Regression::new(graph, &back, meter)?);
        if let Ready(stops) = backward.advance(2 * turn)? {
            return Ok(stops);
        }
    }

    let Some(needs) = meter.scope(|| reach::needed_keys(graph, START, Keys::NONE, meter))? else {
        return Ok(None);
    };
    if graph.has_one_way_links && !meter.scope(|| reach::can_win(graph, &back, meter))? {
        return Ok(None);
    }
    // Most searches end in their first turn, in which tuning would cost more than it saved.
    let mut forward = Search::new(graph, &back, needs, turn, meter)?;
    loop {
        let mut turns = [turn, turn.div_ceil(LAGGARD_DIVISOR)];
        if backward
            .as_ref()
            .is_some_and(|backward| backward.bound() > forward.bound())
        {
            turns.reverse();
        }
        if let Ready(stops) = forward.advance(turns[0])? {
            return Ok(stops);
        }
        if let Some(backward) = &mut backward
            && let Ready(stops) = backward.advance(turns[1])?
        {
            return Ok(stops);
        }
    }
}
