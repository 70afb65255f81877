//! The offer of other time zones for a tournament's start, and the answer to choosing one.

use crate::{
    chat::{
        ZoneOffer,
        layout::{Button, Choice, Menu, Press, Screen, Tone},
        screens::daily::ZONE_MENUS,
    },
    service::tournaments::Tournament,
    view::{Localiser, RichText, rich},
};

/// The prompts of [`ZONE_MENUS`], in their order.
const PROMPTS: [&str; ZONE_MENUS.len()] =
    ["start-zones-asia", "start-zones-europe", "start-zones-america"];

/// Adds a button for each likely zone, and menus for the rest of the world.
pub fn with_offer(loc: Localiser, screen: Screen, offer: &ZoneOffer) -> Screen {
    let id = offer.tournament;
    let button = |&zone: &&'static str| Button {
        label: loc.city(zone),
        press: Press::StartZone(id, zone),
        tone: Tone::Main,
    };
    let mut screen = screen
        .line(loc.rich(if offer.for_server { "zone-offer-server" } else { "zone-offer" }))
        .buttons(offer.likely.iter().map(button));
    for (index, (prompt, (_, zones))) in PROMPTS.into_iter().zip(ZONE_MENUS).enumerate() {
        let choices = zones.split(' ').map(|zone| Choice::new(zone, loc.city(zone))).collect();
        let press = Press::StartZoneMenu(id, index);
        screen = screen.menu(Menu { prompt: loc.plain(prompt), press, choices, picks: 1 });
    }
    screen
}

pub fn chosen(loc: Localiser, tournament: &Tournament, zone: &str, for_server: bool) -> Screen {
    let key = if for_server { "zone-chosen-server" } else { "zone-chosen" };
    Screen::of(rich!(loc, key, name = RichText::user_text(&tournament.info.name), zone = zone))
}
