//! Runs the bot's requests within a time limit, and turns their errors into [`Failure`]s.

use std::{fmt::Display, time::Duration};

use super::failure::{CHECK_NETWORK, Failure, REPORT_IT};
use crate::discord::rest::{ApiRequest, ResponseBody, RestClient};

/// This leaves time for a second attempt, after a wait for a channel's rate limit (five seconds) and
/// a request that timed out (eight).
pub const RETRY_FOR: Duration = Duration::from_secs(15);
/// The limit for one step. It also ends a wait for a rate limit, which Discord may set to an hour.
const TIME_LIMIT: Duration = Duration::from_secs(30);

pub type Checked<T = String> = Result<T, Box<Failure>>;

/// Runs `work`, which sends requests through `rest`. Its failure is described as `problem`, with
/// the request that is to blame.
pub async fn attempt<T, E: Display>(
    rest: &RestClient,
    problem: &str,
    work: impl Future<Output = Result<T, E>>,
) -> Checked<T> {
    rest.take_exchanges();
    let failure = match tokio::time::timeout(TIME_LIMIT, work).await {
        Ok(Ok(value)) => return Ok(value),
        Ok(Err(error)) => Failure::new(problem, REPORT_IT).caused_by(error),
        Err(_) => Failure::new(format!("{problem} within {TIME_LIMIT:?}"), CHECK_NETWORK),
    };
    Err(failure.during(&rest.take_exchanges()))
}

/// Sends a request that is safe to repeat.
pub async fn send<'a>(
    rest: &RestClient,
    problem: &str,
    request: impl Fn() -> ApiRequest<'a>,
) -> Checked<ResponseBody> {
    attempt(rest, problem, rest.send_with_retries(RETRY_FOR, request)).await
}

/// The failure for a request that succeeded, and whose response is not what the bot relies on.
pub fn unexpected(rest: &RestClient, problem: &str) -> Box<Failure> {
    Failure::new(problem, REPORT_IT).during(&rest.take_exchanges())
}
