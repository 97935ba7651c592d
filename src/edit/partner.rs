//! The cell that belongs with another.

use crate::level::{Level, Pos, Tile};
use crate::rules;

/// Where to jump from `pos`. Jumping on visits every key and door of a letter, or every portal of
/// a digit, in turn; and leads from a teleporter to its landing and back.
pub(crate) fn partner(level: &Level, pos: Pos) -> Option<Pos> {
    let family = match level.tile(pos) {
        Tile::Teleporter => return Some(rules::landing(level, pos)).filter(|&to| to != pos),
        Tile::Key(letter) | Tile::Door(letter) => vec![Tile::Key(letter), Tile::Door(letter)],
        portal @ Tile::Portal(_) => vec![portal],
        _ => {
            let mut column = (0..level.size().floors()).map(|floor| pos.on_floor(floor));
            return column.find(|&from| {
                level.tile(from) == Tile::Teleporter && rules::landing(level, from) == pos
            });
        }
    };
    let round = || family.iter().flat_map(|&tile| level.places(tile));
    let next = round().chain(round()).skip_while(|&at| at != pos).nth(1);
    next.filter(|&next| next != pos)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jumps_go_round_a_family_and_through_a_teleporter() {
        let level = Level::sketch("AaAb#1 | .....1");
        let jump = |floor, col| partner(&level, Pos::new(floor, 0, col)).map(|p| (p.floor, p.col));
        let round = [jump(0, 1), jump(0, 0), jump(0, 2)];
        assert_eq!(round, [Some((0, 0)), Some((0, 2)), Some((0, 1))]);
        assert_eq!([jump(0, 4), jump(1, 4)], [Some((1, 4)), Some((0, 4))]);
        assert_eq!([jump(0, 5), jump(0, 3)], [Some((1, 5)), None]);
    }
}
