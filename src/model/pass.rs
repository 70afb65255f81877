//! What lets a browser in: a sign-in for a player, and a key for a spectator.

use jiff::Timestamp;
use secrecy::{ExposeSecret, SecretString};
use sha2::{Digest, Sha256};

use super::{GameId, PlayerId, Room, TournamentId};

/// The text that proves a sign-in. Its `Debug` is blank, and only its hash is stored.
#[derive(Clone, Debug, serde::Deserialize)]
#[serde(from = "String")]
pub struct Pass(SecretString);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassHash(pub [u8; 32]);

impl From<String> for Pass {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl Pass {
    pub fn expose(&self) -> &str {
        self.0.expose_secret()
    }

    pub fn hash(&self) -> PassHash {
        PassHash(Sha256::digest(self.expose()).into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SignIn {
    pub hash: PassHash,
    pub player: PlayerId,
    /// Whether it is a link, which is good for nothing but to be exchanged for a session.
    pub once: bool,
    pub expires: Timestamp,
    /// Where Discord has seen the player, if they came by an Activity.
    pub room: Option<Room>,
}

/// What one spectator's key opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Game(GameId),
    Event(TournamentId),
}

/// A way from the chat to the web.
#[derive(Clone, Debug)]
pub enum Link {
    Seat(GameId, Pass),
    /// With its key.
    Watch(Sight, String),
}

impl Link {
    /// What follows the site's address. It is a fragment, which no request and no referrer holds.
    pub fn fragment(&self) -> String {
        match self {
            Self::Seat(game, pass) => format!("#/enter/{game}/{}", pass.expose()),
            Self::Watch(Sight::Game(game), key) => format!("#/game/{game}/{key}"),
            Self::Watch(Sight::Event(event), key) => format!("#/event/{event}/{key}"),
        }
    }
}
