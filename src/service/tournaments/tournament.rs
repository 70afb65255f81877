//! A tournament's state, as the steps of its log build it up.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use jiff::Timestamp;

use super::{
    corrections::Ruling,
    game::TournamentGame,
    info::{EnteredPlayer, TournamentInfo},
    repeat::Sequel,
    step::{BestGame, PlanEdit, RunningGame, TournamentEnd, TournamentStep},
};
use crate::{
    competition::{self, Contest, Entrant, PairingNo, Presence, System},
    rules::{BySeat, Hand, Seat},
    service::{
        GameId, MessageId, Player, PlayerId, Room, RoomId, RoomKind,
        commit::{CorrectionNews, TournamentNews},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub info: Arc<TournamentInfo>,
    /// How many steps were taken.
    pub revision: u32,
    pub progress: TournamentPhase,
    /// When the host paused the tournament, if it is paused. No new game begins meanwhile.
    pub paused: Option<Timestamp>,
    pub contest: Contest,
    /// The players, indexed by their [`Entrant`] numbers.
    pub people: Vec<Arc<EnteredPlayer>>,
    /// In a show, the items that each player has left.
    pub hands: BTreeMap<Entrant, Hand>,
    pub checked_in: BTreeSet<Entrant>,
    /// When the start was last set or removed, which at first is the tournament's creation.
    pub start_set: Timestamp,
    /// How often an edit has closed a check-in that was open.
    pub check_ins_closed: u32,
    /// How often the players were pinged about a new time, since the latest round was paired.
    pub time_pings: u32,
    /// The sign-up message, which shows the standings once the tournament has begun.
    pub message: Option<MessageId>,
    /// The rooms where the games are played, one game in each at a time.
    pub threads: Vec<RoomId>,
    /// How many threads were ever made for the tournament, including deleted ones.
    pub threads_made: usize,
    /// The pairings that have a live game.
    pub running_games: BTreeMap<PairingNo, RunningGame>,
    /// The last game of each open pairing that has had one.
    pub interrupted: BTreeMap<PairingNo, GameId>,
    /// The best game so far.
    pub highlight: Option<BestGame>,
    /// The results that hosts have set, oldest first.
    pub rulings: Vec<Ruling>,
    /// When the tournament ended, and the phase that it was in until then.
    pub ended: Option<(Timestamp, TournamentPhase)>,
    /// When the tournament was started.
    pub began: Option<Timestamp>,
    /// What became of its series at its end, if it repeats.
    pub sequel: Option<Sequel>,
    /// Whether the tournament is over, and its front end has cleaned up after it.
    pub closed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentPhase {
    SignUp {
        starts: Option<Timestamp>,
        checking_in: bool,
    },
    Running {
        /// When the latest round was paired.
        since: Timestamp,
        /// When the break after that round ends, once it has begun.
        next: Option<Timestamp>,
        /// When an arena stops pairing its players.
        ends: Option<Timestamp>,
    },
    Over(TournamentEnd),
}

impl Tournament {
    pub fn new(info: TournamentInfo, people: Vec<Arc<EnteredPlayer>>) -> Self {
        let mut contest = Contest::new(info.plan.system, info.plan.rounds);
        // The millisecond of its creation serves as a coin toss that is stored.
        contest.top_seed_opens = info.created.as_millisecond() % 2 == 0;
        Self {
            revision: 0,
            progress: TournamentPhase::SignUp { starts: info.plan.starts, checking_in: false },
            paused: None,
            contest,
            people,
            hands: BTreeMap::new(),
            checked_in: BTreeSet::new(),
            start_set: info.created,
            check_ins_closed: 0,
            time_pings: 0,
            message: None,
            threads: Vec::new(),
            threads_made: 0,
            running_games: BTreeMap::new(),
            interrupted: BTreeMap::new(),
            highlight: None,
            rulings: Vec::new(),
            ended: None,
            began: None,
            sequel: None,
            closed: false,
            info: Arc::new(info),
        }
    }

    /// The caller must have checked that the step is possible.
    pub fn apply(&mut self, step: &TournamentStep) {
        self.revision += 1;
        match *step {
            TournamentStep::Enter(entrant, team) => self.contest.enter(entrant, team),
            TournamentStep::SetHand(entrant, hand) => drop(self.hands.insert(entrant, hand)),
            TournamentStep::CheckIn(entrant) => drop(self.checked_in.insert(entrant)),
            TournamentStep::Withdraw(entrant, why) => self.contest.withdraw(entrant, why),
            TournamentStep::OpenCheckIn { starts } => {
                self.progress = TournamentPhase::SignUp { starts: Some(starts), checking_in: true };
            }
            TournamentStep::Edit(ref edit) => self.apply_edit(edit),
            TournamentStep::MoveStart { starts, at, keeps_check_in } => {
                if !keeps_check_in {
                    self.check_ins_closed += u32::from(self.is_checking_in());
                    self.checked_in.clear();
                }
                self.progress = TournamentPhase::SignUp { starts, checking_in: keeps_check_in };
                self.start_set = at;
            }
            TournamentStep::Cohosts => {}
            TournamentStep::Pinged => self.time_pings += 1,
            TournamentStep::Start { ref seeds, at } => {
                self.contest.start(seeds.clone());
                self.began = Some(at);
                let ends = self.info.plan.length.map(|length| at + length);
                self.progress = TournamentPhase::Running { since: at, next: None, ends };
            }
            TournamentStep::Round { ref draws, at } => {
                self.contest.add_round(draws);
                self.time_pings = 0;
                if let TournamentPhase::Running { since, next, .. } = &mut self.progress {
                    (*since, *next) = (at, None);
                }
            }
            TournamentStep::LateMeeting(ref planned) => self.contest.add_late_meeting(planned),
            TournamentStep::Rest { until } => {
                if let TournamentPhase::Running { next, .. } = &mut self.progress {
                    *next = Some(until);
                }
            }
            TournamentStep::Decide(pairing, verdict) => {
                self.contest.decide(pairing, verdict);
                self.interrupted.remove(&pairing);
            }
            TournamentStep::Correct(ref correction) => self.apply_correction(correction),
            TournamentStep::Pause(at) => self.paused = Some(at),
            TournamentStep::Resume(at) => {
                if let (Some(paused), TournamentPhase::Running { ends: Some(ends), .. }) =
                    (self.paused.take(), &mut self.progress)
                {
                    *ends = ends.checked_add(at.duration_since(paused)).unwrap_or(Timestamp::MAX);
                }
            }
            TournamentStep::Posted(message) => self.message = Some(message),
            TournamentStep::AddThread(thread) => {
                self.threads.push(thread);
                self.threads_made += usize::from(thread != self.info.channel);
            }
            TournamentStep::DropThread(thread) => self.threads.retain(|&other| other != thread),
            TournamentStep::GameStarted(pairing, running) => {
                _ = self.running_games.insert(pairing, running)
            }
            TournamentStep::GameEnded(pairing, candidate) => {
                self.interrupted.extend(
                    self.running_games.remove(&pairing).map(|running| (pairing, running.game)),
                );
                // The closest finish is best. Ties go to the longer game, and then to the later one.
                let games = candidate.into_iter().chain(self.highlight);
                self.highlight =
                    games.min_by_key(|game| (game.left, std::cmp::Reverse(game.calls)));
            }
            TournamentStep::End(end, at) => {
                self.ended = Some((at, self.progress));
                (self.progress, self.paused) = (TournamentPhase::Over(end), None)
            }
            TournamentStep::Sequel(ref sequel) => self.sequel = Some(sequel.clone()),
            TournamentStep::Close => self.closed = true,
        }
    }

    fn apply_edit(&mut self, PlanEdit { name, plan, sides }: &PlanEdit) {
        if let (TournamentPhase::Running { ends: Some(ends), .. }, Some(old), Some(new)) =
            (&mut self.progress, self.info.plan.length, plan.length)
        {
            *ends = ends.checked_add(new - old).unwrap_or(Timestamp::MAX);
        }
        self.contest.set_format(plan.system, plan.rounds);
        for (entry, &side) in self.contest.entries.iter_mut().zip(sides.iter().flatten()) {
            entry.side = side;
        }
        if plan.system != System::Show {
            self.hands.clear();
        }
        let info = Arc::make_mut(&mut self.info);
        (info.name, info.plan) = (name.clone(), plan.clone());
    }

    /// Whether the tournament has every player and pairing that a stored announcement names, and
    /// is still over if the announcement says so.
    pub fn knows(&self, news: &TournamentNews) -> bool {
        match *news {
            TournamentNews::Reminder(ref entrants)
            | TournamentNews::Edited { pinged: ref entrants, .. }
            | TournamentNews::CalledOff(ref entrants)
            | TournamentNews::Began { absent: ref entrants } => {
                entrants.iter().all(|&entrant| self.has_entrant(entrant))
            }
            TournamentNews::Added(entrant) | TournamentNews::Removed(entrant) => {
                self.has_entrant(entrant)
            }
            TournamentNews::PairedLate { latecomer, opponent } => {
                [latecomer, opponent].iter().all(|side| self.contest.sides().contains(side))
            }
            TournamentNews::Ruled(pairing, _) => self.contest.has_pairing(pairing),
            TournamentNews::Correction(news) => {
                news.pairing().is_none_or(|pairing| self.contest.has_pairing(pairing))
                    && (news != CorrectionNews::Podium || self.is_finished())
            }
            TournamentNews::Ended => self.is_over(),
            _ => true,
        }
    }

    pub(super) fn has_entrant(&self, entrant: Entrant) -> bool {
        entrant.0 < self.contest.entries.len()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.progress, TournamentPhase::Over(_))
    }

    pub fn is_checking_in(&self) -> bool {
        matches!(self.progress, TournamentPhase::SignUp { checking_in: true, .. })
    }

    /// The players who have neither dropped out nor been knocked out, in their order of signing up.
    pub fn contenders(&self) -> Vec<Entrant> {
        let contest = &self.contest;
        contest
            .present()
            .filter(|&entrant| !contest.is_knocked_out(contest[entrant].side))
            .collect()
    }

    /// Whether new games may begin.
    pub fn is_in_play(&self) -> bool {
        matches!(self.progress, TournamentPhase::Running { .. }) && self.paused.is_none()
    }

    /// Whether someone who has not been playing can join by themselves. This stays true in an arena
    /// whose time is up, so check [`Self::is_time_up`] too before admitting anyone.
    pub fn takes_newcomers(&self) -> bool {
        match self.progress {
            TournamentPhase::SignUp { .. } => true,
            TournamentPhase::Running { ends, .. } => {
                ends.is_some() || competition::takes_latecomers(&self.contest)
            }
            TournamentPhase::Over(_) => false,
        }
    }

    /// Whether this is an arena that has stopped pairing. Its time does not run during a pause.
    pub fn is_time_up(&self, now: Timestamp) -> bool {
        let now = self.paused.unwrap_or(now);
        matches!(self.progress, TournamentPhase::Running { ends: Some(ends), .. } if now >= ends)
    }

    pub fn has_teams(&self) -> bool {
        !self.info.plan.teams.is_empty()
    }

    pub fn entrant(&self, person: PlayerId) -> Option<Entrant> {
        self.people.iter().position(|entered| entered.player == Player::Person(person)).map(Entrant)
    }

    pub fn player(&self, entrant: Entrant) -> Player {
        self.people[entrant.0].player
    }

    /// The tournament's channel, or one of its threads, as a room.
    pub fn room(&self, id: RoomId) -> Room {
        let TournamentInfo { guild, channel, .. } = *self.info;
        Room { id, kind: RoomKind::Server(guild), parent: (id != channel).then_some(channel) }
    }

    /// Whether a game of this pairing could still count.
    pub fn awaits(&self, pairing: PairingNo) -> bool {
        !self.is_over()
            && self.contest.has_pairing(pairing)
            && self.contest[pairing].verdict.is_none()
            && !self.contest[pairing].is_dropped()
    }

    /// The pairings that should have a game, and have none. A correction can leave a player with two
    /// open pairings, which they play one after the other.
    pub fn waiting_pairings(&self) -> impl Iterator<Item = PairingNo> {
        let players =
            |pairing: PairingNo| Seat::BOTH.map(|seat| self.contest[pairing].players[seat]);
        let mut busy = BTreeSet::from_iter(self.running_games.keys().copied().flat_map(players));
        self.contest.open_pairings().filter(move |&pairing| {
            let were_free = players(pairing).map(|player| busy.insert(player));
            self.is_in_play() && were_free == [true, true]
        })
    }

    /// The threads without a game of this tournament. The channel itself comes last, if it is one.
    pub fn free_threads(&self) -> Vec<RoomId> {
        let mut free = self.threads.clone();
        free.retain(|&thread| self.running_games.values().all(|running| running.thread != thread));
        free.sort_by_key(|&thread| thread == self.info.channel);
        free
    }

    pub fn tournament_game(&self, pairing: PairingNo) -> TournamentGame {
        let (meeting, system) = (self.contest.meeting_of(pairing), self.contest.system);
        TournamentGame {
            tournament: self.info.id,
            pairing,
            round: (system != System::Arena).then_some(meeting.round),
            decisive: meeting.decisive,
            items_carry_over: system == System::Show,
        }
    }

    /// The items that the pairing's players bring, if items carry over from game to game.
    pub fn hands_for(&self, pairing: PairingNo) -> Option<BySeat<Hand>> {
        self.contest[pairing].players.map(|entrant| self.hands.get(&entrant).copied()).complete()
    }

    /// The players who hold the tournament's title.
    pub fn champions(&self) -> Vec<Entrant> {
        let finished = self.is_finished();
        let top =
            competition::podium(&self.contest).first().filter(|_| finished).map(|line| line.side);
        top.into_iter().flat_map(|side| self.medallists_of(side)).collect()
    }

    /// The players who share in the side's medal. Of a team, that leaves out the members who were
    /// removed, and those who dropped out without showing up.
    pub fn medallists_of(&self, side: competition::Side) -> impl Iterator<Item = Entrant> {
        let has_earned_it = |&member: &Entrant| match self.contest[member].presence {
            Presence::In => true,
            Presence::Removed => false,
            Presence::Left | Presence::Absent => {
                !self.contest.unplayed_rules || self.contest.has_shown_up(member)
            }
        };
        self.contest.members(side).filter(has_earned_it)
    }
}
