//! The solver against a textbook search and the pathfinding crate.

fn main() {}
