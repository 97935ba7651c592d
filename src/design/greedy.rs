//! The player who always heads for the nearest new key or win.

use std::collections::BTreeMap;

use super::walk::{Until, Walker};
use crate::level::{Direction, Level};
use crate::rules::{self, Moves, State};
use crate::solve::{Budget, Exhausted};

/// His win, with every tie in his favour. `None` if he strands himself, or nobody can win.
pub(crate) fn greedy(level: &Level, budget: &Budget) -> Result<Option<Moves>, Exhausted> {
    let Ok(start) = rules::begin(level) else {
        return Ok(None);
    };
    let meter = budget.start();
    let mut walker = Walker::new(level, &meter)?;
    let mut best: Option<Vec<Direction>> = None;
    // Each round takes one more key, and keeps the shortest way to each state that ties lead to.
    let mut heroes = BTreeMap::from([((start.pos, start.keys), Vec::new())]);
    while !heroes.is_empty() {
        for ((pos, keys), before) in std::mem::take(&mut heroes) {
            for end in walker.legs(State::new(pos, keys), Until::NearestKey, &meter)? {
                meter.book(size_of::<State>() * 4 + before.len() + end.moves)?;
                let mut path = before.clone();
                walker.trace(&end, &mut path);
                let known = if end.state.has_won(level) {
                    best.get_or_insert_default()
                } else {
                    heroes.entry((end.state.pos, end.state.keys)).or_default()
                };
                if known.is_empty() || path.len() < known.len() {
                    *known = path;
                }
            }
        }
    }
    Ok(best.map(Moves::from))
}
