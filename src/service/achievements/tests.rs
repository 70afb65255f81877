//! Scripted games, and what each of them earns.

use super::{
    Achievement::{self, *},
    Award,
    conditions::FinishedGame,
};
use crate::{
    rules::{
        tests::{call, digit, place, secret},
        *,
    },
    service::{
        GameId, Language, Player, PlayerId,
        games::{ArrangedDuel, GameRecord, GameView, MoveTarget, NewGame, Places},
        tests::{AKI, BEN, Rig, channel},
    },
};

/// Plays a duel in which both players hold 253 and Aki calls first. Returns its id, and what Aki
/// and Ben earned with it.
async fn play(rig: &Rig, terms: Terms, moves: &str) -> (GameId, [Vec<Achievement>; 2]) {
    let duel = ArrangedDuel { terms, ..Rig::pairing(channel(1), AKI, BEN) };
    let game = rig.app.lobby.admission.arrange(duel).await.unwrap().game_view.id;
    (game, play_on(rig, game, moves).await)
}

async fn play_on(rig: &Rig, game: GameId, moves: &str) -> [Vec<Achievement>; 2] {
    let target = MoveTarget::game(game);
    for player in [AKI, BEN] {
        rig.app.seats.hide(&rig.caller(player), target, Some(secret("253"))).await.unwrap();
    }
    for word in moves.split(' ') {
        let mv = match word {
            "double" => Move::Double,
            "pick" => Move::Pick(place(1)),
            "target" => Move::Target(digit(2)),
            "slash" => Move::Slash,
            "shuffle" => Move::Shuffle(secret("325")),
            "bluff" => Move::Shuffle(secret("253")),
            number => call(number),
        };
        let game_view = rig.latest(game).game_view;
        let player = game_view.players[game_view.state.actor().unwrap()].person().unwrap();
        rig.pass(2).await;
        rig.app.seats.play(&rig.caller(player), target, mv).await.unwrap();
    }
    let awards = rig.latest(game).game_view.awards.clone();
    Seat::BOTH.map(|seat| {
        awards.iter().filter(|award| award.seat == seat).map(|award| award.achievement).collect()
    })
}

async fn held(rig: &Rig, player: PlayerId) -> Vec<Achievement> {
    let earned = rig.app.achievements.earned(&rig.caller(player)).await.unwrap().earned;
    earned.into_iter().map(|(achievement, _)| achievement).collect()
}

/// The calls 235 and 203 leave only 253. After 014 and 678, the digits are among 2, 3, 5 and 9.
#[tokio::test]
async fn each_feat_of_a_duel_is_earned_by_its_game_and_not_by_a_near_miss() {
    for (achievement, earning, near_miss) in [
        (Proof, "235 014 203 014 253", "235 014 203 014 789 014 253"),
        (QuickThree, "014 014 678 014 253", "014 014 678 014 789 014 253"),
        (Consistent, "014 014 678 014 239 014 295 014 253", "014 014 678 014 239 014 230 014 253"),
        (Probe, "023 014 125 014 015 014 253", "023 014 125 014 012 014 253"),
        (Probe, "023 014 125 014 015 double pick 014 678 253", "023 014 125 014 012 014 253"),
        (Pinpoint, "235 014 target 253", "235 014 slash 253"),
        (DoubleHit, "double pick 014 253", "double pick 253"),
        (NoItems, "014 slash 014 253", "014 014 253"),
        (Bluff, "bluff 014 014 253", "014 014 bluff 253"),
        (Bluff, "bluff 014 014 253", "shuffle 014 014 253"),
        (Escape, "014 235 014 203 shuffle 014 253 253", "014 235 shuffle 014 253 253"),
        (SeenThrough, "014 shuffle 014 325", "014 shuffle 014 253 014 325"),
        (CloseRace, "014 235 014 203 253", "014 235 253"),
        (LongOdds, "014 235 678 203 253", "235 235 014 203 253"),
        (LongOdds, "014 235 678 203 double pick 014 253", "014 235 678 203 double pick 253"),
    ] {
        let rig = Rig::new().await;
        let (_, [missed, _]) = play(&rig, Terms::default(), near_miss).await;
        assert!(!missed.contains(&achievement), "{achievement:?} from {near_miss}");
        let (_, [earned, losers]) = play(&rig, Terms::default(), earning).await;
        assert!(earned.contains(&achievement), "no {achievement:?} from {earning}: {earned:?}");
        assert_eq!(losers, []);
    }
}

#[tokio::test]
async fn a_tie_earns_the_reply_for_the_second_player_and_no_win_for_either() {
    let terms = Terms { reply: Some(true), ..Terms::default() };
    let (_, earned) = play(&Rig::new().await, terms, "253 253").await;
    assert_eq!(earned, [vec![QuickThree], vec![QuickThree, Reply]]);
}

#[tokio::test]
async fn a_pick_for_the_rivals_reply_is_not_taken_for_the_hit() {
    let terms = Terms { reply: Some(true), ..Terms::default() };
    let rig = Rig::new().await;
    let (_, [first_hit, _]) = play(&rig, terms, "double pick 253 double pick 014 678").await;
    let (_, [second_hit, _]) = play(&rig, terms, "double pick 014 253 double pick 014 678").await;
    assert!(!first_hit.contains(&DoubleHit) && second_hit.contains(&DoubleHit));
}

#[tokio::test]
async fn the_last_game_of_a_level_match_is_a_decider_and_a_win_from_below_an_upset() {
    let rig = Rig::new().await;
    let terms = Terms { best_of: BestOf::new(3), ..Terms::default() };
    let (_, [first, _]) = play(&rig, terms, "253").await;
    let next = || rig.app.seats.cached_games_of(AKI)[0].id;
    let [_, second] = play_on(&rig, next(), "253").await;
    let [third, _] = play_on(&rig, next(), "253").await;
    assert_eq!(first, [BeatPerson, QuickThree]);
    assert_eq!(second, [BeatPerson, Upset, QuickThree]);
    assert!(third.contains(&Decider), "{third:?}");
}

#[tokio::test]
async fn an_achievement_is_earned_once_stays_on_its_result_and_goes_with_its_player() {
    let rig = Rig::new().await;
    let (game, [first, _]) = play(&rig, Terms::default(), "253").await;
    assert_eq!(play(&rig, Terms::default(), "253").await.1, [vec![], vec![]]);

    let restarted = rig.another().await;
    assert_eq!(held(&restarted, AKI).await, first);
    let stored = async || -> Vec<Award> {
        let view = restarted.app.seats.view(&restarted.caller(BEN), MoveTarget::game(game)).await;
        view.unwrap().game_view.awards.clone()
    };
    assert_eq!(stored().await, rig.latest(game).game_view.awards);

    restarted.app.forget(&restarted.caller(AKI)).await.unwrap();
    assert_eq!((held(&restarted, AKI).await, stored().await), (vec![], vec![]));
}

/// Solves Aki's puzzle with one call, and returns what that earned.
async fn solve(rig: &Rig, game: GameId) -> Vec<Achievement> {
    let record = crate::service::games::sql::game(&rig.db, game, None).await.unwrap().unwrap();
    let answer = record.game.secret(Seat::Guest).unwrap().expose().to_string();
    let result = rig.call(AKI, game, &answer).await.unwrap().game_view;
    result.awards.iter().map(|award| award.achievement).collect()
}

#[tokio::test]
async fn a_hinted_or_numbered_puzzle_earns_nothing() {
    let rig = Rig::new().await;
    let start = async |number, digits| {
        rig.pass(10).await;
        let started = rig.app.lobby.puzzle(&rig.caller(AKI), channel(1), number, digits).await;
        started.unwrap().game_view.id
    };
    assert_eq!(solve(&rig, start(Some(15), Digits::Four).await).await, []);
    let hinted = start(None, Digits::Four).await;
    rig.app.coach.mark_hinted(&rig.caller(AKI), hinted, |_| Ok(())).await.unwrap();
    assert_eq!(solve(&rig, hinted).await, []);
    assert_eq!(solve(&rig, start(None, Digits::Four).await).await, [QuickFour]);
    assert_eq!(solve(&rig, start(None, Digits::Five).await).await, [QuickFive]);
}

#[tokio::test]
async fn the_seventh_daily_in_a_row_earns_the_week() {
    let rig = Rig::new().await;
    for day in 1..=9 {
        if day != 2 {
            let report = rig.app.dailies.open(&rig.caller(AKI), channel(1)).await.unwrap();
            let earned = solve(&rig, report.game_view.id).await;
            assert_eq!(earned.contains(&DailyWeek), day == 9, "day {day}");
        }
        rig.pass(24 * 3600).await;
    }
}

#[tokio::test]
async fn two_games_that_end_at_once_earn_it_once() {
    let rig = Rig::new().await;
    let games = [rig.duel(channel(1), AKI, BEN).await, rig.duel(channel(2), AKI, BEN).await];
    let other = rig.another().await;
    let (one, two) = tokio::join!(rig.call(AKI, games[0], "253"), other.call(AKI, games[1], "253"));
    let mut counts = [one, two].map(|result| result.unwrap().game_view.awards.len());
    counts.sort_unstable();
    assert_eq!(counts, [0, held(&rig, AKI).await.len()]);
    assert!(counts[1] > 0);
}

#[test]
fn beating_a_level_counts_for_the_levels_below_it() {
    let earned = |level| {
        let venue = channel(1).into();
        let new = NewGame {
            venue,
            places: Places::of(venue, Language::English),
            format: Terms::default().practice(level),
            players: BySeat { host: Player::Person(AKI), guest: Player::Bot },
            series: None,
            tournament_game: None,
            ping_muted: false,
        };
        let now = Uptime { millis: 0 };
        let mut record = GameRecord::new(GameId(std::num::NonZeroU64::MIN), new, now);
        let set_up = Seat::BOTH.map(|seat| Action::Hide(seat, secret("253")));
        let play = [Action::Begin(Seat::Host), Action::Move(Seat::Host, call("253"))];
        for action in set_up.into_iter().chain(play) {
            record.apply(action, now).unwrap();
        }
        let game_view = GameView::of(&record, None);
        let game = FinishedGame::of(&game_view).unwrap();
        [BeatNormal, BeatHard, BeatMaster, BeatPerson]
            .map(|feat| game.shows(feat, Seat::Host, false))
    };
    assert_eq!(earned(Level::Easy), [false; 4]);
    assert_eq!(earned(Level::Hard), [true, true, false, false]);
    assert_eq!(earned(Level::Master), [true, true, true, false]);
}
