//! Games, which are played out by the real rules. Aki is the host, and Ben or the bot is the guest.

use std::sync::Arc;

use super::basics::*;
use crate::{
    competition::PairingNo,
    rules::{
        Seat::{Guest, Host},
        *,
    },
    service::{
        Language, Name, Player, RequestId, Room, TournamentId, Venue,
        games::{ChatPlace, GameView, Places, Prediction, Score, SeatView, Series, apart::Side},
        ratings::RatingPool,
        tournaments::TournamentGame,
    },
};

/// A game that each method takes a step further, leaving the original as it was.
#[derive(Clone)]
pub struct SampleGame(Game);

impl SampleGame {
    pub fn new(format: Format) -> Self {
        Self(Game::new(format))
    }

    /// The game at its first turn. The secrets are 253 and 739, or 25301 and 73914 with five digits.
    pub fn begun(format: Format) -> Self {
        let game = Self::new(format);
        let hide =
            |seat, digits: &str| Action::Hide(seat, secret(&digits[..format.digits().count()]));
        let (host, guest) = (hide(Host, "25301"), hide(Guest, "73914"));
        let (seal, begin) = (Action::Seal(Salt(1)), Action::Begin(format.first().unwrap_or(Host)));
        match format {
            Format::Puzzle { .. } => game.after([guest]),
            Format::Practice { stage: Some(stage), .. } => {
                game.after([Action::Retry(stage.hands(), 0), guest, seal, host, begin])
            }
            Format::Practice { .. } => game.after([guest, seal, host, begin]),
            Format::Duel { rules: Rules { items: Items::Draft, .. }, .. } => {
                game.after([Action::Accept]).after(drafts()).after([host, guest, begin])
            }
            Format::Duel { .. } => game.after([Action::Accept, host, guest, begin]),
        }
    }

    pub fn after(&self, actions: impl IntoIterator<Item = Action>) -> Self {
        let mut game = self.0.clone();
        for action in actions {
            game.apply(action).expect("a sample's actions are legal");
        }
        Self(game)
    }

    /// Makes each move for the player whose turn it is.
    pub fn play(&self, moves: impl IntoIterator<Item = Move>) -> Self {
        let mut game = self.0.clone();
        for mv in moves {
            let seat = game.actor().expect("a sample's game is running");
            game.apply(Action::Move(seat, mv)).expect("a sample's moves are legal");
        }
        Self(game)
    }

    /// Calls each of these numbers, which are separated by spaces.
    pub fn calls(&self, numbers: &str) -> Self {
        self.play(numbers.split(' ').map(call))
    }

    pub fn stopped(&self, stop: Stop) -> GameView {
        self.after([Action::Stop(stop)]).view()
    }

    /// The game as a server's channel shows it.
    pub fn view(&self) -> GameView {
        let is_duel = self.0.format().is_duel();
        GameView {
            id: GAME,
            revision: self.0.revision(),
            sides: None,
            places: places(ROOM),
            rating_pool: is_duel.then_some(RatingPool::Server(GUILD)),
            venue: ROOM.into(),
            ping_muted: false,
            players: BySeat {
                host: Player::Person(AKI),
                guest: if is_duel { Player::Person(BEN) } else { Player::Bot },
            },
            state: self.0.public_state(),
            time_left: self.0.allowance(),
            series: None,
            tournament_game: None,
            rated: None,
            predictions: Vec::new(),
            awards: Vec::new(),
        }
    }

    pub fn shared(&self) -> Arc<GameView> {
        Arc::new(self.view())
    }

    /// What Aki sees of the game.
    pub fn seat_view(&self) -> SeatView {
        SeatView { game_view: self.shared(), seat: Host, secret: self.0.secret(Host) }
    }
}

pub fn duel(items: Items) -> Format {
    Terms { items: Some(items), clock: Some(Clock::Minute), ..Terms::default() }.duel()
}

/// A duel without items in which the second player has a last turn, so that it can be drawn.
pub fn drawable_duel() -> Format {
    Terms { items: Some(Items::None), reply: Some(true), ..Terms::default() }.duel()
}

pub fn practice(level: Level) -> Format {
    let rules = Rules { reply: true, ..Rules::default() };
    Format::Practice { rules, level, best_of: BestOf::One, first: None, stage: None }
}

pub fn puzzle(kind: PuzzleKind) -> Format {
    Format::Puzzle { digits: Digits::Three, kind }
}

pub fn drafts() -> [Action; 2] {
    [
        Action::Draft(Host, parsed("double,slash,target")),
        Action::Draft(Guest, parsed("highlow,shuffle,change")),
    ]
}

/// A puzzle whose player has used up all their calls.
pub fn out_of_calls(format: Format) -> SampleGame {
    let miss = call(&"01256"[..format.digits().count()]);
    SampleGame::begun(format).play([miss; MAX_CALLS])
}

/// The first game of a match. Aki bluffs a SHUFFLE and wins, as two of three spectators predicted.
pub fn bluffed_duel() -> GameView {
    let terms = Terms { fair: Some(true), best_of: Some(BestOf::Three), ..Terms::default() };
    let game = SampleGame::begun(terms.duel())
        .calls("738 235")
        .play([Move::Shuffle(secret("253")), call("730"), Move::Change(place(3), digit(6))])
        .calls("532 736");
    let picks = [(4, Host), (5, Guest), (6, Host)];
    let predictions = picks.map(|(index, winner)| Prediction { by: person(index), winner });
    GameView { predictions: predictions.into(), ..game.view() }
}

/// Gives each of the games an id of its own, for a screen that lists them.
pub fn listed(games: impl IntoIterator<Item = GameView>) -> Vec<Arc<GameView>> {
    let with_id = |(index, game_view)| Arc::new(GameView { id: game_id(index), ..game_view });
    games.into_iter().enumerate().map(with_id).collect()
}

fn places(room: Room) -> Places {
    Some(ChatPlace { room, language: Language::English }).into()
}

/// The game in a room outside servers, where it is not rated.
pub fn in_room(room: Room, game_view: GameView) -> GameView {
    GameView { places: places(room), venue: room.into(), rating_pool: None, ..game_view }
}

/// The game as a duel that the queue made. Aki plays in the server, and the guest on the web.
pub fn apart(guest: Name, game_view: GameView) -> GameView {
    let host = Side { place: game_view.places.first(), name: Some(name("Aki")) };
    let sides = BySeat { host, guest: Side { place: None, name: Some(guest) } };
    GameView { sides: Some(Arc::new(sides)), venue: Venue::Web(RequestId(ONE)), ..game_view }
}

/// The game as a pairing in the first round of a knockout.
pub fn in_tournament(game_view: GameView) -> GameView {
    let game = TournamentGame {
        tournament: TournamentId(LONG_ID),
        pairing: PairingNo(0),
        round: Some(1),
        decisive: true,
        items_carry_over: false,
    };
    GameView { tournament_game: Some(game), ..game_view }
}

/// The game as one that follows these wins of Aki and Ben, and these draws.
pub fn in_series([host, guest, draws]: [u32; 3], game_view: GameView) -> GameView {
    let score = Score { wins: BySeat { host, guest }, draws };
    GameView { series: Some(Series { first: GAME, score }), ..game_view }
}
