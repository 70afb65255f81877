//! Messages that players send to the bot in private.

use std::sync::Arc;

use serenity::model::channel::Message;

use super::Bot;
use crate::{
    app::{Command, Origin, Refusal, Reply},
    id::{ChannelId, EventId, UserId},
    language::Language,
    store::Venue,
};

impl Bot {
    pub(super) fn on_dm(self: &Arc<Self>, message: Message) {
        let (event, channel) = (EventId(message.id.into()), ChannelId(message.channel_id.into()));
        let origin = Origin {
            event: Some(event),
            user: UserId(message.author.id.into()),
            venue: Venue { channel, guild: None },
            language: Language::guess(&message.content),
            moderator: false,
            threads: false,
        };
        // The reply takes its place now, ahead of any news that the message brings about.
        let reply = self.reserve_reply(channel, event);
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let outcome = match bot.repeats.enter(&origin, &message.content).await {
                Some(turn) => {
                    let outcome = bot.app.run(origin, Command::Say(message.content)).await;
                    if outcome.is_ok() {
                        turn.answered_by(None);
                    }
                    outcome
                }
                None => Err(Refusal::Repeated),
            };
            bot.metrics.count(&outcome);
            // News is its own answer: with the claim dropped, it is posted in this channel.
            if !matches!(outcome, Ok(Reply::News(_))) {
                let language = bot.app.language_of(origin.user).await.unwrap_or(origin.language);
                let mut screen = bot.voice(language).outcome(&outcome);
                // Whoever types the daily's calls needs no button, and none is left to go stale.
                if let Ok(Reply::Daily(report)) = &outcome
                    && report.result.is_none()
                {
                    screen.rows.clear();
                    bot.replace_board(&report.table, None);
                }
                let _ = reply.send(screen);
            }
        });
    }
}
