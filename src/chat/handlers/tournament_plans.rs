//! Creating and editing a tournament, which take the same options.

use jiff::{SignedDuration, ZonedDateTime};

use super::request::Request;
use crate::{
    chat::{
        Problem, TournamentOptions, TournamentReply,
        input::{
            self,
            when::{self, BareDate},
        },
    },
    service::{
        Language,
        common::zone,
        tournaments::{Membership, PlanChange, Tournament, TournamentEdit, TypedStart},
    },
};

const SHORTEST_ARENA: SignedDuration = SignedDuration::from_secs(1);

pub async fn create(
    &Request { app, caller, origin }: &Request<'_>,
    options: &TournamentOptions,
) -> Result<TournamentReply, Problem> {
    let zone = app.tournaments.typing_zone(origin.room, None).await?;
    let plan = read_plan(options, &zone.now, origin.language)?.new_plan();
    let membership = Membership { moderator: origin.moderator, roles: &options.roles };
    let name = input::name(options.name.as_deref().unwrap_or_default())?;
    let created = app.tournaments.create(caller, membership, origin.room, name, plan).await?;
    Ok(TournamentReply::Created(created, zone::display_name(zone.now.time_zone())))
}

pub async fn edit(
    &Request { app, caller, origin }: &Request<'_>,
    tournament: &Tournament,
    options: &TournamentOptions,
) -> Result<TournamentReply, Problem> {
    let zone = app.tournaments.typing_zone(origin.room, Some(tournament)).await?;
    let edit = TournamentEdit {
        name: options.name.as_deref().map(input::name).transpose()?,
        plan: read_plan(options, &zone.now, origin.language)?,
    };
    let (edited, outcome) =
        app.tournaments.edit(caller, origin.moderator, tournament.info.id, &edit).await?;
    let zone_name = edit.plan.typed_start.map(|_| zone::display_name(zone.now.time_zone()));
    Ok(TournamentReply::Edited(edited, outcome, zone_name))
}

fn read_plan(
    options: &TournamentOptions,
    now: &ZonedDateTime,
    language: Language,
) -> Result<PlanChange, Problem> {
    let starts = removable(&options.starts, |text| when::moment(text, now, BareDate::Refused))?;
    let typed_start = options
        .starts
        .as_deref()
        .filter(|text| starts.flatten().is_some() && when::depends_on_zone(text));
    let length = options.length.as_deref().map(when::length).transpose()?;
    let rest = removable(&options.rest, when::length)?;
    let teams = removable(&options.teams, |text| input::teams(text, language))?;
    Ok(PlanChange {
        system: options.system,
        terms: options.terms,
        rounds: options.rounds,
        length: length.map(|length| length.max(SHORTEST_ARENA)),
        rest: rest.map(|rest| rest.filter(|rest| !rest.is_zero())),
        teams: teams.map(Option::unwrap_or_default),
        starts,
        typed_start: typed_start.map(|text| TypedStart { words: text.into(), at: now.timestamp() }),
        repeat: options.repeat.map(Some),
        zone: None,
    })
}

/// Reads an option for which a word such as "none" gives `Some(None)`.
fn removable<T, E>(
    option: &Option<String>,
    read: impl Fn(&str) -> Result<T, E>,
) -> Result<Option<Option<T>>, E> {
    let read = |text| if input::asks_for_none(text) { Ok(None) } else { read(text).map(Some) };
    option.as_deref().map(read).transpose()
}
