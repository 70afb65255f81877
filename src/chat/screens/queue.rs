//! The private screens of a search for an opponent, and the buttons that begin one.

use crate::{
    chat::layout::{Button, Press, QueuePress, Screen, ScreenContext, Tone},
    rules::Clock,
    service::{
        Room,
        games::GameView,
        queue::{OwedDm, SearchEnd, SearchStatus, SearchView, Wish},
        sharing::LinkTarget,
    },
    view::{Localiser, queue, rich},
};

/// `room` is where the player asked.
pub fn status(loc: Localiser, room: Room, status: &SearchStatus) -> Screen {
    match status {
        SearchStatus::Idle => Screen::of(loc.rich("queue-stopped")),
        SearchStatus::Waiting(search) => waiting(loc, room, search),
        &SearchStatus::Ended(end, wish) => ended(loc, end, wish),
    }
}

fn waiting(loc: Localiser, room: Room, search: &SearchView) -> Screen {
    let is_here = search.place.is_some_and(|place| place.room.id == room.id);
    let stop = Button::new(loc, "queue-stop", Press::Queue(QueuePress::Stop), Tone::Plain);
    let practice = Button::new(loc, "queue-practice", Press::Practice, Tone::Main);
    let lines = queue::waiting(loc, search).into_iter();
    lines
        .fold(Screen::default(), Screen::line)
        .line(loc.rich(if is_here { "queue-here" } else { "queue-in-dms" }))
        .line((!search.wish.is_quick()).then(|| loc.rich("queue-dm-if-nobody")))
        .line(queue::name_notice(loc, search))
        .buttons(search.wish.is_quick().then_some(practice).into_iter().chain([stop]))
}

pub fn ended(loc: Localiser, end: SearchEnd, wish: Wish) -> Screen {
    let find = |key, wish| Button::new(loc, key, Press::Queue(QueuePress::Find(wish)), Tone::Plain);
    let slow = find("queue-find-slow", Wish { clock: Some(Clock::Day), ..wish });
    let buttons = [find("queue-again", wish)].into_iter().chain(wish.is_quick().then_some(slow));
    Screen::of(queue::ended(loc, end, wish)).buttons(buttons.filter(|_| end == SearchEnd::Expired))
}

/// The DM about the end of a search with the day clock. Only a search on the web gets one for a match.
pub fn dm(ctx: ScreenContext, OwedDm { end, wish, .. }: OwedDm) -> Screen {
    let loc = ctx.loc;
    if let SearchEnd::Matched(game) = end {
        return Screen::of(rich!(loc, "queue-dm-matched", terms = queue::wish(loc, wish)))
            .line(loc.rich("queue-dm-no-turns"))
            .buttons(ctx.web_button(LinkTarget::Game(game)));
    }
    let again = Button::new(loc, "queue-again", Press::Queue(QueuePress::Find(wish)), Tone::Main);
    Screen::of(queue::ended(loc, end, wish)).line(loc.rich("queue-dm-again")).buttons([again])
}

pub fn find_button(loc: Localiser, wish: Wish) -> Button {
    Button::new(loc, "queue-find", Press::Queue(QueuePress::Find(wish)), Tone::Plain)
}

/// The button on the result of a game that the queue made. It looks for a game of the same pace.
pub fn result_button(loc: Localiser, game_view: &GameView) -> Option<Button> {
    let terms = game_view.state.format.terms().filter(|_| game_view.is_apart())?;
    let clock = terms.clock.filter(|&clock| clock == Clock::Day);
    Some(find_button(loc, Wish { clock, ..Wish::default() }))
}
