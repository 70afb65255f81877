//! Carries out an edit, and tells the players of it.

use std::sync::{Arc, Mutex};

use super::{plan_change::PlanChange, teams, times};
use crate::{
    competition,
    service::{
        Caller, EditProblem, Name, Player, Refusal, TournamentId, TournamentRefusal,
        commit::{EditedPart, FeedNews, TournamentNews},
        servers,
        tournaments::{
            change::TournamentChange,
            hosting::powers::check_host,
            rounds::MENTIONS_PER_MESSAGE,
            service::Tournaments,
            step::{PlanEdit, TournamentStep},
            tournament::{Tournament, TournamentPhase},
        },
    },
};

/// How many new times ping the players: before the start, and again in each break.
pub const MAX_TIME_PINGS: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TournamentEdit {
    pub name: Option<Name>,
    pub plan: PlanChange,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EditOutcome {
    pub parts: Vec<EditedPart>,
    /// Whether a new time pings nobody, because [`MAX_TIME_PINGS`] has been reached.
    pub pings_withheld: bool,
}

impl Tournaments {
    /// Refuses an edit that would change nothing.
    pub async fn edit(
        &self,
        caller: &Caller,
        moderator: bool,
        id: TournamentId,
        edit: &TournamentEdit,
    ) -> Result<(Arc<Tournament>, EditOutcome), Refusal> {
        let latest_outcome = &Mutex::new(EditOutcome::default());
        let edited = self.updater.update(Some(caller), id, |mut change| async move {
            let outcome = self.add_edit(&mut change, caller, moderator, edit).await?;
            if *edit == TournamentEdit::default() {
                return Err(EditProblem::NothingNamed.into());
            } else if outcome.parts.is_empty() {
                return Err(EditProblem::NothingChanged.into());
            }
            *latest_outcome.lock().expect("no holder of the lock panics") = outcome;
            Ok(change)
        });
        let edited = edited.await?;
        Ok((edited, latest_outcome.lock().expect("no holder of the lock panics").clone()))
    }

    /// Adds the edit's steps and announcements to `change`, which must be dropped after a refusal.
    pub(super) async fn add_edit(
        &self,
        change: &mut TournamentChange,
        caller: &Caller,
        moderator: bool,
        edit: &TournamentEdit,
    ) -> Result<EditOutcome, Refusal> {
        let (before, now) = (change.tournament.clone(), self.now());
        if before.is_over() {
            return Err(TournamentRefusal::Over.into());
        }
        check_host(&before, caller, moderator)?;
        let plan_edit = self.plan_edit(&before, edit).await?;
        if (&plan_edit.name, &plan_edit.plan) != (&before.info.name, &before.info.plan) {
            change.step(TournamentStep::Edit(Box::new(plan_edit)));
        }
        if let Some(starts) = edit.plan.starts
            && let Some(step) = times::move_start(&before, starts, now)?
        {
            change.step(step);
            self.rounds.tell_feed(change, FeedNews::Moved).await?;
        }
        let (old, info) = (&before.info.plan, Arc::clone(&change.tournament.info));
        if info.plan.length != old.length {
            times::check_arena_length(&change.tournament, now)?;
        }
        if info.plan.rest != old.rest {
            let zone = info.zone(&self.db, &self.calendar).await?;
            if let Some(step) = times::move_break(&change.tournament, old.rest, now, &zone) {
                change.step(step);
            }
        }
        let parts = edited_parts(&before, &change.tournament);
        Ok(announce(change, Player::Person(caller.player), parts))
    }

    async fn plan_edit(
        &self,
        tournament: &Tournament,
        edit: &TournamentEdit,
    ) -> Result<PlanEdit, Refusal> {
        let (info, old) = (&tournament.info, &tournament.info.plan);
        let name = edit.name.clone().unwrap_or_else(|| info.name.clone());
        if matches!(tournament.progress, TournamentPhase::SignUp { .. }) {
            let defaults = servers::sql::game_defaults(&self.db, Some(info.guild)).await?;
            let plan = edit.plan.applied_to(old, defaults.terms)?;
            let sides =
                (plan.teams != old.teams).then(|| teams::sides_under(tournament, &plan.teams));
            return Ok(PlanEdit { name, plan, sides });
        }
        let plan = edit.plan.applied_to_running(old)?;
        if (plan.system, plan.terms.duel(), &plan.teams)
            != (old.system, old.terms.duel(), &old.teams)
        {
            return Err(EditProblem::Fixed.into());
        } else if let Some(rounds) = plan.rounds.filter(|_| plan.rounds != old.rounds) {
            check_rounds(tournament, rounds)?;
        }
        Ok(PlanEdit { name, plan, sides: None })
    }
}

/// A running Swiss keeps the rounds that are paired, and needs a new opponent for each further one.
fn check_rounds(tournament: &Tournament, rounds: u32) -> Result<(), EditProblem> {
    let mut unlimited = tournament.contest.clone();
    unlimited.set_format(unlimited.system, Some(u32::MAX));
    let least = unlimited.round().max(1);
    let most = competition::planned_rounds(&unlimited).unwrap_or(least);
    if (least..=most).contains(&rounds) { Ok(()) } else { Err(EditProblem::Rounds { least, most }) }
}

fn edited_parts(before: &Tournament, after: &Tournament) -> Vec<EditedPart> {
    let (old, new) = (&before.info.plan, &after.info.plan);
    let times = |tournament: &Tournament| match tournament.progress {
        TournamentPhase::SignUp { starts, .. } => (starts, None),
        TournamentPhase::Running { next, .. } => (None, next),
        TournamentPhase::Over(_) => (None, None),
    };
    let ((old_start, old_next_round), (start, next_round)) = (times(before), times(after));
    let has_new_dates = new.repeat.is_some()
        && old.series.regular_start.is_some()
        && new.series.regular_start.is_none();
    let parts = [
        (EditedPart::Start, old_start != start),
        (EditedPart::CheckIn, before.is_checking_in() && !after.is_checking_in()),
        (EditedPart::NextRound, old_next_round != next_round),
        (EditedPart::Name, before.info.name != after.info.name),
        (EditedPart::Format, old.system != new.system),
        (EditedPart::Terms, old.terms.duel() != new.terms.duel()),
        (EditedPart::Rounds, old.rounds != new.rounds),
        (EditedPart::Length, old.length != new.length),
        (EditedPart::Break, old.rest != new.rest),
        (EditedPart::Teams, old.teams != new.teams),
        (EditedPart::Repeat, old.repeat != new.repeat || has_new_dates),
    ];
    parts.into_iter().filter_map(|(part, is_changed)| is_changed.then_some(part)).collect()
}

/// Announces the edit. A new time pings each player once, in as many messages as that takes.
fn announce(change: &mut TournamentChange, by: Player, parts: Vec<EditedPart>) -> EditOutcome {
    let tournament = &change.tournament;
    let time_parts = Vec::from_iter(parts.iter().copied().filter(|part| part.is_about_time()));
    let mut pinged = tournament.contenders();
    pinged.retain(|&entrant| !time_parts.is_empty() && tournament.player(entrant) != by);
    let pings_withheld = !pinged.is_empty() && tournament.time_pings >= MAX_TIME_PINGS;
    if pings_withheld {
        pinged.clear();
    } else if !pinged.is_empty() {
        change.step(TournamentStep::Pinged);
    }
    let mut groups = pinged.chunks(MENTIONS_PER_MESSAGE).map(Vec::from);
    if !parts.is_empty() {
        let pinged = groups.next().unwrap_or_default();
        change.announce(Some(by), TournamentNews::Edited { parts: parts.clone(), pinged });
    }
    for pinged in groups {
        change.announce(Some(by), TournamentNews::Edited { parts: time_parts.clone(), pinged });
    }
    EditOutcome { parts, pings_withheld }
}
