//! What an edit does to a tournament's start, to its check-in and to a break under way.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use crate::service::{
    EditProblem,
    tournaments::{
        schedule::{self, LONG_BREAK},
        step::TournamentStep,
        tournament::{Tournament, TournamentPhase},
    },
};

/// An open check-in stays open if the new start is at most this far away.
pub const NEAR_START: SignedDuration = SignedDuration::from_mins(30);
/// How often edits may close an open check-in. Each check-in pings everyone, and cannot do without
/// that, so its pings are limited in this way.
pub const MAX_CLOSED_CHECK_INS: u32 = 3;

/// The step that moves the start to `starts`. `None` if it is there already.
pub fn move_start(
    tournament: &Tournament,
    starts: Option<Timestamp>,
    now: Timestamp,
) -> Result<Option<TournamentStep>, EditProblem> {
    let TournamentPhase::SignUp { starts: old, checking_in } = tournament.progress else {
        return Err(EditProblem::Fixed);
    };
    if starts == old {
        return Ok(None);
    } else if starts.is_some_and(|starts| starts <= now) {
        return Err(EditProblem::StartPassed);
    }
    let is_near = starts.is_some_and(|starts| starts.duration_since(now) <= NEAR_START);
    if checking_in && !is_near && tournament.check_ins_closed >= MAX_CLOSED_CHECK_INS {
        return Err(EditProblem::PostponedTooOften);
    }
    Ok(Some(TournamentStep::MoveStart { starts, at: now, keeps_check_in: checking_in && is_near }))
}

/// The step that fits a break under way to the plan of `edited`, if there is such a break and its end
/// moves. A short break counts from when it began, or from now if it replaces a long one.
pub fn move_break(
    edited: &Tournament,
    old_rest: Option<SignedDuration>,
    now: Timestamp,
    zone: &TimeZone,
) -> Option<TournamentStep> {
    let TournamentPhase::Running { next: Some(old_end), .. } = edited.progress else { return None };
    let began = old_rest.filter(|&rest| rest < LONG_BREAK).map_or(now, |rest| old_end - rest);
    let until = schedule::break_end(edited, began, zone).map_or(now, |end| end.max(now));
    (until != old_end.max(now)).then_some(TournamentStep::Rest { until })
}

/// Refuses a length that a running arena has used up, since the host may have meant the time to come.
pub fn check_arena_length(edited: &Tournament, now: Timestamp) -> Result<(), EditProblem> {
    let TournamentPhase::Running { ends: Some(ends), .. } = edited.progress else { return Ok(()) };
    let overrun = edited.paused.unwrap_or(now).duration_since(ends);
    if overrun.is_negative() {
        return Ok(());
    }
    let has_run = edited.info.plan.length.unwrap_or_default() + overrun;
    Err(EditProblem::LengthUsedUp { minutes: has_run.as_mins() })
}
