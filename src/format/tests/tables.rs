use super::*;

const MAZE: &str = "*@** *..* **^*";

/// [`MAZE`] without its marks, as a table.
fn table(wall: &str, floor: &str, separator: &str) -> String {
    let cell = |symbol| if symbol == '*' { wall } else { floor };
    let row = |row: &str| row.chars().map(cell).collect::<Vec<_>>().join(separator) + "\n";
    MAZE.split(' ').map(row).collect()
}

#[test]
fn any_separator_goes_with_any_spelling_of_the_cells() {
    for separator in [",", ";", "\t", "|", ", "] {
        for (wall, floor) in [
            ("1", "0"),
            ("1", ""),
            ("X", " "),
            ("\"1\"", "\"0\""),
            ("\"#\"", "\"\""),
            ("1.0", "0.0"),
            ("TRUE", "FALSE"),
            ("-1", "0"),
            ("wall", "path"),
        ] {
            reads(table(wall, floor, separator), MAZE);
        }
    }
    reads(table("1,0", "0,0", ";"), MAZE);
    reads(table("'1'", "'0'", ","), MAZE);
    reads(table("1.000000e+00", "0.000000e+00", " "), MAZE);
}

#[test]
fn what_programs_put_round_a_table_is_left_out() {
    let plain = table("1", "0", ",");
    reads(format!("sep=,\n{plain}"), MAZE);
    reads(plain.replace('\n', "\n,,,\n"), MAZE);
    reads(plain.replace('\n', ",\n"), MAZE);
    reads(",,,,\n,1,,1,1\n,1,,,1\n,1,1,,1\n", MAZE);
    reads(
        "array([[1., 0., 1., 1.],\n [1., 0., 0., 1.],\n [1., 1., 0., 1.]])",
        MAZE,
    );
    reads(
        "| 1 | 0 | 1 | 1 |\n|---|---|---|---|\n| 1 | 0 | 0 | 1 |\n| 1 | 1 | 0 | 1 |",
        MAZE,
    );
    warns(
        format!("My maze,,,\n\n{plain}The end"),
        MAZE,
        "line 1: skipped",
    );
    warns(format!("A,B,C,D\n{plain}"), MAZE, "names of the columns");
    warns(
        ",0,1,2,3\n0,1,0,1,1\n1,1,0,0,1\n2,1,1,0,1",
        MAZE,
        "numbers of the rows",
    );
}

#[test]
fn an_empty_row_is_floor_only_where_empty_cells_are() {
    warns(
        "S\tX\tE\n\t\t\nX\t\tX",
        "@*^ ... *.*",
        "line 2: this empty row",
    );
    warns("S,X,E\n,,\nX,X,X", "@*^ ... ***", "this empty row");
    warns(",,\nS,X,E\nX,,X", "@*^ *.*", "read as a margin");
}

#[test]
fn a_damaged_table_is_refused_at_its_cell() {
    refuses("1;0;1\n1;0\n1;0;1", (2, 4), "has 2 tiles; expected 3");
    refuses(
        "1,0,1\n1,0.5,1\n1,0,1",
        (2, 3),
        "expected one tile, not '0.5'",
    );
    refuses("1,0,1\n1,12,1\n1,0,1", (2, 3), "'1' and '12' begin alike");
}
