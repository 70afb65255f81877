//! What a game must show for each achievement.
//!
//! These checks run while the game's last move is being committed. So they search nothing, and only
//! count the numbers that fit the public clues.

use super::achievement::Achievement;
use crate::{
    rules::{
        BySeat, Clue, Code, Digits, Ending, Entry, Finish, Format, Item, Level, MoveReport,
        PublicMoves, PuzzleKind, Seat, Stage, Victory,
    },
    service::games::{GameView, RatingOutcome},
    solver::knowledge::Knowledge,
};

/// A win is an upset if the loser was rated at least this many points higher.
const UPSET_POINTS: f64 = 100.0;
/// A game of fewer calls than this is too short to show that a player keeps to the clues.
const CONSISTENT_CALLS: usize = 5;
/// A call that tells fewer numbers than this apart is too easy to find.
const PROBED_NUMBERS: usize = 3;
const LONG_ODDS: f64 = 0.1;

/// One move, with what was known just before it.
struct Step {
    entry: Entry,
    /// How many numbers each seat had left for the other's secret.
    left: BySeat<usize>,
    /// The chance of the mover's likeliest number.
    best_chance: f64,
    /// Whether the move is a call that fitted the mover's clues.
    fits: bool,
    /// Whether the move is a call whose every answer would have left at most one number.
    tells_all_apart: bool,
}

/// A game that ended with a hit, and its moves.
pub struct FinishedGame<'a> {
    game_view: &'a GameView,
    finish: &'a Finish,
    steps: Vec<Step>,
}

/// Whether the game can earn anything for `seat`. That takes a hit of their own that won or tied
/// the game, without a hint or a retry, against a secret that could not be looked up.
pub fn counts_for(game_view: &GameView, seat: Seat) -> bool {
    let state = &game_view.state;
    let has_hit = match state.ending() {
        Some(Ending::Won(winner, Victory::Hit)) => winner == seat,
        Some(Ending::Solved | Ending::Drawn) => state.clues_for(seat).into_iter().any(Clue::is_hit),
        _ => false,
    };
    let is_new_secret = match state.format {
        Format::Puzzle { kind, .. } => matches!(kind, PuzzleKind::Drawn | PuzzleKind::Daily(_)),
        _ => true,
    };
    has_hit && is_new_secret && !state.hinted
}

impl<'a> FinishedGame<'a> {
    /// `None` unless the game is over and had a first turn.
    pub fn of(game_view: &'a GameView) -> Option<Self> {
        let Stage::Over(finish) = &game_view.state.stage else { return None };
        let by_host = |&clue| Entry { by: Seat::Host, report: MoveReport::Clue(clue) };
        let entries = match finish.moves.as_ref()? {
            PublicMoves::Duel(board) => board.entries().to_vec(),
            PublicMoves::Puzzle(clues) => clues.iter().map(by_host).collect(),
        };
        let mut known = BySeat::from_fn(|_| Knowledge::new(game_view.state.format.digits()));
        let mut steps = Vec::new();
        for entry in entries {
            let (own, call) = (&known[entry.by], call_of(entry));
            steps.push(Step {
                entry,
                left: BySeat::from_fn(|seat| known[seat].candidates().len()),
                best_chance: own.iter().map(|(_, chance)| chance).fold(0.0, f64::max),
                fits: call.is_some_and(|call| own.chance(call) > 0.0),
                tells_all_apart: call.is_some_and(|call| tells_all_apart(own.candidates(), call)),
            });
            if let Some((about, clue)) = entry.clue() {
                known[about.other()] = known[about.other()].learn(clue);
            }
        }
        Some(Self { game_view, finish, steps })
    }

    /// Whether the game shows the achievement for `seat`, for whom it must [count](counts_for).
    /// `ends_daily_week` says whether it completes seven solved daily puzzles in a row.
    pub fn shows(&self, achievement: Achievement, seat: Seat, ends_daily_week: bool) -> bool {
        let (format, rival) = (self.game_view.state.format, seat.other());
        // Picking a place for the rival's DOUBLE is no part of the player's own turns.
        let is_pick = |step: &Step| matches!(step.entry.report, MoveReport::Clue(Clue::Reveal(..)));
        let own = Vec::from_iter(
            self.steps.iter().filter(|step| step.entry.by == seat && !is_pick(step)),
        );
        let calls = Vec::from_iter(own.iter().filter(|step| call_of(step.entry).is_some()));
        let Some((hit, earlier)) = own.split_last() else { return false };
        let has_won = matches!(self.finish.ending, Ending::Won(..));
        let was_sure = hit.left[seat] == 1;
        let beat = |least| has_won && self.bot_level().is_some_and(|level| level >= least);
        let within = |digits, most| format.digits() == digits && calls.len() <= most;
        match achievement {
            Achievement::BeatNormal => beat(Level::Normal),
            Achievement::BeatHard => beat(Level::Hard),
            Achievement::BeatMaster => beat(Level::Master),
            Achievement::BeatPerson => has_won && format.is_duel(),
            Achievement::Upset => has_won && self.rating_lead(rival) >= UPSET_POINTS,
            Achievement::Decider => self.has_won_a_decider(seat),
            Achievement::Proof => {
                was_sure && calls.iter().filter(|call| call.left[seat] == 1).count() == 1
            }
            Achievement::Consistent => {
                calls.len() >= CONSISTENT_CALLS && calls.iter().all(|call| call.fits)
            }
            Achievement::Probe => earlier.last().is_some_and(|probe| {
                probe.tells_all_apart && !probe.fits && probe.left[seat] >= PROBED_NUMBERS
            }),
            Achievement::QuickThree => within(Digits::Three, 3),
            Achievement::QuickFour => within(Digits::Four, 4),
            Achievement::QuickFive => within(Digits::Five, 5),
            Achievement::DailyWeek => ends_daily_week,
            Achievement::Pinpoint => earlier.last().is_some_and(|step| {
                item_of(step).is_some_and(Item::asks) && step.left[seat] > 1 && was_sure
            }),
            Achievement::DoubleHit => {
                matches!(earlier, [.., double, _] if item_of(double) == Some(Item::Double))
            }
            Achievement::NoItems => has_won && self.kept_every_item(seat),
            Achievement::Bluff => has_won && self.has_bluffed_before_a_miss(seat),
            Achievement::Escape => {
                has_won && own.iter().any(|step| is_defence(step) && step.left[rival] == 1)
            }
            Achievement::SeenThrough => self.calls_since_defence(seat) == Some(1),
            Achievement::CloseRace => has_won && hit.left[rival] == 1,
            Achievement::Reply => {
                self.finish.ending == Ending::Drawn && self.game_view.state.mover == Some(seat)
            }
            Achievement::LongOdds => has_won && self.faced_long_odds(seat),
        }
    }

    fn bot_level(&self) -> Option<Level> {
        match self.game_view.state.format {
            Format::Practice { level, stage: None, .. } => Some(level),
            _ => None,
        }
    }

    /// How many points `seat` was rated above the other player. It is 0 in an unrated game.
    fn rating_lead(&self, seat: Seat) -> f64 {
        let Some(RatingOutcome::Moved(changes)) = self.game_view.rated else { return 0.0 };
        changes[seat].before - changes[seat.other()].before
    }

    /// Whether `seat` took a match with this game, in which the rival could have taken it too.
    fn has_won_a_decider(&self, seat: Seat) -> bool {
        let was_level = |wins: BySeat<u32>| wins[seat] > 0 && wins[seat] == wins[seat.other()];
        self.game_view.match_winner() == Some(seat)
            && self.game_view.series.is_some_and(|series| was_level(series.score.wins))
    }

    /// Whether `seat` had items and used none, although the rival used one.
    fn kept_every_item(&self, seat: Seat) -> bool {
        let Some(PublicMoves::Duel(board)) = &self.finish.moves else { return false };
        let has_used = |seat| board.hand(seat) != board.dealt()[seat];
        !board.hand(seat).is_empty() && !has_used(seat) && has_used(seat.other())
    }

    /// How many calls `seat` made after the rival's last SHUFFLE or CHANGE, if there was one.
    fn calls_since_defence(&self, seat: Seat) -> Option<usize> {
        let at = self.steps.iter().rposition(|step| step.entry.by != seat && is_defence(step))?;
        Some(self.steps[at..].iter().filter(|step| step.is_call_by(seat)).count())
    }

    /// Whether the rival made a call after a bluff by `seat`, and so had a chance to be misled.
    fn has_bluffed_before_a_miss(&self, seat: Seat) -> bool {
        let defences = self.steps.iter().enumerate().filter(|(_, step)| is_defence(step));
        defences.zip(&self.finish.defences).any(|((index, _), defence)| {
            let rival_called = self.steps[index..].iter().any(|step| step.is_call_by(seat.other()));
            defence.by == seat && defence.is_bluff() && rival_called
        })
    }

    /// Whether `seat` once had to end a turn with a call that had under a 10% chance, while the rival
    /// had one number left. Only a hit could then stop the rival, so the chance to win against
    /// correct play was under 10% too.
    fn faced_long_odds(&self, seat: Seat) -> bool {
        let mut has_second_call = false;
        self.steps.iter().filter(|step| step.entry.by == seat).any(|step| {
            let ends_turn = step.is_call_by(seat) && !has_second_call;
            has_second_call = item_of(step) == Some(Item::Double);
            // The margin keeps a rounding error from making one number in ten count.
            ends_turn && step.left[seat.other()] == 1 && step.best_chance < LONG_ODDS - 1e-9
        })
    }
}

impl Step {
    fn is_call_by(&self, seat: Seat) -> bool {
        self.entry.by == seat && call_of(self.entry).is_some()
    }
}

fn call_of(entry: Entry) -> Option<Code> {
    match entry.report {
        MoveReport::Clue(Clue::Call(call, _)) => Some(call),
        _ => None,
    }
}

fn item_of(step: &Step) -> Option<Item> {
    step.entry.report.choice().item()
}

fn is_defence(step: &Step) -> bool {
    item_of(step).is_some_and(Item::is_defence)
}

fn tells_all_apart(candidates: &[Code], call: Code) -> bool {
    let mut answers = Vec::new();
    candidates.iter().map(|secret| secret.answer(call)).all(|answer| {
        let is_new = !answers.contains(&answer);
        answers.push(answer);
        is_new
    })
}
