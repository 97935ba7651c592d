//! Thin walls in text.

use super::*;

const MAZE: &str = "*@***** *.*...* *.*.*.* *...*.* *****^*";

#[test]
fn every_style_gives_a_tile_for_each_room_wall_and_post() {
    for lines in [
        &["+ +-+-+", "| |   |", "+ + + +", "|   | |", "+-+-+ +"][..],
        &[
            "o   o---o---o",
            "|   |       |",
            "o   o   o   o",
            "|       |   |",
            "o---o---o   o",
        ],
        &[
            "+  +-----+",
            "|  |     |",
            "|  |     |",
            "|  +  +  |",
            "|     |  |",
            "|     |  |",
            "+-----+  +",
        ],
        &[
            "╷  ┌─────┐",
            "│  │     │",
            "│  ╵  ╷  │",
            "│     │  │",
            "└─────┘  ╵",
        ],
        &["║ ╔═══╗", "║ ║   ║", "║ ║ ║ ║", "║   ║ ║", "╚═══╝ ║"],
        &["╷ ┌───┐", "│ ╵ ╷ │", "└───┘ ╵"],
        &["╷┌─┐", "│╵╷│", "└─┘╵"],
        &["   _ _", "| |   |", "|_ _| |"],
    ] {
        let text = lines.join("\n");
        reads(&text, MAZE);
        let how_read = document(text).how_read().unwrap().to_owned();
        assert!(how_read.contains("2 by 3 rooms") && how_read.contains("two moves"));
    }
}

#[test]
fn letters_in_rooms_are_marks() {
    let text = "+---+---+\n| S   a |\n+---+   +\n| E   A |\n+---+---+";
    reads_with(
        text,
        "--legend key=a,door=A",
        "***** *@.a* ***.* *^.A* *****",
    );
    reads(
        text.replace(['a', 'A'], " "),
        "***** *@..* ***.* *^..* *****",
    );
    let at = document(text).locate(0, crate::level::Pos::new(0, 1, 3));
    assert_eq!((at.line, at.column), (2, 7));
    reads("+-S-+\n|   |\n+-E-+", "*@* *.* *^*");
}

#[test]
fn a_title_is_skipped_and_a_size_may_count_rooms() {
    let maze = "+--+--+\n|S   E|\n+--+--+";
    warns(
        format!("Maze - one\n{maze}"),
        "***** *@.^* *****",
        "line 1: skipped",
    );
    reads(format!("1 2\n{maze}"), "***** *@.^* *****");
}

#[test]
fn lines_stay_walls_when_a_legend_names_another() {
    let text = "+--+--+--+\n|S  XX  E|\n+--+--+--+\n";
    reads_with(text, "--legend wall=X", "******* *@.*.^* *******");
}
