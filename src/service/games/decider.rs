//! The *decider*, a last game that settles a tournament's pairing.
//!
//! A pairing that is level after its games, and still level after one more, plays a decider. That game
//! has no reply, so the first hit wins. If nobody hits within the limit on calls, the pairing goes to the
//! player who called second.

use super::series::Series;
use crate::rules::Format;

/// Whether the game that follows `series` in a tournament's pairing is its decider.
fn is_due(format: Format, series: Option<Series>) -> bool {
    let games = format.match_length().unwrap_or_default().games();
    series.is_some_and(|series| series.score.games() > games)
}

/// The format of the game that follows `series` in a tournament's pairing.
pub fn format_after(format: Format, series: Option<Series>) -> Format {
    if is_due(format, series) { format.without_reply() } else { format }
}

/// Whether a tournament's game with this format, which follows `series`, is a decider.
pub fn is_decider(format: Format, series: Option<Series>) -> bool {
    is_due(format, series) && format.rules().is_some_and(|rules| !rules.reply)
}
