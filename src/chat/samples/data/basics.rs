//! Ids, people, rooms and numbers.

use std::{fmt::Debug, num::NonZeroU64, str::FromStr};

use jiff::{Timestamp, tz::TimeZone};

use crate::{
    chat::layout::{ScreenContext, WebOffer},
    rules::{Digit, Move, Place, Secret},
    service::{
        GameId, GuildId, Language, Name, NoticeId, Player, PlayerId, Room, RoomId, RoomKind,
        UserId,
        commit::{Announcement, AnnouncementKind},
        from_stored_name,
    },
    view::{Localiser, Medium},
};

/// A short id, which keeps a sample's text easy to read.
pub const ONE: NonZeroU64 = NonZeroU64::MIN;
/// An id of the greatest length. Nothing that is stored has it, so a sample's button changes nothing.
pub const LONG_ID: NonZeroU64 = NonZeroU64::new(i64::MAX as u64).expect("the id is not zero");

pub const AKI: PlayerId = person(0);
pub const BEN: PlayerId = person(1);
const BOT: UserId = UserId(ONE.saturating_add(998));

pub const GAME: GameId = game_id(0);
pub const GUILD: GuildId = GuildId(ONE);
pub const ROOM: Room = Room::new(RoomId(ONE), RoomKind::Server(GUILD));
pub const DM: Room = Room::new(RoomId(ONE.saturating_add(1)), RoomKind::Direct);
/// A chat that the bot is no member of.
pub const FOREIGN_ROOM: Room = Room::new(RoomId(ONE.saturating_add(2)), RoomKind::Foreign);
pub const LONG_ROOM: Room = Room::new(RoomId(LONG_ID), RoomKind::Server(GUILD));

/// Noon on 14 March 2026, in UTC.
pub const NOW: Timestamp = Timestamp::constant(1_773_489_600, 0);

pub const fn person(index: usize) -> PlayerId {
    PlayerId::Discord(UserId(ONE.saturating_add(index as u64)))
}

/// A person whose mention is as long as a mention can be.
pub const fn long_person(index: usize) -> PlayerId {
    PlayerId::Discord(UserId(LONG_ID.saturating_add(index as u64)))
}

/// Games on one screen need different ids, since Discord refuses two buttons with the same id.
pub const fn game_id(index: usize) -> GameId {
    GameId(NonZeroU64::new(LONG_ID.get() - index as u64).expect("the id is not zero"))
}

pub fn name(text: &str) -> Name {
    Name::stored(text)
}

/// A name of this many characters, each of which takes three once it is escaped.
pub fn long_name(length: usize) -> Name {
    name(&"@".repeat(length))
}

pub fn zone(name: &str) -> TimeZone {
    from_stored_name(name).expect("a sample's time zone exists")
}

/// Reads a number, a hand, a clue or a training problem.
pub fn parsed<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().expect("a sample's text is well formed")
}

pub fn secret(text: &str) -> Secret {
    Secret::new(parsed(text))
}

pub fn call(text: &str) -> Move {
    Move::Call(parsed(text))
}

pub fn place(number: u8) -> Place {
    Place::new(number).expect("a sample's place exists")
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).expect("a sample's digit exists")
}

/// The context of a bot that offers all that it can on the web, and so shows the most buttons.
pub fn context(language: Language) -> ScreenContext {
    let loc = Localiser::new(language, Medium::Discord(BOT));
    ScreenContext { loc, web: WebOffer::Activity, now: NOW }
}

pub fn announcement(language: Language) -> Announcement {
    let (by, kind) = (Some(Player::Person(AKI)), AnnouncementKind::FeedOpened);
    Announcement { id: NoticeId(ONE), guild: GUILD, room: ROOM.id, language, by, kind }
}
