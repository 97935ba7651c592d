//! Small helpers for text that people read.

use std::borrow::Cow;

/// `1 move`, `2 moves`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The end of a list that was cut short.
pub(crate) fn and_more(number: usize) -> String {
    format!("and {number} more")
}

/// `The Keep!` as `the-keep`, for the name of a file. Nothing, if it has no letter or digit.
pub(crate) fn slug(title: &str) -> Option<String> {
    let words = title.split(|c: char| !c.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    (!words.is_empty()).then(|| words.join("-").to_lowercase())
}

/// Text from a file or a file name, with anything that could command a terminal made visible.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let unsafe_to_print = |c: char| c.is_control() || reorders(c);
    if text.contains(unsafe_to_print) {
        let spaced = text.replace('\t', " ");
        spaced.replace(unsafe_to_print, "\u{fffd}").into()
    } else {
        text.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_codes_never_survive() {
        assert_eq!(printable("a\x1b[2J\u{9b}\tb"), "a\u{fffd}[2J\u{fffd} b");
        assert_eq!(printable("迷宫 <b>"), "迷宫 <b>");
    }
}
