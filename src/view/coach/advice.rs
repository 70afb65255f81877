//! A reviewed move's grade, and why another move would have been better.

use crate::{
    rules::{Item, Move},
    solver::play::{Better, Reason, Reviewed, Source},
    view::{
        Localiser, RichText,
        game::{moves, odds::percent},
        joined, plain, rich, tenths,
    },
};

/// The move's grade, with the points that the grade adds to the player's skill.
pub fn grade(loc: Localiser, played: &Reviewed) -> String {
    let grade = loc.plain(&format!("grade-{}", <&str>::from(played.judgement.grade)));
    match played.judgement.credit {
        Some(points) => plain!(loc, "grade-points", grade = grade, points = points as i8),
        None => grade,
    }
}

/// Names a better move than the one that was played, and says why. `None` if there was none.
pub fn better_move(loc: Localiser, played: &Reviewed) -> Option<RichText> {
    let Better { mv, loss, reason } = played.judgement.better?;
    // The secret that a defence leaves is a matter of chance, and no part of the advice.
    let best = match mv {
        Move::Shuffle(_) => RichText::strong(Item::Shuffle.to_string()),
        Move::Change(place, _) => rich!(loc, "advised-change-at", place = place.number()),
        _ => RichText::strong(moves::advised(loc, mv)),
    };
    Some(match (reason, played.chance) {
        (Some(reason), _) => explain(loc, reason, best),
        (None, Some(_)) => rich!(loc, "why-chance", best = best, lead = percent(loss)),
        (None, None) => rich!(loc, "why-sooner", best = best),
    })
}

fn explain(loc: Localiser, reason: Reason, best: RichText) -> RichText {
    match reason {
        Reason::Sure => rich!(loc, "why-sure", best = best),
        Reason::Idle => rich!(loc, "why-idle", best = best),
        Reason::RuledOut(digit, by) => {
            rich!(
                loc,
                "why-ruled-out",
                best = best,
                digit = digit.value(),
                source = source(loc, by)
            )
        }
        Reason::Contradicts(by) => {
            rich!(loc, "why-contradicts", best = best, source = source(loc, by))
        }
        Reason::Worst(was, then) => rich!(loc, "why-worst", best = best, was = was, then = then),
        Reason::Mean(was, then) => {
            rich!(loc, "why-mean", best = best, was = tenths(was), then = tenths(then))
        }
        Reason::Likelier(was, then) => {
            rich!(loc, "why-likelier", best = best, was = was, then = then)
        }
        Reason::ItemDue(was, then) => {
            rich!(loc, "why-unasked", best = best, was = was, then = then)
        }
        Reason::ItemTooEarly(was, then) => {
            rich!(loc, "why-wasted", best = best, was = was, then = then)
        }
        Reason::DoubleDue(left) => rich!(loc, "why-strike", best = best, left = left),
        Reason::DoubleTooEarly(left) => rich!(loc, "why-hasty", best = best, left = left),
        Reason::DefenceDue(left) => rich!(loc, "why-cornered", best = best, left = left),
        Reason::DefenceTooEarly(left) => rich!(loc, "why-timid", best = best, left = left),
        Reason::WeakerDefence(was, then) => {
            rich!(loc, "why-blur", best = best, was = was, then = then)
        }
    }
}

/// Names the earlier clue or clues that a reason rests on.
fn source(loc: Localiser, of: Source) -> String {
    match of {
        Source::Call(number) => plain!(loc, "source-call", number = number),
        Source::Item(Item::Double) => loc.plain("source-double"),
        Source::Item(item) => item.to_string(),
        Source::Together(clues) => {
            let mut names = Vec::from_iter(clues.sources().map(|clue| source(loc, clue)));
            let last = names.pop().unwrap_or_default();
            let others = joined(names, &loc.plain("list-separator"));
            plain!(loc, "source-together", others = others, last = last)
        }
    }
}
