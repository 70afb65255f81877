//! What is said about a dare, and about an attempt at one.

use super::{Localiser, RichText, daily, game::result, names, plain, rich};
use crate::{
    rules::{Ending, Finish, MAX_CALLS, Seat},
    service::{
        DareRefusal,
        dares::{
            AttemptReport, Dare, DareEntry, DareStage, EntryResult, MAX_OPEN_DARES, TIME_TO_FINISH,
        },
    },
};

/// A table lists this many attempts, and counts the rest.
pub const TABLE_LENGTH: usize = 20;
/// Of those who share the best result, this many are named.
const NAMED_BEST: usize = 5;

pub fn title(loc: Localiser, dare: &Dare) -> RichText {
    let (maker, digits) = (names::player(loc, dare.maker), dare.digits.count());
    if dare.stage != DareStage::Open {
        return rich!(loc, "dare-title-closed", maker = maker, digits = digits);
    }
    match dare.aimed_at.map(|rival| names::person(loc, rival)) {
        Some(rival) => rich!(loc, "dare-title-back", maker = maker, rival = rival, digits = digits),
        None => rich!(loc, "dare-title", maker = maker, digits = digits),
    }
}

/// When the dare closes, or once it is revealed, its secret, its best cracker and the solver's count.
pub fn status(loc: Localiser, dare: &Dare) -> RichText {
    match dare.stage {
        DareStage::Open => rich!(loc, "dare-open", when = RichText::relative_time(dare.closes_at)),
        DareStage::Closing => {
            let when = RichText::relative_time(dare.closes_at + TIME_TO_FINISH);
            rich!(loc, "dare-closing", when = when)
        }
        DareStage::Revealed { secret, par } => {
            rich!(loc, "dare-revealed", secret = secret.to_string())
                .line(best(loc, dare))
                .line(rich!(loc, "dare-par", calls = par))
        }
    }
}

fn best(loc: Localiser, dare: &Dare) -> RichText {
    let Some((calls, players)) = dare.best() else { return loc.rich("dare-uncracked") };
    let named = players.iter().take(NAMED_BEST).map(|&player| names::person(loc, player));
    let others = (players.len() > NAMED_BEST).then(|| RichText::from("…"));
    rich!(
        loc,
        "dare-best",
        players = RichText::join(named.chain(others), &loc.plain("list-separator")),
        calls = calls
    )
}

pub fn table_title(loc: Localiser, dare: &Dare) -> RichText {
    rich!(loc, "dare-table", count = dare.entries.len())
}

pub fn table(loc: Localiser, dare: &Dare) -> Vec<RichText> {
    let row = |entry: &DareEntry| {
        let player = names::person(loc, entry.player);
        match entry.result {
            EntryResult::Cracked(calls) => {
                rich!(loc, "daily-row", rank = dare.rank(entry), player = player, calls = calls)
            }
            EntryResult::Failed => rich!(loc, "daily-row-unsolved", player = player),
            EntryResult::OutOfTime => rich!(loc, "dare-row-out-of-time", player = player),
            EntryResult::UnderWay => rich!(loc, "dare-row-under-way", player = player),
        }
    };
    let rest = dare.entries.len().saturating_sub(TABLE_LENGTH);
    let rest = (rest > 0).then(|| rich!(loc, "dare-more-rows", count = rest));
    dare.entries.iter().take(TABLE_LENGTH).map(row).chain(rest).collect()
}

/// The attempt's dare, if a chat may mention its maker. That is only in the dare's own room, because
/// a mention gives away an id.
pub fn with_known_maker(loc: Localiser, report: &AttemptReport) -> Option<&Dare> {
    let is_here = |dare: &&Dare| dare.venue.room().is_some_and(|room| Some(room.id) == loc.room);
    report.dare.as_ref().filter(is_here).filter(|dare| dare.maker.person().is_some())
}

pub fn attempt_title(loc: Localiser, report: &AttemptReport) -> RichText {
    match with_known_maker(loc, report) {
        Some(dare) => rich!(loc, "dare-attempt", maker = names::player(loc, dare.maker)),
        None => loc.rich("dare-attempt-unnamed"),
    }
}

/// When an unfinished attempt must end, and before its first call, what it asks of its player.
pub fn prompt(loc: Localiser, report: &AttemptReport) -> RichText {
    let deadline = report.dare.as_ref().map(|dare| {
        let key =
            if dare.stage == DareStage::Open { "dare-deadline" } else { "dare-deadline-closed" };
        rich!(loc, key, when = RichText::relative_time(dare.closes_at + TIME_TO_FINISH))
    });
    let state = &report.game_view.state;
    let task = (state.calls(Seat::Host) == 0)
        .then(|| rich!(loc, "dare-prompt", digits = state.format.digits().count()));
    RichText::lines(task.into_iter().chain(deadline))
}

/// How the attempt ended. Cracking the secret is not called a win, because others may need fewer calls.
pub fn verdict(loc: Localiser, report: &AttemptReport, finish: &Finish) -> RichText {
    let game_view = &report.game_view;
    match finish.ending {
        Ending::Solved => rich!(loc, "dare-cracked", calls = game_view.state.calls(Seat::Host))
            .line(standing(loc, report)),
        _ if report.ran_out_of_time() => loc.rich("dare-out-of-time"),
        Ending::OutOfCalls => rich!(loc, "dare-out-of-calls", calls = MAX_CALLS),
        Ending::GaveUp => loc.rich("dare-gave-up"),
        _ => result::verdict(loc, game_view, finish),
    }
}

/// The attempt's rank, once there is another attempt to compare it with.
fn standing(loc: Localiser, report: &AttemptReport) -> Option<RichText> {
    let dare = report.dare.as_ref().filter(|dare| dare.entries.len() > 1)?;
    let entry = dare.entries.iter().find(|entry| entry.game == report.game_view.id)?;
    let key = match dare.stage {
        DareStage::Revealed { .. } => "dare-rank",
        _ => "dare-rank-so-far",
    };
    Some(rich!(loc, key, rank = dare.rank(entry), count = dare.entries.len()))
}

/// The line below a finished attempt's secret.
pub fn afterword(loc: Localiser, report: &AttemptReport) -> Option<RichText> {
    Some(match report.dare.as_ref()?.stage {
        DareStage::Revealed { par, .. } => rich!(loc, "dare-par", calls = par),
        _ => loc.rich("dare-keep-quiet"),
    })
}

/// The finished attempt as a heading and rows of squares, for sharing. It leaves out the solver's count,
/// which would narrow down the secret. `None` if no call was made.
pub fn grid(loc: Localiser, report: &AttemptReport) -> Option<Vec<String>> {
    let state = &report.game_view.state;
    let rows = daily::squares(&state.clues_for(Seat::Host));
    let calls = if state.ending()? == Ending::Solved { rows.len().to_string() } else { "X".into() };
    let heading = plain!(loc, "dare-share", digits = state.format.digits().count(), calls = calls);
    (!rows.is_empty()).then(|| [heading].into_iter().chain(rows).collect())
}

pub fn refusal(loc: Localiser, cause: DareRefusal) -> RichText {
    loc.rich(match cause {
        DareRefusal::TooMany => return rich!(loc, "refusal-dare-limit", count = MAX_OPEN_DARES),
        DareRefusal::NobodyElseHere => "refusal-dare-alone",
        DareRefusal::OwnDare => "refusal-dare-own",
        DareRefusal::AttemptUsed => "refusal-dare-used",
        DareRefusal::Closed => "refusal-dare-closed",
        DareRefusal::NoGuests => "refusal-dare-guest",
        DareRefusal::MakerOnly => "refusal-dare-maker-only",
    })
}
