//! Runs the gateway connection of each shard.
//!
//! 1. Connect. A shard without a session first waits until the identify limit allows a new one.
//! 2. On Hello, resume the session if there is one, or else identify.
//! 3. Send heartbeats, and pass each event on. The shard is up from READY or RESUMED on, for as
//!    long as its heartbeats are answered promptly.
//! 4. When the connection ends, back off and start again at step 1, unless the close code is final.
//! 5. On a stop, close the connection. The session is kept only if another process will resume it.

use std::{convert::Infallible, ops::Range, sync::Arc, time::Duration};

use futures_util::StreamExt;
use secrecy::ExposeSecret;
use serde_json::{json, value::RawValue};
use serenity::model::gateway::GatewayIntents;
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until, timeout},
};
use tokio_tungstenite::tungstenite::{
    Message,
    protocol::{CloseFrame, frame::coding::CloseCode},
};
use tokio_util::sync::CancellationToken;

use super::{
    connection::Gateway,
    event::GatewayEvent,
    protocol::{Frame, Hello, close_code, opcode},
    session::{Session, SharedShardState},
    socket::{Disconnect, GIVE_UP_AFTER, Socket, open_socket, send_frame},
};
use crate::discord::error::FatalError;

/// Neither intent is privileged. `GUILDS` brings the events about deleted channels, locked threads
/// and outages.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::DIRECT_MESSAGES);
/// Heartbeats go out more often than Discord asks, so that a connection that dies silently costs a
/// player's clock at most this plus [`DOWN_AFTER`].
const MAX_HEARTBEAT_INTERVAL: Duration = Duration::from_secs(5);
/// A shard counts as down once a heartbeat has gone unanswered for this long.
const DOWN_AFTER: Duration = Duration::from_secs(2);
/// With this as the longest wait, one shard that keeps failing never uses up the day's identifies.
const MAX_BACKOFF: Duration = Duration::from_secs(120);
const RECONNECT_BACKOFF: Duration = Duration::from_millis(125);
const IDENTIFY_BACKOFF: Duration = Duration::from_secs(5);
/// A session that lasted this long was healthy, so the backoff between identifies starts afresh.
const HEALTHY_SESSION: Duration = Duration::from_secs(120);

/// The shards of one partition, and the callbacks that they report to.
pub struct ShardGroup {
    pub gateway: Arc<Gateway>,
    pub ids: Range<u32>,
    /// How many shards the bot has in all.
    pub shard_count: u32,
    /// Receives every event, in the order of its shard.
    pub on_event: Box<dyn Fn(GatewayEvent) + Send + Sync>,
    /// Receives a shard's id and whether it is up, each time that this changes.
    pub on_status: Box<dyn Fn(u32, bool) + Send + Sync>,
    pub stop: CancellationToken,
}

impl ShardGroup {
    /// Runs the shards until the stop or a final close code. The first shard starts in
    /// `first_state`, and any others start without a session.
    pub async fn run(self, first_state: SharedShardState) -> Result<(), FatalError> {
        let group = Arc::new(self);
        let mut first_state = Some(first_state);
        let mut shards = JoinSet::new();
        for id in group.ids.clone() {
            let state = first_state.take().unwrap_or_default();
            let shard =
                Shard { id, state, group: group.clone(), ready: false, last_identify: None };
            shards.spawn(shard.run());
        }
        while let Some(ended) = shards.join_next().await {
            ended.unwrap_or(Err(FatalError::ShardPanicked))?;
        }
        Ok(())
    }
}

struct Shard {
    id: u32,
    state: SharedShardState,
    group: Arc<ShardGroup>,
    /// Whether the current connection has got as far as READY or RESUMED.
    ready: bool,
    /// When the shard last identified, and how many short sessions in a row came before that.
    last_identify: Option<(Instant, u32)>,
}

impl Shard {
    async fn run(mut self) -> Result<(), FatalError> {
        let stop = self.group.stop.clone();
        let mut failures = 0;
        loop {
            let mut socket = None;
            let ended = stop.run_until_cancelled(self.connect(failures, &mut socket)).await;
            self.set_up(false);
            match ended {
                Some(Err(Disconnect::Recoverable(reason))) => {
                    tracing::warn!(
                        shard = self.id,
                        "the gateway is cut ({reason}); clocks are paused"
                    );
                    self.state.lock().last_disconnect = Some(reason);
                }
                Some(Err(Disconnect::Fatal(error))) => {
                    self.forget_session();
                    return Err(error);
                }
                None => {
                    self.close(socket).await;
                    return Ok(());
                }
            }
            failures = if std::mem::take(&mut self.ready) { 1 } else { failures + 1 };
        }
    }

    /// A normal close ends the session, so the bot is shown as offline at once. After any other
    /// close code, Discord keeps the events for the process that resumes the session.
    async fn close(&self, socket: Option<Socket>) {
        let keeps_session = self.state.lock().keeps_session;
        let code = if keeps_session || self.group.gateway.has_successor() {
            CloseCode::Restart
        } else {
            self.forget_session();
            CloseCode::Normal
        };
        if let Some(mut socket) = socket {
            let frame = CloseFrame { code, reason: "".into() };
            let _ = timeout(Duration::from_secs(1), socket.close(Some(frame))).await;
        }
    }

    /// Runs one connection until it ends. The socket is put in `slot`, so that the caller can still
    /// close it after cancelling this future.
    async fn connect(
        &mut self,
        failures: u32,
        slot: &mut Option<Socket>,
    ) -> Result<Infallible, Disconnect> {
        let gateway = &self.group.gateway;
        if failures > 0 {
            sleep(backoff(RECONNECT_BACKOFF, failures)).await;
            // Another process may hold the shard by now, and a connection from here would
            // disconnect that process.
            gateway.wait_for_lease_renewal().await;
        }
        let session = self.state.lock().session.clone();
        let url = match &session {
            // The session's own host may be what failed, so every third attempt uses the main host.
            Some(_) if failures > 0 && failures.is_multiple_of(3) => &gateway.url,
            Some(session) => &session.resume_gateway_url,
            None => {
                if let Some((identified_at, short_sessions)) = self.last_identify {
                    sleep_until(identified_at + backoff(IDENTIFY_BACKOFF, short_sessions)).await;
                }
                gateway.identifies.wait_for_turn(self.id).await;
                &gateway.url
            }
        };
        let socket = open_socket(url).await?;
        self.listen(slot.insert(socket)).await
    }

    async fn listen(&mut self, socket: &mut Socket) -> Result<Infallible, Disconnect> {
        let mut interval = MAX_HEARTBEAT_INTERVAL;
        let mut next_heartbeat = Instant::now() + interval;
        // This is the time of the first heartbeat since Discord's latest frame. READY may take any
        // time, as long as heartbeats are answered.
        let mut unanswered_since: Option<Instant> = None;
        loop {
            let mut down_at = unanswered_since.map(|since| since + DOWN_AFTER);
            if down_at.take_if(|at| *at <= Instant::now()).is_some() {
                self.set_up(false);
            }
            let message = tokio::select! {
                biased;
                () = sleep_until(next_heartbeat) => {
                    if unanswered_since.is_some_and(|since| since.elapsed() > GIVE_UP_AFTER) {
                        return Err(Disconnect::because("no answer"));
                    }
                    let session = self.state.lock().session.clone();
                    let sequence = session.map(|session| session.sequence);
                    send_frame(socket, opcode::HEARTBEAT, json!(sequence)).await?;
                    unanswered_since.get_or_insert_with(Instant::now);
                    next_heartbeat = Instant::now() + interval;
                    continue;
                }
                message = socket.next() => message.ok_or_else(|| Disconnect::because("closed"))??,
                () = sleep_until(down_at.unwrap_or(next_heartbeat)), if down_at.is_some() => continue,
            };
            let text = match message {
                Message::Text(text) => text,
                Message::Close(frame) => {
                    let code = frame.map_or(close_code::NO_STATUS, |frame| frame.code.into());
                    return Err(self.closed_by_discord(code));
                }
                _ => continue,
            };
            let Ok(frame) = serde_json::from_str::<Frame>(&text) else { continue };
            let data = frame.data.map_or("null", RawValue::get);
            match frame.opcode {
                opcode::DISPATCH => {
                    self.dispatch(frame.event_name.unwrap_or_default(), data);
                    if let Some((session, sequence)) =
                        self.state.lock().session.as_mut().zip(frame.sequence)
                    {
                        session.sequence = sequence;
                    }
                }
                opcode::HEARTBEAT => next_heartbeat = Instant::now(),
                opcode::HEARTBEAT_ACK => self.state.lock().has_heartbeat = true,
                opcode::RECONNECT => return Err(Disconnect::because("asked to reconnect")),
                opcode::INVALID_SESSION => {
                    let is_resumable = data == "true";
                    if !is_resumable {
                        self.forget_session();
                    }
                    return Err(Disconnect::because("invalid session"));
                }
                opcode::HELLO => {
                    let hello: Hello =
                        serde_json::from_str(data).map_err(|_| Disconnect::because("no hello"))?;
                    let asked = Duration::from_millis(hello.heartbeat_interval.max(100));
                    interval = asked.min(MAX_HEARTBEAT_INTERVAL);
                    next_heartbeat =
                        Instant::now() + interval.mul_f64(rand::random_range(0.5..1.0));
                    self.resume_or_identify(socket).await?;
                }
                _ => {}
            }
            if unanswered_since.take().is_some()
                || frame.event_name.is_some_and(completes_handshake)
            {
                self.set_up(self.ready);
            }
        }
    }

    async fn resume_or_identify(&mut self, socket: &mut Socket) -> Result<(), Disconnect> {
        let gateway = &self.group.gateway;
        let token = gateway.token.expose_secret();
        let session = self.state.lock().session.clone();
        if let Some(Session { session_id, sequence, .. }) = session {
            let resume = json!({ "token": token, "session_id": session_id, "seq": sequence });
            return send_frame(socket, opcode::RESUME, resume).await;
        }
        let now = Instant::now();
        if !gateway.identifies.try_spend().await {
            return Err(Disconnect::because("no identify is left"));
        }
        // The backoff before this identify does not count as part of the previous session's life.
        let short_session = self
            .last_identify
            .filter(|&(at, count)| now < at + HEALTHY_SESSION + backoff(IDENTIFY_BACKOFF, count));
        self.last_identify = Some((now, short_session.map_or(0, |(_, count)| count + 1)));
        let identify = json!({
            "token": token,
            "intents": INTENTS.bits(),
            "shard": [self.id, self.group.shard_count],
            "properties": { "os": std::env::consts::OS, "browser": "numeron", "device": "numeron" },
        });
        send_frame(socket, opcode::IDENTIFY, identify).await
    }

    fn dispatch(&mut self, name: &str, data: &str) {
        if name == "READY" {
            self.state.lock().session = serde_json::from_str(data).ok();
        }
        if completes_handshake(name) {
            self.ready = true;
            self.state.lock().is_replaying_stale_events = false;
            tracing::info!(shard = self.id, "connected to the gateway");
        }
        // Discord has shown the user that a stale interaction failed, and the user may have sent it
        // again.
        if name == "INTERACTION_CREATE" && self.state.lock().is_replaying_stale_events {
            return;
        }
        for event in GatewayEvent::parse(self.id, name, data) {
            (self.group.on_event)(event);
        }
    }

    fn closed_by_discord(&self, code: u16) -> Disconnect {
        use close_code::*;
        self.state.lock().last_close_code = Some(code);
        Disconnect::Fatal(match code {
            AUTHENTICATION_FAILED => FatalError::Token,
            INVALID_SHARD | SHARDING_REQUIRED => {
                FatalError::Closed(code, "the bot needs other shards; start it again")
            }
            INVALID_API_VERSION | INVALID_INTENTS | DISALLOWED_INTENTS => {
                FatalError::Closed(code, "it no longer takes this version; upgrade numeron")
            }
            _ => {
                if matches!(code, INVALID_SEQUENCE | SESSION_TIMED_OUT) {
                    self.forget_session();
                }
                return Disconnect::Recoverable(format!("closed with code {code}"));
            }
        })
    }

    fn set_up(&self, is_up: bool) {
        let was_up = std::mem::replace(&mut self.state.lock().is_up, is_up);
        if was_up != is_up {
            (self.group.on_status)(self.id, is_up);
        }
    }

    fn forget_session(&self) {
        self.state.lock().session = None;
    }
}

fn backoff(first: Duration, failures: u32) -> Duration {
    MAX_BACKOFF.min(first * (1 << failures.min(10)))
}

fn completes_handshake(event_name: &str) -> bool {
    matches!(event_name, "READY" | "RESUMED")
}
