//! Decides whether a finished duel is rated, and what it does to its players' ratings and season.

use jiff::Timestamp;

use super::{pool::RatingPool, sql, standing::RatedPlayer};
use crate::{
    competition::{PAIR_LIMIT, Rating, RatingChange},
    db::{Database, DbError, Write},
    rules::{BySeat, Ending, Format, Play, Seat, Terms, Victory},
    service::{
        Player, PlayerId,
        games::GameRecord,
        seasons::{self, GameResult},
        servers,
        tournaments::TournamentCache,
    },
    solver::play::first_seat_score,
};

/// Enters the rating changes in the record, and returns the writes for them. There are none unless
/// the game has a rating pool and a result, its pool accepts its terms, and its two players are
/// within their limit of rated duels against each other.
///
/// If another duel of either player commits first, the writes conflict, and all is worked out again.
pub async fn rate_duel(
    db: &Database,
    tournaments: &TournamentCache,
    record: &mut GameRecord,
    now: Timestamp,
) -> Result<Vec<Write>, DbError> {
    let winner = match record.game.ending() {
        Some(Ending::Won(seat, _)) => Some(seat),
        Some(Ending::Drawn) => None,
        _ => return Ok(Vec::new()),
    };
    let (Some(pool), Some(players), Some(Play::Duel(duel))) =
        (record.rating_pool, record.players.map(Player::person).complete(), record.game.play())
    else {
        return Ok(Vec::new());
    };
    if let RatingPool::Server(guild) = pool
        && servers::sql::settings(db, guild).await?.own_terms_only
        && !has_terms(
            record.game.format(),
            servers::sql::game_defaults(db, Some(guild)).await?.terms,
        )
    {
        record.off_terms = true;
        return Ok(Vec::new());
    }
    // Anyone can become a new visitor at any time, so wins against them would be free.
    if pool == RatingPool::AcrossBot && players.map(PlayerId::on_discord).complete().is_none() {
        record.off_terms = true;
        return Ok(Vec::new());
    }
    // The pair is counted after the ratings are read. A duel of theirs that commits in between makes
    // those ratings stale, so a count that missed it is never acted on.
    let stored = sql::ratings_of(db, pool, &[players.host, players.guest]).await?;
    if sql::recent_duels(db, pool, players, now).await? >= PAIR_LIMIT {
        return Ok(Vec::new());
    }
    let stored = players.map(|player| stored.get(&player).copied().unwrap_or_default());
    let (board, before) = (duel.board(), stored.map(|player| player.rating_at(now)));
    let after = Rating::after_duel(before, board.first(), first_seat_score(board.rules()), winner);
    let mut writes = vec![sql::count_duel(pool, players, now)];
    for seat in Seat::BOTH {
        let established_until = after[seat].established_for().map(|span| now + span);
        let rated = RatedPlayer {
            rating: after[seat],
            played_at: now,
            established_until,
            games: stored[seat].games + 1,
        };
        writes.push(sql::save(pool, players[seat], rated));
        if let RatingPool::Server(guild) = pool
            && counts_for_the_season(record, tournaments)
        {
            let tournament_game = record.tournament_game.map(|game| (record.id, game));
            writes.extend(seasons::sql::add_result(
                guild,
                players[seat],
                GameResult::of(seat, winner),
                tournament_game,
                now,
            ));
        }
    }
    record.rating_changes = Some(BySeat::from_fn(|seat| RatingChange {
        before: before[seat].points,
        after: after[seat].points,
    }));
    Ok(writes)
}

/// Whether a rated duel gives season points. It gives none if its loser resigned or ran out of time
/// before their first call, or if a host has already ruled on its pairing.
fn counts_for_the_season(record: &GameRecord, tournaments: &TournamentCache) -> bool {
    let was_given_away = match (record.game.ending(), record.game.play()) {
        (Some(Ending::Won(winner, Victory::Resignation | Victory::Timeout)), Some(play)) => {
            play.calls(winner.other()) == 0
        }
        _ => false,
    };
    let was_overruled = record.tournament_game.is_some_and(|game| {
        tournaments.get(game.tournament).is_some_and(|tournament| !tournament.awaits(game.pairing))
    });
    !was_given_away && !was_overruled
}

/// Whether a duel has a server's default terms. It may add the fair start, and be part of any match.
fn has_terms(format: Format, defaults: Terms) -> bool {
    let with_fair_start = Terms { fair: Some(true), ..Terms::default() }.or(defaults);
    let rules_and_clock =
        |format: Format| format.terms().map(|terms| Terms { best_of: None, ..terms });
    [defaults, with_fair_start]
        .iter()
        .any(|terms| rules_and_clock(terms.duel()) == rules_and_clock(format))
}
