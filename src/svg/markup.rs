//! The small pieces that SVG is written with: numbers, colours and paths.

use crate::theme::{BuiltIn, Colour, Hue};

/// Appends a line to a `String`.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        $out.push_str(&format!($($format)*));
        $out.push('\n');
    }};
}
pub(super) use put;

pub(super) const INK: &str = "#252b3b";
pub(super) const MUTED: &str = "#636a7c";
pub(super) const PAPER: &str = "#f7f5f0";

pub(super) fn colour(hue: Hue) -> String {
    match BuiltIn::Light.theme().colour(hue) {
        Colour::Rgb([red, green, blue]) => format!("#{red:02x}{green:02x}{blue:02x}"),
        Colour::Default | Colour::Ansi(_) => INK.to_owned(),
    }
}

/// `number` without the digits that nobody could see.
pub(super) fn short(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 1000.0).round() / 1000.0 + 0.0
}

/// `[x, y]`
pub(super) type Point = [f64; 2];

/// Path data made of level and upright lines. It is all relative, which keeps the numbers short.
#[derive(Default)]
pub(super) struct Path {
    pub data: String,
    pen: Point,
}

impl Path {
    /// A line through `points`, with its corners rounded by `radius`.
    pub fn line(&mut self, points: &[Point], radius: f64) {
        let [first, .., last] = *points else { return };
        self.move_to(first);
        for bend in points.windows(3) {
            self.corner([bend[0], bend[1], bend[2]], radius);
        }
        self.line_to(last);
    }

    /// A closed shape with these `corners`, rounded by `radius`.
    pub fn shape(&mut self, corners: &[Point], radius: f64) {
        let corner = |index: usize| corners[index % corners.len()];
        self.move_to(towards(corner(0), corner(1), radius));
        // A sharp shape needs no last side: closing draws it.
        for index in 0..corners.len() - usize::from(radius == 0.0) {
            self.corner([index, index + 1, index + 2].map(corner), radius);
        }
        self.data.push('z');
        self.pen = towards(corner(0), corner(1), radius).map(short);
    }

    fn corner(&mut self, [from, at, to]: [Point; 3], radius: f64) {
        self.line_to(towards(at, from, radius));
        if radius > 0.0 {
            let [bend_x, bend_y] = self.offset(at);
            let [x, y] = self.advance(towards(at, to, radius));
            self.data += &format!("q{bend_x} {bend_y} {x} {y}");
        }
    }

    fn move_to(&mut self, to: Point) {
        let [x, y] = self.advance(to);
        self.data += &format!("m{x} {y}");
    }

    fn line_to(&mut self, to: Point) {
        let offset = self.advance(to);
        self.data += &match offset {
            [x, 0.0] => format!("h{x}"),
            [0.0, y] => format!("v{y}"),
            [x, y] => format!("l{x} {y}"),
        };
    }

    fn offset(&self, to: Point) -> Point {
        [0, 1].map(|axis| short(short(to[axis]) - self.pen[axis]))
    }

    fn advance(&mut self, to: Point) -> Point {
        let offset = self.offset(to);
        self.pen = to.map(short);
        offset
    }
}

/// The point `distance` along from `from` to `to`, but no more than half way.
fn towards(from: Point, to: Point, distance: f64) -> Point {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let share = (distance / length.max(f64::EPSILON)).min(0.5);
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}
