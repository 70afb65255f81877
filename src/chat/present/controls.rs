//! The buttons and menus under a game that is not over.

use super::{Button, Menu, Press, Screen, Tone, Voice, voice::say};
use crate::{
    chat::{Form, Which},
    model::{Player, Sight, Stroke, Table},
    rules::{Format, Hand, Rules, Sheet, Stage, Step},
};

impl Voice {
    pub(super) fn with_controls(self, screen: Screen, table: &Table) -> Screen {
        let (game, progress) = (table.id, table.scene.progress);
        let my_secret = self.button("button-my-secret", Press::MySecret(game), Tone::Plain);
        let screen = match &table.scene.stage {
            Stage::Invited => return screen.buttons(self.invitation_buttons(table)),
            Stage::Over(_) => return screen,
            Stage::Drafting { .. } => screen.menu(Menu {
                prompt: self.word("menu-draft"),
                press: Press::Draft(game),
                choices: self.described(Hand::FULL),
                picks: Hand::DRAFTED,
            }),
            Stage::Hiding { .. } => screen.buttons([
                self.button(
                    "button-enter-secret",
                    Press::Open(Form::Secret, Which::Game(game)),
                    Tone::Main,
                ),
                self.button("button-random", Press::Random(game), Tone::Plain),
                my_secret,
            ]),
            Stage::Playing(Sheet::Puzzle(_)) => {
                screen.buttons([self.call_button(table), self.notes_button(table)])
            }
            Stage::Playing(Sheet::Duel(board)) => match board.turn() {
                Some(turn) if table.players[turn.actor()] == Player::Bot => return screen,
                Some(turn) if turn.step == Step::Pick => screen
                    .buttons(board.rules().digits.places().map(|place| Button {
                        label: say!(self, "button-place", place = place.number()),
                        press: Press::Pick(game, progress, place),
                        tone: Tone::Main,
                    }))
                    .buttons([self.notes_button(table), my_secret]),
                turn => {
                    let open = turn.filter(|turn| turn.step == Step::ItemOrCall);
                    let hand = open.map(|turn| board.hand(turn.seat)).filter(|it| !it.is_empty());
                    screen
                        .buttons([self.call_button(table), self.notes_button(table), my_secret])
                        .menu(hand.map(|hand| Menu {
                            prompt: self.word("menu-items"),
                            press: Press::Item(game, progress),
                            choices: self.described(hand),
                            picks: 1,
                        }))
                }
            },
        };
        screen.buttons(self.side_buttons(table))
    }

    fn invitation_buttons(self, table: &Table) -> impl Iterator<Item = Button> {
        let (game, named) = (table.id, table.players.guest != Player::Anyone);
        let uneven = table.scene.format.rules().is_some_and(Rules::favour_the_first);
        let withdraw = Press::Quit(Which::Turn(game, table.scene.progress));
        let buttons = [
            Some(self.button("button-accept", Press::Accept(game), Tone::Main)),
            named.then(|| self.button("button-decline", Press::Decline(game), Tone::Plain)),
            uneven.then(|| self.button("button-fair", Press::Fair(game), Tone::Plain)),
            Some(self.button("button-withdraw", withdraw, Tone::Plain)),
            self.web_button(Sight::Game(game)),
        ];
        buttons.into_iter().flatten()
    }

    /// What is of use now and then.
    fn side_buttons(self, table: &Table) -> impl Iterator<Item = Button> {
        let (game, format, begun) = (table.id, table.scene.format, table.scene.actor().is_some());
        let plain = |key, press| self.button(key, press, Tone::Plain);
        let quit = match format {
            Format::Puzzle { .. } => "button-give-up",
            _ if begun => "button-resign",
            _ => "button-leave",
        };
        let buttons = [
            format.is_duel().then(|| plain("button-watch", Press::Watch(game, None))),
            (begun && format.allows_help()).then(|| plain("button-hint", Press::Hint(game))),
            table.scene.digest.map(|_| plain("button-seal", Press::Seal(game))),
            self.web_button(Sight::Game(game)),
            Some(plain("button-help", Press::Help)),
            Some(plain(quit, Press::Resign(game))),
        ];
        buttons.into_iter().flatten()
    }

    /// A daily has no opponent whose move could outdate it.
    pub(super) fn call_button(self, table: &Table) -> Button {
        let which = match table.is_private() {
            true => Which::Game(table.id),
            false => Which::Turn(table.id, table.scene.progress),
        };
        self.button("button-call", Press::Open(Form::Call, which), Tone::Main)
    }

    fn notes_button(self, table: &Table) -> Button {
        self.button("button-notes", Press::Notes(table.id, Stroke::Open), Tone::Main)
    }
}
