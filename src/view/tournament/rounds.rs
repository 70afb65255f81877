//! The view models of a tournament's rounds: who meets whom, and how each meeting stands.

use super::labels;
use crate::{
    competition::{Meeting, PairingNo, Verdict},
    rules::{BySeat, Seat},
    service::tournaments::{RunningGame, Tournament},
    view::{Localiser, RichText},
};

pub struct RoundView {
    pub title: String,
    pub meetings: Vec<MeetingView>,
}

/// Who takes one side of a meeting.
#[derive(Clone, Debug, PartialEq)]
pub enum Slot {
    Taken(RichText),
    /// The winner of a meeting that has no result yet.
    Undecided,
    /// Nobody, so the other side has a bye.
    Empty,
}

/// Two players or two teams who meet in a round.
pub struct MeetingView {
    pub sides: BySeat<Slot>,
    /// In a bye, the opponent who has dropped out, if there was one.
    pub absent: Option<RichText>,
    /// The points that two teams have scored so far. `None` between single players, and in a bye.
    pub team_points: Option<BySeat<String>>,
    pub winner: Option<Seat>,
    /// The meeting's pairings: one between players, and several between teams.
    pub pairings: Vec<PairingView>,
}

/// Two players who play one game or one match.
pub struct PairingView {
    pub names: BySeat<RichText>,
    /// `None` until the pairing is decided.
    pub points: Option<BySeat<String>>,
    pub winner: Option<Seat>,
    /// Whether the pairing was decided without being played.
    pub is_walkover: bool,
    /// The game that is being played for the pairing, with the score of its match.
    pub running: Option<RunningGame>,
}

impl RoundView {
    pub(super) fn new(loc: Localiser, tournament: &Tournament, number: u32) -> Self {
        let meetings = tournament.contest.meetings_in(number).iter();
        Self {
            title: labels::round(loc, &tournament.contest, number),
            meetings: meetings.map(|meeting| MeetingView::new(loc, tournament, meeting)).collect(),
        }
    }

    /// The meetings that have a game running, as an arena shows them in place of a round.
    pub fn playing_now(loc: Localiser, tournament: &Tournament) -> Option<Self> {
        let meeting =
            |&pairing| MeetingView::new(loc, tournament, tournament.contest.meeting_of(pairing));
        let meetings = Vec::from_iter(tournament.running_games.keys().map(meeting));
        (!meetings.is_empty()).then(|| Self { title: loc.plain("heading-playing"), meetings })
    }

    /// The rounds of a bracket that are yet to be paired, with the sides that are known to reach them.
    pub fn upcoming(loc: Localiser, tournament: &Tournament) -> Vec<Self> {
        let contest = &tournament.contest;
        let latest = contest.meetings_in(contest.round()).iter();
        let in_bracket = latest.filter(|meeting| meeting.decisive && !tournament.is_over());
        // A winner who has dropped out since is left out of the next round.
        let advancing = |meeting: &Meeting| match contest.winner(meeting) {
            Some(side) if contest.is_active(side) => {
                Slot::Taken(labels::side(loc, tournament, side))
            }
            _ if contest.outcome(meeting).is_some() => Slot::Empty,
            _ => Slot::Undecided,
        };
        let mut slots = Vec::from_iter(in_bracket.map(advancing));
        let mut rounds = Vec::new();
        let mut number = contest.round();
        while slots.len() > 1 {
            number += 1;
            let meetings = Vec::from_iter(slots.chunks_exact(2).map(|pair| MeetingView {
                sides: BySeat { host: pair[0].clone(), guest: pair[1].clone() },
                absent: None,
                team_points: None,
                winner: None,
                pairings: Vec::new(),
            }));
            slots = meetings.iter().map(MeetingView::advancing_unplayed).collect();
            let title = labels::bracket_round(loc, meetings.len(), number);
            rounds.push(Self { title, meetings });
        }
        rounds
    }
}

impl MeetingView {
    fn new(loc: Localiser, tournament: &Tournament, meeting: &Meeting) -> Self {
        let contest = &tournament.contest;
        let taken = |side| Slot::Taken(labels::side(loc, tournament, side));
        let is_between_teams = tournament.has_teams() && meeting.sides.complete().is_some();
        let pairing = |number| PairingView::new(loc, tournament, number, contest[number].verdict);
        Self {
            sides: meeting.sides.map(|side| side.map_or(Slot::Empty, taken)),
            absent: meeting.absent.map(|side| labels::side(loc, tournament, side)),
            team_points: is_between_teams
                .then(|| contest.board_points(meeting).map(labels::half_points)),
            winner: contest.winner(meeting).and_then(|side| meeting.seat_of(side)),
            pairings: meeting.boards().map(pairing).collect(),
        }
    }

    /// The name of the side that has no opponent, if there is one.
    pub fn bye(&self) -> Option<&RichText> {
        match (&self.sides.host, &self.sides.guest) {
            (Slot::Taken(name), Slot::Empty) | (Slot::Empty, Slot::Taken(name)) => Some(name),
            _ => None,
        }
    }

    /// Who goes on from this meeting, as far as that is known before it is played.
    fn advancing_unplayed(&self) -> Slot {
        match (&self.sides.host, &self.sides.guest) {
            (only, Slot::Empty) | (Slot::Empty, only) => only.clone(),
            _ => Slot::Undecided,
        }
    }
}

impl PairingView {
    /// The `verdict` is given apart, because an announcement shows the one that it was made for.
    pub fn new(
        loc: Localiser,
        tournament: &Tournament,
        pairing: PairingNo,
        verdict: Option<Verdict>,
    ) -> Self {
        let players = tournament.contest[pairing].players;
        let points =
            |verdict: Verdict| BySeat::from_fn(|seat| labels::half_points(verdict.points(seat)));
        let running = tournament.running_games.get(&pairing).filter(|_| tournament.awaits(pairing));
        Self {
            names: players.map(|entrant| labels::entrant(loc, tournament, entrant)),
            points: verdict.map(points),
            winner: verdict.and_then(Verdict::winner),
            is_walkover: verdict.is_some_and(|verdict| !verdict.was_played()),
            running: running.copied(),
        }
    }
}
