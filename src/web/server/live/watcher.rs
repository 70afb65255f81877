//! Turns the changes that the services commit, in any process, into topics for the sockets.

use std::sync::Arc;

use super::subscriptions::Topic;
use crate::{
    service::{
        EventId,
        commit::{Notification, Watcher},
        games::GameOutline,
        tournaments::Tournament,
    },
    web::server::state::ServerState,
};

pub struct ChangeWatcher(pub Arc<ServerState>);

impl Watcher for ChangeWatcher {
    fn any_game_changed(self: Arc<Self>, game: &GameOutline, _: Option<EventId>) {
        if let Some(dare) = game.dare {
            self.0.subscriptions.publish(Topic::Dare(dare));
        }
        let players = game.players.people().map(Topic::Player);
        let channels =
            game.rooms().filter(|_| !game.is_private).map(|room| Topic::Channel(room.id));
        let setting_up = game.players.people().filter(|_| !game.has_had_a_turn);
        let set_ups = setting_up.map(|player| Topic::SetUp(game.venue.key(), player));
        for topic in players.chain([Topic::Game(game.id)]).chain(channels).chain(set_ups) {
            self.0.subscriptions.publish(topic);
        }
    }

    fn tournament_changed(self: Arc<Self>, tournament: &Arc<Tournament>) {
        self.0.subscriptions.publish(Topic::Tournament(tournament.info.id));
    }

    fn notified(self: Arc<Self>, notification: &Notification) {
        let ServerState { subscriptions, presence, .. } = &*self.0;
        match *notification {
            Notification::Noted(game, None) => subscriptions.publish(Topic::Game(game)),
            Notification::Noted(game, Some(player)) => {
                subscriptions.publish(Topic::Notes(game, player));
            }
            Notification::Dare(dare) => subscriptions.publish(Topic::Dare(dare)),
            Notification::SignedOut(player) => subscriptions.publish(Topic::Sessions(player)),
            Notification::Forgotten(player) => subscriptions.publish_forgotten(player),
            Notification::Present(channel, process, ref people) => {
                let changed = presence.record_report(channel, process, people);
                if changed {
                    subscriptions.publish(Topic::Channel(channel));
                }
            }
            _ => {}
        }
    }
}
