//! The store as one SQLite file.

mod alarms;
mod asides;
mod columns;
mod copy;
mod custody;
mod daily;
mod file;
mod games;
mod gathered;
mod outbox;
mod passes;
mod players;
mod ratings;
mod resumption;
mod seasons;
mod servers;
mod tournaments;
mod transaction;
mod writer;

use std::collections::HashMap;

use async_trait::async_trait;
#[cfg(test)]
pub(super) use file::MIGRATOR;
pub use file::{Database, in_memory};
use jiff::Timestamp;
use sqlx::SqlitePool;

use super::{Result, Results, Resumption, Scope, Store, Write};
use crate::{
    competition::RatingChange,
    model::{
        Alarm, Bulletin, Customs, Daily, DailyRow, EventId, GameId, GuildId, Language, Leaderboard,
        Name, Notice, Pad, PassHash, PlayerId, Prediction, Preferences, RatingBasis, Record,
        RoleId, RoomId, Season, SeasonId, SeasonRow, Settings, Shown, SignIn, SkillSample,
        Standing, Stats, Tally, Title, Token, Tournament, TournamentId,
    },
    rules::{BySeat, Day, Seat},
};

struct SqliteStore {
    /// For the look-ups that a move waits for.
    quick: SqlitePool,
    /// For sums over many games or players. However many of those queue, they delay no move.
    slow: SqlitePool,
    writer: writer::Writer,
    /// Held for as long as the store is open, to keep a second bot out.
    _lock: Option<std::fs::File>,
}

#[async_trait]
impl Store for SqliteStore {
    async fn commit(&self, writes: Vec<Write>) -> Result<()> {
        self.writer.commit(writes).await
    }

    fn commit_soon(&self, writes: Vec<Write>) {
        self.writer.commit_soon(writes);
    }

    fn is_writable(&self) -> bool {
        self.writer.is_working()
    }

    async fn close(&self) {
        self.writer.close([&self.quick, &self.slow]).await;
    }

    async fn resume(&self) -> Result<Resumption> {
        resumption::read(&self.slow).await
    }

    async fn game(&self, id: GameId, revision: Option<u32>) -> Result<Option<Record>> {
        games::one(&self.quick, id, revision).await
    }

    async fn revisions(&self, scope: Scope) -> Result<Vec<(GameId, u32)>> {
        games::revisions(&self.quick, scope).await
    }

    async fn latest_result(&self, of: Results) -> Result<Option<GameId>> {
        games::latest_result(&self.quick, of).await
    }

    async fn outbox(&self) -> Result<Vec<Notice>> {
        outbox::notices(&self.quick).await
    }

    async fn speech(&self) -> Result<(Vec<Token>, Vec<Shown>)> {
        Ok((outbox::tokens(&self.slow).await?, outbox::shown(&self.slow).await?))
    }

    async fn was_handled(&self, event: EventId) -> Result<bool> {
        resumption::was_handled(&self.quick, event).await
    }

    async fn alarms_due(&self, by: Timestamp) -> Result<Vec<Alarm>> {
        alarms::due(&self.quick, by).await
    }

    async fn settings(&self, guild: GuildId) -> Result<Settings> {
        servers::settings(&self.quick, guild).await
    }

    async fn knows_server(&self, guild: GuildId) -> Result<bool> {
        servers::is_known(&self.quick, guild).await
    }

    async fn has_declined(&self, players: BySeat<PlayerId>, since: Timestamp) -> Result<bool> {
        players::has_declined(&self.quick, players, since).await
    }

    async fn language(&self, player: PlayerId) -> Result<Option<Language>> {
        players::language(&self.quick, player).await
    }

    async fn rating_basis(
        &self,
        guild: GuildId,
        players: BySeat<PlayerId>,
        since: Timestamp,
    ) -> Result<RatingBasis> {
        ratings::basis(&self.quick, guild, players, since).await
    }

    async fn leaderboard(&self, guild: GuildId, page: u32) -> Result<Leaderboard> {
        ratings::leaderboard(&self.slow, guild, page).await
    }

    async fn standing(&self, guild: GuildId, player: PlayerId) -> Result<Option<Standing>> {
        ratings::standing(&self.slow, guild, player).await
    }

    async fn stats(&self, player: PlayerId, guild: Option<GuildId>) -> Result<Stats> {
        players::stats(&self.slow, player, guild).await
    }

    async fn recent_skills(
        &self,
        player: PlayerId,
        guild: Option<GuildId>,
        limit: u32,
    ) -> Result<Vec<SkillSample>> {
        players::recent_skills(&self.slow, player, guild, limit).await
    }

    async fn friendlies(&self, player: PlayerId) -> Result<Vec<(PlayerId, Tally)>> {
        players::friendlies(&self.slow, player).await
    }

    async fn preferences(&self, player: PlayerId) -> Result<Preferences> {
        players::preferences(&self.quick, player).await
    }

    async fn recent_games(
        &self,
        player: PlayerId,
        seen_in: Option<RoomId>,
        limit: u32,
    ) -> Result<Vec<(GameId, Timestamp)>> {
        players::recent_games(&self.slow, player, seen_in, limit).await
    }

    async fn rating_changes(
        &self,
        player: PlayerId,
        guild: GuildId,
        limit: u32,
    ) -> Result<Vec<RatingChange>> {
        players::rating_changes(&self.slow, player, guild, limit).await
    }

    async fn pad(&self, game: GameId, seat: Seat) -> Result<Pad> {
        asides::pad(&self.quick, game, seat).await
    }

    async fn predictions(&self, game: GameId) -> Result<Vec<Prediction>> {
        asides::predictions(&self.quick, game).await
    }

    async fn daily(&self, day: Day) -> Result<Option<Daily>> {
        daily::read(&self.quick, day).await
    }

    async fn has_attempted(&self, daily: Daily, player: PlayerId) -> Result<bool> {
        daily::has_attempted(&self.quick, daily, player).await
    }

    async fn streak(&self, player: PlayerId, day: Day) -> Result<u32> {
        daily::streak(&self.quick, player, day).await
    }

    async fn daily_table(&self, guild: GuildId, day: Day) -> Result<Vec<DailyRow>> {
        daily::table(&self.slow, guild, day).await
    }

    async fn customs(&self, guild: GuildId) -> Result<Customs> {
        servers::customs(&self.quick, guild).await
    }

    async fn crowned(&self, guild: GuildId) -> Result<Vec<(RoleId, PlayerId)>> {
        servers::crowned(&self.quick, guild).await
    }

    async fn bulletins(&self) -> Result<Vec<Bulletin>> {
        outbox::bulletins(&self.quick).await
    }

    async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>> {
        tournaments::one(&self.slow, id).await
    }

    async fn latest_tournament(&self, hall: RoomId) -> Result<Option<TournamentId>> {
        tournaments::latest(&self.quick, hall).await
    }

    async fn season(&self, id: SeasonId) -> Result<Option<Season>> {
        seasons::one(&self.quick, id).await
    }

    async fn seasons(&self, guild: GuildId) -> Result<Vec<Season>> {
        seasons::all(&self.slow, guild).await
    }

    async fn season_table(&self, id: SeasonId, skip: u32, take: u32) -> Result<Vec<SeasonRow>> {
        seasons::table(&self.slow, id, skip, take).await
    }

    async fn titles(&self, player: PlayerId, guild: Option<GuildId>) -> Result<Vec<Title>> {
        seasons::titles(&self.slow, player, guild).await
    }

    async fn server_streak(&self, guild: GuildId, day: Day) -> Result<u32> {
        daily::server_streak(&self.slow, guild, day).await
    }

    async fn sign_in(&self, hash: PassHash) -> Result<Option<SignIn>> {
        passes::read(&self.quick, hash).await
    }

    async fn guest_name(&self, guest: PlayerId) -> Result<Option<Name>> {
        passes::guest_name(&self.quick, guest).await
    }

    async fn lapsed_guests(&self, now: Timestamp) -> Result<Vec<PlayerId>> {
        passes::lapsed_guests(&self.slow, now).await
    }

    async fn shares(&self, game: GameId) -> Result<BySeat<bool>> {
        passes::shares(&self.quick, game).await
    }

    async fn link_secret(&self) -> Result<Vec<u8>> {
        passes::link_secret(&self.quick).await
    }

    async fn rating_points(
        &self,
        guild: GuildId,
        players: &[PlayerId],
    ) -> Result<HashMap<PlayerId, f64>> {
        ratings::points(&self.quick, guild, players).await
    }
}
