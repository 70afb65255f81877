//! Commands about tournaments.

use jiff::SignedDuration;

use super::request::Request;
use crate::{
    chat::{
        Problem, TournamentAction, TournamentOptions, TournamentReply,
        input::{
            self,
            when::{self, BareDate},
        },
    },
    service::{
        TournamentId,
        common::zone,
        tournaments::{Membership, TournamentPlan},
    },
};

const SHORTEST_ARENA: SignedDuration = SignedDuration::from_secs(1);

pub async fn create(
    &Request { app, caller, origin }: &Request<'_>,
    options: TournamentOptions,
) -> Result<TournamentReply, Problem> {
    let TournamentOptions {
        name,
        system,
        terms,
        rounds,
        starts,
        rest,
        length,
        teams,
        repeat,
        roles,
    } = options;
    let now = app.local_time(origin.room).await?;
    let read_length = |text: Option<String>| text.map(|text| when::length(&text)).transpose();
    let plan = TournamentPlan {
        system,
        terms,
        rounds,
        length: read_length(length)?.map(|length| length.max(SHORTEST_ARENA)),
        rest: read_length(rest)?.filter(|rest| !rest.is_zero()),
        official: false,
        teams: teams.map_or(Ok(Vec::new()), |text| input::teams(&text, origin.language))?,
        starts: starts.map(|text| when::moment(&text, &now, BareDate::Refused)).transpose()?,
        repeat,
    };
    let membership = Membership { moderator: origin.moderator, roles: &roles };
    let name = input::name(&name)?;
    let created = app.tournaments.create(caller, membership, origin.room, name, plan).await?;
    Ok(TournamentReply::Created(created, zone::display_name(now.time_zone())))
}

/// Acts on the tournament `id`, or on the channel's latest if that is `None`.
pub async fn act(
    &Request { app, caller, origin }: &Request<'_>,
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
        TournamentAction::Leave => TournamentReply::Left(app.tournaments.leave(caller, id).await?),
        TournamentAction::Standings(page) => TournamentReply::Standings(tournament, page),
        TournamentAction::Export => TournamentReply::Export(tournament),
        TournamentAction::Host(command) => {
            app.tournaments.run_host_command(caller, origin.moderator, id, command).await?;
            TournamentReply::Done
        }
    })
}
