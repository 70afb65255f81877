//! The choices that a player can make with `/numeron preferences`: a language, and on/off ones.
//!
//! To add an on/off one, add a variant to [`Preference`], and its column in a new migration for each
//! engine.

use std::sync::Arc;

use sqlx::AssertSqlSafe;
use strum::VariantArray;

use super::{languages::ChosenLanguages, sql};
use crate::{
    db::{Database, DbError, FromRow, Row, Write, query, query_as},
    service::{
        Caller, Language, PlayerId, Refusal,
        commit::{Committer, Notification, Transaction},
    },
};

/// A preference's name in snake case is that of its column, of its command option, and part of its
/// button's id and its messages' keys. So the name must never change.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::IntoStaticStr, strum::EnumString,
)]
#[strum(serialize_all = "snake_case")]
pub enum Preference {
    /// A game asks for the player's secret by DM too, and not only with its button.
    SecretDm,
}

impl Preference {
    fn is_on_by_default(self) -> bool {
        match self {
            Self::SecretDm => true,
        }
    }
}

/// One player's preferences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Whether each is on, in the order of [`Preference`]'s variants.
    switches: [bool; Preference::VARIANTS.len()],
    /// With `None`, the player reads their app's language.
    pub language: Option<Language>,
}

/// The preferences to change. All others stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PreferencesChange {
    pub switches: Vec<(Preference, bool)>,
    /// `Some(None)` goes back to the app's language.
    pub language: Option<Option<Language>>,
}

impl Preferences {
    pub fn get(self, preference: Preference) -> bool {
        self.switches[preference as usize]
    }

    pub fn with(mut self, preference: Preference, is_on: bool) -> Self {
        self.switches[preference as usize] = is_on;
        self
    }
}

impl Default for Preferences {
    fn default() -> Self {
        let switches = std::array::from_fn(|index| Preference::VARIANTS[index].is_on_by_default());
        Self { switches, language: None }
    }
}

impl FromRow for Preferences {
    fn from_row(row: &Row) -> Result<Self, DbError> {
        let language = row.get::<Option<String>>("language")?.and_then(|tag| tag.parse().ok());
        let mut all = Preference::VARIANTS.iter();
        all.try_fold(Self { language, ..Self::default() }, |read, &preference| {
            Ok(read.with(preference, row.get(<&str>::from(preference))?))
        })
    }
}

pub struct PreferenceStore {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) languages: Arc<ChosenLanguages>,
}

impl PreferenceStore {
    /// If the player's preferences cannot be read, the defaults apply.
    pub async fn of(&self, player: PlayerId) -> Preferences {
        let read = self.read(player).await;
        read.inspect_err(|error| tracing::warn!(%error, "a player's preferences cannot be read"))
            .unwrap_or_default()
    }

    /// Makes the changes, if there are any, and returns the caller's preferences after them.
    pub async fn change(
        &self,
        caller: &Caller,
        PreferencesChange { switches, language }: PreferencesChange,
    ) -> Result<Preferences, Refusal> {
        let mut transaction = Transaction::of(
            switches.into_iter().map(|(preference, is_on)| save(caller.player, preference, is_on)),
        );
        if let Some(language) = language {
            transaction.append(choose_language(caller, language));
        }
        if !transaction.is_empty() {
            self.committer.commit_for(caller, transaction).await?;
        }
        self.languages.reload(caller.player).await?;
        Ok(self.read(caller.player).await?)
    }

    async fn read(&self, player: PlayerId) -> Result<Preferences, DbError> {
        let row = query_as(AssertSqlSafe(format!(
            "SELECT language, {} FROM preferences WHERE player = $1",
            columns()
        )));
        Ok(row.bind(player).fetch_optional(&mut self.db.quick().await?).await?.unwrap_or_default())
    }
}

/// Changes one preference. A player's first change stores the defaults for the others.
fn save(player: PlayerId, preference: Preference, is_on: bool) -> Write {
    let values = values(Preferences::default().with(preference, is_on));
    let (columns, column) = (columns(), <&str>::from(preference));
    let sql = format!(
        "INSERT INTO preferences (player, {columns}) VALUES ($1, {values})
         ON CONFLICT (player) DO UPDATE SET {column} = {is_on}"
    );
    query(AssertSqlSafe(sql)).bind(player).into()
}

fn choose_language(caller: &Caller, language: Option<Language>) -> Transaction {
    let (columns, values) = (columns(), values(Preferences::default()));
    let upsert = format!(
        "INSERT INTO preferences (player, language, {columns}) VALUES ($1, $2, {values})
         ON CONFLICT (player) DO UPDATE SET language = $2"
    );
    let upsert = query(AssertSqlSafe(upsert)).bind(caller.player).bind(language.map(<&str>::from));
    // Without a choice, DMs are in the language of the player's last game, which may be an earlier choice.
    let for_dms = sql::replace_language(caller.player, caller.app_language);
    Transaction::of([upsert.into(), for_dms]).notifying(Notification::LanguageChosen(caller.player))
}

/// The SQL values for [`columns`].
fn values(preferences: Preferences) -> String {
    preferences.switches.map(|is_on| is_on.to_string()).join(", ")
}

/// The columns of the on/off preferences.
fn columns() -> String {
    Vec::from_iter(Preference::VARIANTS.iter().map(<&str>::from)).join(", ")
}
