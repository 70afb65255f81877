//! The sides of the duels that are played apart, as rows of `apart_sides`.

use std::collections::HashMap;

use super::sides::{Side, Sides};
use crate::{
    db::{Connection, Result, Write, named_row, query, query_as},
    rules::Seat,
    service::{
        GameId, GuildId, Name, PlayerId, RoomId,
        games::{place::ChatPlace, selection::Selection, stored_venue},
    },
};

named_row! {
    struct SideRow {
        game: GameId,
        seat: String,
        name: Option<String>,
        room: Option<RoomId>,
        room_kind: Option<String>,
        guild: Option<GuildId>,
        parent: Option<RoomId>,
        language: Option<String>,
    }
}

impl SideRow {
    fn place(&self) -> Option<ChatPlace> {
        let kind = self.room_kind.as_deref()?;
        let room = stored_venue::read(self.room?, kind, self.guild, self.parent)?.room()?;
        Some(ChatPlace { room, language: self.language.as_ref()?.parse().unwrap_or_default() })
    }
}

fn by_game(rows: Vec<SideRow>) -> HashMap<GameId, Sides> {
    let mut games = HashMap::<GameId, Sides>::new();
    for row in rows {
        let sides = games.entry(row.game).or_default();
        if let Ok(seat) = row.seat.parse::<Seat>() {
            sides[seat] = Side { place: row.place(), name: row.name.as_deref().map(Name::stored) };
        }
    }
    games
}

/// `None` for a game that is not played apart.
pub async fn sides(connection: &mut Connection, game: GameId) -> Result<Option<Sides>> {
    let rows = query_as(
        "SELECT game, seat, name, room, room_kind, guild, parent, language
         FROM apart_sides WHERE game = $1",
    );
    Ok(by_game(rows.bind(game).fetch_all(connection).await?).remove(&game))
}

/// The sides of the selected games that are played apart.
pub async fn live_sides(
    connection: &mut Connection,
    selection: Selection<'_>,
) -> Result<HashMap<GameId, Sides>> {
    let rows = selection.query(
        "SELECT game, seat, name, room, room_kind, guild, parent, language
         FROM apart_sides WHERE game IN (SELECT id FROM games WHERE {selected})",
    );
    Ok(by_game(rows.fetch_all(connection).await?))
}

pub fn add_side(game: GameId, seat: Seat, player: Option<PlayerId>, side: &Side) -> Write {
    let insert = query(
        "INSERT INTO apart_sides (room, room_kind, guild, parent, language, game, seat, player, name)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
    );
    stored_venue::bind(insert, side.place.map(|place| place.room.into()))
        .bind(side.place.map(|place| <&str>::from(place.language)))
        .bind(game)
        .bind(<&str>::from(seat))
        .bind(player)
        .bind(side.name.as_ref().map(Name::raw))
        .into()
}

/// Records that the player has been shown this step.
pub fn save_told(game: GameId, seat: Seat, progress: u32) -> Write {
    let save = query(
        "UPDATE apart_sides SET told = $3 WHERE game = $1 AND seat = $2 AND coalesce(told, 0) <= $3",
    );
    Write::from(save.bind(game).bind(<&str>::from(seat)).bind(progress)).surviving_failure()
}
