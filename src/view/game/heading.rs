//! The lines that identify a game: its title, its terms and the score of its series.

use crate::{
    rules::{BySeat, Format, Items, LadderStage, PuzzleKind, Rules},
    service::games::GameView,
    view::{Localiser, RichText, names, plain, rich},
};

/// Names the players of a duel, or the puzzle.
pub fn title(loc: Localiser, game_view: &GameView) -> RichText {
    let BySeat { host, guest } = BySeat::from_fn(|seat| names::seat(loc, game_view, seat));
    match game_view.state.format {
        Format::Duel { .. } => rich!(loc, "title-duel", host = host, guest = guest),
        Format::Practice { stage: Some(stage), .. } => {
            let (number, who) = (stage.number(), names::stage_character(loc, stage));
            rich!(loc, "ladder-title", number = number, host = host, guest = guest, who = who)
        }
        Format::Practice { level, .. } => {
            let who = names::character(loc, level);
            let level = names::level(loc, level);
            rich!(loc, "title-practice", host = host, guest = guest, who = who, level = level)
        }
        Format::Puzzle { kind: PuzzleKind::Numbered(number), .. } => {
            rich!(loc, "title-numbered", host = host, number = number.to_string())
        }
        Format::Puzzle { kind: PuzzleKind::Drawn, .. } => rich!(loc, "title-puzzle", host = host),
        Format::Puzzle { kind: PuzzleKind::Dare(_), .. } => loc.rich("title-dare"),
        Format::Puzzle { kind: PuzzleKind::Daily(_), .. } => loc.rich("title-daily"),
        Format::Puzzle { kind: PuzzleKind::Archived(day), .. } => {
            rich!(loc, "daily-title-archived", date = loc.date(day.date()))
        }
    }
}

/// Lists the digits, the items, the match's length and the clock, as far as the format has them.
pub fn terms(loc: Localiser, format: Format) -> String {
    let mut terms = vec![plain!(loc, "terms-digits", digits = format.digits().count())];
    if let Some(Rules { items, reply, fair, .. }) = format.rules() {
        // A stage of the ladder may deal hands that no choice of items describes.
        let is_dealt = |hand| items.dealt() == Some(hand);
        let hands = format.ladder_stage().map(LadderStage::hands);
        if hands.is_none_or(|hands| is_dealt(hands.host) && is_dealt(hands.guest)) {
            terms.push(loc.plain(&format!("terms-items-{items}")));
        }
        if fair && items != Items::None {
            terms.push(loc.plain("terms-fair"));
        }
        if reply {
            terms.push(loc.plain("terms-reply"));
        }
    }
    if let Some(best_of) = format.match_length() {
        terms.push(plain!(loc, "terms-best-of", games = best_of.games()));
    }
    if let Format::Duel { clock, .. } = format {
        terms.push(plain!(loc, "terms-clock", clock = loc.plain(&format!("clock-{clock}"))));
    }
    terms.join(" · ")
}

/// The score of the game's match or series of rematches. `None` for a game that stands alone.
pub fn score(loc: Localiser, game_view: &GameView) -> Option<RichText> {
    let score = game_view.score()?;
    let BySeat { host, guest } = BySeat::from_fn(|seat| names::seat(loc, game_view, seat));
    let wins = format!("{}–{}", score.wins.host, score.wins.guest);
    Some(rich!(loc, "score", host = host, guest = guest, wins = wins, ties = score.draws))
}
