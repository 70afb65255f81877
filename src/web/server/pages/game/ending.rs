//! The result of a finished game, and where the viewer can go from it.

use std::sync::Arc;

use serde::Serialize;

use crate::{
    rules::{Ending, Finish, Seat, Stage, Void},
    service::{Caller, DareId, GameId, PlayerId, games::GameView, sharing::LinkTarget},
    view::{
        daily, dare,
        game::{
            result,
            story::{self, Shortfall},
        },
        plain,
    },
    web::server::{
        error::RequestError,
        live::Topic,
        pages::{
            across_bot,
            ladder::StageResult,
            prose::{Prose, Renderer},
        },
        state::ServerState,
        viewer::Viewer,
        wire::AsString,
    },
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResult {
    winner: Option<Seat>,
    /// The outcome in a few words, from where the viewer sits.
    headline: String,
    /// One sentence on how the game ended.
    verdict: Prose,
    /// Further lines, such as the match's score and the changes of rating.
    story: Prose,
    /// A daily's result, as text to copy and share.
    grid: Option<String>,
    /// Whether the viewer has played the daily puzzle, or a day of its archive.
    daily: bool,
    dare: Option<DareLinks>,
    /// What the game means for its stage of the ladder. Only its player gets this.
    ladder: Option<StageResult>,
    /// For a player of a duel that was played apart, the labels of the links to the leaderboard and
    /// to blocking.
    apart: Option<[String; 2]>,
    /// Whether to offer the viewer another search for an opponent.
    find: bool,
    /// Whether to offer the viewer a rematch.
    rematch: bool,
    /// Whether the opponent has declined the viewer's offer of a rematch.
    declined: bool,
    /// Whether the viewer may open the game's review.
    review: bool,
    next: Option<NextGame>,
}

/// Where an attempt at a dare leads, with the labels of the two links.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DareLinks {
    /// `None` if the maker has deleted their data.
    back: Option<String>,
    table: String,
    dare: AsString<DareId>,
    key: String,
}

/// The live game that follows: the next of the match or the tournament, or a rematch.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NextGame {
    game: AsString<GameId>,
    /// The key with which a spectator can open that game.
    key: Option<String>,
    /// Whether that game is still an invitation.
    offered: bool,
    /// Whether the viewer hosts that game, and so has made the offer.
    yours: bool,
}

/// `player` is the viewer if they are looking from their own seat, and `None` for a spectator.
pub async fn build(
    viewer: &Viewer,
    player: Option<&Caller>,
    game_view: &GameView,
    finish: &Finish,
) -> Result<GameResult, RequestError> {
    let app = &viewer.server.app;
    let renderer = viewer.renderer().at(game_view);
    let loc = renderer.loc;
    let mut story = story::lines(loc, game_view, finish, Shortfall::of(game_view, finish));
    let mut grid = None;
    let mut verdict = result::verdict(loc, game_view, finish);
    let mut dare_links = None;
    let is_dare = game_view.state.format.dare().is_some();
    if let Some(caller) = player.filter(|_| is_dare) {
        let report = app.dare_attempts.report(caller, game_view.id).await?;
        verdict = dare::verdict(loc, &report, finish);
        story.extend(dare::afterword(loc, &report));
        grid = dare::grid(loc, &report).map(|lines| lines.join("\n"));
        dare_links = report.dare.map(|dare| DareLinks {
            back: dare.maker.person().map(|_| loc.plain("button-dare-back")),
            table: loc.plain("button-dare-table"),
            dare: AsString(dare.id),
            key: dare.key,
        });
    } else if let Some(caller) = player.filter(|_| game_view.is_private()) {
        let report = app.dailies.report(caller, game_view.venue, game_view.id).await?;
        story.extend(daily::summary(loc, &report));
        grid = daily::grid(loc, &report).map(|lines| lines.join("\n"));
    }
    // Someone who is still looking at this result must learn if the match has since been conceded.
    if game_view.match_goes_on() || game_view.is_replayed() {
        let latest = app.seats.latest_of_match(game_view).await?;
        if let (Stage::Over(last), Some(_)) = (&latest.state.stage, latest.conceded_by()) {
            story.push(result::verdict(loc, &latest, last));
            story.extend(story::lines(loc, &latest, last, None));
        }
    }
    let needs_no_link = player.is_some() || viewer.is_in_channel_of(game_view);
    let winner = match finish.ending {
        Ending::Won(seat, _) => Some(seat),
        Ending::Solved => Some(Seat::Host),
        _ => game_view.conceded_by().map(Seat::other),
    };
    let seated = viewer.player().filter(|_| player.is_some());
    let seat = seated.and_then(|own| game_view.players.seat_of(own));
    let next = match seated {
        Some(own) => next_for_player(viewer, own, game_view).await?,
        None => next_for_spectator(viewer, game_view).await?,
    };
    let rematch = result::offers_rematch(game_view) && player.is_some();
    let declined = match player.filter(|_| rematch && next.is_none()) {
        Some(caller) => app.seats.was_rematch_declined(caller, game_view).await?,
        None => false,
    };
    Ok(GameResult {
        find: player.is_some() && game_view.is_apart(),
        winner,
        headline: headline(renderer, game_view, finish.ending, winner, seat),
        verdict: renderer.prose(&verdict),
        story: renderer.lines(story),
        grid,
        daily: player.is_some() && game_view.is_private() && !is_dare,
        dare: dare_links,
        ladder: player.and_then(|_| StageResult::of(renderer, game_view)),
        apart: player.and_then(|_| across_bot::result_links(loc, game_view)),
        rematch,
        declined,
        review: result::has_moves(game_view)
            && (needs_no_link || app.share_links.sharing(game_view).await?.is_open()),
        next,
    })
}

/// `seat` is the viewer's, and `None` for a spectator.
fn headline(
    renderer: Renderer<'_>,
    game_view: &GameView,
    ending: Ending,
    winner: Option<Seat>,
    seat: Option<Seat>,
) -> String {
    let key = match (ending, winner) {
        (Ending::Solved, _) => "page-end-solved",
        (Ending::OutOfCalls | Ending::GaveUp, _) => "page-end-unsolved",
        (Ending::Drawn, _) => "page-end-drawn",
        (Ending::Void(Void::Declined), _) => "page-end-declined",
        (_, None) => "page-end-void",
        (_, Some(winner)) if seat.is_none() => {
            let name = renderer.seat_name(game_view, winner);
            return plain!(renderer.loc, "page-end-winner", name = name);
        }
        _ if winner == seat => "page-end-won",
        _ => "page-end-lost",
    };
    renderer.loc.plain(key)
}

/// A player is led to the game's sequel, or else to a later game that they have begun in the same
/// room or tournament.
async fn next_for_player(
    viewer: &Viewer,
    player: PlayerId,
    finished: &GameView,
) -> Result<Option<NextGame>, RequestError> {
    let seats = &viewer.server.app.seats;
    let tournament = |game_view: &GameView| game_view.tournament_game.map(|game| game.tournament);
    let follows = |live: &Arc<GameView>| {
        let is_near = live.venue.key() == finished.venue.key()
            || tournament(live).is_some() && tournament(live) == tournament(finished);
        is_near && live.id > finished.id && !live.is_private() && live.state.was_accepted()
    };
    let next = match seats.sequel_of(finished).await? {
        None => seats.games_of(player).await?.into_iter().find(follows),
        sequel => sequel,
    };
    Ok(next.map(|next| NextGame {
        game: AsString(next.id),
        key: None,
        offered: !next.state.was_accepted(),
        yours: next.players.seat_of(player) == Some(Seat::Host),
    }))
}

/// A spectator is led only to the game's sequel, so that one share link does not open every later
/// game, and to a rematch only once both players have agreed to it.
async fn next_for_spectator(
    viewer: &Viewer,
    finished: &GameView,
) -> Result<Option<NextGame>, RequestError> {
    let ServerState { app, subscriptions, .. } = &*viewer.server;
    // A rematch changes nothing in the finished game, so its topic alone would not wake this page.
    if let Some(person) = finished.players.people().next() {
        let set_up = Topic::SetUp(finished.venue.key(), person);
        subscriptions.extend(&viewer.signals, Topic::Game(finished.id), set_up);
    }
    let sequel = app.seats.sequel_of(finished).await?.filter(|next| next.state.was_accepted());
    Ok(sequel.map(|next| NextGame {
        game: AsString(next.id),
        key: Some(app.share_links.key(LinkTarget::Game(next.id))),
        offered: false,
        yours: false,
    }))
}
