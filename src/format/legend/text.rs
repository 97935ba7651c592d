//! A legend as it is typed after `--legend`, and as it is suggested.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use super::{Legend, ParseLegendError, Role};
use crate::format::clean::{ELLIPSIS, is_invisible, plain, quote, quote_text};
use crate::level::{Letter, Tile};
use crate::words::printable;

/// The characters that cannot be given as themselves.
const NAMES: [(&str, char); 2] = [("space", ' '), ("comma", ',')];

/// The text that parses as this legend.
impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.tiles.is_empty() {
            let entries = self
                .values
                .iter()
                .map(|(value, role)| format!("{}={value}", role.name()));
            return f.write_str(&entries.collect::<Vec<_>>().join(","));
        }
        let mut symbols = Role::ALL.map(|_| Vec::new());
        for role in [Role::Wall, Role::Floor, Role::Start, Role::Exit] {
            symbols[role as usize].extend(self.symbols(role.tile(Letter::A)));
        }
        let mut doorless = Vec::new();
        for letter in Letter::all() {
            let doors = self.symbols(Tile::Door(letter));
            let mut keys: Vec<char> = self.symbols(Tile::Key(letter)).collect();
            // A door that no key opens still needs one to pair up with.
            if keys.is_empty() && doors.clone().next().is_some() {
                keys.push(letter.key());
            }
            for key in keys {
                doorless.extend(doors.clone().next().is_none().then_some(key));
                symbols[Role::Key as usize].extend(doors.clone().map(|_| key));
                symbols[Role::Door as usize].extend(doors.clone());
            }
        }
        symbols[Role::Key as usize].extend(doorless);

        let name = |symbol: &char| NAMES.iter().find(|it| it.1 == *symbol).map(|it| it.0);
        let entries = Role::ALL.iter().zip(&symbols).flat_map(|(role, symbols)| {
            let runs = symbols.chunk_by(|a, b| name(a).or(name(b)).is_none());
            runs.map(|run| {
                let value = name(&run[0]).map_or_else(|| run.iter().collect(), str::to_owned);
                format!("{}={value}", role.name())
            })
        });
        f.write_str(&entries.collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Legend {
    type Err = ParseLegendError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let values: Result<_, _> = text.split(',').map(parse_entry).collect();
        let mut legend = Self {
            tiles: BTreeMap::new(),
            values: values.map_err(ParseLegendError)?,
        };
        let is_whole = |value: &str| {
            value.len() > 1 && value.parse::<f64>().is_ok()
                || value.len() > 3 && value.chars().all(char::is_alphabetic)
        };
        match legend.expand(|_| None) {
            Ok(resolved) => legend.tiles = resolved.tiles,
            // Only the file can tell whether `wall=1,floor=-1` gives `1` two meanings.
            Err(_) if legend.values().any(is_whole) => {}
            Err(error) => return Err(error),
        }
        Ok(legend)
    }
}

fn parse_entry(entry: &str) -> Result<(String, Role), String> {
    let shown = printable(&quote_text(entry)).into_owned();
    let Some((name, value)) = entry.split_once('=').filter(|(_, value)| !value.is_empty()) else {
        return Err(format!(
            "expected a role and its characters, such as wall=#, not {shown}"
        ));
    };
    let is_named = |role: &Role| name.trim().eq_ignore_ascii_case(role.name());
    let Some(role) = Role::ALL.into_iter().find(is_named) else {
        let roles = Role::ALL.map(Role::name).join(", ");
        return Err(format!("unknown role in {shown}; the roles are {roles}"));
    };
    let symbols: Vec<char> = match NAMES.iter().find(|(name, _)| *name == value) {
        Some(&(_, symbol)) => vec![symbol],
        None => value
            .chars()
            .filter(|&c| !is_invisible(c))
            .map(plain)
            .collect(),
    };
    let is_reserved =
        |symbol: &&char| ['\\', '`', ELLIPSIS].contains(symbol) || symbol.is_control();
    match symbols.iter().find(is_reserved) {
        Some(&symbol) => Err(format!("{} cannot stand for a tile", quote(symbol))),
        None => Ok((String::from_iter(symbols), role)),
    }
}
