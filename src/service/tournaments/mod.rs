//! Tournaments: signing up, hosting, and arranging their games.
//!
//! Like a game, a tournament is stored as its set-up plus a log of steps. Who meets whom, and the
//! standings, are worked out in `competition`.

mod admission;
mod cache;
mod change;
mod corrections;
mod entries;
mod game;
mod game_results;
mod hosting;
mod info;
mod repeat;
mod replay;
mod rounds;
mod schedule;
mod scheduler;
mod service;
pub mod sql;
mod step;
mod tournament;
mod upcoming;
mod updater;

pub use admission::EntryChoices;
pub use cache::TournamentCache;
pub use change::TournamentChange;
pub use corrections::{Ruling, RulingNo};
pub use game::TournamentGame;
pub use game_results::follow_game;
pub use hosting::HostCommand;
pub use hosting::{
    EditOutcome, MAX_CLOSED_CHECK_INS, MAX_COHOSTS, MAX_TIME_PINGS, NEAR_START, PlanChange,
    TournamentEdit, TypingZone,
};
pub use info::{EnteredPlayer, TournamentInfo, TournamentPlan, TypedStart};
pub use repeat::{MAX_UNJOINED, RegularStart, Repeat, Sequel, SeriesEnd};
pub use rounds::{MENTIONS_PER_MESSAGE, Rounds};
pub use scheduler::TournamentScheduler;
pub use service::{MAX_TOURNAMENTS, Membership, Tournaments};
pub use step::{BestGame, RunningGame, TournamentEnd, TournamentStep};
pub use tournament::{Tournament, TournamentPhase};
pub use upcoming::{Audiences, NextEvent};
pub use updater::TournamentUpdater;
