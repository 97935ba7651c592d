//! Telling a table from a grid of characters, and splitting it into cells.

use std::ops::Range;

use crate::format::Legend;
use crate::format::clean::{Place, Span};
use crate::format::grid::row::Row;

/// In this order, as `1,0;0,0` has decimal commas.
const SEPARATORS: [char; 5] = ['\t', ';', ',', '|', ' '];

pub(super) struct Record<'a> {
    pub line: Span<'a>,
    /// None for a blank line between rows that tabs split.
    pub cells: Vec<(Value, Place)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Empty,
    Symbol(char),
    /// A number or a word that is longer than one character, such as `-1` or `wall`.
    Word(Box<str>),
    Other(Box<str>),
}

impl Value {
    pub fn parse(text: &str) -> Self {
        let text = text.trim();
        // Source code ends its rows with one of these.
        let text = text
            .strip_suffix([';', ','])
            .filter(|rest| !rest.is_empty())
            .unwrap_or(text);
        let mut symbols = text.chars();
        match (symbols.next(), symbols.next()) {
            (None, _) => return Self::Empty,
            (Some(symbol), None) => return Self::Symbol(symbol),
            _ => {}
        }
        match &*text.to_ascii_lowercase() {
            "true" => Self::Symbol('1'),
            "false" => Self::Symbol('0'),
            "nan" | "na" | "null" => Self::Empty,
            // These are several tiles of a grid of zeros and ones, or of one with dots for floor.
            bits if bits.chars().all(|it| it == '0' || it == '1') || bits.starts_with('.') => {
                Self::Other(text.into())
            }
            lower => match lower.replace(',', ".").parse::<f64>() {
                Ok(number @ 0.0..10.0) if number.fract() == 0.0 => {
                    Self::Symbol(char::from(b'0' + number as u8))
                }
                Ok(number) if number.fract() == 0.0 => Self::Word(number.to_string().into()),
                Err(_) if text.chars().all(char::is_alphabetic) => Self::Word(text.into()),
                _ => Self::Other(text.into()),
            },
        }
    }

    /// Its text, if that is longer than one character.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Word(text) | Self::Other(text) => Some(text),
            Self::Empty | Self::Symbol(_) => None,
        }
    }

    /// The number that it is or ends in.
    pub fn number(&self) -> Option<usize> {
        match self {
            Self::Empty => None,
            Self::Symbol(digit) => Some(digit.to_digit(10)? as usize),
            Self::Word(text) | Self::Other(text) => text
                .trim_start_matches(|it: char| !it.is_ascii_digit())
                .parse()
                .ok(),
        }
    }

    /// The number of a spreadsheet's column: 1 for `A`, 27 for `AA`.
    pub fn letter_number(&self) -> Option<usize> {
        let digit = |letter: char| {
            letter
                .is_ascii_uppercase()
                .then(|| letter as usize - '@' as usize)
        };
        match self {
            Self::Symbol(letter) => digit(*letter),
            Self::Word(text) if text.len() < 4 => text
                .chars()
                .try_fold(0, |number, it| Some(number * 26 + digit(it)?)),
            _ => None,
        }
    }
}

impl Record<'_> {
    /// From the first cell that is not empty to the last.
    pub fn filled(&self) -> Option<Range<usize>> {
        let is_filled = |cell: &(Value, Place)| cell.0 != Value::Empty;
        Some(self.cells.iter().position(is_filled)?..self.cells.iter().rposition(is_filled)? + 1)
    }

    /// Whether it is one or two cells of which the first is text, as above or below a table.
    pub fn is_title(&self) -> bool {
        let mut filled = self.cells.iter().filter(|cell| cell.0 != Value::Empty);
        let is_text = |cell: &(Value, Place)| matches!(&cell.0, Value::Word(text) | Value::Other(text) if text.contains(char::is_alphabetic));
        filled.next().is_some_and(is_text) && filled.nth(1).is_none()
    }
}

/// Excel's way of naming the separator.
pub(super) fn is_sep_line(line: Span) -> bool {
    let symbols = line.symbols().filter(|&symbol| symbol != '"').take(4);
    symbols
        .map(|symbol| symbol.to_ascii_lowercase())
        .eq("sep=".chars())
}

/// Whether the line is like `"1","0"` or `"1",1,0`, and so no part of an array of rows.
pub(in crate::format::grid) fn has_quoted_cells(line: Span) -> bool {
    let record = |separator| parse(&[Row::bare(line)], separator).pop();
    !line.text.contains(['[', '{'])
        && SEPARATORS.into_iter().filter_map(record).any(|record| {
            record.cells.len() > 1
                && record
                    .cells
                    .iter()
                    .all(|cell| matches!(cell.0, Value::Empty | Value::Symbol(_)))
        })
}

/// The records of the table in `rows`, without the lines of text above and below it.
pub(super) fn split<'a>(rows: &[Row<'a>], legend: Option<&Legend>) -> Option<Vec<Record<'a>>> {
    let rows = &rows[usize::from(is_sep_line(rows.first()?.span))..];
    let is_tile = |symbol| symbol != ' ' && legend.is_some_and(|it| it.tile(symbol).is_some());
    let mut separators = SEPARATORS.into_iter().filter(|&it| !is_tile(it));
    separators.find_map(|separator| {
        let is_split =
            |row: &Row| !row.is_literal && row.glyphs().any(|glyph| glyph.symbol == separator);
        let is_text = |row: &&Row| {
            (!is_split(row)
                || separator == ' '
                    && row.span.is_prose()
                    && row.span.symbols().all(|it| !it.is_ascii_digit())
                    && row
                        .span
                        .text
                        .split_whitespace()
                        .any(|it| Value::parse(it).number().is_none()))
                && row.span.symbols().filter(|it| it.is_alphabetic()).count() > 2
                && !row.span.is_surely_a_row()
        };
        let rows = &rows[rows.iter().take_while(is_text).count()..];
        let rows = &rows[..rows.len() - rows.iter().rev().take_while(is_text).count()];
        // A quick look at one row spares a large grid with spaces the parsing of all.
        let is_likely = || is_table(&parse(&rows[rows.len() / 2..][..1], separator), separator);
        if rows.is_empty() || !rows.iter().all(is_split) || separator == ' ' && !is_likely() {
            return None;
        }
        let mut records = parse(rows, separator);
        // Markdown rules off the first row of its tables.
        let is_rule = |row: &Row| {
            row.span.text.contains("--") && row.span.symbols().all(|it| "|-:".contains(it))
        };
        if separator == '|' && rows.len() > 3 && is_rule(&rows[1]) && !is_rule(&rows[0]) {
            records.remove(1);
        }
        Some(records).filter(|records| is_table(records, separator))
    })
}

fn is_table(records: &[Record], separator: char) -> bool {
    let body = records.iter().filter(|record| !record.is_title());
    let values = body
        .clone()
        .flat_map(|record| &record.cells)
        .map(|cell| &cell.0);
    let tally = |test: fn(&Value) -> bool| values.clone().filter(|value| test(value)).count();
    let filled = tally(|value| *value != Value::Empty);
    let has_columns = body
        .clone()
        .filter_map(Record::filled)
        .any(|filled| filled.len() > 1);
    let is_regular = match separator {
        // Single characters between spaces are a grid, in which a space may be floor.
        ' ' => {
            let is_number = |value: &Value| value.number().is_some();
            let has_long_cell =
                |record: &Record| record.line.symbols().count() > record.cells.len();
            tally(is_number) == filled
                && body.clone().any(has_long_cell)
                && tally(|it| matches!(it, Value::Other(_))) == 0
        }
        '|' => tally(|value| matches!(value, Value::Symbol('-' | '_') | Value::Other(_))) == 0,
        _ => true,
    };
    has_columns && is_regular && tally(|value| matches!(value, Value::Other(_))) * 2 < filled
}

fn parse<'a>(rows: &[Row<'a>], separator: char) -> Vec<Record<'a>> {
    let mut parser = csv::ReaderBuilder::new();
    parser
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true);
    if rows
        .first()
        .is_some_and(|row| row.span.trim_start().text.starts_with('\''))
    {
        parser.quote(b'\'');
    }
    // The cleaned text, with every quotation closed, so that each line is one record.
    let mut text = String::new();
    for row in rows {
        let line: String = row.glyphs().map(|glyph| glyph.symbol).collect();
        let line = line.replace(&format!("{separator} \""), &format!("{separator}\""));
        let is_balanced = line.matches('"').count() % 2 == 0;
        text += &if is_balanced {
            line.trim_start_matches(' ').to_owned()
        } else {
            line.replace('"', "'")
        };
        text.push('\n');
    }
    let mut records: Vec<Record> = Vec::new();
    for (row, fields) in rows
        .iter()
        .zip(parser.from_reader(text.as_bytes()).into_records().flatten())
    {
        // A row of nothing but tabs is a blank line, which is not among the rows.
        if let (Some(above), '\t') = (records.last(), separator) {
            let blank = |line| Record {
                line: Span {
                    text: "",
                    at: Place { line, column: 1 },
                },
                cells: Vec::new(),
            };
            records.extend((above.line.at.line + 1..row.span.at.line).map(blank));
        }
        let glyphs = row.glyphs().skip_while(|glyph| glyph.symbol == ' ');
        let starts = glyphs
            .filter(|glyph| glyph.symbol == separator)
            .map(|glyph| glyph.at.right(1));
        let cells = fields
            .iter()
            .map(Value::parse)
            .zip(std::iter::once(row.span.trim_start().at).chain(starts));
        let cells = cells
            .filter(|cell| separator != ' ' || cell.0 != Value::Empty)
            .collect();
        records.push(Record {
            line: row.span,
            cells,
        });
    }
    records
}
