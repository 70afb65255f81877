//! The rules and the commands.

use super::{Medium, Panel, Screen, Voice, voice::say};

impl Voice {
    pub fn privacy_link(self, url: &str) -> String {
        say!(self, "help-privacy", url = url)
    }

    pub(super) fn help(self) -> Screen {
        let topics: &[&str] = match self.medium {
            Medium::Discord(_) => &["rules", "items", "duels", "solo", "more"],
            Medium::Terminal => &["rules", "items", "typing"],
        };
        let panel = |topic| {
            let title = self.word(&format!("help-{topic}-title"));
            Panel::titled(title, [self.word(&format!("help-{topic}"))])
        };
        Screen::of(self.word("help")).panels(topics.iter().map(panel))
    }
}
