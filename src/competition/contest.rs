//! The record of a tournament: who is in it, who has met whom, and how each pairing ended.
//!
//! Every system pairs *sides*. A side is a team, or else one player. Two sides have a *meeting* in
//! a round, and each *board* of a meeting is a *pairing* of two players.

use std::ops::{Index, IndexMut, Range};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::rules::{BySeat, Seat};

/// The most sides in a group of a show that has several groups.
const GROUP_SIZE: usize = 4;
/// A show with at most this many sides has a single group, whose top two play the final.
const MAX_SINGLE_GROUP: usize = 5;

/// How a tournament pairs its sides.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum System {
    #[default]
    Knockout,
    Swiss,
    League,
    Arena,
    /// Round-robin groups followed by a knockout. Each player has one hand of items for the whole
    /// tournament.
    Show,
}

/// Identifies a player in a tournament by their order of signing up, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Entrant(pub usize);

/// Identifies a team by its number. Without teams, a side has the number of its one entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Side(pub usize);

/// Identifies a pairing by the order in which the pairings were made, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PairingNo(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub side: Side,
    pub presence: Presence,
}

/// Whether an entrant is still taking part, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    In,
    Left,
    /// The player did not check in, or did not come to a game.
    Absent,
    /// The host removed the player, who cannot come back and gets no place in the standings.
    Removed,
}

/// Two sides' encounter in one round, which consists of one pairing for each board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meeting {
    /// The meeting's round, counted from 1.
    pub round: u32,
    /// The sides that meet. If there is only one, it has a bye. In a knockout both may be missing,
    /// because a meeting that nobody reached keeps its place in the bracket.
    pub sides: BySeat<Option<Side>>,
    /// Whether the meeting belongs to a knockout bracket, and so must have a winner.
    pub decisive: bool,
    /// In a bye, the side that would have been the opponent if it had not dropped out.
    pub absent: Option<Side>,
    boards: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    meeting: usize,
    /// The two players. Each has the seat that their side has in the meeting.
    pub players: BySeat<Entrant>,
    /// The seat that calls first.
    pub first: Seat,
    pub verdict: Option<Verdict>,
    /// Whether the verdict is a walkover given because the loser withdrew. Such a walkover does not
    /// show that its winner came to play.
    by_withdrawal: bool,
    /// Whether a corrected result has taken the pairing out of its bracket. It then counts for
    /// nothing, and `meeting` is an index into the contest's dropped meetings.
    dropped: bool,
}

/// The result of a pairing or of a meeting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won(Seat),
    Drawn,
    /// The player in this seat wins because the opponent did not play.
    Walkover(Seat),
    /// Neither player came, and neither scores.
    NoShow,
}

/// A meeting that has been paired but not yet added to a [`Contest`]. Tournaments store these as
/// JSON, so the fields must keep their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlannedMeeting {
    pub sides: BySeat<Option<Side>>,
    pub decisive: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub absent: Option<Side>,
    /// For each board, the two players and the seat that calls first.
    pub boards: Vec<(BySeat<Entrant>, Seat)>,
}

/// The entrants, meetings and results of one tournament. Standings and further pairings are worked
/// out from it by the other files of this folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub system: System,
    /// The most rounds that a Swiss plays. With `None`, it plays as many as a knockout would.
    pub(super) rounds: Option<u32>,
    /// Whether the top seed calls first in round 1. The caller draws this at random.
    pub top_seed_opens: bool,
    /// Whether the rules for unplayed games apply: a Swiss uses FIDE's tie-breaks for unplayed
    /// rounds, a round robin its rule for dropouts, and only a side that showed up can win a medal.
    /// This is false only for a stored tournament that ended without these rules, whose announced
    /// result must stand.
    pub unplayed_rules: bool,
    pub entries: Vec<Entry>,
    /// The entrants who started, strongest first, followed by those who joined late.
    pub(super) seeds: Vec<Entrant>,
    /// How many sides there were when round 1 was paired.
    first_sides: usize,
    pub meetings: Vec<Meeting>,
    /// The meetings that corrected results have taken out of the bracket.
    dropped_meetings: Vec<Meeting>,
    pairings: Vec<Pairing>,
}

impl System {
    /// Returns whether a player who has dropped out may come back.
    pub fn readmits(self) -> bool {
        matches!(self, Self::Swiss | Self::Arena)
    }
}

impl Verdict {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) | Self::Walkover(seat) => Some(seat),
            Self::Drawn | Self::NoShow => None,
        }
    }

    /// Returns what `seat` scores, in half points: 2 for a win and 1 for a draw.
    pub fn points(self, seat: Seat) -> u32 {
        if self == Self::Drawn { 1 } else { 2 * u32::from(self.winner() == Some(seat)) }
    }

    pub fn was_played(self) -> bool {
        matches!(self, Self::Won(_) | Self::Drawn)
    }
}

impl Meeting {
    pub fn boards(&self) -> impl Iterator<Item = PairingNo> + use<> {
        self.boards.clone().map(PairingNo)
    }

    pub fn seat_of(&self, side: Side) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.sides[seat] == Some(side))
    }

    /// Returns the side that `side` meets here, or would have met if that had not dropped out.
    pub fn opponent_of(&self, side: Side) -> Option<Side> {
        self.sides[self.seat_of(side)?.other()].or(self.absent)
    }

    /// Returns the side that has a bye, if the meeting has just one side.
    pub fn bye(&self) -> Option<Side> {
        self.sides.host.xor(self.sides.guest)
    }
}

impl Pairing {
    pub fn is_dropped(&self) -> bool {
        self.dropped
    }

    pub fn seat_of(&self, entrant: Entrant) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat] == entrant)
    }
}

impl Contest {
    pub const MAX_PLAYERS: usize = 256;

    pub fn new(system: System, rounds: Option<u32>) -> Self {
        Self {
            system,
            rounds,
            top_seed_opens: true,
            unplayed_rules: true,
            entries: Vec::new(),
            seeds: Vec::new(),
            first_sides: 0,
            meetings: Vec::new(),
            dropped_meetings: Vec::new(),
            pairings: Vec::new(),
        }
    }

    /// The system may change only before the start, and `rounds` must cover those that are paired.
    pub fn set_format(&mut self, system: System, rounds: Option<u32>) {
        (self.system, self.rounds) = (system, rounds);
    }

    /// Signs up a new entrant, who must have the next free number, or signs an earlier one up
    /// again.
    pub fn enter(&mut self, entrant: Entrant, team: Option<Side>) {
        let entry = Entry { side: team.unwrap_or(Side(entrant.0)), presence: Presence::In };
        match self.entries.get_mut(entrant.0) {
            Some(earlier) => *earlier = entry,
            None => self.entries.push(entry),
        }
        if !self.seeds.is_empty() && !self.has_started(entrant) {
            self.seeds.push(entrant);
        }
    }

    /// Takes an entrant out of the tournament. If they have a pairing without a verdict, their
    /// opponent wins it by a walkover.
    pub fn withdraw(&mut self, entrant: Entrant, why: Presence) {
        self[entrant].presence = why;
        for pairing in self.pairings.iter_mut().filter(|pairing| !pairing.dropped) {
            if let (None, Some(seat)) = (pairing.verdict, pairing.seat_of(entrant)) {
                pairing.verdict = Some(Verdict::Walkover(seat.other()));
                pairing.by_withdrawal = true;
            }
        }
    }

    pub fn start(&mut self, seeds: Vec<Entrant>) {
        self.seeds = seeds;
    }

    pub fn add_round(&mut self, planned: &[PlannedMeeting]) {
        let round = self.round() + 1;
        if round == 1 {
            self.first_sides = self.sides().len();
        }
        for planned in planned {
            let meeting = self.add_pairings(planned, round, self.meetings.len());
            self.meetings.push(meeting);
        }
    }

    /// Adds a latecomer's meeting to the latest round. If the opponent had a bye there, the meeting
    /// takes that bye's place.
    pub fn add_late_meeting(&mut self, planned: &PlannedMeeting) {
        let round = self.round();
        let is_replaced = |meeting: &Meeting| {
            let sides = [planned.sides.host, planned.sides.guest];
            meeting.round == round && meeting.bye().is_some_and(|side| sides.contains(&Some(side)))
        };
        let index = self.meetings.iter().position(is_replaced).unwrap_or(self.meetings.len());
        let meeting = self.add_pairings(planned, round, index);
        match self.meetings.get_mut(index) {
            Some(bye) => *bye = meeting,
            None => self.meetings.push(meeting),
        }
    }

    /// Adds the pairings of `planned`, and returns their meeting, which belongs at index `meeting`.
    fn add_pairings(&mut self, planned: &PlannedMeeting, round: u32, meeting: usize) -> Meeting {
        let PlannedMeeting { sides, decisive, absent, ref boards } = *planned;
        let start = self.pairings.len();
        let pairing = |&(players, first)| Pairing {
            meeting,
            players,
            first,
            verdict: None,
            by_withdrawal: false,
            dropped: false,
        };
        self.pairings.extend(boards.iter().map(pairing));
        Meeting { round, sides, decisive, absent, boards: start..self.pairings.len() }
    }

    /// Sets a pairing's verdict. A walkover set here means that its winner was ready to play.
    pub fn decide(&mut self, pairing: PairingNo, verdict: Verdict) {
        let pairing = &mut self.pairings[pairing.0];
        pairing.verdict = Some(verdict);
        pairing.by_withdrawal = false;
    }

    /// Gives a pairing the verdict that it had in `earlier`, a copy of it. That may be none.
    pub fn restore(&mut self, pairing: PairingNo, earlier: Pairing) {
        let pairing = &mut self.pairings[pairing.0];
        (pairing.verdict, pairing.by_withdrawal) = (earlier.verdict, earlier.by_withdrawal);
    }

    /// Puts `planned` in the place of the meeting with this index. Its pairings get new numbers.
    pub fn replace_meeting(&mut self, index: usize, planned: &PlannedMeeting) {
        let new = self.add_pairings(planned, self.meetings[index].round, index);
        let old = std::mem::replace(&mut self.meetings[index], new);
        self.drop_meeting(old);
    }

    /// Takes back the rounds after `round`, so that they can be paired again.
    pub fn drop_rounds_after(&mut self, round: u32) {
        while let Some(meeting) = self.meetings.pop_if(|meeting| meeting.round > round) {
            self.drop_meeting(meeting);
        }
    }

    fn drop_meeting(&mut self, meeting: Meeting) {
        for pairing in &mut self.pairings[meeting.boards.clone()] {
            (pairing.dropped, pairing.meeting) = (true, self.dropped_meetings.len());
        }
        self.dropped_meetings.push(meeting);
    }

    /// Returns the latest round that has been paired, or 0 before the first.
    pub fn round(&self) -> u32 {
        self.meetings.last().map_or(0, |meeting| meeting.round)
    }

    pub fn meetings_in(&self, round: u32) -> &[Meeting] {
        let end_of = |round| self.meetings.partition_point(|meeting| meeting.round <= round);
        &self.meetings[end_of(round.saturating_sub(1))..end_of(round)]
    }

    pub fn meeting_of(&self, pairing: PairingNo) -> &Meeting {
        let meetings = if self[pairing].dropped { &self.dropped_meetings } else { &self.meetings };
        &meetings[self[pairing].meeting]
    }

    /// Returns the pairings in the order in which they were made, without the dropped ones.
    pub fn pairings(&self) -> impl DoubleEndedIterator<Item = (PairingNo, &Pairing)> {
        let all = self.pairings.iter().enumerate();
        all.map(|(number, pairing)| (PairingNo(number), pairing)).filter(|(_, one)| !one.dropped)
    }

    pub fn open_pairings(&self) -> impl Iterator<Item = PairingNo> {
        self.pairings().filter(|(_, pairing)| pairing.verdict.is_none()).map(|(number, _)| number)
    }

    /// Returns everyone who has ever signed up, in their order of signing up.
    pub fn entrants(&self) -> impl Iterator<Item = Entrant> + use<> {
        (0..self.entries.len()).map(Entrant)
    }

    /// Returns the entrants who have not dropped out, in their order of signing up.
    pub fn present(&self) -> impl Iterator<Item = Entrant> {
        self.entrants().filter(|&entrant| self[entrant].presence == Presence::In)
    }

    pub fn has_started(&self, entrant: Entrant) -> bool {
        self.seeds.contains(&entrant)
    }

    /// Returns everyone who has started for `side`, strongest first, even if they have dropped out.
    pub fn members(&self, side: Side) -> impl Iterator<Item = Entrant> {
        self.seeds.iter().copied().filter(move |&entrant| self[entrant].side == side)
    }

    /// Returns the sides that have started, ordered by the seed of their strongest player.
    pub fn sides(&self) -> Vec<Side> {
        let mut sides = Vec::new();
        for side in self.seeds.iter().map(|&entrant| self[entrant].side) {
            if !sides.contains(&side) {
                sides.push(side);
            }
        }
        sides
    }

    /// Returns how many sides there are, without those that came after round 1 was paired.
    pub(super) fn punctual_sides(&self) -> usize {
        if self.round() == 0 { self.sides().len() } else { self.first_sides }
    }

    /// Returns the side's meeting in the latest round.
    pub fn latest_meeting_of(&self, side: Side) -> Option<&Meeting> {
        self.meetings_in(self.round()).iter().find(|meeting| meeting.seat_of(side).is_some())
    }

    /// Divides the sides into groups. The seeds are dealt out back and forth, so that the groups
    /// are about equally strong. Every system but a show has a single group.
    pub(super) fn groups(&self) -> Vec<Vec<Side>> {
        let sides = self.sides();
        if self.system != System::Show || sides.len() <= MAX_SINGLE_GROUP {
            return vec![sides];
        }
        let count = sides.len().div_ceil(GROUP_SIZE);
        let mut groups = vec![Vec::new(); count];
        for (side, group) in sides.into_iter().zip((0..count).chain((0..count).rev()).cycle()) {
            groups[group].push(side);
        }
        groups
    }

    /// Returns whether `side` has a player who has not dropped out.
    pub fn is_active(&self, side: Side) -> bool {
        self.members(side).any(|entrant| self[entrant].presence == Presence::In)
    }

    /// Returns whether a bracket is being played, and `side` has lost in it or has not reached it.
    pub fn is_knocked_out(&self, side: Side) -> bool {
        let is_in_bracket = self.meetings.last().is_some_and(|meeting| meeting.decisive);
        let goes_on =
            |meeting| self.outcome(meeting).is_none() || self.winner(meeting) == Some(side);
        is_in_bracket && !self.latest_meeting_of(side).is_some_and(goes_on)
    }

    /// Returns whether the player has played a game, or was ready for one that their opponent
    /// missed.
    pub fn has_shown_up(&self, entrant: Entrant) -> bool {
        self.pairings().any(|(_, pairing)| match (pairing.seat_of(entrant), pairing.verdict) {
            (Some(seat), Some(Verdict::Walkover(winner))) => {
                seat == winner && !pairing.by_withdrawal
            }
            (Some(_), Some(verdict)) => verdict.was_played(),
            _ => false,
        })
    }

    pub fn has_pairing(&self, pairing: PairingNo) -> bool {
        pairing.0 < self.pairings.len()
    }

    /// Returns the half points that each side has won on the meeting's boards so far.
    pub fn board_points(&self, meeting: &Meeting) -> BySeat<u32> {
        let verdicts = || meeting.boards().filter_map(|board| self[board].verdict);
        BySeat::from_fn(|seat| verdicts().map(|verdict| verdict.points(seat)).sum())
    }

    /// Returns the result of a whole meeting, or `None` while one of its boards has no verdict. In
    /// a knockout, a tie between teams goes to the winner of the highest board that has a winner.
    pub fn outcome(&self, meeting: &Meeting) -> Option<Verdict> {
        let verdicts: Vec<_> =
            meeting.boards().map(|board| self[board].verdict).collect::<Option<_>>()?;
        let points = self.board_points(meeting);
        let ahead = Seat::BOTH.into_iter().find(|&seat| points[seat] > points[seat.other()]);
        let top_board =
            verdicts.iter().find_map(|verdict| verdict.winner()).filter(|_| meeting.decisive);
        Some(match (meeting.bye().and_then(|side| meeting.seat_of(side)), &verdicts[..]) {
            (Some(seat), _) => Verdict::Walkover(seat),
            (None, &[only]) => only,
            (None, _) if points == BySeat::default() => Verdict::NoShow,
            (None, _) => ahead.or(top_board).map_or(Verdict::Drawn, Verdict::Won),
        })
    }

    pub fn winner(&self, meeting: &Meeting) -> Option<Side> {
        meeting.sides[self.outcome(meeting)?.winner()?]
    }
}

impl Index<Entrant> for Contest {
    type Output = Entry;

    fn index(&self, entrant: Entrant) -> &Entry {
        &self.entries[entrant.0]
    }
}

impl IndexMut<Entrant> for Contest {
    fn index_mut(&mut self, entrant: Entrant) -> &mut Entry {
        &mut self.entries[entrant.0]
    }
}

impl Index<PairingNo> for Contest {
    type Output = Pairing;

    fn index(&self, pairing: PairingNo) -> &Pairing {
        &self.pairings[pairing.0]
    }
}
