//! The daily puzzle's archive and reminder.

use super::*;
use crate::service::solo::{
    DailyRecord, DailyReport, DueReminder, Hour, PastDay, ReminderChange, ReminderOutcome,
    ReminderState,
};

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;

async fn secret_of(rig: &Rig, player: PlayerId, day: Day) -> String {
    let daily = service::solo::sql::daily(&rig.db, day).await.unwrap().unwrap();
    daily.secret_for(player).expose().to_string()
}

async fn solve(
    rig: &Rig,
    player: PlayerId,
    DailyReport { day, game_view, .. }: DailyReport,
) -> Day {
    rig.call(player, game_view.id, &secret_of(rig, player, day).await).await.unwrap();
    assert_eq!(rig.ending(game_view.id), Some(Ending::Solved));
    day
}

async fn open(rig: &Rig, player: PlayerId) -> DailyReport {
    rig.app.dailies.open(&rig.caller(player), channel(1)).await.unwrap()
}

async fn open_past(rig: &Rig, player: PlayerId, day: Day) -> Result<DailyReport, Refusal> {
    rig.app.archive.open(&rig.caller(player), channel(1), day).await
}

async fn newest_past_day(rig: &Rig, player: PlayerId) -> (Day, PastDay) {
    rig.app.archive.page(&rig.caller(player), 0).await.unwrap().days[0]
}

#[tokio::test]
async fn a_day_opens_in_the_archive_once_nobody_can_be_playing_for_its_secret() {
    let rig = Rig::new().await;
    let refused = Some(LobbyRefusal::NotInArchive.into());
    let day = solve(&rig, AKI, open(&rig, AKI).await).await;
    let (left_by_ben, _left_by_a_guest) = (open(&rig, BEN).await, open(&rig, CHO).await);
    rig.pass(DAY - 1).await;
    for closed in [day.0, day.0 + 1, day.0 - 361, i32::MIN, i32::MAX] {
        assert_eq!(open_past(&rig, AKI, Day(closed)).await.err(), refused, "{closed}");
    }
    assert_eq!(newest_past_day(&rig, AKI).await.0, Day(day.0 - 1));
    rig.pass(2 * HOUR).await;
    assert_eq!(newest_past_day(&rig, AKI).await, (day, PastDay::Closed));
    for player in [AKI, BEN, CHO] {
        assert_eq!(open_past(&rig, player, day).await.err(), refused);
    }
    solve(&rig, BEN, left_by_ben).await;
    assert_eq!(newest_past_day(&rig, AKI).await, (day, PastDay::Solved(1)));
    solve(&rig, AKI, open_past(&rig, AKI, day).await.unwrap()).await;
    let other_guest = PlayerId::Visitor(2.try_into().unwrap());
    assert_eq!(open_past(&rig, other_guest, day).await.err(), refused);
}

#[tokio::test]
async fn the_archive_has_the_days_own_secret_and_counts_for_nothing() {
    let rig = Rig::new().await;
    let day = solve(&rig, AKI, open(&rig, AKI).await).await;
    let hidden = secret_of(&rig, AKI, day).await;
    rig.pass(DAY + HOUR).await;
    // Before the archive existed, a day's row was deleted when the day ended.
    rig.db.commit(vec![crate::db::query("DELETE FROM dailies").into()]).await.unwrap();

    let earlier = open_past(&rig, BEN, Day(day.0 - 1)).await.unwrap().game_view.id;
    let (one, other) = tokio::join!(open_past(&rig, BEN, day), open_past(&rig, BEN, day));
    let game = one.unwrap().game_view.id;
    assert_eq!((other.unwrap().game_view.id, rig.ending(earlier)), (game, Some(Ending::GaveUp)));
    assert!(rig.topics(game).is_empty());

    let rig = rig.another().await;
    assert_eq!(newest_past_day(&rig, BEN).await, (day, PastDay::UnderWay));
    assert!(rig.app.dailies.current(BEN, None).await.unwrap().is_none());
    rig.call(BEN, game, &hidden).await.unwrap();
    assert_eq!(newest_past_day(&rig, BEN).await, (day, PastDay::SolvedLater(1)));
    assert_eq!(rig.app.dailies.record(BEN, None).await.unwrap(), DailyRecord::default());
    assert_eq!(rig.app.seasons.daily_summary(GUILD, day).await.unwrap().rows.len(), 1);
    let seen = service::players::sql::recent_games(&rig.db, BEN, Some(channel(1).id), 5);
    assert!(seen.await.unwrap().is_empty());
    assert!(service::players::sql::stats(&rig.db, BEN, None).await.unwrap().means.is_empty());
}

/// A rig at noon, in which Aki has asked for a reminder at 13:00.
async fn reminding() -> Rig {
    let rig = Rig::new().await;
    let change = ReminderChange::On(Hour::new(13), None);
    rig.app.reminders.change(&rig.caller(AKI), None, change).await.unwrap();
    rig
}

async fn take(rig: &Rig) -> Option<DueReminder> {
    rig.app.reminders.take_due().await.unwrap()
}

/// Lets the time pass, and sends what is due. Returns whether that was the last reminder.
async fn send_after(rig: &Rig, seconds: u64) -> Option<bool> {
    rig.pass(seconds).await;
    let due = take(rig).await?;
    let is_last = due.is_last;
    rig.app.reminders.finish(due, ReminderOutcome::Sent).await.unwrap();
    assert!(take(rig).await.is_none());
    Some(is_last)
}

async fn state(rig: &Rig) -> ReminderState {
    rig.app.reminders.of(&rig.caller(AKI), None).await.unwrap().state
}

#[tokio::test]
async fn a_reminder_stops_after_a_week_of_being_ignored_and_playing_starts_the_week_again() {
    let rig = reminding().await;
    assert_eq!(send_after(&rig, HOUR - 1).await, None);
    for seconds in [1, DAY, DAY] {
        assert_eq!(send_after(&rig, seconds).await, Some(false));
    }
    rig.pass(DAY - HOUR).await;
    solve(&rig, AKI, open(&rig, AKI).await).await;
    assert_eq!(send_after(&rig, HOUR).await, None, "the day's puzzle is played");
    for day in 1..=7 {
        assert_eq!(send_after(&rig, DAY).await, Some(day == 7));
    }
    assert_eq!((send_after(&rig, DAY).await, state(&rig).await), (None, ReminderState::Ignored));
}

#[tokio::test]
async fn a_reminder_is_left_out_after_a_long_outage_but_not_after_a_short_one() {
    let rig = reminding().await;
    assert_eq!(send_after(&rig, 3 * DAY + 4 * HOUR).await, None);
    assert_eq!(state(&rig).await, ReminderState::Due("2030-01-05T13:00Z".parse().unwrap()));
    assert_eq!(send_after(&rig, DAY - 2 * HOUR).await, Some(false));
}

#[tokio::test]
async fn after_a_crash_a_reminder_is_repeated_only_while_discord_would_recognise_it() {
    let rig = reminding().await;
    rig.pass(HOUR).await;
    let first = take(&rig).await.unwrap();
    let rig = rig.another().await;
    rig.pass(60).await;
    let again = take(&rig).await.unwrap();
    assert_eq!((again.due_at, again.time_left), (first.due_at, Duration::from_secs(30)));
    assert_eq!(send_after(&rig, 30).await, None);
    assert_eq!(state(&rig).await, ReminderState::Due("2030-01-02T13:00Z".parse().unwrap()));
}

#[tokio::test]
async fn stopping_a_reminder_while_it_is_sent_holds_and_forgetting_deletes_it() {
    let rig = reminding().await;
    let reminders = &rig.app.reminders;
    rig.pass(HOUR).await;
    let due = take(&rig).await.unwrap();
    reminders.change(&rig.caller(AKI), None, ReminderChange::Off).await.unwrap();
    reminders.finish(due, ReminderOutcome::Sent).await.unwrap();
    assert_eq!(state(&rig).await, ReminderState::Off);

    let on = || ReminderChange::On(None, None);
    assert!(reminders.change(&rig.caller(CHO), None, on()).await.is_err(), "a guest has no DMs");
    reminders.change(&rig.caller(AKI), None, on()).await.unwrap();
    rig.app.forget(&rig.caller(AKI)).await.unwrap();
    assert_eq!((send_after(&rig, DAY).await, state(&rig).await), (None, ReminderState::Off));
}

async fn set_servers_zone(rig: &Rig, name: &str) {
    let settings =
        ServerSettingsChange { zone: Some(TimeZone::get(name).ok()), ..Default::default() };
    let aki = rig.caller(AKI);
    let moderating = aki.moderating(channel(1), true).unwrap();
    rig.app.servers.settings(moderating, Default::default(), settings).await.unwrap();
}

#[tokio::test]
async fn a_reminder_is_about_the_puzzle_of_the_server_in_which_it_was_set() {
    let rig = Rig::new().await;
    let aki = rig.caller(AKI);
    set_servers_zone(&rig, "Asia/Tokyo").await;
    rig.app
        .reminders
        .change(&aki, Some(GUILD), ReminderChange::On(Hour::new(8), None))
        .await
        .unwrap();
    let day = solve(&rig, AKI, open(&rig, AKI).await).await;
    // At 08:00 in Tokyo, the operator's date is still that of the solved puzzle.
    rig.pass(11 * HOUR).await;
    assert_eq!(take(&rig).await.unwrap().streak, 1);
    let dms = Room::new(channel(2).id, RoomKind::Direct);
    assert_eq!(rig.app.dailies.open(&aki, dms).await.unwrap().day, Day(day.0 + 1));
}

#[tokio::test]
async fn west_of_the_operator_a_reminders_puzzle_is_still_todays_in_the_dms() {
    let rig = Rig::new().await;
    let (aki, on) = (rig.caller(AKI), ReminderChange::On(None, None));
    set_servers_zone(&rig, "America/Los_Angeles").await;
    rig.app.reminders.change(&aki, Some(GUILD), on).await.unwrap();
    // At 19:00 in Los Angeles, the operator's date is the next one.
    rig.pass(15 * HOUR).await;
    assert!(take(&rig).await.is_some());
    let dms = Room::new(channel(2).id, RoomKind::Direct);
    let report = rig.app.dailies.open(&aki, dms).await.unwrap();
    assert_eq!((report.day, report.is_earlier()), (open(&rig, BEN).await.day, false));
}

#[tokio::test]
async fn a_reminder_follows_a_zone_that_its_server_sets_later() {
    let rig = Rig::new().await;
    let on = ReminderChange::On(Hour::new(8), TimeZone::get("Asia/Tokyo").ok());
    rig.app.reminders.change(&rig.caller(AKI), Some(GUILD), on).await.unwrap();
    set_servers_zone(&rig, "Asia/Tokyo").await;
    solve(&rig, AKI, open(&rig, AKI).await).await;
    rig.pass(11 * HOUR).await;
    assert_eq!(take(&rig).await.unwrap().streak, 1);
}

#[tokio::test]
async fn stats_count_a_day_that_was_solved_where_the_date_is_ahead() {
    let rig = Rig::new().await;
    set_servers_zone(&rig, "Asia/Tokyo").await;
    rig.pass(11 * HOUR).await;
    solve(&rig, AKI, open(&rig, AKI).await).await;
    assert_eq!(rig.app.profiles.profile(&rig.caller(AKI), None, AKI).await.unwrap().streak, 1);
}
