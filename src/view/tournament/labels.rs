//! Names, points and lengths of time as a tournament shows them.

use jiff::SignedDuration;

use crate::{
    competition::{Contest, Entrant, Side, StandingsRow, System},
    service::tournaments::Tournament,
    view::{Localiser, RichText, names, plain},
};

pub fn entrant(loc: Localiser, tournament: &Tournament, entrant: Entrant) -> RichText {
    names::player(loc, tournament.player(entrant))
}

/// Names a team, or a single player in a tournament without teams.
pub fn side(loc: Localiser, tournament: &Tournament, side: Side) -> RichText {
    match tournament.info.plan.teams.get(side.0) {
        Some(team) => RichText::strong(RichText::user_text(team)),
        None => entrant(loc, tournament, Entrant(side.0)),
    }
}

pub fn system(loc: Localiser, system: System) -> String {
    loc.plain(&format!("system-{system}"))
}

pub fn round(loc: Localiser, contest: &Contest, round: u32) -> String {
    match contest.meetings_in(round) {
        meetings @ [first, ..] if first.decisive => bracket_round(loc, meetings.len(), round),
        _ => plain!(loc, "round-numbered", round = round),
    }
}

/// Names a round of a bracket that has this many meetings.
pub fn bracket_round(loc: Localiser, meetings: usize, round: u32) -> String {
    match meetings {
        1 => loc.plain("round-final"),
        2 => loc.plain("round-semi"),
        4 => loc.plain("round-quarter"),
        _ => plain!(loc, "round-numbered", round = round),
    }
}

/// A side's points. An arena counts whole points, and the other systems count half points.
pub fn points(contest: &Contest, line: &StandingsRow) -> String {
    if contest.system == System::Arena { line.points.to_string() } else { half_points(line.points) }
}

/// Writes a count of half points as a number of points, such as `2½` for 5.
pub fn half_points(count: u32) -> String {
    match (count / 2, count % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    }
}

/// Writes a length of time exactly, such as "1 hour 30 minutes".
pub fn duration(loc: Localiser, length: SignedDuration) -> String {
    let seconds = length.as_secs().max(1);
    let units = [
        ("duration-days", seconds / 86_400),
        ("duration-hours", seconds / 3600 % 24),
        ("duration-minutes", seconds / 60 % 60),
        ("duration-seconds", seconds % 60),
    ];
    let parts = units.into_iter().filter(|&(_, count)| count > 0);
    let parts = parts.map(|(key, count)| plain!(loc, key, count = count));
    let join = |first: String, second: String| {
        plain!(loc, "duration-both", first = first, second = second)
    };
    parts.reduce(join).unwrap_or_default()
}
