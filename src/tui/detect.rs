//! What the terminal can show, and whether it is light or dark.

use std::env;
use std::io::{self, IsTerminal};
use std::time::Duration;

use terminal_colorsaurus::{QueryOptions, ThemeMode};

use super::look::Depth;
use super::process;
use crate::theme::BuiltIn;

/// Most terminals that do not know the question still answer at once, to a second one sent with it.
const PATIENCE: Duration = Duration::from_millis(150);

/// The values of `TERM` that promise no more than the basic colours.
const SIXTEEN_COLOURS: [&str; 9] = [
    "linux",
    "ansi",
    "cygwin",
    "rxvt",
    "screen",
    "tmux",
    "xterm",
    "xterm-color",
    "rxvt-unicode",
];

impl Depth {
    /// For standard output.
    pub(crate) fn detect() -> Self {
        Self::from_variables(io::stdout().is_terminal(), |name| {
            env::var(name).unwrap_or_default()
        })
    }

    fn from_variables(is_terminal: bool, variable: impl Fn(&str) -> String) -> Self {
        let name = variable("TERM");
        let is_forced = !matches!(&*variable("CLICOLOR_FORCE"), "" | "0");
        if !variable("NO_COLOR").is_empty() || name == "dumb" || !(is_forced || is_terminal) {
            Self::None
        } else if name == "linux" || name.starts_with("vt") && !name.starts_with("vte") {
            // A console knows no more, whatever a profile or ssh has put in COLORTERM.
            Self::Ansi16
        } else if matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || name.ends_with("-direct")
            || (cfg!(windows) && name.is_empty())
        {
            Self::True
        } else if SIXTEEN_COLOURS.contains(&&*name) || name.ends_with("-16color") {
            Self::Ansi16
        } else {
            Self::Ansi256
        }
    }
}

/// The theme that suits the terminal's background: dark, unless it says that it is light.
pub(super) fn suitable_theme(depth: Depth) -> BuiltIn {
    // Asking would use up keys that were typed ahead, and in the background would stop the job.
    if matches!(depth, Depth::None | Depth::Ansi16) || process::is_in_background() || has_input() {
        return BuiltIn::Dark;
    }
    let mut options = QueryOptions::default();
    options.timeout = PATIENCE;
    match terminal_colorsaurus::theme_mode(options) {
        Ok(ThemeMode::Light) => BuiltIn::Light,
        Ok(ThemeMode::Dark) | Err(_) => BuiltIn::Dark,
    }
}

fn has_input() -> bool {
    // Short of a whole line, what was typed shows only in raw mode.
    #[cfg(unix)]
    if io::stdin().is_terminal() && crossterm::terminal::enable_raw_mode().is_ok() {
        let waiting = rustix::io::ioctl_fionread(io::stdin());
        crossterm::terminal::disable_raw_mode().ok();
        return waiting.is_ok_and(|bytes| bytes > 0);
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_depth_follows_the_environment() {
        for (is_terminal, variables, depth) in [
            (true, "TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            (true, "TERM=xterm-256color", Depth::Ansi256),
            (true, "TERM=xterm", Depth::Ansi16),
            (true, "TERM=linux COLORTERM=truecolor", Depth::Ansi16),
            (true, "TERM=dumb", Depth::None),
            (true, "TERM=foot NO_COLOR=1 CLICOLOR_FORCE=1", Depth::None),
            (false, "TERM=foot CLICOLOR_FORCE=0", Depth::None),
            (false, "TERM=foot CLICOLOR_FORCE=1", Depth::Ansi256),
        ] {
            let variable = |name: &str| {
                let value = |pair: &'static str| pair.strip_prefix(name)?.strip_prefix('=');
                variables
                    .split(' ')
                    .find_map(value)
                    .unwrap_or_default()
                    .to_owned()
            };
            assert_eq!(
                Depth::from_variables(is_terminal, variable),
                depth,
                "{variables}"
            );
        }
    }
}
