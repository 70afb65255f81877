//! The rules and the commands.

use strum::VariantArray;

use super::{Button, Medium, Panel, Press, Screen, Tone, Voice, voice::say};
use crate::chat::{HelpPage, Lesson};

impl Voice {
    pub fn privacy_link(self, url: &str) -> String {
        say!(self, "help-privacy", url = url)
    }

    pub(super) fn help(self, page: HelpPage) -> Screen {
        let panel = |topic: &str| {
            let title = self.word(&format!("help-{topic}-title"));
            Panel::titled(title, [self.word(&format!("help-{topic}"))])
        };
        let turn = |&to: &HelpPage| {
            self.button(&format!("help-{to}-title"), Press::HelpPage(to), Tone::Plain)
        };
        let screen = Screen::of(self.word("help"));
        let screen = match page {
            _ if self.medium == Medium::Terminal => {
                return screen.panels(["rules", "items", "typing"].map(panel));
            }
            HelpPage::Start => screen.line(self.word("help-start")),
            page => screen.panels([panel(&page.to_string())]),
        };
        let others = HelpPage::VARIANTS.iter().filter(|&&other| other != page);
        screen.buttons(self.starters()).buttons(others.map(turn))
    }

    pub(super) fn greeting(self) -> Screen {
        let help = self.button("button-help", Press::Help, Tone::Plain);
        Screen::of(self.word("greeting")).buttons(self.starters().into_iter().chain([help]))
    }

    /// The tutorial, a first game and the daily.
    pub(super) fn starters(self) -> [Button; 3] {
        [
            self.button("button-tutorial", Press::Tutorial(Lesson::default()), Tone::Main),
            self.button("button-practice", Press::Practice, Tone::Main),
            self.button("button-daily", Press::Daily, Tone::Main),
        ]
    }
}
