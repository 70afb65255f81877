//! The state of one socket, and the dispatch of its requests.

use std::{sync::Arc, time::Duration};

use tokio_util::task::AbortOnDropHandle;

use crate::{
    service::{InternalError, Language, Player, Refusal, sharing::SignInToken},
    web::server::{
        actions,
        auth::{Session, sign_in},
        error::{RequestError, WebRefusal},
        http::assets,
        limits::{Address, Slot},
        pages::{OpenPage, texts},
        viewer::Viewer,
        wire::{Account, AsString, Reply, ReplyBody, RequestBody, Welcome},
    },
};

/// How soon a page is built again after the database has failed to answer for it.
const RETRY_PAGE_AFTER: Duration = Duration::from_secs(1);

pub struct Connection {
    viewer: Viewer,
    address: Address,
    /// Counts this socket against the limit of its address, or of its Discord account.
    slot: Slot,
    /// The open page, and the id of the request that opened it. Every update repeats that id.
    page: Option<(u32, OpenPage)>,
    /// The player's own name, if it was found after the welcome and has yet to be sent.
    late_own_name: Option<String>,
    waiting: Option<actions::WaitingBrowser>,
    /// Wakes the socket to build its page again, since no change may come that would.
    page_retry: Option<AbortOnDropHandle<()>>,
}

impl Connection {
    pub fn new(viewer: Viewer, address: Address, slot: Slot) -> Self {
        Self {
            viewer,
            address,
            slot,
            page: None,
            late_own_name: None,
            waiting: None,
            page_retry: None,
        }
    }

    pub async fn handle(&mut self, id: u32, body: RequestBody) -> Result<ReplyBody, RequestError> {
        let server = Arc::clone(&self.viewer.server);
        let app = &server.app;
        match body {
            RequestBody::Ping => {}
            // While the database is down, a page is built from the cache and updated later.
            RequestBody::Open { .. } => drop(app.sync_with_cluster().await),
            _ => app.sync_with_cluster().await?,
        }
        Ok(match body {
            RequestBody::Ping => ReplyBody::Done {},
            RequestBody::Hello { language, token } => self.hello(language.0, token).await?.into(),
            RequestBody::Open { route } => {
                self.close_page();
                self.page = Some((id, OpenPage::new(&self.viewer, route)?));
                self.render_page().await?
            }
            RequestBody::Guest { name, retry } => {
                sign_in::as_guest(&server, self.address, &name, retry.as_ref()).await?.into()
            }
            RequestBody::DeviceLink => {
                let (caller, player) = (self.viewer.caller()?, self.viewer.player());
                ReplyBody::Link(sign_in::device_link(app, &caller, player).await?)
            }
            RequestBody::Redeem { link, retry } => {
                sign_in::by_link(app, &link, retry.as_ref()).await?.into()
            }
            RequestBody::Activity { code, instance } => {
                sign_in::from_activity(&server, self.address, &code, &instance).await?.into()
            }
            RequestBody::SignOut { token } => {
                let current = self.viewer.session.as_ref().map(|session| session.sign_in);
                sign_in::sign_out(app, token.as_ref(), current).await?;
                ReplyBody::Done {}
            }
            RequestBody::Remind { at } => {
                actions::set_reminder(&self.viewer, at).await?;
                ReplyBody::Done {}
            }
            RequestBody::Block { game, on } => {
                actions::set_block(&self.viewer, game.0, on).await?;
                ReplyBody::Done {}
            }
            RequestBody::ShowName { on } => {
                actions::show_name(&mut self.viewer, on).await?;
                ReplyBody::Done {}
            }
            RequestBody::Forget => {
                app.forget(&self.viewer.caller()?).await?;
                ReplyBody::Done {}
            }
            RequestBody::Dare { action } => actions::change_dare(&self.viewer, action).await?,
            RequestBody::Queue { action } => {
                actions::search(&mut self.viewer, &mut self.waiting, action).await?
            }
            RequestBody::Train { action } => actions::train(&self.viewer, action).await?,
            RequestBody::Start { nonce, start } => {
                ReplyBody::Game(AsString(actions::start(&self.viewer, &nonce, start).await?))
            }
            RequestBody::Game { game, action } => {
                actions::perform(&self.viewer, game.0, action).await?
            }
        })
    }

    /// Builds the open page as it is now.
    pub async fn render_page(&mut self) -> Result<ReplyBody, RequestError> {
        // The page is taken out meanwhile, so that it stays closed if building it panics.
        let (id, mut open_page) = self.page.take().ok_or(WebRefusal::Malformed)?;
        let viewer = &mut self.viewer;
        let forgotten_before = viewer.server.subscriptions.forgotten_count();
        if let Some(name) = viewer.names.apply_updates(viewer.player()) {
            self.late_own_name = Some(name);
        }
        let page = open_page.render(viewer).await;
        viewer.names.subscribe_to_deletions(forgotten_before);
        self.page = Some((id, open_page));
        if let Err(RequestError::Service(Refusal::Internal(InternalError::Storage))) = page {
            let signals = Arc::clone(&viewer.signals);
            self.page_retry = Some(AbortOnDropHandle::new(tokio::spawn(async move {
                tokio::time::sleep(RETRY_PAGE_AFTER).await;
                signals.wake.notify_one();
            })));
        }
        Ok(ReplyBody::Page(Box::new(page?)))
    }

    pub fn open_request_id(&self) -> Option<u32> {
        self.page.as_ref().map(|&(id, _)| id)
    }

    pub async fn session_has_ended(&self) -> bool {
        let Some(session) = &self.viewer.session else { return false };
        !session.is_valid(&self.viewer.server.app, &self.viewer.signals).await
    }

    pub fn reply(&mut self, request_id: u32, result: Result<ReplyBody, RequestError>) -> Reply {
        let body = result.unwrap_or_else(|error| ReplyBody::Refused {
            why: texts::refusal(self.viewer.renderer(), &error),
            stale: error.is_stale(),
        });
        Reply { request_id, own_name: self.late_own_name.take(), body }
    }

    fn close_page(&mut self) {
        self.page = None;
        self.viewer.names.clear();
    }

    async fn hello(
        &mut self,
        language: Language,
        token: Option<SignInToken>,
    ) -> Result<Welcome, RequestError> {
        self.close_page();
        self.late_own_name = None;
        let viewer = &mut self.viewer;
        viewer.language = language;
        // A change of language repeats the token. Its session goes on, so that needs no answer from Discord.
        let hash = token.as_ref().map(SignInToken::hash);
        viewer.session.take_if(|session| Some(session.sign_in.hash) != hash);
        if let Some(token) = token.filter(|_| viewer.session.is_none()) {
            viewer.session =
                Session::resume(&viewer.server, &viewer.signals, &mut self.slot, token).await?;
        }
        let me = account(viewer).await;
        let options = &viewer.server.options;
        Ok(Welcome {
            me,
            guests: options.guests,
            discord: viewer.server.directory.is_some(),
            activity: viewer.server.activity_id(),
            version: assets::version(),
            address: options.public_url.as_ref().map(ToString::to_string),
            privacy: options.privacy_url.as_ref().map(ToString::to_string),
        })
    }
}

async fn account(viewer: &mut Viewer) -> Option<Account> {
    let player = viewer.player()?;
    let guild = viewer.channel().and_then(|channel| channel.server());
    viewer.names.load(vec![player], guild).await;
    // Every page shows this name, so its lookup must go on when another page is opened.
    viewer.session.as_mut()?.own_name_retry = viewer.names.take_latest_retry();
    let games = match viewer.channel() {
        Some(channel) => {
            viewer.server.app.seats.games_of_in(player, channel).await.unwrap_or_default()
        }
        None => Vec::new(),
    };
    let game_here = games.iter().find(|game_view| viewer.is_in_channel_of(game_view));
    Some(Account {
        name: viewer.renderer().name(Player::Person(player)),
        guest: player.on_discord().is_none(),
        game: game_here.map(|game_view| AsString(game_view.id)),
    })
}
