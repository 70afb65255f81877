//! Players who enter during round 1.

use super::*;

fn finish_round(contest: &mut Contest) {
    for open in Vec::from_iter(contest.open_pairings()) {
        the_better_seed_wins(contest, open);
    }
}

/// Pairs round 1, admits as many of the latecomers as there is room for, and plays to the end.
fn with_latecomers(system: System, players: usize, latecomers: usize) -> Contest {
    let mut contest = field(system, players, None);
    contest.add_round(&next_round(&contest).unwrap());
    for number in players..players + latecomers {
        if !has_room_for(&contest, Side(number)) {
            break;
        }
        contest.enter(Entrant(number), None);
        if let Some(planned) = late_meeting(&contest, Side(number)) {
            contest.add_late_meeting(&planned);
        }
    }
    finish_round(&mut contest);
    play(contest, the_better_seed_wins)
}

#[test]
fn in_a_league_latecomers_meet_everyone_once_too() {
    for (players, latecomers) in (2..12).flat_map(|players| (1..5).map(move |late| (players, late)))
    {
        let all = encounters(&with_latecomers(System::League, players, latecomers));
        let sides = players + latecomers;
        assert_eq!([all.len(), HashSet::<_>::from_iter(&all).len()], [sides * (sides - 1) / 2; 2]);
    }
}

#[test]
fn a_knockout_takes_as_many_latecomers_as_it_has_byes() {
    for players in 2..18_usize {
        let contest = with_latecomers(System::Knockout, players, 20);
        let places = players.next_power_of_two();
        assert_eq!((contest.sides().len(), contest.pairings().count()), (places, places - 1));
        assert_eq!(podium(&contest)[0].side, Side(0));
    }
}

#[test]
fn latecomers_do_not_make_a_swiss_longer() {
    let contest = with_latecomers(System::Swiss, 4, 3);
    assert_eq!((contest.sides().len(), contest.round(), shortfall(&contest)), (7, 2, None));
}

#[test]
fn a_bye_in_a_finished_round_stands_while_an_earlier_pairing_is_played_again() {
    let mut contest = field(System::Swiss, 5, None);
    contest.set_format(System::Swiss, Some(4));
    contest.add_round(&next_round(&contest).unwrap());
    let undecided = contest[PairingNo(0)];
    finish_round(&mut contest);
    contest.add_round(&next_round(&contest).unwrap());
    finish_round(&mut contest);
    contest.restore(PairingNo(0), undecided);
    contest.enter(Entrant(5), None);
    assert_eq!(late_meeting(&contest, Side(5)), None);
}

#[test]
fn a_leagues_latecomer_does_not_take_the_place_of_someone_who_left_before_round_1() {
    for leaver in 0..5 {
        let mut contest = field(System::League, 5, None);
        contest.withdraw(Entrant(leaver), Presence::Left);
        contest.add_round(&next_round(&contest).unwrap());
        contest.enter(Entrant(5), None);
        contest.add_late_meeting(&late_meeting(&contest, Side(5)).unwrap());
        finish_round(&mut contest);
        let contest = play(contest, the_better_seed_wins);
        assert_eq!(contest.pairings().count(), 10, "five players meet once each, without {leaver}");
    }
}
