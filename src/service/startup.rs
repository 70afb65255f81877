//! What a process reads from the database when it starts, and the same reading as a check.

use super::{
    commit::outbox_sql,
    common::{EventId, Language, PlayerId},
    games::{self, Selection, StoredGames},
    players::ChosenLanguages,
    tournaments::{self, Tournament},
};
use crate::{
    db::{Connection, DatabaseUrl, OpenError, Result, query_as},
    rules::Uptime,
};

pub struct StartupState {
    pub games: StoredGames,
    pub tournaments: Vec<Tournament>,
    /// The live games, open tournaments and unsent announcements that cannot be read, such as "game 12".
    pub damaged: Vec<String>,
    pub chosen_languages: Vec<(PlayerId, Language)>,
    pub uptime: Uptime,
    /// The latest requests that were handled, oldest first.
    pub handled: Vec<EventId>,
    /// The largest id that is in use.
    pub last_id: u64,
}

/// What `numeron doctor` finds in a database.
pub struct DatabaseReport {
    pub live_games: u64,
    pub finished_games: u64,
    /// How many processes are running on the database.
    pub users: u32,
    /// Whether the connection is encrypted. `None` for a file.
    pub encrypted: Option<bool>,
    /// See [`StartupState::damaged`].
    pub unreadable: Vec<String>,
}

impl StartupState {
    /// Reads all of it from one snapshot of the database, with the selected games.
    pub async fn read(connection: &mut Connection, games: Selection<'_>) -> Result<Self> {
        connection.begin_reading().await?;
        let state = Self::read_in_transaction(connection, games).await;
        connection.end(state).await
    }

    async fn read_in_transaction(
        connection: &mut Connection,
        games: Selection<'_>,
    ) -> Result<Self> {
        let games = StoredGames::read(connection, games).await?;
        let (tournaments, damaged_tournaments) = tournaments::sql::open(connection).await?;
        let (_, damaged_announcements) = outbox_sql::announcements(connection).await?;
        let mut damaged = Vec::from_iter(games.damaged.iter().map(|id| format!("game {id}")));
        damaged.extend(damaged_tournaments.iter().map(|id| format!("tournament {id}")));
        damaged.extend(damaged_announcements.iter().map(|id| format!("announcement {id}")));
        let last_id = query_as(
            "SELECT coalesce(max(id), 0) FROM (
                 SELECT max(id) AS id FROM games UNION ALL SELECT max(id) FROM outbox
                 UNION ALL SELECT max(id) FROM bulletins UNION ALL SELECT max(id) FROM seasons
                 UNION ALL SELECT max(id) FROM tournaments) AS latest",
        );
        Ok(Self {
            games,
            tournaments,
            damaged,
            chosen_languages: ChosenLanguages::read_all(connection).await?,
            uptime: games::timers::sql::uptime(connection).await?,
            handled: outbox_sql::handled_events(connection).await?,
            last_id: last_id.fetch_one(connection).await?,
        })
    }
}

/// Checks the database without changing it. `None` if it has no tables yet, and they can be made.
pub async fn check_database(url: &DatabaseUrl) -> Result<Option<DatabaseReport>, OpenError> {
    let Some(mut inspection) = url.inspect().await? else { return Ok(None) };
    let connection = &mut inspection.connection;
    let count = query_as("SELECT count(*) - count(ended_at), count(ended_at) FROM games");
    let (live_games, finished_games) = count.fetch_one(connection).await?;
    let unreadable = if inspection.is_newest_format {
        StartupState::read(connection, Selection::Live).await?.damaged
    } else {
        Vec::new()
    };
    Ok(Some(DatabaseReport {
        live_games,
        finished_games,
        users: inspection.processes,
        encrypted: inspection.encrypted,
        unreadable,
    }))
}
