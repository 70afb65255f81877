//! Who may give a host's commands.

use crate::service::{Caller, Player, TournamentRefusal, tournaments::tournament::Tournament};

/// Refuses anyone but the tournament's host, its co-hosts and the server's moderators.
pub fn check_host(
    tournament: &Tournament,
    caller: &Caller,
    moderator: bool,
) -> Result<(), TournamentRefusal> {
    let host = tournament.info.host;
    if is_in_charge(tournament, caller, moderator)
        || tournament.info.cohosts.contains(&caller.player)
    {
        Ok(())
    } else {
        Err(TournamentRefusal::HostOnly(host))
    }
}

/// Whether the caller is the host or a moderator, who alone may appoint co-hosts.
pub(super) fn is_in_charge(tournament: &Tournament, caller: &Caller, moderator: bool) -> bool {
    moderator || tournament.info.host == Player::Person(caller.player)
}
