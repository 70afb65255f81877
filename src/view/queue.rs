//! What a player is told about their search for an opponent.

use super::{Localiser, RichText, plain, rich};
use crate::service::queue::{SearchEnd, SearchView, Wish};

/// Lists the terms that a search accepts.
pub fn wish(loc: Localiser, Wish { clock, digits, items }: Wish) -> String {
    let digits = digits.map(|digits| plain!(loc, "terms-digits", digits = digits.count()));
    let items = items.map(|items| loc.plain(&format!("terms-items-{items}")));
    let clock = match clock {
        Some(clock) => plain!(loc, "terms-clock", clock = loc.plain(&format!("clock-{clock}"))),
        None => loc.plain("queue-any-quick-clock"),
    };
    Vec::from_iter([digits, items, Some(clock)].into_iter().flatten()).join(" · ")
}

/// What is looked for, who else waits, and for how long.
pub fn waiting(loc: Localiser, search: &SearchView) -> Vec<RichText> {
    let others = match search.others {
        0 => loc.rich("queue-alone"),
        count if search.fitting == 0 => rich!(loc, "queue-others-unfit", count = count),
        count => rich!(loc, "queue-others", count = count, fitting = search.fitting),
    };
    let lines = [
        Some(rich!(loc, "queue-looking", terms = wish(loc, search.wish))),
        Some(others),
        search.held_until.map(|at| rich!(loc, "queue-held", when = RichText::relative_time(at))),
        Some(rich!(loc, "queue-until", when = RichText::relative_time(search.expires_at))),
    ];
    lines.into_iter().flatten().collect()
}

pub fn name_notice(loc: Localiser, search: &SearchView) -> RichText {
    rich!(loc, "queue-name", name = RichText::user_text(&search.name))
}

pub fn ended(loc: Localiser, end: SearchEnd, wish: Wish) -> RichText {
    loc.rich(match end {
        SearchEnd::Matched(_) => "queue-matched",
        SearchEnd::Expired if wish.is_quick() => "queue-expired-quick",
        SearchEnd::Expired => "queue-expired",
        SearchEnd::TurnedOff => "queue-turned-off",
    })
}
