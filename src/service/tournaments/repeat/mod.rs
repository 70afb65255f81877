//! Tournaments that follow one another: by themselves, or when someone asks to run one again.

mod again;
mod next;
mod period;
mod series;
mod sql;

pub(super) use next::continue_series;
pub use period::{RegularStart, Repeat};
pub use series::{HostRank, MAX_UNJOINED, Sequel, Series, SeriesEnd};
