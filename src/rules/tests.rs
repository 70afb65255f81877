//! Tests of the rules, by example and by seeded random play, and helpers that other tests share.

use std::time::Duration;

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{
    duel::Seat::{Guest, Host},
    *,
};

/// Returns a proptest configuration that generates the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

pub fn secret(text: &str) -> Secret {
    Secret::new(code(text))
}

pub fn place(number: u8) -> Place {
    Place::new(number).unwrap()
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn call(text: &str) -> Move {
    Move::Call(code(text))
}

/// Generates any action of a 3-digit game. It draws from only a few numbers, so that hits and legal
/// SHUFFLEs are common.
pub fn any_action() -> impl Strategy<Value = Action> {
    let seat = || prop_oneof![Just(Host), Just(Guest)];
    let number =
        || prop::sample::select(["253", "325", "739", "397", "012", "0123"].map(code).to_vec());
    let (any_place, any_digit) = (|| (1..=4_u8).prop_map(place), || (0..10_u8).prop_map(digit));
    let mv = prop_oneof![
        3 => number().prop_map(Move::Call),
        2 => prop::sample::select(vec![Move::Double, Move::HighLow, Move::Slash]),
        1 => any_place().prop_map(Move::Pick),
        1 => any_digit().prop_map(Move::Target),
        1 => number().prop_map(|order| Move::Shuffle(Secret::new(order))),
        1 => (any_place(), any_digit()).prop_map(|(place, digit)| Move::Change(place, digit)),
    ];
    let stop = prop_oneof![
        seat().prop_map(Stop::Quit),
        Just(Stop::Expire),
        Just(Stop::Abort),
        Just(Stop::Overrule),
        Just(Stop::Vanish),
        Just(Stop::Strand)
    ];
    prop_oneof![
        10 => prop::sample::select(vec![Action::Accept, Action::Hint, Action::Warn]),
        1 => Just(Action::Deal(Some(BySeat { host: Hand::EMPTY, guest: Hand::FULL.without(Item::Slash) }))),
        1 => Just(Action::Deal(None)),
        1 => any::<bool>().prop_map(|extra_item| Action::AddFairStart { extra_item }),
        2 => any::<u128>().prop_map(|salt| Action::Seal(Salt(salt))),
        10 => (seat(), prop::sample::select(Hand::drafts().collect::<Vec<_>>())).prop_map(|(seat, hand)| Action::Draft(seat, hand)),
        20 => (seat(), number()).prop_map(|(seat, code)| Action::Hide(seat, Secret::new(code))),
        10 => seat().prop_map(Action::Begin),
        100 => (seat(), mv).prop_map(|(seat, mv)| Action::Move(seat, mv)),
        1 => stop.prop_map(Action::Stop),
    ]
}

/// Returns a new duel in which the host holds 253 and calls first, and the guest holds 739.
fn duel(reply: bool) -> Duel {
    let secrets = BySeat { host: secret("253"), guest: secret("739") };
    Duel::new(Rules { reply, ..Rules::default() }, BySeat::from_fn(|_| Hand::FULL), secrets, Host)
}

fn played(reply: bool, moves: &[(Seat, Move)]) -> Duel {
    let mut duel = duel(reply);
    for &(seat, mv) in moves {
        duel.play(seat, mv).unwrap();
    }
    duel
}

#[test]
fn each_move_reports_what_the_rules_say() {
    for (mv, report) in [
        (call("793"), "793=1-2"),
        (call("012"), "012=0-0"),
        (Move::HighLow, "highlow=HLH"),
        (Move::Slash, "slash=6"),
        (Move::Target(digit(3)), "target=3@2"),
        (Move::Target(digit(0)), "target=0@-"),
        (Move::Shuffle(secret("532")), "shuffle"),
        (Move::Change(place(2), digit(9)), "change=2H"),
    ] {
        assert_eq!(
            duel(false).play(Host, mv).unwrap().report,
            MoveReport::Clue(report.parse().unwrap())
        );
    }
    let paid = played(false, &[(Host, Move::Double)]).play(Guest, Move::Pick(place(2)));
    assert_eq!(paid.unwrap().clue(), Some((Host, Clue::Reveal(digit(5), place(2)))));
}

#[test]
fn each_illegal_move_has_its_own_cause() {
    let doubled = [(Host, Move::Double), (Guest, Move::Pick(place(1))), (Host, call("012"))];
    let slashed = [(Host, Move::Slash), (Host, call("012")), (Guest, call("012"))];
    for (before, seat, mv, cause) in [
        (&[][..], Guest, call("012"), Illegal::NotYourTurn),
        (&[], Host, call("0123"), Illegal::Length(Digits::Three)),
        (&[], Host, Move::Pick(place(1)), Illegal::NothingToPick),
        (&[], Host, Move::Shuffle(secret("254")), Illegal::NotAReordering),
        (&[], Host, Move::Change(place(1), digit(7)), Illegal::OtherClass(Class::Low)),
        (&[], Host, Move::Change(place(1), digit(3)), Illegal::DigitInUse),
        (&[], Host, Move::Change(place(4), digit(0)), Illegal::NoSuchPlace(Digits::Three)),
        (&doubled[..1], Host, call("012"), Illegal::AwaitingPick),
        (&doubled[..1], Guest, call("012"), Illegal::MustPick),
        (&doubled, Host, Move::Slash, Illegal::OneItemATurn),
        (&doubled, Guest, call("012"), Illegal::NotYourTurn),
        (&slashed[..1], Host, Move::HighLow, Illegal::OneItemATurn),
        (&slashed, Host, Move::Slash, Illegal::Spent(Item::Slash)),
        (&[(Host, call("739"))], Guest, call("253"), Illegal::GameOver),
    ] {
        assert_eq!(played(false, before).play(seat, mv), Err(cause));
    }
}

#[test]
fn a_reply_is_one_ordinary_turn() {
    let (hit, miss) = ((Host, call("739")), (Guest, call("012")));
    let double = [hit, (Guest, Move::Double), (Host, Move::Pick(place(1))), miss];
    for (moves, status) in [
        (vec![hit, miss], Status::Won(Host)),
        (vec![hit, (Guest, call("253"))], Status::Drawn),
        (vec![(Host, call("012")), (Guest, call("253"))], Status::Won(Guest)),
        ([&double[..], &[miss]].concat(), Status::Won(Host)),
        ([&double[..], &[(Guest, call("253"))]].concat(), Status::Drawn),
    ] {
        assert_eq!(played(true, &moves).board().status(), status);
    }
}

#[test]
fn the_hundredth_call_of_the_second_player_draws() {
    let mut moves = [(Host, call("012")), (Guest, call("012"))].repeat(MAX_CALLS);
    assert_eq!(played(false, &moves).board().status(), Status::Drawn);
    moves.pop();
    assert!(played(false, &moves).board().turn().is_some());
}

#[test]
fn numbers_are_read_as_people_type_them() {
    let read = |text: &str| Code::parse(text, Digits::Three);
    for text in [
        "012",
        "０１２",
        " 0 1 2\n",
        "0-1-2",
        "０、１ー２",
        "0,1,2,",
        "０　１　２",
        "012。",
        "012. ",
        "**012**",
        "||012||.",
        "`012`",
        "> __0 1 2__!",
        "\u{202A}012\u{202C}\u{200B}",
        "「０１２」",
        "0\u{FE0F}\u{20E3}1\u{FE0F}\u{20E3}2\u{FE0F}\u{20E3}",
    ] {
        assert_eq!(read(text), Ok(code("012")), "{text}");
    }
    assert_eq!(read("12"), Err(Malformed::Length { expected: Digits::Three, found: 2 }));
    assert_eq!(read("1１2"), Err(Malformed::Repeated(digit(1))));
    for stray in ['a', '.', '+', '²', '٣', '#'] {
        assert_eq!(read(&format!("1{stray}2")), Err(Malformed::Stray(stray)));
    }
}

#[test]
fn numbered_puzzles_follow_the_spreadsheet() {
    let secret_of = |number, digits| PuzzleNumber::new(number)?.secret(digits).map(Secret::expose);
    assert_eq!(secret_of(15, Digits::Three), Some(code("905")));
    assert_eq!(secret_of(15, Digits::Four), Some(code("9056")));
    assert_eq!(secret_of(15, Digits::Five), None);
    assert!(secret_of(PuzzleNumber::MAX, Digits::Four).is_some());
    assert_eq!([0, -1, PuzzleNumber::MAX + 1].map(PuzzleNumber::new), [None; 3]);
}

#[test]
fn a_draft_allows_sixteen_hands() {
    assert_eq!(Hand::drafts().count(), 16);
    assert!(!"highlow,slash,target".parse::<Hand>().unwrap().is_draftable());
}

#[test]
fn a_seal_is_the_sha256_of_its_opening_and_prints_no_secret() {
    let seal = Seal { secret: secret("253"), salt: Salt(0xABC) };
    assert_eq!(seal.opening(), "253:00000000000000000000000000000abc");
    assert_eq!(
        seal.digest().to_string(),
        "94ac7b4f3bdbe561411fd33e7691416cab43d6c8cc35df9595250275b022e13b"
    );
    let printed = format!("{seal:?} {:?}", Move::Change(place(1), digit(8)));
    assert!(!printed.contains(['2', '5', '3', '8']), "{printed}");
}

fn at(seconds: u64) -> Uptime {
    Uptime::default() + Duration::from_secs(seconds)
}

/// Returns a duel at its first turn, with a minute for each move.
fn timed_duel() -> Game {
    let mut game = Game::new(Format::Duel {
        rules: Rules::default(),
        clock: Clock::Minute,
        best_of: BestOf::One,
        first: None,
    });
    let hide = |seat| Action::Hide(seat, secret("253"));
    for action in [Action::Accept, hide(Host), hide(Guest), Action::Begin(Host)] {
        game.apply(action).unwrap();
    }
    game
}

#[test]
fn a_timer_warns_at_three_quarters_and_counts_only_while_the_turn_can_be_played() {
    let (mut game, mut timer) = (timed_duel(), Timer::new(2, true));
    timer.adjust(Access::Open, at(100));
    assert_eq!(timer.next_action(&game), Some((at(145), Action::Warn)));
    timer.adjust(Access::Disconnected, at(110));
    assert_eq!(timer.next_action(&game), None);
    timer.adjust(Access::Closed, at(500));
    timer.adjust(Access::Open, at(1000));
    assert_eq!(timer.time_left(&game, at(1005)), Some(Duration::from_secs(45)));
    game.apply(Action::Warn).unwrap();
    assert_eq!(timer.next_action(&game), Some((at(1050), Action::Stop(Stop::Expire))));
    game.apply(Action::Stop(Stop::Expire)).unwrap();
    assert_eq!(game.ending(), Some(Ending::Won(Guest, Victory::Timeout)));
}

#[test]
fn a_timer_voids_a_game_after_a_day_unannounced_or_inaccessible() {
    let (game, strand) = (timed_duel(), Action::Stop(Stop::Strand));
    let mut timer = Timer::new(2, false);
    timer.adjust(Access::Open, at(0));
    assert_eq!(timer.next_action(&game), Some((at(86_400), strand)));
    timer.adjust(Access::Disconnected, at(400));
    timer.adjust(Access::Open, at(1000));
    assert_eq!(timer.next_action(&game), Some((at(87_000), strand)));
    timer.announced = true;
    timer.adjust(Access::Open, at(2000));
    timer.adjust(Access::Closed, at(2010));
    assert_eq!(timer.next_action(&game), Some((at(88_410), strand)));
    assert_eq!(timer.time_left(&game, at(50_000)), Some(Duration::from_secs(50)));
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn an_answer_counts_places_and_shared_digits(length in 3..=5_usize, a: usize, b: usize) {
        let all = Code::all(Digits::new(length).unwrap());
        let (secret, call) = (all[a % all.len()], all[b % all.len()]);
        let eat = secret.iter().zip(call.iter()).filter(|(a, b)| a == b).count() as u8;
        let shared = call.iter().filter(|&digit| secret.iter().any(|own| own == digit)).count() as u8;
        prop_assert_eq!(secret.answer(call), Answer { eat, bite: shared - eat });
    }

    #[test]
    fn any_text_is_a_code_with_its_own_digits_or_an_error(text in "[0-9０-９ ,-]{0,7}|\\PC{0,6}") {
        if let Ok(code) = text.parse::<Code>() {
            prop_assert!(code.iter().eq(text.chars().filter_map(Digit::from_char)));
        }
    }

    #[test]
    fn any_text_is_a_clue_that_prints_as_it_was_read_or_an_error(
        text in "(highlow|slash|target|reveal|change|[0-9]{3,5})=[0-9HL@-]{1,4}|\\PC{0,12}",
    ) {
        if let Ok(clue) = text.parse::<Clue>() {
            prop_assert_eq!(clue.to_string().to_lowercase(), text.to_lowercase());
        }
    }

    #[test]
    fn any_actions_keep_a_game_sound(
        reply: bool,
        draft: bool,
        actions in prop::collection::vec(any_action(), 200),
    ) {
        let rules = Rules { reply, items: if draft { Items::Draft } else { Items::All }, ..Rules::default() };
        let mut game = Game::new(Format::Duel { rules, clock: Clock::Minute, best_of: BestOf::One, first: None });
        for action in actions {
            let before = game.clone();
            if game.apply(action).is_err() {
                prop_assert_eq!(&game, &before, "a refusal changes nothing");
                continue;
            }
            prop_assert!(before.ending().is_none(), "nothing follows the end");
            prop_assert_eq!(game.allowance().is_none(), game.ending().is_some(), "nothing waits for ever");
            let (Action::Move(seat, mv), Some(Play::Duel(duel))) = (action, game.play()) else { continue };
            prop_assert_eq!(before.actor(), Some(seat));
            if let Some((about, clue)) = duel.board().entries().last().unwrap().clue() {
                prop_assert!(clue.fits(duel.secrets()[about].expose()), "every clue is true");
            }
            if let (Some(item), Some(Play::Duel(old))) = (mv.item(), before.play()) {
                prop_assert!(old.board().hand(seat).has(item) && !duel.board().hand(seat).has(item));
            }
        }
    }
}

#[test]
fn a_fair_start_holds_back_only_the_first_players_first_item() {
    let (hands, secrets) = (BySeat::from_fn(|_| Hand::FULL), BySeat::from_fn(|_| secret("253")));
    let mut duel = Duel::new(Rules::default().made_fair(), hands, secrets, Seat::Guest);
    assert_eq!(duel.play(Seat::Guest, Move::Slash), Err(Illegal::FairStart));
    for (seat, mv) in [(Seat::Guest, call("012")), (Seat::Host, Move::Slash)] {
        duel.play(seat, mv).unwrap();
    }
    // The host has also spent SLASH, but any second item would be refused, so the error names the
    // limit of one item a turn.
    assert_eq!(duel.play(Seat::Host, Move::Slash), Err(Illegal::OneItemATurn));
    duel.play(Seat::Host, call("012")).unwrap();
    duel.play(Seat::Guest, Move::Slash).unwrap();
}

#[test]
fn without_items_fair_means_the_reply_unless_that_was_named() {
    let fair = Terms { fair: Some(true), ..Terms::default() };
    let bare = Terms { items: Some(Items::None), ..fair };
    let server = |reply| Terms { reply: Some(reply), ..Terms::default() };
    let replies = [
        fair,
        bare,
        Terms { reply: Some(false), ..bare },
        Terms { reply: Some(true), ..fair },
        fair.or(server(true)),
        bare.or(server(false)),
        Terms::default().or(Terms { reply: Some(false), ..bare }),
    ];
    assert_eq!(
        replies.map(|terms| terms.rules().reply),
        [false, true, false, true, false, true, false]
    );
}

#[test]
fn a_fair_start_gives_the_second_player_a_fourth_item_whatever_they_draft() {
    for (digits, usual) in
        [(Digits::Three, Item::Target), (Digits::Four, Item::Change), (Digits::Five, Item::Change)]
    {
        let rules = Rules { digits, items: Items::Draft, ..Rules::default() }.made_fair();
        for hand in Hand::drafts() {
            let board = Board::new(rules, BySeat::from_fn(|_| hand), Seat::Guest);
            let second = board.hand(Seat::Host);
            assert_eq!(board.hand(Seat::Guest), hand);
            assert_eq!(board.holds_items_back(), digits != Digits::Four);
            assert_eq!(second.iter().count(), 4, "{hand}");
            assert!(second.has(usual) && hand.iter().all(|item| second.has(item)), "{hand}");
            assert!(!(second.has(Item::HighLow) && second.has(Item::Slash)), "{hand}");
        }
    }
    assert!(!Rules::default().made_fair().extra_item);

    let (digits, items) = (Some(Digits::Four), Some(Items::Draft));
    let replied = Terms { digits, items, fair: Some(true), reply: Some(true), ..Terms::default() };
    assert!(!replied.rules().extra_item && replied.rules().bans_first_item());
}

#[test]
fn the_extra_item_works_once_and_only_in_a_game_that_was_set_up_with_it() {
    let hand: Hand = "double,slash,change".parse().unwrap();
    let target = Move::Target(Digit::new(2).unwrap());
    for extra_item in [false, true] {
        let mut game = Game::new(Terms { items: Some(Items::Draft), ..Terms::default() }.duel());
        let set_up = [Action::AddFairStart { extra_item }, Action::Accept]
            .into_iter()
            .chain(Seat::BOTH.map(|seat| Action::Draft(seat, hand)))
            .chain(Seat::BOTH.map(|seat| Action::Hide(seat, secret("253"))))
            .chain([Action::Begin(Host), Action::Move(Host, call("012"))]);
        set_up.for_each(|action| game.apply(action).unwrap());
        let expected =
            if extra_item { Ok(()) } else { Err(Illegal::NeverHeld(Item::Target).into()) };
        assert_eq!(game.apply(Action::Move(Seat::Guest, target)), expected);

        let Some(Play::Duel(duel)) = game.play() else { panic!("the duel has begun") };
        assert_eq!(duel.board().hand(Seat::Guest), hand);
        assert_eq!(duel.rewound().0.board().dealt(), duel.board().dealt());
    }
}
