//! Remakes the manual's pictures from the real screens: `cargo test --test it -- --ignored pictures`.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use vt100::{Cell, Color, Screen};

use super::pty::Pty;

const WIDTH: u16 = 9;
const HEIGHT: u16 = 18;
const PAPER: &str = "#18181b";
const INK: &str = "#d4d4d4";

/// The program uses only the colour cube and the greys.
fn rgb(colour: Color) -> Option<String> {
    let Color::Idx(index @ 16..) = colour else {
        return None;
    };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [r, g, b] = match index - 16 {
        cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
        grey => [8 + 10 * (grey - 216); 3],
    };
    Some(format!("#{r:02x}{g:02x}{b:02x}"))
}

/// Every character is placed by itself, so the picture holds in any monospaced font.
fn svg(screen: &Screen) -> Result<String, std::fmt::Error> {
    let (rows, cols) = screen.size();
    let (width, height) = ((cols + 2) * WIDTH, (rows + 1) * HEIGHT);
    let (mut blocks, mut text) = (String::new(), String::new());
    for row in 0..rows {
        let cells: Vec<(u16, &Cell)> = (0..cols)
            .filter_map(|col| Some(((col + 1) * WIDTH, screen.cell(row, col)?)))
            .collect();
        let top = row * HEIGHT + HEIGHT / 2;
        for run in cells.chunk_by(|a, b| a.1.bgcolor() == b.1.bgcolor()) {
            if let Some(fill) = rgb(run[0].1.bgcolor()) {
                let (x, width) = (run[0].0, run.len() as u16 * WIDTH);
                writeln!(
                    blocks,
                    r#"<rect x="{x}" y="{top}" width="{width}" height="{HEIGHT}" fill="{fill}"/>"#
                )?;
            }
        }
        let inked: Vec<_> = cells
            .iter()
            .filter(|(_, cell)| !["", " ", "█"].contains(&cell.contents()))
            .collect();
        for run in inked.chunk_by(|a, b| (a.1.fgcolor(), a.1.bold()) == (b.1.fgcolor(), b.1.bold()))
        {
            let xs = run
                .iter()
                .map(|(x, _)| x.to_string())
                .collect::<Vec<_>>()
                .join(" ");
            let symbols: String = run.iter().map(|(_, cell)| cell.contents()).collect();
            let symbols = symbols.replace('&', "&amp;").replace('<', "&lt;");
            let (fill, y) = (rgb(run[0].1.fgcolor()).unwrap_or(INK.into()), top + 14);
            let weight = if run[0].1.bold() {
                r#" font-weight="bold""#
            } else {
                ""
            };
            writeln!(
                text,
                r#"<text x="{xs}" y="{y}" fill="{fill}"{weight}>{symbols}</text>"#
            )?;
        }
    }
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
<g shape-rendering="crispEdges">
{blocks}</g>
<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" style="font-variant-ligatures:none">
{text}</g>
</svg>
"#
    ))
}

#[test]
#[ignore = "rewrites docs/pictures"]
fn remake() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for (name, (cols, rows), mode, level, keys, awaited) in [
        (
            "editor",
            (104, 23),
            "edit",
            "12-point-of-no-return",
            "o",
            "↑",
        ),
        (
            "no-escape",
            (80, 24),
            "edit",
            "04-open-sesame",
            "hhe",
            "No escape",
        ),
        (
            "review",
            (100, 20),
            "play --replay RRLLLLULULLLDLDUURRRDRDRRRRRRRRRRRRRDDR",
            "03-behind-you",
            "\x1b[F",
            "wasted",
        ),
        (
            "search",
            (80, 24),
            "edit",
            "04-open-sesame",
            "b>>...",
            "Minute 23",
        ),
    ] {
        let home = tempfile::tempdir().unwrap();
        fs::copy(
            root.join(format!("levels/{level}.maze")),
            home.path().join("level.maze"),
        )
        .unwrap();
        let mut pty = Pty::run_sized(
            home.path(),
            &format!("exec $M {mode} level.maze"),
            cols,
            rows,
        );
        pty.sees("? help").send(keys).sees(awaited);
        pty.until(|screen| !screen.contents().contains("checking"));
        // A frame is drawn from the top down, so it is whole once a new last row has appeared.
        pty.send("\x1b[200~\x1b[201~")
            .sees("Not pasted")
            .send("\x00")
            .sees("? help");
        fs::write(
            root.join(format!("docs/pictures/{name}.svg")),
            svg(pty.screen()).unwrap(),
        )
        .unwrap();
        assert!(pty.hang_up());
    }
}
