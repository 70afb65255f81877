//! A test client for the web board, which speaks to its WebSocket as a browser would.

use std::{
    net::{SocketAddr, TcpStream},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Error, WebSocket, client::ClientRequestBuilder};

use super::{Bot, CLIENT_SECRET, Message, PATIENCE, Table, User, snowflake};

#[derive(Clone, Copy)]
pub struct Board(pub SocketAddr);

impl Bot {
    /// Configures the bot to serve the web board the next time that it starts.
    pub fn board(&mut self) -> Board {
        let address = self.reserve_address();
        self.env.insert("NUMERON_WEB_ADDR", address.to_string());
        self.env.insert("NUMERON_PUBLIC_URL", format!("http://{address}"));
        // The board reads the server's roles before it starts a game in a channel.
        let mut world = self.discord.world();
        if world.guild.is_null() {
            world.guild = json!({ "roles": [] });
        }
        Board(address)
    }

    /// Configures the web board with guests allowed and the Activity enabled.
    pub fn board_with_guests(&mut self) -> Board {
        self.discord.enable_activities();
        self.env.insert("DISCORD_CLIENT_SECRET", CLIENT_SECRET.into());
        self.env.insert("NUMERON_WEB_GUESTS", "true".into());
        self.board()
    }
}

impl Message {
    /// Reads the message's link to the board. Returns the id of the game or tournament, and the
    /// sign-in token or share key.
    #[track_caller]
    pub fn link(&self) -> (String, String) {
        let text = self.text();
        let path = text.split_once("/#/").expect("a link").1.trim_end_matches('>');
        let (id, key) = path.split_once('/').unwrap().1.split_once('/').unwrap();
        (id.into(), key.into())
    }
}

impl Board {
    /// Opens a socket, or returns the HTTP status of the refusal. The origin is the board's own,
    /// unless `headers` has another.
    pub fn connect(self, headers: &[(&str, &str)]) -> Result<Tab, u16> {
        self.try_connect(headers, PATIENCE).map_err(|error| match *error {
            Error::Http(refusal) => refusal.status().as_u16(),
            error => panic!("{error}"),
        })
    }

    /// Opens a socket on which each read waits no longer than `patience`.
    pub fn try_connect(
        self,
        headers: &[(&str, &str)],
        patience: Duration,
    ) -> Result<Tab, Box<Error>> {
        let own = format!("http://{}", self.0);
        let origin = headers.iter().all(|&(name, _)| name != "origin").then_some(("origin", &*own));
        let request = ClientRequestBuilder::new(format!("ws://{}/socket", self.0).parse().unwrap());
        let headers = headers.iter().copied().chain(origin);
        let request =
            headers.fold(request, |request, (name, value)| request.with_header(name, value));
        let stream = TcpStream::connect(self.0).map_err(Error::Io)?;
        stream.set_read_timeout(Some(patience)).and(stream.set_nodelay(true)).map_err(Error::Io)?;
        let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(4096);
        match tungstenite::client::client_with_config(request, stream, Some(config)) {
            Ok((socket, _)) => {
                let (pass, page, heard, last_id, open_id) = Default::default();
                Ok(Tab { socket, pass, page, heard, last_id, open_id })
            }
            Err(tungstenite::HandshakeError::Failure(error)) => Err(error.into()),
            Err(tungstenite::HandshakeError::Interrupted(_)) => Err(Error::ConnectionClosed.into()),
        }
    }

    /// Opens a socket that is not signed in.
    pub fn tab(self) -> Tab {
        self.connect(&[]).unwrap()
    }

    /// Opens a socket and shows this sign-in token, which need not be valid.
    pub fn tab_with(self, pass: &str) -> Tab {
        let mut tab = self.tab();
        tab.hello(pass);
        tab
    }

    #[track_caller]
    pub fn guest(self, name: &str) -> Tab {
        self.tab().signed_in(json!({ "ask": "guest", "name": name }))
    }

    /// Signs the player in by the link behind "Open board", and opens their game.
    #[track_caller]
    pub fn seat(self, table: &Table, player: User) -> Tab {
        let (game, link) =
            table.press(player, "Open board").private("Play this game on the web board").link();
        let mut tab = self.tab().signed_in(json!({ "ask": "redeem", "link": link }));
        tab.open(json!({ "page": "game", "game": game }));
        tab
    }

    /// Signs the user in through the Activity, in the channel of `table`.
    #[track_caller]
    pub fn activity(self, table: &Table, user: User) -> Tab {
        let (code, instance) = table.discord.launch(user, table.channel);
        self.tab().signed_in(json!({ "ask": "activity", "code": code, "instance": instance }))
    }
}

pub struct Tab {
    pub socket: WebSocket<TcpStream>,
    pub pass: String,
    /// The open page, in the latest version that has been read from the socket.
    pub page: Value,
    /// All the text that has been read from the socket.
    pub heard: String,
    last_id: u64,
    open_id: u64,
}

impl Tab {
    /// Sends a request and returns its id. If the socket has closed, the next read reports that.
    pub fn send(&mut self, mut request: Value) -> u64 {
        self.last_id += 1;
        request["id"] = self.last_id.into();
        let _ = self.socket.send(request.to_string().into());
        self.last_id
    }

    /// Reads the next reply, or returns the reason why the socket has closed. Busy messages are
    /// skipped, for no longer than a silent socket would be waited for.
    pub fn hear(&mut self) -> Result<Value, String> {
        let patience = self.socket.get_ref().read_timeout().ok().flatten().unwrap_or(PATIENCE);
        let deadline = Instant::now() + patience;
        let reply = loop {
            let text = match self.socket.read().map_err(|error| error.to_string())? {
                tungstenite::Message::Close(frame) => {
                    return Err(frame.unwrap().reason.to_string());
                }
                message => message.into_text().unwrap(),
            };
            self.heard.push_str(&text);
            let reply: Value = serde_json::from_str(&text).unwrap();
            if reply["busy"].is_null() {
                break reply;
            } else if Instant::now() > deadline {
                return Err("busy for too long".into());
            }
        };
        if reply["re"] == self.open_id {
            self.page = reply["page"].clone();
        }
        Ok(reply)
    }

    #[track_caller]
    pub fn ask(&mut self, request: Value) -> Value {
        self.try_ask(request).unwrap()
    }

    pub fn try_ask(&mut self, request: Value) -> Result<Value, String> {
        let id = self.send(request);
        loop {
            let reply = self.hear()?;
            if reply["re"] == id {
                return Ok(reply);
            }
        }
    }

    /// Shows a sign-in token, and returns the account in the server's welcome.
    pub fn hello(&mut self, pass: &str) -> Value {
        self.pass = pass.into();
        self.ask(json!({ "ask": "hello", "language": "en", "pass": pass }))["welcome"]["me"].take()
    }

    #[track_caller]
    pub fn signed_in(mut self, request: Value) -> Self {
        let reply = self.ask(request);
        let pass = reply["signedIn"]["pass"].as_str().unwrap_or_else(|| panic!("{reply}"));
        assert!(self.hello(pass).is_object());
        self
    }

    /// Opens a page, and returns the whole reply.
    pub fn open(&mut self, route: Value) -> Value {
        self.open_id = self.last_id + 1;
        self.ask(json!({ "ask": "open", "route": route }))
    }

    /// Reads on until the open page has this value at this JSON pointer.
    #[track_caller]
    pub fn until(&mut self, pointer: &str, value: impl Into<Value>) {
        let value = value.into();
        while self.page.pointer(pointer) != Some(&value) {
            if let Err(why) = self.hear() {
                panic!("{why} before {pointer} was {value} in {}", self.page);
            }
        }
    }

    /// Starts a game, and opens it.
    #[track_caller]
    pub fn start(&mut self, start: Value) {
        let nonce = snowflake().to_string();
        let reply = self.ask(json!({ "ask": "start", "nonce": nonce, "start": start }));
        assert!(reply["game"].is_string(), "{reply}");
        self.open(json!({ "page": "game", "game": reply["game"] }));
    }

    /// Sends an action for the open game, and returns the reply, which may be a refusal.
    #[track_caller]
    pub fn tries(&mut self, action: Value) -> Value {
        self.ask(json!({ "ask": "game", "game": self.page["game"], "deed": action }))
    }

    /// Sends an action for the open game, and asserts that it is not refused.
    #[track_caller]
    pub fn does(&mut self, action: Value) -> Value {
        let reply = self.tries(action);
        assert!(reply["refused"].is_null(), "{reply}");
        reply
    }

    /// Waits for this player's turn, makes the move, and waits for the page to show that.
    #[track_caller]
    pub fn play(&mut self, mv: &str) {
        self.until("/turn/actor", self.page["seat"].clone());
        let progress = self.page["progress"].clone();
        self.does(json!({ "kind": "play", "progress": progress, "move": mv }));
        while self.page["progress"] == progress {
            self.hear().unwrap();
        }
    }

    /// Hosts a duel, which `guest` accepts by its link. Afterwards both have the game open, and
    /// neither has set a secret.
    #[track_caller]
    pub fn invite(&mut self, guest: &mut Self, terms: Value) {
        self.start(json!({ "kind": "invite", "terms": terms }));
        guest.open(self.spectators_route());
        guest.does(json!({ "kind": "accept", "key": self.page["key"] }));
        guest.open(self.seats_route());
    }

    pub fn seats_route(&self) -> Value {
        json!({ "page": "game", "game": self.page["game"] })
    }

    pub fn spectators_route(&self) -> Value {
        json!({ "page": "game", "game": self.page["game"], "key": self.page["key"] })
    }
}

/// Has both players hide this secret, and returns them with the one who calls first in front.
#[track_caller]
pub fn hide(mut tabs: [Tab; 2], secret: &str) -> [Tab; 2] {
    for tab in &mut tabs {
        tab.does(json!({ "kind": "hide", "secret": secret }));
    }
    for tab in &mut tabs {
        tab.until("/stage", "playing");
    }
    tabs.sort_by_key(|tab| tab.page["turn"]["actor"] != tab.page["seat"]);
    tabs
}
