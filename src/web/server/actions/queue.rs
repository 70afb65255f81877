//! Beginning, keeping up and stopping a search for an opponent.

use std::sync::Arc;

use crate::{
    service::{
        App, Name, Player, PlayerId,
        queue::{NewSearch, SearchEnd, SearchStatus, Wish},
    },
    view::queue,
    web::server::{
        error::{RequestError, WebRefusal},
        viewer::Viewer,
        web_games,
        wire::{AsString, QueueAction, ReplyBody},
    },
};

/// A socket holds this while it waits for an opponent, so that the queue hears at once when it closes.
pub struct WaitingBrowser {
    app: Arc<App>,
    player: PlayerId,
}

impl Drop for WaitingBrowser {
    fn drop(&mut self) {
        self.app.queue.browser_left(self.player);
    }
}

pub async fn search(
    viewer: &mut Viewer,
    waiting: &mut Option<WaitingBrowser>,
    action: QueueAction,
) -> Result<ReplyBody, RequestError> {
    let (app, caller) = (Arc::clone(&viewer.server.app), viewer.caller()?);
    let player = viewer.player().ok_or(WebRefusal::SignIn)?;
    let changes_the_page = !matches!(action, QueueAction::Stay);
    let status = match action {
        QueueAction::Find { nonce, terms } => {
            viewer.names.load_account_name(player).await;
            let name = Name::stored(&viewer.renderer().name(Player::Person(player)));
            let venue = web_games::venue_for(player, &nonce);
            app.queue.find(&caller, NewSearch { venue, name, wish: Wish::of(terms) }).await?
        }
        QueueAction::Stay => app.queue.stay(&caller).await?,
        QueueAction::Stop => app.queue.stop(&caller).await?,
    };
    if changes_the_page {
        viewer.signals.wake.notify_one();
    }
    let renderer = viewer.renderer();
    Ok(match status {
        SearchStatus::Waiting(_) => {
            if waiting.as_ref().is_none_or(|browser| browser.player != player) {
                *waiting = Some(WaitingBrowser { app, player });
            }
            ReplyBody::Done {}
        }
        SearchStatus::Ended(SearchEnd::Matched(game), _) => ReplyBody::Game(AsString(game)),
        SearchStatus::Ended(end, wish) => {
            ReplyBody::Note(renderer.prose(&queue::ended(renderer.loc, end, wish)))
        }
        SearchStatus::Idle => ReplyBody::Note(renderer.prose(&renderer.loc.rich("queue-stopped"))),
    })
}
