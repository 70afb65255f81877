//! Commands about tournaments.

use std::sync::Arc;

use super::{request::Request, tournament_plans};
use crate::{
    chat::{Problem, TournamentAction, TournamentReply, input},
    service::{
        Refusal, ResultProblem, TournamentId, TournamentRefusal,
        tournaments::{HostCommand, Membership, RulingNo, Tournament},
    },
};

/// Acts on the tournament `id`, or on the channel's latest if that is `None`.
pub async fn act(
    request @ &Request { app, caller, origin }: &Request<'_>,
    id: Option<TournamentId>,
    action: TournamentAction,
) -> Result<TournamentReply, Problem> {
    let tournament = match action {
        TournamentAction::Host(HostCommand::Result { .. }) if id.is_none() => {
            app.tournaments.find_for_result(origin.room).await?
        }
        TournamentAction::HostOfNamed(ref name, _) => {
            app.tournaments.find_by_name(origin.room, &input::name(name)?).await?
        }
        _ => app.tournaments.find(origin.room, id).await?,
    };
    let id = tournament.info.id;
    Ok(match action {
        TournamentAction::Join(name, choices) => {
            app.tournaments.check_joinable_from(caller, origin.room, &tournament).await?;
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
        TournamentAction::ChooseZone(zone) => {
            tournament_plans::choose_zone(request, &tournament, zone).await?
        }
        TournamentAction::Cohost(player, is_cohost) => {
            let changed =
                app.tournaments.set_cohost(caller, origin.moderator, id, player, is_cohost).await?;
            if is_cohost {
                TournamentReply::Appointed(changed, player)
            } else {
                TournamentReply::Done
            }
        }
        TournamentAction::Leave => TournamentReply::Left(app.tournaments.leave(caller, id).await?),
        TournamentAction::Standings(page) => TournamentReply::Standings(tournament, page),
        TournamentAction::Export => {
            TournamentReply::Export(app.tournaments.latest_played(tournament).await?)
        }
        TournamentAction::RunAgain(roles) => {
            let membership = Membership { moderator: origin.moderator, roles: &roles };
            let next = app.tournaments.run_again(caller, membership, origin.room, id).await?;
            TournamentReply::RunAgain(next)
        }
        TournamentAction::Host(command) | TournamentAction::HostOfNamed(_, command) => {
            match app.tournaments.run_host_command(caller, origin.moderator, id, command).await {
                Err(Refusal::Tournament(TournamentRefusal::Result(
                    ResultProblem::Unconfirmed(result),
                ))) => TournamentReply::ConfirmResult(app.tournaments.get(id).await?, result),
                outcome => host_reply(command, outcome?),
            }
        }
    })
}

/// `tournament` is as the command has left it.
fn host_reply(command: HostCommand, tournament: Arc<Tournament>) -> TournamentReply {
    match command {
        HostCommand::Result { .. } | HostCommand::ConfirmResult { .. } => {
            let latest = RulingNo(tournament.rulings.len() - 1);
            TournamentReply::ResultSet(tournament, latest)
        }
        HostCommand::UndoResult(ruling) => TournamentReply::ResultUndone(tournament, ruling),
        _ => TournamentReply::Done,
    }
}
