//! What a tournament does next without being asked. That follows from its state and the time, so it
//! is never stored, and a restart finds it again.

use jiff::{SignedDuration, Timestamp, ToSpan, tz::TimeZone};

use super::{
    step::TournamentEnd,
    tournament::{Tournament, TournamentPhase},
};
use crate::{
    competition::{self, Entrant},
    service::Player,
};

/// How long check-in is open, unless the start was announced at shorter notice.
const CHECK_IN: SignedDuration = SignedDuration::from_mins(15);
/// If the bot is later than this for check-in or the start, it was down, so nobody could check in.
/// Check-in then opens anew.
const MAX_LATENESS: SignedDuration = SignedDuration::from_mins(1);
/// A tournament with no starting time is abandoned if its host has not started it by then.
const ABANDONED_AFTER: SignedDuration = SignedDuration::from_hours(30 * 24);
/// A break this long counts from its round's start, so that rounds keep their day and hour.
pub const LONG_BREAK: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DueStep {
    OpenCheckIn {
        starts: Timestamp,
    },
    Start,
    /// The round is over, and the break after it begins, if [`break_end`] gives one.
    Rest,
    Round,
    /// Whoever is free in an arena is paired.
    ArenaPairs,
    /// This player has deleted their data, so no game of theirs could ever begin. They are still in
    /// if a correction has readmitted them, or has taken back an end that came before the deletion.
    WithdrawForgotten(Entrant),
    End(TournamentEnd),
}

pub fn due_step(tournament: &Tournament, now: Timestamp) -> Option<DueStep> {
    let (start_set, contest) = (tournament.start_set, &tournament.contest);
    let forgotten = contest.present().find(|&one| tournament.player(one) == Player::Forgotten);
    match tournament.progress {
        TournamentPhase::Over(_) => None,
        _ if forgotten.is_some() => forgotten.map(DueStep::WithdrawForgotten),
        TournamentPhase::SignUp { starts: None, .. } => {
            (now >= start_set + ABANDONED_AFTER).then_some(DueStep::End(TournamentEnd::Abandoned))
        }
        TournamentPhase::SignUp { starts: Some(starts), checking_in } => {
            let window = CHECK_IN.min(starts.duration_since(start_set) / 2);
            match if checking_in { starts } else { starts - window } {
                due if now < due => None,
                due if now > due + MAX_LATENESS => {
                    Some(DueStep::OpenCheckIn { starts: now + window })
                }
                _ if checking_in => Some(DueStep::Start),
                _ => Some(DueStep::OpenCheckIn { starts }),
            }
        }
        TournamentPhase::Running { .. } if tournament.paused.is_some() => None,
        TournamentPhase::Running { ends: Some(ends), .. } if now < ends => {
            Some(DueStep::ArenaPairs)
        }
        TournamentPhase::Running { .. } if contest.open_pairings().next().is_some() => None,
        TournamentPhase::Running { .. } if competition::owes_forfeits(contest) => {
            Some(DueStep::Round)
        }
        TournamentPhase::Running { .. } if !competition::has_next_round(contest) => {
            Some(DueStep::End(TournamentEnd::Finished))
        }
        TournamentPhase::Running { next: Some(next), .. } => {
            (now >= next).then_some(DueStep::Round)
        }
        TournamentPhase::Running { .. } => Some(DueStep::Rest),
    }
}

/// When the break after the latest round ends. `None` if the next round is due at once.
///
/// The whole days of a break are days of the calendar in `zone`, so that rounds keep their hour
/// when the clocks change.
pub fn break_end(tournament: &Tournament, now: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
    let TournamentPhase::Running { since, .. } = tournament.progress else { return None };
    let latest = tournament.contest.meetings_in(tournament.contest.round());
    let had_games = latest.iter().any(|meeting| meeting.boards().next().is_some());
    let rest = tournament.info.plan.rest.filter(|_| had_games)?;
    let end = if rest < LONG_BREAK {
        now + rest
    } else {
        let days = rest.as_hours() / 24;
        let same_hour = since.to_zoned_datetime(zone.clone()).checked_add(days.days()).ok()?;
        same_hour.timestamp() + (rest - SignedDuration::from_hours(24 * days))
    };
    Some(end).filter(|&end| end > now)
}
