//! Seasons that roll over.

use crate::service::{
    seasons::{Season, SeasonPeriod},
    tests::*,
};

const WEEK: u64 = 7 * 86_400;

/// Starts a weekly series whose first season lasts an hour.
async fn weekly() -> (Rig, Timestamp) {
    let rig = Rig::new().await;
    let (by, ends) = (rig.caller(CHO), rig.world.wall() + SignedDuration::from_hours(1));
    let (by, name) = (by.moderating(channel(1), true).unwrap(), Name::new("Race").unwrap());
    rig.app.seasons.start(by, name, Some(ends), Some(SeasonPeriod::Weekly)).await.unwrap();
    (rig, ends)
}

async fn seasons(rig: &Rig) -> Vec<Season> {
    rig.app.seasons.history(channel(1)).await.unwrap()
}

async fn win(rig: &Rig, winner: PlayerId, loser: PlayerId) {
    let game = rig.duel(channel(1), winner, loser).await;
    rig.call(winner, game, "253").await.unwrap();
}

#[tokio::test]
async fn one_season_follows_on_the_series_own_dates_however_long_the_outage() {
    for (weeks_down, weeks_to_the_next_end) in [(0, 1), (5, 6)] {
        let (rig, first_end) = weekly().await;
        win(&rig, AKI, BEN).await;
        let other = rig.another().await;
        tokio::join!(rig.pass(3600 + weeks_down * WEEK), other.pass(0));
        other.pass(0).await;
        win(&rig, BEN, CHO).await;
        let [next, first] = &seasons(&rig).await[..] else { panic!("not two seasons") };
        assert_eq!(first.champion, Some(Player::Person(AKI)));
        let ends = first_end + SignedDuration::from_hours(weeks_to_the_next_end * 168);
        assert_eq!((next.name.raw(), next.ends, next.ended), ("Race #2", Some(ends), None));
        let rows = rig.app.seasons.standings(GUILD, None, 0).await.unwrap().rows;
        assert_eq!((rows.len(), rows[0].player, rows[0].points), (2, Player::Person(BEN), 3));
        use AnnouncementKind::{SeasonBegan, SeasonEnded};
        let told = Vec::from_iter(rig.announcements().await.into_iter().map(|told| told.kind));
        assert_eq!(told, [SeasonBegan(first.id), SeasonEnded(first.id), SeasonBegan(next.id)]);
    }
}

#[tokio::test]
async fn a_series_stops_after_three_empty_seasons_in_a_row() {
    let (rig, _) = weekly().await;
    rig.pass(3600).await;
    rig.pass(WEEK).await;
    win(&rig, AKI, BEN).await;
    for _ in 0..6 {
        rig.pass(WEEK).await;
    }
    let all = seasons(&rig).await;
    assert_eq!(all[0].name.raw(), "Race #6");
    let stopped = Vec::from_iter(all.iter().map(Season::stopped_its_series));
    assert_eq!(stopped, [true, false, false, false, false, false]);
}

#[tokio::test]
async fn ending_a_season_by_hand_ends_its_series() {
    let (rig, _) = weekly().await;
    win(&rig, AKI, BEN).await;
    let by = rig.caller(CHO);
    rig.app.seasons.end(by.moderating(channel(1), true).unwrap()).await.unwrap();
    rig.pass(WEEK).await;
    assert_eq!(seasons(&rig).await.len(), 1);
}
