//! The list of a server's settings.

use crate::{
    chat::layout::Screen,
    service::{
        common::zone,
        servers::{GameDefaults, Hosts, ServerSettings},
    },
    view::{Localiser, RichText, game::heading, rich},
};

pub fn list(loc: Localiser, defaults: GameDefaults, settings: &ServerSettings) -> Screen {
    let terms = heading::terms(loc, defaults.terms.duel());
    let language = defaults
        .language
        .map_or_else(|| loc.plain("language-auto"), |language| language.own_name().into());
    let or_none = |value: Option<RichText>| value.unwrap_or_else(|| loc.rich("setting-none"));
    let zone = settings.zone.as_ref().map(|zone| RichText::code(zone::display_name(zone)));
    let hosts = match settings.hosts {
        Hosts::Everyone => loc.rich("hosts-everyone"),
        Hosts::Moderators => loc.rich("hosts-moderators"),
        Hosts::Role(role) => rich!(loc, "hosts-role", role = RichText::role(role)),
    };
    let queue = loc.rich(if settings.queue_off { "queue-off" } else { "queue-on" });
    Screen::of(rich!(loc, "settings", terms = terms, language = language))
        .line(rich!(loc, "queue-setting", state = queue))
        .line(rich!(
            loc,
            "server-settings",
            rated = loc.rich(if settings.own_terms_only { "rated-own" } else { "rated-all" }),
            zone = zone.unwrap_or_else(|| loc.rich("setting-no-zone")),
            feed = or_none(settings.feed.map(|(channel, _)| RichText::channel(channel))),
            role = or_none(settings.champion_role.map(RichText::role)),
            hosts = hosts,
        ))
}
