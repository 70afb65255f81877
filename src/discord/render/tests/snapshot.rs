//! Writes screens out as text, and compares that with `snapshots/<language>/`.

use std::fmt::Write;

use super::fixtures::context;
use crate::{
    chat::layout::{Row, Screen, ScreenContext},
    discord::render::markdown::markdown,
    service::Language,
    view::joined,
};

pub fn assert_snapshot(name: &str, screens: impl Fn(ScreenContext) -> Vec<Screen>) {
    for language in [Language::English, Language::Japanese] {
        let text = String::from_iter(screens(context(language)).iter().map(describe));
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(format!("snapshots/{language}"));
        settings.set_prepend_module_to_snapshot(false);
        settings.bind(|| insta::assert_snapshot!(name, text, name));
    }
}

fn describe(screen: &Screen) -> String {
    let mut text = markdown(&screen.text) + "\n";
    for panel in &screen.panels {
        let body = markdown(&panel.body);
        for line in panel.title.as_ref().map(markdown).as_deref().into_iter().chain(body.lines()) {
            writeln!(text, "  | {line}").unwrap();
        }
    }
    for row in &screen.rows {
        let labels = match row {
            Row::Buttons(buttons) => joined(buttons.iter().map(|button| &button.label), "] ["),
            Row::Channels(menu) => format!("{}: the channels", menu.prompt),
            Row::Menu(menu) => {
                let choices = joined(menu.choices.iter().map(|choice| &choice.label), ", ");
                format!("{}: {choices}", menu.prompt)
            }
        };
        writeln!(text, "  [{labels}]").unwrap();
    }
    for user in screen.pings.iter().filter_map(|person| person.on_discord()) {
        writeln!(text, "  (pings {user})").unwrap();
    }
    if let Some(folded) = screen.fold.as_ref().map(|fold| markdown(&fold.text)) {
        assert!(folded.lines().count() <= 2, "{folded}");
        writeln!(text, "  (folds to: {})", folded.replace('\n', " ⏎ ")).unwrap();
    }
    text + "\n"
}
