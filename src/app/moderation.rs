//! What a server does to its games: by its moderators, or by deleting their place.

use std::sync::Arc;

use super::{App, Origin, Outcome, Refusal, Reply, change::Change, duties::RETRY_AFTER};
use crate::{
    id::{ChannelId, GuildId, UserId},
    rules::{Action, Stop},
    store::{SettingsChange, Write},
};

/// A place that the bot can never reach again.
#[derive(Clone, Copy, Debug)]
pub enum Gone {
    Channel(ChannelId),
    Guild(GuildId),
}

impl App {
    pub(super) async fn abort(&self, origin: &Origin) -> Outcome {
        moderated(origin)?;
        let lock = self.live.lock(origin.venue.channel).await;
        let record = self.live.duel_in(origin.venue.channel).ok_or(Refusal::NoDuelHere)?;
        Change::of(self, &lock, record).act(Action::Stop(Stop::Abort))?.announce(origin).await
    }

    pub(super) async fn settings(&self, origin: &Origin, change: SettingsChange) -> Outcome {
        let guild = moderated(origin)?;
        if change != SettingsChange::default() {
            self.commit(origin, Write::Settings(guild, change)).await?;
        }
        Ok(Reply::Settings(self.store.settings(guild).await?))
    }

    pub(super) async fn reset(&self, origin: &Origin, player: UserId) -> Outcome {
        let guild = moderated(origin)?;
        self.store.standing(guild, player).await?.ok_or(Refusal::NotRated(player))?;
        self.commit(origin, Write::ResetRating(guild, player)).await?;
        Ok(Reply::RatingReset(player))
    }

    /// Ends the place's games without a result, as soon as the database allows.
    pub fn vanish(self: &Arc<Self>, gone: Gone) {
        let games = match gone {
            Gone::Channel(channel) => self.live.in_channel(channel).map(|it| it.id).collect(),
            Gone::Guild(guild) => self.live.ids_where(|it| it.venue.guild == Some(guild)),
        };
        for game in games {
            let app = Arc::clone(self);
            self.tasks.spawn(async move {
                while let Some((lock, record)) = app.live.lock_game(game).await {
                    let change = Change::of(&app, &lock, record).act(Action::Stop(Stop::Vanish));
                    let Ok(change) = change else { break };
                    if change.commit(None).await.is_ok() || app.closing.is_cancelled() {
                        break;
                    }
                    drop(lock);
                    tokio::time::sleep(RETRY_AFTER).await;
                }
            });
        }
    }
}

fn moderated(origin: &Origin) -> Result<GuildId, Refusal> {
    let guild = origin.guild()?;
    origin.moderator.then_some(guild).ok_or(Refusal::ModeratorsOnly)
}
