//! What the controls of a dare do.

use crate::{
    chat::{DareAction, DareForm},
    service::{DareId, GameId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DarePress {
    /// Opens the form for a new dare's secret.
    Ask(DareForm),
    Submit(DareForm),
    /// Only the dare's public message has these buttons.
    Act(DareId, DareAction),
    /// This and the next are in the list of a player's games, which can be in any room.
    TakeListed(DareId),
    LinkListed(DareId),
    Resume(GameId),
    Share(GameId),
}
