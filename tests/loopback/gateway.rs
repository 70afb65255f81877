//! The gateway: hello, identify, heartbeats, events, and resuming with a replay.

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    http::HeaderMap,
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{
    Discord, Shared, TOKEN, World,
    limits::{
        self,
        gateway::{HEARTBEAT, IDENTIFY, INVALID_SHARD, RESUME},
    },
    snowflake,
};

const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;

// The opcodes that Discord sends.
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

// The gateway's close codes.
const NORMAL_CLOSURE: u16 = 1000;
const GOING_AWAY: u16 = 1001;
const UNKNOWN_ERROR: u16 = 4000;
const AUTHENTICATION_FAILED: u16 = 4004;
const DISALLOWED_INTENTS: u16 = 4014;

#[derive(Clone, Copy, PartialEq)]
pub enum GatewayTrouble {
    /// Each connection is cut after READY, and no session can be resumed.
    Flapping,
    /// Heartbeats are acknowledged, and READY never comes.
    Stalled,
    /// Identify is answered with a final close code.
    RefusesIdentify,
    IgnoresHeartbeats,
    /// Every session has ended by the time that it is resumed.
    RefusesResume,
    /// READY is followed by a GUILD_CREATE without the server's id.
    SendsUnreadableServer,
}

#[derive(Default)]
pub struct Shard {
    pub identifies: usize,
    pub resumes: usize,
    /// While set, the shard's socket stays open and nothing comes through it.
    pub silent: bool,
    /// The session's events, which are replayed when the bot resumes.
    pub sent: Vec<Message>,
    sequence: u64,
    session: String,
    socket: Option<UnboundedSender<Message>>,
}

impl Shard {
    fn dispatch(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        // JSON can hold half a surrogate pair and a Rust string cannot, so tests write this marker.
        let data = data.to_string().replace("HALF_A_PAIR", "\\ud83d");
        let event =
            Message::text(format!(r#"{{"op":0,"t":"{name}","s":{},"d":{data}}}"#, self.sequence));
        self.sent.push(event.clone());
        if let Some(socket) = self.socket.as_ref().filter(|_| !self.silent) {
            let _ = socket.send(event);
        }
    }
}

impl Discord {
    /// Sends an event to the bot. A server's events come on its shard, and DMs come on shard 0.
    pub fn dispatch(&self, guild: Option<u64>, name: &str, data: &Value) {
        let shards = &mut self.world().shards;
        let shard = (guild.unwrap_or(0) >> 22) as usize % shards.len();
        shards[shard].dispatch(name, data);
    }

    pub fn close_gateway(&self, code: u16) {
        for socket in self.world().shards.iter_mut().filter_map(|shard| shard.socket.take()) {
            let _ = socket.send(close(code));
        }
    }
}

pub async fn serve(
    State(world): State<Shared>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    world.lock().check_user_agent("the gateway's handshake", &headers);
    upgrade.on_upgrade(|socket| run_connection(world, socket))
}

/// The gateway at the address that READY gives for resuming.
pub async fn serve_for_resuming(
    State(world): State<Shared>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    world.lock().connections_for_resuming += 1;
    serve(State(world), headers, upgrade).await
}

async fn run_connection(world: Shared, mut socket: WebSocket) {
    let (outbox, mut outgoing) = unbounded_channel();
    let _ = outbox.send(frame(HELLO, json!({ "heartbeat_interval": 1000 })));
    loop {
        tokio::select! {
            Some(message) = outgoing.recv() => if socket.send(message).await.is_err() { return },
            received = socket.recv() => match received {
                Some(Ok(Message::Text(text))) => {
                    match limits::gateway::parse(&text) {
                        Ok(received) => world.lock().receive(&received, &outbox),
                        Err(code) => {
                            world.lock().violations.push(format!("a gateway frame is refused with {code}: {text}"));
                            let _ = outbox.send(close(code));
                        }
                    }
                }
                // A normal close ends the session.
                Some(Ok(Message::Close(Some(CloseFrame { code: NORMAL_CLOSURE | GOING_AWAY, .. })))) => {
                    let is_this_connection = |shard: &&mut Shard| shard.socket.as_ref().is_some_and(|socket| socket.same_channel(&outbox));
                    world.lock().shards.iter_mut().filter(is_this_connection).for_each(|shard| shard.session.clear());
                }
                Some(Ok(_)) => {}
                _ => return,
            },
        }
    }
}

impl World {
    fn receive(&mut self, received: &Value, socket: &UnboundedSender<Message>) {
        let (data, send) = (&received["d"], |message| drop(socket.send(message)));
        match received["op"].as_u64() {
            _ if self.shards.iter().any(|shard| shard.silent) => {}
            Some(HEARTBEAT) if self.gateway_trouble == Some(GatewayTrouble::IgnoresHeartbeats) => {}
            Some(IDENTIFY) if self.gateway_trouble == Some(GatewayTrouble::RefusesIdentify) => {
                send(close(DISALLOWED_INTENTS))
            }
            Some(RESUME) if self.gateway_trouble == Some(GatewayTrouble::RefusesResume) => {
                send(frame(INVALID_SESSION, false.into()))
            }
            Some(HEARTBEAT) => {
                self.heartbeats += 1;
                send(frame(HEARTBEAT_ACK, Value::Null));
            }
            Some(IDENTIFY | RESUME) if data["token"] != TOKEN => send(close(AUTHENTICATION_FAILED)),
            Some(IDENTIFY) if data["intents"].as_u64().unwrap() & PRIVILEGED_INTENTS != 0 => {
                send(close(DISALLOWED_INTENTS))
            }
            Some(IDENTIFY) if data["shard"][1] != self.shards.len() => send(close(INVALID_SHARD)),
            Some(IDENTIFY) => {
                let session = snowflake().to_string();
                let index = data["shard"][0].as_u64().unwrap() as usize;
                let mut ready = json!({ "session_id": session, "resume_gateway_url": self.url.replace("http", "ws") + "/resume" });
                if let Some(servers) = &self.servers {
                    ready["guilds"] = servers
                        .iter()
                        .filter(|&(id, _)| (id >> 22) as usize % self.shards.len() == index)
                        .map(|(id, available)| json!({ "id": id.to_string(), "unavailable": !available }))
                        .collect();
                }
                let shard = &mut self.shards[index];
                let (identifies, socket) = (shard.identifies + 1, Some(socket.clone()));
                *shard = Shard {
                    identifies,
                    resumes: shard.resumes,
                    session,
                    socket,
                    ..Shard::default()
                };
                if self.gateway_trouble != Some(GatewayTrouble::Stalled) {
                    shard.dispatch("READY", &ready);
                }
                if self.gateway_trouble == Some(GatewayTrouble::SendsUnreadableServer) {
                    shard.dispatch("GUILD_CREATE", &json!({ "name": "Planted" }));
                }
                if self.gateway_trouble == Some(GatewayTrouble::Flapping) {
                    shard.session.clear();
                    send(close(UNKNOWN_ERROR));
                }
            }
            Some(RESUME) => {
                match self.shards.iter_mut().find(|shard| data["session_id"] == *shard.session) {
                    Some(shard) => {
                        let missed = (shard.sequence - data["seq"].as_u64().unwrap()) as usize;
                        shard.sent[shard.sent.len().saturating_sub(missed)..]
                            .iter()
                            .cloned()
                            .for_each(send);
                        if let Some(old) = shard.socket.replace(socket.clone()) {
                            let _ = old.send(close(UNKNOWN_ERROR));
                        }
                        shard.resumes += 1;
                        shard.dispatch("RESUMED", &Value::Null);
                    }
                    None => send(frame(INVALID_SESSION, false.into())),
                }
            }
            _ => self.violations.push(format!("an unknown gateway frame: {received}")),
        }
    }
}

fn frame(op: u64, data: Value) -> Message {
    Message::text(json!({ "op": op, "d": data }).to_string())
}

fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}
