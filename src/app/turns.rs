//! A game in play: moves, the board, and giving up.

use super::{
    App, Form, Notice, Origin, Outcome, Refusal, Reply, Subject, Typed, Which, change::Change,
};
use crate::rules::{
    Action, Code, Denied, Digit, Digits, Illegal, Item, Move, Place, Play, Secret, Stop,
    typed_digits,
};

impl App {
    pub(super) async fn play(&self, origin: &Origin, which: Which, typed: &Typed) -> Outcome {
        let lock = self.live.lock(origin.venue.channel).await;
        let (record, seat) = self.live.find(origin, which)?;
        if record.venue != origin.venue {
            return Err(Refusal::Stale);
        }
        #[cfg(debug_assertions)]
        panic_on_request(typed);
        record.game.ready_for_moves()?;
        let format = record.game.format();
        let mv = typed.read(format.digits())?;
        let before = record.game.secret(seat);
        let change = Change::of(self, &lock, record).act(Action::Move(seat, mv))?;
        match mv.item() {
            _ if format.daily().is_some() => {
                self.daily_report(&change.commit(Some(origin)).await?.record).await
            }
            // A public answer would show the command's options, and so the secret.
            Some(item @ (Item::Shuffle | Item::Change)) => {
                let secret = change.commit(Some(origin)).await?.record.game.secret(seat);
                Ok(Reply::Defended {
                    item,
                    bluff: secret == before,
                    secret: secret.ok_or(Refusal::Fault)?,
                })
            }
            _ => change.announce(origin).await,
        }
    }

    pub(super) fn ask(&self, origin: &Origin, which: Which, form: Form) -> Outcome {
        let (record, seat) = self.live.find(origin, which)?;
        let (game, digits) = (&record.game, record.game.format().digits());
        // Any well-formed move of the form's kind tells whether that kind is allowed now.
        let any = Code::all(digits)[0];
        let (place, digit) = digits.places().zip(any.iter()).next().ok_or(Refusal::Fault)?;
        let sample = match form {
            Form::Secret => {
                game.ready_for_secret(seat)?;
                return Ok(Reply::Form { form, which: Which::Game(record.id), digits });
            }
            Form::Call => Move::Call(any),
            Form::Target => Move::Target(digit),
            Form::Shuffle => Move::Shuffle(Secret::new(any)),
            Form::Change => Move::Change(place, digit),
        };
        game.ready_for_moves()?;
        match game.play() {
            Some(Play::Duel(duel)) => drop(duel.board().allows(seat, sample)?),
            _ if form == Form::Call => {}
            _ => return Err(Denied::NoItemsInPuzzle.into()),
        }
        Ok(Reply::Form { form, which: Which::Turn(record.id, game.progress()), digits })
    }

    pub(super) async fn board(&self, origin: &Origin) -> Outcome {
        let channel = origin.venue.channel;
        let _lock = self.live.lock(channel).await;
        match self.live.find(origin, Which::Here) {
            Ok((record, _)) if record.game.format().daily().is_some() => {
                self.daily_report(&record).await
            }
            Ok((record, _)) => {
                let notice = Notice { subject: Subject::Board, table: self.table(&record).await };
                Ok(Reply::News(self.dispatch_as_answer(notice)))
            }
            Err(_) => {
                let public = || {
                    self.live
                        .in_channel(channel)
                        .filter(|it| it.game.format().daily().is_none())
                        .last()
                };
                let record =
                    self.live.duel_in(channel).or_else(public).ok_or(Refusal::NoGameHere)?;
                Ok(Reply::Watching(self.table(&record).await))
            }
        }
    }

    pub(super) async fn resign(&self, origin: &Origin) -> Outcome {
        let lock = self.live.lock(origin.venue.channel).await;
        let (record, seat) = self.live.find(origin, Which::Here)?;
        let private = record.game.format().daily().is_some();
        let change = Change::of(self, &lock, record).act(Action::Stop(Stop::Quit(seat)))?;
        if private {
            self.daily_report(&change.commit(Some(origin)).await?.record).await
        } else {
            change.announce(origin).await
        }
    }
}

impl Typed {
    fn read(&self, digits: Digits) -> Result<Move, Refusal> {
        let place = |text| {
            let place = one_digit(text).and_then(|digit| Place::new(digit.value()));
            place.ok_or(Illegal::NoSuchPlace(digits))
        };
        let digit = |text| one_digit(text).ok_or(Refusal::NotADigit);
        Ok(match self {
            Self::Call(text) => Move::Call(Code::parse(text, digits)?),
            Self::Pick(text) => Move::Pick(place(text)?),
            Self::Target(text) => Move::Target(digit(text)?),
            Self::Shuffle(text) => Move::Shuffle(Secret::new(Code::parse(text, digits)?)),
            Self::Change { place: at, digit: new } => Move::Change(place(at)?, digit(new)?),
            Self::Plain(mv) => *mv,
        })
    }
}

/// A hyphen is not skipped here, or −1 would be read as 1.
fn one_digit(text: &str) -> Option<Digit> {
    let text = text.trim();
    typed_digits(text).ok()?.pop().filter(|_| text.chars().count() == 1)
}

/// Lets the tests of a debug build see what a panic under a channel's lock costs.
#[cfg(debug_assertions)]
fn panic_on_request(typed: &Typed) {
    if let (Typed::Call(text), Ok(trigger)) = (typed, std::env::var("NUMERON_PANIC_ON_CALL")) {
        assert!(*text != trigger, "asked to panic on {text}");
    }
}
