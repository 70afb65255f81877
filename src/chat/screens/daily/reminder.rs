//! The reminder of the daily puzzle: its settings, and the DM itself.

use jiff::Timestamp;

use super::zones::{ZONE_MENUS, zone_choices};
use crate::{
    chat::{
        layout::{Button, Choice, DailyPress, Menu, Press, Screen, Tone},
        screens::home,
    },
    service::{
        display_name,
        solo::{Hour, Reminder},
    },
    view::{Localiser, daily, rich},
};

/// The menus show the time `now` in each zone, so that a player can find theirs by their own clock.
pub fn reminder_settings(loc: Localiser, reminder: &Reminder, now: Timestamp) -> Screen {
    let is_on = reminder.due().is_some();
    let menu = |prompt, press, choices| Menu {
        prompt: loc.plain(prompt),
        press: Press::Dailies(press),
        choices,
        picks: 1,
    };
    let hours = Hour::all().map(|hour| Choice {
        chosen: is_on && hour == reminder.hour,
        ..Choice::new(hour.get(), daily::hour_label(hour))
    });
    let clock = |zone: &jiff::tz::TimeZone| zone.to_datetime(now).strftime("%H:%M").to_string();
    let mut screen = Screen::of(daily::reminder_status(loc, reminder))
        .line(loc.rich(if is_on { "reminder-rules" } else { "reminder-offer" }))
        .line(rich!(
            loc,
            "reminder-zone",
            zone = display_name(&reminder.zone),
            time = clock(&reminder.zone)
        ))
        .menu(menu("reminder-hours", DailyPress::Remind, hours.collect()));
    for (index, (prompt, zones)) in ZONE_MENUS.into_iter().enumerate() {
        screen = screen.menu(menu(prompt, DailyPress::Zone(index), zone_choices(loc, zones, now)));
    }
    screen.buttons(is_on.then(|| stop_button(loc)).into_iter().chain([home::button(loc)]))
}

/// The DM. After the last one, the reminder is off.
pub fn reminder(loc: Localiser, streak: u32, is_last: bool) -> Screen {
    let button = |key, press, tone| Button::new(loc, key, Press::Dailies(press), tone);
    let switch = match is_last {
        true => button("button-keep-reminding", DailyPress::Remind, Tone::Plain),
        false => stop_button(loc),
    };
    Screen::of(loc.rich("reminder-dm"))
        .line((streak > 0).then(|| rich!(loc, "reminder-streak", streak = streak)))
        .line(is_last.then(|| loc.rich("reminder-last")))
        .buttons([Button::new(loc, "button-play-today", Press::Daily, Tone::Main), switch])
}

fn stop_button(loc: Localiser) -> Button {
    Button::new(
        loc,
        "button-stop-reminding",
        Press::Dailies(DailyPress::StopReminding),
        Tone::Plain,
    )
}
