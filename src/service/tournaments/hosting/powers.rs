//! Who may give a host's commands.

use crate::service::{Caller, Player, TournamentRefusal, tournaments::tournament::Tournament};

/// Refuses anyone but the tournament's host and the server's moderators.
pub fn check_host(
    tournament: &Tournament,
    caller: &Caller,
    moderator: bool,
) -> Result<(), TournamentRefusal> {
    let host = tournament.info.host;
    if moderator || host == Player::Person(caller.player) {
        Ok(())
    } else {
        Err(TournamentRefusal::HostOnly(host))
    }
}
