//! Blocks an opponent, and changes whether the leaderboard across the bot names the viewer.

use crate::{
    service::{GameId, InternalError, Name, Refusal, ratings::Naming},
    web::server::{
        error::{RequestError, WebRefusal},
        viewer::Viewer,
    },
};

pub async fn set_block(viewer: &Viewer, game: GameId, on: bool) -> Result<(), RequestError> {
    let (blocks, caller) = (&viewer.server.app.blocks, &viewer.caller()?);
    if on {
        blocks.block(caller, game).await?;
    } else {
        blocks.unblock(caller, game).await?;
    }
    Ok(())
}

/// A guest has no rating, and so is never offered this.
pub async fn show_name(viewer: &mut Viewer, on: bool) -> Result<(), RequestError> {
    let caller = viewer.caller()?;
    let player = viewer.player().filter(|player| player.on_discord().is_some());
    let player = player.ok_or(WebRefusal::Malformed)?;
    let naming = if on {
        viewer.names.load_account_name(player).await;
        let name = viewer.names.known().get(&player).and_then(|name| Name::new(name.as_ref()?));
        Naming::Named(name.ok_or(Refusal::from(InternalError::Fault))?)
    } else {
        Naming::Anonymous
    };
    Ok(viewer.server.app.bot_ratings.set_naming(&caller, naming).await?)
}
