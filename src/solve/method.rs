//! Which search suits a level. All are exact, so the choice only decides how long it takes.

use super::astar::{self, Stop};
use super::graph::Graph;
use super::grid::meet::{self, Leg};
use super::grid::openings::Openings;
use super::grid::{Blank, Board, flood, layers};
use super::{Exhausted, Meter};
use crate::level::{Direction, Goal, Keys, Level, Tile};
use crate::rules::{self, State};

/// A shortest win, or `None` if there is no win.
pub(super) type Answer = Result<Option<Vec<Direction>>, Exhausted>;

/// With this many states at most, the search is over before a graph could be built.
const FEW_STATES: u64 = 1 << 19;
/// With more states than this, a byte for each is too much.
const TOO_MANY_STATES: u64 = 1 << 28;
/// Searching a node of a graph takes about as long as searching this many cells.
const CELLS_PER_NODE: usize = 16;
/// Linking sites takes a search from each, and can make a link for each pair.
const MOST_SITES_TO_LINK_IN_A_MAZE: usize = 128;
const MOST_SITES_TO_LINK_IN_THE_OPEN: usize = 1024;
/// How often [`with_lent_keys`] guesses before it takes every key back.
const GUESSES: usize = 4;

/// A way to search a level in which keys matter.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// Breadth-first search over all states.
    Layers,
    /// A* on the graph of sites and junctions.
    Junctions,
    /// A* on the graph of sites, measured along corridors.
    Corridors,
    /// A* on the graph of sites, measured by floods.
    Floods,
}

/// Whether [`with_lent_keys`] is yet to be tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lending {
    Allowed,
    Over,
}

/// A shortest win from any state at all.
pub(super) fn shortest(level: &Level, from: State, meter: &Meter) -> Answer {
    if from.has_won(level) {
        return Ok(Some(Vec::new()));
    }
    meter.prove(1);
    if could_have_walked_to(level, from) {
        choose(level, from, Lending::Allowed, meter)
    } else {
        try_each_first_move(level, from, meter)
    }
}

fn try_each_first_move(level: &Level, from: State, meter: &Meter) -> Answer {
    let mut best: Option<Vec<Direction>> = None;
    for direction in Direction::ALL {
        if let Ok(step) = rules::step(level, from, direction)
            && let Some(mut moves) = meter.subproblem(|| shortest(level, step.state, meter))?
            && best
                .as_ref()
                .is_none_or(|best| moves.len() + 1 < best.len())
        {
            // The moves outlive their search, and need room for one more.
            meter.book(2 * moves.len())?;
            moves.insert(0, direction);
            best = Some(moves);
        }
    }
    Ok(best)
}

/// Whether a move can end in this state. The searches count on that, but a caller may put the hero
/// inside a wall, or on a key that he does not hold.
fn could_have_walked_to(level: &Level, hero: State) -> bool {
    match level.tile(hero.pos) {
        Tile::Wall | Tile::Teleporter => false,
        Tile::Key(letter) | Tile::Door(letter) => hero.keys.contains(letter),
        Tile::Portal(_) => level.twin(hero.pos).is_some(),
        Tile::Floor | Tile::Start | Tile::Exit => true,
    }
}

/// Estimates the work of each search from the level's shape, and runs the cheapest.
fn choose(level: &Level, from: State, lending: Lending, meter: &Meter) -> Answer {
    let mut board = Board::new(level, from, meter)?;
    if board.letters.is_empty() {
        return meet::to_exit(board, meter);
    }
    let openings = Openings::without_dead_ends(&mut board, meter)?;
    let states = layers::most_states(&board);
    if states <= FEW_STATES {
        return layers::shortest(&board, meter);
    }

    let nodes = openings.count_nodes();
    let is_open = nodes * CELLS_PER_NODE > board.len();
    if is_open {
        if !meter.scope(|| flood::may_win(&board, meter))? {
            return Ok(None);
        }
        if lending == Lending::Allowed && board.goal == Goal::Exit {
            return with_lent_keys(level, from, &board, meter);
        }
    }
    let sites = board.count_sites(meter)?;
    let cells_to_link_sites = sites as u64 * board.len().min(nodes * CELLS_PER_NODE) as u64;
    let method = if states <= cells_to_link_sites.min(TOO_MANY_STATES) {
        Method::Layers
    } else if is_open && sites <= MOST_SITES_TO_LINK_IN_THE_OPEN {
        Method::Floods
    } else if sites <= MOST_SITES_TO_LINK_IN_A_MAZE {
        Method::Corridors
    } else {
        Method::Junctions
    };
    method.run(&board, openings, meter)
}

/// On open ground each letter costs floods of the whole level, and few doors are in anyone's way.
/// So lend the hero every key, and take back those that his shortest win makes use of. Lent keys
/// never lengthen a win; so once he wins without using any, that win is the level's shortest.
pub(super) fn with_lent_keys(level: &Level, from: State, board: &Board, meter: &Meter) -> Answer {
    let mut lent = board.letters;
    for _ in 0..GUESSES {
        let helped = State::new(from.pos, from.keys.union(lent));
        let Some(moves) = meter.scope(|| choose(level, helped, Lending::Over, meter))? else {
            return Ok(None);
        };
        let used = board.doors_forced(&moves, meter)?;
        if used.is_empty() {
            return Ok(Some(moves));
        }
        lent = lent.minus(used);
    }
    choose(level, from, Lending::Over, meter)
}

impl Method {
    pub(super) fn run(self, board: &Board, openings: Openings, meter: &Meter) -> Answer {
        let (graph, passed) = match self {
            Self::Layers => return layers::shortest(board, meter),
            Self::Floods => (Graph::of_floods(board, meter)?, Keys::NONE),
            Self::Junctions | Self::Corridors => {
                let mut graph = Graph::of_corridors(board, openings, meter)?;
                let passed = graph.forget_keys_in_passing(meter)?;
                if let Self::Corridors = self {
                    graph = graph.without_junctions(meter)?;
                }
                (graph, passed)
            }
        };
        let Some(stops) = meter.scope(|| astar::stops(&graph, meter))? else {
            return Ok(None);
        };
        walk(board, &stops, passed, meter).map(Some)
    }
}

/// The moves from stop to stop. The graph knows only how many there are, so they are found again.
/// The keys `passed` are picked up in time without a stop.
fn walk(
    board: &Board,
    stops: &[Stop],
    passed: Keys,
    meter: &Meter,
) -> Result<Vec<Direction>, Exhausted> {
    let blank = Blank::new(board, meter)?;
    let mut moves = meter.with_capacity(stops.last().map_or(0, |stop| stop.moves))?;
    let mut from = board.start;
    for stop in stops {
        let leg = Leg {
            from,
            to: [stop.cell],
            keys: stop.keys.union(passed),
        };
        let walk = meter.subproblem(|| meet::shortest(board, &blank, leg, meter))?;
        moves.extend(walk.expect("each link of the graph is a walk on the grid"));
        debug_assert_eq!(moves.len(), stop.moves);
        from = stop.cell;
    }
    Ok(moves)
}
