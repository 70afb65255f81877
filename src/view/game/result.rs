//! How a game ended, and what its players can do next.

use super::heading;
use crate::{
    rules::{Ending, Finish, MAX_CALLS, PublicMoves, Seat, Victory, Void},
    service::games::GameView,
    view::{Localiser, RichText, names, rich},
};

/// Says who won and how, or why nobody did.
pub fn verdict(loc: Localiser, game_view: &GameView, finish: &Finish) -> RichText {
    let name = |seat| names::seat(loc, game_view, seat);
    match finish.ending {
        Ending::Won(seat, victory) => {
            let key = match victory {
                Victory::Hit => "won-hit",
                Victory::Resignation => "won-resignation",
                Victory::Timeout => "won-timeout",
            };
            rich!(loc, key, winner = name(seat), loser = name(seat.other()))
        }
        Ending::Drawn => loc.rich("drawn"),
        Ending::Solved => {
            let calls = game_view.state.calls(Seat::Host);
            rich!(loc, "solved", player = name(Seat::Host), calls = calls)
        }
        Ending::OutOfCalls => {
            rich!(loc, "out-of-calls", player = name(Seat::Host), calls = MAX_CALLS)
        }
        Ending::GaveUp => rich!(loc, "gave-up", player = name(Seat::Host)),
        Ending::Void(cause) => void_verdict(loc, game_view, finish, cause),
    }
}

fn void_verdict(loc: Localiser, game_view: &GameView, finish: &Finish, cause: Void) -> RichText {
    let name = |seat| names::seat(loc, game_view, seat);
    let in_tournament = game_view.tournament_game.is_some();
    if let Some(loser) = game_view.conceded_by() {
        let key = match cause {
            Void::Lapsed if in_tournament => "conceded-late-withdrawn",
            Void::Lapsed => "conceded-late",
            _ => "conceded",
        };
        return rich!(loc, key, player = name(loser));
    }
    let with_title = |key: &str| rich!(loc, key, title = heading::title(loc, game_view));
    match cause {
        Void::Declined => {
            rich!(loc, "declined", host = name(Seat::Host), guest = name(Seat::Guest))
        }
        Void::Withdrawn => rich!(loc, "withdrawn", host = name(Seat::Host)),
        Void::Left(seat) if in_tournament => {
            rich!(loc, "tournament-game-left", player = name(seat), winner = name(seat.other()))
        }
        Void::Left(seat) => rich!(loc, "left", player = name(seat)),
        Void::Lapsed if in_tournament => {
            match Seat::BOTH.into_iter().find(|&seat| finish.were_ready[seat]) {
                Some(ready) => {
                    rich!(
                        loc,
                        "tournament-game-lapsed",
                        absent = name(ready.other()),
                        winner = name(ready)
                    )
                }
                None => {
                    rich!(
                        loc,
                        "tournament-game-lapsed-both",
                        host = name(Seat::Host),
                        guest = name(Seat::Guest)
                    )
                }
            }
        }
        Void::Lapsed => with_title("expired"),
        Void::Aborted if in_tournament => with_title("tournament-game-aborted"),
        // No moderator reaches a game on the web. It is aborted when its player starts another instead.
        Void::Aborted if game_view.venue.room().is_none() => loc.rich("page-end-replaced"),
        Void::Aborted => with_title("aborted"),
        Void::Overruled => with_title("tournament-game-overruled"),
        Void::Stranded if in_tournament => with_title("tournament-game-stranded"),
        Void::Stranded => with_title("stranded"),
        Void::Vanished => loc.rich("vanished"),
    }
}

/// Says where the result leaves the game's match, series or tournament pairing.
pub fn series_state(loc: Localiser, game_view: &GameView, finish: &Finish) -> Option<RichText> {
    if let Some(seat) = game_view.winner_of_level_decider() {
        return Some(rich!(loc, "decider-level", winner = names::seat(loc, game_view, seat)));
    } else if game_view.is_replayed() {
        return Some(loc.rich("tournament-game-replayed"));
    }
    let score = heading::score(loc, game_view)?;
    let is_later_game_of_match =
        game_view.state.format.match_length().is_some() && game_view.series.is_some();
    match game_view.match_winner() {
        Some(seat) => {
            Some(rich!(loc, "match-won", winner = names::seat(loc, game_view, seat), score = score))
        }
        None if game_view.match_goes_on() => Some(rich!(loc, "match-goes-on", score = score)),
        None if finish.ending.is_decision() => Some(score),
        None if game_view.tournament_game.is_some() => None,
        None => is_later_game_of_match.then(|| rich!(loc, "match-off", score = score)),
    }
}

/// Whether the game was won or drawn, and no further game of a match follows it.
pub fn is_settled(game_view: &GameView) -> bool {
    game_view.state.ending().is_some_and(Ending::is_decision) && !game_view.match_goes_on()
}

pub fn offers_rematch(game_view: &GameView) -> bool {
    is_settled(game_view)
        && !game_view.is_apart()
        && game_view.tournament_game.is_none()
        && game_view.state.format.ladder_stage().is_none()
}

/// Whether any move was made, which a review needs.
pub fn has_moves(game_view: &GameView) -> bool {
    game_view.state.moves().and_then(PublicMoves::last_move).is_some()
}
