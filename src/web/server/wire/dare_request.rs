//! The part of a request that makes or closes a dare.

use serde::Deserialize;

use super::as_string::AsString;
use crate::{rules::Digits, service::DareId};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DareRequest {
    /// Requests with the same `nonce` make only one dare between them.
    Make {
        nonce: String,
        digits: Digits,
        secret: String,
        /// The dare whose maker is dared back.
        answering: Option<AsString<DareId>>,
    },
    Close {
        dare: AsString<DareId>,
    },
}
