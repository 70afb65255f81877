//! The steps that lead from a problem's clues to the numbers left, in words.

use super::facts::{self, clause, clauses, is_on_the_board, join, list};
use crate::{
    rules::{Clue, Digit},
    solver::problems::{DigitSet, Fact, Inference, Reason, Step, reply_instead},
    view::{Localiser, RichText, plain, rich},
};

/// A supposition takes several lines, and any other step one.
pub fn step(loc: Localiser, step: &Step) -> RichText {
    match step {
        Step::Infer(inference) => infer(loc, inference, false),
        Step::Suppose { assumption, inferences, conclusion } => {
            let under = |inference| rich!(loc, "step-under", step = infer(loc, inference, true));
            rich!(loc, "step-suppose", fact = clause(loc, *assumption))
                .line(RichText::lines(inferences.iter().map(under)))
                .line(rich!(loc, "step-refuted", fact = clause(loc, *conclusion)))
        }
        Step::List(numbers) => {
            rich!(loc, "step-list", numbers = list(loc, numbers), count = numbers.len())
        }
        &Step::RuleOut(number, clue) => rich!(
            loc,
            "step-rule-out",
            number = number.to_string(),
            would = facts::clue(loc, reply_instead(clue, number)),
            clue = facts::clue(loc, clue)
        ),
        Step::Defence(Clue::Change(place, _), kept) => {
            rich!(
                loc,
                "step-change",
                place = place.number(),
                facts = clauses(loc, kept.iter().copied())
            )
        }
        Step::Defence(_, kept) => {
            rich!(loc, "step-shuffle", facts = clauses(loc, kept.iter().copied()))
        }
    }
}

/// An inference that is `supposed` does not stress its conclusions, since they turn out to be false.
fn infer(loc: Localiser, inference: &Inference, supposed: bool) -> RichText {
    let Inference { reason, premises, conclusions } = inference;
    let concluded = clauses(loc, conclusions.iter().copied());
    if *reason == Reason::Stated {
        return rich!(loc, "step-stated", item = clause(loc, premises[0]), facts = concluded);
    }
    let (read, known): (Vec<Fact>, Vec<Fact>) =
        premises.iter().partition(|&&fact| is_on_the_board(fact));
    // The two counts of a comparison are named in order, even if an earlier step concluded one of them.
    let (read, known) = match reason {
        Reason::Compare(..) => premises.iter().partition(|fact| fact.count().is_some()),
        _ => (read, known),
    };
    let mut sentences = Vec::from_iter(read.iter().map(|&fact| match fact {
        Fact::Among(..) => rich!(loc, "step-known", facts = clause(loc, fact)),
        _ => rich!(loc, "step-read", fact = clause(loc, fact)),
    }));
    if let (&Reason::Compare(own, other), &[first, second]) = (reason, &read[..]) {
        sentences.extend(comparison(loc, (first, own), (second, other)));
    }
    if *reason == Reason::BitesFound && read.iter().any(|fact| matches!(fact, Fact::Bites(_, 0))) {
        sentences.push(loc.rich("step-no-bites"));
    }
    if !known.is_empty() {
        sentences.push(rich!(
            loc,
            if supposed { "step-known-supposed" } else { "step-known" },
            facts = clauses(loc, known)
        ));
    }
    sentences.extend(link(loc, inference));
    sentences.push(match (inference.is_contradiction(), supposed) {
        (true, _) => loc.rich("step-contradiction"),
        (false, true) => rich!(loc, "step-then", facts = concluded),
        (false, false) => rich!(loc, "step-so", facts = concluded),
    });
    loc.sentences(sentences)
}

/// Says how two counts differ. Each comes with the digits that only it covers.
fn comparison(loc: Localiser, first: (Fact, DigitSet), second: (Fact, DigitSet)) -> [RichText; 2] {
    let [first, second] = [first, second].map(|(fact, own)| {
        let (digits, count) = fact.count().unwrap_or_default();
        let name = match fact {
            Fact::Shared(call, _) => call.to_string(),
            _ => plain!(loc, "step-group", digits = facts::digits(loc, digits)),
        };
        (name, facts::digits(loc, own), count)
    });
    let difference = match (&first, &second) {
        ((larger, extra, _), (smaller, none, _)) | ((smaller, none, _), (larger, extra, _))
            if none.is_empty() =>
        {
            rich!(
                loc,
                "step-compare-added",
                larger = larger.as_str(),
                smaller = smaller.as_str(),
                digits = extra.as_str()
            )
        }
        ((first, own, _), (second, other, _)) => rich!(
            loc,
            "step-compare",
            first = first.as_str(),
            second = second.as_str(),
            own = own.as_str(),
            other = other.as_str()
        ),
    };
    let lead = first.2.abs_diff(second.2);
    let higher = if first.2 > second.2 { first.0 } else { second.0 };
    [difference, rich!(loc, "step-compare-counts", lead = lead, higher = higher)]
}

/// Names the smallest and largest digits that SLASH allows, or says why there are none.
fn ends(loc: Localiser, spread: u8, smallest: DigitSet, premises: &[Fact]) -> RichText {
    let pairs = |lows: Vec<u8>| {
        let pair = |low: u8| plain!(loc, "step-pair", low = low, high = low + spread);
        join(loc, "problem-choices", lows.into_iter().map(pair))
    };
    if !smallest.is_empty() {
        return rich!(loc, "step-ends", pairs = pairs(smallest.iter().map(Digit::value).collect()));
    }
    let present = premises.iter().flat_map(|&fact| match fact {
        Fact::In(digits) | Fact::DigitsAre(digits) => digits.iter(),
        _ => DigitSet::default().iter(),
    });
    let spans_present =
        |&low: &u8| present.clone().all(|digit| (low..=low + spread).contains(&digit.value()));
    match Vec::from_iter((0..10 - spread).filter(spans_present)) {
        lows if lows.is_empty() => loc.rich("step-too-far-apart"),
        lows => rich!(loc, "step-ends-are-out", count = lows.len(), pairs = pairs(lows)),
    }
}

/// Returns the sentence that leads from the premises to the conclusions, where one is needed.
fn link(loc: Localiser, inference: &Inference) -> Option<RichText> {
    let is_placed = matches!(inference.conclusions[..], [Fact::At(..)]);
    Some(match inference.reason {
        Reason::Stated | Reason::Count | Reason::Compare(..) => return None,
        Reason::TooMany => loc.rich("step-too-many"),
        Reason::TooFew => loc.rich("step-too-few"),
        Reason::CompareEats(first, second) => {
            let places =
                first.digits().places().filter(|&place| first.at(place) != second.at(place));
            let (count, key) = (
                places.clone().count(),
                if matches!(inference.conclusions[0], Fact::At(..)) {
                    "step-eats-differ"
                } else {
                    "step-eats-equal"
                },
            );
            rich!(loc, key, places = list(loc, places), count = count)
        }
        Reason::Rest => {
            let needed = match inference.conclusions[..] {
                [Fact::In(digits)] => digits.len(),
                [Fact::Among(_, count)] => count,
                _ => 0,
            };
            let mut counts = inference.premises.iter().filter_map(|fact| fact.count());
            let is_of_secret = counts.next().is_some_and(|(digits, _)| digits == DigitSet::ALL);
            let counted = counts.flat_map(|(digits, _)| digits.iter()).collect();
            let key = if is_of_secret { "step-rest" } else { "step-rest-of-first" };
            rich!(loc, key, count = needed, digits = facts::digits(loc, counted))
        }
        Reason::Ends { spread, smallest } => ends(loc, spread, smallest, &inference.premises),
        Reason::EatsFound => loc.rich("step-eats-found"),
        Reason::EatsLeft if inference.is_contradiction() => loc.rich("step-eats-short"),
        Reason::EatsLeft => {
            let digits =
                Vec::from_iter(inference.conclusions.iter().filter_map(|fact| match fact {
                    Fact::At(digit, _) => Some(digit),
                    _ => None,
                }));
            rich!(loc, "step-eats-left", count = digits.len(), digits = list(loc, digits))
        }
        Reason::BitesFound
            if inference.premises.iter().any(|fact| matches!(fact, Fact::Bites(_, 0))) =>
        {
            return None;
        }
        Reason::BitesFound => loc.rich("step-bites-found"),
        Reason::PlacesOf(digit) => {
            rich!(loc, "step-places-of", digit = digit.value(), count = u8::from(is_placed))
        }
        Reason::DigitsOf(place) => {
            rich!(loc, "step-digits-of", place = place.number(), count = u8::from(is_placed))
        }
    })
}
