//! Commands about tournaments.

use super::{request::Request, tournament_plans};
use crate::{
    chat::{Problem, TournamentAction, TournamentReply},
    service::TournamentId,
};

/// Acts on the tournament `id`, or on the channel's latest if that is `None`.
pub async fn act(
    request @ &Request { app, caller, origin }: &Request<'_>,
    id: Option<TournamentId>,
    action: TournamentAction,
) -> Result<TournamentReply, Problem> {
    let tournament = app.tournaments.find(origin.room, id).await?;
    let id = tournament.info.id;
    Ok(match action {
        TournamentAction::Join(name, choices) => {
            let joined = app.tournaments.join(caller, id, name.as_ref(), choices).await?;
            TournamentReply::Joined(joined, origin.player)
        }
        TournamentAction::Add(player, name) => {
            app.tournaments.add(caller, origin.moderator, id, player, name.as_ref()).await?;
            TournamentReply::Done
        }
        TournamentAction::Edit(options) => {
            tournament_plans::edit(request, &tournament, &options).await?
        }
        TournamentAction::Leave => TournamentReply::Left(app.tournaments.leave(caller, id).await?),
        TournamentAction::Standings(page) => TournamentReply::Standings(tournament, page),
        TournamentAction::Export => TournamentReply::Export(tournament),
        TournamentAction::Host(command) => {
            app.tournaments.run_host_command(caller, origin.moderator, id, command).await?;
            TournamentReply::Done
        }
    })
}
