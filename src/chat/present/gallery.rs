//! A spectator's private view of a duel.

use super::{Button, Press, Screen, Tone, Voice, voice::say};
use crate::{
    app::Vantage,
    rules::{Code, Seat},
};

const BAR_LENGTH: usize = 10;

impl Voice {
    pub(super) fn vantage(self, vantage: &Vantage) -> Screen {
        let Vantage { table, left, chance, backers, own_pick } = vantage;
        let (open, total) =
            (table.takes_predictions(), Code::all(table.scene.format.digits()).len());
        let side = |seat| {
            // Equally good clues fill equal parts of the bar.
            let way = 1.0 - (left[seat] as f64).ln() / (total as f64).ln();
            let filled = (way * BAR_LENGTH as f64).floor() as usize;
            let bar = "▰".repeat(filled) + &"▱".repeat(BAR_LENGTH - filled);
            let player = format!("{} {}", self.badge(table, seat), self.name(table.players[seat]));
            say!(
                self,
                "watch-side",
                player = player,
                bar = bar,
                count = left[seat],
                backers = backers[seat]
            )
        };
        let pick = |seat| Button {
            label: say!(self, "button-predict", badge = self.badge(table, seat)),
            press: Press::Watch(table.id, Some(seat)),
            tone: if *own_pick == Some(seat) { Tone::Good } else { Tone::Main },
        };
        let refresh = self.button("button-refresh", Press::Watch(table.id, None), Tone::Plain);
        let over = table.scene.ending().is_some();
        Screen::of(say!(self, "watch", title = self.title(table)))
            .line(side(Seat::Host))
            .line(side(Seat::Guest))
            .line(chance.map(|host| say!(self, "watch-odds", odds = self.odds(table, host))))
            .line(match own_pick {
                Some(seat) => {
                    Some(say!(self, "watch-picked", player = self.name(table.players[*seat])))
                }
                None => open.then(|| self.word("watch-predict")),
            })
            .line(self.word(if over { "notes-over" } else { "watch-hush" }))
            .buttons(
                Seat::BOTH.map(pick).into_iter().filter(|_| open).chain((!over).then_some(refresh)),
            )
    }
}
