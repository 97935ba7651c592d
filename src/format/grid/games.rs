//! Levels of other games, which look like mazes but have other rules.

use super::reading::Grid;
use crate::format::Fault;

pub(super) fn refuse(grid: &Grid) -> Result<(), Fault> {
    let found = &grid.found;
    let total = |symbols: &str| {
        symbols
            .chars()
            .map(|symbol| found.count(symbol))
            .sum::<usize>()
    };
    let has_only = |symbols: &str| found.symbols().all(|symbol| symbols.contains(symbol));

    // A box on a goal is `*`, and the player on a goal is `+`.
    let is_sokoban = found.has('#')
        && has_only("#@+$*. -_")
        && total("@+") == 1
        && total("$") > 0
        && total("$") == total(".+");
    let is_vault = found.count('@') == 4 && found.has('a') && grid.options.start.is_none();
    // In the usual layouts `%` is wall, `.` food, `o` a capsule and `G` a ghost.
    let has_food = found.count('P') == 1 && found.has('.') && has_only("%#P.oG 1234");
    let has_ghosts = found.count('G') > 1
        || found.has('G') && (found.has('o') || found.has('%') && found.has(' '));
    let is_all_food = found.has('%') && found.count('.') > 1 && !found.has('G');

    let (symbol, game) = if is_sokoban {
        ('$', "a Sokoban level, in which boxes are pushed")
    } else if is_vault {
        ('@', "a vault with four starts, for four robots")
    } else if has_food && has_ghosts {
        ('G', "a Pacman layout with ghosts")
    } else if has_food && is_all_food {
        ('P', "a Pacman layout with several dots to eat")
    } else {
        return Ok(());
    };
    let at = grid
        .sheet
        .places(symbol)
        .next()
        .unwrap_or(grid.sheet.place(0, 0));
    let cause = format!("this is {game}: another game, whose rules Mazewright does not have");
    Err(Fault::new(at, cause))
}
