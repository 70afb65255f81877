//! A tournament as it is shown outside its channel: in the feed and on the home screen.

use super::standings::standings_button;
use crate::{
    chat::layout::{Button, Press, Screen, Tone},
    service::{
        commit::FeedNews,
        tournaments::{NextEvent, Tournament, TournamentPhase},
    },
    view::{Localiser, RichText, names, rich, tournament::labels},
};

pub fn feed_news(loc: Localiser, tournament: &Tournament, news: FeedNews) -> Screen {
    let info = &tournament.info;
    let name = RichText::user_text(&info.name);
    let headline = match news {
        FeedNews::Off => return Screen::of(rich!(loc, "upcoming-off", name = name)),
        FeedNews::Moved => rich!(loc, "upcoming-moved", name = name),
        FeedNews::SignUp => {
            let (system, host) =
                (labels::system(loc, info.plan.system), names::player(loc, info.host));
            rich!(loc, "upcoming-sign-up", name = name, system = system, host = host)
        }
    };
    Screen::of(headline)
        .line(when_and_where(loc, tournament))
        .buttons([join_button(loc, tournament)])
}

/// Adds the event to the home screen, as its last lines and its last row of buttons.
pub fn with_next_event(loc: Localiser, screen: Screen, event: Option<&NextEvent>) -> Screen {
    let Some(NextEvent { tournament, is_entered, must_check_in }) = event else { return screen };
    let key = if *is_entered { "home-event-entered" } else { "home-event" };
    let button = match (is_entered, must_check_in) {
        (false, _) => join_button(loc, tournament),
        (true, false) => standings_button(loc, tournament),
        (true, true) => {
            Button::new(loc, "button-check-in", Press::CheckIn(tournament.info.id), Tone::Good)
        }
    };
    screen
        .line(rich!(loc, key, name = RichText::user_text(&tournament.info.name)))
        .line(when_and_where(loc, tournament))
        .buttons([button])
}

fn when_and_where(loc: Localiser, tournament: &Tournament) -> RichText {
    let channel = RichText::channel(tournament.info.channel);
    match tournament.progress {
        TournamentPhase::SignUp { starts: Some(starts), .. } => {
            rich!(loc, "upcoming-scheduled", when = RichText::full_time(starts), channel = channel)
        }
        TournamentPhase::SignUp { starts: None, .. } => {
            rich!(loc, "upcoming-unscheduled", channel = channel)
        }
        _ => rich!(loc, "upcoming-begun", channel = channel),
    }
}

fn join_button(loc: Localiser, tournament: &Tournament) -> Button {
    Button::new(loc, "button-join", Press::Join(tournament.info.id), Tone::Good)
}
