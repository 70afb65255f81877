//! The list of all that a player has running, with the way to each.

use super::{across_bot, home};
use crate::{
    chat::layout::{Button, DarePress, Panel, Press, Screen, ScreenContext, Tone, WebOffer},
    service::{
        Room, RoomKind,
        my_games::{MyGames, OwnGame},
        sharing::LinkTarget,
    },
    view::{Localiser, RichText, Span, game::heading, my_games, rich},
};

/// Even with the longest names, this many fit into one panel, and their buttons into two rows.
const ENTRIES_ON_A_PAGE: usize = 10;

struct Entry {
    text: RichText,
    /// The key of a button's label, and its press.
    button: Option<(&'static str, Press)>,
}

/// A page past the end gives the last page.
pub fn list(ctx: ScreenContext, own: &MyGames, page: u32) -> Screen {
    let loc = ctx.loc;
    let entry =
        |text: RichText, room| Entry { text: text + " · " + place(loc, room), button: None };
    let (due, waiting) = own.games.split_at(own.games.partition_point(|game| game.is_due));
    let [due, waiting] = [due, waiting].map(|games| games.iter().map(|game| game_entry(ctx, game)));
    let dared_back = own.dared_back.iter().map(|dare| {
        let take = ("button-take-dare", Press::Dare(DarePress::TakeListed(dare.id)));
        Entry { button: Some(take), ..entry(my_games::dared_back(loc, dare), dare.room) }
    });
    let dares = own.dares.iter().map(|dare| {
        let link = ("button-dare-link", Press::Dare(DarePress::LinkListed(dare.id)));
        let button = (dare.room.is_none() && ctx.web != WebOffer::Nothing).then_some(link);
        Entry { button, ..entry(my_games::dare(loc, dare), dare.room) }
    });
    let search = own
        .search
        .iter()
        .map(|search| entry(my_games::search(loc, search), search.place.map(|place| place.room)));
    let entries = Vec::from_iter(due.chain(dared_back).chain(waiting).chain(dares).chain(search));
    let others =
        [home::button(loc), across_bot::leaderboard_button(loc), across_bot::blocks_button(loc)];
    if entries.is_empty() {
        return Screen::of(loc.rich("my-games-none")).buttons(others);
    }
    let pages = entries.len().div_ceil(ENTRIES_ON_A_PAGE) as u32;
    let page = page.min(pages - 1);
    let shown =
        || (1..).zip(&entries).skip(page as usize * ENTRIES_ON_A_PAGE).take(ENTRIES_ON_A_PAGE);
    let lines = RichText::lines(shown().map(|(number, entry)| entry.text.clone().numbered(number)));
    let title = (pages > 1).then(|| rich!(loc, "page", page = page + 1, pages = pages));
    Screen::of(loc.rich("my-games-title"))
        .panels([Panel { title, ..Panel::of(lines) }])
        .buttons(shown().filter_map(|(number, entry)| {
            let (label, press) = entry.button?;
            Some(Button::new(loc, label, press, Tone::Plain).numbered(number))
        }))
        .buttons(Button::pager(loc, page, pages, |page| Press::MyGames(Some(page))))
        .buttons(others)
}

fn game_entry(ctx: ScreenContext, game: &OwnGame) -> Entry {
    let (loc, game_view) = (ctx.loc, &game.game_view);
    let text = my_games::status(loc, game) + " · " + heading::title(loc, game_view);
    // A private game can be played from anywhere.
    if game_view.is_private() {
        return Entry { text, button: Some(("my-games-open", Press::Board(game_view.id))) };
    }
    let on_web = ctx.web_button(LinkTarget::Game(game_view.id)).filter(|_| game.room.is_none());
    Entry {
        text: text + " · " + place(loc, game.room),
        button: on_web.map(|button| ("my-games-open", button.press)),
    }
}

/// Discord cannot mention a DM channel, so that gets a link.
fn place(loc: Localiser, room: Option<Room>) -> RichText {
    match room {
        None => loc.rich("my-games-on-web"),
        Some(Room { id, kind: RoomKind::Direct, .. }) => {
            let link = Span::Link(format!("https://discord.com/channels/@me/{id}"));
            loc.rich("my-games-in-dms") + " " + link
        }
        Some(room) => RichText::channel(room.id),
    }
}
