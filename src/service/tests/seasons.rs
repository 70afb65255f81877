//! A server's year: seasons, its own midnight, its mornings, and what it rates.

use super::*;
use crate::service::seasons::GameResult::{Loss, Win};

async fn customise(rig: &Rig, room: Room, change: ServerSettingsChange) {
    let by = rig.caller(CHO);
    let by = by.moderating(room, true).unwrap();
    rig.app.servers.settings(by, GameDefaultsChange::default(), change).await.unwrap();
}

async fn win(rig: &Rig, winner: PlayerId, loser: PlayerId) -> Option<RatingOutcome> {
    let game = rig.duel(channel(1), winner, loser).await;
    rig.call(winner, game, "253").await.unwrap().game_view.rated
}

async fn kind(rig: &Rig) -> Vec<AnnouncementKind> {
    rig.announcements().await.into_iter().map(|announcement| announcement.kind).collect()
}

#[tokio::test]
async fn a_season_counts_its_own_rated_duels_and_ends_on_its_date() {
    let rig = Rig::new().await;
    win(&rig, BEN, AKI).await;
    let (by, ends) = (rig.caller(CHO), rig.world.wall() + SignedDuration::from_hours(1));
    let start = || {
        rig.app.seasons.start(
            by.moderating(channel(1), true).unwrap(),
            Name::new("Spring").unwrap(),
            Some(ends),
            None,
        )
    };
    let id = start().await.unwrap().id;
    assert_eq!(start().await.err(), Some(ServerRefusal::SeasonRunning.into()));
    for _ in 0..3 {
        win(&rig, AKI, BEN).await;
    }
    rig.another().await.pass(3600).await;
    rig.pass(0).await;
    win(&rig, BEN, CHO).await;
    let table = async || {
        let table = rig.app.seasons.standings(GUILD, None, 0).await.unwrap();
        (
            table.season.champion,
            Vec::from_iter(table.rows.iter().map(|row| (row.player, row.points))),
        )
    };
    let [aki, ben] = [AKI, BEN].map(Player::Person);
    assert_eq!(
        table().await,
        (Some(aki), vec![(aki, 6), (ben, 0)]),
        "the third was past the pair's limit"
    );
    assert_eq!(
        kind(&rig).await,
        [AnnouncementKind::SeasonBegan(id), AnnouncementKind::SeasonEnded(id)]
    );
    assert_eq!(
        service::ratings::sql::standing(&rig.db, GUILD, BEN).await.unwrap().unwrap().games,
        4
    );
    rig.app.forget(&rig.caller(AKI)).await.unwrap();
    assert_eq!(table().await, (Some(Player::Forgotten), vec![(Player::Forgotten, 6), (ben, 0)]));
}

#[tokio::test]
async fn of_two_players_with_equal_records_the_one_who_had_the_points_first_leads() {
    let rig = Rig::new().await;
    let by = rig.caller(CHO);
    let by = by.moderating(channel(1), true).unwrap();
    rig.app.seasons.start(by, Name::stored("Spring"), None, None).await.unwrap();
    for (player, result) in [(AKI, Win), (BEN, Loss), (BEN, Win), (AKI, Loss)] {
        rig.pass(60).await;
        let writes =
            service::seasons::sql::add_result(GUILD, player, result, None, rig.world.wall());
        rig.db.commit(writes).await.unwrap();
    }
    let rows = rig.app.seasons.standings(GUILD, None, 0).await.unwrap().rows;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.player)), [AKI, BEN].map(Player::Person));
}

#[tokio::test]
async fn a_date_has_one_secret_and_one_attempt_in_every_zone() {
    let rig = Rig::new().await;
    let zone = |name| ServerSettingsChange {
        zone: Some(TimeZone::get(name).ok()),
        ..ServerSettingsChange::default()
    };
    let west = Room::new(channel(2).id, RoomKind::Server(GuildId(2.try_into().unwrap())));
    customise(&rig, channel(1), zone("Pacific/Kiritimati")).await;
    customise(&rig, west, zone("Pacific/Pago_Pago")).await;
    let give_up = async |player, room| {
        let report = rig.app.dailies.open(&rig.caller(player), room).await.unwrap();
        let _ =
            rig.app.seats.quit(&rig.caller(player), MoveTarget::game(report.game_view.id)).await;
        let Stage::Over(finish) = rig.latest(report.game_view.id).game_view.state.stage.clone()
        else {
            panic!()
        };
        (report.day, finish.secrets.guest, report.game_view.id)
    };
    let early = give_up(AKI, channel(1)).await;
    assert_eq!(early.0, Day(give_up(BEN, west).await.0.0 + 1));
    rig.pass(46 * 3600).await;
    assert_eq!(give_up(AKI, west).await, early);
    let late = give_up(BEN, west).await;
    assert_eq!((late.0, late.1), (early.0, early.1));
}

#[tokio::test]
async fn the_feed_gets_one_post_each_morning_with_the_servers_streak() {
    let rig = Rig::new().await;
    let (zone, feed) = (Some(TimeZone::get("Asia/Tokyo").ok()), Some(Some(channel(3).id)));
    customise(
        &rig,
        channel(1),
        ServerSettingsChange { zone, feed, ..ServerSettingsChange::default() },
    )
    .await;
    let mut days = Vec::new();
    for player in [AKI, BEN] {
        let report = rig.app.dailies.open(&rig.caller(player), channel(1)).await.unwrap();
        let hidden =
            service::solo::sql::daily(&rig.db, report.day).await.unwrap().unwrap().secret.expose();
        rig.call(player, report.game_view.id, &hidden.to_string()).await.unwrap();
        days.push(report.day);
        rig.pass(11 * 3600 - 1).await;
        assert_eq!(kind(&rig).await.len(), days.len());
        rig.pass(1).await;
        rig.another().await.pass(13 * 3600).await;
    }
    assert_eq!(
        kind(&rig).await,
        [
            AnnouncementKind::FeedOpened,
            AnnouncementKind::DailyResults(days[0]),
            AnnouncementKind::DailyResults(days[1])
        ]
    );
    let morning = rig.app.seasons.daily_summary(GUILD, days[1]).await.unwrap();
    assert_eq!((morning.streak, morning.rows), (2, vec![DailyRow { player: BEN, calls: Some(1) }]));
}

#[tokio::test]
async fn a_server_may_rate_its_own_terms_alone() {
    let rig = Rig::new().await;
    customise(
        &rig,
        channel(1),
        ServerSettingsChange { own_terms_only: Some(true), ..ServerSettingsChange::default() },
    )
    .await;
    assert_eq!(win(&rig, AKI, BEN).await, Some(RatingOutcome::OffTerms));
    let terms = Terms { clock: Some(Clock::Minute), ..Terms::default() };
    let (by, change) = (rig.caller(CHO), GameDefaultsChange { terms, language: None });
    let by = by.moderating(channel(1), true).unwrap();
    rig.app.servers.settings(by, change, ServerSettingsChange::default()).await.unwrap();
    assert!(matches!(win(&rig, AKI, BEN).await, Some(RatingOutcome::Moved(_))));
}
