//! Folding: once a game has moved on, its earlier message is shortened to at most two lines, so
//! that the channel shows only the latest board.

use super::set_up;
use crate::{
    rules::{Clue, MoveReport, PublicMoves, Seat, Stage},
    service::{Player, commit::MessageKind, games::GameView},
    view::{
        Localiser, RichText,
        game::{commentary, heading, seal},
        names, rich,
    },
};

/// The text that a message of this `kind`, about the game in this state, is shortened to.
pub fn folded(loc: Localiser, game_view: &GameView, kind: MessageKind) -> RichText {
    let sealed = || seal::sealed(loc, game_view);
    match (kind, &game_view.state.stage) {
        (MessageKind::Warning, Stage::Drafting { .. } | Stage::Hiding { .. }) => {
            rich!(loc, "set-up-warned", players = set_up::unready_players(loc, game_view))
        }
        (MessageKind::Warning, _) => rich!(loc, "warned", player = player_to_move(loc, game_view)),
        (_, Stage::Invited) => set_up::challenge(loc, game_view),
        (MessageKind::News, Stage::Drafting { .. }) => heading::title(loc, game_view),
        (MessageKind::News, &Stage::Hiding { hands, .. }) => {
            let hands =
                || set_up::hands(loc, game_view, hands).map(|hands| RichText::join(hands, " / "));
            title_and_terms(loc, game_view).line(sealed().or_else(hands))
        }
        (MessageKind::News, Stage::Playing(played)) => folded_turn(loc, game_view, played),
        _ => heading::title(loc, game_view).line(sealed()),
    }
}

fn folded_turn(loc: Localiser, game_view: &GameView, played: &PublicMoves) -> RichText {
    if let Some(retry) = commentary::retry_start(loc, game_view, played) {
        return retry.line(seal::sealed(loc, game_view));
    }
    let character = || commentary::character_line(loc, game_view);
    match (commentary::headline(loc, game_view, played), played) {
        (Some(headline), _) => {
            let remark = || commentary::remark(loc, game_view, played);
            headline.line(new_seal(loc, game_view, played).or_else(character).or_else(remark))
        }
        (None, PublicMoves::Duel(board)) => {
            let second_line = commentary::extra_item(loc, game_view, board).or_else(character);
            commentary::first_caller(loc, game_view, board).line(second_line)
        }
        (None, PublicMoves::Puzzle(_)) => {
            title_and_terms(loc, game_view).line(seal::sealed(loc, game_view))
        }
    }
}

fn title_and_terms(loc: Localiser, game_view: &GameView) -> RichText {
    heading::title(loc, game_view) + " · " + heading::terms(loc, game_view.state.format)
}

/// Shows the bot's new seal, if the latest move was the bot's SHUFFLE or CHANGE.
pub fn new_seal(loc: Localiser, game_view: &GameView, played: &PublicMoves) -> Option<RichText> {
    let entry = played.last_move()?;
    let defended = matches!(entry.report, MoveReport::Clue(Clue::Shuffle | Clue::Change(..)));
    seal::sealed(loc, game_view).filter(|_| defended && game_view.players[entry.by] == Player::Bot)
}

pub fn player_to_move(loc: Localiser, game_view: &GameView) -> RichText {
    names::seat(loc, game_view, game_view.state.actor().unwrap_or(Seat::Host))
}
