//! Does each job when it is due.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::{
    job::{Job, ScheduledJob},
    sql,
};
use crate::{
    db::{Database, DbError},
    rules::{Access, Day},
    service::{
        Calendar, GuildId, IdGenerator, Refusal, Room, RoomId, RoomKind,
        commit::{Announcement, AnnouncementKind, Committer, Transaction},
        dares::{self, DareCloser},
        every_heartbeat,
        games::{self, GameRepository},
        players::erase_player,
        queue::no_shows,
        ratings,
        seasons::{self, Seasons},
        servers, sharing, solo,
    },
};

const DELETE_EXPIRED_EVERY: SignedDuration = SignedDuration::from_hours(1);

pub struct JobRunner {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) seasons: Arc<Seasons>,
    pub(in crate::service) dare_closer: Arc<DareCloser>,
}

impl JobRunner {
    /// Looks for due jobs once a second. It never returns. Closing a dare waits for the solver, so
    /// dares have a loop of their own.
    pub async fn run(&self) {
        tokio::join!(
            every_heartbeat(&self.db, || self.do_due(|job| matches!(job, Job::CloseDare(_)))),
            every_heartbeat(&self.db, || self.do_due(|job| !matches!(job, Job::CloseDare(_)))),
        );
    }

    pub async fn catch_up(&self) -> Result<(), Refusal> {
        self.do_due(|_| true).await
    }

    /// A job's work commits together with taking it off the schedule, so it happens exactly once.
    async fn do_due(&self, is_wanted: impl Fn(Job) -> bool) -> Result<(), Refusal> {
        let mut due = sql::due(&self.db, self.calendar.now()).await?;
        due.retain(|scheduled| is_wanted(scheduled.job));
        for scheduled in due {
            let mut transaction = Transaction::of([sql::complete(scheduled)]);
            match self.prepare(scheduled).await {
                Ok(Some(work)) => transaction.append(work),
                Ok(None) => continue,
                // One damaged row must not hold up the jobs that are due after this one.
                Err(error) if error.is_unreadable() => {
                    tracing::error!(%error, "a scheduled job is put off for an hour");
                    transaction.writes.push(sql::schedule(
                        scheduled.job,
                        self.calendar.now() + SignedDuration::from_hours(1),
                    ));
                }
                Err(error) => return Err(error.into()),
            }
            match self.committer.commit(transaction).await {
                Ok(()) | Err(DbError::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    /// The transaction that completes the job, or `None` if it cannot be completed yet.
    async fn prepare(&self, scheduled: ScheduledJob) -> Result<Option<Transaction>, DbError> {
        Ok(match scheduled.job {
            Job::DeleteExpired => Some(self.delete_expired(self.calendar.now()).await?),
            Job::EraseServer(_) if self.calendar.retention.is_none() => {
                Some(Transaction::default())
            }
            Job::EraseServer(guild) => {
                self.erase_server(scheduled, guild).await?.then(Transaction::default)
            }
            Job::PostDailyResults(guild) => Some(self.post_daily_results(guild).await?),
            Job::CloseDare(id) => self.dare_closer.next_step(id).await?,
            Job::EndSeason(id) => Some(match seasons::sql::season(&self.db, id).await? {
                Some(season) if season.ended.is_none() => {
                    self.seasons.ending_on_its_date(&season).await?
                }
                _ => Transaction::default(),
            }),
        })
    }

    async fn delete_expired(&self, now: Timestamp) -> Result<Transaction, DbError> {
        self.forget_expired_guests(now).await?;
        Ok(Transaction::of([
            ratings::sql::expire(now),
            sharing::sql::delete_expired(now),
            solo::sql::delete_expired(self.calendar.last_open_day()),
            dares::sql::delete_expired(now),
            games::declines::delete_expired(now),
            no_shows::delete_expired(now),
            games::sql::delete_leftovers(),
            sql::schedule(Job::DeleteExpired, now + DELETE_EXPIRED_EVERY),
        ]))
    }

    /// Deletes every guest who has no sign-in left, in portions so that moves go on in between. A
    /// guest with a live game stays until its clock has ended it.
    async fn forget_expired_guests(&self, now: Timestamp) -> Result<(), DbError> {
        loop {
            let mut portion = Transaction::default();
            for guest in sharing::sql::expired_guests(&self.db, now).await? {
                if self.games.of_player(guest).await?.is_empty() {
                    portion.append(erase_player(guest));
                }
            }
            if portion.is_empty() {
                return Ok(());
            }
            self.committer.commit(portion).await?;
        }
    }

    /// However many mornings were missed, only yesterday's results are posted.
    async fn post_daily_results(&self, guild: GuildId) -> Result<Transaction, DbError> {
        let settings = servers::sql::settings(&self.db, guild).await?;
        let Some(feed) = servers::feed_of(&self.db, guild, &settings).await? else {
            return Ok(Transaction::default());
        };
        let calendar = self.calendar.in_zone(settings.zone.as_ref());
        let mut transaction = Transaction::of(
            calendar.next_morning().map(|at| sql::schedule(Job::PostDailyResults(guild), at)),
        );
        let results = AnnouncementKind::DailyResults(Day(calendar.today().0 - 1));
        transaction.announcements.push(Announcement::new(&self.ids, guild, feed, None, results));
        Ok(transaction)
    }

    /// Returns whether all of the server's data is gone.
    async fn erase_server(&self, scheduled: ScheduledJob, guild: GuildId) -> Result<bool, DbError> {
        // While the server's shard is disconnected, the server may have invited the bot again without
        // our knowing. Any room of the server tells how its shard stands, so one is made from its id.
        if self.games.timers.access(Room::new(RoomId(guild.0), RoomKind::Server(guild)))
            == Access::Disconnected
        {
            return Ok(false);
        }
        while servers::erasure::has_data(&self.db, guild).await? {
            // Completing the job and scheduling it again makes the portion conflict if it was cancelled.
            let portion = vec![
                sql::complete(scheduled),
                servers::erasure::erase_portion(guild),
                sql::schedule(scheduled.job, scheduled.at),
            ];
            match self.db.commit(portion).await {
                Err(DbError::Conflict) => return Ok(false),
                outcome => outcome?,
            }
        }
        tracing::info!("the data of a server that removed the bot is deleted");
        Ok(true)
    }
}
