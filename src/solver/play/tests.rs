//! Tests the opponents and the hints by playing whole games.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use rand::{SeedableRng, rngs::StdRng};
use strum::VariantArray;

use super::*;
use crate::{
    rules::{
        BySeat, Clue, Code, Digits, Duel, Hand, Item, Items, Level, Move, Rules, Seat, Secret,
    },
    solver::knowledge::Knowledge,
};

fn seeded(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

fn series(host: &str, guest: &str, rules: Rules) -> Series<'static> {
    static ALL: LazyLock<Vec<BuiltInPlayer>> = LazyLock::new(|| BuiltInPlayer::all().collect());
    let named = |name| ALL.iter().find(|player| player.to_string() == name).unwrap();
    Series::new(named(host), named(guest), rules)
}

/// Returns a duel after the players have made `calls` in turn. The host holds 012 and calls first,
/// and the guest holds 345.
fn after_calls(hands: BySeat<Hand>, calls: &str) -> Duel {
    let secrets = BySeat { host: "012", guest: "345" }.map(|s| Secret::new(s.parse().unwrap()));
    let mut duel = Duel::new(Rules::default(), hands, secrets, Seat::Host);
    for (call, seat) in calls.split_whitespace().zip(Seat::BOTH.into_iter().cycle()) {
        duel.play(seat, Move::Call(call.parse().unwrap())).unwrap();
    }
    duel
}

#[test]
fn every_level_finishes_a_duel_under_all_rules() {
    for (seed, rules) in (0..).zip(distinct_rules()) {
        for (host, guest) in [("master", "hard"), ("normal", "easy")] {
            let duel = series(host, guest, rules).duel(Seat::Guest, &mut seeded(seed)).unwrap();
            let (board, drafted) = (duel.board(), rules.items == Items::Draft);
            assert!(board.calls(Seat::Host) < 30, "{rules:?}");
            assert!(Seat::BOTH.iter().all(|&seat| board.brought()[seat].is_draftable() == drafted));
        }
    }
}

/// Returns by how many standard deviations the host hits more often than its clues can explain.
fn excess_hits(duels: impl Iterator<Item = Duel>) -> f64 {
    let (mut excess, mut variance) = (0.0, 0.0);
    for duel in duels {
        let clues: Vec<_> = duel.board().clues_about(Seat::Guest).collect();
        for (count, &clue) in clues.iter().enumerate() {
            let Clue::Call(call, _) = clue else { continue };
            let known = Knowledge::after(Digits::Three, clues[..count].iter().copied());
            let fitting = known.candidates();
            let chance = f64::from(fitting.contains(&call)) / fitting.len() as f64;
            excess += f64::from(clue.is_hit()) - chance;
            variance += chance * (1.0 - chance);
        }
    }
    excess / variance.sqrt()
}

#[test]
fn no_level_hits_more_often_than_its_clues_explain() {
    let rng = &mut seeded(1);
    for &level in Level::VARIANTS {
        let mut series = series(level.into(), "easy", Rules::default());
        // Without defences, every secret that fits the clues is as likely as any other.
        series.hands.guest = Some(Hand::EMPTY);
        let excess = excess_hits((0..200).map(|_| series.duel(Seat::Host, rng).unwrap()));
        assert!(excess < 3.0, "{level}: {excess}");
    }
    let opening = |game: usize| if game.is_multiple_of(50) { "345" } else { "678" };
    let peeker = (0..200).map(|game| after_calls(BySeat::default(), opening(game)));
    assert!(excess_hits(peeker) > 3.0, "a player who peeks once in 50 games is caught");
}

#[test]
fn no_level_always_makes_the_same_call() {
    for (&level, calls) in Level::VARIANTS.iter().flat_map(|l| [(l, ""), (l, "309 678")]) {
        let view = after_calls(BySeat::default(), calls).view(Seat::Host);
        let choice = |seed| format!("{:?}", choose_move(level, &view, GameRng::new(0, seed)));
        let choices: BTreeSet<_> = (0..40).map(choice).collect();
        assert!(choices.len() > 20, "{level} after {calls:?}: {choices:?}");
    }
}

#[test]
fn secrets_are_uniform() {
    let (rng, mut counts) = (&mut seeded(1), BTreeMap::<Code, f64>::new());
    for _ in 0..72_000 {
        *counts.entry(random_secret(Digits::Three, rng).expose()).or_default() += 1.0;
    }
    let chi_squared: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
    assert_eq!(counts.len(), 720);
    assert!(chi_squared < 850.0, "{chi_squared}");
}

#[test]
fn the_master_uses_every_item_and_both_bluffs() {
    let totals = series("master", "master", Rules::default()).play(150, 1, || {}).unwrap();
    let items = &totals.players.host.items;
    assert_eq!(items.keys().copied().collect::<Hand>(), Hand::FULL);
    for defence in [Item::Shuffle, Item::Change] {
        let bluffs = items[&defence].iter().filter(|used| used.bluff).count();
        assert!((1..items[&defence].len() / 2).contains(&bluffs), "{defence}: {bluffs}");
    }
}

#[test]
fn the_master_defends_when_found_out_unless_it_can_hit() {
    let hands = BySeat { host: "change".parse().unwrap(), guest: Hand::EMPTY };
    let choice = |calls| {
        choose_move(Level::Master, &after_calls(hands, calls).view(Seat::Host), GameRng::new(0, 1))
    };
    assert!(matches!(choice("012 120 340 201"), Move::Change(..)));
    assert_eq!(choice("453 120 534 201"), Move::Call("345".parse().unwrap()));
}

#[test]
fn the_master_makes_a_double_pay_with_the_unknown_place() {
    let hands = BySeat { host: Hand::EMPTY, guest: "double".parse().unwrap() };
    let mut duel = after_calls(hands, "012 678 340 679 341");
    duel.play(Seat::Guest, Move::Double).unwrap();
    let pick = choose_move(Level::Master, &duel.view(Seat::Host), GameRng::new(0, 1));
    assert!(matches!(pick, Move::Pick(place) if place.number() == 3), "{pick:?}");
}

#[test]
fn a_hint_counts_lists_few_and_repeats_itself() {
    let full = BySeat::from_fn(|_| Hand::FULL);
    let mut duel = after_calls(full, "012 678");
    let hint = duel_hint(&duel.view(Seat::Host));
    assert_eq!((hint.remaining, hint.few.len()), (210, 0));
    assert_eq!(duel_hint(&duel.view(Seat::Host)), hint);
    assert!(duel.play(Seat::Host, hint.best).is_ok());

    let hint = puzzle_hint(Digits::Three, &["453=0-3".parse().unwrap()]);
    assert_eq!(hint.few, ["345", "534"].map(|code| code.parse().unwrap()));
    assert!(matches!(hint.best, Move::Call(call) if hint.few.contains(&call)));
}

#[test]
fn the_fair_start_evens_out_every_game() {
    for rules in distinct_rules().filter(|rules| rules.favour_the_first()) {
        assert!((first_seat_score(rules.made_fair()) - 0.5).abs() < 0.05, "{rules:?}");
    }
}

#[test]
fn the_first_seat_scores_with_three_digits_are_still_what_masters_get() {
    let is_measured = |rules: &Rules| rules.digits == Digits::Three && rules.items != Items::None;
    for rules in distinct_rules().filter(is_measured) {
        let totals = series("master", "master", rules).play(600, 2, || {}).unwrap();
        let measured = totals.score(totals.first_seat_wins);
        assert!((measured - first_seat_score(rules)).abs() < 0.06, "{rules:?}: {measured}");
    }
}

#[test]
fn a_review_and_the_engine_give_the_exact_chance_with_three_digits_and_no_items() {
    let start = after_calls(BySeat::default(), "");
    let exact = 348_002.0 / 518_400.0;
    assert_eq!(Master::shipped().expected_score(&start.view(Seat::Host)), exact);

    let duel = after_calls(BySeat::default(), "453 021 534");
    let review = review_duel(&duel, OpponentModel::Masters);
    assert_eq!(review.opening, Some(exact));
    // The guest has three numbers left, and must hit at once, because the host has only one.
    assert!((review.moves[2].chance.unwrap() - 2.0 / 3.0).abs() < 1e-9);
}
