//! The answer to an edit of a tournament, and the news of an edit or a cancellation.

use super::{repeats, standings::standings_button};
use crate::{
    chat::layout::{Button, Panel, Press, Screen, Tone},
    competition::Entrant,
    service::{
        Player,
        commit::EditedPart,
        tournaments::{EditOutcome, MAX_TIME_PINGS, MENTIONS_PER_MESSAGE, Tournament},
    },
    view::{
        Localiser, RichText, names, rich,
        tournament::{edits, labels},
    },
};

/// `zone` names the zone in which a typed time of day was read. The teams are in a panel, since
/// their names can leave the text no room for the other changes.
pub fn answer(
    loc: Localiser,
    tournament: &Tournament,
    outcome: &EditOutcome,
    zone: Option<&str>,
) -> Screen {
    let (teams, parts): (Vec<_>, Vec<_>) =
        outcome.parts.iter().partition(|&&part| part == EditedPart::Teams);
    Screen::of(rich!(loc, "edited", name = RichText::user_text(&tournament.info.name)))
        .line(outcome_lines(loc, tournament, &EditOutcome { parts, ..*outcome }))
        .panels(lines(loc, tournament, &teams).map(Panel::of))
        .line(zone.map(|zone| rich!(loc, "edited-zone", zone = zone)))
}

pub fn outcome_lines(
    loc: Localiser,
    tournament: &Tournament,
    outcome: &EditOutcome,
) -> Option<RichText> {
    let withheld =
        outcome.pings_withheld.then(|| rich!(loc, "edited-no-ping", count = MAX_TIME_PINGS));
    let series = repeats::after_move(loc, tournament, &outcome.parts);
    Some(lines(loc, tournament, &outcome.parts)?.line(series).line(withheld))
}

/// New times are in the text, which a notification shows. The other changes are in a panel, since the
/// mentions leave the text no room for them.
pub fn news(
    loc: Localiser,
    tournament: &Tournament,
    by: Option<Player>,
    parts: &[EditedPart],
    pinged: &[Entrant],
) -> Screen {
    let (times, others): (Vec<_>, Vec<_>) = parts.iter().partition(|part| part.is_about_time());
    let name = RichText::user_text(&tournament.info.name);
    let editor = names::player(loc, by.unwrap_or(Player::Bot));
    let check_in = (tournament.is_checking_in() && !times.is_empty()).then(|| {
        Button::new(loc, "button-check-in", Press::CheckIn(tournament.info.id), Tone::Good)
    });
    let key = if times.is_empty() { "edited-by" } else { "rescheduled-by" };
    let screen = Screen::of(rich!(loc, key, by = editor, name = name))
        .line(lines(loc, tournament, &times))
        .panels(lines(loc, tournament, &others).map(Panel::of))
        .buttons(check_in.into_iter().chain([standings_button(loc, tournament)]));
    with_pings(loc, screen, tournament, by, pinged)
}

/// Adds as many pings as fit to the news that the tournament is off. [`called_off`] has the others.
pub fn with_first_pings(
    loc: Localiser,
    screen: Screen,
    tournament: &Tournament,
    by: Option<Player>,
) -> Screen {
    let mut first = tournament.contenders();
    first.truncate(MENTIONS_PER_MESSAGE);
    with_pings(loc, screen, tournament, by, &first)
}

pub fn called_off(
    loc: Localiser,
    tournament: &Tournament,
    by: Option<Player>,
    pinged: &[Entrant],
) -> Screen {
    let text = rich!(loc, "called-off", name = RichText::user_text(&tournament.info.name));
    with_pings(loc, Screen::of(text), tournament, by, pinged)
}

/// Names and pings the entrants, other than the one who gave the command.
fn with_pings(
    loc: Localiser,
    screen: Screen,
    tournament: &Tournament,
    by: Option<Player>,
    entrants: &[Entrant],
) -> Screen {
    let others = entrants.iter().copied().filter(|&entrant| Some(tournament.player(entrant)) != by);
    let mentions = RichText::join(
        others.clone().map(|entrant| labels::entrant(loc, tournament, entrant)),
        " ",
    );
    screen
        .line((!mentions.is_empty()).then_some(mentions))
        .pinging(others.filter_map(|entrant| tournament.player(entrant).person()))
}

fn lines(loc: Localiser, tournament: &Tournament, parts: &[EditedPart]) -> Option<RichText> {
    let lines =
        RichText::lines(parts.iter().filter_map(|&part| edits::part(loc, tournament, part)));
    (!lines.is_empty()).then_some(lines)
}
