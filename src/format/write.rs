//! Writing levels, or saying why a format cannot hold them.

use super::{Format, MAX_BYTES, ReadOptions, judge, maze};
use crate::level::{Level, Pos, Tile};
use crate::words::count;

/// Why a format cannot hold some levels.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}the {format} format {obstacle}", case.map(|n| format!("case {n}: ")).unwrap_or_default())]
pub struct WriteError {
    format: Format,
    /// Counted from 1, where there are several.
    case: Option<usize>,
    obstacle: Obstacle,
}

/// Each message goes on from "the ... format".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Obstacle {
    #[error("can be read but not written")]
    ReadOnly,
    #[error("needs at least one level")]
    NoLevels,
    #[error("holds one level, not {0}")]
    SeveralLevels(usize),
    #[error("is limited to files of {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("needs the {0} to be one line of text")]
    NotOneLine(&'static str),
    #[error("holds exactly {}, but the level has {found}", count(*expected, "floor"))]
    Floors { expected: usize, found: usize },
    #[error("cannot hold the {0} at {1}")]
    Tile(Tile, Pos),
    #[error("cannot hold the goal of collecting keys")]
    Goal,
    #[error("needs a limit, and the level has none")]
    NoLimit,
    #[error("cannot hold so large a limit")]
    HugeLimit,
    #[error("needs the start in the top left corner of floor 1")]
    StartElsewhere,
    #[error("cannot hold door S without a start: that would be read as the rescue format")]
    LooksLikeRescue,
    #[error("has no {0} field")]
    Loses(&'static str),
    #[error("would not read back as the same level")]
    ReadsBackChanged,
}

impl Obstacle {
    pub(super) fn in_file(self, format: Format) -> WriteError {
        WriteError {
            format,
            case: None,
            obstacle: self,
        }
    }

    pub(super) fn in_case(self, format: Format, index: usize, levels: &[Level]) -> WriteError {
        let case = (levels.len() > 1).then_some(index + 1);
        WriteError {
            case,
            ..self.in_file(format)
        }
    }
}

/// The text of a file that holds `levels`.
///
/// The judges' formats have no place for a name, author or note, and leave them out. Anything that
/// bears on the answer and that the format cannot hold, a missing limit included, is refused.
pub fn write(levels: &[Level], format: Format) -> Result<String, WriteError> {
    let refuse = |obstacle: Obstacle| obstacle.in_file(format);
    let text = match (format, levels) {
        (Format::Grid, _) => Err(refuse(Obstacle::ReadOnly)),
        (_, []) => Err(refuse(Obstacle::NoLevels)),
        (Format::Maze, [level]) => maze::write(level).map_err(refuse),
        (Format::Maze, _) => Err(refuse(Obstacle::SeveralLevels(levels.len()))),
        (Format::Escape, _) => judge::write(&judge::ESCAPE, levels),
        (Format::Rescue, _) => judge::write(&judge::RESCUE, levels),
    }?;
    if text.len() > MAX_BYTES {
        return Err(refuse(Obstacle::TooLarge));
    }
    Ok(text)
}

/// The fields of `level` that [`write()`] leaves out of a file in `format`.
pub(crate) fn left_out(level: &Level, format: Format) -> impl Iterator<Item = &'static str> {
    let texts = maze::texts(&level.header).into_iter();
    texts.filter_map(move |(field, text)| {
        (format != Format::Maze && !text.is_empty()).then_some(field)
    })
}

/// Like [`write()`], but refuses unless the text reads back as the same levels. Names, authors and
/// notes are compared trimmed, as the `maze` format keeps them.
pub(crate) fn write_whole(levels: &[Level], format: Format) -> Result<String, WriteError> {
    let text = write(levels, format)?;
    for (index, level) in levels.iter().enumerate() {
        if let Some(field) = left_out(level, format).next() {
            return Err(Obstacle::Loses(field).in_case(format, index, levels));
        }
    }
    let trimmed = levels.iter().cloned().map(|mut level| {
        let header = &mut level.header;
        for text in [&mut header.name, &mut header.author, &mut header.note] {
            *text = text.trim().into();
        }
        level
    });
    let read_back = super::read(text.as_bytes(), &ReadOptions::default());
    if read_back.is_ok_and(|document| document.into_levels().into_iter().eq(trimmed)) {
        Ok(text)
    } else {
        Err(Obstacle::ReadsBackChanged.in_file(format))
    }
}
