//! The page of a tournament, with its bracket and standings.

use serde::Serialize;

use super::prose::Prose;
use crate::{
    competition::System,
    rules::{BySeat, Seat},
    service::{GameId, TournamentId, sharing::LinkTarget},
    view::tournament::{
        MeetingView, PairingView, RankingRow, RankingView, RoundView, Slot, StandingsView,
    },
    web::server::{error::RequestError, viewer::Viewer, wire::AsString},
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TournamentPage {
    name: String,
    system: String,
    terms: String,
    status: Prose,
    /// The names of those who have signed up. The list is given only until the tournament begins.
    entrants: Option<Vec<String>>,
    tables: Vec<Standings>,
    /// The pairings under way, or else the latest round, unless those are in the bracket.
    round: Option<Round>,
    /// The rounds of the bracket that have been paired. The last of them is the current one.
    bracket: Vec<Round>,
    /// The rest of the bracket, up to the final.
    upcoming: Vec<Round>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Standings {
    title: String,
    rows: Vec<Standing>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Standing {
    name: String,
    points: String,
    tie_break: Option<String>,
    wins: u32,
    draws: u32,
    losses: u32,
    active: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Round {
    title: String,
    ties: Vec<Pairing>,
}

/// Two players or two teams who meet.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Pairing {
    /// A side has no name if nobody takes it, so that the other side has a bye.
    names: BySeat<Option<String>>,
    /// The result, or else the running score of a match or of two teams.
    points: Option<BySeat<String>>,
    winner: Option<Seat>,
    walkover: bool,
    /// The game that is being played, with the key of its share link.
    live: Option<(AsString<GameId>, String)>,
    /// The pairings of the players, if the sides are teams.
    boards: Vec<Pairing>,
}

pub async fn build(
    viewer: &mut Viewer,
    id: TournamentId,
    key: &str,
) -> Result<TournamentPage, RequestError> {
    let tournament = &*viewer.server.app.share_links.event(id, key).await?;
    let named = tournament.people.iter().filter_map(|entrant| {
        Some((entrant.player.person()?, Some(entrant.name.as_ref()?.raw().into())))
    });
    viewer.names.replace(named.collect());
    let contest = &tournament.contest;
    let renderer = viewer.renderer();
    let view = StandingsView::new(renderer.loc, tournament);

    let with_key =
        |game| (AsString(game), viewer.server.app.share_links.key(LinkTarget::Game(game)));
    let of_players = |pairing: PairingView| {
        let match_wins = pairing.running.and_then(|running| running.match_wins);
        Pairing {
            names: pairing.names.map(|name| Some(renderer.plain(&name))),
            points: pairing.points.or(match_wins.map(|wins| wins.map(|count| count.to_string()))),
            winner: pairing.winner,
            walkover: pairing.is_walkover,
            live: pairing.running.map(|running| with_key(running.game)),
            boards: Vec::new(),
        }
    };
    let of_sides = |MeetingView { sides, team_points, winner, mut pairings, .. }| {
        if team_points.is_none()
            && let Some(only) = pairings.pop()
        {
            return of_players(only);
        }
        Pairing {
            names: sides.map(|slot| match slot {
                Slot::Taken(name) => Some(renderer.plain(&name)),
                Slot::Undecided => Some("…".into()),
                Slot::Empty => None,
            }),
            points: team_points,
            winner,
            walkover: false,
            live: None,
            boards: pairings.into_iter().map(of_players).collect(),
        }
    };
    let round = |RoundView { title, meetings }| Round {
        title,
        ties: meetings.into_iter().map(of_sides).collect(),
    };
    let standing =
        |RankingRow { name, points, tie_break, wins, draws, losses, withdrawn, .. }| Standing {
            name: renderer.plain(&name),
            points,
            tie_break,
            wins,
            draws,
            losses,
            active: !withdrawn,
        };
    let table = |RankingView { title, rows }| Standings {
        title,
        rows: rows.into_iter().map(standing).collect(),
    };
    let current_round = match contest.system {
        System::Arena => RoundView::playing_now(renderer.loc, tournament),
        _ => view.latest_round,
    };
    let entrants = contest.present().map(|entrant| renderer.name(tournament.player(entrant)));
    Ok(TournamentPage {
        name: tournament.info.name.raw().into(),
        system: view.system,
        terms: view.terms,
        status: renderer.prose(&view.status),
        entrants: (!view.has_begun).then(|| entrants.collect()),
        tables: view.rankings.into_iter().map(table).collect(),
        round: current_round.map(round),
        bracket: view.bracket.into_iter().map(round).collect(),
        upcoming: RoundView::upcoming(renderer.loc, tournament).into_iter().map(round).collect(),
    })
}
