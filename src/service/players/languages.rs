//! The languages that players have chosen in place of their app's.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::Mutex;

use crate::{
    db::{Connection, Database, Result, query_as},
    service::{Caller, Language, PlayerId},
};

/// Every player's choice, in memory. Each request needs its player's language, and a move must not
/// wait for a query. Few players choose one, so all the choices together are small.
pub struct ChosenLanguages {
    db: Arc<Database>,
    chosen: DashMap<PlayerId, Language>,
    /// Reloads take turns, so that an older read never replaces a newer one.
    reloading: Mutex<()>,
}

impl ChosenLanguages {
    pub fn new(db: Arc<Database>, stored: Vec<(PlayerId, Language)>) -> Self {
        Self { db, chosen: stored.into_iter().collect(), reloading: Mutex::default() }
    }

    /// Reads every choice. A language that only a later release knows counts as no choice.
    pub async fn read_all(connection: &mut Connection) -> Result<Vec<(PlayerId, Language)>> {
        let rows = query_as("SELECT player, language FROM preferences WHERE language IS NOT NULL");
        let rows: Vec<(PlayerId, String)> = rows.fetch_all(connection).await?;
        let known = |(player, tag): (PlayerId, String)| Some((player, tag.parse().ok()?));
        Ok(rows.into_iter().filter_map(known).collect())
    }

    /// `None` if the player follows their app's language.
    pub fn of(&self, player: PlayerId) -> Option<Language> {
        self.chosen.get(&player).map(|language| *language)
    }

    /// The same caller, reading the language that they have chosen, if there is one.
    pub fn apply_to(&self, caller: Caller) -> Caller {
        Caller { language: self.of(caller.player).unwrap_or(caller.app_language), ..caller }
    }

    /// Call this after any process has changed or deleted the player's choice. The database says what
    /// the choice is, because processes may hear of two simultaneous changes in different orders.
    pub(in crate::service) async fn reload(&self, player: PlayerId) -> Result<()> {
        let _turn = self.reloading.lock().await;
        let tag = query_as::<Option<String>>("SELECT language FROM preferences WHERE player = $1");
        let tag = tag.bind(player).fetch_optional(&mut self.db.quick().await?).await?.flatten();
        match tag.and_then(|tag| tag.parse().ok()) {
            Some(language) => self.chosen.insert(player, language),
            None => self.chosen.remove(&player).map(|(_, language)| language),
        };
        Ok(())
    }
}
