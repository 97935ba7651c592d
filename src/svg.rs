//! A level as an SVG picture.
