//! What a duel's result does to its players' ratings, and to their season.

use jiff::Timestamp;

use super::edit::Edit;
use crate::{
    competition::{PAIR_LIMIT, PAIR_WINDOW, Rating, RatingChange},
    model::{Player, RatedPlayer, Tally},
    rules::{BySeat, Ending, Format, Play, Seat, Terms},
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
    if record.fixture.is_some_and(|it| it.hands_last) {
        return Ok(edit);
    }
    if store.customs(guild).await?.own_terms_only
        && !follows(record.game.format(), store.settings(guild).await?.terms)
    {
        edit.record.off_terms = true;
        return Ok(edit);
    }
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
        let [wins, losses, draws] =
            [Some(seat), Some(seat.other()), None].map(|it| u32::from(winner == it));
        edit = edit.with(Write::Rating(guild, players[seat], rated));
        edit = edit.with(Write::SeasonResult(
            guild,
            players[seat],
            Tally { wins, losses, draws },
            now,
        ));
    }
    Ok(edit.with(Write::RatedPair(guild, players, now)))
}

/// Whether a duel has a server's own terms. It may add the fair start, and be part of any match.
fn follows(format: Format, house: Terms) -> bool {
    let fair = Terms { fair: Some(true), ..Terms::default() }.or(house);
    let essence = |format: Format| (format.rules(), format.terms().and_then(|terms| terms.clock));
    [house, fair].iter().any(|terms| essence(terms.duel()) == essence(format))
}
