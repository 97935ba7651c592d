//! Finding the one maze in a Markdown page.

use super::clean::{Lines, Span};
use super::{Document, Fault};

/// The code block that has a line for which `is_inside` holds, or all of `lines` if none has.
///
/// The rest of the page is skipped with a warning, unless a line of it `belongs` to the maze.
pub(super) fn select<'a>(
    lines: Lines<'a>,
    is_inside: impl Fn(Span) -> bool,
    belongs: impl Fn(Span) -> bool,
    document: &mut Document,
) -> Result<Lines<'a>, Fault> {
    if !lines.may_have("`~") {
        return Ok(lines);
    }
    let mut blocks = blocks(lines).filter_map(|block| {
        let witness = block.content().find(|&line| is_inside(line))?;
        Some((block, witness))
    });
    let Some((block, _)) = blocks.next() else {
        return Ok(lines);
    };
    if let Some((_, witness)) = blocks.next() {
        let cause = "a second code block; keep only the one that holds the maze";
        return Err(Fault::new(witness.at, cause));
    }

    let first = block.raw().next().map_or(0, |line| line.at.line);
    let last = block.raw().last().map_or(0, |line| line.at.line);
    for is_above in [true, false] {
        let outside = lines.content().filter(|line| match is_above {
            true => line.at.line < first,
            false => line.at.line > last,
        });
        if let Some(stray) = outside.clone().find(|&line| belongs(line)) {
            let cause = "this belongs to the maze, but lies outside its code block";
            return Err(Fault::new(stray.at, cause));
        }
        if let Some((first, last)) = outside.clone().next().zip(outside.last()) {
            document.skip(first.at, last.at);
        }
    }
    Ok(block)
}

fn blocks(mut rest: Lines<'_>) -> impl Iterator<Item = Lines<'_>> {
    std::iter::from_fn(move || {
        let (_, opened) = rest.split_once(|line| line.is_fence())?;
        let (block, closed) = opened.split_once(|line| line.is_fence())?;
        rest = closed;
        Some(block)
    })
}
