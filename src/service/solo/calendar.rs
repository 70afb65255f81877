//! Which date a player's daily puzzle follows.

use super::reminders;
use crate::{
    db::{Database, Result},
    service::{Calendar, GuildId, PlayerId, servers},
};

/// In a server, the calendar is that server's. Elsewhere it is the one that the player's reminders
/// follow, so that "today" in a reminder's DM stays the same day once the puzzle is open.
pub async fn daily_calendar(
    db: &Database,
    operators: &Calendar,
    player: PlayerId,
    server: Option<GuildId>,
) -> Result<Calendar> {
    if server.is_some() {
        return servers::calendar_of(db, operators, server).await;
    }
    let reminder = reminders::sql::of_player(db, player).await?;
    Ok(operators.in_zone(reminder.and_then(|stored| stored.puzzle_zone).as_ref()))
}
