//! `numeron arena`, and the two commands that write the master's data: `train` and `race`.

mod race;
mod report;
mod train;

use std::{
    fmt::Display,
    num::{NonZeroU32, NonZeroUsize},
};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

use self::report::Report;
pub use self::{race::Race, train::Train};
use super::{options::on_threads, output};
use crate::{
    rules::{BySeat, Digits, Hand, Items, Rules, Seat},
    solver::play::{Contender, Series},
};

/// Play many duels between two levels or strategies, who swap seats each game
#[derive(Debug, clap::Args)]
pub struct Arena {
    /// easy, normal, hard, master, newcomer, random, greedy-candidates, greedy-late, greedy or best
    a: Contender,
    /// The other player, from the same list
    b: Contender,
    /// The length of the secrets: 3, 4 or 5
    #[arg(long, default_value = "3", value_parser = digits)]
    digits: Digits,
    /// Each player's items: all, none, draft, or a list such as highlow,slash
    #[arg(long, default_value = "none", value_parser = deal)]
    items: Deal,
    /// Other items for B, to measure what an item is worth
    #[arg(long, value_name = "ITEMS", value_parser = deal)]
    b_items: Option<Deal>,
    /// Give the second player one last turn after the first has hit
    #[arg(long)]
    reply: bool,
    /// Allow the first player no item on the first turn; without items, give the reply
    #[arg(long)]
    fair: bool,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1000")]
    games: NonZeroU32,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print one JSON object instead of tables
    #[arg(long)]
    json: bool,
}

/// A hand, or `None` for a draft.
#[derive(Clone, Copy, Debug)]
struct Deal(Option<Hand>);

impl Arena {
    pub fn run(self) -> anyhow::Result<()> {
        let hands = BySeat { host: self.items.0, guest: self.b_items.unwrap_or(self.items).0 };
        let bare = Seat::BOTH.iter().all(|&seat| hands[seat] == Some(Hand::EMPTY));
        let items = if bare { Items::None } else { Items::All };
        let rules = Rules { digits: self.digits, items, reply: self.reply, fair: false };
        let series = Series {
            players: BySeat { host: self.a, guest: self.b },
            rules: if self.fair { rules.made_fair() } else { rules },
            hands,
        };
        let bar = progress(self.games.get().into(), "games");
        let play = || series.play(self.games.get(), self.seed, || bar.inc(1));
        let totals = on_threads(self.threads, play)?;
        bar.finish_and_clear();

        let report = Report::new(&series, &totals);
        if self.json { print(serde_json::to_string(&report)?) } else { print(report) }
    }
}

fn print(result: impl Display) -> anyhow::Result<()> {
    output::print(&format!("{result}\n")).context("cannot write the result")
}

fn digits(text: &str) -> Result<Digits, &'static str> {
    text.parse().ok().and_then(Digits::new).ok_or("a secret has 3, 4 or 5 digits")
}

fn deal(text: &str) -> Result<Deal, String> {
    match text {
        "draft" => Ok(Deal(None)),
        hand => hand.parse().map(|hand| Deal(Some(hand))).map_err(|e| format!("{e}; or draft")),
    }
}

/// It is drawn only on a terminal.
fn progress(length: u64, unit: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left {{msg}}");
    let style = ProgressStyle::with_template(&template).expect("the template is well formed");
    ProgressBar::new(length).with_style(style)
}
