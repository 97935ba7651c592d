//! Telling a judge's cases from the text round them, and one judge's from the other's.

use crate::format::Format;
use crate::format::clean::{Lines, Span, plain};

/// The rows, columns and time that begin a case.
pub(super) fn case_numbers(line: Span) -> Option<[usize; 3]> {
    line.numbers()
}

/// Whether `line` begins the first case, and is not just three numbers in a problem's statement.
///
/// A damaged row still counts as a row, so that it is reported instead of being skipped.
pub(super) fn begins_first_case(line: Span, next: Option<Span>) -> bool {
    let (Some([_, width, _]), Some(next)) = (case_numbers(line), next) else {
        return false;
    };
    let symbols = next.symbols();
    let length = symbols.clone().count();
    let ground = symbols.clone().filter(|&s| ".*#@^".contains(s)).count();
    let is_numbers = symbols.clone().all(|s| s.is_ascii_digit() || s == ',');
    !is_numbers && (ground * 3 >= length || !next.is_prose() && (ground > 0 || length == width))
}

/// Which judge's cases the file holds, if any. Only rows count: a statement may mention anything.
pub(in crate::format) fn recognise(lines: Lines) -> Option<Format> {
    let mut rest = lines.content().peekable();
    let (mut found, mut rows_left) = (None, 0_usize);
    while let Some(line) = rest.next() {
        let has = |mark: char| match line.text.is_ascii() {
            true => line.text.contains(mark),
            false => line.text.chars().any(|symbol| plain(symbol) == mark),
        };
        if let Some([height, ..]) = case_numbers(line)
            && (found.is_some() || begins_first_case(line, rest.peek().copied()))
        {
            found = found.or(Some(Format::Escape));
            rows_left = height.saturating_mul(2);
        } else if rows_left > 0 {
            rows_left -= 1;
            if !has('@') && !has('S') {
                continue;
            } else if line.is_prose() {
                rows_left = 0;
            } else if has('@') {
                return Some(Format::Escape);
            } else if line.symbols().ne("YES".chars()) {
                found = Some(Format::Rescue);
            }
        }
    }
    found
}
