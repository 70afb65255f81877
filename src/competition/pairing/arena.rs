//! Pairing in an arena, which has no fixed rounds and pairs whoever is free.

use super::{first_calls::share_first_calls, history::histories, matching};
use crate::{
    competition::{Contest, Entrant, PairingNo, PlannedMeeting, scoring::arena_points},
    rules::{BySeat, Seat},
};

/// The cost of pairing a player, for each step by which their latest pairing is more recent. It
/// outweighs any distance in the standings, so the odd one out is whoever was paired last.
const RECENCY_COST: i64 = 1 << 24;

/// Pairs the free players with their neighbours in the standings. Two players who have just met
/// are paired again only when no running game could free another opponent.
pub fn arena_pairs(contest: &Contest) -> Vec<PlannedMeeting> {
    let histories = histories(contest);
    let points = arena_points(contest);
    let latest = |entrant: Entrant| histories[entrant.0].latest;
    let mut ranked = Vec::from_iter(contest.seeds.iter().copied());
    ranked.sort_by_key(|player| std::cmp::Reverse(points[player.0]));
    let present = Vec::from_iter(contest.present());
    let is_free = |player: Entrant| {
        present.contains(&player)
            && latest(player).is_none_or(|last| contest[last].verdict.is_some())
    };
    let free = Vec::from_iter((0_i64..).zip(ranked).filter(|&(_, player)| is_free(player)));
    let just_met =
        |one, other| latest(one).is_some_and(|last| contest[last].seat_of(other).is_some());
    let recency = |player| latest(player).map_or(0, |PairingNo(number)| number as i64 + 1);
    let pairs = |again: bool| {
        matching::cheapest(free.len(), |high, low| {
            let ((rank, one), (other_rank, other)) = (free[high], free[low]);
            let allowed = contest[one].side != contest[other].side
                && (again || !just_met(one, other) && !just_met(other, one));
            let waited = (recency(one) + recency(other)) * RECENCY_COST;
            allowed.then_some(waited + (rank - other_rank).pow(2))
        })
    };
    let pairs = match pairs(false) {
        none if none.is_empty() && contest.open_pairings().next().is_none() => pairs(true),
        found => found,
    };
    let plan = |(high, low): (usize, usize)| {
        let players = BySeat { host: free[high].1, guest: free[low].1 };
        let sides = players.map(|player| Some(contest[player].side));
        PlannedMeeting { sides, decisive: false, absent: None, boards: vec![(players, Seat::Host)] }
    };
    let mut meetings = Vec::from_iter(pairs.into_iter().map(plan));
    share_first_calls(contest, &mut meetings, &histories);
    meetings
}
