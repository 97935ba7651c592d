//! The level as rooms and the ways between them.
//!
//! Distances are gone, so a huge level is usually a tiny graph, and the checks can afford to walk
//! it hundreds of times. The ways are whatever [`rules::step`] allows a hero who has every key.

use super::gauge::Gauge;
use super::rooms::{Room, Rooms, ground};
use crate::level::{Direction, Goal, Keys, Letter, Level, Pos, Tile, decode};
use crate::rules::{self, State};
use crate::solve::Exhausted;

/// Covers the few floods and lists of rooms that are alive at any one time.
const WORKING_BYTES_PER_ROOM: usize = 24;

/// For each room, the rooms next to it in one direction of travel.
pub(super) struct Ways {
    /// Where each room's stretch of `targets` begins, and where the last one ends.
    bounds: Vec<u32>,
    targets: Vec<Room>,
}

impl Ways {
    fn new(
        rooms: usize,
        pairs: impl ExactSizeIterator<Item = (Room, Room)> + Clone,
        gauge: &Gauge,
    ) -> Result<Self, Exhausted> {
        let (mut bounds, mut targets) = (gauge.zeros(rooms + 1)?, gauge.zeros(pairs.len())?);
        for (from, _) in pairs.clone() {
            gauge.work(1)?;
            bounds[from as usize] += 1;
        }
        for room in 0..rooms {
            gauge.work(1)?;
            bounds[room + 1] += bounds[room];
        }
        for (from, to) in pairs {
            gauge.work(1)?;
            bounds[from as usize] -= 1;
            targets[bounds[from as usize] as usize] = to;
        }
        Ok(Self { bounds, targets })
    }

    pub fn of(&self, room: Room) -> &[Room] {
        let room = room as usize;
        &self.targets[self.bounds[room] as usize..self.bounds[room + 1] as usize]
    }
}

/// To be in a teleporter's room is to have taken it; to be in a portal's is to have arrived there.
/// No way leads out of an exit, since the game ends there.
pub(super) struct Graph<'a> {
    pub level: &'a Level,
    pub gauge: &'a Gauge<'a>,
    pub start: Room,
    pub onward: Ways,
    pub backward: Ways,
    pub exits: Vec<Room>,
    pub teleporters: Vec<Room>,
    first_cells: Vec<u32>,
    tiles: Vec<Tile>,
    locks: Vec<Option<Letter>>,
}

impl<'a> Graph<'a> {
    /// The graph of a level and the rooms behind it, or `None` if the level has no start.
    pub fn new(level: &'a Level, gauge: &'a Gauge<'a>) -> Result<Option<(Self, Rooms)>, Exhausted> {
        let Some(start) = level.start() else {
            return Ok(None);
        };
        let mut rooms = Rooms::new(level, gauge)?;
        let first_cells = std::mem::take(&mut rooms.first_cells);
        let count = first_cells.len();
        gauge.keep(count * (size_of::<(Tile, Option<Letter>)>() + WORKING_BYTES_PER_ROOM))?;

        let (mut tiles, mut locks) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let (mut exits, mut teleporters) = (Vec::new(), Vec::new());
        for (room, &cell) in (0..).zip(&first_cells) {
            gauge.work(1)?;
            let pos = level.size().pos(cell as usize);
            let tile = underfoot(level, pos);
            let mut stands_on = tile;
            if tile == Tile::Exit {
                gauge.push(&mut exits, room)?;
            } else if tile == Tile::Teleporter {
                gauge.push(&mut teleporters, room)?;
                stands_on = level.tile(rules::landing(level, pos));
            }
            tiles.push(tile);
            locks.push(match stands_on {
                Tile::Door(letter) => Some(letter),
                _ => None,
            });
        }

        let pairs = neighbours(level, &rooms, gauge)?;
        let graph = Self {
            level,
            gauge,
            start: (rooms.at(level.size().index(start))).expect("the start is not a wall"),
            onward: Ways::new(count, pairs.iter().copied(), gauge)?,
            backward: Ways::new(count, pairs.iter().map(|&(from, to)| (to, from)), gauge)?,
            exits,
            teleporters,
            first_cells,
            tiles,
            locks,
        };
        Ok(Some((graph, rooms)))
    }

    pub fn rooms(&self) -> usize {
        self.tiles.len()
    }

    pub fn tile(&self, room: Room) -> Tile {
        self.tiles[room as usize]
    }

    /// The key without which `room` cannot be entered.
    pub fn lock(&self, room: Room) -> Option<Letter> {
        self.locks[room as usize]
    }

    /// The room's first cell.
    pub fn pos(&self, room: Room) -> Pos {
        (self.level.size()).pos(self.first_cells[room as usize] as usize)
    }

    /// The keys that must be held to win, whatever the doors.
    pub fn keys_to_collect(&self) -> Keys {
        match self.level.header.goal {
            Goal::Exit => Keys::NONE,
            Goal::Keys => self.level.keys(),
        }
    }
}

fn underfoot(level: &Level, pos: Pos) -> Tile {
    decode(ground(level.tile(pos).to_byte(), level.header.goal))
}

/// Every way from one room into another, some more than once. Each has a special tile at one end.
fn neighbours(level: &Level, rooms: &Rooms, gauge: &Gauge) -> Result<Vec<(Room, Room)>, Exhausted> {
    let size = level.size();
    let room = |pos| rooms.at(size.index(pos));
    let mut pairs = Vec::new();
    let mut connect = |from, to| match room(from).zip(room(to)) {
        Some(pair) if pair.0 != pair.1 && pairs.last() != Some(&pair) => {
            gauge.push(&mut pairs, pair)
        }
        _ => Ok(()),
    };
    let entered = |from, direction| {
        let step = rules::step(level, State::new(from, Keys::ALL), direction).ok()?;
        let teleporter = step.via.filter(|&via| level.tile(via) == Tile::Teleporter);
        Some(teleporter.unwrap_or(step.state.pos))
    };

    for (pos, tile) in level.specials() {
        gauge.work(Direction::ALL.len())?;
        if tile == Tile::Teleporter {
            let landing = rules::landing(level, pos);
            if rules::can_land_on(level.tile(landing), Keys::ALL) {
                connect(pos, landing)?;
            }
        }
        let own = room(pos);
        let walks_on = !matches!(underfoot(level, pos), Tile::Teleporter | Tile::Exit);
        for direction in Direction::ALL {
            let is_another_room = |&next: &Pos| room(next).is_some() && room(next) != own;
            let Some(beside) = size.neighbour(pos, direction).filter(is_another_room) else {
                continue;
            };
            if walks_on && let Some(to) = entered(pos, direction) {
                connect(pos, to)?;
            }
            if level.tile(beside) == Tile::Floor
                && let Some(to) = entered(beside, direction.opposite())
            {
                connect(beside, to)?;
            }
        }
    }
    Ok(pairs)
}
