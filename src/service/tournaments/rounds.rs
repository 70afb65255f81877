//! Takes a tournament from its start, through its rounds, to its end.

use std::sync::Arc;

use jiff::Timestamp;
use rand::seq::IteratorRandom;

use super::{
    change::TournamentChange,
    repeat::continue_series,
    schedule::{self, DueStep},
    sql,
    step::{TournamentEnd, TournamentStep},
    tournament::TournamentPhase,
    upcoming::feed_announcement,
};
use crate::{
    competition::{self, Entrant, Presence, System},
    db::Database,
    rules::Hand,
    service::{
        Calendar, IdGenerator, Player, Refusal, SolverPool, SolverQueue, TournamentRefusal,
        commit::{AnnouncementKind, FeedNews, TitleSource, TournamentNews},
        ratings, seasons, servers,
    },
};

/// One message has room for this many mentions.
pub const MENTIONS_PER_MESSAGE: usize = 64;

/// Each method adds steps and announcements to a change, which its caller commits.
pub struct Rounds {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) solver: Arc<SolverPool>,
}

impl Rounds {
    pub async fn take_due_step(
        &self,
        mut change: TournamentChange,
    ) -> Result<TournamentChange, Refusal> {
        let (tournament, now) = (&change.tournament, self.calendar.now());
        let not_checked_in =
            tournament.contest.present().filter(|entrant| !tournament.checked_in.contains(entrant));
        let not_checked_in = Vec::from_iter(not_checked_in);
        match schedule::due_step(tournament, now) {
            None => {}
            Some(DueStep::OpenCheckIn { starts }) => {
                let is_moved = !matches!(
                    tournament.progress,
                    TournamentPhase::SignUp { starts: Some(planned), .. } if planned == starts
                );
                if is_moved {
                    self.tell_feed(&mut change, FeedNews::Moved).await?;
                }
                change.step(TournamentStep::OpenCheckIn { starts });
                for entrants in not_checked_in.chunks(MENTIONS_PER_MESSAGE) {
                    change.announce(None, TournamentNews::Reminder(entrants.into()));
                }
            }
            Some(DueStep::Start) => {
                for &absent in &not_checked_in {
                    change.step(TournamentStep::Withdraw(absent, Presence::Absent));
                }
                match self.start(&mut change).await {
                    Ok(()) => {
                        change.announce(None, TournamentNews::Began { absent: not_checked_in })
                    }
                    Err(Refusal::Tournament(_)) => {
                        self.end(&mut change, None, TournamentEnd::TooFew).await?
                    }
                    Err(failure) => return Err(failure),
                }
            }
            Some(DueStep::Rest) => {
                let zone = tournament.info.zone(&self.db, &self.calendar).await?;
                let break_end = schedule::break_end(tournament, now, &zone);
                self.go_to_next_round(&mut change, now, break_end).await?;
            }
            Some(DueStep::Round) => self.go_to_next_round(&mut change, now, None).await?,
            Some(DueStep::ArenaPairs) => {
                let contest = tournament.contest.clone();
                let draws = self
                    .solver
                    .run(SolverQueue::Quick, move || competition::arena_pairs(&contest))
                    .await?;
                if !draws.is_empty() {
                    change.step(TournamentStep::Round { draws, at: now });
                }
            }
            Some(DueStep::WithdrawForgotten(entrant)) => {
                change.step(TournamentStep::Withdraw(entrant, Presence::Left));
            }
            Some(DueStep::End(end)) => self.end(&mut change, None, end).await?,
        }
        Ok(change)
    }

    /// Seeds the players by the lower bounds of their ratings, so that a rating from few games counts
    /// for less. Equal players keep the order in which they joined.
    pub async fn start(&self, change: &mut TournamentChange) -> Result<(), Refusal> {
        let (tournament, now) = (&change.tournament, self.calendar.now());
        let mut seeds = Vec::from_iter(tournament.contest.present());
        let side = |&entrant: &Entrant| tournament.contest[entrant].side;
        if seeds.iter().all(|other| side(other) == side(&seeds[0])) {
            return Err(TournamentRefusal::TooFew.into());
        }
        let person = |&entrant: &Entrant| tournament.player(entrant).person();
        let people = Vec::from_iter(seeds.iter().filter_map(person));
        let rated = ratings::sql::ratings_of(&self.db, tournament.info.guild, &people).await?;
        let strength = |entrant: &Entrant| {
            let player = person(entrant).and_then(|player| rated.get(&player));
            player.map(|player| player.rating_at(now)).unwrap_or_default().lower_bound()
        };
        seeds.sort_by(|one, other| strength(other).total_cmp(&strength(one)));
        for &entrant in &seeds {
            deal_missing_hand(change, entrant);
        }
        change.step(TournamentStep::Start { seeds, at: now });
        Ok(())
    }

    /// Ends the tournament. If it was played to its end, its champions get their title, and its
    /// medallists any season points. If it repeats, the next one opens.
    pub async fn end(
        &self,
        change: &mut TournamentChange,
        by: Option<Player>,
        end: TournamentEnd,
    ) -> Result<(), Refusal> {
        change.step(TournamentStep::End(end, self.calendar.now()));
        change.announce(by, TournamentNews::Ended);
        let place_points = seasons::places::award(&self.db, &change.tournament).await?;
        change.transaction.writes.extend(place_points);
        if end != TournamentEnd::Finished {
            for entrants in change.tournament.contenders().chunks(MENTIONS_PER_MESSAGE).skip(1) {
                change.announce(by, TournamentNews::CalledOff(entrants.into()));
            }
        }
        let (info, champions) = (&change.tournament.info, change.tournament.champions());
        if !champions.is_empty() {
            change
                .transaction
                .writes
                .extend(champions.into_iter().map(|entrant| sql::give_title(info.id, entrant)));
            let result = AnnouncementKind::Tournament(info.id, TournamentNews::Ended);
            let more = servers::announce_title(
                &self.db,
                &self.ids,
                info.guild,
                info.channel,
                result,
                TitleSource::Tournament(info.id),
            );
            change.transaction.announcements.extend(more.await?);
        }
        if end != TournamentEnd::Finished {
            self.tell_feed(change, FeedNews::Off).await?;
        }
        continue_series(&self.db, &self.calendar, &self.ids, change).await
    }

    pub async fn tell_feed(
        &self,
        change: &mut TournamentChange,
        news: FeedNews,
    ) -> Result<(), Refusal> {
        let announcement = feed_announcement(&self.db, &self.ids, &change.tournament.info, news);
        change.transaction.announcements.extend(announcement.await?);
        Ok(())
    }

    /// Begins the break before the next round, or else pairs that round. If it could not be paired, the
    /// tournament ends at once, so that nobody waits through a break for nothing.
    async fn go_to_next_round(
        &self,
        change: &mut TournamentChange,
        at: Timestamp,
        break_end: Option<Timestamp>,
    ) -> Result<(), Refusal> {
        let contest = change.tournament.contest.clone();
        let Some(draws) =
            self.solver.run(SolverQueue::Quick, move || competition::next_round(&contest)).await?
        else {
            return self.end(change, None, TournamentEnd::Finished).await;
        };
        if let Some(until) = break_end {
            change.step(TournamentStep::Rest { until });
            change.announce(None, TournamentNews::Rest { until });
            return Ok(());
        }
        let has_games = draws.iter().any(|draw| !draw.boards.is_empty());
        change.step(TournamentStep::Round { draws, at });
        let round = change.tournament.contest.round();
        if has_games && round > 1 {
            change.announce(None, TournamentNews::Round(round));
        }
        Ok(())
    }
}

/// In a show, draws three items for a player who has picked none.
pub fn deal_missing_hand(change: &mut TournamentChange, entrant: Entrant) {
    let tournament = &change.tournament;
    if tournament.contest.system == System::Show && !tournament.hands.contains_key(&entrant) {
        let random_hand = Hand::drafts().choose(&mut rand::rng()).unwrap_or_default();
        change.step(TournamentStep::SetHand(entrant, random_hand));
    }
}
