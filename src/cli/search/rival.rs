//! The `--rival` options of `numeron solve`, which add the user's chance to win the duel.

use anyhow::{Context, Result, ensure};
use rand::{SeedableRng, rngs::StdRng};

use super::steps;
use crate::{
    rules::{BySeat, Choice, Clue, Code, Digits, Hand, Item, Seat, Secret, Status, Step, Turn},
    solver::{
        knowledge::Knowledge,
        play::{Endgame, Master, Situation, exact_race},
        search::Position,
    },
};

#[derive(clap::Args)]
pub struct Rival {
    /// What the rival has been told of your secret. With it comes your chance to win, you being
    /// the one to move
    #[arg(long, value_name = "STEP", num_args = 0..)]
    rival: Option<Vec<String>>,
    /// The items that the rival began with [default: those of --items]
    #[arg(long, value_name = "ITEMS", requires = "rival")]
    rival_items: Option<Hand>,
    /// Your secret as it is now, which tells how close the rival really is
    #[arg(long, value_name = "NUMBER", requires = "rival")]
    secret: Option<String>,
    /// The duel gives the second player a last turn, and you called first or second
    #[arg(long, value_name = "SEAT", value_parser = ["first", "second"], requires = "rival")]
    reply: Option<String>,
}

#[derive(serde::Serialize)]
pub struct WinChance {
    /// The user's expected score from 0 to 1, in which a draw counts as half a win.
    win: f64,
    master_move: String,
}

impl Rival {
    /// Works out the user's chance to win and best move, or returns `None` without `--rival`. `own`
    /// is what the user knows of the rival's secret, and `dealt` is the items that the user began
    /// with.
    pub fn win_chance(&self, own: Position<'_>, dealt: Hand) -> Result<Option<WinChance>> {
        let Some(words) = &self.rival else { return Ok(None) };
        let digits = own.knowledge.digits();
        let rival_clues = steps::read(words)?;
        let theirs: Knowledge =
            steps::knowledge_after(digits, &rival_clues).context("in the rival's steps")?;
        ensure!(
            !rival_clues.iter().chain(own.clues).any(|clue| clue.is_hit()),
            "a call has hit already"
        );
        let read = |text| Code::parse(text, digits).with_context(|| format!("{text} is no secret"));
        let secret = self.secret.as_deref().map(read).transpose()?;
        ensure!(
            secret.is_none_or(|secret| theirs.chance(secret) > 0.0),
            "--secret does not fit the rival's steps"
        );

        let left = |hand, asked: &[Clue], given: &[Clue]| {
            let asked = asked.iter().filter_map(|clue| clue.item()).filter(|item| item.asks());
            let given = given.iter().filter_map(|clue| clue.item()).filter(|item| !item.asks());
            asked.chain(given).fold(hand, Hand::without)
        };
        let hands = BySeat {
            host: left(dealt, own.clues, &rival_clues),
            guest: left(self.rival_items.unwrap_or(dealt), &rival_clues, own.clues),
        };
        // The rival's turn ends with a call, so any later clue about the user's secret comes from
        // an item that the user has played in this turn.
        let step = match rival_clues.last().and_then(|clue| clue.item()) {
            Some(Item::Double) => Step::CallTwice,
            Some(item) if item.is_defence() => Step::Call,
            _ if own.item_allowed => Step::ItemOrCall,
            _ => Step::Call,
        };
        let answered = self
            .reply
            .as_ref()
            .map(|order| if order == "first" { Seat::Host } else { Seat::Guest });
        let calls_alone = rival_clues.iter().chain(own.clues).all(|clue| clue.item().is_none());
        let is_race =
            digits == Digits::Three && calls_alone && hands == BySeat::from_fn(|_| Hand::EMPTY);
        let finish = Endgame::of(answered.is_some(), answered == Some(Seat::Host));
        if is_race
            && secret.is_none()
            && let Some((call, win)) = exact_race(own.knowledge, &theirs, finish)
        {
            return Ok(Some(WinChance { win, master_move: call.to_string() }));
        }
        let known = BySeat { host: own.knowledge.clone(), guest: theirs };
        let turn = Turn { seat: Seat::Host, step, last: false };
        let situation = Situation::new(known, hands, Status::Playing(turn), answered);
        let look = Master::shipped().look(&situation, Seat::Host, secret.map(Secret::new));
        let best = look.rank(&mut StdRng::seed_from_u64(0))[0];
        Ok(Some(WinChance { win: look.chance(), master_move: name(best.choice) }))
    }
}

impl WinChance {
    pub fn text(&self) -> String {
        format!("Chance to win: {:.0}%, with {}\n", 100.0 * self.win, self.master_move)
    }
}

fn name(choice: Choice) -> String {
    match choice {
        Choice::Call(call) => call.to_string(),
        Choice::Target(digit) => format!("target={digit}"),
        Choice::Change(place) => format!("change={place}"),
        _ => choice.item().map_or("pick", Item::key).into(),
    }
}
