//! `numeron arena`.
