//! Tournaments, which are paired by the real rules, and seasons. Aki is the host and the first entrant.

use std::sync::Arc;

use jiff::SignedDuration;

use super::basics::*;
use crate::{
    competition::{self, Entrant, Side, System, Verdict},
    rules::Seat::{Guest, Host},
    service::{
        Language, Player, PlayerId, RoomId, SeasonId, TournamentId,
        seasons::Season,
        tournaments::{
            EnteredPlayer, RunningGame, Tournament, TournamentEnd, TournamentInfo, TournamentPlan,
            TournamentStep,
        },
    },
};

pub const TOURNAMENT: TournamentId = TournamentId(LONG_ID);

/// A plan with a start, and for an arena a length.
pub fn plan(system: System) -> TournamentPlan {
    let length = (system == System::Arena).then_some(SignedDuration::from_mins(30));
    TournamentPlan { system, length, starts: Some(NOW), ..TournamentPlan::default() }
}

pub fn team_plan(system: System) -> TournamentPlan {
    TournamentPlan { teams: vec![name("Red"), name("白組")], ..plan(system) }
}

/// A tournament that has not begun.
pub fn signed_up(plan: TournamentPlan, players: usize) -> Tournament {
    signed_up_as(plan, (0..players).map(person).collect())
}

pub fn signed_up_as(plan: TournamentPlan, players: Vec<PlayerId>) -> Tournament {
    let teams = plan.teams.len();
    let info = TournamentInfo {
        id: TOURNAMENT,
        guild: GUILD,
        channel: ROOM.id,
        language: Language::English,
        host: Player::Person(AKI),
        cohosts: Default::default(),
        name: name("Friday Cup"),
        plan,
        created: NOW,
    };
    let entered = |&id| Arc::new(EnteredPlayer { player: Player::Person(id), name: None });
    let enter =
        |index: usize| TournamentStep::Enter(Entrant(index), index.checked_rem(teams).map(Side));
    let tournament = Tournament::new(info, players.iter().map(entered).collect());
    after(&tournament, (0..players.len()).map(enter))
}

pub fn after(
    tournament: &Tournament,
    steps: impl IntoIterator<Item = TournamentStep>,
) -> Tournament {
    let mut tournament = tournament.clone();
    for step in steps {
        tournament.apply(&step);
    }
    tournament
}

pub fn ended(tournament: &Tournament, end: TournamentEnd) -> Tournament {
    after(tournament, [TournamentStep::End(end, NOW)])
}

/// Starts the tournament and pairs this many rounds. Every round but the last is decided. If the
/// tournament has fewer rounds, it is finished.
pub fn in_round(tournament: &Tournament, rounds: u32) -> Tournament {
    let seeds = tournament.contest.present().collect();
    let mut tournament = after(tournament, [TournamentStep::Start { seeds, at: NOW }]);
    for _ in 0..rounds {
        for pairing in Vec::from_iter(tournament.contest.open_pairings()) {
            let verdict =
                if pairing.0 == 1 { Verdict::Walkover(Guest) } else { Verdict::Won(Host) };
            tournament.apply(&TournamentStep::Decide(pairing, verdict));
        }
        let draws = match tournament.contest.system {
            System::Arena => Some(competition::arena_pairs(&tournament.contest)),
            _ => competition::next_round(&tournament.contest),
        };
        let Some(draws) = draws else { return ended(&tournament, TournamentEnd::Finished) };
        tournament.apply(&TournamentStep::Round { draws, at: NOW });
    }
    let running = RunningGame { thread: RoomId(LONG_ID), match_wins: None, game: GAME };
    let start = |pairing| TournamentStep::GameStarted(pairing, running);
    after(&tournament, tournament.waiting_pairings().map(start))
}

/// A season that is running, and has a planned end.
pub fn season() -> Season {
    Season {
        id: SeasonId(LONG_ID),
        guild: GUILD,
        room: ROOM.id,
        language: Language::English,
        name: name("Spring"),
        began: NOW,
        ends: Some(NOW),
        ended: None,
        rollover: None,
        champion: None,
    }
}
