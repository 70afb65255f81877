//! Writes as SQL, in one transaction.
//!
//! Each query is a round trip to the connection's thread, which on a busy machine takes longer
//! than the query. So the rows that every move writes are gathered, and go in one query.

use std::collections::BTreeMap;

use serde_json::json;
use sqlx::{Executor, SqliteConnection, query};

use super::{Owed, Write, columns::bits, daily, games, notation, players, ratings, settings};

/// Plain statements stand in for sqlx's transaction type, because SQLite rolls back by itself
/// when the disk is full, and a rollback that then fails must do no harm.
pub async fn run(db: &mut SqliteConnection, writes: Vec<&Write>) -> sqlx::Result<()> {
    let forgets = writes.iter().any(|write| matches!(write, Write::Forget(_)));
    db.execute("BEGIN IMMEDIATE").await?;
    let outcome = async {
        let mut transaction = Transaction { db: &mut *db, gathered: Rows::default() };
        for write in writes {
            transaction.apply(write).await?;
        }
        transaction.flushed().await?.execute("COMMIT").await.map(drop)
    }
    .await;
    if outcome.is_err() {
        let _ = db.execute("ROLLBACK").await;
    } else if forgets {
        // The log still holds the pages as they were before the deletion.
        let _ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").await;
    }
    outcome
}

struct Transaction<'a> {
    db: &'a mut SqliteConnection,
    gathered: Rows,
}

#[derive(Default, PartialEq)]
struct Rows {
    actions: Vec<(i64, u32, i64, String)>,
    owed: Vec<(i64, i64, u32, &'static str)>,
    told: Vec<i64>,
    handled: Vec<i64>,
    /// Each game's latest.
    board_messages: BTreeMap<i64, i64>,
}

impl Transaction<'_> {
    async fn apply(&mut self, write: &Write) -> sqlx::Result<()> {
        let rows = &mut self.gathered;
        match *write {
            Write::Act { game, revision, at, action } => {
                let at = at.millis.cast_signed();
                rows.actions.push((bits(game.0), revision, at, notation::write(action)));
            }
            Write::Owe(Owed { id, game, revision, topic }) => {
                rows.owed.push((bits(id.0), bits(game.0), revision, topic.key()));
            }
            Write::Told(notice) => rows.told.push(bits(notice.0)),
            Write::Handled(event) => rows.handled.push(bits(event.0)),
            Write::BoardMessage(game, message) => {
                rows.board_messages.insert(bits(game.0), bits(message.0));
            }
            Write::Create(ref record, at) => {
                games::create(self.flushed().await?, record, at).await?
            }
            Write::Finish(ref record, at) => {
                games::finish(self.flushed().await?, record, at).await?
            }
            Write::Rate(duel) => ratings::rate(self.flushed().await?, duel).await?,
            Write::Forget(user) => players::forget(self.flushed().await?, user).await?,
            Write::Settings(guild, change) => {
                settings::change(self.flushed().await?, guild, change).await?;
            }
            Write::OpenDaily(puzzle) => daily::open(self.flushed().await?, puzzle).await?,
            Write::AttemptDaily(puzzle, user) => {
                daily::attempt(self.flushed().await?, puzzle, user).await?;
            }
            Write::Seat(game, guest) => {
                let seat = query("UPDATE games SET guest = ? WHERE id = ?");
                seat.bind(guest).bind(game).execute(self.flushed().await?).await?;
            }
            Write::Language(user, language) => {
                let note = query("INSERT OR REPLACE INTO players VALUES (?, ?)");
                note.bind(user).bind(<&str>::from(language)).execute(self.flushed().await?).await?;
            }
            Write::Heartbeat(now) => {
                let beat = query("UPDATE uptime SET millis = max(millis, ?)");
                beat.bind(now.millis.cast_signed()).execute(self.flushed().await?).await?;
            }
            Write::ResetRating(guild, user) => {
                let reset = query("DELETE FROM ratings WHERE guild = ? AND player = ?");
                reset.bind(guild).bind(user).execute(self.flushed().await?).await?;
            }
            Write::Skill(game, skill) => {
                query("INSERT OR REPLACE INTO skills SELECT id, ?, ? FROM games WHERE id = ?")
                    .bind(skill.host)
                    .bind(skill.guest)
                    .bind(game)
                    .execute(self.flushed().await?)
                    .await?;
            }
        }
        Ok(())
    }

    /// The connection, once it has seen every write so far.
    async fn flushed(&mut self) -> sqlx::Result<&mut SqliteConnection> {
        let rows = std::mem::take(&mut self.gathered);
        if rows != Rows::default() {
            query(
                "INSERT INTO actions (game, seq, at, action)
                 SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?);
                 INSERT INTO outbox (id, game, revision, topic)
                 SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?);
                 DELETE FROM outbox WHERE id IN (SELECT value FROM json_each(?));
                 INSERT INTO handled (event) SELECT value FROM json_each(?);
                 UPDATE games SET board_message = value ->> 1 FROM json_each(?)
                 WHERE games.id = value ->> 0",
            )
            .bind(json!(rows.actions).to_string())
            .bind(json!(rows.owed).to_string())
            .bind(json!(rows.told).to_string())
            .bind(json!(rows.handled).to_string())
            .bind(json!(Vec::from_iter(rows.board_messages)).to_string())
            .execute(&mut *self.db)
            .await?;
        }
        Ok(self.db)
    }
}
