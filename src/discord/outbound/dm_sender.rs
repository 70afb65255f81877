//! Sends a DM that is no reply. It goes to the player's stored DM channel, or waits until a new
//! channel may be opened.

use std::time::Duration;

use crate::{
    chat::layout::Screen,
    discord::{
        render::Payload,
        rest::{ApiRequest, Backoff, Priority, RequestError, RestClient, error_code},
    },
    service::{App, PlayerId, RoomId},
};

/// How long a DM is retried. After that, a request for a secret or a reply to a DM is of no use.
pub const DM_RETRY_FOR: Duration = Duration::from_secs(600);

pub struct OutgoingDm<'a> {
    pub to: PlayerId,
    pub nonce: String,
    pub priority: Priority,
    /// Returns the message as it should read at this moment, or `None` once the DM is no longer
    /// needed. This is called again after every wait.
    pub render: &'a (dyn Fn() -> Option<Screen> + Sync),
}

impl OutgoingDm<'_> {
    /// Returns the screen that was sent, or `None` if the DM was no longer needed by the time that
    /// it could go out.
    pub async fn send(&self, app: &App, rest: &RestClient) -> Result<Option<Screen>, RequestError> {
        let sent = tokio::time::timeout(DM_RETRY_FOR, self.send_with_retries(app, rest)).await;
        sent.unwrap_or_else(|_| Err(RequestError::Indeterminate("the DM waited too long".into())))
    }

    /// The steps are boxed, so that a DM which waits for its channel takes little memory.
    async fn send_with_retries(
        &self,
        app: &App,
        rest: &RestClient,
    ) -> Result<Option<Screen>, RequestError> {
        use error_code::{MISSING_ACCESS, UNKNOWN_CHANNEL};
        let channels = &app.direct_channels;
        let mut backoff = Backoff::new(DM_RETRY_FOR);
        // An unreadable database does no harm here, because opening the channel again returns the
        // same one.
        if let Ok(Some(stored)) = Box::pin(channels.get(self.to)).await {
            match Box::pin(self.post(rest, stored, &mut backoff)).await {
                // Access is missing if the stored channel was opened by another application.
                Err(RequestError::Refused { code: UNKNOWN_CHANNEL | MISSING_ACCESS, .. }) => {
                    channels.discard(self.to);
                }
                sent => return sent,
            }
        }
        let Some(opened) = self.open_channel(rest, &mut backoff).await? else { return Ok(None) };
        channels.remember(self.to, opened);
        Box::pin(self.post(rest, opened, &mut backoff)).await
    }

    async fn open_channel(
        &self,
        rest: &RestClient,
        backoff: &mut Backoff,
    ) -> Result<Option<RoomId>, RequestError> {
        let Some(user) = self.to.on_discord() else { return Ok(None) };
        loop {
            let is_needed = || (self.render)().is_some();
            match rest.open_dm(user, backoff.priority(self.priority), is_needed).await {
                Err(error) => backoff.wait_after(error).await?,
                opened => return opened,
            }
        }
    }

    async fn post(
        &self,
        rest: &RestClient,
        channel: RoomId,
        backoff: &mut Backoff,
    ) -> Result<Option<Screen>, RequestError> {
        while (self.render)().is_some() {
            let slot = rest.reserve_message(channel, backoff.priority(self.priority)).await;
            let Some(screen) = (self.render)() else { break };
            let payload = Payload::of(&screen).with_nonce(self.nonce.clone());
            match rest.send_reserved(ApiRequest::create_message(channel, &payload), slot).await {
                Ok(_) => return Ok(Some(screen)),
                Err(error) => backoff.wait_after(error).await?,
            }
        }
        Ok(None)
    }
}
