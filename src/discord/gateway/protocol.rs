//! The numbers and frames of Discord's gateway protocol.

use serde::Deserialize;
use serde_json::value::RawValue;

pub mod opcode {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ACK: u8 = 11;
}

pub mod close_code {
    /// WebSocket's own code for a close frame that carries no code.
    pub const NO_STATUS: u16 = 1005;
    pub const AUTHENTICATION_FAILED: u16 = 4004;
    pub const INVALID_SEQUENCE: u16 = 4007;
    pub const SESSION_TIMED_OUT: u16 = 4009;
    pub const INVALID_SHARD: u16 = 4010;
    pub const SHARDING_REQUIRED: u16 = 4011;
    pub const INVALID_API_VERSION: u16 = 4012;
    pub const INVALID_INTENTS: u16 = 4013;
    pub const DISALLOWED_INTENTS: u16 = 4014;
}

/// One message from the gateway. Its data stays unparsed until the opcode and the event's name are
/// known.
#[derive(Deserialize)]
pub struct Frame<'a> {
    #[serde(rename = "op")]
    pub opcode: u8,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub event_name: Option<&'a str>,
    #[serde(borrow, rename = "d")]
    pub data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub struct Hello {
    /// The interval is given in milliseconds.
    pub heartbeat_interval: u64,
}
