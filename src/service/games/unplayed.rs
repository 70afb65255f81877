//! Games that a player started on the web, and in which they have made no move. A room holds one game
//! for each person, but every start on the web has a venue of its own, so such games would pile up.

use std::{mem::discriminant, sync::Arc};

use super::{cache::GameRepository, edit::GameEdit, record::GameRecord};
use crate::{
    db::DbError,
    rules::{Action, Denied, Format, PublicMoves, Seat, Stage, Stop},
    service::{PlayerId, Venue},
};

/// The host's unplayed games of the same kind as a game that is about to start, oldest first.
pub async fn like(
    games: &GameRepository,
    host: PlayerId,
    venue: Venue,
    format: Format,
) -> Result<Vec<Arc<GameRecord>>, DbError> {
    if !starts_afresh_on_the_web(venue, format) {
        return Ok(Vec::new());
    }
    let mut own = games.of_player(host).await?;
    own.retain(|record| {
        record.players.host.person() == Some(host)
            && discriminant(&record.game.format()) == discriminant(&format)
            && is_unplayed(record)
    });
    Ok(own)
}

/// Ends the game without a result. Returns `None` if it has been accepted or played meanwhile.
pub fn end(edit: GameEdit) -> Result<Option<GameEdit>, Denied> {
    let stop = if edit.record.is_invitation() { Stop::Quit(Seat::Host) } else { Stop::Abort };
    is_unplayed(&edit.record).then(|| edit.act(Action::Stop(stop))).transpose()
}

/// A rematch, a retry and a match's later games are told apart by having their first caller fixed.
/// A stage of the ladder has it fixed too, but follows no other game.
fn starts_afresh_on_the_web(venue: Venue, format: Format) -> bool {
    let follows_another = format.first().is_some() && format.ladder_stage().is_none();
    matches!(venue, Venue::Web(_)) && !follows_another && !format.is_private()
}

fn is_unplayed(record: &GameRecord) -> bool {
    let format = record.game.format();
    starts_afresh_on_the_web(record.venue, format)
        && match record.game.public_state().stage {
            Stage::Invited => true,
            Stage::Over(_) => false,
            _ if format.is_duel() => false,
            Stage::Drafting { .. } | Stage::Hiding { .. } => true,
            Stage::Playing(PublicMoves::Puzzle(clues)) => clues.is_empty(),
            Stage::Playing(PublicMoves::Duel(board)) => {
                board.entries().iter().all(|entry| entry.by != Seat::Host)
            }
        }
}
