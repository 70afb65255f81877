//! Players who drop out of a league, a Swiss or a show.

use super::*;

/// A league of five in which the better seed wins, and the top seed leaves after this many games.
fn league_without_its_favourite(games: usize) -> Contest {
    let mut played = 0;
    play(field(System::League, 5, None), |contest, number| {
        the_better_seed_wins(contest, number);
        played += usize::from(contest[number].seat_of(Entrant(0)).is_some());
        if played == games {
            contest.withdraw(Entrant(0), Presence::Left);
        }
    })
}

fn wins(contest: &Contest) -> Vec<(usize, u32)> {
    standings(contest).iter().map(|row| (row.side.0, row.points / 2)).collect()
}

#[test]
fn whoever_leaves_a_league_before_half_of_their_games_counts_for_nobody() {
    let mut contest = league_without_its_favourite(1);
    assert_eq!(wins(&contest), [(1, 3), (2, 2), (3, 1), (4, 0), (0, 0)]);
    assert_eq!(Vec::from_iter(podium(&contest).iter().map(|row| row.side.0)), [1, 2, 3]);

    contest.unplayed_rules = false;
    let total: u32 = wins(&contest).iter().map(|&(_, wins)| wins).sum();
    assert_eq!(total, 10, "a league that ended without the rule keeps every result");
}

#[test]
fn whoever_leaves_a_league_later_keeps_their_results_and_forfeits_the_rest() {
    let contest = league_without_its_favourite(2);
    let wins = wins(&contest);
    assert!(wins.contains(&(0, 2)) && wins[0] == (1, 4), "{wins:?}");
    assert_eq!(wins.iter().map(|&(_, wins)| wins).sum::<u32>(), 10);
}

#[test]
fn a_swiss_that_ends_early_knows_why() {
    let mut too_long = field(System::Swiss, 4, None);
    too_long.rounds = Some(5);
    let too_long = play(too_long, the_better_seed_wins);
    assert_eq!((too_long.round(), shortfall(&too_long)), (3, Some(Shortfall::NoPairing)));

    let deserted = play(field(System::Swiss, 4, None), |contest, _| {
        (1..4).for_each(|number| contest.withdraw(Entrant(number), Presence::Left));
    });
    assert_eq!((deserted.round(), shortfall(&deserted)), (1, Some(Shortfall::TooFewLeft)));
}

#[test]
fn the_last_player_in_a_league_gets_the_forfeits_of_those_who_left() {
    let contest = play(field(System::League, 3, None), |contest, number| {
        the_better_seed_wins(contest, number);
        if contest.round() == 2 {
            [0, 2].into_iter().for_each(|gone| contest.withdraw(Entrant(gone), Presence::Left));
        }
    });
    assert_eq!(wins(&contest), [(1, 2), (0, 1), (2, 0)]);
}

#[test]
fn a_finalist_who_has_dropped_out_keeps_their_slot_when_another_result_is_corrected() {
    let mut before = play(field(System::Show, 4, None), the_better_seed_wins);
    before.withdraw(Entrant(1), Presence::Absent);
    let is_of_the_last_two =
        |pairing: &Pairing| pairing.players.host.min(pairing.players.guest) == Entrant(2);
    let (number, pairing) =
        before.pairings().find(|(_, pairing)| is_of_the_last_two(pairing)).unwrap();
    let mut corrected = before.clone();
    corrected.decide(number, Verdict::Won(pairing.seat_of(Entrant(3)).unwrap()));
    assert_ne!(wins(&corrected), wins(&before));
    assert_eq!(bracket_changes(&before, &corrected, before.meeting_of(number).round), []);
}
