//! Reading and writing levels.
