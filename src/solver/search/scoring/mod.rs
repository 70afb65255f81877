//! Scores calls by how they split the candidates, looking only one move ahead. The search spends
//! most of its time here.

mod calls;
mod curve;
mod digit_sets;
pub mod greedy;
pub mod kernel;
mod pairs;
mod partition;
#[cfg(test)]
mod positions;
mod sampler;

pub use calls::{Calls, Peers, lowest_among};
pub use curve::{Curve, ESTIMATE_UNIT};
pub use greedy::Among;
pub use kernel::Curves;
pub use partition::{Partition, sharpest_calls};
pub use sampler::{CallSampler, best_candidate_splits};
