//! Games: starting them, moving in them, their clocks, and what each person may see of them.
//!
//! Every change of a game, by a player, the bot or the clock, goes through [`GameService`].

mod admission;
pub mod apart;
mod cache;
mod decider;
pub mod declines;
mod edit;
mod lobby;
pub mod notation;
pub mod notes;
mod occupancy;
mod place;
mod record;
mod seats;
mod selection;
mod series;
mod service;
mod spectators;
pub mod sql;
pub mod stored_venue;
pub mod timers;
mod unplayed;
mod view;

pub use admission::{Admission, ArrangedDuel, check_below_game_limit};
pub use apart::{ApartDuel, ApartPlayer};
pub use cache::{CacheScope, GameLock, GameOutline, GameRepository, StoredGames};
pub use edit::GameEdit;
pub use lobby::Lobby;
pub use place::{ChatPlace, Places};
pub use record::{GameRecord, NewGame, Prediction, Reservation};
pub use seats::{MoveTarget, Played, Seats};
pub use selection::Selection;
pub use series::{Score, Series};
pub use service::{GameService, GameUpdate};
pub use spectators::{RaceSummary, SpectatorView, Spectators};
pub use view::{GameView, RatingOutcome, SeatView};
