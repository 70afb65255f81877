//! The notepad's keys, and the call that is made from it.

use super::{Outcome, Reply, Request, TypingProblem, Which};
use crate::{
    app::Aim,
    model::{GameId, Stroke},
    rules::Move,
};

impl Request<'_> {
    pub(super) async fn notes(&self, game: GameId, stroke: Stroke) -> Outcome {
        self.find(Which::Game(game)).await?;
        self.pad(game, Some(stroke)).await
    }

    /// The answer is the pad with its new clue. The room hears of the call by itself.
    pub(super) async fn call_from_notes(&self, game: GameId, again: bool) -> Outcome {
        self.find(Which::Game(game)).await?;
        let notepad = self.app.notes.pad(self.caller, game, None).await?;
        let table = &notepad.view.table;
        let call = notepad.call().ok_or(TypingProblem::Unspelt(table.scene.format.digits()))?;
        if notepad.repeated().is_some() && !again {
            return Ok(Reply::Notes { notepad: Box::new(notepad), doubted: true });
        }
        let played = self.app.seats.play(self.caller, Aim::turn(table), Move::Call(call)).await?;
        match played.news.table {
            table if table.is_private() && table.scene.ending().is_some() => self.daily(game).await,
            _ => self.pad(game, None).await,
        }
    }

    async fn pad(&self, game: GameId, stroke: Option<Stroke>) -> Outcome {
        let notepad = self.app.notes.pad(self.caller, game, stroke).await?;
        Ok(Reply::Notes { notepad: Box::new(notepad), doubted: false })
    }
}
