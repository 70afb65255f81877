//! Writes as SQL, in one transaction.

use sqlx::{Executor, SqliteConnection, query, sqlite::SqliteQueryResult};

use super::{
    Result, Write, alarms, asides, daily, games, gathered::Gathered, outbox, passes, players,
    ratings, seasons, servers, tournaments,
};
use crate::store::StoreError;

/// Plain statements stand in for sqlx's transaction type, because SQLite rolls back by itself
/// when the disk is full, and a rollback that then fails must do no harm.
pub async fn run(db: &mut SqliteConnection, writes: Vec<&Write>) -> Result<()> {
    db.execute("BEGIN IMMEDIATE").await?;
    let outcome = async {
        let mut gathered = Gathered::default();
        for write in writes {
            if !gathered.take(write) {
                // Only a deletion must see the gathered rows.
                if write.erases() {
                    gathered.flush(db).await?;
                }
                apply(db, write).await?;
            }
        }
        gathered.flush(db).await?;
        db.execute("COMMIT").await?;
        Ok(())
    }
    .await;
    if outcome.is_err() {
        let _ = db.execute("ROLLBACK").await;
    }
    outcome
}

/// A write that depends on what it read before conflicts if that row is no longer as it was.
pub fn changed_one(result: SqliteQueryResult) -> Result<()> {
    if result.rows_affected() == 1 { Ok(()) } else { Err(StoreError::Conflict) }
}

async fn apply(db: &mut SqliteConnection, write: &Write) -> Result<()> {
    let statement = match *write {
        Write::Create(ref record) => return games::create(db, record).await,
        Write::Finish(ref record, at) => return games::finish(db, record, at).await,
        Write::Rating(guild, player, rated) => return ratings::set(db, guild, player, rated).await,
        Write::RatedPair(guild, pair, at) => return ratings::count_pair(db, guild, pair, at).await,
        Write::Token(ref token) => return outbox::keep_token(db, token).await,
        Write::SetAlarm(alarm) => return alarms::set(db, alarm).await,
        Write::ClearAlarm(errand) => return alarms::clear(db, errand).await,
        Write::Erase(guild) => return servers::erase(db, guild).await,
        Write::Ring(alarm) => return alarms::ring(db, alarm).await,
        Write::Forget(player) => return players::forget(db, player).await,
        Write::Settings(guild, change) => return servers::change(db, guild, change).await,
        Write::OpenDaily(puzzle) => return daily::open(db, puzzle).await,
        Write::AttemptDaily(puzzle, player) => return daily::attempt(db, puzzle, player).await,
        Write::Pad(game, seat, ref pad) => return asides::keep_pad(db, game, seat, pad).await,
        Write::Tournament(ref billing) => return tournaments::create(db, billing).await,
        Write::Step(id, revision, ref step) => {
            return tournaments::step(db, id, revision, step).await;
        }
        Write::Enrol(id, entrant, ref person) => {
            return tournaments::enrol(db, id, entrant, person).await;
        }
        Write::BeginSeason(ref season) => return seasons::begin(db, season).await,
        Write::EndSeason(season, at) => return seasons::end(db, season, at).await,
        Write::SeasonResult(guild, player, result, at) => {
            return seasons::count(db, guild, player, result, at).await;
        }
        Write::Customs(guild, ref customs) => {
            return servers::keep_customs(db, guild, customs).await;
        }
        Write::Post(ref bulletin) => return outbox::post(db, bulletin).await,
        Write::SignIn(sign_in) => return passes::add(db, sign_in).await,
        Write::SignOut(hash) => return passes::end(db, hash).await,
        Write::Renew(ref hash, expires) => query("UPDATE sign_ins SET expires = ? WHERE hash = ?")
            .bind(expires.as_millisecond())
            .bind(&hash.0[..]),
        Write::Guest(guest, ref name) => {
            query("INSERT INTO guests VALUES (?, ?)").bind(guest).bind(name.raw())
        }
        Write::Share(game, seat, agreed) => query(match agreed {
            true => "INSERT OR IGNORE INTO shares VALUES (?, ?)",
            false => "DELETE FROM shares WHERE game = ? AND seat = ?",
        })
        .bind(game)
        .bind(<&str>::from(seat)),
        Write::Posted(bulletin) => query("DELETE FROM bulletins WHERE id = ?").bind(bulletin),
        Write::Title(id, entrant) => {
            query("UPDATE entrants SET champion = 1 WHERE tournament = ? AND number = ?")
                .bind(id)
                .bind(entrant.0 as u32)
        }
        Write::Crowned { guild, role, player, holds } => query(match holds {
            true => "INSERT OR IGNORE INTO crowned VALUES (?, ?, ?)",
            false => "DELETE FROM crowned WHERE guild = ? AND role = ? AND player = ?",
        })
        .bind(guild)
        .bind(role)
        .bind(player),
        Write::Predict(game, prediction) => {
            query("INSERT OR REPLACE INTO predictions VALUES (?, ?, ?)")
                .bind(game)
                .bind(prediction.by)
                .bind(<&str>::from(prediction.winner))
        }
        Write::Preferences(player, preferences) => {
            query("INSERT OR REPLACE INTO preferences VALUES (?, ?)")
                .bind(player)
                .bind(preferences.secret_dm)
        }
        Write::Seat(game, guest) => {
            query("UPDATE games SET guest = ? WHERE id = ?").bind(guest).bind(game)
        }
        Write::Relocate(game, room) => query(
            "UPDATE games SET room = ?1, room_kind = ?2, guild = ?3, parent = ?4 WHERE id = ?5;
             DELETE FROM holds WHERE game = ?5",
        )
        .bind(room.id)
        .bind(games::room_kind(room.kind))
        .bind(room.server())
        .bind(room.parent)
        .bind(game),
        Write::Language(player, language) => {
            query("INSERT INTO players VALUES (?1, ?2) ON CONFLICT DO UPDATE SET language = ?2")
                .bind(player)
                .bind(<&str>::from(language))
        }
        Write::Heartbeat(now) => {
            query("UPDATE uptime SET millis = max(millis, ?)").bind(now.millis.cast_signed())
        }
        Write::ResetRating(guild, player) => query(
            "DELETE FROM ratings WHERE guild = ?1 AND player = ?2;
             DELETE FROM season_rows WHERE player = ?2
                AND season = (SELECT id FROM seasons WHERE guild = ?1 AND ended_at IS NULL)",
        )
        .bind(guild)
        .bind(player),
        Write::Skill(game, skill) => {
            query("INSERT OR REPLACE INTO skills SELECT id, ?, ? FROM games WHERE id = ?")
                .bind(skill.host)
                .bind(skill.guest)
                .bind(game)
        }
        Write::ExpireTokens(now) => {
            query("DELETE FROM tokens WHERE expires <= ?").bind(now.as_millisecond())
        }
        Write::Tidy { now, pairs, dailies } => query(
            "UPDATE ratings SET established_until = NULL, provisional = 1
             WHERE established_until <= ?1;
             DELETE FROM sign_ins WHERE expires <= ?1;
             DELETE FROM rated_pairs WHERE at <= ?2;
             DELETE FROM dailies WHERE day < ?3;
             DELETE FROM shown WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = game)",
        )
        .bind(now.as_millisecond())
        .bind(pairs.as_millisecond())
        .bind(dailies.0),
        Write::Act { .. }
        | Write::Hold(..)
        | Write::Timer(..)
        | Write::Owe(_)
        | Write::Told(_)
        | Write::Shown(_)
        | Write::Folded(_)
        | Write::Handled(_)
        | Write::Refused(_) => unreachable!("these are gathered"),
    };
    statement.execute(db).await?;
    Ok(())
}
