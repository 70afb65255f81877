//! The connection to Discord's gateway, in as many shards as Discord recommends.
//!
//! serenity's shard runner is not used. Fair game clocks need to know when a shard receives no
//! events, and that runner reports a hung resume as connected. It also reconnects after some final
//! close codes, and traces whole payloads, secrets included.

mod connection;
mod event;
mod identify_limit;
mod protocol;
mod session;
mod shard;
mod socket;

pub use connection::{Gateway, GatewayInfo};
pub use event::GatewayEvent;
pub use identify_limit::{IdentifyLimiter, SessionStartLimit};
pub use session::{ShardState, SharedShardState};
pub use shard::ShardGroup;
pub use socket::probe_gateway;
