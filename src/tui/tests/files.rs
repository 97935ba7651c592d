//! Saving and recovering: no work is lost, neither the user's nor the file's.

use super::*;

const TWO_CASES: &str = "1 4 9\n@..^\n\n1 4 7\n^..@\n";

#[test]
fn a_new_level_is_drawn_saved_and_opened_again() {
    let mut user = Home::new().start(Launch::Edit(None), colour());
    user.press("5 Space l 6 Space l 7 Space F")
        .enter(":name Two  floors: 迷宫")
        .press("Ctrl+S");
    user.sees("two-floors-迷")
        .press("Enter")
        .sees("Saved")
        .press("q");
    assert!(user.has_quit());
    let level = user.level().clone();
    assert_eq!(
        (level.size().floors(), level.header.name.as_str()),
        (2, "Two  floors: 迷宫")
    );
    assert_eq!(user.home.edit("two-floors-迷宫.maze").level(), &level);
}

#[test]
fn every_way_out_asks_about_unsaved_work() {
    for way in [
        "q",
        "Ctrl+C",
        "Ctrl+N",
        "Tab q",
        "? q",
        ": l e v e l s Enter",
        "Ctrl+O l Tab Enter",
    ] {
        let mut user = editing("@.^");
        user.press("l Space")
            .press(way)
            .sees("Unsaved work")
            .press("Esc")
            .has_drawn("@*^");
        assert!(!user.has_quit(), "{way}");
    }
    let mut user = editing("@.^");
    user.press("l Space q Enter");
    assert!(user.has_quit() && user.home.read("level.maze").contains("@*^"));
}

#[test]
fn a_judge_file_keeps_its_format_and_its_other_cases() {
    let mut user = Home::with("cases.txt", TWO_CASES).edit("cases.txt");
    user.press(") h Space Ctrl+S").sees("Saved cases.txt");
    assert_eq!(
        user.home.read("cases.txt"),
        TWO_CASES.replace("^..@", "^.*@")
    );
}

#[test]
fn what_a_judge_file_cannot_hold_goes_to_a_maze_file() {
    let mut user = Home::with("cases.txt", TWO_CASES).edit("cases.txt");
    user.press("l Space ) F q Enter")
        .sees("cases.txt is left as it is")
        .sees("cases-2.maze");
    user.press("Enter").sees("Unsaved work").has_drawn("@*.^");
    assert!(user.home.read("cases-2.maze").contains("[floor 2]"));
    assert!(user.home.read("cases.txt") == TWO_CASES && !user.has_quit());
}

#[test]
fn a_file_that_was_reinterpreted_is_never_written() {
    for text in [
        "#####\n#S E#\n#####\n",
        "My favourite problem\n\n1 3 5\n@.^\n",
    ] {
        let mut user = Home::with("found.txt", text).edit("found.txt");
        user.sees("File")
            .press("l Space Ctrl+S")
            .sees("found.maze")
            .enter("found.txt")
            .sees("left as it is");
        user.press("Enter").sees("Saved found.maze");
        assert_eq!(user.home.read("found.txt"), text);
    }
}

#[test]
fn overwriting_a_changed_or_another_file_is_asked_first() {
    let mut user = editing("@.^");
    fs::write(user.home.path("level.maze"), "theirs").unwrap();
    user.press("l Space Ctrl+S")
        .sees("has changed on disk")
        .press("Esc");
    assert_eq!(user.home.read("level.maze"), "theirs");
    user.press("Ctrl+S o").sees("Saved");
    fs::write(user.home.path("other.maze"), "theirs").unwrap();
    user.enter(":save-as other")
        .sees("already exists")
        .press("Esc");
    assert_eq!(user.home.read("other.maze"), "theirs");
}

#[test]
fn a_failed_save_keeps_the_file_the_draft_and_the_program() {
    let mut user = editing("@.^");
    let path = user.home.path("level.maze");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    user.press("l Space q s")
        .sees("read-only")
        .press("Esc")
        .has_drawn("@*^")
        .sees("level.maze *");
    assert!(user.home.read("level.maze").contains("@.^") && !user.has_quit());
}

#[test]
fn work_is_due_in_the_recovery_file_a_second_after_the_first_edit() {
    let mut user = editing("@...^");
    let due = user.now + Duration::from_secs(1);
    user.press("l Space").wait(Duration::from_millis(900));
    assert_eq!(user.press("l Space").wait(Duration::ZERO), Some(due));
    assert_eq!(user.wait(Duration::from_millis(100)), None);
}

#[test]
fn unsaved_work_is_offered_back_until_it_is_saved_or_deleted() {
    let mut user = editing("@.^");
    user.press("l Space");
    let mut user = user.kill().edit("level.maze");
    user.sees("Recover").press("Esc").has_drawn("@.^");
    let mut user = user.kill().edit("unrelated.maze");
    user.sees(":recover")
        .enter(":recover")
        .press("Enter")
        .has_drawn("@*^");
    let mut user = user.kill().start(Launch::Browse, colour());
    user.press("r Ctrl+S").sees("Saved level.maze");
    user.kill()
        .edit("level.maze")
        .does_not_see("Recover")
        .has_drawn("@*^");
}

#[test]
fn an_unnamed_level_is_recovered_even_from_the_middle_of_a_stroke() {
    let mut user = Home::new().start(Launch::Edit(None), colour());
    let level = user.press("Enter l l").level().clone();
    let mut user = user.kill().start(Launch::Edit(None), colour());
    assert_eq!(user.press("Enter").sees("Untitled *").level(), &level);
    let mut user = user.kill().start(Launch::Edit(None), colour());
    user.press("x").sees("Recover").press("X");
    user.kill()
        .start(Launch::Edit(None), colour())
        .does_not_see("Recover");
}

#[test]
fn walking_on_after_a_slip_onto_q_discards_nothing() {
    let mut user = editing("@...^ .....");
    user.press("j Space Tab d q d s").sees("Unsaved work");
    assert!(!user.has_quit());
}

#[test]
fn reopening_a_file_after_saving_it_shows_what_was_saved() {
    let mut user = editing("@.^");
    user.press("l Space")
        .enter(":open level.maze")
        .press("s")
        .has_drawn("@*^");
    user.enter(":open .").sees("is not a file");
}

#[test]
fn save_with_a_name_saves_whatever_the_name_resembles() {
    let mut user = editing("@.^");
    user.enter(":save draft")
        .sees("Saved draft.maze")
        .enter(":w floor")
        .sees("Saved floor.maze");
}

#[test]
fn recovery_knows_which_cases_were_changed() {
    let mut user = Home::with("cases.txt", TWO_CASES).edit("cases.txt");
    user.press(") F");
    let mut user = user.kill().edit("cases.txt");
    assert!(user.press("r q s Enter").has_quit());
}

fn with_two_pasted_cases() -> User {
    let mut user = editing("@.^");
    user.paste(TWO_CASES).press("Enter").sees("case 1/2");
    user
}

#[test]
fn pasted_cases_are_saved_together_in_their_format() {
    let mut user = with_two_pasted_cases();
    user.press("Ctrl+S Enter")
        .sees("Saved cases.txt")
        .press("q");
    assert!(user.has_quit());
    assert_eq!(user.home.read("cases.txt"), TWO_CASES);
}

#[test]
fn saving_one_pasted_case_leaves_the_others_unsaved() {
    let mut user = with_two_pasted_cases();
    user.enter(":save-as one").sees("1 other still unsaved");
    user.press("q").sees("Unsaved work").has_drawn("^..@");
    let mut user = user.kill().start(Launch::Edit(None), colour());
    user.press("r").sees("case 2/2").press("Ctrl+S Enter");
    assert_eq!(user.home.read("cases.txt"), TWO_CASES);
}

#[test]
fn pasted_cases_that_outgrow_their_format_are_offered_maze_files() {
    with_two_pasted_cases()
        .press("F Ctrl+S")
        .sees("level-2.maze");
}

#[test]
fn the_question_of_what_to_open_lists_the_folder() {
    let mut user = Home::with("cases.txt", TWO_CASES).start(Launch::Edit(None), colour());
    fs::write(user.home.path(".hidden"), "").unwrap();
    user.press("Ctrl+O")
        .sees("cases.txt")
        .does_not_see(".hidden");
    user.press(". h Tab").sees(".hidden");
}
