use super::*;
use crate::{
    rules::{
        Level, Rules,
        tests::{code, secret},
    },
    solver::play::{Contender, Series},
};

fn puzzle(secret: &str, calls: &str) -> Review {
    let clues: Vec<_> = calls.split(' ').map(|call| Clue::call(code(secret), code(call))).collect();
    review_puzzle(code(secret).digits(), &clues)
}

/// The host holds 012 and calls first, and the guest holds 345.
fn duel(hands: BySeat<Hand>, calls: &str) -> Review {
    let secrets = BySeat { host: "012", guest: "345" }.map(secret);
    let mut duel = Duel::new(Rules::default(), hands, secrets, Seat::Host);
    for (call, seat) in calls.split(' ').zip(Seat::BOTH.into_iter().cycle()) {
        duel.play(seat, Move::Call(code(call))).unwrap();
    }
    review_duel(&duel)
}

#[test]
fn candidates_are_counted_before_and_after() {
    let review = puzzle("123", "987 654 123");
    let counts: Vec<_> = review.moves.iter().map(|m| (m.before, m.after)).collect();
    assert_eq!(counts, [(720, 210), (210, 24), (24, 1)]);
    assert_eq!(review.players.guest, Summary::default());
}

#[test]
fn a_hit_with_the_first_call_is_all_luck() {
    let Summary { skill, cost, luck } = puzzle("123", "123").players.host;
    assert_eq!((skill, cost), (Some(100), 0.0));
    assert!((luck - (3575.0 / 720.0 - 1.0)).abs() < 1e-9);
}

#[test]
fn a_repeated_call_costs_one_and_has_no_luck() {
    let Judgement { best, cost, luck } = puzzle("123", "987 987").moves[1].judgement.unwrap();
    assert_ne!(best, Move::Call(code("987")));
    assert!((cost - 1.0).abs() < 1e-9 && luck == 0.0);
}

#[test]
fn the_calls_made_are_the_optimum_plus_the_cost_less_the_luck() {
    let Summary { cost, luck, .. } = puzzle("739", "012 345 678 346 378 937 739").players.host;
    assert!(cost > 0.1);
    assert!((3575.0 / 720.0 + cost - luck - 7.0).abs() < 0.02);
}

#[test]
fn a_gamble_is_forgiven_when_the_rival_is_about_to_hit() {
    // The host is left with 345 to 349, where a call from outside is quickest.
    let calls = ["012", "340", "341", "346"];
    assert!(puzzle("345", &calls.join(" ")).moves[3].judgement.unwrap().cost > 0.1);
    let review = duel(BySeat::default(), "012 120 340 120 341 201 346");
    assert_eq!(review.moves[5].left, BySeat { host: 5, guest: 1 });
    assert_eq!(review.moves[6].judgement.unwrap().cost, 0.0);
}

#[test]
fn a_missed_defence_is_named() {
    let hands = BySeat { host: "shuffle".parse().unwrap(), guest: Hand::EMPTY };
    let review = duel(hands, "012 120 340 201 346");
    let Judgement { best, cost, .. } = review.moves[4].judgement.unwrap();
    assert!(matches!(best, Move::Shuffle(_)) && cost > 0.5, "{best:?} {cost}");
}

#[test]
fn every_move_is_judged_and_the_master_shows_more_skill_than_the_easy_level() {
    let players = BySeat { host: Level::Master, guest: Level::Easy }.map(Contender::Level);
    let (rng, mut skill) = (&mut StdRng::seed_from_u64(1), BySeat::<u32>::default());
    for game in 0..6 {
        let rules = Rules { reply: game % 3 == 0, ..Rules::default() };
        let series = Series::new(&players.host, &players.guest, rules);
        let duel = series.duel(Seat::BOTH[game % 2], rng).unwrap();
        let review = review_duel(&duel);
        assert!(review.moves.iter().map(|m| &m.entry).eq(duel.board().entries()));
        assert!(review.moves.iter().all(|m| m.judgement.is_some_and(|j| j.cost >= 0.0)));
        for seat in Seat::BOTH {
            skill[seat] += u32::from(review.players[seat].skill.unwrap());
        }
    }
    assert!(skill.host > 6 * 90 && skill.guest < 6 * 70, "{skill:?}");
}
