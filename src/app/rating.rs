//! What a duel's result does to its players' ratings.

use jiff::Timestamp;

use super::edit::Edit;
use crate::{
    competition::{PAIR_LIMIT, PAIR_WINDOW, Rating, RatingChange},
    model::{Player, RatedPlayer},
    rules::{BySeat, Ending, Play, Seat},
    solver::play::first_seat_score,
    store::{Store, StoreError, Write},
};

/// Adds the new ratings to an edit that decides a duel in a server. If another duel of either
/// player commits first, these writes conflict, and the edit is made again.
pub async fn rate(store: &dyn Store, mut edit: Edit, now: Timestamp) -> Result<Edit, StoreError> {
    let record = &edit.record;
    let winner = match record.game.ending() {
        Some(Ending::Won(seat, _)) => Some(seat),
        Some(Ending::Drawn) => None,
        _ => return Ok(edit),
    };
    let (Some(guild), Some(players), Some(Play::Duel(duel))) =
        (record.room.server(), record.players.map(Player::person).complete(), record.game.play())
    else {
        return Ok(edit);
    };
    let basis = store.rating_basis(guild, players, now - PAIR_WINDOW).await?;
    if basis.recent_duels >= PAIR_LIMIT {
        return Ok(edit);
    }
    let (board, before) = (
        duel.board(),
        basis.players.map(|it| it.rating.after_idling(now.duration_since(it.played_at))),
    );
    let after = Rating::after_duel(before, board.first(), first_seat_score(board.rules()), winner);
    let change = |seat| RatingChange { before: before[seat].points, after: after[seat].points };
    edit.record.rating_changes = Some(BySeat::from_fn(change));
    for seat in Seat::BOTH {
        let rated = RatedPlayer {
            rating: after[seat],
            played_at: now,
            established_until: after[seat].established_for().map(|span| now + span),
            games: basis.players[seat].games + 1,
        };
        edit = edit.with(Write::Rating(guild, players[seat], rated));
    }
    Ok(edit.with(Write::RatedPair(guild, players, now)))
}
