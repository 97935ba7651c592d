//! The import screen.

use super::*;
use crate::format::ReadOptions;

const CLOSED: &str = "#####\n#   #\n### #\n#   #\n#####\n";
const ODD: &str = "ooooo\n@##~o\nooo#E\n";

#[test]
fn a_role_changes_the_verdict_at_once_and_the_flags_do_the_same() {
    let mut user = Home::with("odd.txt", ODD).edit("odd.txt");
    user.sees("IMPORT").sees("Cannot tell the meaning of");
    user.sees("Optimal: 5 moves")
        .press("x")
        .sees("Optimal: 7 moves");
    user.press("x Down Down Down Left")
        .sees("No escape")
        .press("Right Enter");
    let flags = "wall=o,floor=#~,start=@,exit=E";
    user.has_drawn("***** @...* ***.^").sees(flags);
    let options = ReadOptions {
        legend: Some(flags.parse().unwrap()),
        ..ReadOptions::default()
    };
    let document = format::read(ODD.as_bytes(), &options).unwrap();
    assert_eq!(&document.levels()[0], user.level());
}

#[test]
fn keys_place_the_missing_marks_and_play_begins() {
    let home = Home::with("closed.txt", CLOSED);
    let launch = Launch::Play(home.target("closed.txt"), None);
    let mut user = home.start(launch, colour());
    user.sees("place the start").press("Enter Right Enter");
    user.sees("for the exit").press("Left Left Enter");
    user.sees("Optimal: 5 moves")
        .sees("--start 2,3")
        .sees("--exit 4,2");
    user.press("Enter Right Down Down Left Left")
        .sees("Escaped in 5 moves");
}

#[test]
fn the_original_file_is_never_saved_over() {
    let mut user = Home::with("closed.txt", CLOSED).edit("closed.txt");
    user.press("Tab").has_drawn("***** *...* ***.* *...* *****");
    user.press("Ctrl+S").sees("closed.maze").press("Enter");
    let home = user.kill();
    assert_eq!(home.read("closed.txt"), CLOSED);
    assert!(home.read("closed.maze").contains("*...*"));
}

#[test]
fn a_paste_that_is_cancelled_leaves_the_level_as_it_was() {
    let mut user = editing("@.^");
    user.paste(ODD).sees("pasted text").press("Esc");
    user.does_not_see("IMPORT").has_drawn("@.^");
}

#[test]
fn clicks_place_the_missing_marks_and_change_a_role() {
    let mut user = Home::with("closed.txt", CLOSED).edit("closed.txt");
    // The map is beside the cards, with its middle near this column.
    let click = MouseEventKind::Down(MouseButton::Left);
    user.mouse(click, (20, 12))
        .sees("--start")
        .sees("No exit yet");
    user.mouse(click, (30, 16))
        .sees("--exit")
        .does_not_see("yet");
    user.click("space").click("space").sees("< exit");
}
