//! The fourth item that the fair start gives the second player of a draft.

use super::*;
use crate::db::query;

const HAND: &str = "double,slash,change";
const WITH_TARGET: &str = "double,target,slash,change";

fn draft(fair: bool) -> Terms {
    Terms { items: Some(Items::Draft), fair: Some(fair), ..Terms::default() }
}

/// Has both players draft [`HAND`] and set their secrets.
async fn begin(rig: &Rig, game: GameId) {
    let (callers, target) = ([AKI, BEN].map(|player| rig.caller(player)), MoveTarget::game(game));
    for caller in &callers {
        rig.app.seats.draft(caller, target, HAND.parse().unwrap()).await.unwrap();
    }
    for caller in &callers {
        rig.app.seats.hide(caller, target, Some(secret("253"))).await.unwrap();
    }
}

/// Returns the hands with which the first and the second player began Aki's one game.
fn hands(rig: &Rig) -> [String; 2] {
    let [game_view] = &rig.app.seats.cached_games_of(AKI)[..] else { panic!("not one game") };
    let Some(PublicMoves::Duel(board)) = game_view.state.moves() else { panic!("not begun") };
    [board.first(), board.first().other()].map(|seat| board.dealt()[seat].to_string())
}

#[tokio::test]
async fn a_fair_start_that_is_added_to_an_invitation_brings_the_item_and_survives_a_restart() {
    let rig = Rig::new().await;
    let (aki, lobby) = (rig.caller(AKI), &rig.app.lobby);
    let game = lobby.challenge(&aki, channel(1), Some(BEN), draft(false)).await.unwrap();
    let game = game.game_view.id;
    lobby.make_fair(&aki, game).await.unwrap();
    lobby.accept(&rig.caller(BEN), game, None).await.unwrap();
    begin(&rig, game).await;
    assert_eq!(hands(&rig.another().await), [HAND, WITH_TARGET]);
}

#[tokio::test]
async fn a_stored_game_and_its_retry_keep_their_rule_and_a_rematch_has_the_item() {
    for (has_item, second) in [(false, HAND), (true, WITH_TARGET)] {
        let rig = Rig::new().await;
        let duel = ArrangedDuel { terms: draft(true), ..Rig::pairing(channel(1), AKI, BEN) };
        let game = rig.app.lobby.seat(duel).await.unwrap().game_view.id;
        begin(&rig, game).await;
        if !has_item {
            let as_released = query("UPDATE games SET extra_item = false");
            rig.db.commit(vec![as_released.into()]).await.unwrap();
        }
        let rig = rig.another().await;
        assert_eq!(hands(&rig), [HAND, second]);
        for (player, number) in [(AKI, "012"), (BEN, "012"), (AKI, "987"), (BEN, "253")] {
            rig.call(player, game, number).await.unwrap();
        }

        let (aki, lobby) = (rig.caller(AKI), &rig.app.lobby);
        let reviewed = rig.app.coach.review(&aki, channel(1), Some(game)).await.unwrap();
        let retry = lobby.retry(&aki, channel(1), &reviewed).await.unwrap().game_view.id;
        assert_eq!(hands(&rig), [HAND, second]);
        rig.app.seats.quit(&aki, MoveTarget::game(retry)).await.unwrap();

        let rematch = lobby.rematch(&aki, channel(1), game).await.unwrap().game_view.id;
        lobby.accept(&rig.caller(BEN), rematch, None).await.unwrap();
        begin(&rig, rematch).await;
        assert_eq!(hands(&rig), [HAND, WITH_TARGET]);
    }
}
