//! Several processes on one PostgreSQL database.
//!
//! Any process may change any game. But the rooms are divided into *partitions*, and only the process
//! that holds a partition's *lease* runs its clocks, takes the bot's turns there and sends its
//! messages. A process keeps its own partitions' games in memory, and follows the others' changes so
//! that its caches stay current. On SQLite one partition covers everything, and the rest of this folder is idle.

mod assignment;
mod cache_sync;
mod change_feed;
mod game_loader;
mod lease;
mod lease_manager;
mod partition;
mod sql;
mod status;

pub use cache_sync::CacheSync;
pub use change_feed::ChangeFeed;
pub use lease::Lease;
pub use lease_manager::{LeaseManager, Role};
pub use partition::Partition;
pub use status::{LeaseStatus, PartitionStatus};
