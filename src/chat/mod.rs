//! Playing by typed commands and buttons, as Discord and the terminal both do.
//!
//! A front end turns its input into a [`Command`] and passes that to [`run`]. The [`Outcome`] goes
//! to [`screens::outcome`], which lays it out as a [`layout::Screen`] for the front end to render.

mod commands;
mod directory;
mod handlers;
mod input;
pub mod layout;
pub mod samples;
pub mod screens;

pub use commands::QueueCommand;
pub use commands::{AcrossBotCommand, AcrossBotReply};
pub use commands::{
    Command, Form, GameRef, HelpPage, LookupProblem, Origin, Outcome, PlaceProblem, Problem, Reply,
    ReviewPart, RoleProblem, SeasonCommand, SeasonReply, ThreadStart, TournamentAction,
    TournamentOptions, TournamentReply, TrainingCommand, TrainingReply, TypingProblem, ZoneOffer,
};
pub use commands::{DailyCommand, DailyReply};
pub use commands::{DareAction, DareCommand, DareForm, DareReply};
pub use commands::{LadderCommand, LadderReply};
pub use commands::{SetupCommand, SetupReply};
pub use directory::{Directory, Verified};
pub use handlers::run;
pub use input::{
    ITEMS_IN_KATAKANA, TypedMove, asks_for_help, asks_for_random, guess_language,
    when::{likely_zone_named, zone},
};
