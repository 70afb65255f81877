//! Who a tournament's co-hosts are, and why that cannot be changed.

use crate::{
    service::{
        CohostProblem,
        tournaments::{MAX_COHOSTS, Tournament},
    },
    view::{Localiser, RichText, names, rich},
};

/// `None` if the tournament has no co-host.
pub fn list(loc: Localiser, tournament: &Tournament) -> Option<RichText> {
    let cohosts = &tournament.info.cohosts;
    let players = RichText::join(cohosts.iter().map(|&cohost| names::person(loc, cohost)), " ");
    (!cohosts.is_empty()).then(|| rich!(loc, "cohosts", players = players))
}

pub fn refusal(loc: Localiser, problem: CohostProblem) -> RichText {
    let about = |key: &str, player| rich!(loc, key, player = names::person(loc, player));
    match problem {
        CohostProblem::NotInCharge(host) => {
            rich!(loc, "refusal-cohost-not-in-charge", host = names::player(loc, host))
        }
        CohostProblem::IsHost(player) => about("refusal-cohost-is-host", player),
        CohostProblem::AlreadyCohost(player) => about("refusal-cohost-already", player),
        CohostProblem::NotCohost(player) => about("refusal-cohost-not-one", player),
        CohostProblem::TooMany => rich!(loc, "refusal-cohost-too-many", count = MAX_COHOSTS),
    }
}
