//! A game from its invitation to its end, as a state machine.
//!
//! [`Game::apply`] is the only way to change a game. It takes the game through these phases:
//!
//! 1. `Invited`: a duel waits for the guest to accept. A solo game skips this phase.
//! 2. `Drafting`: each player picks a hand, if the rules ask for a draft.
//! 3. `Hiding`: the secrets are set.
//! 4. `Playing`: moves are made until one of them decides the game.
//! 5. `Over`: no action is accepted any more. [`Action::Stop`] leads here from any phase.

use std::time::Duration;

use super::{
    action::{Action, Denied, Ending, Stop, Victory, Void},
    format::Format,
    public_state::{Finish, PublicMoves, PublicState, Stage},
    puzzle::Puzzle,
    seal::Seal,
};
use crate::rules::{BySeat, Duel, Hand, Illegal, Move, Seat, Secret, Status};

/// The least time that players get to accept an invitation, to draft or to set a secret, unless the
/// set-up is shortened.
const SET_UP_TIME: Duration = Duration::from_secs(10 * 60);
/// A solo game expires after this long without a move.
const SOLO_IDLE_TIME: Duration = Duration::from_secs(7 * 24 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    format: Format,
    phase: Phase,
    short_set_up: bool,
    warned: bool,
    hinted: bool,
    repeated: Option<usize>,
    seals: Vec<Seal>,
    revision: u32,
    progress: u32,
    mover: Option<Seat>,
    were_ready: BySeat<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Invited,
    Drafting(BySeat<Option<Hand>>),
    Hiding {
        hands: BySeat<Hand>,
        secrets: BySeat<Option<Secret>>,
    },
    Playing(Play),
    /// The game has ended. The `Play` is `None` if the game ended before its first turn.
    Over(Ending, Option<Play>),
}

/// The secrets and moves of a game that has reached its first turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Duel(Duel),
    Puzzle(Puzzle),
}

impl Play {
    fn public_moves(&self) -> PublicMoves {
        match self {
            Self::Duel(duel) => PublicMoves::Duel(duel.board().clone()),
            Self::Puzzle(puzzle) => PublicMoves::Puzzle(puzzle.clues().to_vec()),
        }
    }

    /// Returns how many calls `seat` has made.
    pub fn calls(&self, seat: Seat) -> usize {
        match (self, seat) {
            (Self::Duel(duel), _) => duel.board().calls(seat),
            (Self::Puzzle(puzzle), Seat::Host) => puzzle.clues().len(),
            (Self::Puzzle(_), Seat::Guest) => 0,
        }
    }
}

impl Game {
    pub fn new(format: Format) -> Self {
        let phase = if format.is_duel() { Phase::Invited } else { first_phase(format) };

        Self {
            format,
            phase,
            short_set_up: false,
            warned: false,
            hinted: false,
            repeated: None,
            seals: Vec::new(),
            revision: 0,
            progress: 0,
            mover: None,
            were_ready: BySeat::default(),
        }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// Returns how many actions have been applied.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Returns how many of the applied actions were a move or began a new phase. Each of those
    /// starts a new step with its own time limit.
    pub fn progress(&self) -> u32 {
        self.progress
    }

    /// Returns the player whose choice led to the current state, or `None` if a timer, a moderator
    /// or the bot's own set-up led to it.
    pub fn mover(&self) -> Option<Seat> {
        self.mover
    }

    /// Returns which players have done their part of the current set-up step, or had done so when
    /// the game ended. From the first turn on, both count as ready.
    pub fn ready(&self) -> BySeat<bool> {
        match &self.phase {
            Phase::Invited => BySeat::default(),
            Phase::Drafting(picks) => picks.map(|hand| hand.is_some()),
            Phase::Hiding { secrets, .. } => secrets.map(|secret| secret.is_some()),
            Phase::Playing(_) => BySeat::from_fn(|_| true),
            Phase::Over(..) => self.were_ready,
        }
    }

    /// Returns how many moves were repeated from an earlier game, or `None` unless this game is a
    /// retry of one.
    pub fn repeated(&self) -> Option<usize> {
        self.repeated
    }

    /// Returns whether the player had the solver's help. Retrying an earlier game counts as help.
    pub fn hinted(&self) -> bool {
        self.hinted
    }

    /// Returns a commitment to each secret that the bot has held in this game, oldest first.
    pub fn seals(&self) -> &[Seal] {
        &self.seals
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending, _) => Some(ending),
            _ => None,
        }
    }

    /// Returns the secrets and moves, or `None` if the game has not reached its first turn.
    pub fn play(&self) -> Option<&Play> {
        match &self.phase {
            Phase::Playing(play) => Some(play),
            Phase::Over(_, play) => play.as_ref(),
            _ => None,
        }
    }

    /// Returns the seat that must move now, or `None` unless the game is being played.
    pub fn actor(&self) -> Option<Seat> {
        match &self.phase {
            Phase::Playing(Play::Duel(duel)) => duel.board().turn().map(|turn| turn.actor()),
            Phase::Playing(Play::Puzzle(_)) => Some(Seat::Host),
            _ => None,
        }
    }

    /// Returns the secret that `seat` holds now, if it has one.
    pub fn secret(&self, seat: Seat) -> Option<Secret> {
        match (&self.phase, self.play()) {
            (Phase::Hiding { secrets, .. }, _) => secrets[seat],
            (_, Some(Play::Duel(duel))) => Some(duel.secrets()[seat]),
            (_, Some(Play::Puzzle(puzzle))) => (seat == Seat::Guest).then(|| puzzle.secret()),
            (_, None) => None,
        }
    }

    pub fn awaits_the_bot(&self) -> bool {
        !self.format.is_duel() && self.actor() == Some(Seat::Guest)
    }

    /// Returns how long the current step may take before the game expires, or `None` once the game
    /// is over.
    pub fn allowance(&self) -> Option<Duration> {
        Some(match (&self.phase, self.format) {
            (Phase::Over(..), _) => return None,
            (Phase::Playing(_), Format::Duel { clock, .. }) => clock.length(),
            (Phase::Playing(_), _) => SOLO_IDLE_TIME,
            // Twice the clock leaves time to notice the ping.
            (_, Format::Duel { clock, .. }) if self.short_set_up => {
                clock.length().max(SET_UP_TIME.min(2 * clock.length()))
            }
            (_, Format::Duel { clock, .. }) => clock.length().max(SET_UP_TIME),
            _ => SET_UP_TIME,
        })
    }

    /// Returns how far into the current step those who must act should be warned about the time.
    /// Returns `None` if no warning is due: only a duel in play and a shortened set-up have one, and
    /// only once for each step.
    pub fn warning_after(&self) -> Option<Duration> {
        match (&self.phase, self.format) {
            _ if self.warned => None,
            (Phase::Playing(_), Format::Duel { clock, .. }) => Some(clock.length() * 3 / 4),
            (Phase::Drafting(_) | Phase::Hiding { .. }, _) if self.short_set_up => {
                Some(self.allowance()? / 2)
            }
            _ => None,
        }
    }

    pub fn is_warned(&self) -> bool {
        self.warned
    }

    /// Returns what may be shown to anyone, which includes the secrets only once the game is over.
    pub fn public_state(&self) -> PublicState {
        let stage = match self.phase() {
            Phase::Invited => Stage::Invited,
            Phase::Drafting(picks) => Stage::Drafting { picked: picks.map(|hand| hand.is_some()) },
            &Phase::Hiding { hands, secrets } => {
                Stage::Hiding { hands, hidden: secrets.map(|secret| secret.is_some()) }
            }
            Phase::Playing(play) => Stage::Playing(play.public_moves()),
            Phase::Over(ending, play) => Stage::Over(Finish {
                ending: *ending,
                moves: play.as_ref().map(Play::public_moves),
                secrets: BySeat::from_fn(|seat| self.secret(seat).map(|secret| secret.expose())),
                defences: match play {
                    Some(Play::Duel(duel)) => duel.defences(),
                    _ => Vec::new(),
                },
                seals: self.seals().to_vec(),
                were_ready: self.ready(),
            }),
        };
        let digest = self.seals().last().map(|seal| seal.digest());
        PublicState {
            format: self.format(),
            stage,
            hinted: self.hinted(),
            repeated: self.repeated(),
            digest,
            progress: self.progress(),
            mover: self.mover(),
        }
    }

    /// Applies the action. A refused action changes nothing.
    pub fn apply(&mut self, action: Action) -> Result<(), Denied> {
        let before = std::mem::discriminant(&self.phase);
        self.step(action)?;
        self.revision += 1;
        self.mover = match action {
            Action::Accept => Some(Seat::Guest),
            Action::Draft(seat, _)
            | Action::Hide(seat, _)
            | Action::Move(seat, _)
            | Action::Stop(Stop::Quit(seat)) => Some(seat),
            Action::Deal(_) | Action::Retry(..) | Action::Stop(_) => None,
            Action::AddFairStart { .. }
            | Action::ShortenSetUp
            | Action::Seal(_)
            | Action::Begin(_)
            | Action::Hint
            | Action::Warn => self.mover,
        };
        if matches!(action, Action::Move(..)) || before != std::mem::discriminant(&self.phase) {
            self.progress += 1;
            self.warned = false;
        }
        Ok(())
    }

    /// Checks that the game is in the phase in which moves are made.
    pub fn ready_for_moves(&self) -> Result<(), Denied> {
        match self.phase {
            Phase::Invited => Err(Denied::NotAccepted),
            Phase::Drafting(_) => Err(Denied::StillDrafting),
            Phase::Hiding { .. } => Err(Denied::StillHiding),
            Phase::Playing(_) => Ok(()),
            Phase::Over(..) => Err(Illegal::GameOver.into()),
        }
    }

    /// Checks that `seat` may set a secret now.
    pub fn ready_for_secret(&self, seat: Seat) -> Result<(), Denied> {
        match self.phase {
            Phase::Hiding { secrets, .. } if secrets[seat].is_none() => Ok(()),
            Phase::Playing(_) if self.format.rules().is_none() => Err(Denied::NoItemsInPuzzle),
            Phase::Hiding { .. } | Phase::Playing(_) => Err(Denied::SecretStands),
            _ => self.ready_for_moves(),
        }
    }

    fn step(&mut self, action: Action) -> Result<(), Denied> {
        match (&self.phase, action) {
            (Phase::Over(..), _) => return Err(Illegal::GameOver.into()),
            (Phase::Invited, Action::AddFairStart { extra_item }) => match &mut self.format {
                Format::Duel { rules, .. } if rules.favour_the_first() => {
                    *rules = rules.made_fair();
                    rules.extra_item &= extra_item;
                }
                _ => return Err(Denied::OutOfPlace),
            },
            (Phase::Invited, Action::ShortenSetUp) => self.short_set_up = true,
            (Phase::Invited, Action::Accept | Action::Deal(None)) => {
                self.phase = first_phase(self.format);
            }
            (Phase::Invited, Action::Deal(Some(hands))) => {
                self.phase = Phase::Hiding { hands, secrets: BySeat::default() };
            }
            (_, Action::Retry(hands, moves))
                if self.revision == 0 && matches!(self.format, Format::Practice { .. }) =>
            {
                self.phase = Phase::Hiding { hands, secrets: BySeat::default() };
                if self.format.ladder_stage().is_none() {
                    self.hinted = true;
                    self.repeated = Some(moves);
                }
            }
            (_, Action::Draft(seat, hand)) => self.draft(seat, hand)?,
            (_, Action::Hide(seat, secret)) => self.hide(seat, secret)?,
            (_, Action::Seal(salt)) if !self.format.is_duel() => {
                let secret = self.secret(Seat::Guest).ok_or(Denied::OutOfPlace)?;
                self.seals.push(Seal { secret, salt });
            }
            (&Phase::Hiding { hands, secrets }, Action::Begin(first)) => {
                let rules = self.format.rules().ok_or(Denied::OutOfPlace)?;
                let secrets = secrets.complete().ok_or(Denied::StillHiding)?;
                self.phase = Phase::Playing(Play::Duel(Duel::new(rules, hands, secrets, first)));
            }
            (_, Action::Move(seat, mv)) => self.make_move(seat, mv)?,
            (Phase::Playing(_), Action::Hint) if !self.format.is_duel() => self.hinted = true,
            (_, Action::Warn) if self.warning_after().is_some() => self.warned = true,
            (_, Action::Stop(stop)) => self.end(self.ending_for(stop)),
            _ => return Err(Denied::OutOfPlace),
        }
        Ok(())
    }

    fn draft(&mut self, seat: Seat, hand: Hand) -> Result<(), Denied> {
        match &mut self.phase {
            Phase::Invited => Err(Denied::NotAccepted),
            Phase::Drafting(picks) if picks[seat].is_none() => {
                if !hand.is_draftable() {
                    return Err(Denied::Undraftable);
                }
                picks[seat] = Some(hand);
                if let Some(hands) = picks.complete() {
                    self.phase = Phase::Hiding { hands, secrets: BySeat::default() };
                }
                Ok(())
            }
            _ => Err(Denied::HandStands),
        }
    }

    fn hide(&mut self, seat: Seat, secret: Secret) -> Result<(), Denied> {
        self.ready_for_secret(seat)?;
        let digits = self.format.digits();
        if secret.expose().digits() != digits {
            return Err(Illegal::Length(digits).into());
        }
        match (&mut self.phase, self.format, seat) {
            (_, Format::Puzzle { .. }, Seat::Guest) => {
                self.phase = Phase::Playing(Play::Puzzle(Puzzle::new(secret)));
            }
            (Phase::Hiding { secrets, .. }, Format::Duel { .. } | Format::Practice { .. }, _) => {
                secrets[seat] = Some(secret);
            }
            _ => return Err(Denied::OutOfPlace),
        }
        Ok(())
    }

    fn make_move(&mut self, seat: Seat, mv: Move) -> Result<(), Denied> {
        self.ready_for_moves()?;
        let ending = match (&mut self.phase, seat, mv) {
            (Phase::Playing(Play::Duel(duel)), ..) => {
                duel.play(seat, mv)?;
                match duel.board().status() {
                    Status::Playing(_) => None,
                    Status::Won(winner) => Some(Ending::Won(winner, Victory::Hit)),
                    Status::Drawn => Some(Ending::Drawn),
                }
            }
            (Phase::Playing(Play::Puzzle(puzzle)), Seat::Host, Move::Call(call)) => {
                puzzle.call(call)?
            }
            _ => return Err(Denied::NoItemsInPuzzle),
        };
        if let Some(ending) = ending {
            self.end(ending);
        }
        Ok(())
    }

    fn ending_for(&self, stop: Stop) -> Ending {
        match (stop, &self.phase) {
            (Stop::Abort, _) => Ending::Void(Void::Aborted),
            (Stop::Overrule, _) => Ending::Void(Void::Overruled),
            (Stop::Vanish, _) => Ending::Void(Void::Vanished),
            (Stop::Strand, _) => Ending::Void(Void::Stranded),
            (Stop::Quit(Seat::Host), Phase::Invited) => Ending::Void(Void::Withdrawn),
            (Stop::Quit(Seat::Guest), Phase::Invited) => Ending::Void(Void::Declined),
            (Stop::Quit(_), Phase::Playing(Play::Puzzle(_))) => Ending::GaveUp,
            (Stop::Quit(seat), Phase::Playing(_)) => {
                Ending::Won(seat.other(), Victory::Resignation)
            }
            (Stop::Quit(seat), _) => Ending::Void(Void::Left(seat)),
            (Stop::Expire, _) => match self.actor().filter(|_| self.format.is_duel()) {
                Some(late) => Ending::Won(late.other(), Victory::Timeout),
                None => Ending::Void(Void::Lapsed),
            },
        }
    }

    fn end(&mut self, ending: Ending) {
        self.were_ready = self.ready();
        let play = match std::mem::replace(&mut self.phase, Phase::Invited) {
            Phase::Playing(play) => Some(play),
            _ => None,
        };
        self.phase = Phase::Over(ending, play);
    }
}

/// Returns the phase in which a game begins once everyone has agreed to play.
fn first_phase(format: Format) -> Phase {
    match format.rules().map_or(Some(Hand::EMPTY), |rules| rules.items.dealt()) {
        Some(hand) => {
            Phase::Hiding { hands: BySeat::from_fn(|_| hand), secrets: BySeat::default() }
        }
        None => Phase::Drafting(BySeat::default()),
    }
}
