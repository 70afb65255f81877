//! The page on which a player looks for an opponent.

use serde::Serialize;
use strum::VariantArray;

use super::prose::Prose;
use crate::{
    rules::{Clock, Digits, Items},
    service::{
        Caller, GameId, PlayerId,
        queue::{SearchEnd, SearchStatus},
    },
    view::{plain, queue},
    web::server::{error::RequestError, viewer::Viewer, wire::AsString},
};

/// The page's words come with it, so that they add nothing to the first page of a visit.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QueuePage {
    /// How the search stands, or what one is.
    lines: Vec<Prose>,
    waiting: bool,
    /// Whether the running search is for a quick game.
    quick: bool,
    /// The running game that the latest search has found.
    game: Option<AsString<GameId>>,
    clocks: Vec<(Clock, String)>,
    digits: Vec<(Digits, String)>,
    items: Vec<(Items, String)>,
    labels: QueueLabels,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct QueueLabels {
    find: String,
    stop: String,
    practice: String,
    game: String,
    clock: String,
    digits: String,
    items: String,
    any: String,
    quick: String,
}

pub async fn build(viewer: &Viewer, caller: &Caller) -> Result<QueuePage, RequestError> {
    let status = viewer.server.app.queue.status(caller).await?;
    let renderer = viewer.renderer();
    let loc = renderer.loc;
    let about = loc.rich("queue-about");
    let lines = match &status {
        SearchStatus::Idle => vec![about],
        &SearchStatus::Ended(end, wish) => vec![queue::ended(loc, end, wish), about],
        SearchStatus::Waiting(search) => {
            let place = loc.rich(match search.place {
                Some(_) => "queue-web-in-chat",
                None if search.wish.is_quick() => "queue-web-quick",
                None if viewer.player().and_then(PlayerId::on_discord).is_some() => {
                    "queue-web-slow"
                }
                None => "queue-web-slow-guest",
            });
            [queue::waiting(loc, search), vec![place, queue::name_notice(loc, search)]].concat()
        }
    };
    let clock = |&clock: &Clock| (clock, loc.plain(&format!("clock-{clock}")));
    let digits = |&digits: &Digits| (digits, plain!(loc, "queue-digits", digits = digits.count()));
    let items = |&items: &Items| (items, loc.plain(&format!("queue-items-{items}")));
    Ok(QueuePage {
        lines: lines.iter().map(|line| renderer.prose(line)).collect(),
        waiting: matches!(status, SearchStatus::Waiting(_)),
        quick: matches!(&status, SearchStatus::Waiting(search) if search.wish.is_quick()),
        game: match status {
            SearchStatus::Ended(SearchEnd::Matched(game), _) => Some(AsString(game)),
            _ => None,
        },
        clocks: Clock::VARIANTS.iter().map(clock).collect(),
        digits: Digits::VARIANTS.iter().map(digits).collect(),
        items: Items::VARIANTS.iter().map(items).collect(),
        labels: QueueLabels {
            find: loc.plain("queue-find"),
            stop: loc.plain("queue-stop"),
            practice: loc.plain("queue-practice"),
            game: loc.plain("queue-to-game"),
            clock: loc.plain("queue-label-clock"),
            digits: loc.plain("queue-label-digits"),
            items: loc.plain("queue-label-items"),
            any: loc.plain("queue-label-any"),
            quick: loc.plain("queue-label-quick"),
        },
    })
}
