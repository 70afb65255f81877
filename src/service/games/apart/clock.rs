//! Whose clock runs in a duel that is played apart, and when it may start.
//!
//! The clock is run by the process that serves the place of the player whom the game waits for,
//! since only that process knows whether the place can be reached.

use std::time::Duration;

use crate::{
    rules::{BySeat, Seat, TimeAccount, Timer, Uptime},
    service::{Room, Venue, games::record::GameRecord},
};

/// How long a clock waits for a page to report that it shows the turn. If it waited for good, a
/// player on the web could avoid any loss by closing their page.
const WAIT_FOR_PAGE: Duration = Duration::from_secs(60);

/// For each player, the game's progress at the latest step that they were shown.
pub type Told = BySeat<Option<u32>>;

/// The player to move, or during the set-up those who are not ready.
fn awaited(record: &GameRecord) -> impl Iterator<Item = Seat> + use<> {
    let (actor, ready) = (record.game.actor(), record.game.ready());
    Seat::BOTH.into_iter().filter(move |&seat| actor == Some(seat) || !ready[seat])
}

/// A thread's channel stands for the thread, so that locking the thread stops no clock. Its player
/// gets their turns by DM then.
fn channel_of(room: Room) -> Room {
    Room::new(room.parent.unwrap_or(room.id), room.kind)
}

/// The venues of the players whom the game waits for. Any other game has only its own venue.
pub fn awaited_venues(record: &GameRecord) -> impl Iterator<Item = Venue> {
    let apart = record.sides.iter().flat_map(move |sides| {
        awaited(record)
            .map(|seat| sides[seat].place.map_or(record.venue, |own| channel_of(own.room).into()))
    });
    apart.chain((!record.is_apart()).then_some(record.venue))
}

/// The venue whose process runs the game's clock at its present step.
pub fn venue(record: &GameRecord) -> Venue {
    awaited_venues(record).next().unwrap_or(record.venue)
}

/// The up-time from which the clock may run, if it has not started yet. That is at once when all
/// whom the game waits for have been told, and after a while if only pages have not reported.
pub fn start(record: &GameRecord, timer: Timer, told: Told) -> Option<Uptime> {
    let sides = record.sides.as_ref().filter(|_| !timer.announced)?;
    let untold = || awaited(record).filter(|&seat| told[seat] != Some(timer.progress));
    match timer.running {
        _ if untold().next().is_none() => Some(Uptime::default()),
        Some((TimeAccount::Stranded, since))
            if untold().all(|seat| sides[seat].place.is_none()) =>
        {
            Some(since + WAIT_FOR_PAGE.saturating_sub(timer.stranded))
        }
        _ => None,
    }
}
