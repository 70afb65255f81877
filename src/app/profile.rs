//! What is known about players, and forgetting it.

use super::{App, Origin, Outcome, Refusal, Reply, change::Change};
use crate::{
    id::UserId,
    language::Language,
    rules::{Action, Stop},
    store::{Standing, Stats, Tally, Write},
};

/// Skill is the mean over this many of the latest games.
const SKILL_GAMES: u32 = 10;

pub struct Profile {
    pub player: UserId,
    pub stats: Stats,
    pub standing: Option<Standing>,
    /// From 0 to 100, and the number of games behind it.
    pub skill: Option<(u8, usize)>,
    /// The player's record against the asker, or against their usual opponents if they asked.
    pub head_to_head: Vec<(UserId, Tally)>,
}

impl App {
    /// For private messages that answer no interaction, and so come with no language.
    pub async fn language_of(&self, user: UserId) -> Option<Language> {
        self.store.language(user).await.ok().flatten()
    }

    pub(super) async fn stats(&self, origin: &Origin, player: UserId) -> Outcome {
        let guild = origin.venue.guild;
        if guild.is_none() && player != origin.user {
            return Err(Refusal::ServerOnly);
        }
        let stats = self.store.stats(player, guild).await?;
        let standing = match guild {
            Some(guild) => self.store.standing(guild, player).await?,
            None => None,
        };
        let mut skills = Vec::new();
        for (game, seat, judged) in self.store.recent_skills(player, guild, SKILL_GAMES).await? {
            if let Some(skill) = judged {
                skills.extend(skill);
            } else if let Some(record) = self.store.game(game).await? {
                let both = self.judge(origin, &record).await?.players.map(|summary| summary.skill);
                self.store.commit_soon(Write::Skill(game, both));
                skills.extend(both[seat]);
            }
        }
        let sum: f64 = skills.iter().copied().map(f64::from).sum();
        let skill =
            (!skills.is_empty()).then(|| ((sum / skills.len() as f64).round() as u8, skills.len()));
        let rivals = stats.opponents.iter().copied();
        let rivals = rivals.filter(|&(rival, _)| player == origin.user || rival == origin.user);
        let head_to_head = rivals.take(5).collect();
        Ok(Reply::Stats(Box::new(Profile { player, stats, standing, skill, head_to_head })))
    }

    pub(super) async fn leaderboard(&self, origin: &Origin, page: u32) -> Outcome {
        Ok(Reply::Leaderboard(self.store.leaderboard(origin.guild()?, page).await?))
    }

    pub(super) async fn forget(&self, origin: &Origin) -> Outcome {
        let games: Vec<_> = self.live.of_player(origin.user).map(|record| record.id).collect();
        for game in games {
            if let Some((lock, record)) = self.live.lock_game(game).await
                && let Some(seat) = record.seat_of(origin.user)
            {
                let quit = Action::Stop(Stop::Quit(seat));
                Change::of(self, &lock, record).act(quit)?.commit(None).await?;
            }
        }
        self.commit(origin, Write::Forget(origin.user)).await?;
        Ok(Reply::Forgotten)
    }
}
