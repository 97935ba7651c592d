//! The customs by which people give meanings to a grid's characters, and telling which is in use.

use super::inventory::Entry;
use super::spaces::has_spaces_for_cells;
use super::{Inventory, Legend, Row, advice};
use crate::format::error::quote;
use crate::format::{Alphabet, Fault};
use crate::level::{Goal, Tile};

/// Proposes a reading, if the convention's marks are there.
type Proposal = fn(&Inventory, &[Row]) -> Option<Convention>;

/// The first that explains every character wins.
const CONVENTIONS: [Proposal; 5] = [
    keys_and_doors,
    two_letters,
    zeros_and_ones,
    pacman,
    unmarked,
];

const WALLS: &str = "#█X";
const FLOORS: [(char, Tile); 2] = [(' ', Tile::Floor), ('.', Tile::Floor)];
const START_AND_EXIT: [(char, char); 4] = [('S', 'E'), ('S', 'G'), ('S', 'F'), ('A', 'B')];

pub(super) struct Convention {
    name: &'static str,
    pub legend: Legend,
    pub goal: Goal,
    /// Whether the legend is the user's own.
    pub is_given: bool,
    /// Whether commas may stand between tiles.
    has_commas: bool,
    /// Whether every letter is a tile, so that a line of text could pass for a row.
    pub has_keys: bool,
}

impl Convention {
    fn new(name: &'static str, meanings: impl IntoIterator<Item = (char, Tile)>) -> Self {
        Self {
            name,
            legend: Legend::new(meanings),
            goal: Goal::Exit,
            is_given: false,
            has_commas: false,
            has_keys: false,
        }
    }

    pub fn choose(found: &Inventory, rows: &[Row], legend: Option<&Legend>) -> Result<Self, Fault> {
        let proposals = match legend {
            Some(legend) => vec![Self {
                legend: legend.clone(),
                is_given: true,
                has_commas: true,
                ..Self::new("a grid with the legend given", [])
            }],
            None => (CONVENTIONS
                .iter()
                .filter_map(|propose| propose(found, rows)))
            .collect(),
        };
        let unexplained_cells = |it: &Self| {
            it.unexplained(found)
                .map(|entry| entry.count)
                .sum::<usize>()
        };
        let best = proposals
            .into_iter()
            .min_by_key(unexplained_cells)
            .ok_or_else(Fault::empty)?;
        match best.unexplained(found).collect::<Vec<_>>()[..] {
            [] => Ok(best),
            ref unknown => Err(advice::refusal(unknown, found, rows, best.is_given)),
        }
    }

    fn unexplained(&self, found: &Inventory) -> impl Iterator<Item = Entry> {
        let is_known =
            |symbol| self.legend.tile(symbol).is_some() || symbol == ',' && self.has_commas;
        found.entries().filter(move |entry| !is_known(entry.symbol))
    }

    /// One line, in ASCII, on how the grid was read.
    pub fn describe(&self, found: &Inventory, spaces_are_floor: bool) -> String {
        let is_used = |&symbol: &char| found.has(symbol) || symbol == ' ' && spaces_are_floor;
        let roles = [Tile::Wall, Tile::Floor, Tile::Start, Tile::Exit].into_iter();
        let meanings: Vec<String> = roles
            .filter_map(|tile| {
                let symbols: Vec<_> = self
                    .legend
                    .symbols(tile)
                    .filter(is_used)
                    .map(quote)
                    .collect();
                (!symbols.is_empty()).then(|| format!("{tile} {}", symbols.join(" or ")))
            })
            .collect();
        let goal = match self.goal {
            Goal::Keys => "; collect every key",
            Goal::Exit => "",
        };
        format!("Read as {}: {}{goal}", self.name, meanings.join(", "))
    }
}

/// Advent of Code 2019 day 18, LeetCode 864, and an `escape` case without its numbers.
fn keys_and_doors(found: &Inventory, rows: &[Row]) -> Option<Convention> {
    let has_key = found.symbols().any(|symbol| symbol.is_ascii_lowercase());
    if !found.has('@') || !(has_key || found.has('^')) {
        return None;
    }
    let tiles =
        (found.symbols()).filter_map(|symbol| Some((symbol, Alphabet::Escape.tile(symbol)?)));
    let hashes = (!found.has('*')).then_some(('#', Tile::Wall));
    let is_space_floor = !found.has('.') && has_spaces_for_cells(rows);
    let spaces = is_space_floor.then_some((' ', Tile::Floor));
    Some(Convention {
        goal: if found.has('^') {
            Goal::Exit
        } else {
            Goal::Keys
        },
        has_keys: true,
        ..Convention::new(
            "a grid with letters for keys and doors",
            tiles.chain(hashes).chain(spaces),
        )
    })
}

fn two_letters(found: &Inventory, _: &[Row]) -> Option<Convention> {
    let cases = |letter: char| [letter, letter.to_ascii_lowercase()];
    let has = |letter| cases(letter).into_iter().any(|symbol| found.has(symbol));
    let (start, exit) =
        (START_AND_EXIT.into_iter()).find(|&(start, exit)| has(start) && has(exit))?;
    let marks = [(start, Tile::Start), (exit, Tile::Exit)].into_iter();
    let marks = marks.flat_map(|(letter, tile)| cases(letter).map(|symbol| (symbol, tile)));
    Some(Convention::new(
        "a grid",
        marks.chain(FLOORS).chain(wall(found, WALLS)),
    ))
}

fn zeros_and_ones(_: &Inventory, _: &[Row]) -> Option<Convention> {
    Some(Convention {
        has_commas: true,
        ..Convention::new(
            "a grid of zeros and ones",
            [('0', Tile::Floor), ('1', Tile::Wall)],
        )
    })
}

fn pacman(found: &Inventory, _: &[Row]) -> Option<Convention> {
    let meanings = [
        ('%', Tile::Wall),
        (' ', Tile::Floor),
        ('P', Tile::Start),
        ('.', Tile::Exit),
    ];
    (found.has('%') && found.has('P') && found.count('.') == 1)
        .then(|| Convention::new("a Pacman layout", meanings))
}

fn unmarked(found: &Inventory, _: &[Row]) -> Option<Convention> {
    let wall = wall(found, &format!("{WALLS}*%"));
    Some(Convention::new("a grid", FLOORS.into_iter().chain(wall)))
}

/// The commonest of `candidates`, as a wall.
fn wall(found: &Inventory, candidates: &str) -> Option<(char, Tile)> {
    let wall = candidates
        .chars()
        .rev()
        .max_by_key(|&symbol| found.count(symbol))?;
    Some((wall, Tile::Wall))
}
