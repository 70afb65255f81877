//! Searches on a clock that the tests set.

use std::{future::poll_fn, num::NonZeroU64, pin::pin, task::Poll};

use super::*;
use crate::{
    db::query_as,
    rules::{Clock, Digits, Items, Terms},
    service::{
        Name, PlayerId, QueueRefusal, Refusal, RequestId, Room, RoomId, RoomKind, UserId, Venue,
        games::MoveTarget,
        servers::{RemovedPlace, ServerSettingsChange},
        tests::{AKI, BEN, CHO, Rig, channel},
    },
};

const ANY: Wish = Wish { clock: None, digits: None, items: None };
const SLOW: Wish = Wish { clock: Some(Clock::Day), ..ANY };
const WEB: Venue = Venue::Web(RequestId(NonZeroU64::MAX));

async fn find(
    rig: &Rig,
    player: PlayerId,
    venue: impl Into<Venue>,
    wish: Wish,
) -> Result<SearchView, Refusal> {
    let new = NewSearch { venue: venue.into(), name: Name::stored("Name"), wish };
    match rig.app.queue.find(&rig.caller(player), new).await? {
        SearchStatus::Waiting(view) => Ok(*view),
        other => panic!("{other:?}"),
    }
}

async fn status(rig: &Rig, player: PlayerId) -> SearchStatus {
    rig.app.queue.status(&rig.caller(player)).await.unwrap()
}

async fn rows(rig: &Rig, count: &'static str) -> u32 {
    rig.db.commit(Vec::new()).await.unwrap();
    query_as(count).fetch_one(&mut rig.db.quick().await.unwrap()).await.unwrap()
}

#[tokio::test]
async fn people_meet_only_on_terms_that_both_accept_and_a_second_search_replaces_the_first() {
    let rig = Rig::new().await;
    find(&rig, AKI, channel(1), SLOW).await.unwrap();
    let four = Wish { digits: Some(Digits::Four), ..ANY };
    let second = find(&rig, BEN, channel(2), four).await.unwrap();
    assert_eq!((second.others, second.fitting), (1, 0));
    rig.pass(120).await;
    assert_eq!(rig.app.cached_games(), 0);

    let plain = Wish { items: Some(Items::None), ..ANY };
    let replaced = find(&rig, AKI, channel(1), plain).await.unwrap();
    assert_eq!((replaced.others, replaced.fitting), (1, 1));
    let rig = rig.another().await;
    let (digits, items) = (four.digits, plain.items);
    let agreed = Terms { digits, items, fair: Some(true), ..Terms::default() };
    assert_eq!(rig.app.seats.cached_games_of(AKI)[0].state.format, agreed.duel());
    assert_eq!(rig.app.queue.search_of(&rig.caller(BEN)).await, Ok(None));
    assert_eq!(find(&rig, AKI, channel(1), ANY).await, Err(QueueRefusal::InQuickDuel.into()));
}

#[tokio::test]
async fn a_quick_search_lasts_ten_minutes_and_a_slow_one_three_days() {
    let rig = Rig::new().await;
    let quick = find(&rig, AKI, channel(1), ANY).await.unwrap();
    rig.app.queue.keep_reply_token(AKI, quick.id, &"token".into());
    find(&rig, BEN, channel(2), SLOW).await.unwrap();
    rig.pass(599).await;
    assert!(rig.app.queue.take_ended().await.unwrap().is_empty());
    rig.pass(1).await;
    assert_eq!(rig.app.queue.take_ended().await.unwrap()[0].end, SearchEnd::Expired);
    assert!(rig.app.queue.take_ended().await.unwrap().is_empty());
    rig.pass(3 * 86_400 - 601).await;
    assert!(matches!(status(&rig, BEN).await, SearchStatus::Waiting(_)));
    rig.pass(1).await;
    assert_eq!(status(&rig, BEN).await, SearchStatus::Ended(SearchEnd::Expired, SLOW));
    rig.pass(7 * 86_400).await;
    assert_eq!(rows(&rig, "SELECT count(*) FROM searches").await, 0);
}

#[tokio::test]
async fn the_end_of_a_slow_search_is_kept_until_its_player_is_told() {
    let rig = Rig::new().await;
    let search = find(&rig, AKI, channel(1), SLOW).await.unwrap().id;
    find(&rig, BEN, channel(2), ANY).await.unwrap();
    find(&rig, CHO, WEB, SLOW).await.unwrap();
    assert_eq!(rig.app.queue.next_owed_dm().await, Ok(None));
    rig.pass(4 * 86_400).await;
    let rig = rig.another().await;
    let owed = OwedDm { player: AKI, search, end: SearchEnd::Expired, wish: SLOW };
    assert_eq!(rig.app.queue.next_owed_dm().await, Ok(Some(owed)));
    rig.app.queue.mark_told(AKI, search).await.unwrap();
    assert_eq!(rig.app.queue.next_owed_dm().await, Ok(None));
    let guests = rig.app.queue.stay(&rig.caller(CHO)).await;
    assert_eq!(guests, Ok(SearchStatus::Ended(SearchEnd::Expired, SLOW)));
    rig.pass(1).await;
    assert_eq!(rows(&rig, "SELECT count(*) FROM searches").await, 0);
}

#[tokio::test]
async fn a_match_owes_a_dm_only_on_the_web_and_only_while_its_game_runs() {
    let rig = Rig::new().await;
    find(&rig, AKI, channel(1), SLOW).await.unwrap();
    let search = find(&rig, BEN, WEB, SLOW).await.unwrap().id;
    rig.pass(1).await;
    let game = rig.app.seats.cached_games_of(BEN)[0].id;
    let owed = OwedDm { player: BEN, search, end: SearchEnd::Matched(game), wish: SLOW };
    assert_eq!(rig.app.queue.next_owed_dm().await, Ok(Some(owed)));
    assert_eq!(rows(&rig, "SELECT count(*) FROM searches WHERE owes_news").await, 1);
    rig.app.seats.quit(&rig.caller(AKI), MoveTarget::game(game)).await.unwrap();
    assert_eq!(rig.app.queue.next_owed_dm().await, Ok(None));
}

/// Runs `work` until it has waited `waits` times. Returns whether it ended before that.
async fn run_partly(mut work: impl Future + Unpin, mut waits: u32) -> bool {
    poll_fn(|context| match pin!(&mut work).poll(context) {
        Poll::Ready(_) => Poll::Ready(true),
        Poll::Pending if waits == 0 => Poll::Ready(false),
        Poll::Pending => {
            waits -= 1;
            Poll::Pending
        }
    })
    .await
}

#[tokio::test]
async fn forgetting_at_any_point_of_a_pairing_leaves_no_game() {
    let rig = Rig::new().await;
    for waits in 0.. {
        let [leaver, other] = [1, 2]
            .map(|offset| NonZeroU64::new(u64::from(2 * waits + offset)).unwrap())
            .map(|id| PlayerId::Discord(UserId(id)));
        find(&rig, leaver, channel(1), SLOW).await.unwrap();
        find(&rig, other, channel(2), SLOW).await.unwrap();
        let (caller, mut pairing) = (rig.caller(leaver), pin!(rig.app.catch_up()));
        let was_paired_first = run_partly(&mut pairing, waits).await;
        if was_paired_first {
            assert_eq!(rig.app.cached_games(), 1);
            rig.app.forget(&caller).await.unwrap();
        } else {
            assert_eq!(tokio::join!(rig.app.forget(&caller), pairing), (Ok(()), Ok(())));
        }
        assert_eq!(rig.app.cached_games(), 0, "after {waits} waits");
        assert_eq!(rig.another().await.app.cached_games(), 0, "after {waits} waits");
        if was_paired_first {
            break;
        }
        rig.app.queue.stop(&rig.caller(other)).await.unwrap();
    }
}

#[tokio::test]
async fn a_browser_that_has_gone_is_neither_counted_nor_paired_until_it_is_back() {
    let rig = Rig::new().await;
    find(&rig, CHO, WEB, ANY).await.unwrap();
    rig.pass(15).await;
    assert_eq!(find(&rig, AKI, channel(1), ANY).await.unwrap().others, 0);
    rig.pass(1).await;
    assert_eq!(rig.app.cached_games(), 0);
    rig.app.queue.stay(&rig.caller(CHO)).await.unwrap();
    rig.pass(1).await;
    let again = NewSearch { venue: WEB, name: Name::stored("Cho"), wish: ANY };
    let repeated = rig.app.queue.find(&rig.caller(CHO), again).await;
    assert!(matches!(repeated, Ok(SearchStatus::Ended(SearchEnd::Matched(_), _))));
}

#[tokio::test]
async fn two_processes_pair_two_people_once() {
    let one = Rig::new().await;
    let other = one.another().await;
    find(&one, AKI, channel(1), SLOW).await.unwrap();
    find(&other, BEN, channel(2), SLOW).await.unwrap();
    tokio::join!(one.pass(1), other.pass(1));
    assert_eq!(rows(&one, "SELECT count(*) FROM games").await, 1);
}

#[tokio::test]
async fn whoever_keeps_missing_games_waits_longer_for_a_week() {
    let rig = Rig::new().await;
    for _ in 0..2 {
        assert_eq!(find(&rig, AKI, channel(1), ANY).await.unwrap().held_until, None);
        find(&rig, BEN, channel(2), ANY).await.unwrap();
        rig.pass(1).await;
        let game = rig.app.seats.cached_games_of(BEN)[0].id;
        let commit = rig.latest(game);
        for notice in commit.notices {
            rig.app.outbox.mark_sent(&commit.game_view, Some(notice.id));
        }
        rig.app.seats.hide(&rig.caller(BEN), MoveTarget::game(game), None).await.unwrap();
        rig.pass(3600).await;
        assert_eq!(rig.app.cached_games(), 0);
    }
    assert!(find(&rig, AKI, channel(1), ANY).await.unwrap().held_until.is_some());
    assert_eq!(find(&rig, BEN, channel(2), ANY).await.unwrap().held_until, None);
    rig.pass(119).await;
    assert_eq!(rig.app.cached_games(), 0);
    rig.pass(1).await;
    assert_eq!(rig.app.cached_games(), 1);
    rig.pass(7 * 86_400).await;
    assert_eq!(find(&rig, AKI, channel(1), SLOW).await.unwrap().held_until, None);
}

#[tokio::test]
async fn a_slow_search_where_the_bot_can_only_answer_goes_to_known_dms_or_is_refused() {
    let rig = Rig::new().await;
    let (foreign, dms) = (Room::new(channel(7).id, RoomKind::Foreign), RoomId(NonZeroU64::MAX));
    assert_eq!(find(&rig, AKI, foreign, SLOW).await, Err(QueueRefusal::CannotSpeakLater.into()));
    assert_eq!(find(&rig, AKI, foreign, ANY).await.unwrap().place.unwrap().room, foreign);
    rig.app.direct_channels.remember(AKI, dms);
    rig.db.commit(Vec::new()).await.unwrap();
    let place = find(&rig, AKI, foreign, SLOW).await.unwrap().place.unwrap();
    assert_eq!(place.room, Room::new(dms, RoomKind::Direct));
}

#[tokio::test]
async fn a_search_ends_with_its_player_its_channel_or_the_moderators_switch() {
    let rig = Rig::new().await;
    find(&rig, AKI, channel(1), SLOW).await.unwrap();
    rig.app.forget(&rig.caller(AKI)).await.unwrap();
    find(&rig, BEN, channel(2), SLOW).await.unwrap();
    rig.app.removals.place_removed(RemovedPlace::Room(channel(2).id));
    assert_eq!(rows(&rig, "SELECT count(*) FROM searches").await, 0);

    find(&rig, AKI, channel(1), ANY).await.unwrap();
    let (moderator, off) =
        (rig.caller(BEN), ServerSettingsChange { queue_off: Some(true), ..Default::default() });
    let by = moderator.moderating(channel(1), true).unwrap();
    rig.app.servers.settings(by, Default::default(), off).await.unwrap();
    assert_eq!(status(&rig, AKI).await, SearchStatus::Ended(SearchEnd::TurnedOff, ANY));
    assert_eq!(find(&rig, AKI, channel(1), ANY).await, Err(QueueRefusal::TurnedOff.into()));
}

#[tokio::test]
async fn a_blocked_pair_never_meets_again_and_each_still_meets_others() {
    let rig = Rig::new().await;
    let both_look = async || {
        find(&rig, AKI, channel(1), SLOW).await.unwrap();
        find(&rig, BEN, channel(2), SLOW).await.unwrap();
        rig.pass(120).await;
    };
    both_look().await;
    let game = rig.app.seats.cached_games_of(BEN)[0].id;
    rig.app.seats.quit(&rig.caller(BEN), MoveTarget::game(game)).await.unwrap();
    rig.app.blocks.block(&rig.caller(BEN), game).await.unwrap();
    both_look().await;
    assert_eq!(rig.app.cached_games(), 0);
    find(&rig, CHO, WEB, SLOW).await.unwrap();
    rig.pass(1).await;
    assert_eq!(rig.app.seats.cached_games_of(AKI).len(), 1);
}
