//! A level as a weighted, directed graph, which is far smaller than its grid.
//!
//! The *sites* are the start and every key, door and exit. Doors stay nodes, so one graph serves
//! every set of keys: a table with one distance for each pair of keys would be wrong wherever a
//! door can be walked round.

mod dead_ends;
mod dijkstra;
mod linking;
mod passing;
pub(super) mod reach;

pub(super) use dijkstra::{Dijkstra, FAR, Role};
pub(super) use linking::Waypoints;

use super::grid::Board;
use super::{Adjacency, Exhausted, Meter};
use crate::level::{Keys, Tile};

/// The number of the node on which the hero stands.
pub(super) const START: usize = 0;

#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) cell: u32,
    /// The key that lies here, if any.
    pub(super) key: Keys,
    /// The key that it takes to come here, if any.
    pub(super) lock: Keys,
    pub(super) is_exit: bool,
    /// How far the cell lies off the node: a stop here costs that on the way in, and again on the way out.
    pub(super) detour: u32,
}

impl Site {
    /// A node that is no site: a waypoint.
    const PLAIN: Self = Self {
        cell: 0,
        key: Keys::NONE,
        lock: Keys::NONE,
        is_exit: false,
        detour: 0,
    };

    /// The start, then the other sites in reading order.
    pub(super) fn all(board: &Board, meter: &Meter) -> Result<Vec<Self>, Exhausted> {
        let at = |cell: usize| Self {
            cell: cell as u32,
            ..Self::PLAIN
        };
        let mut sites = meter.with_capacity(1 + board.specials.len())?;
        sites.push(at(board.start));
        for (cell, tile) in board.specials() {
            meter.tick(1)?;
            sites.push(match tile {
                Tile::Key(letter) => Self {
                    key: Keys::only(letter),
                    ..at(cell)
                },
                Tile::Door(letter) => Self {
                    lock: Keys::only(letter),
                    ..at(cell)
                },
                Tile::Exit => Self {
                    is_exit: true,
                    ..at(cell)
                },
                Tile::Floor | Tile::Wall | Tile::Start | Tile::Teleporter | Tile::Portal(_) => {
                    continue;
                }
            });
        }
        Ok(sites)
    }
}

/// A cell at which a win picks up a key or ends.
pub(super) struct Stop {
    pub(super) cell: usize,
    /// The keys held on the way there.
    pub(super) keys: Keys,
    /// The moves made by then, from the start.
    pub(super) moves: usize,
}

/// A way from one node to another that crosses no door.
#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub(super) to: u32,
    pub(super) moves: u32,
}

pub(super) type Links = Adjacency<Link>;

impl Links {
    /// Every link, with the node that it leaves.
    fn all(&self) -> impl Iterator<Item = (u32, Link)> + Clone {
        (0..self.nodes() as u32).flat_map(|from| {
            self.from(from as usize)
                .iter()
                .map(move |&link| (from, link))
        })
    }

    /// The same links, each turned round.
    pub(super) fn reversed(&self, meter: &Meter) -> Result<Self, Exhausted> {
        let turned = self.all().map(|(to, link)| (link.to, Link { to, ..link }));
        Self::from_edges(self.nodes(), turned, meter)
    }
}

/// The sites are the first nodes. Any others are waypoints.
pub(super) struct Graph {
    pub(super) sites: Vec<Site>,
    pub(super) links: Links,
    /// The letters that win, if the goal is to collect them.
    pub(super) to_collect: Option<Keys>,
    /// Whether there may be a way that the hero cannot come back from.
    pub(super) has_one_way_links: bool,
}

impl Graph {
    #[inline]
    pub(super) fn site(&self, node: usize) -> &Site {
        self.sites.get(node).unwrap_or(&Site::PLAIN)
    }

    /// Whether a hero on `node` who holds `keys` has won.
    pub(super) fn has_won(&self, node: usize, keys: Keys) -> bool {
        self.site(node).is_exit || self.to_collect.is_some_and(|all| keys.contains_all(all))
    }
}
