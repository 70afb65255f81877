//! Screens in both languages.
