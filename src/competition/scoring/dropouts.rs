//! FIDE's rule for a side that drops out of a round robin (General Regulations for Competitions, 6.6).
//!
//! If the side has completed at least half of its meetings, its results stand, and its later opponents
//! win by forfeit. Otherwise it is *annulled*: none of its meetings counts for anyone.

use crate::competition::{Contest, Meeting, Side, System};

/// Returns the sides whose meetings do not count.
pub fn annulled_sides(contest: &Contest) -> Vec<Side> {
    let meetings = || contest.meetings.iter().filter(|meeting| !meeting.decisive);
    // A bye that an earlier release paired does not say whom it replaced. It could not be annulled with
    // that side's games, so such a tournament keeps all its results.
    let knows_every_bye =
        meetings().all(|meeting| meeting.bye().is_none() || meeting.absent.is_some());
    let is_round_robin = matches!(contest.system, System::League | System::Show);
    if !is_round_robin || !contest.unplayed_rules || !knows_every_bye {
        return Vec::new();
    }
    let has_completed = |side, meeting: &Meeting| {
        let was_played = contest.outcome(meeting).is_some_and(|verdict| verdict.was_played());
        meeting.seat_of(side).is_some() && (was_played || contest.winner(meeting) == Some(side))
    };
    let mut annulled = Vec::new();
    for group in contest.groups() {
        annulled.extend(group.iter().filter(|&&side| {
            let completed = || meetings().filter(|meeting| has_completed(side, meeting)).count();
            !contest.is_active(side) && 2 * completed() < group.len() - 1
        }));
    }
    annulled
}
