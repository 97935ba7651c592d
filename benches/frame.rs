//! From a key press to the finished frame.

fn main() {}
