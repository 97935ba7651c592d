//! The values in lines of JSON output.

use std::fmt::{self, Display, Write};

/// A JSON string in printable ASCII, since a file's name may hold codes that command a terminal.
pub(super) struct Text<'a>(pub &'a str);

impl Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for unit in self.0.encode_utf16() {
            match u8::try_from(unit).map(char::from) {
                Ok(symbol @ ('"' | '\\')) => write!(f, "\\{symbol}"),
                Ok(symbol @ ' '..='~') => f.write_char(symbol),
                _ => write!(f, "\\u{unit:04x}"),
            }?;
        }
        f.write_char('"')
    }
}

pub(super) fn or_null(value: Option<impl Display>) -> String {
    value.map_or_else(|| "null".into(), |value| value.to_string())
}
