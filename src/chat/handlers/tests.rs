//! Commands run against the app, without any front end.

use jiff::Timestamp;

use super::run;
use crate::{
    chat::{
        Command, GameRef, LookupProblem, Origin, Outcome, Problem, Reply, TypedMove,
        layout::{ScreenContext, WebOffer},
        screens,
    },
    rules::{BestOf, Terms},
    service::{
        InternalError, Language, Player, PlayerId, UserId,
        games::ArrangedDuel,
        tests::{AKI, BEN, Rig, channel},
    },
    view::{Localiser, Medium, RichText},
};

async fn ask(rig: &Rig, player: PlayerId, command: Command) -> Outcome {
    let (room, language) = (channel(1), Language::English);
    let (event, moderator, threads, replies_hidden, slowmode) = Default::default();
    run(
        &rig.app,
        Origin { event, player, room, language, moderator, threads, replies_hidden, slowmode },
        command,
    )
    .await
}

fn call(text: &str) -> Command {
    Command::Play(GameRef::Here, TypedMove::Call(text.into()))
}

#[tokio::test]
async fn a_panic_under_a_games_lock_costs_one_command() {
    let rig = Rig::new().await;
    rig.duel(channel(1), AKI, BEN).await;
    *rig.world.trap.lock().unwrap() = true;
    assert_eq!(
        ask(&rig, AKI, call("468")).await.err(),
        Some(Problem::refused(InternalError::Fault))
    );
    let Ok(Reply::News(news)) = ask(&rig, AKI, call("123")).await else { panic!("no news") };
    assert_eq!(news.game_view.state.progress, 3);
}

#[tokio::test]
async fn a_button_from_before_the_first_turn_never_resigns_the_duel() {
    let rig = Rig::new().await;
    let game = rig.duel(channel(1), AKI, BEN).await;
    for progress in [0, 1] {
        let pressed = ask(&rig, AKI, Command::Resign(GameRef::Turn(game, progress))).await;
        assert_eq!(pressed.err(), Some(LookupProblem::Outdated(game).into()));
    }
}

#[tokio::test]
async fn with_a_daily_open_beside_a_duel_the_player_says_which_is_meant() {
    let rig = Rig::new().await;
    assert!(ask(&rig, AKI, Command::Daily).await.is_ok());
    let duel = rig.duel(channel(1), AKI, BEN).await;
    let Err(Problem::Lookup(LookupProblem::WhichCall(_, games))) =
        ask(&rig, AKI, call("012")).await
    else {
        panic!("the call went to one of them")
    };
    assert_eq!((games[0].id, games[1].is_private()), (duel, true));
    let resigned = ask(&rig, AKI, Command::Resign(GameRef::Here)).await;
    assert!(matches!(resigned, Ok(Reply::ConfirmResign(offered)) if offered == games));
    let slash = Command::Play(GameRef::Here, TypedMove::Plain(crate::rules::Move::Slash));
    assert!(matches!(ask(&rig, AKI, slash).await, Ok(Reply::News(_))));
}

/// The words and the panel titles of the outcome's screen, with each Discord user as `<@id>`.
fn text(outcome: &Outcome) -> String {
    let loc = Localiser::new(Language::English, Medium::Discord(UserId(9.try_into().unwrap())));
    let ctx = ScreenContext { loc, web: WebOffer::Nothing, now: Timestamp::UNIX_EPOCH };
    let screen = screens::outcome(ctx, channel(1), outcome);
    let titles = screen.panels.into_iter().filter_map(|panel| panel.title);
    let mention = |player: Player| Some(format!("<@{}>", player.person()?.on_discord()?));
    RichText::lines([screen.text].into_iter().chain(titles)).to_plain_with(&mention)
}

#[tokio::test]
async fn a_daily_that_was_left_overnight_is_not_called_todays() {
    let rig = Rig::new().await;
    assert!(text(&ask(&rig, AKI, Command::Daily).await).contains("Find today's"));
    rig.pass(24 * 3600).await;
    let resumed = text(&ask(&rig, AKI, Command::Daily).await);
    assert!(
        resumed.contains("Earlier daily puzzle of Jan 1, 2030")
            && !resumed.contains("Find today's"),
        "{resumed}"
    );
    let ended = text(&ask(&rig, AKI, Command::Resign(GameRef::Here)).await);
    assert!(
        ended.contains("Today's puzzle is ready") && ended.contains("Jan 1, 2030: 1 player"),
        "{ended}"
    );
    assert!(
        !ended.contains("next puzzle comes") && !ended.contains("Today in this server"),
        "{ended}"
    );
    assert!(text(&ask(&rig, AKI, Command::Daily).await).contains("Daily puzzle of Jan 2, 2030"));
}

#[tokio::test]
async fn between_the_games_of_a_match_a_player_is_asked_before_they_concede() {
    let rig = Rig::new().await;
    let pairing = Rig::pairing(channel(1), AKI, BEN);
    let terms = Terms { best_of: Some(BestOf::Three), ..pairing.terms };
    rig.app.lobby.seat(ArrangedDuel { terms, ..pairing }).await.unwrap();
    for player in [AKI, BEN] {
        assert!(ask(&rig, player, Command::Hide(GameRef::Here, Some("253".into()))).await.is_ok());
    }
    assert!(ask(&rig, AKI, call("253")).await.is_ok());
    let second = rig.app.seats.cached_games_of(BEN).remove(0);
    for command in [Command::Resign(GameRef::Here), Command::ConfirmResign(second.id)] {
        assert!(text(&ask(&rig, BEN, command).await).contains("lose the whole match"));
    }
    let confirmed = Command::Resign(GameRef::Turn(second.id, second.state.progress));
    let conceded = text(&ask(&rig, BEN, confirmed).await);
    assert!(
        conceded.contains("<@2> has conceded the match")
            && conceded.contains("<@1> takes the match"),
        "{conceded}"
    );
}
