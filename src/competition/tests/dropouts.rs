//! Players who drop out of a league or a Swiss.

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
