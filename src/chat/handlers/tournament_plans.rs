//! Creating and editing a tournament, which take the same options.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use super::request::Request;
use crate::{
    chat::{
        Origin, Problem, TournamentOptions, TournamentReply, TypingProblem, ZoneOffer,
        input::{
            self,
            when::{self, BareDate, TypedMoment, WhenProblem},
        },
    },
    service::{
        EditProblem, Language,
        common::zone,
        tournaments::{
            Membership, PlanChange, Tournament, TournamentEdit, TournamentPhase, TypedStart,
            TypingZone,
        },
    },
};

const SHORTEST_ARENA: SignedDuration = SignedDuration::from_secs(1);

pub async fn create(
    &Request { app, caller, origin }: &Request<'_>,
    options: &TournamentOptions,
) -> Result<TournamentReply, Problem> {
    let zone = app.tournaments.typing_zone(origin.room, None).await?;
    let plan = read_plan(options, &zone, origin.language)?.new_plan();
    let membership = Membership { moderator: origin.moderator, roles: &options.roles };
    let name = input::name(options.name.as_deref().unwrap_or_default())?;
    let created = app.tournaments.create(caller, membership, origin.room, name, plan).await?;
    let offer = zone_offer(&created, options, origin).filter(|_| !zone.is_servers);
    Ok(offering(TournamentReply::Created(created, zone::display_name(zone.now.time_zone())), offer))
}

pub async fn edit(
    &Request { app, caller, origin }: &Request<'_>,
    tournament: &Tournament,
    options: &TournamentOptions,
) -> Result<TournamentReply, Problem> {
    let zone = app.tournaments.typing_zone(origin.room, Some(tournament)).await?;
    let edit = TournamentEdit {
        name: options.name.as_deref().map(input::name).transpose()?,
        plan: read_plan(options, &zone, origin.language)?,
    };
    let (edited, outcome) =
        app.tournaments.edit(caller, origin.moderator, tournament.info.id, &edit).await?;
    let zone_name = edit.plan.typed_start.map(|_| zone::display_name(zone.now.time_zone()));
    let offer = zone_offer(&edited, options, origin).filter(|_| !zone.is_servers);
    Ok(offering(TournamentReply::Edited(edited, outcome, zone_name), offer))
}

/// The start's words are read as of the moment when they were typed, so "tomorrow" keeps its day.
pub async fn choose_zone(
    &Request { app, caller, origin }: &Request<'_>,
    tournament: &Tournament,
    zone: TimeZone,
) -> Result<TournamentReply, Problem> {
    let is_signing_up = matches!(tournament.progress, TournamentPhase::SignUp { .. });
    let typed = tournament.info.plan.typed_start.as_ref().filter(|_| is_signing_up);
    let read = |typed: &TypedStart| {
        let typed_at = typed.at.to_zoned_datetime(zone.clone());
        TypedMoment::read(&typed.words, typed.language)?.after(&typed_at, BareDate::Refused)
    };
    let starts = match typed.map(read).transpose() {
        Err(WhenProblem::Past) => return Err(Problem::refused(EditProblem::StartPassed)),
        starts => starts?,
    };
    let id = tournament.info.id;
    let (tournament, outcome) =
        app.tournaments.choose_zone(caller, origin.moderator, id, &zone, starts).await?;
    let (zone, for_server) = (zone::display_name(&zone), origin.moderator);
    Ok(TournamentReply::ZoneChosen { tournament, outcome, zone, for_server })
}

/// `None` unless the options have given the tournament a start that depends on the zone.
fn zone_offer(
    tournament: &Tournament,
    options: &TournamentOptions,
    origin: Origin,
) -> Option<ZoneOffer> {
    let typed = tournament.info.plan.typed_start.as_ref().filter(|_| options.starts.is_some())?;
    let likely = when::likely_zones(&options.locale, &typed.words);
    Some(ZoneOffer { tournament: tournament.info.id, likely, for_server: origin.moderator })
}

fn offering(reply: TournamentReply, offer: Option<ZoneOffer>) -> TournamentReply {
    match offer {
        Some(offer) => TournamentReply::WithZoneOffer(Box::new(reply), offer),
        None => reply,
    }
}

fn read_plan(
    options: &TournamentOptions,
    zone: &TypingZone,
    language: Language,
) -> Result<PlanChange, Problem> {
    let moment = removable(&options.starts, |text| TypedMoment::read(text, language))?;
    let starts = match moment {
        Some(Some(moment)) => Some(Some(start(moment, zone)?)),
        Some(None) => Some(None),
        None => None,
    };
    let typed_start = options
        .starts
        .as_deref()
        .filter(|_| moment.flatten().is_some_and(TypedMoment::depends_on_zone));
    let length = options.length.as_deref().map(|text| when::length(text, language)).transpose()?;
    let rest = removable(&options.rest, |text| when::length(text, language))?;
    let teams = removable(&options.teams, |text| input::teams(text, language))?;
    Ok(PlanChange {
        system: options.system,
        terms: options.terms,
        rounds: options.rounds,
        length: length.map(|length| length.max(SHORTEST_ARENA)),
        rest: rest.map(|rest| rest.filter(|rest| !rest.is_zero())),
        teams: teams.map(Option::unwrap_or_default),
        starts,
        typed_start: typed_start.map(|text| TypedStart {
            words: text.into(),
            language,
            at: zone.now.timestamp(),
        }),
        repeat: options.repeat,
        zone: None,
    })
}

fn start(moment: TypedMoment, zone: &TypingZone) -> Result<Timestamp, TypingProblem> {
    moment.after(&zone.now, BareDate::Refused).map_err(|problem| match problem {
        WhenProblem::Past if zone.is_fallback && moment.depends_on_zone() => {
            TypingProblem::PastWithoutZone
        }
        problem => problem.into(),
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
