//! The lines of the list: the offers and packs, and below them what is in the open pack.

use super::shelf::Shelf;
use crate::pack::{Member, Pack};

/// Something that can be chosen, by its place among its own kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Row {
    Offer(usize),
    Pack(usize),
    Folder(usize),
    Level(usize),
    Omitted(usize),
}

impl Row {
    pub fn member(self, pack: &Pack) -> Option<&Member> {
        match self {
            Self::Level(place) => pack.members.get(place),
            Self::Omitted(place) => pack.omitted.get(place),
            Self::Offer(_) | Self::Pack(_) | Self::Folder(_) => None,
        }
    }
}

pub(super) enum Line {
    Heading(String),
    /// With its number in the pack, if it has one.
    Row(Row, Option<usize>),
}

impl Line {
    pub fn row(&self) -> Option<Row> {
        match self {
            Self::Heading(_) => None,
            &Self::Row(row, _) => Some(row),
        }
    }
}

/// What is in `pack` and has every word of `filter` in its name or its file's.
pub(super) fn lines(pack: &Pack, shelf: &Shelf, filter: &str) -> Vec<Line> {
    let filter = filter.to_lowercase();
    let is_filtered = !filter.trim().is_empty();
    let matches = |names: &dyn Fn() -> String| {
        !is_filtered || {
            let names = names().to_lowercase();
            filter.split_whitespace().all(|word| names.contains(word))
        }
    };
    let is_shown = |member: &Member| {
        let file = member.source.file().map(|_| member.name.to_string_lossy());
        matches(&|| {
            format!(
                "{} {}",
                shelf.title(member),
                file.as_deref().unwrap_or_default()
            )
        })
    };
    let mut lines = Vec::new();
    for (place, name) in pack.folders.iter().enumerate() {
        let inner = || shelf.folder(&pack.folder.on_disk()?.join(name));
        if matches(&|| {
            format!(
                "{} {}",
                name.display(),
                inner().map_or("", |it| &it.about.title)
            )
        }) {
            lines.push(Line::Row(Row::Folder(place), None));
        }
    }
    let listed = |(_, member): &(usize, &Member)| shelf.is_listed(member);
    for (number, (place, member)) in (1..).zip(pack.members.iter().enumerate().filter(listed)) {
        lines.extend(
            member
                .chapter
                .clone()
                .filter(|_| !is_filtered)
                .map(Line::Heading),
        );
        lines.extend(is_shown(member).then_some(Line::Row(Row::Level(place), Some(number))));
    }
    let mut heading = Some(Line::Heading("Not in the pack".to_owned()));
    for (place, member) in pack.omitted.iter().enumerate().filter(listed) {
        if is_shown(member) {
            lines.extend(heading.take());
            lines.push(Line::Row(Row::Omitted(place), None));
        }
    }
    lines
}
