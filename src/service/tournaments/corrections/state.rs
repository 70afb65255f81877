//! What corrections do to a tournament's state, and what follows from them for its games.

use super::step::{Correction, Ruling, RulingNo};
use crate::{
    competition::{BracketChange, PairingNo},
    rules::Seat,
    service::tournaments::{
        step::TournamentEnd,
        tournament::{Tournament, TournamentPhase},
    },
};

impl Tournament {
    pub(in crate::service::tournaments) fn apply_correction(&mut self, correction: &Correction) {
        match *correction {
            Correction::Reopen => self.closed = false,
            Correction::Rule { pairing, verdict, ref readmitted } => {
                let (before, readmitted) = (self.contest[pairing], readmitted.clone());
                for &entrant in &readmitted {
                    self.contest.enter(entrant, Some(self.contest[entrant].side));
                }
                self.contest.decide(pairing, verdict);
                let is_undone = false;
                self.rulings.push(Ruling { pairing, verdict, before, readmitted, is_undone });
            }
            Correction::Undo(number) => {
                let ruling = &mut self.rulings[number.0];
                ruling.is_undone = true;
                self.contest.restore(ruling.pairing, ruling.before);
            }
            Correction::Bracket(ref change) => {
                change.apply(&mut self.contest);
                // A break that has begun followed a round that is now gone.
                if let (BracketChange::DropRoundsAfter(_), TournamentPhase::Running { next, .. }) =
                    (change, &mut self.progress)
                {
                    *next = None;
                }
            }
            Correction::TakeBackEnd => {
                if let Some((_, phase)) = self.ended.take() {
                    self.progress = phase;
                }
                // That is how the database reads every tournament that is not over.
                self.contest.unplayed_rules = true;
            }
        }
    }

    /// Whether the tournament was played to its end.
    pub fn is_finished(&self) -> bool {
        self.progress == TournamentPhase::Over(TournamentEnd::Finished)
    }

    /// The latest ruling on the pairing that has not been undone.
    pub fn ruling_on(&self, pairing: PairingNo) -> Option<RulingNo> {
        let stands = |ruling: &Ruling| ruling.pairing == pairing && !ruling.is_undone;
        self.rulings.iter().rposition(stands).map(RulingNo)
    }

    /// Whether a host has set the pairing's result, or a correction has dropped the pairing.
    pub fn is_overruled(&self, pairing: PairingNo) -> bool {
        self.ruling_on(pairing).is_some() || self.contest[pairing].is_dropped()
    }

    /// Whether one of the pairing's players must first play an earlier pairing, whose ruling was undone.
    pub fn is_held_back(&self, pairing: PairingNo) -> bool {
        let players = self.contest[pairing].players;
        self.rulings.iter().any(|ruling| {
            let has_player = |seat| ruling.before.seat_of(players[seat]).is_some();
            ruling.pairing < pairing
                && self.awaits(ruling.pairing)
                && Seat::BOTH.into_iter().any(has_player)
        })
    }
}
