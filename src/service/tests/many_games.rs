//! One player with several games at once.

use super::*;
use crate::{db::query, service::my_games::OwnGame};

const SLOW: Terms = Terms {
    clock: Some(Clock::Day),
    digits: None,
    items: None,
    reply: None,
    fair: None,
    best_of: None,
};

async fn invite(rig: &Rig, host: PlayerId, room: Room) -> Result<GameId, Refusal> {
    Ok(rig.app.lobby.challenge(&rig.caller(host), room, None, SLOW).await?.game_view.id)
}

async fn puzzle(rig: &Rig, room: Room) -> Result<GameId, Refusal> {
    Ok(rig.app.lobby.puzzle(&rig.caller(AKI), room, Some(15), Digits::Three).await?.game_view.id)
}

#[tokio::test]
async fn a_duel_with_the_day_clock_closes_only_the_analysis() {
    let rig = Rig::new().await;
    let (coach, aki) = (&rig.app.coach, &rig.caller(AKI));
    let slow = invite(&rig, AKI, channel(1)).await.unwrap();
    rig.app.lobby.accept(&rig.caller(BEN), slow, None).await.unwrap();
    let solo = puzzle(&rig, channel(2)).await.unwrap();
    assert!(coach.hint(aki, solo).await.is_ok());
    rig.call(AKI, solo, "905").await.unwrap();
    assert!(coach.review(aki, None, Some(solo)).await.is_ok());
    let analysis = coach.analyse(aki, Digits::Three, Vec::new(), Hand::default()).await;
    assert_eq!(analysis.err(), Some(CoachRefusal::DuringDuel.into()));

    rig.duel(channel(3), AKI, BEN).await;
    let solo = puzzle(&rig, channel(2)).await.unwrap();
    assert_eq!(coach.hint(aki, solo).await.err(), Some(CoachRefusal::DuringDuel.into()));
}

#[tokio::test]
async fn a_solo_game_begins_beside_an_invitation_and_goes_on_when_that_is_accepted() {
    let rig = Rig::new().await;
    let invitation = invite(&rig, AKI, channel(1)).await.unwrap();
    let other_process = rig.another().await;
    let solo = puzzle(&rig, channel(1)).await.unwrap();
    let playing = Err(LobbyRefusal::AlreadyPlaying.into());
    assert_eq!(puzzle(&other_process, channel(1)).await, playing);
    assert_eq!(invite(&rig, AKI, channel(1)).await, Err(LobbyRefusal::AlreadyInviting.into()));

    rig.app.lobby.accept(&rig.caller(BEN), invitation, None).await.unwrap();
    rig.call(AKI, solo, "905").await.unwrap();
    assert_eq!(rig.ending(solo), Some(Ending::Solved));
    assert_eq!(puzzle(&rig, channel(1)).await, playing);
}

#[tokio::test]
async fn a_solo_game_that_an_earlier_release_reserved_still_excludes_others_until_it_ends() {
    let rig = Rig::new().await;
    let solo = puzzle(&rig, channel(1)).await.unwrap();
    let as_released = query("UPDATE holds SET holder = $1").bind(AKI);
    rig.db.commit(vec![as_released.into()]).await.unwrap();
    let rig = rig.another().await;
    let playing = Err(LobbyRefusal::AlreadyPlaying.into());
    assert_eq!(puzzle(&rig, channel(1)).await, playing);
    assert_eq!(invite(&rig, AKI, channel(1)).await, playing);
    rig.call(AKI, solo, "905").await.unwrap();
    assert!(invite(&rig, AKI, channel(1)).await.is_ok());
}

#[tokio::test]
async fn the_list_begins_with_the_games_that_wait_for_the_player_most_urgent_first() {
    let rig = Rig::new().await;
    let unanswered = invite(&rig, AKI, channel(1)).await.unwrap();
    let slow = invite(&rig, BEN, channel(2)).await.unwrap();
    rig.app.lobby.accept(&rig.caller(AKI), slow, None).await.unwrap();
    let others_turn = rig.duel(channel(3), BEN, AKI).await;
    let own_turn = rig.duel(channel(4), AKI, BEN).await;
    let listed = OwnGame::list(rig.app.seats.games_of(AKI).await.unwrap(), AKI);
    let listed = listed.iter().map(|game| (game.game_view.id, game.is_due, game.room.unwrap()));
    let expected = [
        (own_turn, true, channel(4)),
        (slow, true, channel(2)),
        (others_turn, false, channel(3)),
        (unanswered, false, channel(1)),
    ];
    assert_eq!(Vec::from_iter(listed), expected);
}
