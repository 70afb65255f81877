//! The lines of a player's list of what they have running.

use super::{Localiser, Medium, RichText, names, queue, rich};
use crate::{
    rules::Stage,
    service::{dares::DareSummary, my_games::OwnGame, queue::SearchView},
};

/// Whom the game waits for.
pub fn status(loc: Localiser, game: &OwnGame) -> RichText {
    loc.rich(match game.game_view.state.stage {
        _ if !game.is_due => "my-games-waiting",
        Stage::Invited => "my-games-invited",
        _ => "my-games-due",
    })
}

pub fn dare(loc: Localiser, dare: &DareSummary) -> RichText {
    let when = RichText::relative_time(dare.closes_at);
    rich!(loc, "my-games-dare", digits = dare.digits.count(), when = when)
}

/// A chat would mention the maker by their id, so it names only one who dared back in a chat.
pub fn dared_back(loc: Localiser, dare: &DareSummary) -> RichText {
    let (digits, when) = (dare.digits.count(), RichText::relative_time(dare.closes_at));
    if dare.room.is_none() && !matches!(loc.medium, Medium::Web) {
        return rich!(loc, "my-games-dared-back-unnamed", digits = digits, when = when);
    }
    let maker = names::player(loc, dare.maker);
    rich!(loc, "my-games-dared-back", maker = maker, digits = digits, when = when)
}

pub fn search(loc: Localiser, search: &SearchView) -> RichText {
    let when = RichText::relative_time(search.expires_at);
    rich!(loc, "my-games-search", terms = queue::wish(loc, search.wish), when = when)
}
