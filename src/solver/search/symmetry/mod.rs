//! Symmetry between calls, which lets the search try only one of each set of equivalent moves.

mod detection;
mod relabelling;

pub use detection::{
    MIN_SYMMETRY_SIZE, Symmetry, calls_up_to_symmetry, distinct_calls, distinct_items, peers,
};
pub use relabelling::{Order, Relabelling, orders, with_random_relabelling};
