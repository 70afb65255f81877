//! Joining, checking in, being added by the host, and leaving.

use std::sync::Arc;

use super::{
    admission::{Applicant, EntryChoices, admit, pair_late},
    change::TournamentChange,
    hosting::check_host,
    service::Tournaments,
    sql,
    step::TournamentStep,
    tournament::Tournament,
};
use crate::{
    competition::{Entrant, Presence, Verdict},
    db::Write,
    service::{
        AddProblem, Caller, Name, Player, PlayerId, Refusal, TournamentId, TournamentRefusal,
        commit::TournamentNews, games::GameRecord,
    },
};

impl Tournaments {
    /// While check-in is open, joining also checks the caller in.
    pub async fn join(
        &self,
        caller: &Caller,
        id: TournamentId,
        name: Option<&Name>,
        choices: EntryChoices,
    ) -> Result<Arc<Tournament>, Refusal> {
        if sql::is_former_entrant(&self.db, id, caller.player).await? {
            return Err(TournamentRefusal::FormerEntrant.into());
        }
        let applicant = Applicant { player: caller.player, name, choices, added_by_host: false };
        let join = |mut change: TournamentChange| async move {
            let entrant = admit(&mut change, applicant, self.now())?;
            pair_late(&mut change, entrant);
            Ok(change)
        };
        self.updater.update(Some(caller), id, join).await
    }

    /// Enters or checks in a player for the host, such as one who has missed the check-in.
    pub async fn add(
        &self,
        caller: &Caller,
        moderator: bool,
        id: TournamentId,
        player: PlayerId,
        name: Option<&Name>,
    ) -> Result<Arc<Tournament>, Refusal> {
        let is_former_entrant = sql::is_former_entrant(&self.db, id, player).await?;
        let choices = EntryChoices::default();
        let applicant = Applicant { player, name, choices, added_by_host: true };
        let add = |mut change: TournamentChange| async move {
            check_host(&change.tournament, caller, moderator)?;
            if is_former_entrant {
                return Err(TournamentRefusal::CannotAdd(player, AddProblem::Left).into());
            }
            let entrant = admit(&mut change, applicant, self.now())?;
            change.announce(Some(Player::Person(caller.player)), TournamentNews::Added(entrant));
            pair_late(&mut change, entrant);
            Ok(change)
        };
        self.updater.update(Some(caller), id, add).await
    }

    /// Leaves every tournament, before the caller is forgotten. Returns the writes that keep them from
    /// entering afresh where they were removed or have played, which would wipe their record there.
    pub async fn leave_all(&self, caller: &Caller) -> Result<Vec<Write>, Refusal> {
        let mut writes = Vec::new();
        for id in self.cache.involving(caller.player) {
            if let Err(failure @ Refusal::Internal(_)) = self.leave(caller, id).await {
                return Err(failure);
            }
            let tournament = self.get(id).await?;
            let contest = &tournament.contest;
            let stays_out = |entrant: Entrant| {
                contest[entrant].presence == Presence::Removed || contest.has_started(entrant)
            };
            if tournament.entrant(caller.player).is_some_and(stays_out) {
                writes.push(sql::add_former_entrant(id, caller.player));
            }
        }
        Ok(writes)
    }

    /// A game under way is resigned and a match conceded, so that leaving saves nobody a loss.
    pub async fn leave(
        &self,
        caller: &Caller,
        id: TournamentId,
    ) -> Result<Arc<Tournament>, Refusal> {
        let is_under_way = |record: &Arc<GameRecord>| {
            record.tournament_game.is_some_and(|game| game.tournament == id)
                && (record.game.actor().is_some() || self.games.view(record).is_between_games())
        };
        // Resigning one game of a match starts its next game, which is then conceded.
        while let Some(game) =
            self.games.of_player(caller.player).await?.into_iter().find(is_under_way)
        {
            match self.game_service.change(None, game.id, |edit| edit.quit(caller)).await {
                Ok(_) => {}
                Err(failure @ Refusal::Internal(_)) => return Err(failure),
                Err(_) => break,
            }
        }
        let left = self.updater.update(None, id, |mut change| async move {
            let tournament = &change.tournament;
            match tournament
                .entrant(caller.player)
                .filter(|&entrant| tournament.contest[entrant].presence == Presence::In)
            {
                _ if tournament.is_over() => return Err(TournamentRefusal::Over.into()),
                Some(entrant) => self.withdraw(&mut change, entrant, Presence::Left).await?,
                None => return Err(TournamentRefusal::NotEntered.into()),
            }
            Ok(change)
        });
        left.await
    }

    /// Takes a player out. If their opponent is ready for their game, the walkover is recorded too,
    /// since only those who show up can win a medal.
    pub(super) async fn withdraw(
        &self,
        change: &mut TournamentChange,
        entrant: Entrant,
        why: Presence,
    ) -> Result<(), Refusal> {
        let tournament = &change.tournament;
        let awaited = tournament.running_games.iter().find_map(|(&pairing, running)| {
            let opponent = tournament.contest[pairing].seat_of(entrant)?.other();
            tournament.awaits(pairing).then_some((pairing, running.game, opponent))
        });
        if let Some((pairing, game, opponent)) = awaited
            && self.games.get_live(game).await?.is_some_and(|record| record.game.ready()[opponent])
        {
            change.step(TournamentStep::Decide(pairing, Verdict::Walkover(opponent)));
        }
        change.step(TournamentStep::Withdraw(entrant, why));
        Ok(())
    }
}
