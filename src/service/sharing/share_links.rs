//! The keys in links to games, reviews and tournaments. A key opens one of those to whoever has it.

use std::sync::Arc;

use hmac::{Hmac, Mac};
use jiff::SignedDuration;
use sha2::Sha256;

use super::{link::LinkTarget, sql};
use crate::{
    db::Database,
    rules::{BySeat, Seat},
    service::{
        Calendar, Caller, GameId, Player, Refusal, SeatRefusal, TournamentId,
        commit::{Committer, Notification, Transaction},
        games::{self, GameRecord, GameRepository, GameView},
        tournaments::{Tournament, TournamentCache},
    },
};

const KEY_BYTES: usize = 16;
/// How long a spectator's link outlasts its game or match, by the calendar.
const SPECTATOR_GRACE: SignedDuration = SignedDuration::from_mins(10);

pub struct ShareLinks {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) tournament_cache: Arc<TournamentCache>,
    /// The secret with which keys are signed.
    pub(in crate::service) secret: Vec<u8>,
}

/// What a key was made for. Its text is signed, so it is part of every link that was given out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Spectate(GameId),
    Review(GameId),
    Tournament(TournamentId),
}

/// Whether a finished game's review is open to its link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// The game is a daily puzzle, whose secret is the same for everyone.
    Never,
    /// The game was played in a server, in public.
    Always,
    /// The review is open once both seats agree. The bot always does, and a forgotten player only
    /// if they had agreed before.
    ByChoice(BySeat<bool>),
}

impl Sharing {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Always | Self::ByChoice(BySeat { host: true, guest: true }))
    }
}

/// Proof that a game's review is open to whoever asks.
pub struct SharedGame(pub Arc<GameRecord>);

impl ShareLinks {
    /// The key of a spectator's link. The front end decides who may have it.
    pub fn key(&self, target: LinkTarget) -> String {
        self.key_for(match target {
            LinkTarget::Game(game) => Purpose::Spectate(game),
            LinkTarget::Event(id) => Purpose::Tournament(id),
        })
    }

    /// The key of a review's link, which does not expire. A spectator's link must not lead to it.
    pub fn review_key(&self, game: GameId) -> String {
        self.key_for(Purpose::Review(game))
    }

    /// The spectator's view of a game, until some minutes after it or its match has ended. The
    /// review's key opens it only while it is live: after that, that key needs the players' consent.
    pub async fn game(&self, game: GameId, key: &str) -> Result<Arc<GameView>, Refusal> {
        let record = self.record(game, key).await?;
        if record.game.ending().is_some() && self.is_review_key(game, key) {
            return Err(SeatRefusal::LinkExpired.into());
        }
        self.ensure_unexpired(&record).await?;
        Ok(self.games.view(&record))
    }

    /// Opens the review of a game that is shared: to its review's key for good, and to a
    /// spectator's key for as long as that lasts.
    pub async fn shared(&self, game: GameId, key: &str) -> Result<SharedGame, Refusal> {
        let record = self.record(game, key).await?;
        if !self.is_review_key(game, key) {
            self.ensure_unexpired(&record).await?;
        }
        let open = self.sharing(&self.games.view(&record)).await?.is_open();
        Ok(open.then_some(SharedGame(record)).ok_or(SeatRefusal::Unshared)?)
    }

    pub fn is_review_key(&self, game: GameId, key: &str) -> bool {
        self.is_key_for(Purpose::Review(game), key)
    }

    pub async fn event(&self, id: TournamentId, key: &str) -> Result<Arc<Tournament>, Refusal> {
        if !self.is_key_for(Purpose::Tournament(id), key) {
            return Err(SeatRefusal::Stale.into());
        }
        Ok(self.tournament_cache.get_or_read(id).await?.ok_or(SeatRefusal::Stale)?)
    }

    pub async fn sharing(&self, game_view: &GameView) -> Result<Sharing, Refusal> {
        Ok(match game_view.venue.server() {
            _ if game_view.is_private() => Sharing::Never,
            Some(_) => Sharing::Always,
            None => {
                let agreed = sql::consents(&self.db, game_view.id).await?;
                let agrees = |seat: Seat| agreed[seat] || game_view.players[seat] == Player::Bot;
                Sharing::ByChoice(BySeat::from_fn(agrees))
            }
        })
    }

    /// Gives or takes back the caller's consent to a link to their game.
    pub async fn share(&self, caller: &Caller, game: GameId, agreed: bool) -> Result<(), Refusal> {
        let record = self.games.get(game).await?;
        let seat = record.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?;
        let transaction = Transaction::of([sql::set_consent(game, seat, agreed)])
            .notifying(Notification::Noted(game, None));
        self.committer.commit_for(caller, transaction).await
    }

    /// The game, if the key is one of its two and the game is not private.
    async fn record(&self, game: GameId, key: &str) -> Result<Arc<GameRecord>, Refusal> {
        if !self.is_key_for(Purpose::Spectate(game), key) && !self.is_review_key(game, key) {
            return Err(SeatRefusal::Stale.into());
        }
        let record = self.games.get(game).await?;
        Ok((!record.is_private()).then_some(record).ok_or(SeatRefusal::Stale)?)
    }

    /// This is where a spectator's link expires. It lasts through all the games of a match or of a
    /// tournament's pairing, and not through rematches.
    async fn ensure_unexpired(&self, record: &GameRecord) -> Result<(), Refusal> {
        if record.game.ending().is_none() {
            return Ok(());
        }
        let has_more_games =
            record.game.format().match_length().is_some() || record.tournament_game.is_some();
        match games::sql::last_game(&self.db, record.id, has_more_games).await?.1 {
            Some(ended) if self.calendar.now().duration_since(ended) >= SPECTATOR_GRACE => {
                Err(SeatRefusal::LinkExpired.into())
            }
            _ => Ok(()),
        }
    }

    fn key_for(&self, purpose: Purpose) -> String {
        hex::encode(&self.signed(purpose).finalize().into_bytes()[..KEY_BYTES])
    }

    fn is_key_for(&self, purpose: Purpose, key: &str) -> bool {
        let mut bytes = [0; KEY_BYTES];
        hex::decode_to_slice(key, &mut bytes).is_ok()
            && self.signed(purpose).verify_truncated_left(&bytes).is_ok()
    }

    fn signed(&self, purpose: Purpose) -> Hmac<Sha256> {
        let signer =
            Hmac::<Sha256>::new_from_slice(&self.secret).expect("HMAC takes a key of any length");
        signer.chain_update(match purpose {
            Purpose::Spectate(game) => format!("spectate {game}"),
            Purpose::Review(game) => format!("game {game}"),
            Purpose::Tournament(id) => format!("event {id}"),
        })
    }
}
