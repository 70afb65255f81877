//! Matches, and the spectators of their games.

use super::*;

/// The first game of a best of three, at the secrets. The host calls first.
async fn best_of_three(rig: &Rig) -> GameId {
    let pairing = Rig::pairing(channel(1), AKI, BEN);
    let terms = Terms { best_of: Some(BestOf::Three), ..pairing.terms };
    rig.app.lobby.admission.arrange(ArrangedDuel { terms, ..pairing }).await.unwrap().game_view.id
}

/// Sets the secrets of the room's one game, and gives it at its first turn.
async fn begin(rig: &Rig) -> Arc<GameView> {
    let [game_view] = &rig.app.seats.games_in(channel(1).id).await.unwrap()[..] else {
        panic!("not one game")
    };
    for player in [AKI, BEN] {
        let (caller, target) = (rig.caller(player), MoveTarget::game(game_view.id));
        rig.app.seats.hide(&caller, target, Some(secret("253"))).await.unwrap();
    }
    rig.latest(game_view.id).game_view
}

#[tokio::test]
async fn each_game_opens_the_next_with_the_other_first_until_the_match_is_won() {
    let mut rig = Rig::new().await;
    best_of_three(&rig).await;
    for (first, player, winner) in
        [(Seat::Host, AKI, None), (Seat::Guest, BEN, None), (Seat::Host, AKI, Some(Seat::Host))]
    {
        let game_view = begin(&rig).await;
        assert_eq!(game_view.state.actor(), Some(first));
        let result = rig.call(player, game_view.id, "253").await.unwrap().game_view;
        assert_eq!((result.id, result.match_winner()), (game_view.id, winner));
        let newest = rig.world.commits.lock().unwrap().last().unwrap().game_view.id;
        assert_eq!(
            newest == game_view.id,
            winner.is_some(),
            "the result comes before the next game"
        );
        rig = rig.another().await;
    }
    assert_eq!(rig.app.cached_games(), 0);
}

#[tokio::test]
async fn a_match_that_is_walked_away_from_ends_with_its_next_game() {
    let rig = Rig::new().await;
    let first = best_of_three(&rig).await;
    begin(&rig).await;
    rig.app.seats.quit(&rig.caller(AKI), MoveTarget::game(first)).await.unwrap();
    let second = rig.app.seats.cached_games_of(AKI)[0].id;
    rig.tell(second);
    rig.pass(601).await;
    assert_eq!((rig.ending(second), rig.app.cached_games()), (Some(Ending::Void(Void::Lapsed)), 0));
}

#[tokio::test]
async fn backing_out_or_staying_away_between_games_concedes_the_match() {
    for backs_out in [true, false] {
        let rig = Rig::new().await;
        let first = best_of_three(&rig).await;
        begin(&rig).await;
        rig.call(AKI, first, "253").await.unwrap();
        let second = MoveTarget::game(rig.app.seats.cached_games_of(AKI)[0].id);
        rig.app.seats.hide(&rig.caller(AKI), second, None).await.unwrap();
        if backs_out {
            rig.app.seats.quit(&rig.caller(BEN), second).await.unwrap();
        } else {
            rig.tell(second.game);
            rig.pass(601).await;
        }
        let stored =
            rig.another().await.app.seats.spectate(second.game, channel(1).id).await.unwrap();
        assert_eq!(
            (stored.conceded_by(), stored.match_winner()),
            (Some(Seat::Guest), Some(Seat::Host))
        );
    }
    let rig = Rig::new().await;
    let unbegun = MoveTarget::game(best_of_three(&rig).await);
    let left = rig.app.seats.quit(&rig.caller(BEN), unbegun).await.unwrap().news.game_view;
    assert_eq!(left.match_winner(), None, "before its first game a match can be left freely");
}

#[tokio::test]
async fn being_forgotten_ends_a_whole_match() {
    let rig = Rig::new().await;
    best_of_three(&rig).await;
    begin(&rig).await;
    rig.app.forget(&rig.caller(BEN)).await.unwrap();
    assert_eq!(rig.app.cached_games(), 0);
}

#[tokio::test]
async fn a_spectator_predicts_early_and_a_player_never_watches() {
    let rig = Rig::new().await;
    let (game, room, spectators) =
        (rig.duel(channel(1), AKI, BEN).await, channel(1).id, &rig.app.spectators);
    let predict = async |who, seat| spectators.predict(&rig.caller(who), room, game, seat).await;
    assert_eq!(predict(AKI, Seat::Host).await.err(), Some(SeatRefusal::Playing.into()));
    assert_eq!(
        spectators.watch(&rig.caller(BEN), room, game).await.err(),
        Some(SeatRefusal::Playing.into())
    );
    assert!(spectators.watch(&rig.caller(CHO), channel(2).id, game).await.is_err());
    predict(CHO, Seat::Host).await.unwrap();
    rig.call(AKI, game, "123").await.unwrap();
    rig.call(BEN, game, "987").await.unwrap();
    let vantage = predict(CHO, Seat::Guest).await.unwrap();
    assert_eq!(
        (vantage.left, vantage.backers),
        (BySeat { host: 42, guest: 210 }, BySeat { host: 0, guest: 1 })
    );
    rig.call(AKI, game, "456").await.unwrap();
    assert_eq!(predict(CHO, Seat::Host).await.err(), Some(SeatRefusal::PredictionsClosed.into()));
    let result = rig.call(BEN, game, "253").await.unwrap().game_view;
    assert_eq!(result.predictions, [Prediction { by: CHO, winner: Seat::Guest }]);
    rig.app.forget(&rig.caller(CHO)).await.unwrap();
    assert_eq!(rig.app.seats.spectate(game, room).await.unwrap().predictions, []);
}
