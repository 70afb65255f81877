//! The live games that this process keeps in memory, and how it finds the others.
//!
//! On SQLite that is every live game. In a cluster it is the games of the process's own partitions,
//! and those that it has lately shown. Any other game is read from the database when it is asked for.

mod live;
mod ongoing_reads;
mod outline;
mod repository;
mod scope;
mod sql;

pub use live::GameLock;
pub use outline::GameOutline;
pub use repository::GameRepository;
pub use scope::CacheScope;
pub use sql::StoredGames;
