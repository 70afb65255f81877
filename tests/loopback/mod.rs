//! A fake Discord on loopback, with the real binary connected to it.
//!
//! 1. [`Discord`] serves the gateway and the REST routes, and records all that happens in a
//!    [`World`].
//! 2. [`Bot`] runs the binary against that server.
//! 3. [`Table`] acts as the users of one channel, and reads what they would see.
//! 4. A test waits with [`until`] for what it expects, since the bot is another process.

mod activity;
pub mod board;
mod bodies;
mod deletions;
mod field;
mod gateway;
pub mod limits;
mod model;
pub mod postgres;
mod process;
mod proxy;
mod rest;
mod sql;
mod table;

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

pub use activity::CLIENT_SECRET;
use axum::{
    Router,
    http::HeaderMap,
    routing::{get, post},
};
pub use field::TournamentDriver;
pub use gateway::GatewayTrouble;
pub use model::{Channel, Interaction, Message, User, message_wire, snowflake};
pub use postgres::ReservedPort;
pub use process::{Bot, Monitor};
pub use proxy::{Proxy, Wire};
pub use rest::{Fault, Request};
use serde_json::{Value, json};
pub use sql::Sql;
pub use table::{Answer, Table};
use tokio::runtime::Runtime;
use tokio_util::sync::CancellationToken;

pub const TOKEN: &str = "loopback.bot-token.for-tests";
/// The id of both the bot's user and its application.
pub const BOT_ID: u64 = 4_194_304_000_001;

/// How long a test waits for something. Only a failing test waits this long, so the limit is
/// generous to slow machines.
const PATIENCE: Duration = Duration::from_secs(60);

/// The whole state of the fake Discord. Tests read and change it directly.
#[derive(Default)]
pub struct World {
    /// Each channel's messages from the bot, oldest first.
    pub messages: HashMap<u64, Vec<Message>>,
    /// When this is `Some`, every message is added to it when posted and after each edit.
    pub journal: Option<Vec<Message>>,
    pub interactions: HashMap<u64, Interaction>,
    pub commands: Value,
    pub application: Value,
    /// The channels where the bot is not a member.
    foreign: HashSet<u64>,
    /// The channels where every answer turns private, whatever the permissions say.
    pub forced_private: HashSet<u64>,
    pub requests: Vec<Request>,
    /// Requests that the real Discord would have refused, or that a player should never see. Any
    /// entry fails the test.
    pub violations: Vec<String>,
    pub threads: Vec<u64>,
    /// Each thread as Discord lists it.
    pub thread_list: HashMap<u64, Value>,
    /// The answer to `GET /guilds/{id}`, which includes the roles.
    pub guild: Value,
    /// The channels that a test has described. Any other is a text channel with the usual permissions.
    pub channels: HashMap<u64, Channel>,
    /// Each channel's permission overwrites, besides the bot's own.
    pub overwrites: HashMap<u64, Vec<Value>>,
    /// Each member's roles.
    pub roles: HashMap<u64, Vec<u64>>,
    /// Display names by user id. Every other user has the name in [`User::wire`].
    pub names: HashMap<u64, String>,
    /// Nicknames by user id, which hold in every server.
    pub nicknames: HashMap<u64, String>,
    activities: activity::Activities,
    /// How often the bot has connected to the address that READY gives for resuming.
    pub connections_for_resuming: usize,
    /// The servers that READY lists, each with whether it is available. With `None`, READY has no
    /// list.
    pub servers: Option<HashMap<u64, bool>>,
    pub shards: Vec<gateway::Shard>,
    pub gateway_trouble: Option<GatewayTrouble>,
    pub heartbeats: usize,
    /// How many identifies the day allows.
    pub allowance: usize,
    /// The rate limit on posts to one channel, as a count and the length of its window.
    pub channel_limit: Option<(u32, Duration)>,
    /// The rate limit on opening DM channels, as a count and the length of its window.
    pub dm_opening_limit: Option<(u32, Duration)>,
    /// How many requests went beyond `channel_limit` or `dm_opening_limit`.
    pub over_limit: usize,
    /// Each limited route's window: when it ends, and how much of it is used.
    windows: HashMap<String, (Instant, u32)>,
    faults: Vec<rest::PlannedFault>,
    released: CancellationToken,
    /// The id of the message that was posted with each nonce.
    pub nonces: HashMap<String, u64>,
    pub url: String,
}

#[derive(Clone)]
struct Shared(Arc<Mutex<World>>);

impl Shared {
    fn lock(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone)]
pub struct Discord {
    world: Shared,
    _server: Arc<Runtime>,
}

impl Discord {
    pub fn start(shards: usize) -> Self {
        let server = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let listener = server.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let shards = (0..shards).map(|_| Default::default()).collect();
        let installs = json!({ "0": {}, "1": {} });
        let application = json!({ "id": BOT_ID.to_string(), "integration_types_config": installs });
        let world = Shared(Arc::new(Mutex::new(World {
            url,
            shards,
            application,
            allowance: 1000,
            commands: json!([]),
            ..World::default()
        })));
        let routes = Router::new()
            .route("/", get(gateway::serve))
            .route("/resume/", get(gateway::serve_for_resuming))
            .route("/api/v10/oauth2/token", post(activity::token))
            .route("/api/v10/oauth2/@me", get(activity::me))
            .fallback(rest::serve);
        let listener =
            axum::serve::ListenerExt::tap_io(listener, |tcp| drop(tcp.set_nodelay(true)));
        server.spawn(axum::serve(listener, routes.with_state(world.clone())).into_future());
        Self { world, _server: Arc::new(server) }
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock()
    }

    #[track_caller]
    pub fn until<T>(&self, what: &str, mut look: impl FnMut(&World) -> Option<T>) -> T {
        until(what, || look(&self.world()))
    }

    /// Applies the fault to the next `times` requests whose method and path contain `route`.
    pub fn fail(&self, route: impl Into<String>, times: usize, fault: Fault) {
        self.world().faults.push(rest::PlannedFault { route: route.into(), times, fault });
    }

    /// Lets every request that has met [`Fault::Hold`] go on. Later ones are not held.
    pub fn release(&self) {
        self.world().released.cancel();
    }

    /// Cancels all planned faults.
    pub fn clear_faults(&self) {
        self.world().faults.clear();
    }

    pub fn requests(&self, route: &str) -> Vec<Request> {
        self.world()
            .requests
            .iter()
            .filter(|request| request.route.contains(route))
            .cloned()
            .collect()
    }
}

impl World {
    /// Records a violation if a request lacks the `User-Agent` that Discord demands of bots.
    fn check_user_agent(&mut self, request: &str, headers: &HeaderMap) {
        let agent = headers.get("user-agent");
        if !agent.is_some_and(|agent| agent.as_bytes().starts_with(b"DiscordBot (")) {
            self.violations.push(format!("{request} has no bot's User-Agent"));
        }
    }

    pub fn messages_in(&self, channel: u64) -> &[Message] {
        self.messages.get(&channel).map_or(&[], Vec::as_slice)
    }

    /// Returns the message that answers an interaction, or that the interaction has updated.
    pub fn answer_to(&self, interaction: u64) -> Option<&Message> {
        let Interaction { channel, message: answer, .. } = self.interactions.get(&interaction)?;
        self.messages_in(*channel).iter().rfind(|message| Some(message.id) == *answer)
    }
}

/// Polls `look` until it returns a value. After [`PATIENCE`] the test fails, naming `what`.
#[track_caller]
pub fn until<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}
