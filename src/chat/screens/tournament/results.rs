//! The answers to `/tournament result`, and the announcements of what it has done.

use super::standings::scoreline;
use crate::{
    chat::layout::{Button, Press, ResultPress, Screen, Tone},
    competition::{PairingNo, Verdict},
    rules::Seat,
    service::{
        PlayerId, UnconfirmedResult,
        tournaments::{RulingNo, Tournament},
    },
    view::{
        Localiser, RichText, rich,
        tournament::{PairingView, labels},
    },
};

pub fn set(loc: Localiser, tournament: &Tournament, number: RulingNo) -> Screen {
    let ruling = &tournament.rulings[number.0];
    let result = named_result(loc, tournament, ruling.pairing, Some(ruling.verdict));
    let former = ruling.before.verdict.map(|verdict| {
        let view = PairingView::new(loc, tournament, ruling.pairing, Some(verdict));
        rich!(loc, "result-was", result = scoreline(loc, view))
    });
    let undo = Press::Result(tournament.info.id, ResultPress::Undo(number));
    Screen::of(rich!(loc, "result-set", name = name(tournament), result = result))
        .line(former)
        .buttons([Button::new(loc, "button-undo-result", undo, Tone::Plain)])
}

pub fn undone(loc: Localiser, tournament: &Tournament, number: RulingNo) -> Screen {
    let pairing = tournament.rulings[number.0].pairing;
    let restored = restored(loc, tournament, pairing, tournament.contest[pairing].verdict);
    Screen::of(loc.rich("result-undone")).line(restored)
}

pub fn confirmation(loc: Localiser, tournament: &Tournament, result: UnconfirmedResult) -> Screen {
    let UnconfirmedResult { pairing, verdict, game, earlier_round } = result;
    let question = match winner(loc, tournament, pairing, verdict) {
        Some(winner) => rich!(loc, "result-confirm-win", winner = winner),
        None => loc.rich("result-confirm-draw"),
    };
    let confirm = Press::Result(tournament.info.id, ResultPress::Confirm(pairing, verdict, game));
    let pairing = named_result(loc, tournament, pairing, None);
    Screen::of(rich!(loc, "result-confirm", pairing = pairing))
        .line(question)
        .line(earlier_round.map(|round| rich!(loc, "result-confirm-earlier", round = round)))
        .buttons([Button::new(loc, "button-confirm-result", confirm, Tone::Danger)])
}

pub fn ruled(
    loc: Localiser,
    tournament: &Tournament,
    by: RichText,
    pairing: PairingNo,
    verdict: Verdict,
) -> RichText {
    let result = named_result(loc, tournament, pairing, Some(verdict));
    rich!(loc, "ruled-by", name = name(tournament), by = by, result = result)
}

pub fn undone_by(
    loc: Localiser,
    tournament: &Tournament,
    by: RichText,
    pairing: PairingNo,
    verdict: Option<Verdict>,
) -> RichText {
    let headline = rich!(loc, "result-undone-by", name = name(tournament), by = by);
    RichText::lines([headline, restored(loc, tournament, pairing, verdict)])
}

/// Tells a pairing's players, in their thread, how a host has ended their game.
pub fn awarded(
    loc: Localiser,
    tournament: &Tournament,
    by: RichText,
    pairing: PairingNo,
    verdict: Verdict,
) -> Screen {
    let headline = match winner(loc, tournament, pairing, verdict) {
        Some(winner) => rich!(loc, "result-awarded", by = by, winner = winner),
        None => rich!(loc, "result-awarded-draw", by = by),
    };
    Screen::of(headline)
        .line(named_result(loc, tournament, pairing, Some(verdict)))
        .pinging(players(tournament, pairing))
}

/// Tells a pairing's players, in their thread, that it is no longer part of the bracket.
pub fn dropped(
    loc: Localiser,
    tournament: &Tournament,
    by: RichText,
    pairing: PairingNo,
) -> Screen {
    let names =
        tournament.contest[pairing].players.map(|one| labels::entrant(loc, tournament, one));
    Screen::of(rich!(
        loc,
        "result-pairing-dropped",
        by = by,
        host = names.host,
        guest = names.guest
    ))
    .pinging(players(tournament, pairing))
}

fn restored(
    loc: Localiser,
    tournament: &Tournament,
    pairing: PairingNo,
    verdict: Option<Verdict>,
) -> RichText {
    let key = if verdict.is_some() { "result-restored" } else { "result-replayed" };
    rich!(loc, key, result = named_result(loc, tournament, pairing, verdict))
}

/// The pairing's round and players, with the score if there is a verdict.
fn named_result(
    loc: Localiser,
    tournament: &Tournament,
    pairing: PairingNo,
    verdict: Option<Verdict>,
) -> RichText {
    let contest = &tournament.contest;
    let round = labels::round(loc, contest, contest.meeting_of(pairing).round);
    RichText::from(round)
        + " · "
        + scoreline(loc, PairingView::new(loc, tournament, pairing, verdict))
}

fn winner(
    loc: Localiser,
    tournament: &Tournament,
    pairing: PairingNo,
    verdict: Verdict,
) -> Option<RichText> {
    Some(labels::entrant(loc, tournament, tournament.contest[pairing].players[verdict.winner()?]))
}

fn name(tournament: &Tournament) -> RichText {
    RichText::user_text(&tournament.info.name)
}

fn players(tournament: &Tournament, pairing: PairingNo) -> impl Iterator<Item = PlayerId> {
    let entrants = Seat::BOTH.map(|seat| tournament.contest[pairing].players[seat]);
    entrants.into_iter().filter_map(|entrant| tournament.player(entrant).person())
}
