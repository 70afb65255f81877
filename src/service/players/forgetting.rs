//! Deleting a player from all that is stored.

use std::sync::Arc;

use super::{languages::ChosenLanguages, sql};
use crate::{
    db::Write,
    rules::{Denied, Illegal},
    service::{
        Caller, PlayerId, Refusal,
        commit::{Committer, Notification, Transaction, outbox_sql},
        dares,
        games::{self, GameRepository, GameService},
        queue, ratings, seasons,
        servers::Champions,
        sharing,
        tournaments::{self, Tournaments},
    },
};

pub struct Forgetting {
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
    pub(in crate::service) tournaments: Arc<Tournaments>,
    pub(in crate::service) languages: Arc<ChosenLanguages>,
}

impl Forgetting {
    /// Leaves the queue, every tournament and every live game, and then deletes the caller's data.
    pub async fn forget(&self, caller: &Caller) -> Result<(), Refusal> {
        // The search ends first, or the queue could start a game after the last one was quit.
        self.committer.commit(Transaction::of([queue::sql::stop(caller.player)])).await?;
        let mut transaction = Transaction::of(self.tournaments.leave_all(caller).await?);
        while let Some(game) =
            self.games.of_player(caller.player).await?.first().map(|record| record.id)
        {
            match self.game_service.change(None, game, |edit| edit.quit(caller)).await {
                Ok(_) | Err(Refusal::Rules(Denied::Illegal(Illegal::GameOver))) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        transaction.append(erase_player(caller.player));
        self.committer.commit_for(caller, transaction).await?;
        self.languages.reload(caller.player).await?;
        Ok(self.tournaments.cache.reload_those_of(caller.player).await?)
    }
}

/// Deletes a player who has no live game. Every feature that stores a player's id is listed here.
pub fn erase_player(player: PlayerId) -> Transaction {
    let features = [
        dares::sql::forget,
        games::sql::forget,
        ratings::sql::forget,
        outbox_sql::forget,
        sql::forget,
        sharing::sql::forget,
        tournaments::sql::forget,
        Champions::forget,
        seasons::sql::forget,
    ];
    Transaction::of(features.map(|forget| forget(player)).map(Write::erasing))
        .notifying(Notification::Forgotten(player))
}
