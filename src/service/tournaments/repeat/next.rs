//! Opens a series' next tournament in the transaction that ends its last one.

use jiff::Timestamp;

use super::{
    period::{RegularStart, Repeat},
    series::{MAX_UNJOINED, Sequel, Series, SeriesEnd},
    sql,
};
use crate::{
    db::Database,
    service::{
        Calendar, IdGenerator, Player, Refusal, TournamentId,
        commit::FeedNews,
        next_name, servers,
        tournaments::{
            change::TournamentChange,
            info::{TournamentInfo, TournamentPlan},
            step::{TournamentEnd, TournamentStep},
            tournament::{Tournament, TournamentPhase},
            upcoming::feed_announcement,
        },
    },
};

/// If the tournament that `change` has just ended repeats, adds the next one or the reason for none.
pub async fn continue_series(
    db: &Database,
    calendar: &Calendar,
    ids: &IdGenerator,
    change: &mut TournamentChange,
) -> Result<(), Refusal> {
    let last = &change.tournament;
    // A tournament ends a second time if a correction has taken its end back.
    if last.info.plan.repeat.is_none() || sql::is_followed(db, last.info.id).await? {
        return Ok(());
    }
    let mut next = next_tournament(db, calendar, ids, last).await?;
    let series = &mut next.plan.series;
    if last.contest.entries.is_empty() {
        series.unjoined = last.info.plan.series.unjoined.saturating_add(1);
    }
    let hosts = servers::sql::settings(db, last.info.guild).await?.hosts;
    let starts = match last.progress {
        TournamentPhase::Over(TournamentEnd::Cancelled) => Err(SeriesEnd::Cancelled),
        TournamentPhase::Over(TournamentEnd::Abandoned) => Err(SeriesEnd::Abandoned),
        _ if last.info.host == Player::Forgotten => Err(SeriesEnd::HostForgotten),
        _ if !series.host_rank.may_host(hosts) => Err(SeriesEnd::HostNotAllowed),
        _ if series.unjoined >= MAX_UNJOINED => Err(SeriesEnd::NobodyJoined),
        _ => next.plan.starts.ok_or(SeriesEnd::Abandoned),
    };
    match starts {
        Err(end) => change.step(TournamentStep::Sequel(Sequel::Stopped(end))),
        Ok(starts) => {
            let (last, id, name) = (last.info.id, next.id, next.name.clone());
            change.step(TournamentStep::Sequel(Sequel::Opened { id, name, starts }));
            let sign_up = feed_announcement(db, ids, &next, FeedNews::SignUp).await?;
            change.transaction.announcements.extend(sign_up);
            change.open_next(db, Tournament::new(next, Vec::new()));
            change.transaction.writes.extend([sql::link(last, id), sql::copy_hosts(last, id)]);
        }
    }
    Ok(())
}

/// A tournament like `last`, with the next name and the next date. One that does not repeat is
/// followed after a week, or has no starting time if `last` had none.
pub async fn next_tournament(
    db: &Database,
    calendar: &Calendar,
    ids: &IdGenerator,
    last: &Tournament,
) -> Result<TournamentInfo, Refusal> {
    let (info, plan, now) = (&*last.info, &last.info.plan, calendar.now());
    let zone = info.zone(db, calendar).await?;
    let began = last.began.filter(|_| plan.repeat.is_some()).and_then(whole_minute);
    let date = plan.series.regular_start.or(plan.starts.or(began).map(RegularStart::first));
    let period = plan.repeat.unwrap_or(Repeat::Weekly);
    let (regular_start, starts) = date.and_then(|date| date.next(period, &zone, now)).unzip();
    let series = Series { regular_start, unjoined: 0, ..plan.series };
    let language = servers::sql::game_defaults(db, Some(info.guild)).await?.language;
    Ok(TournamentInfo {
        id: TournamentId(ids.next()),
        language: language.unwrap_or(info.language),
        name: next_name(&info.name),
        plan: TournamentPlan { starts, series, typed_start: None, ..plan.clone() },
        created: now,
        ..info.clone()
    })
}

fn whole_minute(time: Timestamp) -> Option<Timestamp> {
    Timestamp::from_second(time.as_second() / 60 * 60).ok()
}
