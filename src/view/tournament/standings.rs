//! The view model of a tournament's standings, which chat and web lay out in their own ways.

use super::{labels, rounds::RoundView};
use crate::{
    competition::{self, StandingsRow, System},
    service::{
        seasons::places,
        tournaments::{Tournament, TournamentEnd, TournamentPhase, TournamentPlan},
    },
    view::{Localiser, RichText, game::heading, plain, rich},
};

pub struct StandingsView {
    pub system: String,
    pub terms: String,
    /// Says what the tournament is doing: signing up, playing a round, resting, or over.
    pub status: RichText,
    pub has_begun: bool,
    /// One ranking for each group. There are none before the start, and none in a knockout.
    pub rankings: Vec<RankingView>,
    /// The latest round, unless it is part of the bracket. An arena has no rounds.
    pub latest_round: Option<RoundView>,
    /// The rounds whose losers are out, from the first to the latest.
    pub bracket: Vec<RoundView>,
}

pub struct RankingView {
    pub title: String,
    /// The rows in order, from first place down.
    pub rows: Vec<RankingRow>,
}

pub struct RankingRow {
    pub name: RichText,
    pub points: String,
    /// The opponents' points, which break ties in a Swiss. `None` in the other systems.
    pub tie_break: Option<String>,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub withdrawn: bool,
    /// Whether the side left a round robin so early that its games count for nobody.
    pub annulled: bool,
}

impl StandingsView {
    pub fn new(loc: Localiser, tournament: &Tournament) -> Self {
        let contest = &tournament.contest;
        let has_begun = !contest.sides().is_empty();
        let is_ranked = has_begun && contest.system != System::Knockout;
        let groups = if is_ranked { competition::tables(contest) } else { Vec::new() };
        let round = |number| RoundView::new(loc, tournament, number);
        let is_in_bracket =
            |number: &u32| contest.meetings_in(*number).first().is_some_and(|first| first.decisive);
        // An arena numbers each batch of pairings as a round, but shows none.
        let latest = if contest.system == System::Arena { 0 } else { contest.round() };
        Self {
            system: labels::system(loc, contest.system),
            terms: heading::terms(loc, tournament.info.plan.terms.duel()),
            status: status(loc, tournament),
            has_begun,
            rankings: groups.iter().map(|lines| RankingView::new(loc, tournament, lines)).collect(),
            latest_round: (latest > 0 && !is_in_bracket(&latest)).then(|| round(latest)),
            bracket: (1..=latest).filter(is_in_bracket).map(round).collect(),
        }
    }
}

impl RankingView {
    fn new(loc: Localiser, tournament: &Tournament, lines: &[StandingsRow]) -> Self {
        let contest = &tournament.contest;
        let title = match contest.system {
            System::Show => plain!(loc, "heading-group", group = lines[0].group + 1),
            System::Swiss => loc.plain("heading-swiss"),
            _ => loc.plain("heading-standings"),
        };
        let row = |line: &StandingsRow| RankingRow {
            name: labels::side(loc, tournament, line.side),
            points: labels::points(contest, line),
            tie_break: (contest.system == System::Swiss)
                .then(|| labels::half_points(line.tie_break)),
            wins: line.wins,
            draws: line.draws,
            losses: line.losses,
            withdrawn: !contest.is_active(line.side),
            annulled: line.annulled,
        };
        Self { title, rows: lines.iter().map(row).collect() }
    }
}

fn status(loc: Localiser, tournament: &Tournament) -> RichText {
    let contest = &tournament.contest;
    match tournament.progress {
        TournamentPhase::SignUp { starts, checking_in } => {
            let TournamentPlan { length, rounds, rest, repeat, official, .. } =
                tournament.info.plan;
            let minutes = length.map(|length| length.as_mins().max(1));
            let rest = rest.map(|rest| labels::duration(loc, rest));
            let start = match starts.map(RichText::full_time) {
                None => loc.rich("status-open"),
                Some(when) if checking_in => rich!(loc, "status-check-in", when = when),
                Some(when) => rich!(loc, "status-scheduled", when = when),
            };
            loc.rich(&format!("system-{}-about", contest.system))
                .line(minutes.map(|minutes| rich!(loc, "status-length", minutes = minutes)))
                .line(rounds.map(|rounds| rich!(loc, "status-planned-rounds", rounds = rounds)))
                .line(rest.map(|length| rich!(loc, "status-planned-break", length = length)))
                .line(
                    official
                        .then(|| rich!(loc, "season-places-offered", count = places::MIN_PLAYERS)),
                )
                .line(start)
                .line(repeat.map(|repeat| loc.rich(&format!("status-repeats-{repeat}"))))
        }
        TournamentPhase::Running { .. } if tournament.paused.is_some() => loc.rich("status-paused"),
        TournamentPhase::Running { ends: Some(ends), .. } => {
            rich!(loc, "status-arena", when = RichText::relative_time(ends))
        }
        TournamentPhase::Running { next: Some(next), .. } => {
            rich!(loc, "status-break", when = RichText::full_time(next))
        }
        TournamentPhase::Running { .. } => {
            let rounds = competition::planned_rounds(contest).unwrap_or(1);
            rich!(loc, "status-round", round = contest.round().max(1), rounds = rounds)
                .line(tournament.takes_newcomers().then(|| loc.rich("status-latecomers")))
        }
        TournamentPhase::Over(TournamentEnd::Finished) => {
            match competition::podium(contest).first() {
                Some(top) => {
                    rich!(loc, "status-won", champion = labels::side(loc, tournament, top.side))
                }
                None => loc.rich("status-unwon"),
            }
        }
        TournamentPhase::Over(_) => loc.rich("status-off"),
    }
}
