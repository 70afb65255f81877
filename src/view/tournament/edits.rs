//! What an edit of a tournament has changed, and why one is refused.

use super::labels;
use crate::{
    competition::System,
    service::{
        EditProblem,
        commit::EditedPart,
        tournaments::{MAX_CLOSED_CHECK_INS, NEAR_START, Tournament, TournamentPhase},
    },
    view::{Localiser, RichText, game::heading, rich},
};

/// Says how this part of the tournament stands now. `None` if the tournament has moved past it.
pub fn part(loc: Localiser, tournament: &Tournament, part: EditedPart) -> Option<RichText> {
    let plan = &tournament.info.plan;
    Some(match (part, tournament.progress) {
        (EditedPart::Start, TournamentPhase::SignUp { starts, .. }) => match starts {
            Some(starts) => rich!(loc, "edited-start", when = RichText::full_time(starts)),
            None => loc.rich("edited-no-start"),
        },
        (EditedPart::CheckIn, TournamentPhase::SignUp { starts: Some(_), .. }) => {
            loc.rich("edited-check-in")
        }
        (EditedPart::Start | EditedPart::CheckIn, _) => return None,
        (EditedPart::NextRound, TournamentPhase::Running { next: Some(next), .. }) => {
            rich!(loc, "edited-next-round", when = RichText::full_time(next))
        }
        (EditedPart::NextRound, _) => loc.rich("edited-break-over"),
        (EditedPart::Name, _) => {
            rich!(loc, "edited-name", name = RichText::user_text(&tournament.info.name))
        }
        (EditedPart::Format, _) => {
            rich!(loc, "edited-format", system = labels::system(loc, plan.system))
                .line((plan.system == System::Show).then(|| loc.rich("joined-undrafted")))
        }
        (EditedPart::Terms, _) => {
            rich!(loc, "edited-terms", terms = heading::terms(loc, plan.terms.duel()))
        }
        (EditedPart::Rounds, _) => match plan.rounds {
            Some(rounds) => rich!(loc, "edited-rounds", rounds = rounds),
            None => loc.rich("edited-no-rounds"),
        },
        (EditedPart::Length, _) => match plan.length {
            Some(length) => rich!(loc, "edited-length", length = labels::duration(loc, length)),
            None => loc.rich("edited-no-length"),
        },
        (EditedPart::Break, _) => match plan.rest {
            Some(rest) => rich!(loc, "edited-break", length = labels::duration(loc, rest)),
            None => loc.rich("edited-no-break"),
        },
        (EditedPart::Repeat, _) => match plan.repeat {
            Some(repeat) => loc.rich(&format!("edited-repeat-{repeat}")),
            None => loc.rich("edited-no-repeat"),
        },
        (EditedPart::Teams, _) if plan.teams.is_empty() => loc.rich("edited-no-teams"),
        (EditedPart::Teams, _) => {
            let teams = RichText::join(plan.teams.iter().map(RichText::user_text), " · ");
            rich!(loc, "edited-teams", teams = teams)
        }
    })
}

pub fn refusal(loc: Localiser, problem: EditProblem) -> RichText {
    match problem {
        EditProblem::NothingNamed => loc.rich("refusal-edit-nothing-named"),
        EditProblem::NothingChanged => loc.rich("refusal-edit-nothing-changed"),
        EditProblem::Fixed => loc.rich("refusal-edit-fixed"),
        EditProblem::StartPassed => loc.rich("refusal-edit-start-passed"),
        EditProblem::PostponedTooOften => {
            let minutes = NEAR_START.as_mins();
            rich!(loc, "refusal-edit-postponed", count = MAX_CLOSED_CHECK_INS, minutes = minutes)
        }
        EditProblem::Rounds { least, most } => {
            rich!(loc, "refusal-edit-rounds", least = least, most = most)
        }
        EditProblem::LengthUsedUp { minutes } => {
            rich!(loc, "refusal-edit-length", minutes = minutes)
        }
    }
}
