//! Tests that play whole tournaments, with any number of players, withdrawals and drawn games.

mod dropouts;
mod latecomers;

use std::collections::HashSet;

use proptest::prelude::*;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::{pairing::histories, scoring::arena_points, *};
use crate::rules::{Seat, tests::seeded};

fn field(system: System, players: usize, teams: Option<usize>) -> Contest {
    let mut contest = Contest::new(system, None);
    (0..players).for_each(|i| contest.enter(Entrant(i), teams.map(|teams| Side(i % teams))));
    contest.start((0..players).map(Entrant).collect());
    contest
}

fn the_better_seed_wins(contest: &mut Contest, number: PairingNo) {
    let players = contest[number].players;
    let winner = if players.host < players.guest { Seat::Host } else { Seat::Guest };
    contest.decide(number, Verdict::Won(winner));
}

/// Returns a function that decides a pairing at random. With `mishaps`, players also fail to come,
/// are removed and come back.
fn random_results(seed: u64, mishaps: bool) -> impl FnMut(&mut Contest, PairingNo) {
    let mut rng = StdRng::seed_from_u64(seed);
    move |contest, number| {
        let (players, seat) = (contest[number].players, Seat::BOTH[rng.random_range(0..2)]);
        let anyone = Entrant(rng.random_range(0..contest.entries.len()));
        match rng.random_range(if mishaps { 0..24 } else { 4..24 }) {
            0 => contest.withdraw(players[seat], Presence::Absent),
            1 => {
                contest.decide(number, Verdict::NoShow);
                Seat::BOTH
                    .iter()
                    .for_each(|&seat| contest.withdraw(players[seat], Presence::Absent));
            }
            2 => contest.withdraw(anyone, Presence::Removed),
            3 if contest.system.readmits() && contest[anyone].presence == Presence::Absent => {
                contest.enter(anyone, Some(contest[anyone].side));
            }
            4..9 if !contest.meeting_of(number).decisive => contest.decide(number, Verdict::Drawn),
            _ => contest.decide(number, Verdict::Won(seat)),
        }
    }
}

fn play(mut contest: Contest, mut decide: impl FnMut(&mut Contest, PairingNo)) -> Contest {
    loop {
        let draws = match contest.system {
            System::Arena => (contest.round() < 60).then(|| arena_pairs(&contest)),
            _ => next_round(&contest),
        };
        let Some(draws) = draws else { return contest };
        let before = contest.round();
        contest.add_round(&draws);
        let mut busy = HashSet::new();
        for players in contest.open_pairings().map(|open| contest[open].players) {
            assert_ne!(contest[players.host].side, contest[players.guest].side);
            for player in [players.host, players.guest] {
                assert!(busy.insert(player) && contest[player].presence == Presence::In);
            }
        }
        if contest.system == System::Arena && busy.is_empty() {
            return contest;
        }
        assert!(contest.system == System::Arena || contest.round() == before + 1);
        while let Some(open) = { contest.open_pairings().next() } {
            decide(&mut contest, open);
            if contest.system == System::Arena {
                break;
            }
        }
    }
}

/// Returns the two sides of every meeting outside a knockout, with the lower side first.
fn encounters(contest: &Contest) -> Vec<(Option<Side>, Option<Side>)> {
    let meetings =
        contest.meetings.iter().filter(|meeting| !meeting.decisive).map(|meeting| meeting.sides);
    meetings.map(|sides| (sides.host.min(sides.guest), sides.host.max(sides.guest))).collect()
}

fn widest_imbalance(contest: &Contest) -> i32 {
    histories(contest).iter().map(|history| history.first_call_balance.abs()).max().unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_tournament_ends_with_one_order_and_at_most_one_champion(
        system in prop::sample::select(System::VARIANTS),
        players in 2..40_usize,
        teams in prop::option::of(2..9_usize),
        seed: u64,
    ) {
        let contest = play(field(system, players, teams), random_results(seed, true));
        let (rows, podium) = (standings(&contest), podium(&contest));
        prop_assert_eq!(rows.len(), teams.map_or(players, |teams| teams.min(players)));
        prop_assert!(rows.is_sorted_by_key(|row| row.place));
        prop_assert!(podium.iter().filter(|row| row.place == 1).count() == podium.len().min(1));
        prop_assert!(planned_rounds(&contest).is_none_or(|most| contest.round() <= most));
        if system == System::Swiss {
            let all = encounters(&contest);
            prop_assert_eq!(all.len(), HashSet::<_>::from_iter(&all).len(), "a second meeting or bye");
        }
    }

    #[test]
    fn a_swiss_plays_all_its_rounds_and_shares_the_first_call(players in 2..70_usize, seed: u64) {
        let contest = play(field(System::Swiss, players, None), random_results(seed, false));
        prop_assert_eq!(Some(contest.round()), planned_rounds(&contest));
        // Pairing equal scores has priority over balancing first calls, so a player's imbalance can
        // reach 3 rather than 2.
        prop_assert!(widest_imbalance(&contest) <= 3);
    }

    #[test]
    fn a_swiss_plays_as_many_rounds_as_were_promised(players in 2..19_usize, fewer in 0..3_u32, seed: u64) {
        let rounds = (players.next_multiple_of(2) as u32 - 1).saturating_sub(fewer).max(1);
        let mut contest = field(System::Swiss, players, None);
        contest.rounds = Some(rounds);
        let contest = play(contest, random_results(seed, false));
        prop_assert_eq!((contest.round(), shortfall(&contest)), (rounds, None));
    }

    #[test]
    fn a_swiss_leaves_no_two_players_who_have_won_every_round(
        players in 2..70_usize,
        kind in 0..5_u8,
        seed: u64,
    ) {
        let mut at_random = random_results(seed, false);
        let contest = play(field(System::Swiss, players, None), |contest, number| {
            let pairing = contest[number];
            match kind {
                0 => the_better_seed_wins(contest, number),
                1 => contest.decide(number, Verdict::Won(Seat::Guest)),
                2 => contest.decide(number, Verdict::Won(pairing.first)),
                3 => contest.decide(number, Verdict::Won(pairing.first.other())),
                _ => at_random(contest, number),
            }
        });
        let unbeaten = standings(&contest).into_iter().filter(|row| row.wins == contest.round());
        prop_assert!(unbeaten.count() <= 1);
    }

    #[test]
    fn only_those_who_played_get_a_medal(
        system in prop::sample::select(System::VARIANTS),
        players in 2..9_usize,
        seed: u64,
    ) {
        let mut rng = StdRng::seed_from_u64(seed);
        let contest = play(field(system, players, None), |contest, number| {
            let seat = Seat::BOTH[rng.random_range(0..2)];
            match rng.random_bool(0.6) {
                true => contest.withdraw(contest[number].players[seat], Presence::Absent),
                false => contest.decide(number, Verdict::Won(seat)),
            }
        });
        let played = contest.pairings().filter(|(_, pairing)| matches!(pairing.verdict, Some(Verdict::Won(_))));
        let mut played = HashSet::<_>::from_iter(played.flat_map(|(_, pairing)| [pairing.players.host.0, pairing.players.guest.0]));
        standings(&contest).iter().filter(|row| row.annulled).for_each(|row| _ = played.remove(&row.side.0));
        let podium = podium(&contest);
        prop_assert!(podium.iter().all(|row| played.contains(&row.side.0)));
        if matches!(system, System::Swiss | System::League | System::Arena) {
            let places = Vec::from_iter(podium.iter().map(|row| row.place));
            prop_assert_eq!(places, Vec::from_iter(1..=played.len().min(3)));
        }
    }

    #[test]
    fn an_arena_of_three_or_more_never_repeats_a_last_opponent(players in 3..12_usize, seed: u64) {
        let contest = play(field(System::Arena, players, None), random_results(seed, false));
        for player in (0..players).map(Entrant) {
            let opponents = contest.pairings().filter_map(|(_, pairing)| Some(pairing.players[pairing.seat_of(player)?.other()]));
            let opponents = Vec::from_iter(opponents);
            prop_assert!(opponents.len() > 3 && opponents.windows(2).all(|two| two[0] != two[1]));
        }
    }
}

#[test]
fn in_round_one_the_better_seeds_have_half_of_the_first_calls() {
    for system in [System::Knockout, System::Swiss, System::Arena] {
        for (players, teams) in
            (2..40).map(|players| (players, None)).chain([(8, Some(2)), (16, Some(4))])
        {
            let better_seeds_first = |top_seed_opens| {
                let mut contest = field(system, players, teams);
                contest.top_seed_opens = top_seed_opens;
                let draws = next_round(&contest).unwrap_or_else(|| arena_pairs(&contest));
                let boards = draws.into_iter().flat_map(|draw| draw.boards);
                Vec::from_iter(boards.map(|(players, first)| {
                    contest[players[first]].side < contest[players[first.other()]].side
                }))
            };
            let (heads, tails) = (better_seeds_first(true), better_seeds_first(false));
            let count = heads.iter().filter(|&&better| better).count();
            assert_eq!(count, heads.len().div_ceil(2), "{system} of {players}");
            assert!(heads.iter().zip(tails).all(|(&one, other)| one != other), "the lot decides");
        }
    }
}

#[test]
fn a_bye_counts_as_an_opponent_with_ones_own_score() {
    let mut contest = field(System::Swiss, 5, None);
    contest.rounds = Some(2);
    let mut contest = play(contest, |contest, number| {
        let players = contest[number].players;
        let winner = if players.host > players.guest { Seat::Host } else { Seat::Guest };
        contest.decide(number, Verdict::Won(winner));
    });
    let champion = podium(&contest)[0];
    assert_eq!((champion.side, champion.points, champion.tie_break), (Side(4), 4, 4 + 2));
    contest.unplayed_rules = false;
    assert_eq!(podium(&contest)[0].side, Side(3), "a title that was announced stands");
}

#[test]
fn in_a_league_everyone_meets_everyone_once_and_the_favourites_last() {
    for players in 2..30 {
        let contest = play(field(System::League, players, None), the_better_seed_wins);
        let all = encounters(&contest);
        assert_eq!(HashSet::<_>::from_iter(&all).len(), players * (players - 1) / 2);
        assert!(all.len() == players * (players - 1) / 2 && widest_imbalance(&contest) <= 1);
        let last = contest.meetings_in(contest.round());
        assert!(
            last.iter()
                .any(|meeting| meeting.seat_of(Side(0)).and(meeting.seat_of(Side(1))).is_some())
        );
    }
}

#[test]
fn a_bracket_gives_its_byes_to_the_top_seeds_and_keeps_them_apart() {
    for players in (2..40).chain([255, 256]) {
        let contest = play(field(System::Knockout, players, None), the_better_seed_wins);
        let byes: HashSet<_> = contest.meetings.iter().filter_map(Meeting::bye).collect();
        assert_eq!(byes, (0..players.next_power_of_two() - players).map(Side).collect());
        assert_eq!(contest.pairings().count(), players - 1);
        let mut podium = Vec::from_iter(podium(&contest).iter().map(|row| (row.place, row.side.0)));
        podium.sort();
        assert_eq!(podium, [(1, 0), (2, 1), (3, 2), (3, 3)][..players.min(4)]);
    }
}

#[test]
fn the_best_takes_every_system_when_the_better_always_wins() {
    for &system in &[System::Swiss, System::League, System::Show] {
        for players in [2, 3, 6, 9, 16, 33] {
            let contest = play(field(system, players, None), the_better_seed_wins);
            assert_eq!(podium(&contest)[0].side, Side(0), "{system} of {players}");
        }
    }
}

#[test]
fn a_show_of_six_has_two_groups_of_three_and_one_final() {
    let contest = play(field(System::Show, 6, None), the_better_seed_wins);
    assert_eq!(contest.groups(), [[0, 3, 4], [1, 2, 5]].map(|group| group.map(Side)));
    assert_eq!((contest.pairings().count(), contest.round()), (7, 4));
    assert_eq!(contest.meetings.last().unwrap().sides.complete().unwrap().guest, Side(1));
}

#[test]
fn a_swiss_opens_with_the_top_half_against_the_bottom_and_then_pairs_equals() {
    let contest = play(field(System::Swiss, 8, None), the_better_seed_wins);
    let sides = |round| {
        let pairs =
            contest.meetings_in(round).iter().map(|meeting| meeting.sides.complete().unwrap());
        Vec::from_iter(pairs.map(|sides| (sides.host.0, sides.guest.0)))
    };
    assert_eq!(sides(1), [(0, 4), (1, 5), (2, 6), (3, 7)]);
    assert!(sides(2).iter().all(|&(one, other)| (one < 4) == (other < 4)));
    let top = standings(&contest)[0];
    assert_eq!((top.points, top.sonneborn_berger), (6, 2 * top.tie_break));
}

#[test]
fn a_win_after_a_win_counts_double_in_an_arena() {
    let mut contest = field(System::Arena, 2, None);
    for winner in [Some(0), Some(0), Some(0), None, Some(0), Some(1)] {
        contest.add_round(&arena_pairs(&contest));
        let open = contest.open_pairings().next().unwrap();
        let seat = winner.and_then(|winner| contest[open].seat_of(Entrant(winner)));
        contest.decide(open, seat.map_or(Verdict::Drawn, Verdict::Won));
    }
    assert_eq!(arena_points(&contest), [2 + 4 + 4 + 1 + 2, 1 + 2]);
}

#[test]
fn teams_meet_board_against_board_and_a_larger_one_rests_its_players_in_turn() {
    let contest = play(field(System::League, 7, Some(3)), the_better_seed_wins);
    assert!(contest.meetings.iter().all(|meeting| meeting.boards().count() == 2));
    let games = Vec::from_iter([0, 3, 6].map(|player| histories(&contest)[player].games));
    assert_eq!(games, [2, 1, 1]);
}

#[test]
fn a_tie_between_teams_in_a_knockout_goes_to_the_top_board() {
    let mut contest = field(System::Knockout, 4, Some(2));
    contest.add_round(&next_round(&contest).unwrap());
    contest.decide(PairingNo(0), Verdict::Won(Seat::Guest));
    contest.decide(PairingNo(1), Verdict::Won(Seat::Host));
    assert_eq!((next_round(&contest), podium(&contest)[0].side), (None, Side(1)));
}
