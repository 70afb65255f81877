//! Other ways to tell a game's players, when its channel will not take the bot's message.

use super::{
    Bot,
    delivery::Delivery,
    reach::Obstacle,
    rest::{Failure, Urgency},
};
use crate::{
    app::{Gone, Untold},
    model::RoomKind,
    rules::Seat,
};

pub const UNKNOWN_CHANNEL: u32 = 10003;
const THREAD_CLOSED: [u32; 2] = [50083, 160005];

impl Bot {
    pub(super) async fn tell_otherwise(&self, untold: &Untold, failure: &Failure) -> Delivery {
        let (room, code) = (untold.table.room, failure.code().unwrap_or_default());
        if code == UNKNOWN_CHANNEL {
            self.app.servers.vanish(Gone::Room(room.id));
        } else if THREAD_CLOSED.contains(&code) {
            self.obstruct(Obstacle::LockedThread(room.id), true);
            self.tell_by_dm(untold).await;
        } else if *failure != Failure::Revoked && room.kind != RoomKind::Direct {
            // An interaction lets the bot speak even in a private thread that it is not in.
            if let Some((token, screen)) = self.tokens.spend(&untold.table).zip(self.render(untold))
                && let Ok(message) = self.follow_up_with(&token, &screen).await
            {
                return Delivery::Sent { screen: screen.into(), message, token: Some(token) };
            }
            self.tell_by_dm(untold).await;
        }
        self.failed(failure, "a channel's message")
    }

    /// Sends the board to whoever must act on it, and a result to both. Its buttons work there.
    async fn tell_by_dm(&self, Untold { notice, table, .. }: &Untold) {
        // Someone who is merely invited has not asked to hear from the bot.
        let joined = table.scene.was_accepted();
        let wanted = table.scene.ending().is_some() || self.app.outbox.is_current(table);
        let concerned =
            |&seat: &Seat| joined && wanted && table.scene.actor().is_none_or(|it| it == seat);
        for seat in Seat::BOTH.into_iter().filter(concerned) {
            let Some(person) = table.players[seat].person() else { continue };
            let screen = self.voice_for(person, table).await.redirected(notice.topic, table);
            let nonce = format!("{}{}", notice.id, <&str>::from(seat));
            match self.send_dm(person, &screen, nonce, Urgency::Clocked).await {
                Ok(()) => self.app.outbox.seen_by(person, table),
                Err(failure) => tracing::info!(%failure, "a player cannot be told by DM either"),
            }
        }
    }
}
