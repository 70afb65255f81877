//! Making, taking and closing dares.

use super::request::Request;
use crate::{
    chat::{DareAction, DareCommand, DareReply, PlaceProblem, Problem},
    rules::{Code, Secret},
    service::{DareId, PostingMode, SeatRefusal, dares::Dare},
};

pub async fn run(request: &Request<'_>, command: DareCommand) -> Result<DareReply, Problem> {
    let Request { app, caller, origin } = *request;
    let (venue, can_post) = (origin.room.into(), origin.room.posting_mode() == PostingMode::Post);
    Ok(match command {
        DareCommand::Ask(_) | DareCommand::Make(..) if origin.replies_hidden && !can_post => {
            return Err(PlaceProblem::RepliesHidden.into());
        }
        DareCommand::Ask(form) => {
            app.dares.check_may_make(caller, venue).await?;
            DareReply::Form(form)
        }
        DareCommand::Make(form, typed) => {
            let secret = Secret::new(Code::parse(&typed, form.digits)?);
            let dare = app.dares.make(caller, venue, secret, form.answering).await?;
            if can_post { DareReply::Made(secret) } else { DareReply::Message(dare.into()) }
        }
        DareCommand::Act(id, action) => act(request, id, action).await?,
        DareCommand::TakeListed(id) => {
            take(request, &app.dares.listed_for(caller, id).await?).await?
        }
        DareCommand::LinkListed(id) => {
            DareReply::Link(app.dares.listed_for(caller, id).await?.into())
        }
        DareCommand::Resume(game) => {
            DareReply::Attempt(app.dare_attempts.bring(caller, game, venue).await?.into())
        }
        DareCommand::Share(game) => {
            let report = app.dare_attempts.report(caller, game).await?;
            report.game_view.state.ending().ok_or(Problem::refused(SeatRefusal::Stale))?;
            DareReply::Shared(report.into())
        }
    })
}

async fn act(request: &Request<'_>, id: DareId, action: DareAction) -> Result<DareReply, Problem> {
    let Request { app, caller, origin } = *request;
    let dare = app.dares.in_room(id, origin.room).await?;
    Ok(match action {
        DareAction::Take => take(request, &dare).await?,
        DareAction::Close => DareReply::Standing(app.dares.close(caller, id).await?.into()),
        DareAction::Refresh => DareReply::Standing(dare.into()),
        DareAction::Link => DareReply::Link(dare.into()),
    })
}

async fn take(request: &Request<'_>, dare: &Dare) -> Result<DareReply, Problem> {
    let Request { app, caller, origin } = *request;
    let game = app.dare_attempts.take(caller, origin.room.into(), dare).await?;
    Ok(DareReply::Attempt(app.dare_attempts.bring(caller, game, origin.room.into()).await?.into()))
}
