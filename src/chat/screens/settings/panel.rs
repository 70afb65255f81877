//! The settings panel, with which a moderator sets a server up without typing.

use strum::VariantArray;

use super::list::list;
use crate::{
    chat::{
        SetupReply,
        layout::{Button, ChannelMenu, Choice, Menu, Press, Screen, SetupPress, Tone},
        screens::{
            daily::{ZONE_MENUS, zone_choices},
            seasons,
        },
    },
    service::{
        Language,
        common::zone,
        seasons::SeasonPeriod,
        setup::SetupState,
        tournaments::{Tournament, TournamentPhase},
    },
    view::{Localiser, RichText, plain, rich},
};

/// With the choice that leads to more zones, these fill a menu.
const LIKELY_ZONES: &str = "Asia/Tokyo Asia/Seoul Asia/Shanghai Asia/Taipei Asia/Singapore Asia/Jakarta Asia/Kolkata \
     Asia/Dubai Australia/Sydney Pacific/Auckland UTC Europe/London Europe/Paris Europe/Berlin \
     Europe/Athens Europe/Moscow Africa/Lagos Africa/Johannesburg America/Sao_Paulo \
     America/New_York America/Chicago America/Mexico_City America/Denver America/Los_Angeles";
/// The days of a weekly cup, likeliest first. Monday is day 1.
const CUP_DAYS: [u8; 7] = [5, 6, 7, 1, 2, 3, 4];
const WEEKDAY_HOURS: &[u8] = &[19, 20, 21];
const WEEKEND_HOURS: &[u8] = &[11, 15, 19, 20, 21];

/// A cup or a season that exists is shown in place of its menu.
pub fn panel(loc: Localiser, SetupReply { state, more_zones }: &SetupReply) -> Screen {
    if *more_zones {
        return zone_lists(loc, state);
    }
    let none = || loc.rich("setting-none");
    let cup = state.cup.as_ref().map_or_else(none, |cup| cup_summary(loc, cup));
    let season = state.season.as_ref().map_or_else(none, |season| seasons::summary(loc, season));
    let feed = ChannelMenu {
        prompt: loc.plain("panel-feed"),
        press: Press::Setup(SetupPress::Feed),
        chosen: state.settings.feed.map(|(channel, _)| channel),
    };
    Screen::of(loc.rich("panel-title"))
        .line(rich!(loc, "panel-events", cup = cup, season = season))
        .line(list(loc, state.defaults, &state.settings).text)
        .menu(zone_menu(loc, state))
        .channel_menu(feed)
        .menu(language_menu(loc, state.defaults.language))
        .menu(state.cup.is_none().then(|| cup_menu(loc, state)))
        .menu(state.season.is_none().then(|| season_menu(loc)))
}

fn zone_lists(loc: Localiser, state: &SetupState) -> Screen {
    let presses = [SetupPress::AsianZone, SetupPress::EuropeanZone, SetupPress::AmericanZone];
    let mut screen = Screen::of(loc.rich("panel-zone-lists"));
    for ((prompt, zones), press) in ZONE_MENUS.into_iter().zip(presses) {
        let choices = zone_choices(loc, zones, state.now.timestamp());
        screen = screen.menu(menu(loc.plain(prompt), press, choices));
    }
    screen.buttons([Button::new(loc, "panel-back", Press::Setup(SetupPress::Back), Tone::Plain)])
}

fn cup_summary(loc: Localiser, cup: &Tournament) -> RichText {
    let (name, channel) =
        (RichText::user_text(&cup.info.name), RichText::channel(cup.info.channel));
    let starts = match cup.progress {
        TournamentPhase::SignUp { starts, .. } => starts.map(RichText::full_time),
        _ => None,
    };
    let parts = [RichText::strong(name), channel].into_iter().chain(starts);
    RichText::join(parts, " · ").line(loc.rich("panel-cup-changes"))
}

fn zone_menu(loc: Localiser, state: &SetupState) -> Menu {
    let mut choices = zone_choices(loc, LIKELY_ZONES, state.now.timestamp());
    choices.push(Choice::new(SetupPress::MORE_ZONES, loc.plain("panel-more-zones")));
    let prompt = match &state.settings.zone {
        Some(zone) => plain!(loc, "panel-zone-chosen", zone = zone::display_name(zone)),
        None => loc.plain("panel-zone"),
    };
    menu(prompt, SetupPress::Zone, choices)
}

fn language_menu(loc: Localiser, current: Option<Language>) -> Menu {
    let none = Choice::new(Choice::NO_LANGUAGE, loc.plain("panel-no-language"));
    let prompt = match current {
        Some(language) => plain!(loc, "panel-language-chosen", language = language.own_name()),
        None => loc.plain("panel-language"),
    };
    menu(prompt, SetupPress::Language, Choice::of_languages().chain([none]).collect())
}

fn cup_menu(loc: Localiser, state: &SetupState) -> Menu {
    let choices_on = |day: u8| {
        let hours = if day >= 6 { WEEKEND_HOURS } else { WEEKDAY_HOURS };
        hours.iter().map(move |hour| {
            let label = plain!(loc, &format!("panel-cup-day-{day}"), time = format!("{hour}:00"));
            Choice::new(format!("{day} {hour}:00"), label)
        })
    };
    let prompt = plain!(loc, "panel-cup", zone = zone::display_name(state.now.time_zone()));
    menu(prompt, SetupPress::Cup, CUP_DAYS.into_iter().flat_map(choices_on).collect())
}

fn season_menu(loc: Localiser) -> Menu {
    let choice = |period| Choice::new(period, loc.plain(&format!("panel-season-{period}")));
    let choices = SeasonPeriod::VARIANTS.iter().map(choice).collect();
    menu(loc.plain("panel-season"), SetupPress::Season, choices)
}

fn menu(prompt: String, press: SetupPress, choices: Vec<Choice>) -> Menu {
    Menu { prompt, press: Press::Setup(press), choices, picks: 1 }
}
