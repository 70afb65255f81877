//! Pairs the next round of any system but an arena:
//!
//! 1. The system decides which sides meet (`swiss`, `round_robin` or `knockout`).
//! 2. Each side's players are assigned to the boards of its meeting.
//! 3. Each board's first call is given out (`first_calls`).

use super::{
    first_calls::share_first_calls,
    history::{PlayerHistory, histories},
    knockout, round_robin, swiss,
};
use crate::{
    competition::{Contest, PlannedMeeting, Presence, Side, System},
    rules::{BySeat, Seat},
};

/// Why a Swiss or a league has fewer rounds than its players expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// Fewer than two sides are left.
    TooFewLeft,
    /// A further round would need a second meeting of two sides, or a second bye.
    NoPairing,
}

/// Returns how many rounds the players of a Swiss or a league were told to expect.
pub fn promised_rounds(contest: &Contest) -> Option<u32> {
    match contest.system {
        System::Swiss => Some(promised_swiss_rounds(contest)),
        System::League => planned_rounds(contest),
        System::Knockout | System::Arena | System::Show => None,
    }
}

/// Latecomers do not make a Swiss longer.
fn promised_swiss_rounds(contest: &Contest) -> u32 {
    contest.rounds.unwrap_or(knockout::rounds(contest.punctual_sides()))
}

/// Returns why a finished tournament has had fewer rounds than [`promised_rounds`], if it has.
pub fn shortfall(contest: &Contest) -> Option<Shortfall> {
    let cause =
        if active_sides(contest) < 2 { Shortfall::TooFewLeft } else { Shortfall::NoPairing };
    (Some(contest.round()) < promised_rounds(contest)).then_some(cause)
}

fn active_sides(contest: &Contest) -> usize {
    contest.sides().into_iter().filter(|&side| contest.is_active(side)).count()
}

/// Returns how many rounds the tournament takes if nobody drops out, or `None` for an arena.
pub fn planned_rounds(contest: &Contest) -> Option<u32> {
    let sides = contest.sides();
    Some(match contest.system {
        System::Knockout => knockout::rounds(sides.len()),
        System::Swiss => promised_swiss_rounds(contest).min(round_robin::rounds(sides.len())),
        System::League => round_robin::rounds(sides.len()),
        System::Show => {
            let groups = contest.groups();
            round_robin::rounds_of(&groups) + knockout::rounds(groups.len())
        }
        System::Arena => return None,
    })
}

/// Returns whether another round is due. In a Swiss, [`next_round`] may still find that no
/// valid pairing is left.
pub fn has_next_round(contest: &Contest) -> bool {
    match (contest.system, contest.meetings_in(contest.round())) {
        (System::Arena, _) => false,
        (_, [last]) if last.decisive => false,
        (System::Knockout | System::Show, _) => true,
        _ => active_sides(contest) >= 2 && Some(contest.round()) < planned_rounds(contest),
    }
}

/// Returns whether the only side that is left in a league has yet to get the forfeits of the others.
/// Its remaining rounds are then paired, although they have no games.
pub fn owes_forfeits(contest: &Contest) -> bool {
    contest.system == System::League
        && active_sides(contest) == 1
        && Some(contest.round()) < planned_rounds(contest)
}

/// Pairs the next round, or returns `None` if the tournament is over. Every earlier pairing
/// must have its verdict.
pub fn next_round(contest: &Contest) -> Option<Vec<PlannedMeeting>> {
    if !has_next_round(contest) && !owes_forfeits(contest) {
        return None;
    }
    let latest = contest.meetings_in(contest.round());
    let histories = histories(contest);
    let with_first_calls = |mut meetings: Vec<PlannedMeeting>| {
        share_first_calls(contest, &mut meetings, &histories);
        meetings
    };
    let bracket = |slots: Vec<Option<Side>>| {
        let plan = |pair: &[_]| {
            plan_meeting(contest, BySeat { host: pair[0], guest: pair[1] }, &histories)
        };
        with_first_calls(
            slots.chunks(2).map(|pair| PlannedMeeting { decisive: true, ..plan(pair) }).collect(),
        )
    };
    Some(match contest.system {
        _ if latest.iter().any(|meeting| meeting.decisive) => {
            bracket(latest.iter().map(|meeting| contest.winner(meeting)).collect())
        }
        System::Knockout => bracket(knockout::slots(&contest.sides())),
        System::Swiss => {
            let rounds_left = planned_rounds(contest)? - contest.round();
            let pairs = swiss::pairs(contest, &histories, rounds_left as usize)?.into_iter();
            with_first_calls(pairs.map(|sides| plan_meeting(contest, sides, &histories)).collect())
        }
        // A round robin's schedule already balances the first calls.
        _ => match round_robin::pairs(contest) {
            Some(pairs) => pairs
                .into_iter()
                .map(|sides| plan_meeting(contest, sides.map(Some), &histories))
                .collect(),
            None => bracket(knockout::slots(&round_robin::finalists(contest))),
        },
    })
}

/// Assigns players to the boards of a meeting between `sides`.
///
/// A side whose players have all dropped out is left out. If one team is larger, its players
/// with the fewest games play. The host's side calls first on the top board, and the sides
/// alternate on the boards below.
pub(super) fn plan_meeting(
    contest: &Contest,
    sides: BySeat<Option<Side>>,
    histories: &[PlayerHistory],
) -> PlannedMeeting {
    let absent =
        [sides.host, sides.guest].into_iter().flatten().find(|&side| !contest.is_active(side));
    let sides = sides.map(|side| side.filter(|&side| contest.is_active(side)));
    let teams = sides.map(|side| {
        let members = side.into_iter().flat_map(|side| contest.members(side));
        Vec::from_iter(members.filter(|&player| contest[player].presence == Presence::In))
    });
    let count = teams.host.len().min(teams.guest.len());
    let BySeat { host, guest } = teams.map(|mut team| {
        let mut rested = team.clone();
        rested.sort_by_key(|player| histories[player.0].games);
        team.retain(|player| rested[..count].contains(player));
        team
    });
    let board = |(number, (host, guest))| {
        (BySeat { host, guest }, if number % 2 == 0 { Seat::Host } else { Seat::Guest })
    };
    let boards = host.into_iter().zip(guest).enumerate().map(board).collect();
    PlannedMeeting { sides, decisive: false, absent, boards }
}
