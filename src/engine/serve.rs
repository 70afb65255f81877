//! Answers the engine protocol's requests with this bot's drafts, secrets and moves.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    line::{self, Line, excerpt},
    wire::{self, Ask, Reply, Request},
};
use crate::{
    rules::{Board, BySeat, Level, Rules, Seat, View},
    solver::{
        knowledge::Knowledge,
        play::{GameRng, Master, choose_hand, choose_move, choose_secret},
    },
};

pub struct Engine {
    level: Level,
    seed: u64,
    /// Supplies the randomness for requests that have no game number.
    fresh: StdRng,
}

impl Engine {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, seed, fresh: StdRng::seed_from_u64(seed) }
    }

    /// Answers each line of `input` with one line, until the input ends. A bad request gets an
    /// error reply, and does not stop the loop.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(line) = Line::read(&mut input)? {
            let reply = line.parse().and_then(|request| self.answer(&request));
            let refusal = |error| Reply { error: Some(format!("{error:#}")), ..Reply::default() };
            line::write(&mut output, &reply.unwrap_or_else(refusal))?;
        }
        Ok(())
    }

    fn answer(&mut self, request: &Request) -> Result<Reply> {
        let rules = request.rules.rules()?;
        let game_rng = match request.game {
            Some(game) => GameRng::new(self.seed, game as u64),
            None => GameRng::from_key(self.fresh.random()),
        };
        let mut reply = Reply::default();
        match request.ask {
            Ask::Draft => reply.hand = Some(choose_hand(self.level, rules, game_rng)),
            Ask::Secret => {
                let secret = choose_secret(self.level, rules, request.hands(rules)?, game_rng);
                reply.secret = Some(secret.expose().to_string());
            }
            Ask::Move => {
                let view = &view(request, rules)?;
                reply.r#move = Some(wire::write_move(choose_move(self.level, view, game_rng)));
                let win = Master::shipped().expected_score(view);
                reply.win = Some((win * 1e4).round() / 1e4);
            }
        }
        Ok(reply)
    }
}

/// Replays a request's steps into a view in which the engine is the host. Fails with the reason if
/// no legal game could have reached that position.
fn view(request: &Request, rules: Rules) -> Result<View> {
    let first = request.first.context(r#"a move needs "first", true or false"#)?;
    let secret = request.secret.as_deref().context(r#"a move needs the side's "secret""#)?;
    let (own, hands) = (wire::read_secret(secret, rules.digits)?, request.hands(rules)?);
    let hands = BySeat { host: hands.own, guest: hands.rival };
    // The request's hands already include any extra item, so `fair` stands only for the ban.
    let rules = Rules { extra_item: false, ..rules };
    let mut board = Board::new(rules, hands, if first { Seat::Host } else { Seat::Guest });

    let mut known = BySeat::from_fn(|_| Knowledge::new(rules.digits));
    for (number, step) in (1..).zip(request.steps.iter().flatten()) {
        let mut follow = || {
            if let Some((about, clue)) =
                board.apply_report(step.parse()?).map_err(wire::fault)?.clue()
            {
                known[about] = known[about].learn(clue);
                ensure!(!known[about].candidates().is_empty(), "no secret fits it");
            }
            Ok(())
        };
        follow().with_context(|| format!("step {number}, {:?}", excerpt(step)))?;
    }
    let turn = board.turn().context("the game is over")?;
    ensure!(turn.actor() == Seat::Host, r#"the other side is to move; is "first" right?"#);
    ensure!(known.host.chance(own.expose()) > 0.0, "the secret does not fit the steps");
    Ok(View { seat: Seat::Host, own, board })
}
