//! What a server's moderators can do.

use std::sync::Arc;

use super::{
    feed::feed_of,
    game_defaults::{GameDefaults, GameDefaultsChange},
    settings::{ServerSettings, ServerSettingsChange},
    sql,
};
use crate::{
    db::Database,
    rules::{Action, Stop},
    service::{
        Calendar, Caller, GuildId, IdGenerator, PlayerId, Refusal, Room, RoomId, ServerRefusal,
        commit::{Announcement, AnnouncementKind, Committer, Transaction},
        games::{GameRepository, GameService, GameUpdate, Reservation},
        jobs::{self, Job},
        queue, ratings, seasons,
    },
};

pub struct Servers {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
}

/// A caller who may manage the server that they are in.
pub struct Moderator<'a> {
    pub caller: &'a Caller,
    pub room: RoomId,
    pub guild: GuildId,
}

impl Caller {
    /// `allowed` says whether the caller has the permission, which only the front end knows.
    pub fn moderating(&self, room: Room, allowed: bool) -> Result<Moderator<'_>, Refusal> {
        let guild = room.server().ok_or(ServerRefusal::ServerOnly)?;
        let moderator = allowed.then_some(Moderator { caller: self, room: room.id, guild });
        Ok(moderator.ok_or(ServerRefusal::ModeratorsOnly)?)
    }
}

impl Servers {
    /// Ends the room's duel without a result. A duel that is played apart is refused: its rating is
    /// not this server's, and a moderator could save a friend from losing it.
    pub async fn abort(&self, by: Moderator<'_>) -> Result<GameUpdate, Refusal> {
        let games = self.games.in_room(by.room).await?;
        let duels = games.into_iter().filter(|record| record.has(Reservation::Duel));
        let (apart, own): (Vec<_>, Vec<_>) = duels.partition(|duel| duel.is_apart());
        let refusal = if apart.is_empty() {
            ServerRefusal::NoDuelHere
        } else {
            ServerRefusal::AbortApartDuel
        };
        let duel = own.first().ok_or(refusal)?.id;
        let aborted = self
            .game_service
            .change(Some(by.caller), duel, |edit| Ok(edit.act(Action::Stop(Stop::Abort))?));
        Ok(aborted.await?.update)
    }

    /// Makes the changes, if there are any, and returns the server's settings after them.
    pub async fn settings(
        &self,
        by: Moderator<'_>,
        defaults: GameDefaultsChange,
        settings: ServerSettingsChange,
    ) -> Result<(GameDefaults, ServerSettings), Refusal> {
        let (guild, mut transaction) = (by.guild, Transaction::default());
        if defaults != GameDefaultsChange::default() {
            transaction.writes.push(sql::change_game_defaults(guild, defaults));
        }
        let old = sql::settings(&self.db, guild).await?;
        let new = old.clone().changed(settings, by.caller.language);
        if new != old {
            transaction.writes.push(sql::save_settings(guild, &new));
            let end_searches = || queue::sql::turn_off(guild, self.calendar.now());
            transaction.writes.extend(new.queue_off.then(end_searches));
            transaction.writes.push(
                match self.calendar.in_zone(new.zone.as_ref()).next_morning() {
                    Some(morning) if new.feed.is_some() => {
                        jobs::sql::schedule(Job::PostDailyResults(guild), morning)
                    }
                    _ => jobs::sql::cancel(Job::PostDailyResults(guild)),
                },
            );
            if let Some(feed) =
                feed_of(&self.db, guild, &new).await?.filter(|_| new.feed != old.feed)
            {
                transaction.announcements.push(Announcement::new(
                    &self.ids,
                    guild,
                    feed,
                    None,
                    AnnouncementKind::FeedOpened,
                ));
            }
        }
        if !transaction.is_empty() {
            self.committer.commit_for(by.caller, transaction).await?;
        }
        Ok((sql::game_defaults(&self.db, Some(guild)).await?, new))
    }

    /// Deletes the player's rating in the server, and their points in its running season.
    pub async fn reset(&self, by: Moderator<'_>, player: PlayerId) -> Result<(), Refusal> {
        // A place in a tournament can earn season points without any rated duel.
        if ratings::sql::standing(&self.db, by.guild, player).await?.is_none()
            && !seasons::sql::has_row(&self.db, by.guild, player).await?
        {
            return Err(ServerRefusal::NotRated(player).into());
        }
        let writes = [ratings::sql::reset(by.guild, player)]
            .into_iter()
            .chain(seasons::sql::reset(by.guild, player));
        self.committer.commit_for(by.caller, Transaction::of(writes)).await
    }
}
