//! Key presses, freed of the differences between terminals, and the names they go by.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Key {
    pub code: KeyCode,
    pub ctrl: bool,
    /// Never set for a character, whose case says it.
    pub shift: bool,
}

impl Key {
    /// The character typed, if this is no more than that.
    pub fn char(self) -> Option<char> {
        self.code.as_char().filter(|_| !self.ctrl)
    }
}

/// The presses that a terminal event stands for: none for a release, and two for Alt and a key,
/// which is how Esc and a key arrive when typed quickly.
pub(in crate::tui) fn keys_in(event: KeyEvent) -> Vec<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let (ctrl, alt) = (held(KeyModifiers::CONTROL), held(KeyModifiers::ALT));
    let key = |code, ctrl, shift| Key { code, ctrl, shift };
    let is_char = event.code.as_char().is_some();
    let pressed = key(event.code, ctrl, held(KeyModifiers::SHIFT) && !is_char);
    match event.kind {
        KeyEventKind::Release => vec![],
        // Windows reports AltGr as both.
        _ if cfg!(windows) && ctrl && alt => vec![key(event.code, false, false)],
        _ if alt && is_char => vec![key(KeyCode::Esc, false, false), pressed],
        _ => vec![pressed],
    }
}

/// As the command table spells it: `a`, `Space`, `Ctrl+S`, `Shift+Up`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.ctrl { "Ctrl+" } else { "" })?;
        f.write_str(if self.shift { "Shift+" } else { "" })?;
        match self.code {
            KeyCode::Char(' ') => f.write_str("Space"),
            KeyCode::Char(letter) if self.ctrl => letter.to_ascii_uppercase().fmt(f),
            KeyCode::Char(symbol) => symbol.fmt(f),
            KeyCode::F(number) => write!(f, "F{number}"),
            // `Display` would vary with the platform.
            code => write!(f, "{code:?}"),
        }
    }
}
