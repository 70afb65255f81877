//! What the buttons under the answer to `/tournament result` do.

use crate::{
    competition::{PairingNo, Verdict},
    service::{
        GameId,
        tournaments::{HostCommand, RulingNo},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultPress {
    /// Sets this result, if the pairing's game is still this one.
    Confirm(PairingNo, Verdict, GameId),
    Undo(RulingNo),
}

impl ResultPress {
    pub fn command(self) -> HostCommand {
        match self {
            Self::Confirm(pairing, verdict, game) => {
                HostCommand::ConfirmResult { pairing, verdict, game }
            }
            Self::Undo(ruling) => HostCommand::UndoResult(ruling),
        }
    }
}
