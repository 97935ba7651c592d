//! Tables as spreadsheets, numpy and pandas save them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::row::Row;
use super::sheet::{Margins, Sheet};
use super::usual::wallness;
use crate::format::anchors::Anchors;
use crate::format::clean::{Place, quote_text};
use crate::format::rectangle::Rectangle;
use crate::format::{Document, Fault, Legend};
use records::{Record, Value};

mod records;

pub(super) use records::has_quoted_cells;

/// A shorter run such as `0,1,2` may be the codes of tiles.
const MIN_COUNT: usize = 4;

/// The sheet, with a space for each empty cell, if `rows` are a table.
pub(super) fn read(
    rows: &[Row],
    legend: Option<&Legend>,
    document: &mut Document,
) -> Result<Option<Sheet>, Fault> {
    let Some(mut records) = records::split(rows, legend) else {
        return Ok(None);
    };
    let outer = records
        .first()
        .zip(records.last())
        .map(|(a, b)| (a.line.at.line, b.line.at.line));
    let (first, last) = outer.unwrap_or_default();
    let is_text =
        |row: &&Row| !(first..=last).contains(&row.span.at.line) && !records::is_sep_line(row.span);
    for row in rows.iter().filter(is_text) {
        document.skip(row.span.at, row.span.at);
    }
    let margins = crop(&mut records, document);
    let filled = |record: &Record| record.filled().unwrap_or_default();
    let is_empty = |record: &Record| record.filled().is_none();
    let left = records
        .iter()
        .filter_map(Record::filled)
        .map(|it| it.start)
        .min()
        .unwrap_or(0);
    let right = records
        .iter()
        .map(|record| filled(record).end)
        .max()
        .unwrap_or(0);

    // Only a table that leaves cells empty can mean floor by a short row or an empty one.
    let has_blanks = (records.iter().filter(|record| !is_empty(record))).any(|record| {
        record
            .cells
            .iter()
            .take(right)
            .skip(left)
            .any(|cell| cell.0 == Value::Empty)
    });
    let is_floor = |value: &Value| match value {
        Value::Symbol(symbol) => wallness(*symbol) < 0,
        value => *value != Value::Empty,
    };
    let has_floor = (records.iter().flat_map(|record| &record.cells)).any(|cell| is_floor(&cell.0));
    let is_double_spaced = records.len() > 3 && records.iter().skip(1).step_by(2).all(is_empty);
    let (mut cells, mut anchors) = (
        Rectangle::new(has_blanks.then_some(right - left)),
        Anchors::default(),
    );
    let mut names = FxHashMap::default();
    for record in &records {
        if is_empty(record) && (has_floor && !has_blanks || is_double_spaced) {
            continue;
        } else if is_empty(record) {
            document.warn(Some(record.line.at), "this empty row was read as floor");
        }
        let row = record.cells.iter().take(filled(record).end).skip(left);
        let row: Vec<_> = row
            .map(|(value, at)| Ok((symbol(value, *at, &mut names)?, *at)))
            .collect::<Result<_, Fault>>()?;
        cells.push(
            record.line.trim(),
            row.iter().copied().map(Ok),
            (has_blanks || is_empty(record)).then_some(' '),
            &mut anchors,
        )?;
    }
    let mut sheet = Sheet::new(cells.finish(1, document)?, cells.cells, anchors);
    let mut words: Vec<_> = names
        .iter()
        .filter(|(_, word)| word.chars().nth(1).is_some())
        .collect();
    words.sort();
    let words = words
        .iter()
        .map(|(symbol, word)| format!(", {} as '{symbol}'", quote_text(word)));
    sheet.form = Some(format!("a table{}", words.collect::<String>()));
    if has_blanks {
        let overhangs = records.iter().all(|record| record.cells.len() > right);
        sheet.margins = Margins {
            left: left > 0,
            right: overhangs,
            ..margins
        };
    }
    Ok(Some(sheet))
}

/// A longer value goes by its first character, so that a legend can name it.
fn symbol(value: &Value, at: Place, names: &mut FxHashMap<char, String>) -> Result<char, Fault> {
    let mut buffer = [0; 4];
    let text: &str = match value {
        Value::Empty => return Ok(' '),
        Value::Symbol(symbol) => symbol.encode_utf8(&mut buffer),
        Value::Word(word) => word,
        Value::Other(text) => {
            return Err(Fault::new(
                at,
                format!("expected one tile, not {}", quote_text(text)),
            ));
        }
    };
    let first = text.chars().next().unwrap_or(' ');
    let known = names.entry(first).or_insert_with(|| text.into());
    if known == text {
        return Ok(first);
    }
    let (known, text) = (quote_text(known), quote_text(text));
    let cause =
        format!("{known} and {text} begin alike; a maze has one character for each kind of tile");
    Err(Fault::new(at, cause))
}

/// Removes titles, empty rows, a header and an index column from round the cells.
fn crop(records: &mut Vec<Record>, document: &mut Document) -> Margins {
    let is_body = |record: &Record| record.filled().is_some() && !record.is_title();
    let first = records.iter().position(is_body).unwrap_or(0);
    let end = records.iter().rposition(is_body).map_or(0, |last| last + 1);
    let (top, bottom) = (first > 0, end < records.len());
    let titles = records[..first].iter().chain(&records[end.max(first)..]);
    for title in titles.filter(|record| record.filled().is_some()) {
        document.skip(title.line.at, title.line.at);
    }
    records.truncate(end);
    records.drain(..first.min(end));

    let has_header = records.len() > 2 && is_header(&records[0]);
    if has_header {
        let header = records.remove(0).line;
        document.warn(
            Some(header.at),
            "this row was taken for the names of the columns",
        );
    }
    let index = records
        .iter()
        .map(|record| record.cells.first().map(|cell| &cell.0));
    // Under a header, even a short count is an index.
    if counts_up(
        index.map(|value| value?.number()),
        if has_header { 2 } else { MIN_COUNT },
    ) {
        document.warn(
            Some(records[0].line.at),
            "the first column was taken for the numbers of the rows",
        );
        records
            .iter_mut()
            .for_each(|record| drop(record.cells.remove(0)));
    }
    Margins {
        top,
        bottom,
        ..Margins::default()
    }
}

/// Whether the cells are `0,1,2`, `A,B,C` or `V1,V2,V3`, perhaps after the name of an index.
fn is_header(record: &Record) -> bool {
    let Range { start, end } = record.filled().unwrap_or_default();
    [start, start + 1].into_iter().any(|start| {
        let names = record.cells[start.min(end)..end].iter().map(|cell| &cell.0);
        counts_up(names.clone().map(Value::number), MIN_COUNT)
            || counts_up(names.map(Value::letter_number), MIN_COUNT)
    })
}

/// Whether there are at least `least` numbers, which go up by one from 0 or 1.
fn counts_up(mut numbers: impl ExactSizeIterator<Item = Option<usize>>, least: usize) -> bool {
    let is_long = numbers.len() >= least;
    let first = numbers
        .next()
        .flatten()
        .filter(|&first| is_long && first <= 1);
    first.is_some_and(|first| {
        numbers
            .zip(first + 1..)
            .all(|(found, next)| found == Some(next))
    })
}
