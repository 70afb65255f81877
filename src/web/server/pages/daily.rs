//! The daily puzzle's page: the viewer's streak and distribution, their reminder, and the archive.

use serde::Serialize;

use super::prose::Prose;
use crate::{
    service::{
        Caller, Room,
        solo::{ARCHIVE_PAGES, PastDay},
    },
    view::daily::{self, Bar},
    web::server::{
        error::{RequestError, WebRefusal},
        viewer::Viewer,
    },
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DailyPage {
    /// Each figure with its label.
    figures: Vec<(u32, String)>,
    bars: Vec<DailyBar>,
    /// `None` for a guest, who cannot be sent a DM.
    reminder: Option<DailyReminder>,
    days: Vec<ArchiveDay>,
    /// The archive's page, counted from 0.
    back: u32,
    pages: u32,
    words: DailyWords,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DailyBar {
    label: String,
    days: u32,
    marked: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DailyReminder {
    on: bool,
    hour: u8,
    status: Prose,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ArchiveDay {
    day: i32,
    date: String,
    symbol: &'static str,
    status: String,
    closed: bool,
}

/// The page's fixed words. They come with the page, so that a first visit need not load them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DailyWords {
    distribution: String,
    today: String,
    archive: String,
    note: String,
    newer: String,
    older: String,
    reminder: String,
    rules: String,
    hour: String,
    remind: String,
    stop: String,
}

pub async fn build(viewer: &Viewer, caller: &Caller, back: u32) -> Result<DailyPage, RequestError> {
    let (app, server) = (&viewer.server.app, viewer.channel().and_then(Room::server));
    let player = viewer.player().ok_or(WebRefusal::SignIn)?;
    let record = app.dailies.record(player, server).await?;
    let archive = app.archive.page(caller, back).await?;
    let reminder = match player.on_discord() {
        Some(_) => Some(app.reminders.of(caller, server).await?),
        None => None,
    };
    let renderer = viewer.renderer();
    let loc = renderer.loc;
    let figures = [
        (record.played, "daily-played"),
        (record.solved, "daily-solved"),
        (record.streak, "daily-streak"),
        (record.best_streak, "daily-best-streak"),
    ];
    let bar = |Bar { label, days, is_marked }| DailyBar { label, days, marked: is_marked };
    let days = archive.days.iter().map(|&(day, past)| {
        let (symbol, status) = daily::past_day(loc, past);
        let date = loc.date(day.date());
        ArchiveDay { day: day.0, date, symbol, status, closed: past == PastDay::Closed }
    });
    Ok(DailyPage {
        figures: figures.map(|(figure, key)| (figure, loc.plain(key))).into(),
        bars: daily::distribution(&record).into_iter().map(bar).collect(),
        reminder: reminder.map(|reminder| DailyReminder {
            on: reminder.due().is_some(),
            hour: reminder.hour.get(),
            status: renderer.prose(&daily::reminder_status(loc, &reminder)),
        }),
        days: days.collect(),
        back: archive.page,
        pages: ARCHIVE_PAGES,
        words: DailyWords {
            distribution: loc.plain("daily-distribution"),
            today: loc.plain("daily-today"),
            archive: loc.plain("button-archive"),
            note: loc.plain("archive-note"),
            newer: loc.plain("archive-newer"),
            older: loc.plain("archive-older"),
            reminder: loc.plain("button-reminder"),
            rules: loc.plain("reminder-rules"),
            hour: loc.plain("reminder-hour"),
            remind: loc.plain("button-remind"),
            stop: loc.plain("button-stop-reminding"),
        },
    })
}
