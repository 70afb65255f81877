//! Why a command changed nothing, and what to do instead.

use std::sync::Arc;

use super::{
    Button, Panel, Press, Screen, Tone, Voice,
    screen::joined,
    voice::{channel_link, say},
};
use crate::{
    app::{Form, Limit, Refusal, Table, Which},
    rules::{Denied, Illegal, Malformed, PuzzleNumber, Stage},
    store::Player,
};

impl Voice {
    pub(super) fn refusal(self, refusal: &Refusal) -> Screen {
        let word = |key| self.word(key);
        Screen::of(match refusal {
            Refusal::Malformed(cause) => self.malformed(*cause),
            Refusal::Denied(cause) => self.denied(*cause),
            Refusal::NotADigit => word("refusal-not-a-digit"),
            Refusal::NoGameHere => word("refusal-no-game"),
            Refusal::NotYourGame => word("refusal-not-your-game"),
            Refusal::Stale => word("refusal-stale"),
            Refusal::ServerOnly => word("refusal-server-only"),
            Refusal::SelfChallenge => word("refusal-self"),
            Refusal::BotChallenge => word("refusal-bot"),
            Refusal::UsePractice => word("refusal-use-practice"),
            Refusal::ChannelBusy(None) => word("refusal-busy"),
            &Refusal::ChannelBusy(Some((opponent, terms))) => {
                let offer =
                    self.button("button-thread", Press::Thread(opponent, terms), Tone::Main);
                return Screen::of(word("refusal-busy-thread")).buttons([offer]);
            }
            Refusal::AlreadyPlaying => word("refusal-already-playing"),
            Refusal::AlreadyInviting => word("refusal-already-inviting"),
            Refusal::DailyInTheWay => word("refusal-daily-in-the-way"),
            Refusal::CallThere(channel) => {
                say!(self, "refusal-call-there", channel = channel_link(*channel))
            }
            Refusal::NotInvited => word("refusal-not-invited"),
            Refusal::OwnInvitation => word("refusal-own-invitation"),
            Refusal::OpponentGone => word("refusal-opponent-gone"),
            Refusal::NoSecretYet => word("refusal-no-secret-yet"),
            Refusal::NothingAwaited => word("refusal-nothing-awaited"),
            Refusal::WhichGame(tables) => return self.which_game(tables),
            Refusal::PuzzleNumber => {
                say!(self, "refusal-puzzle-number", max = PuzzleNumber::MAX.to_string())
            }
            Refusal::PuzzleLength => word("refusal-puzzle-length"),
            Refusal::DailyUsed => word("refusal-daily-used"),
            Refusal::DailyElsewhere(channel) => {
                say!(self, "refusal-daily-elsewhere", channel = channel_link(*channel))
            }
            Refusal::NoHintHere => word("refusal-no-hint-here"),
            Refusal::NoHintDuringDuel => word("refusal-no-hint-during-duel"),
            Refusal::StillInProgress => word("refusal-in-progress"),
            Refusal::NothingToReview => word("refusal-nothing-to-review"),
            Refusal::StillThinking => word("refusal-still-thinking"),
            Refusal::ModeratorsOnly => word("refusal-moderators-only"),
            Refusal::NoDuelHere => word("refusal-no-duel"),
            Refusal::NotRated(user) => {
                say!(self, "refusal-not-rated", player = self.name(Player::Member(*user)))
            }
            Refusal::Limit(limit) => {
                let key = match limit {
                    Limit::Commands => "refusal-limit-commands",
                    Limit::Invitations => "refusal-limit-invitations",
                    Limit::Games => "refusal-limit-games",
                };
                say!(self, key, count = limit.count())
            }
            Refusal::Permissions(keys) => {
                let names = keys.iter().map(|key| self.word(&format!("permission-{key}")));
                say!(self, "refusal-permissions", missing = joined(names, ", "))
            }
            Refusal::NoThread => word("refusal-no-thread"),
            Refusal::Repeated => word("refusal-repeated"),
            Refusal::UnknownCommand => word("refusal-unknown"),
            Refusal::Storage => word("refusal-storage"),
            Refusal::Fault => word("refusal-fault"),
        })
    }

    fn malformed(self, cause: Malformed) -> String {
        match cause {
            Malformed::Stray(stray) => say!(self, "refusal-stray", stray = quoted(stray)),
            Malformed::Length { expected, found } => {
                say!(self, "refusal-length", digits = expected.count(), found = found)
            }
            Malformed::Repeated(digit) => say!(self, "refusal-repeats", digit = digit.value()),
        }
    }

    fn denied(self, cause: Denied) -> String {
        self.word(match cause {
            Denied::Illegal(cause) => return self.illegal(cause),
            Denied::NotAccepted => "refusal-not-accepted",
            Denied::StillDrafting => "refusal-still-drafting",
            Denied::StillHiding => "refusal-still-hiding",
            Denied::HandStands => "refusal-hand-stands",
            Denied::SecretStands => "refusal-secret-stands",
            Denied::Undraftable => "refusal-undraftable",
            Denied::NoItemsInPuzzle => "refusal-puzzle-items",
            Denied::OutOfPlace => "refusal-stale",
        })
    }

    fn illegal(self, cause: Illegal) -> String {
        match cause {
            Illegal::GameOver => self.word("refusal-game-over"),
            Illegal::NotYourTurn => self.word("refusal-not-your-turn"),
            Illegal::AwaitingPick => self.word("refusal-awaiting-pick"),
            Illegal::MustPick => self.word("refusal-must-pick"),
            Illegal::NothingToPick => self.word("refusal-nothing-to-pick"),
            Illegal::OneItemATurn => self.word("refusal-one-item"),
            Illegal::Spent(item) => say!(self, "refusal-spent", item = item.to_string()),
            Illegal::NeverHeld(item) => say!(self, "refusal-never-held", item = item.to_string()),
            Illegal::Length(digits) => say!(self, "refusal-game-length", digits = digits.count()),
            Illegal::NoSuchPlace(digits) => say!(self, "refusal-place", digits = digits.count()),
            Illegal::NotAReordering => self.word("refusal-not-a-reordering"),
            Illegal::OtherClass(class) => say!(self, "refusal-class", class = class.to_string()),
            Illegal::DigitInUse => self.word("refusal-digit-in-use"),
        }
    }

    /// One line and one form for each game. The lines are in a panel, which holds all that a
    /// player can have.
    fn which_game(self, tables: &[Arc<Table>]) -> Screen {
        let (mut lines, mut buttons) = (Vec::new(), Vec::new());
        for (number, table) in (1..).zip(tables) {
            let (title, channel) = (self.title(table), channel_link(table.venue.channel));
            lines.push(format!(
                "{number}. {}",
                say!(self, "title-in", title = title, channel = channel)
            ));
            let button = match table.scene.stage {
                Stage::Playing(_) => self.call_button(table),
                _ => {
                    let form = Press::Open(Form::Secret, Which::Game(table.id));
                    self.button("button-enter-secret", form, Tone::Main)
                }
            };
            buttons.push(Button { label: format!("{number}. {}", button.label), ..button });
        }
        let list = Panel { body: lines.join("\n"), ..Default::default() };
        Screen::of(self.word("refusal-which-game")).panels([list]).buttons(buttons)
    }
}

/// The one piece of a user's text that is ever shown again. Whatever could be markup, or cannot
/// be seen, is given by its code point.
fn quoted(stray: char) -> String {
    if stray.is_alphanumeric() || stray.is_ascii_punctuation() && !"`\\*".contains(stray) {
        format!("`{stray}`")
    } else {
        format!("U+{:04X}", u32::from(stray))
    }
}
