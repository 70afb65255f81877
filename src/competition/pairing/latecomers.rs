//! Who may still enter a tournament that has begun, and whom they play in the current round. An arena
//! has no rounds, and takes anyone until its time is up.

use super::{
    first_calls::share_first_calls,
    history::histories,
    rounds::{has_next_round, plan_meeting, planned_rounds},
};
use crate::{
    competition::{Contest, PlannedMeeting, Side, System},
    rules::BySeat,
};

/// Returns whether this is a Swiss in which at most half of the rounds have been paired.
pub fn takes_latecomers(contest: &Contest) -> bool {
    contest.system == System::Swiss && Some(2 * contest.round()) <= planned_rounds(contest)
}

/// Returns whether a player whom the host adds to `side` would still get a game.
pub fn has_room_for(contest: &Contest, side: Side) -> bool {
    if contest.sides().contains(&side) {
        return has_next_round(contest) && !contest.is_knocked_out(side);
    }
    match (contest.system, contest.round()) {
        (System::Swiss, _) => has_next_round(contest),
        (System::Knockout | System::League, 0) => true,
        (System::League, 1) => is_round_in_play(contest),
        (System::Knockout, 1) => is_round_in_play(contest) && last_with_a_bye(contest).is_some(),
        _ => false,
    }
}

/// Returns a meeting in the current round for a side that has just entered and has none. Its opponent
/// is whoever has a bye, or has no meeting either.
pub fn late_meeting(contest: &Contest, latecomer: Side) -> Option<PlannedMeeting> {
    if !is_round_in_play(contest) || contest.latest_meeting_of(latecomer).is_some() {
        return None;
    }
    let mut others = contest.sides().into_iter().filter(|&side| side != latecomer);
    let opponent = match (contest.system, contest.round()) {
        (System::Knockout, 1) => last_with_a_bye(contest),
        (System::League, 1) => others.find(|&side| {
            // A side that left before its meeting has none in the round, but was not sitting out.
            let gave_a_bye = contest.meetings.iter().any(|meeting| meeting.absent == Some(side));
            contest.latest_meeting_of(side).is_none() && !gave_a_bye
        }),
        _ if takes_latecomers(contest) => others.find(|&side| {
            let is_free = contest.latest_meeting_of(side).is_none_or(|own| own.bye().is_some());
            let have_met =
                || contest.meetings.iter().any(|met| met.opponent_of(side) == Some(latecomer));
            is_free && contest.is_active(side) && !have_met()
        }),
        _ => None,
    }?;
    let histories = histories(contest);
    let sides = BySeat { host: Some(opponent), guest: Some(latecomer) };
    let decisive = contest.system == System::Knockout;
    let mut planned = [PlannedMeeting { decisive, ..plan_meeting(contest, sides, &histories) }];
    share_first_calls(contest, &mut planned, &histories);
    planned.into_iter().next()
}

/// An earlier round's pairing, which is open because its result was undone, does not count.
fn is_round_in_play(contest: &Contest) -> bool {
    contest.open_pairings().any(|open| contest.meeting_of(open).round == contest.round())
}

/// Returns the lowest seed that has a bye in the current round and has not dropped out.
fn last_with_a_bye(contest: &Contest) -> Option<Side> {
    let has_a_bye = |side| contest.latest_meeting_of(side).is_some_and(|own| own.bye().is_some());
    contest.sides().into_iter().rfind(|&side| has_a_bye(side) && contest.is_active(side))
}
