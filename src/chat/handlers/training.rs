//! Training problems and streak runs.

use super::request::Request;
use crate::chat::{Problem, TrainingCommand, TrainingReply, input};

pub async fn run(
    &Request { app, caller, origin }: &Request<'_>,
    command: TrainingCommand,
) -> Result<TrainingReply, Problem> {
    let training = &app.training;
    let task = match command {
        TrainingCommand::Next(mode) => training.next(caller, mode).await?,
        TrainingCommand::Ask(id) => match training.task(caller, id).await? {
            open if open.answered.is_none() => return Ok(TrainingReply::Form(Box::new(open))),
            answered => answered,
        },
        TrainingCommand::Type(id, text) => {
            let attempt = input::attempt(&text, &training.task(caller, id).await?.problem)?;
            training.answer(caller, id, Some(attempt)).await?
        }
        TrainingCommand::Choose(id, attempt) => training.answer(caller, id, Some(attempt)).await?,
        TrainingCommand::GiveUp(id) => training.answer(caller, id, None).await?,
        TrainingCommand::Share(id) => {
            // An answer that only its player can see does not use up the one post.
            let run = match origin.replies_hidden {
                true => training.finished_run(caller, id).await?,
                false => training.share_run(caller, id).await?,
            };
            return Ok(TrainingReply::Shared(origin.player, run));
        }
    };
    Ok(TrainingReply::Task(Box::new(task)))
}
