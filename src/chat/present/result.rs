//! The end of a game.

use super::{
    Panel, Press, Screen, Tone, Voice,
    screen::{fenced, joined},
    voice::say,
};
use crate::{
    competition::{PAIR_LIMIT, RatingChange},
    model::{Rated, Table},
    rules::{BySeat, Ending, Finish, MAX_CALLS, Seal, Seat, Sheet, Victory, Void},
};

impl Voice {
    pub(super) fn result(self, table: &Table, finish: &Finish) -> Screen {
        let verdict = self.verdict(table, finish);
        let Some(sheet) = &finish.sheet else { return Screen::of(verdict) };
        let screen = match sheet.last_move().filter(|_| finish.ending.came_by_move()) {
            Some(entry) => Screen::of(self.headline(table, entry)).line(verdict),
            None => Screen::of(verdict),
        };
        let decided = finish.ending.is_decision();
        let friendly = decided && table.scene.format.is_duel() && table.room.server().is_none();
        let record = self.button("button-head-to-head", Press::HeadToHead(table.id), Tone::Plain);
        let review = self.button("button-review", Press::Review(table.id), Tone::Plain);
        let rematch = self.button("button-rematch", Press::Rematch(table.id), Tone::Main);
        // A winner who did not just move has no other way to hear of it.
        let absent_winner = match finish.ending {
            Ending::Won(seat, Victory::Resignation | Victory::Timeout) => {
                table.players[seat].person()
            }
            _ => None,
        };
        screen
            .line(self.secrets(table, finish))
            .line(self.score(table).filter(|_| decided))
            .line(table.rated.map(|rated| self.ratings(table, rated)))
            .line(table.scene.hinted.then(|| self.word("hinted")))
            .panels(self.board(table, sheet))
            .panels(self.openings(&finish.seals))
            .buttons(
                sheet
                    .last_move()
                    .map(|_| review)
                    .into_iter()
                    .chain(decided.then_some(rematch))
                    .chain(friendly.then_some(record)),
            )
            .pinging(absent_winner)
    }

    pub(super) fn verdict(self, table: &Table, finish: &Finish) -> String {
        let name = |seat| self.name(table.players[seat]);
        let (host, guest) = (name(Seat::Host), name(Seat::Guest));
        match finish.ending {
            Ending::Won(seat, victory) => {
                let key = match victory {
                    Victory::Hit => "won-hit",
                    Victory::Resignation => "won-resignation",
                    Victory::Timeout => "won-timeout",
                };
                say!(self, key, winner = name(seat), loser = name(seat.other()))
            }
            Ending::Drawn => self.word("drawn"),
            Ending::Solved => {
                let calls =
                    if let Some(Sheet::Puzzle(clues)) = &finish.sheet { clues.len() } else { 0 };
                say!(self, "solved", player = host, calls = calls)
            }
            Ending::OutOfCalls => say!(self, "out-of-calls", player = host, calls = MAX_CALLS),
            Ending::GaveUp => say!(self, "gave-up", player = host),
            Ending::Void(Void::Declined) => say!(self, "declined", host = host, guest = guest),
            Ending::Void(Void::Withdrawn) => say!(self, "withdrawn", host = host),
            Ending::Void(Void::Left(seat)) => say!(self, "left", player = name(seat)),
            Ending::Void(Void::Lapsed) => say!(self, "lapsed", title = self.title(table)),
            Ending::Void(Void::Aborted) => say!(self, "aborted", title = self.title(table)),
            Ending::Void(Void::Vanished) => self.word("vanished"),
            Ending::Void(Void::Stranded) => say!(self, "stranded", title = self.title(table)),
        }
    }

    pub(super) fn secrets(self, table: &Table, finish: &Finish) -> Option<String> {
        Some(match finish.secrets {
            BySeat { host: Some(host), guest: Some(guest) } => say!(
                self,
                "secrets",
                host = self.name(table.players.host),
                first = host.to_string(),
                guest = self.name(table.players.guest),
                second = guest.to_string(),
            ),
            BySeat { guest, .. } => say!(self, "secret-was", secret = guest?.to_string()),
        })
    }

    pub(super) fn score(self, table: &Table) -> Option<String> {
        let score = table.score()?;
        let BySeat { host, guest } = table.players.map(|player| self.name(player));
        let wins = format!("{}–{}", score.wins.host, score.wins.guest);
        Some(say!(self, "score", host = host, guest = guest, wins = wins, ties = score.draws))
    }

    fn ratings(self, table: &Table, rated: Rated) -> String {
        let Rated::Moved(changes) = rated else {
            return say!(self, "unrated", games = PAIR_LIMIT);
        };
        let change = |seat| {
            let RatingChange { before, after } = changes[seat];
            let (points, gain) = (after.round() as i64, (after.round() - before.round()) as i64);
            format!("{} {points} ({gain:+})", self.name(table.players[seat]))
        };
        say!(self, "ratings", changes = joined(Seat::BOTH.map(change), " · "))
    }

    /// How to check each hash that the bot showed.
    fn openings(self, seals: &[Seal]) -> Option<Panel> {
        let opening = |seal: &Seal| {
            fenced([
                format!("printf %s '{}' | sha256sum", seal.opening()),
                format!("# {}", seal.digest()),
            ])
        };
        (!seals.is_empty()).then(|| Panel::titled(self.word("openings"), seals.iter().map(opening)))
    }
}
