//! The daily puzzle, hints and retries.

use super::{lookup, request::Request};
use crate::{
    chat::{DailyCommand, DailyReply, DareReply, GameRef, Outcome, Problem, Reply},
    service::{GameId, SeatRefusal, games::GameView},
};

/// Shows the player's attempt at a daily puzzle or a dare as it stands.
pub async fn attempt(
    &Request { app, caller, origin }: &Request<'_>,
    game_view: &GameView,
) -> Outcome {
    let game = game_view.id;
    if game_view.state.format.dare().is_some() {
        let report = app.dare_attempts.report(caller, game).await?;
        return Ok(Reply::Dare(DareReply::Attempt(report.into())));
    }
    Ok(Reply::Daily(Box::new(app.dailies.report(caller, origin.room, game).await?)))
}

pub async fn dailies(
    &Request { app, caller, origin }: &Request<'_>,
    command: DailyCommand,
) -> Outcome {
    let (room, server) = (origin.room, origin.room.server());
    Ok(match command {
        DailyCommand::Archive(page) => Reply::Dailies(DailyReply::Archive(
            app.archive.page(caller, page).await?,
            app.dailies.record(origin.player, server).await?,
        )),
        DailyCommand::PlayArchived(day) => {
            Reply::Daily(Box::new(app.archive.open(caller, room, day).await?))
        }
        DailyCommand::Reminder(change) => {
            let reminder = match change {
                Some(change) => app.reminders.change(caller, server, change).await?,
                None => app.reminders.of(caller, server).await?,
            };
            Reply::Dailies(DailyReply::Reminder(reminder, app.local_time(room).await?.timestamp()))
        }
    })
}

pub async fn share_daily(&Request { app, caller, origin }: &Request<'_>, game: GameId) -> Outcome {
    let report = app.dailies.report(caller, origin.room, game).await?;
    if report.result.is_none() {
        return Err(Problem::refused(SeatRefusal::Stale));
    }
    Ok(Reply::Shared(Box::new(report)))
}

pub async fn nudge(request: &Request<'_>, game: GameId) -> Outcome {
    let game_view = lookup::find(request, GameRef::Game(game)).await?.game_view;
    Ok(Reply::Nudge(request.app.coach.hint(request.caller, game).await?, game_view))
}

pub async fn hint(request: &Request<'_>, game: GameRef) -> Outcome {
    let game = lookup::find(request, game).await?.game_view.id;
    Ok(Reply::Hint(request.app.coach.hint(request.caller, game).await?))
}

pub async fn retry(&Request { app, caller, origin }: &Request<'_>, game: GameId) -> Outcome {
    let reviewed = app.coach.review(caller, origin.room, Some(game)).await?;
    Ok(Reply::News(app.lobby.retry(caller, origin.room, &reviewed).await?))
}
