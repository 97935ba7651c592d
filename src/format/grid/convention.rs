//! The customs by which people give meanings to a grid's characters, and telling which is in use.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{Layout, Legend, Row};
use crate::format::clean::Place;
use crate::format::error::quote;
use crate::format::{Alphabet, Fault};
use crate::level::{Goal, MAX_CELLS, SizeError, Tile};

/// Each proposes a reading if its marks are there. The first that explains every character wins.
const CONVENTIONS: [fn(&Inventory, &[Row]) -> Option<Convention>; 5] = [
    keys_and_doors,
    two_letters,
    zeros_and_ones,
    pacman,
    unmarked,
];

const WALLS: &str = "#█X";
const START_AND_EXIT: [(char, char); 4] = [('S', 'E'), ('S', 'G'), ('S', 'F'), ('A', 'B')];
/// The most characters that an error lists.
const MAX_LISTED: usize = 12;

/// The characters of a grid other than white space, each with its count and first place.
pub(super) struct Inventory(Vec<(char, usize, Place)>);

impl Inventory {
    pub fn of(rows: &[Row]) -> Result<Self, Fault> {
        let mut found = FxHashMap::default();
        let mut cells = 0;
        for row in rows {
            let before = cells;
            for glyph in row.glyphs().filter(|glyph| !glyph.symbol.is_whitespace()) {
                found.entry(glyph.symbol).or_insert((0, glyph.at)).0 += 1;
                cells += usize::from(glyph.symbol != ',');
                if cells > MAX_CELLS {
                    return Err(Fault::new(glyph.at, SizeError::TooManyCells));
                }
            }
            if cells == before && row.glyphs().next().is_none() {
                return Err(Fault::new(row.span.at, "this row is empty"));
            }
        }
        let mut found: Vec<_> = (found.into_iter())
            .map(|(symbol, (count, at))| (symbol, count, at))
            .collect();
        found.sort_by_key(|&(.., at)| (at.line, at.column));
        (!found.is_empty())
            .then_some(Self(found))
            .ok_or_else(super::empty)
    }

    /// In the order of their first appearance.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.0.iter().map(|&(symbol, ..)| symbol)
    }

    fn count(&self, symbol: char) -> usize {
        let entry = self.0.iter().find(|entry| entry.0 == symbol);
        entry.map_or(0, |&(_, count, _)| count)
    }

    fn has(&self, symbol: char) -> bool {
        self.count(symbol) > 0
    }

    /// The commonest of `candidates`, as a wall.
    fn wall(&self, candidates: &str) -> Option<(char, Tile)> {
        let wall = candidates.chars().rev().max_by_key(|&c| self.count(c))?;
        Some((wall, Tile::Wall))
    }
}

pub(super) struct Convention {
    name: &'static str,
    pub legend: Legend,
    pub goal: Goal,
    /// Whether the legend is the user's own.
    pub is_given: bool,
    /// Whether commas may stand between tiles.
    has_commas: bool,
}

impl Convention {
    fn new(name: &'static str, meanings: impl IntoIterator<Item = (char, Tile)>) -> Self {
        Self {
            name,
            legend: Legend::new(meanings),
            goal: Goal::Exit,
            is_given: false,
            has_commas: false,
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
        let unexplained_cells = |convention: &Self| -> usize {
            convention
                .unexplained(found)
                .map(|(_, cells, _)| cells)
                .sum()
        };
        let best =
            (proposals.into_iter().min_by_key(unexplained_cells)).ok_or_else(super::empty)?;
        let Some((.., at)) = best.unexplained(found).next() else {
            return Ok(best);
        };
        let unknown = list(best.unexplained(found).map(|(symbol, ..)| symbol));
        let cause = if best.is_given {
            format!("--legend gives no meaning to {unknown}")
        } else {
            format!(
                "cannot tell the meaning of {unknown} in a grid of {}; say what each character is, \
                 for instance with --legend {}",
                list(found.symbols()),
                for_a_shell(&guess(found, rows).to_string()),
            )
        };
        Err(Fault::new(at, cause))
    }

    fn unexplained(&self, found: &Inventory) -> impl Iterator<Item = (char, usize, Place)> {
        let is_separator = |symbol| symbol == ',' && self.has_commas;
        (found.0.iter().copied()).filter(move |&(symbol, ..)| {
            self.legend.tile(symbol).is_none() && !is_separator(symbol)
        })
    }

    /// Whether any character may turn up in a row as a tile, so that a title could pass for one.
    pub fn has_keys(&self) -> bool {
        self.name == KEYS_AND_DOORS
    }

    /// One line, in ASCII, on how the grid was read.
    pub fn describe(&self, found: &Inventory, layout: &Layout) -> String {
        let is_used = |&symbol: &char| found.has(symbol) || symbol == ' ' && layout.keeps_spaces();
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

const KEYS_AND_DOORS: &str = "a grid with letters for keys and doors";
const FLOORS: [(char, Tile); 2] = [(' ', Tile::Floor), ('.', Tile::Floor)];

/// Advent of Code 2019 day 18, LeetCode 864, and an `escape` case without its numbers.
fn keys_and_doors(found: &Inventory, rows: &[Row]) -> Option<Convention> {
    let has_key = found.symbols().any(|symbol| symbol.is_ascii_lowercase());
    if !found.has('@') || !(has_key || found.has('^')) {
        return None;
    }
    let tiles =
        (found.symbols()).filter_map(|symbol| Some((symbol, Alphabet::Escape.tile(symbol)?)));
    let hashes = (!found.has('*')).then_some(('#', Tile::Wall));
    let is_space_floor = !found.has('.')
        && rows.iter().any(|row| row.has_inner_space())
        && !rows.iter().all(|row| row.is_spaced());
    let spaces = is_space_floor.then_some((' ', Tile::Floor));
    Some(Convention {
        goal: if found.has('^') {
            Goal::Exit
        } else {
            Goal::Keys
        },
        ..Convention::new(KEYS_AND_DOORS, tiles.chain(hashes).chain(spaces))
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
        marks.chain(FLOORS).chain(found.wall(WALLS)),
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
    let wall = found.wall(&format!("{WALLS}*%"));
    Some(Convention::new("a grid", FLOORS.into_iter().chain(wall)))
}

/// A likely legend, to be checked by the user: the commonest characters are wall and floor, and
/// the first of the others is the start.
fn guess(found: &Inventory, rows: &[Row]) -> Legend {
    let mut symbols: Vec<char> = found.symbols().filter(|&symbol| symbol != ',').collect();
    symbols.sort_by_key(|&symbol| Reverse(found.count(symbol)));
    symbols.truncate(4);
    if rows
        .iter()
        .any(|row| row.has_inner_space() && !row.is_spaced())
    {
        symbols.insert(symbols.len().min(1), ' ');
    }
    if matches!(symbols[..], ['.' | '0', _, ..]) {
        symbols.swap(0, 1);
    }
    if matches!(symbols[..], [_, _, _, 'S' | 's' | '@' | 'P', ..]) {
        symbols.swap(2, 3);
    }
    Legend::new((symbols.into_iter()).zip([Tile::Wall, Tile::Floor, Tile::Start, Tile::Exit]))
}

fn for_a_shell(word: &str) -> String {
    let is_safe = |symbol: char| symbol.is_alphanumeric() || "=,.#@%+-_".contains(symbol);
    match word.chars().all(is_safe) {
        true => word.into(),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

fn list(symbols: impl Iterator<Item = char>) -> String {
    let mut names: Vec<String> = symbols.take(MAX_LISTED + 1).map(quote).collect();
    if let Some(last) = names.get_mut(MAX_LISTED) {
        *last = "and more".into();
    }
    names.join(" ")
}
