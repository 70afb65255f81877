//! Every change that can be made to the database.

use std::sync::Arc;

use jiff::Timestamp;
use sqlx::{SqliteConnection, query};

use super::{
    Daily, Owed, RatedDuel, Record, SettingsChange, daily, games, notation, outbox, players,
    ratings, settings,
};
use crate::{
    id::{EventId, GameId, GuildId, MessageId, NoticeId, UserId},
    language::Language,
    rules::{Action, BySeat, Uptime},
};

#[derive(Clone, Debug)]
pub enum Write {
    /// Stores the record's set-up, without any action.
    Create(Arc<Record>, Uptime),
    /// The action that brought the game to this revision.
    Act {
        game: GameId,
        revision: u32,
        at: Uptime,
        action: Action,
    },
    /// Fills the free seat of an open challenge.
    Seat(GameId, UserId),
    Language(UserId, Language),
    /// Sums up a game that is over.
    Finish(Arc<Record>, Timestamp),
    Rate(RatedDuel),
    Owe(Owed),
    Told(NoticeId),
    BoardMessage(GameId, MessageId),
    Handled(EventId),
    Heartbeat(Uptime),
    /// Deletes a player from every finished game and every server's ratings.
    Forget(UserId),
    ResetRating(GuildId, UserId),
    Settings(GuildId, SettingsChange),
    Skill(GameId, BySeat<Option<u8>>),
    /// Proposes the day's puzzle. The first proposal stands.
    OpenDaily(Daily),
    /// Conflicts if the player has had their attempt.
    AttemptDaily(Daily, UserId),
}

impl Write {
    pub(super) async fn apply(&self, db: &mut SqliteConnection) -> sqlx::Result<()> {
        let statement = match *self {
            Self::Create(ref record, at) => return games::create(db, record, at).await,
            Self::Finish(ref record, at) => return games::finish(db, record, at).await,
            Self::Rate(duel) => return ratings::rate(db, duel).await,
            Self::Owe(owed) => return outbox::owe(db, owed).await,
            Self::Forget(user) => return players::forget(db, user).await,
            Self::Settings(guild, change) => return settings::change(db, guild, change).await,
            Self::OpenDaily(puzzle) => return daily::open(db, puzzle).await,
            Self::AttemptDaily(puzzle, user) => return daily::attempt(db, puzzle, user).await,
            Self::Act { game, revision, at, action } => {
                query("INSERT INTO actions (game, seq, at, action) VALUES (?, ?, ?, ?)")
                    .bind(game)
                    .bind(revision)
                    .bind(at.millis.cast_signed())
                    .bind(notation::write(action))
            }
            Self::Seat(game, guest) => {
                query("UPDATE games SET guest = ? WHERE id = ?").bind(guest).bind(game)
            }
            Self::Language(user, language) => query("INSERT OR REPLACE INTO players VALUES (?, ?)")
                .bind(user)
                .bind(<&str>::from(language)),
            Self::Told(notice) => query("DELETE FROM outbox WHERE id = ?").bind(notice),
            Self::BoardMessage(game, message) => {
                query("UPDATE games SET board_message = ? WHERE id = ?").bind(message).bind(game)
            }
            Self::Handled(event) => query("INSERT INTO handled (event) VALUES (?)").bind(event),
            Self::Heartbeat(now) => {
                query("UPDATE uptime SET millis = max(millis, ?)").bind(now.millis.cast_signed())
            }
            Self::ResetRating(guild, user) => {
                query("DELETE FROM ratings WHERE guild = ? AND player = ?").bind(guild).bind(user)
            }
            Self::Skill(game, skill) => {
                query("INSERT OR REPLACE INTO skills SELECT id, ?, ? FROM games WHERE id = ?")
                    .bind(skill.host)
                    .bind(skill.guest)
                    .bind(game)
            }
        };
        statement.execute(db).await.map(drop)
    }

    /// Whether the write is worth holding on to while the database fails. Those that are come
    /// one for each committed notice, so they cannot pile up.
    pub(super) fn outlasts_failure(&self) -> bool {
        matches!(self, Self::Told(_) | Self::BoardMessage(..))
    }
}
