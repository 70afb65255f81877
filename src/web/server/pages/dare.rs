//! A dare's page, and the page on which one makes a dare.

use serde::Serialize;

use super::prose::{Prose, Renderer};
use crate::{
    service::{
        Caller, DareId, DareRefusal, Player,
        dares::{DareStage, DareSummary, EntryResult},
    },
    view::{RichText, dare, my_games, names, rich},
    web::server::{error::RequestError, viewer::Viewer, wire::AsString},
};

/// A dare, the key of its page, and a line about it.
pub type DareLink = (AsString<DareId>, String, Prose);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DarePage {
    title: Prose,
    status: Prose,
    table_title: Prose,
    table: Vec<Prose>,
    /// The label of the button that begins or opens the viewer's attempt, if they can have one.
    take: Option<String>,
    /// Why the viewer can have no attempt.
    obstacle: Option<Prose>,
    /// The label of the button that closes the dare, which only its maker gets.
    close: Option<String>,
    /// The label of the link that the maker passes on, while the dare is open.
    share: Option<String>,
    /// For the maker, the dares with which those who took this one dare them back.
    dared_back: Vec<DareLink>,
    make: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewDarePage {
    title: String,
    rules: Prose,
    secret: String,
    submit: String,
    /// The viewer's open dares, and their latest closed ones.
    own: Vec<DareLink>,
}

pub async fn build(viewer: &mut Viewer, id: DareId, key: &str) -> Result<DarePage, RequestError> {
    let app = viewer.server.app.clone();
    let dare = app.dares.by_link(id, key).await?;
    let (player, is_open) = (viewer.player(), dare.stage == DareStage::Open);
    let is_maker = player.is_some_and(|player| dare.maker == Player::Person(player));
    let mut dared_back = match player.filter(|_| is_maker) {
        Some(maker) => app.dares.waiting_for(maker).await?,
        None => Vec::new(),
    };
    dared_back.retain(|back| back.maker.person().and_then(|rival| dare.entry_of(rival)).is_some());
    let rivals = dared_back.iter().filter_map(|back| back.maker.person());
    let listed = dare.entries.iter().take(dare::TABLE_LENGTH).map(|entry| entry.player);
    let people = listed.chain(dare.maker.person()).chain(dare.aimed_at).chain(rivals).collect();
    viewer.names.load(people, dare.venue.server()).await;
    let own = player.and_then(|player| dare.entry_of(player));
    let obstacle = match player {
        Some(player) if own.is_none() => app.dare_attempts.obstacle(player, &dare).await?,
        None if dare.venue.room().is_some() => Some(DareRefusal::NoGuests),
        _ => None,
    };
    let take = match own.map(|entry| entry.result) {
        Some(EntryResult::UnderWay) => Some("button-resume-dare"),
        Some(_) => Some("button-my-attempt"),
        None => (is_open && obstacle.is_none()).then_some("button-take-dare"),
    };
    let renderer = viewer.renderer();
    let loc = renderer.loc;
    let title = match is_maker && dare.aimed_at.is_none() {
        true => rich!(loc, "dare-title-own", digits = dare.digits.count()),
        false => dare::title(loc, &dare),
    };
    Ok(DarePage {
        title: renderer.prose(&title),
        status: renderer.prose(&dare::status(loc, &dare)),
        table_title: renderer.prose(&dare::table_title(loc, &dare)),
        table: dare::table(loc, &dare).iter().map(|row| renderer.prose(row)).collect(),
        take: take.map(|key| loc.plain(key)),
        obstacle: obstacle
            .filter(|_| is_open && !is_maker)
            .map(|cause| renderer.prose(&dare::refusal(loc, cause))),
        close: (is_open && is_maker).then(|| loc.plain("button-close-dare")),
        share: (is_open && is_maker && dare.venue.room().is_none())
            .then(|| loc.plain("dare-pass-on")),
        dared_back: Vec::from_iter(
            dared_back.iter().map(|back| link(renderer, back, &my_games::dared_back(loc, back))),
        ),
        make: loc.plain("button-make-dare"),
    })
}

pub async fn build_new(
    viewer: &mut Viewer,
    caller: &Caller,
    answering: Option<DareId>,
) -> Result<NewDarePage, RequestError> {
    let app = viewer.server.app.clone();
    let rival = match viewer.player().zip(answering) {
        Some((player, earlier)) => app.dares.maker_to_dare_back(player, None, earlier).await?,
        None => None,
    };
    viewer.names.load(Vec::from_iter(rival), None).await;
    let (open, closed) =
        (app.dares.of_player(caller).await?, app.dares.closed_of_player(caller).await?);
    let renderer = viewer.renderer();
    let loc = renderer.loc;
    let (title, rules) = match rival.map(|rival| names::person(loc, rival)) {
        Some(rival) => (
            rich!(loc, "dare-back-title", rival = rival.clone()),
            rich!(loc, "dare-back-rules", rival = rival),
        ),
        None => (loc.rich("button-make-dare"), loc.rich("dare-rules")),
    };
    let open = open.iter().map(|dare| link(renderer, dare, &my_games::dare(loc, dare)));
    let closed = closed.iter().map(|dare| {
        let when = RichText::relative_time(dare.closes_at);
        link(
            renderer,
            dare,
            &rich!(loc, "dare-own-closed", digits = dare.digits.count(), when = when),
        )
    });
    Ok(NewDarePage {
        title: renderer.plain(&title),
        rules: renderer.prose(&rules),
        secret: loc.plain("dare-secret-field"),
        submit: loc.plain("dare-submit"),
        own: open.chain(closed).collect(),
    })
}

pub fn link(renderer: Renderer<'_>, dare: &DareSummary, text: &RichText) -> DareLink {
    (AsString(dare.id), dare.key.clone(), renderer.prose(text))
}
