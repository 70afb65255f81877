//! The frames that a client sends on the gateway.

use serde_json::Value;

use super::field::{self, Field};

pub const HEARTBEAT: u64 = 1;
pub const IDENTIFY: u64 = 2;
pub const RESUME: u64 = 6;

// The gateway's close codes.
const UNKNOWN_OPCODE: u16 = 4001;
const DECODE_ERROR: u16 = 4002;
pub const INVALID_SHARD: u16 = 4010;
const INVALID_INTENTS: u16 = 4013;

const LARGEST_FRAME: usize = 4096;
const KNOWN_INTENTS: u64 = ((1 << 17) - 1) | (0b11 << 20) | (0b11 << 24);

/// Returns the frame, or the code with which Discord would close the connection.
pub fn parse(text: &str) -> Result<Value, u16> {
    let frame = serde_json::from_str::<Value>(text).ok().filter(|_| text.len() <= LARGEST_FRAME);
    let frame = frame.ok_or(DECODE_ERROR)?;
    let check = |close_code: u16, rules: fn(&Field)| {
        field::check(&frame["d"], rules).map_err(|_| close_code)
    };
    match frame["op"].as_u64() {
        Some(HEARTBEAT) => check(DECODE_ERROR, |sequence| sequence.integer(0..=i64::MAX))?,
        Some(IDENTIFY) => {
            check(DECODE_ERROR, check_identify)?;
            check(INVALID_INTENTS, |data| data.get("intents").required().flags(KNOWN_INTENTS))?;
            check(INVALID_SHARD, check_shard)?;
        }
        Some(RESUME) => check(DECODE_ERROR, check_resume)?,
        _ => return Err(UNKNOWN_OPCODE),
    }
    Ok(frame)
}

fn check_identify(data: &Field) {
    data.get("token").required();
    data.get("properties").required().object();
    data.get("large_threshold").integer(50..=250);
}

fn check_shard(data: &Field) {
    let shard = data.get("shard");
    shard.count(2..=2);
    if let Some(id) = shard.items().next() {
        id.integer(0..=shard.value[1].as_i64().unwrap_or(0) - 1);
    }
}

fn check_resume(data: &Field) {
    data.get("token").required();
    data.get("session_id").required();
    data.get("seq").required().integer(0..=i64::MAX);
}
