//! What a host and the players are told about a series of tournaments.

use crate::{
    chat::layout::{Button, Press, Screen, Tone},
    service::{
        commit::EditedPart,
        tournaments::{MAX_UNJOINED, Sequel, SeriesEnd, Tournament},
    },
    view::{Localiser, RichText, rich},
};

/// Adds to the news of a tournament's end what follows it: the next one, or a button that opens that.
pub fn with_sequel(loc: Localiser, screen: Screen, tournament: &Tournament) -> Screen {
    let again =
        Button::new(loc, "button-run-again", Press::RunAgain(tournament.info.id), Tone::Plain);
    match tournament.sequel {
        None => screen.buttons([again]),
        Some(Sequel::Opened { id, ref name, starts }) => {
            let (name, when) = (RichText::user_text(name), RichText::full_time(starts));
            screen.line(rich!(loc, "series-next", name = name, when = when)).buttons([Button::new(
                loc,
                "button-join-next",
                Press::Join(id),
                Tone::Main,
            )])
        }
        Some(Sequel::Stopped(end)) => {
            let key = match end {
                SeriesEnd::Cancelled | SeriesEnd::Abandoned => "series-stopped",
                SeriesEnd::NobodyJoined => "series-stopped-unjoined",
                SeriesEnd::HostForgotten => "series-stopped-host-forgotten",
                SeriesEnd::HostNotAllowed => "series-stopped-host-not-allowed",
            };
            screen
                .line(rich!(loc, key, count = MAX_UNJOINED))
                .line(loc.rich("series-resume"))
                .buttons([again])
        }
    }
}

/// Tells a host when their series goes on, and how it ends. `None` if the tournament does not repeat.
pub fn series_rules(loc: Localiser, tournament: &Tournament) -> Option<RichText> {
    let plan = &tournament.info.plan;
    let has_date = plan.starts.is_some() || plan.series.regular_start.is_some();
    let key = if has_date { "series-scheduled" } else { "series-unscheduled" };
    let dates = loc.rich(&format!("{key}-{}", plan.repeat?));
    Some(dates.line(rich!(loc, "series-ends", count = MAX_UNJOINED)))
}

/// Tells a host who has moved a start whether the rest of the series has moved with it.
pub fn after_move(
    loc: Localiser,
    tournament: &Tournament,
    parts: &[EditedPart],
) -> Option<RichText> {
    let plan = &tournament.info.plan;
    let is_unsaid = parts.contains(&EditedPart::Start) && !parts.contains(&EditedPart::Repeat);
    let repeat = plan.repeat.filter(|_| is_unsaid)?;
    Some(loc.rich(&match plan.series.regular_start {
        Some(_) => format!("edited-only-this-{repeat}"),
        None => format!("edited-repeat-{repeat}"),
    }))
}

/// The answer to **Run it again**.
pub fn run_again(loc: Localiser, next: &Tournament) -> Screen {
    let name = RichText::user_text(&next.info.name);
    let starts = match next.info.plan.starts {
        Some(starts) => rich!(loc, "again-scheduled", when = RichText::full_time(starts)),
        None => loc.rich("again-unscheduled"),
    };
    Screen::of(rich!(loc, "again-opened", name = name)).line(starts).line(series_rules(loc, next))
}
