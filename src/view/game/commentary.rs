//! What is said about the latest move: its announcement, a commentator's remark, and a line of the
//! bot's character. All of it follows from the public moves, and none of it counts candidates.

use super::moves;
use crate::{
    rules::{Answer, Board, Clue, Ending, Entry, Format, MoveReport, PublicMoves, Seat},
    service::games::GameView,
    view::{Localiser, RichText, names, rich},
};

/// A way in which a move stands out.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Highlight {
    /// The call found the secret.
    Hit,
    /// The call had every digit but one in its place.
    OneAway,
    /// The call had every digit, in the wrong order.
    AllDigits,
    /// The move defended a secret that the opponent's latest call came close to.
    Brink,
    /// The move was any other SHUFFLE or CHANGE.
    Defence,
    /// A digit was shown, as the price of DOUBLE.
    Shown,
    /// The call had none of the digits.
    Blank,
}

impl Highlight {
    fn of_call(clue: Clue) -> Option<Self> {
        let Clue::Call(call, Answer { eat, bite }) = clue else { return None };
        match call.digits().count() as u8 {
            places if eat == places => Some(Self::Hit),
            places if eat + 1 == places => Some(Self::OneAway),
            places if eat + bite == places => Some(Self::AllDigits),
            _ => (eat + bite == 0).then_some(Self::Blank),
        }
    }

    fn of_latest_move(played: &PublicMoves) -> Option<Self> {
        let Entry { by, report: MoveReport::Clue(clue) } = played.last_move()? else { return None };
        match (clue, played) {
            (Clue::Shuffle | Clue::Change(..), PublicMoves::Duel(board)) => {
                let call =
                    board.clues_about(by).filter(|clue| matches!(clue, Clue::Call(..))).last();
                let close = call.and_then(Self::of_call).is_some_and(|call| call != Self::Blank);
                Some(if close { Self::Brink } else { Self::Defence })
            }
            (Clue::Reveal(..), _) => Some(Self::Shown),
            _ => Self::of_call(clue),
        }
    }
}

/// Announces the latest move. `None` before the first.
pub fn headline(loc: Localiser, game_view: &GameView, played: &PublicMoves) -> Option<RichText> {
    let entry = played.last_move()?;
    let highlight = Highlight::of_latest_move(played);
    // The opponent picks the place, but the DOUBLE and the digit are the other player's.
    let seat = if highlight == Some(Highlight::Shown) { entry.by.other() } else { entry.by };
    let emoji = match highlight {
        Some(Highlight::Hit) => " 🎯",
        Some(Highlight::OneAway | Highlight::AllDigits) => " 🔥",
        Some(Highlight::Brink) => " 🛡️",
        Some(Highlight::Defence | Highlight::Shown | Highlight::Blank) | None => "",
    };
    let announced = RichText::strong(moves::announced(loc, entry.report));
    Some(names::seat(loc, game_view, seat) + " " + announced + emoji)
}

/// What a commentator would say of the latest move, if anything.
pub fn remark(loc: Localiser, game_view: &GameView, played: &PublicMoves) -> Option<RichText> {
    let by = played.last_move()?.by;
    let highlight = Highlight::of_latest_move(played)?;
    let has_all_digits = |clue: &&Clue| match clue {
        Clue::Call(call, heard) => usize::from(heard.eat + heard.bite) == call.digits().count(),
        _ => false,
    };
    // Finding all the digits is news only the first time.
    let repeated = highlight == Highlight::AllDigits
        && game_view.state.clues_for(by).iter().filter(has_all_digits).count() > 1;
    if repeated || matches!(highlight, Highlight::Defence | Highlight::Blank) {
        return None;
    }
    let [player, other] = [by, by.other()].map(|seat| names::seat(loc, game_view, seat));
    Some(rich!(loc, format!("remark-{}", <&str>::from(highlight)), player = player, other = other))
}

/// Says who calls first, and why.
pub fn first_caller(loc: Localiser, game_view: &GameView, board: &Board) -> RichText {
    let paired = game_view.tournament_game.is_some() && game_view.series.is_none();
    let key = match game_view.state.format.first() {
        None => "first-by-toss",
        Some(_) if game_view.state.format.ladder_stage().is_some() => "ladder-first",
        Some(_) if paired => "first-paired",
        Some(_) => "first-in-turn",
    };
    rich!(loc, key, player = names::seat(loc, game_view, board.first()))
}

/// Says which extra item the second player has got. `None` if the rules give none.
pub fn extra_item(loc: Localiser, game_view: &GameView, board: &Board) -> Option<RichText> {
    let second = board.first().other();
    let item = board.rules().extra_item_for(board.brought()[second])?;
    let player = names::seat(loc, game_view, second);
    Some(rich!(loc, "extra-item-given", player = player, item = item.to_string()))
}

/// Tells players who are drafting how the extra item is chosen. `None` if the rules give none.
pub fn extra_item_rule(loc: Localiser, format: Format) -> Option<RichText> {
    let [a, b, c, d] = format.rules()?.extra_items()?.map(|item| item.to_string());
    Some(rich!(loc, "extra-item-rule", a = a, b = b, c = c, d = d))
}

/// Says from which move a retry starts. `None` in any other game, and after the retry's first move.
pub fn retry_start(loc: Localiser, game_view: &GameView, played: &PublicMoves) -> Option<RichText> {
    let PublicMoves::Duel(board) = played else { return None };
    let repeated = game_view.state.repeated.filter(|&count| count == board.entries().len())?;
    let player = names::seat(loc, game_view, game_view.state.actor().unwrap_or(Seat::Host));
    Some(rich!(loc, "retry", player = player, number = repeated + 1))
}

/// What the bot's character says of a practice game as it stands, if anything.
pub fn character_line(loc: Localiser, game_view: &GameView) -> Option<RichText> {
    let format @ Format::Practice { level, stage, .. } = game_view.state.format else {
        return None;
    };
    let played = game_view.state.moves()?;
    let cue = match (game_view.state.ending(), played.last_move()) {
        (Some(Ending::Won(Seat::Guest, _)), _) => "won",
        (Some(Ending::Won(Seat::Host, _)), _) => "lost",
        (Some(Ending::Drawn), _) => "tied",
        (Some(_), _) => return None,
        (None, None) => "hello",
        (None, Some(entry)) => match (entry.by, Highlight::of_latest_move(played)?) {
            (Seat::Guest, Highlight::OneAway | Highlight::AllDigits) => "close",
            (Seat::Host, Highlight::OneAway | Highlight::AllDigits) => "cornered",
            (Seat::Guest, Highlight::Brink | Highlight::Defence) => "defends",
            (Seat::Host, Highlight::Brink | Highlight::Defence) => "doubts",
            (Seat::Guest, Highlight::Blank) if game_view.state.calls(Seat::Guest) == 1 => "blank",
            _ => return None,
        },
    };
    let key = match (stage, cue) {
        (None, _) => format!("talk-{level}-{cue}"),
        (Some(stage), "hello" | "won" | "lost") => format!("stage-{stage}-{cue}"),
        (Some(_), _) => return None,
    };
    Some(rich!(loc, "talk", who = names::bot_character(loc, format)?, line = loc.rich(&key)))
}
