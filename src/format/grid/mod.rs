//! The `grid` format: a bare maze, one tile a character.
//!
//! Reading settles three things in turn: which parts of the file are rows, what their characters
//! mean (a [`Convention`]), and what their white space means (a [`Layout`]).

mod array;
mod convention;
mod layout;
mod legend;
mod row;

use convention::{Convention, Inventory};
use layout::Layout;
pub use legend::{Legend, ParseLegendError};
use row::Row;

use super::clean::{Lines, Place, Span};
use super::{Alphabet, Block, Document, Fault, fence};
use crate::level::{Level, MAX_CELLS, Pos, Size, SizeError, Tile};
use crate::words::count;

pub(super) fn read(
    lines: Lines,
    legend: Option<&Legend>,
    document: &mut Document,
) -> Result<(), Fault> {
    document.forbid_rewriting();
    let mut rows = find_rows(lines, legend, document)?;
    let size_line = SizeLine::take(&mut rows, legend);
    let inventory = Inventory::of(&rows)?;
    let convention = Convention::choose(&inventory, &rows, legend)?;
    let layout = Layout::choose(&rows, &inventory, &convention, size_line)?;

    let mut block = Block::new(Alphabet::Maze, layout.width());
    layout.fill(&mut block, &rows, &convention.legend, document)?;
    let mut level = block.finish(1, document)?;
    level.header.goal = convention.goal;
    if let Some(size_line) = size_line {
        size_line.check(&level)?;
    }
    layout.warn_of_guesses(&rows, &level, document);

    let mut how_read = convention.describe(&inventory, &layout);
    if level.specials().next().is_none() {
        how_read += &mark_border_gaps(&mut level, document);
    }
    document.explain(how_read);
    document.push(level);
    Ok(())
}

/// The rows that are not blank, with their white space but no other markup.
fn find_rows<'a>(
    lines: Lines<'a>,
    legend: Option<&Legend>,
    document: &mut Document,
) -> Result<Vec<Row<'a>>, Fault> {
    // What a legend names is a tile, however much it looks like markup.
    let is_named = |marks: &str| {
        legend.is_some_and(|legend| marks.chars().any(|mark| legend.tile(mark).is_some()))
    };
    let has_fences = !is_named("~");
    let lines = match has_fences {
        true => fence::select(lines, |_| true, |line| line.is_surely_a_row(), document)?,
        false => lines,
    };
    let is_row =
        move |line: &Span| !line.trim().text.is_empty() && !(has_fences && line.is_fence());
    // Unless every row has it, a `>` is someone's arrow, and removing it would shift the row.
    let is_quoted = !is_named(">/") && lines.raw().filter(is_row).all(Span::is_quoted);
    let lines = (lines.raw())
        .map(move |line| if is_quoted { line.unquoted() } else { line })
        .filter(is_row);

    if !is_named("[]{}\"'")
        && let Some(rows) = array::rows(lines.clone(), document)?
    {
        return Ok(rows);
    }
    match lines.clone().nth(MAX_CELLS) {
        Some(surplus) => Err(Fault::new(surplus.at, SizeError::TooManyCells)),
        None => Ok(lines.map(Row::bare).collect()),
    }
}

/// A first line that gives the number of rows, or the rows and columns in either order.
#[derive(Clone, Copy)]
struct SizeLine<'a> {
    line: Span<'a>,
    first: usize,
    second: Option<usize>,
}

impl<'a> SizeLine<'a> {
    fn take(rows: &mut Vec<Row<'a>>, legend: Option<&Legend>) -> Option<Self> {
        let [top, next, ..] = rows[..] else {
            return None;
        };
        let line = top.span;
        let (first, second) = match (line.numbers(), line.numbers()) {
            (Some([first]), _) => (first, None),
            (_, Some([first, second])) => (first, Some(second)),
            _ => return None,
        };
        // `10` is a row of the maze where digits are tiles and the rows are two wide.
        let is_tile = |symbol| match legend {
            Some(legend) => legend.tile(symbol).is_some(),
            None => symbol == '0' || symbol == '1',
        };
        let is_row = top.symbols().count() == next.symbols().count()
            && top.symbols().all(is_tile)
            && (legend.is_some() || next.symbols().all(is_tile))
            && second.is_none_or(|second| first.max(second) < 10);
        if is_row || first > MAX_CELLS || top.symbols().next() == Some('0') {
            return None;
        }
        rows.remove(0);
        Some(Self {
            line,
            first,
            second,
        })
    }

    /// The width that the line gives to a grid of `height` rows, if it gives one.
    fn width(self, height: usize) -> Option<usize> {
        let second = self.second?;
        [(self.first, second), (second, self.first)]
            .into_iter()
            .find_map(|(rows, columns)| (rows == height).then_some(columns))
    }

    fn check(self, level: &Level) -> Result<(), Fault> {
        let (width, height) = (level.size().width(), level.size().height());
        let stated = match self.second {
            None if self.first == height => return Ok(()),
            Some(_) if self.width(height) == Some(width) => return Ok(()),
            None => count(self.first, "row"),
            Some(second) => format!("{} by {second}", self.first),
        };
        let found = format!("{} of {}", count(height, "row"), count(width, "tile"));
        let cause = format!("as a size, this line says {stated}, but the grid has {found}");
        Err(Fault::new(self.line.trim().at, cause))
    }
}

/// Puts the start and exit in the two gaps of the border, and says what it did.
fn mark_border_gaps(level: &mut Level, document: &mut Document) -> String {
    let gaps: Vec<Pos> = (border(level.size()))
        .filter(|&pos| level.tile(pos) == Tile::Floor)
        .collect();
    if let [a, b] = gaps[..] {
        level.set(a.min(b), Tile::Start);
        level.set(a.max(b), Tile::Exit);
        return "; start and exit are the two gaps in the border".into();
    }
    let gaps = count(gaps.len(), "open cell");
    let message = format!("no start or exit is marked, and the border has {gaps} instead of two");
    document.warn(None, message + ", so this is a draft");
    "; no start or exit".into()
}

/// Each cell on the edge of a one-floor level, once.
fn border(size: Size) -> impl Iterator<Item = Pos> {
    let (width, height) = (size.width(), size.height());
    (0..height).flat_map(move |row| {
        let is_edge = row == 0 || row == height - 1;
        let step = if is_edge { 1 } else { (width - 1).max(1) };
        (0..width)
            .step_by(step)
            .map(move |col| Pos::new(0, row, col))
    })
}

fn empty() -> Fault {
    Fault::new(Place::START, "the file is empty")
}
