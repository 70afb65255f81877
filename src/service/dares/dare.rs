//! A dare as it is stored, and as it may be shown.

use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};

use crate::{
    rules::{Code, Digits, Salt, Secret},
    service::{DareId, GameId, Language, MessageId, Player, PlayerId, Room, StoredId, Venue},
};

/// How many open dares one person may have, in all places together.
pub const MAX_OPEN_DARES: u32 = 5;
pub const OPEN_FOR: SignedDuration = SignedDuration::from_hours(24);
/// How long the attempts that are under way may go on once their dare has closed.
pub const TIME_TO_FINISH: SignedDuration = SignedDuration::from_mins(15);
/// How long a closed dare's table is kept.
pub const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

/// A dare with its secret. It never leaves `service`: front ends get a [`Dare`].
pub struct DareRecord {
    pub id: DareId,
    pub venue: Venue,
    pub maker: Player,
    pub aimed_at: Option<PlayerId>,
    pub language: Language,
    pub secret: Secret,
    pub salt: Salt,
    pub closes_at: Timestamp,
    /// How many calls the solver needs. It is stored when the secret is revealed, and not before.
    pub par: Option<u32>,
    pub message: Option<MessageId>,
    pub revision: u32,
}

/// What anyone in a dare's room, or with its link, may see of it.
#[derive(Clone, Debug)]
pub struct Dare {
    pub id: DareId,
    pub venue: Venue,
    pub maker: Player,
    /// The person whose dare this one answers. Anyone else may take it too.
    pub aimed_at: Option<PlayerId>,
    /// The language of the public message.
    pub language: Language,
    pub digits: Digits,
    pub closes_at: Timestamp,
    pub stage: DareStage,
    /// The table: the fewest calls first, and of equals whoever finished first.
    pub entries: Vec<DareEntry>,
    pub message: Option<MessageId>,
    /// This rises with every change that the public message shows.
    pub revision: u32,
    /// The key of the dare's link to the web board.
    pub key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DareStage {
    Open,
    /// No attempt can begin, and the secret stays hidden until those under way have ended.
    Closing,
    Revealed {
        secret: Code,
        par: u32,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct DareEntry {
    pub player: PlayerId,
    pub game: GameId,
    pub result: EntryResult,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryResult {
    /// The secret was found with this many calls.
    Cracked(u32),
    Failed,
    /// The attempt was still under way when its [`TIME_TO_FINISH`] ran out.
    OutOfTime,
    UnderWay,
}

/// A dare in a list of one player's: one that they made, or one that dares them back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DareSummary {
    pub id: DareId,
    pub maker: Player,
    /// `None` for a dare that was made on the web.
    pub room: Option<Room>,
    pub digits: Digits,
    pub closes_at: Timestamp,
    /// The key of the dare's link to the web board.
    pub key: String,
}

impl DareRecord {
    pub fn stage(&self, now: Timestamp) -> DareStage {
        match self.par {
            Some(par) => DareStage::Revealed { secret: self.secret.expose(), par },
            None if now < self.closes_at => DareStage::Open,
            None => DareStage::Closing,
        }
    }

    pub fn digits(&self) -> Digits {
        self.secret.expose().digits()
    }

    pub fn summary(&self) -> DareSummary {
        DareSummary {
            id: self.id,
            maker: self.maker,
            room: self.venue.room(),
            digits: self.digits(),
            closes_at: self.closes_at,
            key: self.key(),
        }
    }

    pub fn key(&self) -> String {
        hex::encode(&self.salted(b"link")[..16])
    }

    /// Who has had their attempt is stored as this hash, which stays when they delete their data.
    pub fn tag_of(&self, player: PlayerId) -> Vec<u8> {
        self.salted(&player.bits().to_be_bytes())
    }

    fn salted(&self, bytes: &[u8]) -> Vec<u8> {
        Sha256::new()
            .chain_update(self.salt.0.to_be_bytes())
            .chain_update(bytes)
            .finalize()
            .to_vec()
    }
}

impl Dare {
    /// The fewest calls that anyone needed, with all who needed no more.
    pub fn best(&self) -> Option<(u32, Vec<PlayerId>)> {
        let best @ EntryResult::Cracked(calls) = self.entries.first()?.result else { return None };
        let equals = self.entries.iter().take_while(|entry| entry.result == best);
        Some((calls, equals.map(|entry| entry.player).collect()))
    }

    /// The entry's place in the table, from 1. Equal results share a rank.
    pub fn rank(&self, entry: &DareEntry) -> usize {
        1 + self.entries.iter().take_while(|other| other.result != entry.result).count()
    }

    pub fn entry_of(&self, player: PlayerId) -> Option<DareEntry> {
        self.entries.iter().find(|entry| entry.player == player).copied()
    }
}
