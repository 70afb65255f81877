//! Chooses the screen that answers a command.

use super::{
    achievements, coach, daily, dare, game, help, home, ladder, preferences, problem, queue,
    record, seasons, settings, tournament, training,
};
use super::{across_bot, my_games};
use crate::{
    chat::{
        DailyReply, Outcome, Reply,
        layout::{Button, Press, Screen, ScreenContext, Tone, WebOffer},
    },
    service::{
        Room, RoomId,
        commit::MessageKind,
        games::{GameUpdate, GameView},
        sharing::{LINK_LIFE, LinkTarget, WebLink},
    },
    view::{Localiser, RichText, game::moves, names, rich},
};

/// Lays out the answer to a command that was given in `room`. A public message about a game is in
/// the language that the game has in that room, and any other is in the language of `ctx`.
pub fn outcome(ctx: ScreenContext, room: Room, outcome: &Outcome) -> Screen {
    let ctx = ctx.in_room(room);
    let loc = ctx.loc;
    let reply = match outcome {
        Ok(reply) => reply,
        Err(cause) => return problem::explain(loc, cause),
    };
    let place_of =
        |game_view: &GameView| game_view.places.in_room(room.id).or(names::place(loc, game_view));
    let public = |game_view: &GameView, kind| {
        let place = place_of(game_view);
        game::state(place.map_or(ctx, |place| ctx.at(place)), place, game_view, kind)
    };
    match reply {
        Reply::News(GameUpdate { game_view, .. }) | Reply::Amended(game_view) => {
            public(game_view, MessageKind::News)
        }
        Reply::Board(game_view) => public(game_view, MessageKind::Recap),
        Reply::Watching(game_view) => game::without_controls(ctx, place_of(game_view), game_view),
        Reply::Sent(game_view) => game::move_sent(ctx, game_view),
        Reply::Drafted(hand) => Screen::of(rich!(loc, "hand-set", items = moves::hand(loc, *hand))),
        Reply::Hidden { secret, game_view } => {
            game::secret_set(loc, place_of(game_view), game_view, *secret)
        }
        Reply::MySecret(secret) => Screen::of(game::my_secret(loc, *secret)),
        Reply::Defended { item, secret, bluff, .. } => {
            let key = if *bluff { "bluffed" } else { "defended" };
            Screen::of(rich!(
                loc,
                key,
                item = item.to_string(),
                secret = secret.expose().to_string()
            ))
        }
        Reply::Form { form, view } => Screen::of(game::form(loc, *form, view).title),
        Reply::Notes { notepad, confirm_repeat } => game::notepad(loc, notepad, *confirm_repeat),
        Reply::Spectating(view) => game::spectator_view(loc, view),
        Reply::Seal(game_view) => game::seal(loc, game_view),
        Reply::ConfirmResign(games) => game::confirm_resign(loc, games),
        Reply::Link(link) => web_link(ctx, link),
        Reply::Daily(report) => daily::attempt(ctx, report),
        Reply::Dailies(DailyReply::Archive(page, record)) => daily::archive(loc, page, record),
        Reply::Dailies(DailyReply::Reminder(reminder, now)) => {
            daily::reminder_settings(loc, reminder, *now)
        }
        Reply::Dare(reply) => dare::reply(ctx, reply),
        Reply::Home(progress, event) => {
            tournament::with_next_event(loc, home::screen(loc, room, progress), event.as_ref())
        }
        Reply::Shared(report) => daily::shared(loc, report),
        Reply::Ladder(reply) => ladder::overview(loc, reply),
        Reply::Queue(status) => queue::status(loc, room, status),
        Reply::Nudge(hint, game_view) => coach::nudge(loc, hint, game_view),
        Reply::Hint(hint) => coach::hint(loc, hint),
        Reply::Review { reviewed, part } => coach::review(loc, reviewed, *part),
        Reply::Stats(player, profile) => record::profile(loc, *player, profile),
        Reply::Achievements(own) => achievements::list(loc, own),
        Reply::HeadToHead(rival, tally) => record::head_to_head(loc, *rival, *tally),
        Reply::Leaderboard(board) => record::leaderboard(loc, board),
        Reply::AcrossBot(reply) => across_bot::reply(loc, reply),
        Reply::MyGames(own, page) => my_games::list(ctx, own, *page),
        Reply::Help(page) => help::page(loc, *page),
        Reply::Greeting => help::greeting(loc),
        Reply::Tutorial(lesson) => help::tutorial(loc, *lesson),
        Reply::Training(reply) => training::reply(loc, reply),
        Reply::Preferences(chosen) => preferences::list(loc, chosen),
        Reply::ConfirmForget(player) => preferences::confirm_forget(loc, *player),
        Reply::Forgotten => Screen::of(loc.rich("forgotten")),
        Reply::Setup(reply) => settings::panel(loc, reply),
        Reply::Settings(defaults, server) => settings::list(loc, *defaults, server),
        Reply::Tournament(reply) => tournament::reply(ctx, reply),
        Reply::Season(reply) => seasons::reply(loc, reply),
        Reply::RatingReset(player) => {
            Screen::of(rich!(loc, "rating-reset", player = names::person(loc, *player)))
        }
    }
}

/// Answers the button that moved a challenge to a new thread.
pub fn moved_to_thread(loc: Localiser, thread: RoomId) -> Screen {
    Screen::of(rich!(loc, "moved-to-thread", channel = RichText::channel(thread)))
}

/// Says what a link is for. The front end adds the link itself, since only it knows the address.
fn web_link(ScreenContext { loc, web, .. }: ScreenContext, link: &WebLink) -> Screen {
    let text = match link {
        WebLink::Seat(..) => rich!(loc, "link-seat", minutes = LINK_LIFE.as_mins()),
        WebLink::Watch(LinkTarget::Game(_), _) => loc.rich("link-watch"),
        WebLink::Watch(LinkTarget::Event(_), _) => return Screen::of(loc.rich("link-event")),
    };
    let launch = Button::new(loc, "button-launch", Press::Launch, Tone::Main);
    Screen::of(text).buttons((web == WebOffer::Activity).then_some(launch))
}
