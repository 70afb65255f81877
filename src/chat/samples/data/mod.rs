//! The people, games and tournaments that the samples show. The tests of single screens use them too.

mod basics;
mod games;
mod reviews;
mod tournaments;

pub use basics::*;
pub use games::*;
pub use reviews::*;
pub use tournaments::*;
