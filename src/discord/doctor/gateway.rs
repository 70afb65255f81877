//! Runs the bot's shard loop, and watches it identify, heartbeat and resume.

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
    time::Duration,
};

use tokio::{
    task::JoinHandle,
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;

use super::{
    failure::{Failure, REPORT_IT},
    requests::{Checked, RETRY_FOR, attempt},
};
use crate::discord::{
    error::FatalError,
    gateway::{Gateway, GatewayEvent, IdentifyLimiter, ShardGroup, ShardState, SharedShardState},
    rest::RestClient,
    setup::fetch_gateway_info,
    wire::UnreadableEvent,
};

/// How long each step may take. Two heartbeats fit into this time.
const TIME_LIMIT: Duration = Duration::from_secs(12);
/// Discord lets a bot identify once in five seconds.
const TIME_PER_SHARD: Duration = Duration::from_secs(6);
const LOOK_EVERY: Duration = Duration::from_millis(20);
const ADVICE: &str = "Check that the network lets WebSocket connections through and keeps them \
                      open. If it does, please report this, with the output of --json.";

/// Where to connect. All the connections of a run share this, and so keep to the identify limit.
pub struct GatewayAccess {
    gateway: Arc<Gateway>,
    shard_count: u32,
    first_unreadable: Arc<OnceLock<UnreadableEvent>>,
}

impl GatewayAccess {
    pub async fn fetch(rest: &RestClient) -> Checked<Self> {
        let info =
            attempt(rest, "The gateway was not found", fetch_gateway_info(rest, RETRY_FOR)).await?;
        let identifies = IdentifyLimiter::new(None, info.session_start_limit);
        let gateway = Gateway { url: info.url, token: rest.token(), identifies, app: None };
        Ok(Self {
            gateway: Arc::new(gateway),
            shard_count: info.shards,
            first_unreadable: Arc::default(),
        })
    }

    /// Starts a session on the first shard.
    pub async fn identify(&self) -> Checked<Connection> {
        let mut connection =
            self.start(0..1, SharedShardState::default(), self.noting_unreadable(), |_, _| {});
        connection.wait("No session began after Identify", TIME_LIMIT, |state| state.is_up).await?;
        Ok(connection)
    }

    /// Closes the connection, and resumes its session on a new one.
    pub async fn resume(&self, connection: Connection) -> Checked {
        let session_id =
            |state: &ShardState| state.session.as_ref().map(|session| session.session_id.clone());
        let state = connection.state.clone();
        state.lock().keeps_session = true;
        connection.close().await;
        state.lock().keeps_session = false;
        let before = session_id(&state.lock());
        let mut connection = self.start(0..1, state.clone(), self.noting_unreadable(), |_, _| {});
        let is_settled = |state: &ShardState| state.is_up || session_id(state) != before;
        connection.wait("Resume got no answer", TIME_LIMIT, is_settled).await?;
        let is_resumed = before.is_some() && session_id(&state.lock()) == before;
        let failure = connection.failure("Discord did not resume the session", REPORT_IT);
        connection.close().await;
        if is_resumed {
            Ok("the session goes on over a new connection".into())
        } else {
            Err(failure)
        }
    }

    /// Fails if the bot could not read an event of the session that was started and resumed.
    pub fn events(&self) -> Checked {
        match self.first_unreadable.get() {
            Some(event) => Err(Failure::of_unreadable(event)),
            None => Ok("the bot can read all that came in that session".into()),
        }
    }

    /// Starts a session on every shard, since commands and DMs may come on any of them.
    pub async fn listen(
        &self,
        on_event: impl Fn(GatewayEvent) + Send + Sync + 'static,
    ) -> Checked<Connection> {
        let shards_up = Arc::new(dashmap::DashSet::new());
        let reported = Arc::clone(&shards_up);
        let on_status = move |shard, is_up| {
            if is_up {
                reported.insert(shard);
            }
        };
        let count = self.shard_count;
        let mut connection = self.start(0..count, SharedShardState::default(), on_event, on_status);
        let time_limit = TIME_LIMIT + TIME_PER_SHARD * count;
        connection
            .wait("Not every shard connected", time_limit, |_| shards_up.len() == count as usize)
            .await?;
        Ok(connection)
    }

    /// A handler that keeps the first unreadable event, and ignores all the others.
    fn noting_unreadable(&self) -> impl Fn(GatewayEvent) + use<> {
        let first_unreadable = Arc::clone(&self.first_unreadable);
        move |event| {
            if let GatewayEvent::Unreadable(event) = event {
                first_unreadable.get_or_init(|| event);
            }
        }
    }

    fn start(
        &self,
        ids: Range<u32>,
        state: SharedShardState,
        on_event: impl Fn(GatewayEvent) + Send + Sync + 'static,
        on_status: impl Fn(u32, bool) + Send + Sync + 'static,
    ) -> Connection {
        let stop = CancellationToken::new();
        let shards = ShardGroup {
            gateway: Arc::clone(&self.gateway),
            ids,
            shard_count: self.shard_count,
            on_event: Box::new(on_event),
            on_status: Box::new(on_status),
            stop: stop.clone(),
        };
        Connection { task: Some(tokio::spawn(shards.run(state.clone()))), state, stop }
    }
}

/// Running shards, which stop when this is dropped.
pub struct Connection {
    /// The state of the first shard.
    state: SharedShardState,
    stop: CancellationToken,
    /// `None` once the task's result has been taken.
    task: Option<JoinHandle<Result<(), FatalError>>>,
}

impl Connection {
    pub async fn heartbeat(&mut self) -> Checked {
        self.wait("No heartbeat was acknowledged", TIME_LIMIT, |state| state.has_heartbeat).await?;
        Ok("Discord acknowledges it".into())
    }

    pub async fn close(mut self) {
        self.stop.cancel();
        if let Some(task) = self.task.take() {
            let _ = task.await;
        }
    }

    async fn wait(
        &mut self,
        problem: &str,
        time_limit: Duration,
        is_done: impl Fn(&ShardState) -> bool,
    ) -> Checked<()> {
        let deadline = Instant::now() + time_limit;
        while !is_done(&self.state.lock()) {
            if let Some(task) = self.task.take_if(|task| task.is_finished()) {
                let error =
                    task.await.ok().and_then(Result::err).unwrap_or(FatalError::ShardPanicked);
                return Err(self.failure(problem, REPORT_IT).caused_by(error));
            } else if Instant::now() > deadline {
                return Err(self.failure(&format!("{problem} within {time_limit:?}"), ADVICE));
            }
            sleep(LOOK_EVERY).await;
        }
        Ok(())
    }

    fn failure(&self, problem: &str, advice: &'static str) -> Box<Failure> {
        let (mut failure, state) = (Failure::new(problem, advice), self.state.lock());
        failure.route = Some("gateway".into());
        failure.code = state.last_close_code.map(u32::from);
        failure.cause = state.last_disconnect.clone();
        failure
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}
