//! `numeron solve` and `numeron evaluate`.
