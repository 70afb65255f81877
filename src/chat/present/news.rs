//! A game's public messages, and the request for a secret.

use std::time::Duration;

use super::{
    Button, Menu, Press, Screen, Tone, Voice,
    voice::{relative, room_link, say},
};
use crate::{
    chat::{Form, Which},
    model::{Player, Table, Topic},
    rules::{Board, BySeat, Clue, Entry, Format, Hand, Seat, Sheet, Stage, Step, Told, Turn},
};

impl Voice {
    pub fn notice(self, topic: Topic, table: &Table) -> Screen {
        match topic {
            Topic::Progress => self.table(table, true),
            Topic::Warning => self.warning(table),
            Topic::Secret => self.secret_request(table),
        }
    }

    /// A notice for a player's DMs, because its own room would not take it.
    pub fn redirected(self, topic: Topic, table: &Table) -> Screen {
        let screen = self.table(table, topic == Topic::Progress);
        let key = if table.scene.ending().is_some() { "redirected-result" } else { "redirected" };
        screen.line(say!(self, key, channel = room_link(table.room.id))).pinging(None)
    }

    /// Before a duel begins, a caution if typed commands could not keep up with its clock.
    pub fn slowmode(self, table: &Table, slowmode: Duration) -> Option<String> {
        let Format::Duel { clock, .. } = table.scene.format else { return None };
        let early = table.scene.actor().is_none() && table.scene.ending().is_none();
        (early && slowmode >= clock.length()).then(|| self.word("slowmode"))
    }

    /// A notice that a later one has overtaken. It tells what happened, and not who is next.
    pub fn late_notice(self, table: &Table) -> Screen {
        let screen = match &table.scene.stage {
            Stage::Playing(sheet) => {
                self.opening(table, sheet, true).panels(self.board(table, sheet))
            }
            _ => Screen::of(self.title(table)).line(self.sealed(table)),
        };
        screen.line(self.word("late"))
    }

    /// The game as it stands. As `news` it opens with the latest move.
    pub(super) fn table(self, table: &Table, news: bool) -> Screen {
        match &table.scene.stage {
            Stage::Invited => self.invitation(table),
            Stage::Drafting { picked } => self.drafting(table, *picked),
            Stage::Hiding { hands, hidden } => self.hiding(table, *hands, *hidden),
            Stage::Playing(sheet) => {
                let screen = self.opening(table, sheet, news).panels(self.board(table, sheet));
                match sheet {
                    Sheet::Duel(board) => self.duel_turn(screen, table, board),
                    Sheet::Puzzle(_) => screen
                        .line(say!(self, "to-call", player = self.name(table.players.host)))
                        .pinging(table.players.host.person())
                        .buttons([self.call_button(table), self.resign_button(table)]),
                }
            }
            Stage::Over(finish) => self.result(table, finish),
        }
    }

    fn invitation(self, table: &Table) -> Screen {
        let BySeat { host, guest } = table.players.map(|player| self.name(player));
        let open = table.players.guest == Player::Anyone;
        let headline = match table.series {
            _ if open => say!(self, "invited-open", host = host),
            Some(_) => say!(self, "invited-rematch", host = host, guest = guest),
            None => say!(self, "invited", host = host, guest = guest),
        };
        let decline = self.button("button-decline", Press::Decline(table.id), Tone::Plain);
        Screen::of(headline)
            .line(self.terms(table.scene.format))
            .line(self.score(table))
            .line(self.countdown("invitation-lapses", self.deadline(table)))
            .pinging(table.players.guest.person().filter(|_| !table.hushed))
            .buttons(
                [self.button("button-accept", Press::Accept(table.id), Tone::Main)]
                    .into_iter()
                    .chain((!open).then_some(decline))
                    .chain([self.button(
                        "button-withdraw",
                        Press::Quit(Which::Turn(table.id, table.scene.progress)),
                        Tone::Plain,
                    )]),
            )
    }

    fn drafting(self, table: &Table, picked: BySeat<bool>) -> Screen {
        let (prompt, items) = (self.word("menu-draft"), self.described(Hand::FULL));
        self.set_up(table, self.word("drafting"), picked)
            .menu(Menu { prompt, press: Press::Draft(table.id), items, picks: Hand::DRAFTED })
            .buttons([self.resign_button(table)])
    }

    fn hiding(self, table: &Table, hands: BySeat<Hand>, hidden: BySeat<bool>) -> Screen {
        let format = table.scene.format;
        let key = if table.room.is_shared() { "hiding" } else { "hiding-here" };
        let mut screen =
            self.set_up(table, say!(self, key, digits = format.digits().count()), hidden);
        if format.rules().is_some_and(|rules| {
            Seat::BOTH.iter().any(|&seat| rules.items.dealt() != Some(hands[seat]))
        }) {
            for seat in Seat::BOTH {
                let player = self.name(table.players[seat]);
                screen = screen.line(say!(
                    self,
                    "drafted",
                    player = player,
                    items = self.hand(hands[seat])
                ));
            }
        }
        let buttons = self.secret_buttons(table).into_iter().chain(self.side_buttons(table));
        screen.line(self.sealed(table)).buttons(buttons)
    }

    /// A stage in which both players choose at once. The host is pinged, since in a duel it was
    /// the guest's answer that they were waiting for.
    fn set_up(self, table: &Table, task: String, done: BySeat<bool>) -> Screen {
        let duel = table.scene.format.is_duel();
        let waiting =
            Seat::BOTH.into_iter().find(|&seat| duel && done[seat.other()] && !done[seat]);
        Screen::of(self.title(table))
            .line(self.terms(table.scene.format))
            .line(self.score(table))
            .line(task)
            .line(
                waiting
                    .map(|seat| say!(self, "waiting-for", player = self.name(table.players[seat]))),
            )
            .line(self.countdown("set-up-lapses", self.deadline(table)))
            .pinging(table.players.host.person().filter(|_| duel))
    }

    /// The lines above who is next.
    fn opening(self, table: &Table, sheet: &Sheet, news: bool) -> Screen {
        match sheet.last_move() {
            Some(entry) if news => {
                let resealed = matches!(entry.told, Told::Clue(Clue::Shuffle | Clue::Change(..)))
                    && table.players[entry.by] == Player::Bot;
                Screen::of(self.headline(table, entry))
                    .line(self.sealed(table).filter(|_| resealed))
            }
            _ => Screen::of(self.title(table))
                .line(self.terms(table.scene.format))
                .line(self.sealed(table)),
        }
    }

    pub(super) fn headline(self, table: &Table, entry: Entry) -> String {
        // The opponent picks the place, but the DOUBLE and the digit are the other player's.
        let paid = matches!(entry.told, Told::Clue(Clue::Reveal(..)));
        let seat = if paid { entry.by.other() } else { entry.by };
        format!("{} **{}**", self.name(table.players[seat]), self.announced(entry.told))
    }

    fn duel_turn(self, screen: Screen, table: &Table, board: &Board) -> Screen {
        let Some(turn @ Turn { step, last, .. }) = board.turn() else { return screen };
        let actor = table.players[turn.actor()];
        let (player, other) = (self.name(actor), self.name(table.players[turn.actor().other()]));
        let next = match step {
            Step::Pick if actor == Player::Bot => {
                say!(self, "picking", player = player, other = other)
            }
            Step::Pick => say!(self, "to-pick", player = player, other = other),
            Step::CallTwice => say!(self, "to-call-twice", player = player),
            Step::ItemOrCall | Step::Call => say!(self, "to-call", player = player),
        };
        let clock = self.deadline(table).filter(|_| table.scene.format.is_duel());
        let screen = screen
            .line(last.then(|| self.word("last-turn")))
            .line(next)
            .line(self.countdown("clock-runs-out", clock))
            .pinging(actor.person());
        let (game, progress) = (table.id, table.scene.progress);
        let hand = board.hand(turn.seat);
        match step {
            _ if actor == Player::Bot => screen,
            Step::Pick => screen
                .buttons(board.rules().digits.places().map(|place| Button {
                    label: say!(self, "button-place", place = place.number()),
                    press: Press::Pick(game, progress, place),
                    tone: Tone::Main,
                }))
                .buttons(self.side_buttons(table)),
            _ => screen
                .buttons([self.call_button(table)].into_iter().chain(self.side_buttons(table)))
                .menu((step == Step::ItemOrCall && !hand.is_empty()).then(|| Menu {
                    prompt: self.word("menu-items"),
                    press: Press::Item(game, progress),
                    items: self.described(hand),
                    picks: 1,
                })),
        }
    }

    fn warning(self, table: &Table) -> Screen {
        let actor = table.players[table.scene.actor().unwrap_or(Seat::Host)];
        let when = self.deadline(table).map(relative).unwrap_or_default();
        Screen::of(say!(self, "warning", player = self.name(actor), when = when))
            .pinging(actor.person())
    }

    fn secret_request(self, table: &Table) -> Screen {
        let (digits, channel) = (table.scene.format.digits(), room_link(table.room.id));
        Screen::of(say!(self, "title-in", title = self.title(table), channel = channel))
            .line(say!(self, "secret-request", digits = digits.count()))
            .line(self.countdown("set-up-lapses", self.deadline(table)))
    }

    fn sealed(self, table: &Table) -> Option<String> {
        table.scene.digest.map(|digest| say!(self, "sealed", digest = digest.to_string()))
    }

    fn secret_buttons(self, table: &Table) -> [Button; 2] {
        let form = Press::Open(Form::Secret, Which::Game(table.id));
        [
            self.button("button-enter-secret", form, Tone::Main),
            self.button("button-random", Press::Random(table.id), Tone::Plain),
        ]
    }

    fn side_buttons(self, table: &Table) -> [Button; 2] {
        let my_secret = self.button("button-my-secret", Press::MySecret(table.id), Tone::Plain);
        [my_secret, self.resign_button(table)]
    }

    fn resign_button(self, table: &Table) -> Button {
        let key = if table.scene.actor().is_some() { "button-resign" } else { "button-leave" };
        self.button(key, Press::Resign(table.id), Tone::Plain)
    }

    pub(super) fn call_button(self, table: &Table) -> Button {
        let form = Press::Open(Form::Call, Which::Turn(table.id, table.scene.progress));
        self.button("button-call", form, Tone::Main)
    }
}
