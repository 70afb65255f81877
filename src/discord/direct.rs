//! Messages that players send to the bot in private.

use std::sync::Arc;

use super::{Bot, wire::Message};
use crate::{
    app::Trouble,
    chat::{self, Command, Origin, Problem, Reply},
    model::{EventId, Language, PlayerId, Room, RoomId, RoomKind, UserId},
};

impl Bot {
    pub(super) fn on_dm(self: &Arc<Self>, message: Message) {
        let (event, text) = (EventId(message.id.0), message.content.0);
        let origin = Origin {
            event: Some(event),
            player: PlayerId::Discord(UserId(message.author.id.0)),
            room: Room { id: RoomId(message.channel_id.0), kind: RoomKind::Direct },
            language: Language::guess(&text),
            moderator: false,
            threads: false,
            muffled: false,
        };
        // The reply takes its place now, ahead of any news that the message brings about.
        let reply = self.reserve_reply(origin.room.id, event);
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let outcome = match bot.repeats.enter(&origin, &text).await {
                Some(pass) => {
                    let outcome = chat::run(&bot.app, origin, Command::Say(text)).await;
                    if outcome.is_ok() {
                        pass.answered_by(None);
                    }
                    outcome
                }
                None => Err(Problem::refused(Trouble::Repeated)),
            };
            bot.count(&outcome);
            // News is its own answer: nothing has claimed it, so it is posted here.
            if !matches!(outcome, Ok(Reply::News(_))) {
                let language = bot.app.records.language_of(origin.player).await;
                let mut screen = bot.voice(language.unwrap_or(origin.language)).outcome(&outcome);
                // Whoever types the daily's calls needs no button, and none is left to go stale.
                if let Ok(Reply::Daily(report)) = &outcome
                    && report.result.is_none()
                {
                    screen.rows.clear();
                    bot.retire_board(report.table.id);
                }
                let _ = reply.send(screen);
            }
        });
    }
}
