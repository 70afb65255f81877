//! What the partitions of one process share.

use std::sync::Arc;

use reqwest::Url;

use crate::{
    chat::Directory,
    discord::{
        directory::{ChannelAudiences, DiscordDirectory},
        gateway::{Gateway, GatewayInfo, IdentifyLimiter},
        inbound::CommandOrder,
        reachability::ReachabilityTracker,
        render::{Pictures, Renderer},
        rest::RestClient,
        setup::Identity,
        storage::DiscordStorage,
    },
    metrics::Metrics,
    service::App,
};

/// What the caller of `serve` provides.
pub struct Dependencies {
    pub app: Arc<App>,
    /// Stores what the front end itself must remember across a restart.
    pub storage: DiscordStorage,
    pub rest: Arc<RestClient>,
    pub directory: Arc<DiscordDirectory>,
    pub identity: Identity,
    pub metrics: Arc<Metrics>,
    pub privacy_url: Option<Url>,
    /// The address of the web board, if the board is turned on.
    pub board_url: Option<Url>,
}

/// The components that exist once in a process, however many partitions it holds.
pub struct Process {
    pub dependencies: Dependencies,
    /// The number of shards that Discord recommended at start-up.
    pub shard_count: u32,
    pub gateway: Arc<Gateway>,
    pub renderer: Arc<Renderer>,
    pub pictures: Arc<Pictures>,
    pub reachability: Arc<ReachabilityTracker>,
    /// The partitions share this, because a player's DMs and interactions may come on different shards.
    pub command_order: Arc<CommandOrder>,
}

impl Process {
    pub fn new(dependencies: Dependencies, info: GatewayInfo) -> Self {
        let Dependencies { app, storage, rest, directory, identity, .. } = &dependencies;
        let audiences = ChannelAudiences::new(rest.clone(), identity.user);
        app.tournaments.visibility.ask(Arc::new(audiences));
        let renderer = Renderer {
            bot_user: identity.user,
            has_activity: directory.activity().is_some(),
            board_url: dependencies.board_url.clone(),
            privacy_url: dependencies.privacy_url.clone(),
        };
        let gateway = Gateway {
            url: info.url,
            token: rest.token(),
            identifies: IdentifyLimiter::new(Some(storage.clone()), info.session_start_limit),
            app: Some(app.clone()),
        };
        Self {
            shard_count: info.shards.max(1),
            gateway: Arc::new(gateway),
            renderer: Arc::new(renderer),
            pictures: Arc::new(Pictures::new(directory.clone())),
            reachability: Arc::new(ReachabilityTracker::new(app.clone())),
            command_order: Arc::default(),
            dependencies,
        }
    }

    /// Records whether a shard is up, or with `None` that this process has given it away. The
    /// process may use the same share of the global rate limit as it holds of the shards.
    pub fn set_shard(&self, shard: u32, shard_count: u32, is_up: Option<bool>) {
        let own_shards = self.reachability.set_shard(shard, shard_count, is_up);
        self.dependencies.rest.set_share(own_shards.len() as f64 / f64::from(shard_count));
        self.dependencies.metrics.set_shards(own_shards, shard_count);
    }
}
