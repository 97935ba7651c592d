//! `convert`, `generate` and `render`, which make files.

use super::*;

#[test]
fn a_judge_case_converts_to_a_maze_and_back() {
    let maze = run("convert --to maze", ONE_KEY).quietly(0);
    assert!(maze.contains("limit: 99\n"), "{maze}");
    assert_eq!(
        run("convert --to escape", &maze).quietly(0),
        ONE_KEY.replace('…', "...")
    );
    let named = format!("name: Round\n{maze}");
    assert!(
        run("convert --to escape", &named)
            .saying(0, "the name is left out")
            .starts_with("4 4 100")
    );
}

#[test]
fn convert_refuses_what_the_target_cannot_hold() {
    run("convert --to maze", FOUR_CASES).refused("--case");
    assert!(
        run("convert --to maze --case 3", FOUR_CASES)
            .quietly(0)
            .ends_with("@*^\n")
    );
    run("convert --to escape", "S.E").refused("needs a limit");
    run("convert --to rescue", ONE_KEY).refused("exactly 2 floors");
    run("convert --to grid", ONE_KEY).refused("possible values: maze, escape, rescue");
}

#[test]
fn a_file_is_replaced_only_by_force_and_only_by_a_result() {
    for (command, beginning) in [
        ("convert --to maze", "format: 1"),
        ("generate", "format: 1"),
        ("render", "<"),
    ] {
        let sandbox = Sandbox::new().with("old", "precious");
        sandbox
            .run(&format!("{command} -o old"), ONE_KEY)
            .refused("--force");
        assert_eq!(sandbox.read("old"), "precious");
        for (flags, name) in [("-o new", "new"), ("-o old --force", "old")] {
            assert_eq!(
                sandbox
                    .run(&format!("{command} {flags}"), ONE_KEY)
                    .quietly(0),
                ""
            );
            assert!(sandbox.read(name).starts_with(beginning));
        }
        sandbox
            .run(&format!("{command} -o no/folder"), ONE_KEY)
            .refused("cannot write");
    }
    let sandbox = Sandbox::new().with("old", "precious");
    sandbox
        .run("convert --to rescue -o old --force", ONE_KEY)
        .refused("cannot convert");
    assert_eq!(sandbox.read("old"), "precious");
}

#[test]
fn a_generated_level_obeys_its_flags_and_its_note_makes_it_again() {
    let level = run(
        "generate --size 21x11 --floors 2 --keys 2 --portals 1 --loops 30",
        "",
    )
    .quietly(0);
    let rows: Vec<_> = level.split("[floor 2]\n").nth(1).unwrap().lines().collect();
    assert_eq!((rows[0].len(), rows.len()), (21, 11));
    let command = level
        .lines()
        .find_map(|line| line.strip_prefix("note: mazewright "))
        .unwrap();
    assert!(
        command.contains("--keys 2 --portals 1 --loops 30"),
        "{command}"
    );
    assert_eq!(run(command, "").quietly(0), level);
    run("solve", &level).quietly(0);

    run("generate --size 5x5 --keys 26", "").refused("has room for");
    run("generate --size 5", "").refused("WIDTHxHEIGHT");
}

#[test]
fn render_draws_the_solution_only_when_asked_and_says_what_it_left_out() {
    let plain = run("render", ONE_KEY).quietly(0);
    assert!(plain.contains("<svg"));
    assert!(run("render --solution", ONE_KEY).quietly(0).len() > plain.len());
    run("render", FOUR_CASES).saying(0, "pick another with --case");
    run("render --solution --case 3", FOUR_CASES).saying(0, "no solution to draw");
}
