//! The home page: the viewer's live games, where they stand and, in an Activity, the channel's lobby.

use serde::Serialize;

use super::{
    dare::{self, DareLink},
    prose::{Prose, Renderer},
};
use crate::{
    rules::{Ending, Seat, Stage},
    service::{
        Caller, GameId, Player, UserId,
        games::GameView,
        home::Progress,
        my_games::{MyGames, OwnGame},
        solo::CurrentAttempt,
    },
    view::{RichText, game::heading, home, my_games, rich},
    web::server::{viewer::Viewer, wire::AsString},
};

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomePage {
    games: Vec<ListedGame>,
    /// The dares that dare the viewer back, and then their own open ones.
    dares: Vec<DareLink>,
    /// Describes the viewer's search for an opponent.
    search: Option<Prose>,
    lobby: Option<Lobby>,
    /// Whether the viewer has yet to finish a game.
    newcomer: bool,
    /// Whether the viewer has an open invitation, which one on other terms would replace.
    inviting: bool,
    /// `None` while the viewer can start today's puzzle.
    daily: Option<DailyAttempt>,
    /// `None` for a visitor, and while the database is down.
    progress: Option<HomeProgress>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HomeProgress {
    /// The name of the activity to highlight.
    suggested: &'static str,
    streak: Option<Prose>,
    training: HomeTrack,
    ladder: HomeTrack,
    achievements: Prose,
}

/// Something that the viewer makes progress in.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct HomeTrack {
    title: String,
    status: Prose,
    /// The label of the link that leads there.
    start: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct DailyAttempt {
    game: AsString<GameId>,
    over: bool,
    status: Prose,
    /// The milliseconds until the next puzzle comes. No change announces that, so the page asks again.
    renews: Option<i64>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Lobby {
    /// The other people who have the Activity open in this channel.
    people: Vec<LobbyMember>,
    /// The channel's live games in which the viewer has no seat.
    games: Vec<ListedGame>,
    rated: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LobbyMember {
    id: AsString<UserId>,
    name: String,
    playing: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ListedGame {
    game: AsString<GameId>,
    title: Prose,
    terms: String,
    /// Whether the game is waiting for the viewer to act.
    due: bool,
    invited: bool,
}

pub async fn build(viewer: &mut Viewer, caller: Option<&Caller>) -> HomePage {
    let Some((player, caller)) = viewer.player().zip(caller) else { return HomePage::default() };
    let channel = viewer.channel();
    let guild = channel.and_then(|channel| channel.server());
    let server = &viewer.server;
    // While the database is down, the page still lists the live games that are cached.
    let MyGames { games: own, dares, dared_back, search } =
        MyGames::read(&server.app, caller).await.unwrap_or_else(|_| MyGames {
            games: OwnGame::list(server.app.seats.cached_games_of(player), player),
            dares: Vec::new(),
            dared_back: Vec::new(),
            search: None,
        });
    let mut here = match channel {
        Some(channel) => server.app.seats.games_in(channel.id).await.unwrap_or_default(),
        None => Vec::new(),
    };
    let mut present =
        channel.map(|channel| server.presence.people_in(channel.id)).unwrap_or_default();
    present.retain(|&person| person != player);
    let progress = Progress::read(&server.app, caller, guild).await.ok();
    let own_views = || own.iter().map(|game| &game.game_view);
    let inviting = own_views()
        .any(|game_view| game_view.players.guest == Player::Anyone && game_view.places.is_empty());
    let players = own_views().chain(&here).flat_map(|game_view| game_view.players.people());
    let rivals = dared_back.iter().filter_map(|dare| dare.maker.person());
    viewer.names.load(players.chain(rivals).chain(present.clone()).collect(), guild).await;

    let renderer = viewer.renderer();
    let people = Vec::from_iter(present.into_iter().filter_map(|person| {
        Some(LobbyMember {
            id: AsString(person.on_discord()?),
            name: renderer.name(Player::Person(person)),
            playing: here.iter().any(|game_view| game_view.binds(person)),
        })
    }));
    here.retain(|game_view| game_view.players.seat_of(player).is_none());
    let games =
        own.iter().map(|own| ListedGame::of(renderer, &own.game_view, own.is_due)).collect();
    let others = here.iter().map(|game_view| ListedGame::of(renderer, game_view, false)).collect();
    let lobby = channel.map(|_| Lobby { people, games: others, rated: guild.is_some() });
    let attempt = progress.as_ref().and_then(|progress| progress.attempt.as_ref());
    let loc = renderer.loc;
    let dared_back =
        dared_back.iter().map(|back| dare::link(renderer, back, &my_games::dared_back(loc, back)));
    let dares = dares.iter().map(|own| dare::link(renderer, own, &my_games::dare(loc, own)));
    HomePage {
        games,
        dares: dared_back.chain(dares).collect(),
        search: search.map(|search| renderer.prose(&my_games::search(renderer.loc, &search))),
        lobby,
        newcomer: progress.as_ref().is_some_and(|progress| progress.is_newcomer),
        inviting,
        daily: attempt.map(|attempt| DailyAttempt::of(renderer, attempt)),
        progress: progress.as_ref().map(|progress| HomeProgress::of(renderer, progress)),
    }
}

impl HomeProgress {
    fn of(renderer: Renderer<'_>, progress: &Progress) -> Self {
        let loc = renderer.loc;
        let track = |title, status, start| HomeTrack {
            title: loc.plain(title),
            status: renderer.prose(&status),
            start: loc.plain(start),
        };
        Self {
            training: track(
                "home-training-name",
                home::training_status(loc, progress),
                "home-training-start",
            ),
            ladder: track("ladder-name", home::ladder_status(loc, progress), "home-ladder-start"),
            suggested: home::suggestion(progress).into(),
            streak: home::streak(loc, progress).map(|streak| renderer.prose(&streak)),
            achievements: renderer.prose(&home::achievements(loc, progress)),
        }
    }
}

impl DailyAttempt {
    fn of(renderer: Renderer<'_>, attempt: &CurrentAttempt) -> Self {
        let (loc, state) = (renderer.loc, &attempt.game_view.state);
        let key = match state.ending() {
            None => "page-daily-under-way",
            Some(Ending::Solved) => "page-daily-solved",
            Some(_) => "page-daily-unsolved",
        };
        let over = state.ending().is_some();
        let next = attempt.next.filter(|_| over);
        let comes = next.map(|next| rich!(loc, "daily-next", when = RichText::relative_time(next)));
        Self {
            game: AsString(attempt.game_view.id),
            over,
            status: renderer.prose(&rich!(loc, key, calls = state.calls(Seat::Host)).line(comes)),
            renews: attempt.until_next.filter(|_| over).map(|wait| wait.as_millis() as i64),
        }
    }
}

impl ListedGame {
    fn of(renderer: Renderer<'_>, game_view: &GameView, due: bool) -> Self {
        Self {
            game: AsString(game_view.id),
            title: renderer.at(game_view).prose(&heading::title(renderer.loc, game_view)),
            terms: heading::terms(renderer.loc, game_view.state.format),
            due,
            invited: game_view.state.stage == Stage::Invited,
        }
    }
}
