//! Commands against the app, with no adapter.

use super::*;
use crate::{
    app::tests::{AKI, BEN, Rig, channel},
    model::Language,
};

async fn ask(rig: &Rig, player: PlayerId, command: Command) -> Outcome {
    let (room, language) = (channel(1), Language::English);
    let (event, moderator, threads, muffled, slowmode) = Default::default();
    run(
        &rig.app,
        Origin { event, player, room, language, moderator, threads, muffled, slowmode },
        command,
    )
    .await
}

fn call(text: &str) -> Command {
    Command::Play(Which::Here, Typed::Call(text.into()))
}

#[tokio::test]
async fn a_panic_under_a_games_lock_costs_one_command() {
    let rig = Rig::new().await;
    rig.duel(channel(1), AKI, BEN).await;
    *rig.world.trap.lock().unwrap() = true;
    assert_eq!(ask(&rig, AKI, call("468")).await.err(), Some(Problem::refused(Trouble::Fault)));
    let Ok(Reply::News(news)) = ask(&rig, AKI, call("123")).await else { panic!("no news") };
    assert_eq!(news.table.scene.progress, 3);
}

#[tokio::test]
async fn a_button_from_before_the_first_turn_never_resigns_the_duel() {
    let rig = Rig::new().await;
    let game = rig.duel(channel(1), AKI, BEN).await;
    for progress in [0, 1] {
        let pressed = ask(&rig, AKI, Command::Resign(Which::Turn(game, progress))).await;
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
    let resigned = ask(&rig, AKI, Command::Resign(Which::Here)).await;
    assert!(matches!(resigned, Ok(Reply::ConfirmResign(offered)) if offered == games));
    let slash = Command::Play(Which::Here, Typed::Plain(crate::rules::Move::Slash));
    assert!(matches!(ask(&rig, AKI, slash).await, Ok(Reply::News(_))));
}
