//! What a game's start or end does to its tournament. The two changes commit together.

use super::{
    cache::TournamentCache,
    change::TournamentChange,
    game::TournamentGame,
    step::{BestGame, RunningGame, TournamentStep},
};
use crate::{
    competition::{PairingNo, Presence, Verdict},
    rules::{BySeat, Ending, Play, Seat, Victory, Void},
    service::{
        Refusal, SeatRefusal,
        games::{GameEdit, GameRecord, GameView},
    },
    solver::knowledge::Knowledge,
};

/// The tournament's change for an edit that starts or ends one of its games. `next_game` is dropped
/// if the pairing has been settled some other way.
pub async fn follow_game(
    cache: &TournamentCache,
    edit: &GameEdit,
    next_game: &mut Option<GameEdit>,
) -> Result<Option<Box<TournamentChange>>, Refusal> {
    let Some(game) = edit.record.tournament_game else { return Ok(None) };
    let opened = cache.open(game.tournament).await.ok();
    let Some(mut change) =
        opened.filter(|change| change.tournament.contest.has_pairing(game.pairing))
    else {
        // The tournament is damaged in the database. Its games can still end, but none begins.
        *next_game = None;
        return if edit.is_new() { Err(SeatRefusal::Stale.into()) } else { Ok(None) };
    };
    if edit.is_new() {
        record_start(&mut change, game.pairing, &edit.record)?;
    } else {
        next_game.take_if(|_| !change.tournament.awaits(game.pairing));
        record_end(&mut change, game, &edit.record, next_game.is_some());
        if let Some(next) = next_game {
            record_start(&mut change, game.pairing, &next.record)?;
        }
    }
    Ok(Some(Box::new(change)))
}

/// Refuses a second game for a pairing, so that two processes cannot both start one.
fn record_start(
    change: &mut TournamentChange,
    pairing: PairingNo,
    record: &GameRecord,
) -> Result<(), Refusal> {
    let is_waiting = change.tournament.awaits(pairing)
        && !change.tournament.running_games.contains_key(&pairing);
    let thread = record.venue.room().filter(|_| is_waiting).ok_or(SeatRefusal::Stale)?.id;
    let score = record.series.map(|series| series.score).unwrap_or_default();
    let match_wins = record.game.format().match_length().map(|_| score.wins);
    let running = RunningGame { thread, match_wins, game: record.id };
    change.step(TournamentStep::GameStarted(pairing, running));
    Ok(())
}

/// `goes_on` says that another game follows, because the match is undecided or a winner is needed.
fn record_end(
    change: &mut TournamentChange,
    game: TournamentGame,
    record: &GameRecord,
    goes_on: bool,
) {
    let (pairing, ending) = (game.pairing, record.game.ending());
    let players = change.tournament.contest[pairing].players;
    change.step(TournamentStep::GameEnded(pairing, as_best_game(pairing, record)));
    if let (Some(Ending::Void(Void::Vanished)), Some(thread)) = (ending, record.venue.room()) {
        change.step(TournamentStep::DropThread(thread.id));
    }
    if !change.tournament.awaits(pairing) {
        return;
    }
    if let (true, Some(Ending::Won(..) | Ending::Drawn), Some(Play::Duel(duel))) =
        (game.items_carry_over, ending, record.game.play())
    {
        for seat in Seat::BOTH {
            change.step(TournamentStep::SetHand(players[seat], duel.board().hand(seat)));
        }
    }
    let game_view = GameView::of(record, None);
    let conceded_by = game_view.conceded_by();
    let showed_up = match ending {
        _ if goes_on => return,
        // Whoever backs out of a match that is under way has lost it, and stays in the tournament.
        Some(Ending::Void(Void::Left(leaver))) if conceded_by.is_some() => {
            return change.step(TournamentStep::Decide(pairing, Verdict::Won(leaver.other())));
        }
        Some(Ending::Won(..) | Ending::Drawn) => {
            let best_of = record.game.format().match_length().unwrap_or_default();
            let by_score = record.series_after(Seat::Host).score.match_winner(best_of);
            let winner = by_score.or(game_view.winner_of_level_decider());
            return change.step(TournamentStep::Decide(
                pairing,
                winner.map_or(Verdict::Drawn, Verdict::Won),
            ));
        }
        Some(Ending::Void(Void::Lapsed)) => record.game.ready(),
        Some(Ending::Void(Void::Left(leaver))) => {
            if record.game.ready()[leaver.other()] {
                change.step(TournamentStep::Decide(pairing, Verdict::Walkover(leaver.other())));
            }
            return change.step(TournamentStep::Withdraw(players[leaver], Presence::Absent));
        }
        Some(Ending::Void(Void::Stranded)) => BySeat::default(),
        // The game was aborted or lost its room, so the pairing is played again.
        _ => return,
    };
    let present = Seat::BOTH.into_iter().find(|&seat| showed_up[seat]);
    let win = if conceded_by.is_some() { Verdict::Won } else { Verdict::Walkover };
    change.step(TournamentStep::Decide(pairing, present.map_or(Verdict::NoShow, win)));
    for seat in Seat::BOTH.into_iter().filter(|&seat| !showed_up[seat]) {
        change.step(TournamentStep::Withdraw(players[seat], Presence::Absent));
    }
}

fn as_best_game(pairing: PairingNo, record: &GameRecord) -> Option<BestGame> {
    let Some(Ending::Won(winner, Victory::Hit)) = record.game.ending() else { return None };
    let state = record.game.public_state();
    let clues = state.clues_for(winner.other());
    let left = Knowledge::after(state.format.digits(), clues).candidates().len();
    let calls = state.calls(Seat::Host) + state.calls(Seat::Guest);
    Some(BestGame { game: record.id, pairing, left, calls })
}
