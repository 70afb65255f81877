//! The rules on who may start or join a game, and where. Every way into a game goes through here.

use std::{num::NonZeroU64, sync::Arc};

use super::{
    apart::{ApartDuel, Sides},
    cache::GameRepository,
    decider, declines,
    edit::GameEdit,
    occupancy::Occupancy,
    place::Places,
    record::{GameRecord, NewGame},
    series::Series,
    service::{GameService, GameUpdate},
    sql::Scope,
};
use crate::{
    db::Database,
    rules::{BySeat, Format, Hand, Seat, Terms},
    service::{
        Calendar, Caller, KeyedLocks, Language, Limit, LobbyRefusal, Player, PlayerId, Refusal,
        RequestId, Room, Venue, players, servers, tournaments::TournamentGame,
    },
};

pub struct Admission {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
    /// A player's lock is held from the check of their limit on games until their new game is stored.
    pub(in crate::service) player_locks: KeyedLocks<PlayerId>,
}

/// A duel that the bot sets up itself, as for a tournament. Nobody has to accept it.
#[derive(Clone, Copy, Debug)]
pub struct ArrangedDuel {
    pub room: Room,
    pub players: BySeat<PlayerId>,
    pub language: Language,
    pub terms: Terms,
    /// Who calls first. With `None`, a coin toss decides.
    pub first: Option<Seat>,
    /// The players' items, in place of those that `terms` would give them.
    pub hands: Option<BySeat<Hand>>,
    pub tournament_game: Option<TournamentGame>,
    pub series: Option<Series>,
}

impl Admission {
    /// Commits edits that seat the caller in a game of this venue. A player's requests come through
    /// one at a time, so that simultaneous ones cannot pass their limit on games.
    pub async fn admit<F: Future<Output = Result<Vec<GameEdit>, Refusal>>>(
        &self,
        caller: &Caller,
        venue: Venue,
        attempt: impl Fn() -> F,
    ) -> Result<GameUpdate, Refusal> {
        let _lock = self.player_locks.lock(caller.player).await;
        Ok(self
            .game_service
            .change_all(Some(caller), Some(Scope::Venue(venue)), attempt)
            .await?
            .update)
    }

    /// Begins any kind of game with the caller as its host, if they and the venue are free. Call it
    /// within [`Self::admit`].
    pub async fn new_game(
        &self,
        caller: &Caller,
        venue: Venue,
        format: Format,
        guest: Player,
        series: Option<Series>,
    ) -> Result<GameEdit, Refusal> {
        let language = servers::sql::game_defaults(&self.db, venue.server())
            .await?
            .language
            .unwrap_or(caller.language);
        self.check_game_limit(caller.player).await?;
        if format.is_duel() {
            let occupancy = self.occupancy(venue).await?;
            occupancy.check_no_duel()?;
            occupancy.check_free(caller.player)?;
        } else if !format.is_private() {
            self.occupancy(venue).await?.check_not_playing(caller.player)?;
        }
        let players = BySeat { host: Player::Person(caller.player), guest };
        let ping_muted = match players.map(Player::person).complete() {
            Some(pair) => declines::is_ping_muted(&self.db, pair, self.calendar.now()).await?,
            None => false,
        };
        let places = Places::of(venue, language);
        let new =
            NewGame { venue, places, format, players, series, tournament_game: None, ping_muted };
        Ok(self
            .games
            .edit_new(new)
            .await
            .with([players::sql::set_language(caller.player, caller.language)]))
    }

    pub async fn arrange(&self, duel: ArrangedDuel) -> Result<GameUpdate, Refusal> {
        let ArrangedDuel { room, players, language, terms, first, hands, tournament_game, series } =
            duel;
        if players.host == players.guest {
            return Err(LobbyRefusal::SelfChallenge.into());
        }
        let venue = Venue::from(room);
        let attempt = || async {
            let occupancy = self.occupancy(venue).await?;
            occupancy.check_no_duel()?;
            occupancy.check_free(players.host)?;
            occupancy.check_free(players.guest)?;
            let format = first.map_or(terms.duel(), |seat| terms.duel().with_first(seat));
            let mut format = decider::format_after(format, series);
            // In a show each item works once in the whole tournament, so no game hands out more.
            if tournament_game.is_some_and(|game| game.items_carry_over) {
                format = format.without_extra_item();
            }
            let (places, players) = (Places::of(venue, language), players.map(Player::Person));
            let new = NewGame {
                venue,
                places,
                format,
                players,
                series,
                tournament_game,
                ping_muted: false,
            };
            Ok(vec![self.games.edit_new(new).await.deal(hands)?])
        };
        Ok(self.game_service.change_all(None, Some(Scope::Venue(venue)), attempt).await?.update)
    }

    /// Begins a duel that is played apart, at its draft or its secrets. Call it within
    /// [`GameService::change_all`]. It is refused if either player has reached their limit on games.
    pub async fn apart(&self, duel: ApartDuel) -> Result<GameEdit, Refusal> {
        let ids = BySeat::from_fn(|seat| duel.players[seat].id);
        if ids.host == ids.guest {
            return Err(LobbyRefusal::SelfChallenge.into());
        }
        self.check_game_limit(ids.host).await?;
        self.check_game_limit(ids.guest).await?;
        let sides = Sides::of(duel.players);
        let top_bit = const { NonZeroU64::new(1 << 63).unwrap() };
        let new = NewGame {
            venue: Venue::Web(RequestId(top_bit | self.games.ids.next())),
            places: sides.places(),
            format: Terms { best_of: None, ..duel.terms }.duel(),
            players: ids.map(Player::Person),
            series: None,
            tournament_game: None,
            ping_muted: false,
        };
        Ok(self.games.edit_new(new).await.set_apart(sides.into()).deal(None)?)
    }

    pub async fn occupancy(&self, venue: Venue) -> Result<Occupancy, Refusal> {
        Ok(Occupancy(self.games.in_venue(venue).await?))
    }

    pub async fn check_game_limit(&self, player: PlayerId) -> Result<(), Refusal> {
        Ok(check_below_game_limit(player, &self.games.of_player(player).await?)?)
    }
}

/// Refuses a player whose live games, `own`, have reached their limit. Invitations that the player has
/// not accepted do not count towards it.
pub fn check_below_game_limit(player: PlayerId, own: &[Arc<GameRecord>]) -> Result<(), Limit> {
    let count = own.iter().filter(|record| record.is_private() || record.reserves(player)).count();
    if count < Limit::Games.count() as usize { Ok(()) } else { Err(Limit::Games) }
}
