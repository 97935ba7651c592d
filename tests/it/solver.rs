//! The solver against an independent search.
