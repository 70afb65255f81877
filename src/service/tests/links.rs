//! What a link opens, and for how long.

use hmac::{Hmac, Mac};

use super::*;

const EXPIRED: Option<Refusal> = Some(Refusal::Seat(SeatRefusal::LinkExpired));

/// Moves the calendar alone, as the time does that passes while the bot is down.
async fn after_downtime(rig: &Rig, seconds: u64) -> Rig {
    *rig.world.wall.lock().unwrap() += Duration::from_secs(seconds);
    rig.another().await
}

#[tokio::test]
async fn a_spectators_link_expires_by_the_calendar_and_a_reviews_link_does_not() {
    let rig = Rig::new().await;
    let game = rig.duel(channel(1), AKI, BEN).await;
    let (spectators, reviews) =
        (rig.app.share_links.key(LinkTarget::Game(game)), rig.app.share_links.review_key(game));
    rig.call(AKI, game, "253").await.unwrap();
    let keys = &after_downtime(&rig, 599).await.app.share_links;
    assert!(
        keys.game(game, &spectators).await.is_ok() && keys.shared(game, &spectators).await.is_ok()
    );
    assert_eq!(keys.game(game, &reviews).await.err(), EXPIRED);
    let keys = &after_downtime(&rig, 1).await.app.share_links;
    assert_eq!(keys.game(game, &spectators).await.err(), EXPIRED);
    assert_eq!(keys.shared(game, &spectators).await.err(), EXPIRED);
    assert_eq!(keys.game(game, &reviews).await.err(), EXPIRED);
    assert!(keys.shared(game, &reviews).await.is_ok());
}

#[tokio::test]
async fn a_reviews_key_is_as_it_was_released() {
    let rig = Rig::new().await;
    let signer = Hmac::<sha2::Sha256>::new_from_slice(
        &service::sharing::sql::link_secret(&rig.db).await.unwrap(),
    );
    let released =
        hex::encode(&signer.unwrap().chain_update("game 7").finalize().into_bytes()[..16]);
    assert_eq!(rig.app.share_links.review_key(GameId(7.try_into().unwrap())), released);
}

#[tokio::test]
async fn the_link_to_a_matchs_first_game_lasts_for_the_whole_match() {
    let rig = Rig::new().await;
    let pairing = Rig::pairing(channel(1), AKI, BEN);
    let terms = Terms { best_of: Some(BestOf::Three), ..pairing.terms };
    let first = rig
        .app
        .lobby
        .admission
        .arrange(ArrangedDuel { terms, ..pairing })
        .await
        .unwrap()
        .game_view
        .id;
    let key = rig.app.share_links.key(LinkTarget::Game(first));
    for player in [AKI, BEN] {
        rig.app
            .seats
            .hide(&rig.caller(player), MoveTarget::game(first), Some(secret("253")))
            .await
            .unwrap();
    }
    rig.call(AKI, first, "253").await.unwrap();
    let rig = after_downtime(&rig, 3600).await;
    assert!(rig.app.share_links.game(first, &key).await.is_ok());
    let second = rig.app.seats.cached_games_of(BEN)[0].id;
    rig.app.seats.quit(&rig.caller(BEN), MoveTarget::game(second)).await.unwrap();
    assert!(after_downtime(&rig, 599).await.app.share_links.game(first, &key).await.is_ok());
    assert_eq!(
        after_downtime(&rig, 1).await.app.share_links.game(first, &key).await.err(),
        EXPIRED
    );
}

#[tokio::test]
async fn being_forgotten_is_no_consent_to_share_a_game() {
    for agreed in [true, false] {
        let rig = Rig::new().await;
        let game = rig.duel(Room::new(channel(1).id, RoomKind::Foreign), AKI, BEN).await;
        rig.call(AKI, game, "253").await.unwrap();
        let keys = &rig.app.share_links;
        keys.share(&rig.caller(AKI), game, true).await.unwrap();
        keys.share(&rig.caller(BEN), game, agreed).await.unwrap();
        rig.app.forget(&rig.caller(BEN)).await.unwrap();
        assert_eq!(keys.shared(game, &keys.review_key(game)).await.is_ok(), agreed);
    }
}

#[tokio::test]
async fn many_longer_sign_ins_do_not_push_out_that_of_an_activity() {
    let rig = Rig::new().await;
    let sessions = &rig.app.sessions;
    let activity = sessions.sign_in_activity(AKI, "instance", channel(1)).await.unwrap();
    let mut tokens = Vec::new();
    for _ in 0..31 {
        rig.pass(10).await;
        let link = sessions.link(&rig.caller(AKI)).await.unwrap();
        tokens.push(service::sharing::SignInToken::random());
        assert!(sessions.redeem(&link, tokens.last().unwrap()).await.unwrap());
    }
    let is_kept = async |token| sessions.session(token).await.unwrap().is_some();
    assert!(is_kept(&activity).await && is_kept(&tokens[1]).await && !is_kept(&tokens[0]).await);
}
