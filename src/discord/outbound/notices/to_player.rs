//! Sends a notice to one player by DM, in that player's own language.

use std::{sync::Arc, time::Duration};

use tokio::sync::Mutex;

use super::delivery::{Delivery, PlacedNotice};
use crate::{
    discord::{
        outbound::{dm_sender::OutgoingDm, drops::DropReporter},
        render::Renderer,
        rest::{Priority, RequestError, RestClient, error_code},
    },
    rules::Seat,
    service::{App, Language, PlayerId, commit::Topic, players::Preference},
};

/// The pause before a DM is tried again, after all its own retries have failed.
const OUTAGE_PAUSE: Duration = Duration::from_secs(5);

pub struct PlayerNotices {
    pub app: Arc<App>,
    pub rest: Arc<RestClient>,
    pub renderer: Arc<Renderer>,
    pub drops: DropReporter,
    /// Held while a DM's recipient is looked up. A crowd of DMs would otherwise take all the database's
    /// connections from the commands.
    pub lookups: Mutex<()>,
}

impl PlayerNotices {
    /// Sends a notice that is addressed to the player, unless it asks for a secret and the player
    /// has turned such DMs off.
    pub async fn send(&self, person: PlayerId, placed: &PlacedNotice) -> Delivery {
        let PlacedNotice { notice, game_view, place, .. } = placed;
        let outbox = &self.app.outbox;
        let language = {
            let _turn = self.lookups.lock().await;
            Box::pin(self.language_if_wanted(person, placed)).await
        };
        let Some(language) = language else { return Delivery::Dropped };
        // The DM may have waited, so its countdown is taken from the game as it is now.
        let render = || {
            let live =
                outbox.live_view(game_view.id).filter(|_| outbox.is_wanted(notice, game_view))?;
            Some(self.renderer.dm_notice(language, *place, notice.topic, &live))
        };
        let dm = OutgoingDm {
            to: person,
            nonce: notice.id.to_string(),
            priority: Priority::Optional,
            render: &render,
        };
        match dm.send(&self.app, &self.rest).await {
            Ok(Some(screen)) => {
                Delivery::Sent { screen: screen.into(), message: None, token: None }
            }
            Ok(None) => Delivery::Dropped,
            Err(error) => {
                self.drops.report(&error, "a DM");
                Delivery::after_error(&error)
            }
        }
    }

    /// The player's language, or `None` if the notice is of no more use or the player wants none.
    async fn language_if_wanted(
        &self,
        person: PlayerId,
        placed: &PlacedNotice,
    ) -> Option<Language> {
        let PlacedNotice { notice, game_view, place, .. } = placed;
        let App { outbox, preferences, profiles, .. } = &*self.app;
        if !outbox.is_wanted(notice, game_view)
            || notice.topic == Topic::Secret
                && !preferences.of(person).await.get(Preference::SecretDm)
        {
            return None;
        }
        Some(profiles.language_of(person).await.unwrap_or(place.language))
    }

    /// Sends the player a notice that the game's room refused, and returns whether it was sent.
    ///
    /// In a duel that is played apart, a player who refuses this DM too counts as told, so that their
    /// clock runs. Otherwise they could avoid any loss by blocking the bot.
    pub async fn send_redirected(
        &self,
        person: PlayerId,
        seat: Seat,
        placed: &PlacedNotice,
    ) -> bool {
        let PlacedNotice { notice, game_view, place, .. } = placed;
        let language = self.app.profiles.language_of(person).await.unwrap_or(place.language);
        let render = || {
            let is_wanted =
                game_view.state.ending().is_some() || self.app.outbox.is_current(game_view);
            is_wanted
                .then(|| self.renderer.redirected_notice(language, *place, notice.topic, game_view))
        };
        let nonce = format!("{}{}", notice.id, <&str>::from(seat));
        let dm = OutgoingDm { to: person, nonce, priority: Priority::Clocked, render: &render };
        // Nothing else starts the clock of such a duel's turn, so its DM outlasts an outage.
        let starts_a_clock = game_view.is_apart() && game_view.state.ending().is_none();
        let sent = loop {
            match dm.send(&self.app, &self.rest).await {
                Err(RequestError::Indeterminate(_) | RequestError::RateLimited(_))
                    if starts_a_clock =>
                {
                    tokio::time::sleep(OUTAGE_PAUSE).await
                }
                sent => break sent,
            }
        };
        match &sent {
            Ok(Some(_)) => self.app.outbox.seen_by(person, game_view),
            Ok(None) => {}
            Err(error) => {
                tracing::info!(%error, "a player cannot be reached by DM either");
                if game_view.is_apart() && is_refused_by_recipient(error) {
                    self.app.outbox.seen_by(person, game_view);
                }
            }
        }
        matches!(sent, Ok(Some(_)))
    }
}

/// Whether a DM failed because of its recipient, and not through a fault of Discord or of the bot.
fn is_refused_by_recipient(error: &RequestError) -> bool {
    use error_code::{CANNOT_DM, NO_MUTUAL_SERVERS, UNKNOWN_USER};
    matches!(error.code(), Some(CANNOT_DM | NO_MUTUAL_SERVERS | UNKNOWN_USER))
}
