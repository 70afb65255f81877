//! How the rounds of a bracket follow when a result that they were paired from changes.

use serde::{Deserialize, Serialize};

use super::{
    first_calls::share_first_calls, history::histories, knockout, round_robin, rounds::plan_meeting,
};
use crate::{
    competition::{Contest, Meeting, PlannedMeeting, Presence, Side},
    rules::BySeat,
};

/// Tournaments store these as JSON, so the names must stay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BracketChange {
    /// The meeting with this index gets other sides.
    Replace(usize, PlannedMeeting),
    /// The rounds after this one are taken back, because a pairing before them has yet to be played.
    DropRoundsAfter(u32),
}

impl BracketChange {
    pub fn apply(&self, contest: &mut Contest) {
        match *self {
            Self::Replace(index, ref planned) => contest.replace_meeting(index, planned),
            Self::DropRoundsAfter(round) => contest.drop_rounds_after(round),
        }
    }
}

/// Returns the changes, in order, that make the bracket agree with `corrected`. That is `before` with
/// another verdict for a pairing of `round`. Rounds that belong to no bracket never change.
pub fn bracket_changes(before: &Contest, corrected: &Contest, round: u32) -> Vec<BracketChange> {
    let mut contest = corrected.clone();
    let mut changes = Vec::new();
    let is_in_bracket =
        |&round: &u32| before.meetings_in(round).iter().any(|meeting| meeting.decisive);
    for later in (round + 1..=before.round()).filter(is_in_bracket) {
        if contest.open_pairings().any(|open| contest.meeting_of(open).round < later) {
            changes.push(BracketChange::DropRoundsAfter(later - 1));
            break;
        }
        let new_slots = slots(&contest, later);
        if new_slots == slots(before, later) {
            break;
        }
        let first = contest.meetings.partition_point(|meeting| meeting.round < later);
        let indices = first..first + contest.meetings_in(later).len();
        for (index, pair) in indices.zip(new_slots.chunks_exact(2)) {
            if !is_between(&contest, &contest.meetings[index], pair) {
                let change = BracketChange::Replace(index, plan(&contest, pair));
                change.apply(&mut contest);
                changes.push(change);
            }
        }
    }
    changes
}

/// Returns who has earned each slot of a bracket's round, by the rounds before it.
fn slots(contest: &Contest, round: u32) -> Vec<Option<Side>> {
    let previous = contest.meetings_in(round - 1);
    if previous.iter().any(|meeting| meeting.decisive) {
        return previous.iter().map(|meeting| contest.winner(meeting)).collect();
    }
    let mut groups = contest.clone();
    groups.drop_rounds_after(round - 1);
    // A finalist who has dropped out since the bracket was drawn has still earned their slot.
    let seated = contest
        .meetings_in(round)
        .iter()
        .flat_map(|meeting| [meeting.sides.host, meeting.sides.guest, meeting.absent]);
    for member in seated.flatten().flat_map(|side| contest.members(side)) {
        groups[member].presence = Presence::In;
    }
    let mut slots = knockout::slots(&round_robin::finalists(&groups));
    // The bracket keeps its size, even if a whole group has dropped out since it was drawn.
    slots.resize(2 * contest.meetings_in(round).len(), None);
    slots
}

/// Returns whether the meeting has these sides, in either seat. One that has dropped out may be missing.
fn is_between(contest: &Contest, meeting: &Meeting, pair: &[Option<Side>]) -> bool {
    let mut named = [meeting.sides.host, meeting.sides.guest, meeting.absent].into_iter().flatten();
    let mut expected = pair.iter().flatten().filter(|&&side| contest.is_active(side));
    named.all(|side| pair.contains(&Some(side)))
        && expected.all(|&side| meeting.seat_of(side).is_some())
}

fn plan(contest: &Contest, pair: &[Option<Side>]) -> PlannedMeeting {
    let histories = histories(contest);
    let planned = plan_meeting(contest, BySeat { host: pair[0], guest: pair[1] }, &histories);
    let mut meetings = [PlannedMeeting { decisive: true, ..planned }];
    share_first_calls(contest, &mut meetings, &histories);
    let [planned] = meetings;
    planned
}
