//! Passes each gateway event to the component that handles it.

use std::sync::Arc;

use super::{
    direct_messages::DmHandler, interactions::InteractionHandler, membership::ListedServers,
    parse::parse_interaction,
};
use crate::{
    discord::{
        gateway::GatewayEvent,
        reachability::{Obstacle, ReachabilityTracker},
        tasks::Tasks,
        wire::Id,
    },
    service::{App, EventId, UserId, servers::RemovedPlace},
};

pub struct EventRouter {
    pub app: Arc<App>,
    pub bot_user: UserId,
    pub shard_count: u32,
    pub reachability: Arc<ReachabilityTracker>,
    pub interactions: Arc<InteractionHandler>,
    pub direct_messages: Arc<DmHandler>,
    pub listed_servers: Arc<ListedServers>,
    pub tasks: Tasks,
}

impl EventRouter {
    /// This runs on the shard's own task, so it must not wait. Any work that waits is spawned.
    pub fn route(&self, event: GatewayEvent) {
        let Self { app, reachability, shard_count, .. } = self;
        // Discord may deliver an event twice, for example when a session is resumed.
        let is_new = |id: Id| app.requests.first_sight(EventId(id.0));
        match event {
            GatewayEvent::RoomDeleted(room) => {
                app.removals.place_removed(RemovedPlace::Room(room));
                reachability.set_thread_locked(room, false);
            }
            GatewayEvent::ThreadUpdated { id, locked } => {
                reachability.set_thread_locked(id, locked)
            }
            GatewayEvent::MemberOfServer { id, available } => {
                self.listed_servers.add(id, *shard_count);
                app.removals.member_of(id);
                reachability.set_obstacle(Obstacle::ServerOutage(id), !available);
            }
            GatewayEvent::RemovedFromServer(server) => {
                app.removals.removed_from(server);
                reachability.set_obstacle(Obstacle::ServerOutage(server), false);
            }
            GatewayEvent::AllServers { shard, servers } => {
                reachability.forget_outages(shard, *shard_count, &servers);
                let check = self.listed_servers.clone().find_removals(
                    app.clone(),
                    shard,
                    *shard_count,
                    servers,
                );
                self.tasks.spawn_until_closing(check);
            }
            GatewayEvent::Interaction(interaction) => {
                if is_new(interaction.id)
                    && let Some(parsed) = parse_interaction(*interaction, self.bot_user)
                {
                    // An interaction from someone whom a lock would stop shows that the thread is open.
                    if !parsed.ignores_locks {
                        reachability.set_thread_locked(parsed.origin.room.id, false);
                    }
                    let tickets = self.interactions.tickets_for(&parsed);
                    self.tasks.spawn(self.interactions.clone().handle(parsed, tickets));
                }
            }
            // The parser has logged it.
            GatewayEvent::Unreadable(_) => {}
            GatewayEvent::UnreadableInteraction(header) => {
                if is_new(header.id) {
                    self.tasks.spawn(self.interactions.clone().answer_unreadable(header));
                }
            }
            GatewayEvent::Message(message) => {
                if message.is_dm_from_a_person() && is_new(message.id) {
                    self.direct_messages.handle(message);
                }
            }
        }
    }
}
