//! What people usually mean by a character. Evidence in the grid outranks most of it.

/// The likeliest first.
pub(super) const STARTS: &str = "S@sPA2MRIp🐭🟩";
pub(super) const EXITS: &str = "E^GFBeXgfb$T39x*🧀🏁🟥";

/// The [`wallness`] of the characters that hardly anyone draws a path with.
pub(super) const SURELY_WALL: i8 = 2;

/// Above zero for a usual wall and below for a usual floor. Further from zero is surer.
pub(super) fn wallness(symbol: char) -> i8 {
    match symbol {
        '#' | '█' | 'X' => SURELY_WALL,
        '1' | '*' | '%' | 'x' | 'W' | 'w' | '+' | '|' | '[' | '▓' | '▒' | '■' | '⬛' | '🧱' => {
            1
        }
        '0' | 'o' | 'O' | '_' | '·' | '░' | '□' | '⬜' => -1,
        '.' => -2,
        ' ' => -3,
        _ => 0,
    }
}

/// The place of `symbol` among `marks`, and the last if it is not one of them.
pub(super) fn rank(marks: &str, symbol: char) -> usize {
    marks.find(symbol).unwrap_or(usize::MAX)
}
