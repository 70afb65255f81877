//! A server's news that is about no one game, such as a tournament's next round. Like a notice, an
//! announcement stays in the outbox until it is sent.

use jiff::Timestamp;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{
    competition::{Entrant, PairingNo, Side, Verdict},
    rules::Day,
    service::{
        GuildId, IdGenerator, Language, NoticeId, Player, Room, RoomId, RoomKind, SeasonId,
        TournamentId,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Announcement {
    pub id: NoticeId,
    pub guild: GuildId,
    pub room: RoomId,
    #[serde(deserialize_with = "known_or_english")]
    pub language: Language,
    /// The person whose command is being announced. `None` for what the bot did by itself.
    pub by: Option<Player>,
    #[serde(rename = "tidings")]
    pub kind: AnnouncementKind,
}

impl Announcement {
    pub fn new(
        ids: &IdGenerator,
        guild: GuildId,
        (room, language): (RoomId, Language),
        by: Option<Player>,
        kind: AnnouncementKind,
    ) -> Self {
        Self { id: NoticeId(ids.next()), guild, room, language, by, kind }
    }

    pub fn place(&self) -> Room {
        Room::new(self.room, RoomKind::Server(self.guild))
    }
}

/// This is stored as JSON, so its names are part of the database's format. It holds no player's id, so
/// that forgetting a player need not change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnnouncementKind {
    Tournament(TournamentId, TournamentNews),
    /// News for the feed about a tournament in another channel.
    Upcoming(TournamentId, FeedNews),
    SeasonBegan(SeasonId),
    SeasonEnded(SeasonId),
    /// A corrected result may have given an ended season another champion. There is no message if
    /// this row of its table is still on top.
    SeasonCorrected {
        season: SeasonId,
        former_top_row: i64,
    },
    FeedOpened,
    /// The results of this day's daily puzzle.
    #[serde(rename = "morning")]
    DailyResults(Day),
    /// No message: the champion's role is to be given to the winners of this title.
    #[serde(rename = "crown")]
    ChampionRole(TitleSource),
    /// No message: this title may have other winners now, whom the champion's role follows unless
    /// the server has a later title.
    CorrectedRole(TitleSource),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentNews {
    /// These players are asked to check in.
    Reminder(Vec<Entrant>),
    Began {
        /// The players who were dropped because they had not checked in.
        #[serde(default)]
        absent: Vec<Entrant>,
    },
    Edited {
        parts: Vec<EditedPart>,
        pinged: Vec<Entrant>,
    },
    /// Tells the players for whom the news of a cancellation had no room.
    CalledOff(Vec<Entrant>),
    /// The co-hosts have changed.
    Cohosts,
    Round(u32),
    Rest {
        until: Timestamp,
    },
    Paused,
    Resumed,
    Added(Entrant),
    PairedLate {
        latecomer: Side,
        opponent: Side,
    },
    Removed(Entrant),
    Ruled(PairingNo, Verdict),
    Correction(CorrectionNews),
    Ended,
}

/// Something that an edit of a tournament has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EditedPart {
    Start,
    /// Check-in was open, and has been closed.
    CheckIn,
    /// The end of the break that is under way.
    NextRound,
    Name,
    Format,
    Terms,
    Rounds,
    Length,
    Break,
    Teams,
    /// How often the tournament repeats, or the start that its series counts from.
    Repeat,
}

impl EditedPart {
    /// Whether it changes when the players must be there.
    pub fn is_about_time(self) -> bool {
        matches!(self, Self::Start | Self::CheckIn | Self::NextRound)
    }
}

/// What follows from a host's ruling on a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CorrectionNews {
    /// For the pairing's thread: its game is stopped, with this result.
    Awarded(PairingNo, Verdict),
    /// For the pairing's thread: its game is stopped, because the bracket has changed.
    Dropped(PairingNo),
    /// The pairing has this verdict again, or is played again.
    Undone(PairingNo, Option<Verdict>),
    /// The finished tournament has another podium.
    Podium,
    /// The tournament is no longer over.
    GoesOn,
}

impl CorrectionNews {
    pub fn pairing(self) -> Option<PairingNo> {
        match self {
            Self::Awarded(pairing, _) | Self::Dropped(pairing) | Self::Undone(pairing, _) => {
                Some(pairing)
            }
            Self::Podium | Self::GoesOn => None,
        }
    }
}

impl From<CorrectionNews> for TournamentNews {
    fn from(news: CorrectionNews) -> Self {
        Self::Correction(news)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TitleSource {
    Tournament(TournamentId),
    Season(SeasonId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FeedNews {
    SignUp,
    /// The tournament has another start.
    Moved,
    /// The tournament has ended without being played to its end.
    Off,
}

/// A newer release in the same cluster may relay a language that this one does not know.
fn known_or_english<'de, D: Deserializer<'de>>(from: D) -> Result<Language, D::Error> {
    Ok(Language::deserialize(serde_json::Value::deserialize(from)?).unwrap_or_default())
}
