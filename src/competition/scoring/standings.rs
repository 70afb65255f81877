//! A tournament's standings, group tables and medallists.

use std::{cmp::Reverse, collections::HashMap};

use super::{arena::arena_points, dropouts::annulled_sides, tie_breaks};
use crate::{
    competition::{Contest, Meeting, Presence, Side, System, Verdict},
    rules::Seat,
};

/// One side's row in the standings. All scores are in half points, so a win is 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StandingsRow {
    pub side: Side,
    /// The side's rank, from 1. Sides share a rank only if they left a knockout in the same round.
    pub place: usize,
    /// The side's group, from 0. Only a show has more than one group.
    pub group: usize,
    pub points: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The points that a team's players have scored on their boards.
    pub board_points: u32,
    /// The first tie-break after board points. In a Swiss it is the sum of the opponents' points
    /// (Buchholz). In a round robin it is the points scored against sides with the same total.
    pub tie_break: u32,
    /// The Sonneborn–Berger tie-break: the sum of each opponent's points times the points scored
    /// against that opponent.
    pub sonneborn_berger: u32,
    /// The last knockout round that the side was in, and whether it won that round.
    pub reached: Option<(u32, bool)>,
    /// Whether the host has removed all of the side's players.
    pub removed: bool,
    /// Whether the side left a round robin so early that none of its meetings counts.
    pub annulled: bool,
}

impl StandingsRow {
    /// Returns a key that sorts rows best first, by points and tie-breaks. It ignores how far a
    /// side got in a knockout.
    pub fn merit(&self) -> impl Ord + use<> {
        let scores =
            (self.points, self.board_points, self.tie_break, self.sonneborn_berger, self.wins);
        (self.annulled, Reverse(scores))
    }
}

/// Returns a row for each side, best first. Sides that tie on everything are in order of
/// seeding.
pub fn standings(contest: &Contest) -> Vec<StandingsRow> {
    let groups = contest.groups();
    let annulled = annulled_sides(contest);
    let mut rows = Vec::new();
    for side in contest.sides() {
        rows.push(StandingsRow {
            side,
            place: 0,
            group: groups.iter().position(|group| group.contains(&side)).unwrap_or_default(),
            points: 0,
            wins: 0,
            draws: 0,
            losses: 0,
            board_points: 0,
            tie_break: 0,
            sonneborn_berger: 0,
            reached: None,
            removed: contest
                .members(side)
                .all(|member| contest[member].presence == Presence::Removed),
            annulled: annulled.contains(&side),
        });
    }
    fill_scores(contest, &mut rows);
    rows.sort_by_key(|row| (row.removed, Reverse(row.reached), row.merit()));
    for place in 0..rows.len() {
        let row = rows[place];
        let shares_place = |other: &StandingsRow| {
            row.reached.is_some() && (other.reached, other.removed) == (row.reached, row.removed)
        };
        rows[place].place = 1 + rows.iter().position(shares_place).unwrap_or(place);
    }
    rows
}

/// Returns a table for each group, best side first. The tables ignore how far a side got in a
/// knockout, and leave out the sides that the host removed.
pub fn tables(contest: &Contest) -> Vec<Vec<StandingsRow>> {
    let mut rows = standings(contest);
    rows.retain(|row| !row.removed);
    rows.sort_by_key(|row| (row.group, row.merit()));
    rows.chunk_by(|one, next| one.group == next.group).map(<[_]>::to_vec).collect()
}

/// Returns the medallists of a finished tournament, best first.
///
/// A side that never showed up gets no medal. In a table the sides below it move up, and in a
/// knockout its medal goes to nobody. There are no medallists at all without a champion, that
/// is, if nobody won the final or nobody scored.
pub fn podium(contest: &Contest) -> Vec<StandingsRow> {
    let has_shown_up = |row: &StandingsRow| {
        !contest.unplayed_rules
            || contest.members(row.side).any(|member| contest.has_shown_up(member))
    };
    let mut rows = standings(contest);
    let has_annulled = rows.iter().any(|row| row.annulled);
    rows.retain(|row| has_shown_up(row) && !row.annulled);
    rows.truncate(4);
    let has_bracket = contest.meetings.last().is_some_and(|meeting| meeting.decisive);
    if !has_bracket {
        rows.iter_mut().zip(1..).for_each(|(row, place)| row.place = place);
    }
    let has_won = |top: &StandingsRow| match has_bracket {
        true => top.reached == Some((contest.round(), true)),
        // Whoever is left after all others were annulled has won without a point.
        false => top.points > 0 || has_annulled,
    };
    let has_champion = rows.first().is_some_and(has_won);
    rows.retain(|row| has_champion && row.place <= 3 && !row.removed);
    rows
}

/// Fills in each row's points, tie-breaks and progress in a knockout from the meetings so far.
fn fill_scores(contest: &Contest, rows: &mut [StandingsRow]) {
    let index: HashMap<_, _> = rows.iter().enumerate().map(|(i, row)| (row.side, i)).collect();
    let annulled = Vec::from_iter(rows.iter().filter(|row| row.annulled).map(|row| row.side));
    let counts = |meeting: &&Meeting| {
        let mut sides =
            [meeting.sides.host, meeting.sides.guest, meeting.absent].into_iter().flatten();
        meeting.decisive || !sides.any(|side| annulled.contains(&side))
    };
    let mut scored = Vec::new();
    for meeting in contest.meetings.iter().filter(counts) {
        let (outcome, boards) = (contest.outcome(meeting), contest.board_points(meeting));
        for seat in Seat::BOTH {
            let Some(own) = meeting.sides[seat].map(|side| index[&side]) else { continue };
            let row = &mut rows[own];
            if meeting.decisive {
                row.reached =
                    Some((meeting.round, outcome.and_then(Verdict::winner) == Some(seat)));
            }
            // In a show, only the group stage scores points.
            let Some(outcome) =
                outcome.filter(|_| !meeting.decisive || contest.system != System::Show)
            else {
                continue;
            };
            let points = outcome.points(seat);
            row.points += points;
            row.board_points +=
                if meeting.boards().nth(1).is_some() { boards[seat] } else { points };
            *[&mut row.losses, &mut row.draws, &mut row.wins][points as usize] += 1;
            // In a round robin's tie-breaks, a win by forfeit counts like any other.
            let opponent =
                meeting.sides[seat.other()].or(meeting.absent.filter(|_| !meeting.decisive));
            scored.extend(opponent.map(|side| (own, index[&side], points)));
        }
    }
    if contest.system == System::Arena {
        let points = arena_points(contest);
        for row in &mut *rows {
            row.points = contest.members(row.side).map(|member| points[member.0]).sum();
        }
    }
    if contest.system == System::Swiss && contest.unplayed_rules {
        let sides = Vec::from_iter(rows.iter().map(|row| row.side));
        for (row, sums) in rows.iter_mut().zip(tie_breaks::of_swiss(contest, &sides)) {
            (row.tie_break, row.sonneborn_berger) = (sums.buchholz, sums.sonneborn_berger);
        }
        return;
    }
    for (own, other, points) in scored {
        let (theirs, row) = (rows[other].points, &mut rows[own]);
        row.sonneborn_berger += points * theirs;
        row.tie_break += match contest.system {
            System::Swiss => theirs,
            System::League | System::Show if theirs == row.points => points,
            _ => 0,
        };
    }
}
