//! What the feed and the home screen say of tournaments to come.

use super::repeats::set;
use crate::service::{
    commit::FeedNews,
    tests::{tournaments::*, *},
    tournaments::Audiences,
};

const FEED: u64 = 90;
/// A channel that not everyone can see.
const HIDDEN: u64 = 91;
/// A channel about which the platform cannot be asked.
const UNKNOWN: u64 = 92;

struct FixedAudiences;

#[async_trait::async_trait]
impl Audiences for FixedAudiences {
    async fn can_all_see(&self, _: GuildId, _: RoomId, there: RoomId) -> Option<bool> {
        (there != channel(UNKNOWN).id).then_some(there != channel(HIDDEN).id)
    }
}

async fn with_feed() -> Rig {
    let rig = Rig::new().await;
    rig.app.tournaments.visibility.ask(Arc::new(FixedAudiences));
    let feed = Some(Some(channel(FEED).id));
    set(&rig, ServerSettingsChange { feed, ..Default::default() }).await;
    rig
}

/// The host is a moderator if they are `AKI`.
async fn create(rig: &Rig, host: PlayerId, room: u64, in_hours: Option<i64>) -> TournamentId {
    let starts = in_hours.map(|hours| rig.world.wall() + SignedDuration::from_hours(hours));
    let plan = TournamentPlan { starts, ..TournamentPlan::default() };
    let (caller, membership) =
        (rig.caller(host), Membership { moderator: host == AKI, roles: &[] });
    let created =
        rig.app.tournaments.create(&caller, membership, channel(room), Name::stored("Cup"), plan);
    created.await.unwrap().info.id
}

async fn order(rig: &Rig, id: TournamentId, command: HostCommand) {
    rig.app.tournaments.run_host_command(&rig.caller(AKI), true, id, command).await.unwrap();
}

/// Empties the outbox as a front end would, and returns what that posts in the feed about tournaments.
async fn posted(rig: &Rig) -> Vec<AnnouncementKind> {
    let mut posted = Vec::new();
    for announcement in rig.announcements().await {
        let admit = || rig.app.tournaments.admit_announcement(&announcement);
        let is_admitted = admit().await.unwrap();
        assert_eq!(admit().await.unwrap(), is_admitted, "a second try gets the same answer");
        rig.db.commit(vec![outbox_sql::remove_announcement(announcement.id)]).await.unwrap();
        let is_news = announcement.kind != AnnouncementKind::FeedOpened;
        if is_admitted && is_news && announcement.room == channel(FEED).id {
            posted.push(announcement.kind);
        }
    }
    posted
}

fn news(id: TournamentId, news: FeedNews) -> [AnnouncementKind; 1] {
    [AnnouncementKind::Upcoming(id, news)]
}

#[tokio::test]
async fn the_feed_tells_of_a_sign_up_and_of_three_moves_and_of_its_cancellation() {
    let rig = with_feed().await;
    let id = create(&rig, BEN, 1, Some(1)).await;
    assert_eq!(posted(&rig).await, news(id, FeedNews::SignUp));
    rig.pass(45 * 60).await;
    assert_eq!(posted(&rig).await, []);
    for outage in 0..4 {
        rig.pass(3600).await;
        let moved = news(id, FeedNews::Moved);
        assert_eq!(posted(&rig).await, moved[..usize::from(outage < 3)]);
    }
    order(&rig, id, HostCommand::Cancel).await;
    assert_eq!(posted(&rig).await, news(id, FeedNews::Off));
}

#[tokio::test]
async fn the_feed_is_silent_about_a_hidden_channel_and_waits_while_it_cannot_know() {
    let rig = with_feed().await;
    for room in [HIDDEN, FEED] {
        let id = create(&rig, AKI, room, Some(1)).await;
        assert_eq!(posted(&rig).await, []);
        order(&rig, id, HostCommand::Cancel).await;
        assert!(!posted(&rig).await.contains(&news(id, FeedNews::Off)[0]));
    }
    create(&rig, AKI, UNKNOWN, None).await;
    let admitted = rig.app.tournaments.admit_announcement(&rig.announcements().await[0]).await;
    assert!(matches!(admitted, Err(Refusal::Internal(_))));
}

#[tokio::test]
async fn members_cannot_flood_the_feed_with_sign_ups() {
    let rig = with_feed().await;
    let posts_for = async |host| {
        let id = create(&rig, host, 1, None).await;
        let sign_ups = posted(&rig).await.len();
        order(&rig, id, HostCommand::Cancel).await;
        sign_ups + posted(&rig).await.len()
    };
    let (first, fourth) = (player(0), player(3));
    for (host, posts) in
        [(first, 2), (first, 0), (AKI, 2), (player(1), 2), (player(2), 2), (fourth, 0), (AKI, 2)]
    {
        assert_eq!(posts_for(host).await, posts);
    }
    rig.pass(12 * 3600).await;
    assert_eq!(posts_for(first).await, 2);
}

#[tokio::test]
async fn a_member_cannot_flood_the_feed_with_podiums() {
    let mut rig = with_feed().await;
    for expected in [1, 1, 1, 0] {
        let cup = Cup::open(rig, TournamentPlan::default(), 2).await;
        posted(&cup.rig).await;
        cup.order(HostCommand::Start).await.unwrap();
        cup.play(0, false).await;
        assert_eq!(posted(&cup.rig).await.len(), expected);
        rig = cup.rig;
    }
}

#[tokio::test]
async fn the_next_event_is_the_soonest_that_the_player_can_see_and_join() {
    let rig = with_feed().await;
    let (tournaments, caller) = (&rig.app.tournaments, rig.caller(BEN));
    let shown = async |room| {
        let event = tournaments.next_event(&caller, channel(room)).await?;
        Some((event.tournament.info.id, event.is_entered, event.must_check_in))
    };
    assert_eq!(shown(FEED).await, None);
    let unscheduled = create(&rig, AKI, 1, None).await;
    assert_eq!(shown(FEED).await, Some((unscheduled, false, false)));
    create(&rig, AKI, 2, Some(9)).await;
    let sooner = create(&rig, AKI, 3, Some(5)).await;
    let hidden = create(&rig, AKI, HIDDEN, Some(1)).await;
    create(&rig, AKI, UNKNOWN, Some(2)).await;
    assert_eq!(shown(FEED).await, Some((sooner, false, false)));
    assert_eq!(shown(HIDDEN).await, Some((hidden, false, false)));

    tournaments.join(&caller, hidden, None, EntryChoices::default()).await.unwrap();
    assert_eq!(shown(FEED).await, Some((hidden, true, false)));
    rig.pass(45 * 60).await;
    assert_eq!(shown(FEED).await, Some((hidden, true, true)));
    order(&rig, hidden, HostCommand::Remove(BEN)).await;
    assert_eq!(shown(HIDDEN).await, Some((sooner, false, false)));
}

#[tokio::test]
async fn a_channel_without_a_tournament_is_pointed_to_no_hidden_one() {
    let rig = with_feed().await;
    let pointed_to = async || rig.app.tournaments.find(channel(2), None).await.err();
    create(&rig, AKI, HIDDEN, None).await;
    assert_eq!(pointed_to().await, Some(TournamentRefusal::NoneHere(None).into()));
    create(&rig, AKI, 1, None).await;
    assert_eq!(pointed_to().await, Some(TournamentRefusal::NoneHere(Some(channel(1).id)).into()));
}
