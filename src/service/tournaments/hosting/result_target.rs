//! Which tournament and which pairing a host means by `/tournament result`.

use std::sync::Arc;

use crate::{
    competition::{PairingNo, System},
    rules::Seat,
    service::{
        Name, PlayerId, Refusal, ResultProblem, Room, TournamentRefusal,
        tournaments::{service::Tournaments, sql, tournament::Tournament},
    },
};

/// A pairing that was named by one of its players.
pub(super) struct PairingMeant {
    pub pairing: PairingNo,
    pub seat: Seat,
    /// The round of that player's pairing before this one.
    pub earlier_round: Option<u32>,
}

impl Tournaments {
    /// The latest tournament of the room's channel that has begun, since the sign-up for the next
    /// may be open already. If none has begun, it is the latest.
    pub async fn find_for_result(&self, room: Room) -> Result<Arc<Tournament>, Refusal> {
        let latest = self.find(room, None).await?;
        let mut found = Arc::clone(&latest);
        while found.contest.sides().is_empty() {
            let Some(id) = sql::previous(&self.db, &found.info).await? else { return Ok(latest) };
            found = self.get(id).await?;
        }
        Ok(found)
    }

    /// The newest tournament of the room's channel that has this name, ignoring case.
    pub async fn find_by_name(&self, room: Room, name: &Name) -> Result<Arc<Tournament>, Refusal> {
        let wanted = name.raw().to_lowercase();
        let all = sql::names_in(&self.db, room.parent.unwrap_or(room.id)).await?;
        let found = all.into_iter().find(|(_, name)| name.raw().to_lowercase() == wanted);
        let (id, _) = found.ok_or(ResultProblem::UnknownName)?;
        self.find(room, Some(id)).await
    }
}

/// The player's pairing in `round`, as the export numbers it. Without a round, it is the one that
/// they are playing, or else their latest.
///
/// An arena pairs a player again as soon as their game ends. So there the round must be named if
/// the player has both a finished game and a running one.
pub(super) fn pairing_meant(
    tournament: &Tournament,
    player: PlayerId,
    round: Option<u32>,
) -> Result<PairingMeant, TournamentRefusal> {
    let contest = &tournament.contest;
    let entrant = tournament.entrant(player).ok_or(TournamentRefusal::NoSuchEntrant(player))?;
    let round_of = |pairing| contest.meeting_of(pairing).round;
    let own =
        || contest.pairings().filter_map(|(number, one)| Some((number, one.seat_of(entrant)?)));
    let is_in_play =
        |pairing| tournament.running_games.contains_key(&pairing) && tournament.awaits(pairing);
    let (pairing, seat) = own()
        .filter(|&(pairing, _)| round.is_none_or(|round| round_of(pairing) == round))
        .max_by_key(|&(pairing, _)| (is_in_play(pairing), pairing))
        .ok_or(TournamentRefusal::NoPairing(player))?;
    let rounds = own().map(|(pairing, _)| round_of(pairing));
    let earlier_round = rounds.filter(|&other| other < round_of(pairing)).max();
    match (contest.system, round, contest[pairing].verdict, earlier_round) {
        (System::Arena, None, None, Some(finished)) => {
            Err(TournamentRefusal::WhichRound { player, finished, running: round_of(pairing) })
        }
        _ => Ok(PairingMeant { pairing, seat, earlier_round }),
    }
}
