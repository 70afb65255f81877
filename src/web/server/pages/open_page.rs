//! The page that a socket has open: which changes it follows, and which module builds it.

use serde::Serialize;

use super::across_bot;
use super::{
    analysis, daily, dare, game, home, ladder, lesson, queue, record, review, tournament, training,
};
use crate::{
    service::{Caller, Player, Refusal, SeatRefusal},
    web::server::{
        auth::sign_in,
        error::{RequestError, WebRefusal},
        live::{Subscription, Topic},
        viewer::Viewer,
        wire::{AsString, Route},
    },
};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "page", rename_all = "camelCase")]
pub enum Page {
    Home(home::HomePage),
    Record(record::RecordPage),
    Leaderboard(across_bot::LeaderboardPage),
    Blocks(across_bot::BlocksPage),
    Daily(daily::DailyPage),
    Dare(dare::DarePage),
    Dares(dare::NewDarePage),
    /// Offers to sign in with a link, as the player of this name.
    #[serde(rename = "enter")]
    SignIn {
        name: String,
        /// Whether that player is a guest.
        guest: bool,
        /// Whether the viewer is already signed in as that player.
        own: bool,
    },
    Game(Box<game::GamePage>),
    Review(review::ReviewPage),
    #[serde(rename = "event")]
    Tournament(tournament::TournamentPage),
    Ladder(ladder::LadderPage),
    Lesson(lesson::LessonPage),
    Queue(Box<queue::QueuePage>),
    Train(Box<training::TrainingPage>),
    Analysis(analysis::AnalysisPage),
}

pub struct OpenPage {
    route: Route,
    /// The caller is kept, so that only opening the page counts against the player's rate limit,
    /// and its updates do not.
    caller: Option<Caller>,
    cached_notes: Option<game::Notes>,
    _subscription: Subscription,
}

impl OpenPage {
    /// Subscribes before anything is read, so that no change can be missed in between.
    pub fn new(viewer: &Viewer, route: Route) -> Result<Self, RequestError> {
        let player = viewer.player();
        let own_games = player.map(Topic::Player);
        let topics = match route {
            Route::Home => {
                vec![own_games, viewer.channel().map(|channel| Topic::Channel(channel.id))]
            }
            Route::Game { game: AsString(game), .. } => {
                let notes = player.map(|player| Topic::Notes(game, player));
                vec![own_games, Some(Topic::Game(game)), notes]
            }
            Route::Dare { dare, .. } => vec![Some(Topic::Dare(dare.0))],
            Route::Queue => vec![own_games],
            Route::Review { game, .. } => vec![Some(Topic::Game(game.0))],
            Route::Tournament { tournament, .. } => vec![Some(Topic::Tournament(tournament.0))],
            _ => Vec::new(),
        };
        let topics = topics.into_iter().flatten().collect();
        let caller = player.map(|_| viewer.caller()).transpose()?;
        let _subscription = viewer.server.subscriptions.subscribe(&viewer.signals, topics);
        Ok(Self { route, caller, cached_notes: None, _subscription })
    }

    pub async fn render(&mut self, viewer: &mut Viewer) -> Result<Page, RequestError> {
        let is_game = matches!(self.route, Route::Game { .. } | Route::Review { .. });
        let not_found = if is_game && viewer.server.directory.is_some() {
            WebRefusal::NoSuchGame
        } else {
            WebRefusal::NoSuchPage
        };
        // A game that the viewer may not see gets the same answer as one that does not exist.
        self.build(viewer).await.map_err(|error| match error {
            RequestError::Service(Refusal::Seat(SeatRefusal::Stale | SeatRefusal::NotSeated)) => {
                not_found.into()
            }
            error => error,
        })
    }

    async fn build(&mut self, viewer: &mut Viewer) -> Result<Page, RequestError> {
        let caller = self.caller.as_ref();
        let signed_in = caller.ok_or(WebRefusal::SignIn);
        Ok(match &self.route {
            Route::Home => Page::Home(home::build(viewer, caller).await),
            &Route::Daily { back } => Page::Daily(daily::build(viewer, signed_in?, back).await?),
            Route::Dare { dare, key } => Page::Dare(dare::build(viewer, dare.0, key).await?),
            Route::Dares { answering } => {
                let answering = answering.map(|dare| dare.0);
                Page::Dares(dare::build_new(viewer, signed_in?, answering).await?)
            }
            Route::Record => Page::Record(record::build(viewer, signed_in?).await?),
            Route::Leaderboard => {
                Page::Leaderboard(across_bot::leaderboard(viewer, signed_in?).await?)
            }
            Route::Blocks { game } => {
                Page::Blocks(across_bot::blocks(viewer, signed_in?, game.map(|game| game.0)).await?)
            }
            Route::SignIn { link, retry } => {
                let player = sign_in::link_owner(&viewer.server.app, link, retry.as_ref()).await?;
                viewer.names.load(vec![player], None).await;
                Page::SignIn {
                    name: viewer.renderer().name(Player::Person(player)),
                    guest: player.on_discord().is_none(),
                    own: viewer.player() == Some(player),
                }
            }
            Route::Game { game, key, stream } => {
                let watching = key.is_some() || *stream == Some(true);
                let notes = &mut self.cached_notes;
                let page = game::build(viewer, caller, game.0, key.as_deref(), watching, notes);
                Page::Game(Box::new(page.await?))
            }
            Route::Review { game, key } => {
                Page::Review(review::build(viewer, caller, game.0, key.as_deref()).await?)
            }
            Route::Tournament { tournament, key } => {
                Page::Tournament(tournament::build(viewer, tournament.0, key).await?)
            }
            Route::Ladder { stage } => {
                Page::Ladder(ladder::build(viewer, signed_in?, stage.map(|stage| stage.0)).await?)
            }
            &Route::Lesson { made } => Page::Lesson(lesson::build(viewer.renderer(), made)),
            Route::Queue => Page::Queue(Box::new(queue::build(viewer, signed_in?).await?)),
            Route::Train { theme } => {
                Page::Train(Box::new(training::build(viewer, signed_in?, theme.as_deref()).await?))
            }
            Route::Analysis { digits, items, clues } => {
                Page::Analysis(analysis::build(viewer, signed_in?, *digits, *items, clues).await?)
            }
        })
    }
}
