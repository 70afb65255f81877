//! Builds the inbound and outbound components of one partition, and hands each the others that it
//! uses.

use std::sync::Arc;

use super::process::{Dependencies, Process};
use crate::{
    discord::{
        inbound::{DmHandler, DuplicateFilter, EventRouter, InteractionHandler, ReplySender},
        outbound::{
            AnnouncementSender, BoardTracker, Claims, DareMessages, Dispatcher, DropReporter,
            MessageEditor, NoticeSender, PlayerNotices, ReminderSender, Responder, RoleAssigner,
            RoomNotices, SearchEndSender, SendQueues, StandingsMessage, TokenPool,
            TournamentThreads, TournamentUpdaters,
        },
        tasks::Tasks,
    },
    service::cluster::Partition,
};

/// The components that the partition's main loop drives. They keep all the others alive.
pub struct Components {
    pub tasks: Tasks,
    pub router: Arc<EventRouter>,
    pub dispatcher: Arc<Dispatcher>,
    pub roles: Arc<RoleAssigner>,
    pub reminders: Arc<ReminderSender>,
    pub dares: Arc<DareMessages>,
    pub search_ends: Arc<SearchEndSender>,
    queues: Arc<SendQueues>,
    tokens: Arc<TokenPool>,
    duplicates: Arc<DuplicateFilter>,
}

impl Components {
    pub fn new(process: &Process, partition: Partition, shard_count: u32) -> Self {
        let Process { dependencies, renderer, pictures, reachability, command_order, .. } = process;
        let Dependencies { app, storage, rest, identity, metrics, .. } = dependencies;
        let tasks = Tasks::default();
        let drops = DropReporter { app: app.clone(), metrics: metrics.clone() };
        let responder = Responder { rest: rest.clone(), application: identity.application };
        let queues = Arc::new(SendQueues::new(tasks.clone(), metrics.clone()));
        let claims = Arc::new(Claims::new(app.clone(), rest.clone(), tasks.clone()));
        let tokens = Arc::new(TokenPool::new(storage.clone()));
        let duplicates = Arc::new(DuplicateFilter::default());
        let editor = MessageEditor {
            rest: rest.clone(),
            application: identity.application,
            pictures: pictures.clone(),
            tasks: tasks.clone(),
        };
        let boards = Arc::new(BoardTracker::new(
            app.clone(),
            storage.clone(),
            partition,
            renderer.clone(),
            editor,
            tasks.clone(),
        ));
        let roles = Arc::new(RoleAssigner::new(
            app.clone(),
            rest.clone(),
            partition,
            drops.clone(),
            tasks.clone(),
        ));
        let standings = StandingsMessage {
            app: app.clone(),
            rest: rest.clone(),
            renderer: renderer.clone(),
            drops: drops.clone(),
        };
        let threads = TournamentThreads {
            app: app.clone(),
            rest: rest.clone(),
            renderer: renderer.clone(),
            drops: drops.clone(),
            bot_user: identity.user,
        };
        let tournaments =
            Arc::new(TournamentUpdaters::new(app.clone(), standings, threads, tasks.clone()));
        let notices = NoticeSender {
            app: app.clone(),
            queues: queues.clone(),
            boards: boards.clone(),
            tasks: tasks.clone(),
            to_room: RoomNotices {
                app: app.clone(),
                rest: rest.clone(),
                responder: responder.clone(),
                renderer: renderer.clone(),
                queues: queues.clone(),
                tokens: tokens.clone(),
                reachability: reachability.clone(),
                drops: drops.clone(),
                closing: tasks.closing().clone(),
            },
            to_player: PlayerNotices {
                app: app.clone(),
                rest: rest.clone(),
                renderer: renderer.clone(),
                drops: drops.clone(),
                lookups: Default::default(),
            },
        };
        let announcements = AnnouncementSender {
            app: app.clone(),
            rest: rest.clone(),
            renderer: renderer.clone(),
            pictures: pictures.clone(),
            queues: queues.clone(),
            roles: roles.clone(),
            drops: drops.clone(),
            closing: tasks.closing().clone(),
        };
        let reminders = Arc::new(ReminderSender {
            app: app.clone(),
            rest: rest.clone(),
            renderer: renderer.clone(),
            drops: drops.clone(),
        });
        let dares = Arc::new(DareMessages {
            app: app.clone(),
            rest: rest.clone(),
            responder: responder.clone(),
            renderer: renderer.clone(),
            drops: drops.clone(),
            partition,
            editable: Default::default(),
        });
        let search_ends = Arc::new(SearchEndSender {
            app: app.clone(),
            drops: drops.clone(),
            responder: responder.clone(),
            renderer: renderer.clone(),
        });
        let dispatcher = Arc::new(Dispatcher {
            app: app.clone(),
            partition,
            notices: Arc::new(notices),
            announcements: Arc::new(announcements),
            tournaments: tournaments.clone(),
            boards: boards.clone(),
            claims: claims.clone(),
            tokens: tokens.clone(),
            tasks: tasks.clone(),
        });

        let replies = ReplySender {
            app: app.clone(),
            partition,
            responder: responder.clone(),
            renderer: renderer.clone(),
            pictures: pictures.clone(),
            queues: queues.clone(),
            boards,
            tokens: tokens.clone(),
            tournaments,
            dares: dares.clone(),
        };
        let interactions = InteractionHandler {
            app: app.clone(),
            rest: rest.clone(),
            bot_user: identity.user,
            responder,
            renderer: renderer.clone(),
            metrics: metrics.clone(),
            duplicates: duplicates.clone(),
            order: command_order.clone(),
            claims,
            replies,
        };
        let direct_messages = DmHandler {
            app: app.clone(),
            rest: rest.clone(),
            renderer: renderer.clone(),
            metrics: metrics.clone(),
            duplicates: duplicates.clone(),
            queues: queues.clone(),
            drops,
            tasks: tasks.clone(),
            order: command_order.clone(),
        };
        let router = Arc::new(EventRouter {
            app: app.clone(),
            bot_user: identity.user,
            shard_count,
            reachability: reachability.clone(),
            interactions: Arc::new(interactions),
            direct_messages: Arc::new(direct_messages),
            listed_servers: Arc::default(),
            tasks: tasks.clone(),
        });
        Self {
            tasks,
            router,
            dispatcher,
            roles,
            reminders,
            dares,
            search_ends,
            queues,
            tokens,
            duplicates,
        }
    }

    /// Drops whatever the components remember and no longer need.
    pub fn sweep(&self) {
        self.duplicates.sweep();
        self.tokens.sweep();
        self.roles.sweep();
    }
}

impl Drop for Components {
    fn drop(&mut self) {
        self.queues.clear();
    }
}
