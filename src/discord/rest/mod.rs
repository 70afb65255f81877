//! Sends every HTTP request to Discord, or to `DISCORD_API_URL` if that is set.
//!
//! serenity builds the requests. Its own client is not used, because that client ignores a proxy
//! while its rate limiter is on, and hides how long to wait while the limiter is off.

mod client;
mod dm_pacing;
pub mod error_code;
mod exchange;
mod failure;
mod form_errors;
mod health;
mod priority;
mod rate_limits;
mod request;

pub use client::{ResponseBody, RestClient, USER_AGENT};
pub use exchange::Exchange;
pub use failure::{Backoff, RequestError};
pub use priority::Priority;
pub use request::ApiRequest;
