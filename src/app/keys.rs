//! Spectators' keys. Each opens one game or one event to whoever has it, wherever they are.

use std::sync::Arc;

use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::{Caller, Refusal, SeatRefusal, referee::Referee, seats::JUST_NOW};
use crate::{
    model::{GameId, Record, Sight, Table, Tournament, TournamentId},
    rules::{BySeat, Seat},
    store::{Aside, StoreError, Write},
};

const KEY_BYTES: usize = 16;

pub struct Keys {
    referee: Arc<Referee>,
    signer: Hmac<Sha256>,
}

/// Whether a finished game stays open to its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// A daily's secret is everyone else's too.
    Never,
    /// Its room was public.
    Always,
    /// Once every seat agrees. One without a person does.
    ByChoice(BySeat<bool>),
}

impl Sharing {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Always | Self::ByChoice(BySeat { host: true, guest: true }))
    }
}

/// Proof that a game's review is open to whoever asks.
pub struct Shared(pub(super) Arc<Record>);

impl Keys {
    pub(super) async fn open(referee: Arc<Referee>) -> Result<Self, StoreError> {
        let secret = referee.store.link_secret().await?;
        Ok(Self { referee, signer: Hmac::new_from_slice(&secret).expect("any length will do") })
    }

    /// It is for the adapter to know who may have it.
    pub fn key(&self, sight: Sight) -> String {
        hex::encode(&self.signed(sight).finalize().into_bytes()[..KEY_BYTES])
    }

    /// A game while it runs and for some minutes after, and from then on only if it is shared.
    pub async fn game(&self, game: GameId, key: &str) -> Result<Arc<Table>, Refusal> {
        let record = self.record(game, key).await?;
        let fresh = record.game.ending().is_none()
            || record.latest.until(self.referee.clocks.now()) < JUST_NOW;
        let table = self.referee.table(&record);
        if fresh || self.sharing(&table).await?.is_open() {
            Ok(table)
        } else {
            Err(SeatRefusal::Unshared.into())
        }
    }

    pub async fn shared(&self, game: GameId, key: &str) -> Result<Shared, Refusal> {
        let record = self.record(game, key).await?;
        let open = self.sharing(&self.referee.table(&record)).await?.is_open();
        Ok(open.then_some(Shared(record)).ok_or(SeatRefusal::Unshared)?)
    }

    pub async fn event(&self, id: TournamentId, key: &str) -> Result<Arc<Tournament>, Refusal> {
        self.check(Sight::Event(id), key)?;
        match self.referee.programme.get(id) {
            Some(live) => Ok(live),
            None => {
                Ok(Arc::new(self.referee.store.tournament(id).await?.ok_or(SeatRefusal::Stale)?))
            }
        }
    }

    pub async fn sharing(&self, table: &Table) -> Result<Sharing, Refusal> {
        Ok(match table.room.server() {
            _ if table.is_private() => Sharing::Never,
            Some(_) => Sharing::Always,
            None => {
                let agreed = self.referee.store.shares(table.id).await?;
                let agrees = |seat: Seat| agreed[seat] || table.players[seat].person().is_none();
                Sharing::ByChoice(BySeat::from_fn(agrees))
            }
        })
    }

    /// Gives or takes back the caller's consent to a link to their game.
    pub async fn share(&self, caller: &Caller, game: GameId, agreed: bool) -> Result<(), Refusal> {
        let record = self.referee.record(game).await?;
        let seat = record.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?;
        let noted = Aside::Noted(game, None).into();
        self.referee.write(caller, [Write::Share(game, seat, agreed), noted]).await
    }

    async fn record(&self, game: GameId, key: &str) -> Result<Arc<Record>, Refusal> {
        self.check(Sight::Game(game), key)?;
        let record = self.referee.record(game).await?;
        Ok((!record.is_private()).then_some(record).ok_or(SeatRefusal::Stale)?)
    }

    fn check(&self, sight: Sight, key: &str) -> Result<(), SeatRefusal> {
        let mut bytes = [0; KEY_BYTES];
        hex::decode_to_slice(key, &mut bytes).or(Err(SeatRefusal::Stale))?;
        self.signed(sight).verify_truncated_left(&bytes).or(Err(SeatRefusal::Stale))
    }

    fn signed(&self, sight: Sight) -> Hmac<Sha256> {
        self.signer.clone().chain_update(match sight {
            Sight::Game(game) => format!("game {game}"),
            Sight::Event(event) => format!("event {event}"),
        })
    }
}
