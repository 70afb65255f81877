//! What a player can ask for, and what can come of it.

mod across_bot;
mod command;
mod daily;
mod dare;
mod ladder;
mod origin;
mod problem;
mod queue;
mod reply;
mod season;
mod setup;
mod tournament;
mod training;

pub use across_bot::{AcrossBotCommand, AcrossBotReply};
pub use command::{Command, Form, GameRef, HelpPage, ReviewPart};
pub use daily::{DailyCommand, DailyReply};
pub use dare::{DareAction, DareCommand, DareForm, DareReply};
pub use ladder::{LadderCommand, LadderReply};
pub use origin::Origin;
pub use problem::{LookupProblem, PlaceProblem, Problem, RoleProblem, ThreadStart, TypingProblem};
pub use queue::QueueCommand;
pub use reply::{Outcome, Reply};
pub use season::{SeasonCommand, SeasonReply};
pub use setup::{SetupCommand, SetupReply};
pub use tournament::{MAX_TEAMS, TournamentAction, TournamentOptions, TournamentReply, ZoneOffer};
pub use training::{TrainingCommand, TrainingReply};
