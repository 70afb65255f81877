//! The engine protocol's requests and replies, and the text of moves and errors within them.

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::line::excerpt;
use crate::{
    rules::{Code, Digit, Digits, Hand, Illegal, Items, Move, Place, Rules, Secret, Terms},
    solver::play::Hands,
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    Draft,
    Secret,
    Move,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub ask: Ask,
    #[serde(default)]
    pub rules: Options,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<i128>,
    /// The hands as they were dealt. They may be left out when the rules alone decide them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hands: Option<Hands>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<String>>,
}

impl Request {
    pub fn new(ask: Ask, rules: Rules, game: u64) -> Self {
        let (hands, first, secret, steps) = Default::default();
        // A move's request lists the extra item among the hands, so `fair` stands only for the ban.
        let rules = match ask {
            Ask::Move => Rules { fair: rules.bans_first_item(), ..rules },
            Ask::Draft | Ask::Secret => rules,
        };
        Self { ask, rules: rules.into(), game: Some(game.into()), hands, first, secret, steps }
    }

    /// Adds `hands` to the request, unless they are those that the rules deal anyway.
    pub fn with_hands(self, hands: Hands) -> Self {
        let dealt = self.rules.items.and_then(Items::dealt);
        let usual = dealt.is_some_and(|hand| hands == Hands { own: hand, rival: hand });
        Self { hands: (!usual).then_some(hands), ..self }
    }

    pub fn hands(&self, rules: Rules) -> Result<Hands> {
        let dealt = rules.items.dealt().map(|hand| Hands { own: hand, rival: hand });
        self.hands.or(dealt).context(
            r#"after a draft, give both hands: "hands": {"own": "double,slash,shuffle", "rival": …}"#,
        )
    }
}

/// The rules as a request states them. A missing field takes the default of `/numeron challenge`.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Options {
    digits: Option<usize>,
    items: Option<Items>,
    fair: Option<bool>,
    reply: Option<bool>,
}

impl Options {
    pub fn rules(self) -> Result<Rules> {
        let Self { digits, items, fair, reply } = self;
        let length = |count| Digits::new(count).context("rules.digits is 3, 4 or 5");
        let digits = digits.map(length).transpose()?;
        Ok(Terms { digits, items, fair, reply, ..Terms::default() }.rules())
    }
}

impl From<Rules> for Options {
    fn from(Rules { digits, items, reply, fair, .. }: Rules) -> Self {
        let digits = Some(digits.count());
        Self { digits, items: Some(items), fair: Some(fair), reply: Some(reply) }
    }
}

/// The answer to a request. Unknown keys are allowed, so an outside program may add its own.
#[derive(Default, Serialize, Deserialize)]
pub struct Reply {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<Hand>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#move: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

pub fn read_secret(text: &str, digits: Digits) -> Result<Secret> {
    let code = Code::parse(text, digits);
    code.map(Secret::new).with_context(|| format!("{:?} is no secret", excerpt(text)))
}

pub fn write_move(mv: Move) -> String {
    match mv {
        Move::Call(call) => call.to_string(),
        Move::Double => "double".into(),
        Move::Pick(place) => format!("pick={place}"),
        Move::HighLow => "highlow".into(),
        Move::Target(digit) => format!("target={digit}"),
        Move::Slash => "slash".into(),
        Move::Shuffle(order) => format!("shuffle={}", order.expose()),
        Move::Change(place, digit) => format!("change={place}:{digit}"),
    }
}

pub fn read_move(text: &str, digits: Digits) -> Result<Move> {
    let place = |text: &str| text.parse().ok().and_then(Place::new).context("a place is 1 to 5");
    let digit = |text: &str| text.parse().ok().and_then(Digit::new).context("a digit is 0 to 9");
    let text = text.to_ascii_lowercase();
    let words: Vec<_> = text.split(['=', ':']).map(str::trim).collect();
    Ok(match words[..] {
        ["double"] => Move::Double,
        ["pick", at] => Move::Pick(place(at)?),
        ["highlow"] => Move::HighLow,
        ["target", named] => Move::Target(digit(named)?),
        ["slash"] => Move::Slash,
        ["shuffle", order] => Move::Shuffle(read_secret(order, digits)?),
        ["change", at, new] => Move::Change(place(at)?, digit(new)?),
        [call] if call.starts_with(char::is_numeric) => Move::Call(Code::parse(call, digits)?),
        _ => bail!(
            "a move is a call, highlow, slash, target=3, double, pick=2, shuffle=840 or change=1:3"
        ),
    })
}

/// Words an illegal move as an error for a program's author.
pub fn fault(illegal: Illegal) -> anyhow::Error {
    anyhow::Error::msg(match illegal {
        Illegal::GameOver => "the game is over".into(),
        Illegal::NotYourTurn | Illegal::AwaitingPick => "the other side is to move".into(),
        Illegal::MustPick => "DOUBLE's price is due".into(),
        Illegal::NothingToPick => "no DOUBLE is waiting for its price".into(),
        Illegal::OneItemATurn => "this turn has had its item, and a call is due".into(),
        Illegal::FairStart => "the fair start allows no item on the first turn".into(),
        Illegal::Spent(item) => format!("{item} is spent"),
        Illegal::NeverHeld(item) => format!("{item} was not dealt to that side"),
        Illegal::Length(digits) | Illegal::NoSuchPlace(digits) => {
            format!("the game has {digits} digits")
        }
        Illegal::NotAReordering => "SHUFFLE keeps the secret's digits".into(),
        Illegal::OtherClass(class) => format!("CHANGE must keep that place {class}"),
        Illegal::DigitInUse => "another place of the secret holds that digit".into(),
    })
}
