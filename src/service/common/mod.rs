//! The small types that every feature uses: ids, people, rooms, time and refusals.

mod caller;
mod columns;
mod heartbeat;
mod id_generator;
mod ids;
mod language;
mod locks;
mod name;
mod next_name;
mod player;
mod refusal;
mod room;
mod solver_pool;
mod time;
pub mod zone;

pub use caller::{Caller, Limit};
pub use columns::StoredId;
pub use heartbeat::every_heartbeat;
pub use id_generator::IdGenerator;
pub use ids::*;
pub use language::Language;
pub use locks::{KeyedLock, KeyedLocks};
pub use name::Name;
pub use next_name::next_name;
pub use player::{Player, PlayerId};
pub use refusal::BlockRefusal;
pub use refusal::QueueRefusal;
pub use refusal::{
    AddProblem, CoachRefusal, CohostProblem, DareRefusal, EditProblem, InternalError, LobbyRefusal,
    Refusal, SeatRefusal, ServerRefusal, TournamentRefusal, TrainingRefusal,
};
pub use refusal::{ResultProblem, UnconfirmedResult};
pub use room::{PostingMode, Room, RoomKind, Venue};
pub use solver_pool::{SolverPool, SolverQueue};
pub use time::{Calendar, HEARTBEAT, SystemTime, Time};
pub use zone::{display_name, from_offset, from_stored_name, stored_name};
