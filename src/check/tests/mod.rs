//! Tests of the checks as a whole.
