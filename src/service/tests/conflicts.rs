//! Two apps on one database. Neither knows what the other has done, so the database decides.

use super::*;

async fn pair() -> (Rig, Rig) {
    let rig = Rig::new().await;
    let other = rig.another().await;
    (rig, other)
}

#[tokio::test]
async fn a_stale_cache_neither_repeats_a_turn_nor_refuses_the_next() {
    let rig = Rig::new().await;
    let game = rig.duel(channel(1), AKI, BEN).await;
    let (second, third) = (rig.another().await, rig.another().await);
    rig.call(AKI, game, "123").await.unwrap();
    assert_eq!(second.call(AKI, game, "456").await.unwrap_err(), Illegal::NotYourTurn.into());
    assert_eq!(third.call(BEN, game, "456").await.unwrap().game_view.state.progress, 4);
}

#[tokio::test]
async fn a_room_admits_one_duel_and_one_game_for_each_person() {
    let (rig, other) = pair().await;
    let game = rig.duel(channel(1), AKI, BEN).await;
    let dai = PlayerId::Visitor(NonZeroU32::MAX);
    let second = other.app.lobby.admission.arrange(Rig::pairing(channel(1), CHO, dai)).await;
    assert_eq!(second.unwrap_err(), LobbyRefusal::RoomBusy.into());

    let puzzle = async |rig: &Rig, player| {
        rig.app.lobby.puzzle(&rig.caller(player), channel(1), None, Digits::Three).await.map(drop)
    };
    puzzle(&rig, CHO).await.unwrap();
    assert_eq!(puzzle(&other, CHO).await, Err(LobbyRefusal::AlreadyPlaying.into()));
    rig.call(AKI, game, "253").await.unwrap();
    assert_eq!(puzzle(&other, AKI).await, Ok(()));
}

#[tokio::test]
async fn an_event_changes_a_game_once() {
    let (rig, other) = pair().await;
    let game = rig.app.lobby.puzzle(&rig.caller(AKI), channel(1), Some(15), Digits::Three).await;
    let target = MoveTarget::game(game.unwrap().game_view.id);
    let mut outcomes = Vec::new();
    for app in [&rig.app, &other.app] {
        let caller =
            app.requests.admit(AKI, Language::English, Some(EventId(NonZeroU64::MIN))).unwrap();
        outcomes.push(app.seats.play(&caller, target, call("123")).await.map(drop));
    }
    assert_eq!(outcomes, [Ok(()), Err(InternalError::Repeated.into())]);
}

#[tokio::test]
async fn games_that_draw_the_same_id_both_start() {
    let (rig, other) = pair().await;
    let ids = [rig.duel(channel(1), AKI, BEN).await, other.duel(channel(2), AKI, BEN).await];
    assert_eq!(
        stored_state(&rig.db)
            .await
            .games
            .records
            .iter()
            .map(|record| record.id)
            .collect::<Vec<_>>(),
        ids
    );
}

#[tokio::test]
async fn duels_that_end_together_are_rated_one_after_another_up_to_the_pairs_limit() {
    let rig = Rig::new().await;
    let mut games = Vec::new();
    for room in 1..=5 {
        games.push(rig.duel(channel(room), AKI, BEN).await);
    }
    let ends = games.iter().map(|&game| rig.call(AKI, game, "253"));
    let ends = futures_util::future::try_join_all(ends).await.unwrap();
    let mut changes: Vec<_> = ends
        .iter()
        .filter_map(|news| match news.game_view.rated.unwrap() {
            RatingOutcome::Moved(changes) => Some(changes.host),
            RatingOutcome::PastLimit | RatingOutcome::OffTerms | RatingOutcome::WithVisitor => None,
        })
        .collect();
    changes.sort_by(|a, b| a.before.total_cmp(&b.before));
    assert_eq!(changes.len(), 3);
    assert!(changes.windows(2).all(|pair| pair[0].after == pair[1].before), "{changes:?}");
    let standing = service::ratings::sql::standing(&rig.db, GUILD, AKI).await.unwrap().unwrap();
    assert_eq!((standing.games, standing.points), (3, changes[2].after));
}

#[tokio::test]
async fn friends_who_accept_each_other_at_once_get_one_duel() {
    let rig = Rig::new().await;
    let (lobby, aki, ben) = (&rig.app.lobby, rig.caller(AKI), rig.caller(BEN));
    let invite = async |host, guest| {
        lobby.challenge(host, channel(1), Some(guest), Terms::default()).await.unwrap().game_view.id
    };
    let (to_ben, to_aki) = (invite(&aki, BEN).await, invite(&ben, AKI).await);
    let (one, other) =
        tokio::join!(lobby.accept(&ben, to_ben, None), lobby.accept(&aki, to_aki, None));
    assert_eq!((one.is_ok(), other.is_ok(), rig.app.cached_games()), (true, false, 1));
    assert_eq!(rig.ending(to_aki), Some(Ending::Void(Void::Withdrawn)));
}

/// Plays a duel that the first caller wins at once, or a match of such games. Returns the last game.
async fn played_out(rig: &Rig, best_of: BestOf) -> GameId {
    let pairing = Rig::pairing(channel(1), AKI, BEN);
    let terms = Terms { best_of: Some(best_of), ..pairing.terms };
    let arranged = rig.app.lobby.admission.arrange(ArrangedDuel { terms, ..pairing }).await;
    let mut game = arranged.unwrap().game_view.id;
    loop {
        for player in [AKI, BEN] {
            let (caller, target) = (rig.caller(player), MoveTarget::game(game));
            rig.app.seats.hide(&caller, target, Some(secret("253"))).await.unwrap();
        }
        let is_hosts_turn = rig.latest(game).game_view.state.actor() == Some(Seat::Host);
        rig.call(if is_hosts_turn { AKI } else { BEN }, game, "253").await.unwrap();
        match rig.app.seats.cached_games_of(AKI).first() {
            Some(next) => game = next.id,
            None => return game,
        }
    }
}

#[tokio::test]
async fn two_offers_of_a_rematch_at_once_start_it() {
    for (best_of, apart) in [BestOf::One, BestOf::Three]
        .into_iter()
        .flat_map(|best_of| [(best_of, false), (best_of, true)])
    {
        let rig = Rig::new().await;
        let game = played_out(&rig, best_of).await;
        let second = rig.another().await;
        let other = if apart { &second } else { &rig };
        let (aki, ben) = (rig.caller(AKI), other.caller(BEN));
        let (one, two) = tokio::join!(
            rig.app.lobby.rematch(&aki, channel(1), game),
            other.app.lobby.rematch(&ben, channel(1), game)
        );
        assert_eq!(one.unwrap().game_view.id, two.unwrap().game_view.id);
        let live = stored_state(&rig.db).await.games.records;
        assert!(live.len() == 1 && !live[0].is_invitation(), "{live:?}");
    }
}

#[tokio::test]
async fn a_rematch_of_a_match_can_be_accepted_after_it_was_made_fair() {
    let rig = Rig::new().await;
    let (game, lobby) = (played_out(&rig, BestOf::Three).await, &rig.app.lobby);
    let offer = lobby.rematch(&rig.caller(AKI), channel(1), game).await.unwrap().game_view.id;
    lobby.make_fair(&rig.caller(AKI), offer).await.unwrap();
    let accepted = lobby.rematch(&rig.caller(BEN), channel(1), game).await.unwrap().game_view;
    assert!(accepted.id == offer && accepted.state.was_accepted());
}
