//! Replaying a tournament's stored log, which may be damaged.

use std::{collections::BTreeSet, sync::Arc};

use jiff::{SignedDuration, Timestamp};

use super::{
    corrections::Correction,
    info::{EnteredPlayer, TournamentInfo, TournamentPlan},
    step::{PlanEdit, TournamentStep},
    tournament::{Tournament, TournamentPhase},
};
use crate::competition::{BracketChange, Contest, Meeting, PlannedMeeting, Side};

/// A plan with a longer duration than this is taken to be damaged.
const LONGEST: SignedDuration = SignedDuration::from_hours(10 * 366 * 24);

/// `None` if a step names a player, a team or a pairing that the tournament does not have, or a
/// time so extreme that adding to it would overflow. Code that reads a tournament relies on that.
pub fn replay(
    info: TournamentInfo,
    people: Vec<Arc<EnteredPlayer>>,
    steps: &[TournamentStep],
) -> Option<Tournament> {
    if !has_ordinary_times(&info.plan) || !is_ordinary(info.created) {
        return None;
    }
    let mut tournament = Tournament::new(info, people);
    for step in steps {
        if !is_possible(&tournament, step) {
            return None;
        }
        tournament.apply(step);
    }
    tournament.people.truncate(tournament.contest.entries.len());
    Some(tournament)
}

fn is_possible(tournament: &Tournament, step: &TournamentStep) -> bool {
    let contest = &tournament.contest;
    match *step {
        TournamentStep::Enter(entrant, team) => {
            let side = team.unwrap_or(Side(entrant.0));
            let side_exists = match tournament.info.plan.teams.len() {
                0 => side.0 == entrant.0,
                teams => side.0 < teams,
            };
            let keeps_side = !contest.has_started(entrant) || contest[entrant].side == side;
            entrant.0 <= contest.entries.len()
                && entrant.0 < tournament.people.len()
                && side_exists
                && keeps_side
        }
        TournamentStep::SetHand(entrant, _)
        | TournamentStep::CheckIn(entrant)
        | TournamentStep::Withdraw(entrant, _) => tournament.has_entrant(entrant),
        TournamentStep::Edit(ref edit) => can_edit(tournament, edit),
        TournamentStep::MoveStart { starts, at, keeps_check_in } => {
            matches!(tournament.progress, TournamentPhase::SignUp { .. })
                && starts.into_iter().chain([at]).all(is_ordinary)
                && (!keeps_check_in || (starts.is_some() && tournament.is_checking_in()))
        }
        TournamentStep::Pinged | TournamentStep::Cohosts => true,
        TournamentStep::Start { ref seeds, at } => {
            contest.sides().is_empty()
                && seeds.len() >= 2
                && seeds.iter().all(|&seed| tournament.has_entrant(seed))
                && BTreeSet::from_iter(seeds).len() == seeds.len()
                && is_ordinary(at)
        }
        TournamentStep::Round { ref draws, at } => {
            matches!(tournament.progress, TournamentPhase::Running { .. })
                && can_draw(contest, draws)
                && is_ordinary(at)
        }
        TournamentStep::LateMeeting(ref planned) => {
            let latest = contest.meetings_in(contest.round());
            let takes_a_bye = |bye: Side| planned.sides.host == Some(bye);
            let fits = |first: &Meeting| {
                first.decisive == planned.decisive
                    && (!first.decisive || latest.iter().filter_map(Meeting::bye).any(takes_a_bye))
            };
            latest.first().is_some_and(fits) && can_draw(contest, std::slice::from_ref(planned))
        }
        TournamentStep::Decide(pairing, _) | TournamentStep::GameStarted(pairing, _) => {
            contest.has_pairing(pairing)
        }
        TournamentStep::Correct(ref correction) => can_correct(tournament, correction),
        TournamentStep::GameEnded(pairing, best) => {
            contest.has_pairing(pairing)
                && best.is_none_or(|best| contest.has_pairing(best.pairing))
        }
        TournamentStep::OpenCheckIn { starts: at }
        | TournamentStep::Rest { until: at }
        | TournamentStep::Pause(at)
        | TournamentStep::Resume(at)
        | TournamentStep::End(_, at) => is_ordinary(at),
        TournamentStep::Sequel(_) => tournament.is_over(),
        TournamentStep::Posted(_)
        | TournamentStep::AddThread(_)
        | TournamentStep::DropThread(_)
        | TournamentStep::Close => true,
    }
}

fn can_edit(tournament: &Tournament, PlanEdit { plan, sides, .. }: &PlanEdit) -> bool {
    let (old, contest) = (&tournament.info.plan, &tournament.contest);
    let side_exists = |(entrant, side): (usize, &Side)| match plan.teams.len() {
        0 => side.0 == entrant,
        teams => side.0 < teams,
    };
    let has_sides = match sides {
        Some(sides) => {
            sides.len() == contest.entries.len() && sides.iter().enumerate().all(side_exists)
        }
        None => plan.teams.len() == old.teams.len(),
    };
    let keeps_pairings = plan.system == old.system
        && sides.is_none()
        && plan.rounds.is_none_or(|rounds| rounds >= contest.round());
    has_ordinary_times(plan) && has_sides && (contest.sides().is_empty() || keeps_pairings)
}

fn has_ordinary_times(plan: &TournamentPlan) -> bool {
    let mut lengths = plan.length.into_iter().chain(plan.rest);
    let mut times = plan.starts.into_iter().chain(plan.typed_start.as_ref().map(|typed| typed.at));
    lengths.all(|length| (SignedDuration::ZERO..LONGEST).contains(&length))
        && times.all(is_ordinary)
}

fn can_correct(tournament: &Tournament, correction: &Correction) -> bool {
    let contest = &tournament.contest;
    match *correction {
        Correction::Reopen => true,
        Correction::Rule { pairing, ref readmitted, .. } => {
            contest.has_pairing(pairing)
                && readmitted.iter().all(|&entrant| contest[pairing].seat_of(entrant).is_some())
        }
        Correction::Undo(ruling) => ruling.0 < tournament.rulings.len(),
        Correction::Bracket(BracketChange::Replace(index, ref planned)) => {
            contest.meetings.get(index).is_some_and(|old| old.decisive && planned.decisive)
                && can_draw(contest, std::slice::from_ref(planned))
        }
        Correction::Bracket(BracketChange::DropRoundsAfter(round)) => {
            (1..contest.round()).contains(&round)
        }
        Correction::TakeBackEnd => tournament.is_finished(),
    }
}

fn can_draw(contest: &Contest, draws: &[PlannedMeeting]) -> bool {
    let sides = contest.sides();
    let is_known = |draw: &PlannedMeeting| {
        let mut players = draw.boards.iter().flat_map(|(both, _)| [both.host, both.guest]);
        [draw.sides.host, draw.sides.guest, draw.absent]
            .iter()
            .flatten()
            .all(|side| sides.contains(side))
            && players.all(|player| contest.has_started(player))
    };
    let is_bracket = draws.iter().any(|draw| draw.decisive);
    draws.iter().all(is_known) && (!is_bracket || draws.len().is_power_of_two())
}

/// Whether any of a plan's durations can be added to this time, or taken from it.
fn is_ordinary(time: Timestamp) -> bool {
    time.checked_add(LONGEST).and(time.checked_sub(LONGEST)).is_ok()
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;

    use proptest::prelude::*;
    use strum::VariantArray;

    use super::*;
    use crate::{
        competition::{self, Entrant, System, Verdict},
        rules::{Seat, tests::seeded},
        service::{GuildId, Language, Name, Player, RoomId, TournamentId},
    };

    const PLAYERS: usize = 6;

    fn replay(system: System, steps: &[TournamentStep]) -> Option<Tournament> {
        let info = TournamentInfo {
            id: TournamentId(NonZeroU64::MIN),
            guild: GuildId(NonZeroU64::MIN),
            channel: RoomId(NonZeroU64::MIN),
            language: Language::English,
            host: Player::Forgotten,
            cohosts: BTreeSet::new(),
            name: Name::new("Cup").unwrap(),
            plan: TournamentPlan { system, ..TournamentPlan::default() },
            created: Timestamp::UNIX_EPOCH,
        };
        let person = Arc::new(EnteredPlayer { player: Player::Forgotten, name: None });
        super::replay(info, vec![person; PLAYERS], steps)
    }

    fn two_rounds(system: System) -> Vec<TournamentStep> {
        let (seeds, at) = (Vec::from_iter((0..PLAYERS).map(Entrant)), Timestamp::UNIX_EPOCH);
        let mut steps = Vec::from_iter(seeds.iter().map(|&seed| TournamentStep::Enter(seed, None)));
        steps.push(TournamentStep::Start { seeds, at });
        for _ in 0..2 {
            let contest = replay(system, &steps).unwrap().contest;
            steps.push(TournamentStep::Round {
                draws: competition::next_round(&contest)
                    .unwrap_or_else(|| competition::arena_pairs(&contest)),
                at,
            });
            let contest = replay(system, &steps).unwrap().contest;
            steps.extend(
                contest
                    .open_pairings()
                    .map(|open| TournamentStep::Decide(open, Verdict::Won(Seat::Host))),
            );
        }
        steps
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_damaged_log_is_refused_or_can_be_played_on(
            system in prop::sample::select(System::VARIANTS),
            place: prop::sample::Index,
            damage in prop::option::of(0..12_u8),
        ) {
            let mut steps = two_rounds(system);
            match damage {
                Some(number) => {
                    let mut json = serde_json::to_string(&steps).unwrap();
                    let (at, _) = *place.get(&Vec::from_iter(json.match_indices(|c: char| c.is_ascii_digit())));
                    json.replace_range(at..=at, &number.to_string());
                    steps = serde_json::from_str(&json).unwrap_or_default();
                }
                None => drop(steps.remove(place.index(steps.len()))),
            }
            if let Some(tournament) = replay(system, &steps) {
                let contest = &tournament.contest;
                prop_assert_eq!(competition::standings(contest).len(), contest.sides().len());
                prop_assert!(competition::podium(contest).len() <= 4);
                let draws = competition::next_round(contest).unwrap_or_else(|| competition::arena_pairs(contest));
                let mut players = draws.iter().flat_map(|draw| &draw.boards).flat_map(|(both, _)| [both.host, both.guest]);
                prop_assert!(players.all(|player| player.0 < tournament.people.len()));
            }
        }
    }
}
