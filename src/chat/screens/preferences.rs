//! A player's preferences, and deleting their data.

use strum::VariantArray;

use crate::{
    chat::layout::{Button, Choice, Menu, Press, Screen, Tone},
    service::{
        PlayerId,
        players::{Preference, Preferences},
    },
    view::{Localiser, RichText, rich},
};

/// Lists every [`Preference`] with a button that switches it. A preference named `x` needs the
/// messages `preferences-x-on` and `preferences-x-off`, and the labels `button-x-on` and
/// `button-x-off`. The player's language and its menu come last.
pub fn list(loc: Localiser, chosen: &Preferences) -> Screen {
    let key = |prefix: &str, preference: Preference, on: bool| {
        format!("{prefix}-{}-{}", <&str>::from(preference), if on { "on" } else { "off" })
    };
    let line = |&preference: &Preference| {
        loc.rich(&key("preferences", preference, chosen.get(preference)))
    };
    let button = |&preference: &Preference| {
        let switched = !chosen.get(preference);
        let press = Press::Preference(preference, switched);
        Button::new(loc, &key("button", preference, switched), press, Tone::Main)
    };
    let language = match chosen.language {
        Some(language) => rich!(loc, "preferences-language-chosen", language = language.own_name()),
        None => loc.rich("preferences-language-auto"),
    };
    Screen::of(RichText::lines(Preference::VARIANTS.iter().map(line)))
        .line(language)
        .buttons(Preference::VARIANTS.iter().map(button))
        .menu(language_menu(loc))
}

fn language_menu(loc: Localiser) -> Menu {
    let auto = Choice::new(Choice::NO_LANGUAGE, loc.plain("preferences-language-menu-auto"));
    Menu {
        prompt: loc.plain("preferences-language-menu"),
        press: Press::OwnLanguage,
        choices: [auto].into_iter().chain(Choice::of_languages()).collect(),
        picks: 1,
    }
}

pub fn confirm_forget(loc: Localiser, player: PlayerId) -> Screen {
    let button = |user| Button::new(loc, "button-forget", Press::Forget(user), Tone::Danger);
    Screen::of(loc.rich("forget-confirm")).buttons(player.on_discord().map(button))
}
