//! Pairs a round of a Swiss, as one minimum-cost matching over all sides:
//!
//! 1. The active sides are listed in the order of the standings. If their number is odd, an extra
//!    place at the end stands for the bye.
//! 2. Every two places that have not met get a cost, which is a sum of the constants below.
//! 3. The cheapest matching that covers every place is the round, unless it would make one of the
//!    later rounds impossible (`lookahead`).

use std::collections::HashSet;

use super::{history::PlayerHistory, lookahead};
use crate::{
    competition::{Contest, Side, standings},
    rules::BySeat,
};

// The costs below are in order of priority: leaders, scores, fair shares of first calls and byes,
// and then seeding. Each priority outweighs all that the later ones can add up to in 128 pairs.
/// The cost of pairing a side that has the top score with a side that does not.
const LEADER_APART_COST: i64 = 1 << 47;
/// The unit cost of a gap in points. It is multiplied by the square of the gap, and grows with the
/// higher score, because the title is decided at the top.
const GAP_COST: i64 = 1 << 27;
/// The most that the gap in points of one pair can cost.
const MAX_GAP_COST: i64 = LEADER_APART_COST >> 8;
/// The cost of giving the bye to a latecomer who is still waiting for their first game.
const LATECOMER_BYE_COST: i64 = MAX_GAP_COST;
/// The cost of a pair in which one side would end up with three more first calls than second calls,
/// or three fewer.
const IMBALANCE_COST: i64 = 1 << 19;
/// The cost of pairing a side that has already had a bye with a side that has fewer points.
const DOWN_AFTER_BYE_COST: i64 = 1 << 16;
/// The cost of a pair in which both sides are due to call first, or both to call second.
const SAME_TURN_COST: i64 = 1 << 15;

/// Returns the sides that meet in the next round, where a missing opponent means a bye. No two
/// sides meet twice, and no side gets a second bye. Returns `None` if that is no longer possible.
/// `rounds_left` includes the round that is being paired.
pub fn pairs(
    contest: &Contest,
    histories: &[PlayerHistory],
    rounds_left: usize,
) -> Option<Vec<BySeat<Option<Side>>>> {
    let mut rows = standings(contest);
    rows.retain(|row| contest.is_active(row.side));
    let met: HashSet<_> = contest
        .meetings
        .iter()
        .flat_map(|meeting| {
            [(meeting.sides.host, meeting.sides.guest), (meeting.sides.guest, meeting.sides.host)]
        })
        .collect();
    let balances: Vec<i32> = rows
        .iter()
        .map(|row| {
            contest.members(row.side).map(|member| histories[member.0].first_call_balance).sum()
        })
        .collect();
    let equals = |of: usize| rows.iter().filter(|row| row.points == rows[of].points).count();
    let halves = Vec::from_iter((0..rows.len()).map(|place| equals(place) / 2));
    // In an odd field, the place after the last stands for the bye.
    let side = |place: usize| rows.get(place).map(|row| row.side);
    let count = rows.len().next_multiple_of(2);
    let paired: HashSet<_> = met.iter().map(|&(side, _)| side).collect();
    let has_been_paired = |side| contest.round() == 0 || paired.contains(&side);
    let cost = |high: usize, low: usize| {
        if met.contains(&(side(high), side(low))) {
            return None;
        }
        let points = i64::from(rows[high].points);
        let leads_the_table =
            |place: usize| rows.get(place).is_some_and(|row| row.points == rows[0].points);
        let apart =
            if leads_the_table(high) && !leads_the_table(low) { LEADER_APART_COST } else { 0 };
        let Some(lower) = rows.get(low) else {
            let unearned = if has_been_paired(side(high)) { 0 } else { LATECOMER_BYE_COST };
            return Some(apart + unearned + gap_cost(points + 2, points) + (low - high) as i64);
        };
        let gap = points - i64::from(lower.points);
        let turns = match (
            balances[high].signum() == balances[low].signum(),
            balances[high].abs().min(balances[low].abs()),
        ) {
            (true, 2..) => IMBALANCE_COST,
            (true, 1) => SAME_TURN_COST,
            _ => 0,
        };
        // Among sides with equal points, the top half should meet the bottom half in order.
        let ideal = if gap == 0 { halves[high] } else { 1 };
        let had_bye = met.contains(&(side(high), None));
        let down = if gap > 0 && had_bye { DOWN_AFTER_BYE_COST } else { 0 };
        Some(apart + down + turns + gap_cost(gap, points) + (low - high).abs_diff(ideal) as i64)
    };
    let pairs = lookahead::cheapest_round(count, rounds_left, cost)?;
    let sides = pairs.iter().map(|&(high, low)| BySeat { host: side(high), guest: side(low) });
    Some(sides.collect())
}

/// Returns the cost of a gap in points, given the higher of the two scores.
fn gap_cost(gap: i64, higher: i64) -> i64 {
    (gap * gap * (higher + 1) * GAP_COST).min(MAX_GAP_COST)
}
