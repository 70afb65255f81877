//! What can be shown about a player: their statistics, rating, titles and latest games.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    languages::ChosenLanguages,
    sql,
    stats::{Assessment, Progress, SkillSample, Stats, Tally, mean_skill},
};
use crate::{
    competition::RatingChange,
    db::Database,
    rules::{BySeat, Seat},
    service::{
        Calendar, Caller, GameId, GuildId, Language, PlayerId, Refusal, Room, RoomId,
        ServerRefusal,
        games::{GameRepository, GameView},
        ratings::{self, Leaderboard, RatingPool, Standing},
        seasons::{self, Title},
        solo::{self, Coach, Contests, DailyRecord},
    },
};

/// A player's skill is the mean over this many of their latest games.
const SKILL_GAMES: u32 = 10;
/// A player's progress covers this many of their latest games.
const PROGRESS_GAMES: u32 = 20;
const LISTED_RIVALS: usize = 5;
const LISTED_GAMES: u32 = 5;
const TREND_GAMES: u32 = 12;

pub struct Profiles {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) coach: Arc<Coach>,
    pub(in crate::service) languages: Arc<ChosenLanguages>,
}

#[derive(Default)]
pub struct Profile {
    pub stats: Stats,
    pub standing: Option<Standing>,
    /// The rating across the bot. `None` unless the profile is the asker's own.
    pub across_bot: Option<Standing>,
    /// The tournaments and seasons that the player has won, newest first.
    pub titles: Vec<Title>,
    /// What the latest rated duels did to the rating in `standing`, oldest first.
    pub trend: Vec<RatingChange>,
    /// How many daily puzzles the player has solved in a row. Today's counts once it is over.
    pub streak: u32,
    /// The latest games that the asker may review, with when they ended, newest first.
    pub recent: Vec<(Arc<GameView>, Timestamp)>,
    /// The player's skill from 0 to 100, and the number of games behind it.
    pub skill: Option<(u8, usize)>,
    /// `None` unless the profile is the asker's own.
    pub progress: Option<Progress>,
    /// The player's record against the asker. In their own profile, against their usual opponents.
    pub head_to_head: Vec<(PlayerId, Tally)>,
    /// As `head_to_head`, for duels outside servers, which only their two players may know of.
    pub friendlies: Vec<(PlayerId, Tally)>,
    /// Whether the asker may see nothing but `friendlies`.
    pub withheld: bool,
}

impl Profiles {
    /// The language of DMs to the player: the one that they have chosen, or else the one in which they
    /// last started or accepted a game.
    pub async fn language_of(&self, player: PlayerId) -> Option<Language> {
        if let Some(chosen) = self.languages.of(player) {
            return Some(chosen);
        }
        let language = sql::language(&self.db, player).await;
        language
            .inspect_err(|error| tracing::warn!(%error, "a player's language cannot be read"))
            .ok()?
    }

    /// Outside a server, all that can be seen of someone else is one's own games against them.
    pub async fn profile(
        &self,
        caller: &Caller,
        room: impl Into<Option<Room>>,
        player: PlayerId,
    ) -> Result<Profile, Refusal> {
        let (db, room, is_own) = (&*self.db, room.into(), player == caller.player);
        let guild = room.and_then(Room::server);
        let shown = |all: &[(PlayerId, Tally)]| {
            let shown = all.iter().filter(|&&(rival, _)| is_own || rival == caller.player);
            shown.take(LISTED_RIVALS).copied().collect()
        };
        let friendlies = shown(&sql::friendlies(db, player).await?);
        let withheld = !is_own && guild.is_none();
        let mut profile = Profile { friendlies, withheld, ..Profile::default() };
        if !withheld {
            profile.stats = sql::stats(db, player, guild).await?;
            profile.head_to_head = shown(&profile.stats.opponents);
            let limit = if is_own { PROGRESS_GAMES } else { SKILL_GAMES };
            let assessments = self.assessments(caller, player, guild, limit).await?;
            let latest = assessments.iter().take(SKILL_GAMES as usize);
            let skills = Vec::from_iter(latest.filter_map(|game| game.skill));
            profile.skill = mean_skill(&skills).map(|mean| (mean, skills.len()));
            profile.progress = is_own.then(|| Progress::of(&assessments));
            profile.streak = self.streak(player, guild).await?;
            profile.titles = seasons::sql::titles(db, player, guild).await?;
            let seen_in = room.filter(|_| !is_own).map(|room| room.id);
            profile.recent = self.recent(player, seen_in, LISTED_GAMES).await?;
        }
        if is_own {
            profile.across_bot = ratings::sql::standing(db, RatingPool::AcrossBot, player).await?;
        }
        if let Some(guild) = guild {
            profile.standing = ratings::sql::standing(db, guild, player).await?;
            // Games from before a reset of the rating are no part of its trend.
            let rated = profile.standing.map_or(0, |standing| standing.games.min(TREND_GAMES));
            profile.trend = sql::rating_changes(db, player, guild, rated).await?;
        }
        Ok(profile)
    }

    /// The caller's latest games with a result, and when they ended, newest first.
    pub async fn history(
        &self,
        caller: &Caller,
        limit: u32,
    ) -> Result<Vec<(Arc<GameView>, Timestamp)>, Refusal> {
        self.recent(caller.player, None, limit).await
    }

    /// The caller's record against one rival in duels outside servers.
    pub async fn friendlies(&self, caller: &Caller, rival: PlayerId) -> Result<Tally, Refusal> {
        let all = sql::friendlies(&self.db, caller.player).await?;
        Ok(all
            .into_iter()
            .find_map(|(other, tally)| (other == rival).then_some(tally))
            .unwrap_or_default())
    }

    /// It takes a caller so that only requests within the rate limit can ask for it.
    pub async fn leaderboard(
        &self,
        _: &Caller,
        room: Room,
        page: u32,
    ) -> Result<Leaderboard, Refusal> {
        let guild = room.server().ok_or(ServerRefusal::ServerOnly)?;
        Ok(ratings::sql::leaderboard(&self.db, guild, page).await?)
    }

    async fn recent(
        &self,
        player: PlayerId,
        seen_in: Option<RoomId>,
        limit: u32,
    ) -> Result<Vec<(Arc<GameView>, Timestamp)>, Refusal> {
        let mut games = Vec::new();
        for (game, ended) in sql::recent_games(&self.db, player, seen_in, limit).await? {
            let record = self.games.get_unless_damaged(game).await?;
            games.extend(record.map(|record| (self.games.view(&record), ended)));
        }
        Ok(games)
    }

    async fn streak(&self, player: PlayerId, guild: Option<GuildId>) -> Result<u32, Refusal> {
        let today = solo::daily_calendar(&self.db, &self.calendar, player, guild).await?.today();
        Ok(DailyRecord::of(&solo::sql::finished_days(&self.db, player).await?, today).streak)
    }

    /// What reviews say of the player's latest games, newest first. A game is reviewed when a profile
    /// first needs it, and the assessment is then stored.
    async fn assessments(
        &self,
        caller: &Caller,
        player: PlayerId,
        guild: Option<GuildId>,
        limit: u32,
    ) -> Result<Vec<Assessment>, Refusal> {
        let mut assessments = Vec::new();
        let is_playing = !self.games.of_player(caller.player).await?.is_empty();
        for SkillSample { game, seat, assessment } in
            sql::recent_skills(&self.db, player, guild, limit).await?
        {
            assessments.push(match assessment {
                Some(stored) if !is_playing => stored,
                stored => self.assess(caller, game, seat, stored).await?.unwrap_or_default(),
            });
        }
        Ok(assessments)
    }

    /// `None` if the game is damaged, or if its review is withheld from the caller. Even a mean would
    /// then show whether the moves tried in it were the solver's.
    async fn assess(
        &self,
        caller: &Caller,
        game: GameId,
        seat: Seat,
        stored: Option<Assessment>,
    ) -> Result<Option<Assessment>, Refusal> {
        let Some(record) = self.games.get_unless_damaged(game).await? else { return Ok(None) };
        if Contests::of(&self.games, caller.player).await?.check_may_study(&record).is_err() {
            return Ok(None);
        }
        if stored.is_some() {
            return Ok(stored);
        }
        let review = self.coach.compute_review(Some(caller), &record).await?;
        let both = BySeat::from_fn(|seat| Assessment {
            skill: review.players[seat].skill,
            mistakes: review.mistakes(seat),
        });
        self.db.commit_soon([sql::save_assessments(game, &both)]);
        Ok(Some(both[seat].clone()))
    }
}
