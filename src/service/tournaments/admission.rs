//! Who may enter a tournament at which time, and the steps that enter them.

use jiff::Timestamp;

use super::{
    change::TournamentChange,
    info::EnteredPlayer,
    rounds::deal_missing_hand,
    step::TournamentStep,
    tournament::{Tournament, TournamentPhase},
};
use crate::{
    competition::{self, Contest, Entrant, Presence, Side, System},
    rules::{Denied, Hand},
    service::{
        AddProblem, Name, Player, PlayerId, Refusal, TournamentRefusal, commit::TournamentNews,
    },
};

/// What a player may choose on joining, and change until the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EntryChoices {
    /// A newcomer who chooses no team goes to the smallest one.
    pub team: Option<Side>,
    pub hand: Option<Hand>,
}

/// Someone who is to be entered, checked in or brought back.
#[derive(Clone, Copy)]
pub struct Applicant<'a> {
    pub player: PlayerId,
    pub name: Option<&'a Name>,
    pub choices: EntryChoices,
    pub added_by_host: bool,
}

/// Enters the applicant unless they are in already, and checks them in if check-in is open.
pub fn admit(
    change: &mut TournamentChange,
    applicant: Applicant,
    now: Timestamp,
) -> Result<Entrant, Refusal> {
    let (tournament, contest) = (&change.tournament, &change.tournament.contest);
    let known = tournament.entrant(applicant.player);
    let team = team_for(tournament, known, applicant.choices.team);
    if tournament.is_over() {
        return Err(TournamentRefusal::Over.into());
    } else if applicant.added_by_host {
        let side = team.unwrap_or(Side(known.map_or(contest.entries.len(), |entrant| entrant.0)));
        check_added(tournament, known, side, now)
            .map_err(|problem| TournamentRefusal::CannotAdd(applicant.player, problem))?;
    } else {
        check_joining(tournament, known, applicant.choices, now)?;
    }
    let takes_a_place = |&entrant: &Entrant| {
        contest[entrant].presence == Presence::In || contest.has_started(entrant)
    };
    let places_taken = contest.entrants().filter(takes_a_place).count();
    if !known.iter().any(takes_a_place) && places_taken >= Contest::MAX_PLAYERS {
        return Err(TournamentRefusal::Full.into());
    }
    let hand = applicant.choices.hand;
    if hand.is_some_and(|hand| !hand.is_draftable() || contest.system != System::Show) {
        return Err(Denied::Undraftable.into());
    }
    let is_unchanged = known.map(|entrant| contest[entrant]).is_some_and(|entry| {
        entry.presence == Presence::In && team.is_none_or(|team| team == entry.side)
    });
    let entrant = known.unwrap_or_else(|| {
        let player = Player::Person(applicant.player);
        change.add_player(EnteredPlayer { player, name: applicant.name.cloned() })
    });
    if !is_unchanged {
        change.step(TournamentStep::Enter(entrant, team));
    }
    if change.tournament.is_checking_in() && !change.tournament.checked_in.contains(&entrant) {
        change.step(TournamentStep::CheckIn(entrant));
    }
    if let Some(hand) = hand {
        change.step(TournamentStep::SetHand(entrant, hand));
    } else if change.tournament.contest.has_started(entrant) {
        deal_missing_hand(change, entrant);
    }
    Ok(entrant)
}

/// Gives a player who has entered late a game in the current round, if someone is free to play it.
pub fn pair_late(change: &mut TournamentChange, entrant: Entrant) {
    let latecomer = change.tournament.contest[entrant].side;
    let Some(planned) = competition::late_meeting(&change.tournament.contest, latecomer) else {
        return;
    };
    if let Some(opponent) = planned.sides.host {
        change.announce(None, TournamentNews::PairedLate { latecomer, opponent });
    }
    change.step(TournamentStep::LateMeeting(planned));
}

/// The team that the player chose, or else the one that they are on, or else the smallest. `None` in a
/// tournament without teams.
fn team_for(tournament: &Tournament, known: Option<Entrant>, chosen: Option<Side>) -> Option<Side> {
    let (contest, teams) = (&tournament.contest, tournament.info.plan.teams.len());
    let keeps_team = |&entrant: &Entrant| {
        contest[entrant].presence != Presence::Left || contest.has_started(entrant)
    };
    let current = known.filter(keeps_team).map(|entrant| contest[entrant].side);
    let size =
        |&team: &Side| contest.present().filter(|&member| contest[member].side == team).count();
    chosen.or(current).filter(|team| team.0 < teams).or((0..teams).map(Side).min_by_key(size))
}

fn check_joining(
    tournament: &Tournament,
    known: Option<Entrant>,
    choices: EntryChoices,
    now: Timestamp,
) -> Result<(), TournamentRefusal> {
    let contest = &tournament.contest;
    if known.is_some_and(|entrant| contest[entrant].presence == Presence::Removed) {
        return Err(TournamentRefusal::Barred);
    }
    let started = known.filter(|&entrant| contest.has_started(entrant));
    match started.map(|entrant| contest[entrant]) {
        Some(entry)
            if choices.hand.is_some() || choices.team.is_some_and(|team| team != entry.side) =>
        {
            Err(TournamentRefusal::ChoicesFixed)
        }
        Some(entry) if entry.presence == Presence::In || contest.system.readmits() => Ok(()),
        _ if tournament.takes_newcomers() && !tournament.is_time_up(now) => Ok(()),
        _ => Err(TournamentRefusal::Begun(contest.system)),
    }
}

/// A host can add someone later than they could join, but cannot overrule their leaving or their removal.
fn check_added(
    tournament: &Tournament,
    known: Option<Entrant>,
    side: Side,
    now: Timestamp,
) -> Result<(), AddProblem> {
    let contest = &tournament.contest;
    let needs_check_in = tournament.is_checking_in()
        && known.is_some_and(|entrant| !tournament.checked_in.contains(&entrant));
    let has_room = match tournament.progress {
        TournamentPhase::Running { ends: Some(_), .. } => !tournament.is_time_up(now),
        TournamentPhase::Running { .. } => competition::has_room_for(contest, side),
        _ => true,
    };
    match known.map(|entrant| contest[entrant].presence) {
        Some(Presence::In) if !needs_check_in => Err(AddProblem::AlreadyIn),
        Some(Presence::Left) => Err(AddProblem::Left),
        Some(Presence::Removed) => Err(AddProblem::Removed),
        _ if !has_room => Err(AddProblem::TooLate(contest.system)),
        _ => Ok(()),
    }
}
