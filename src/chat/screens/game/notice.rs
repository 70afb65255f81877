//! The messages that the bot sends about a game without being asked.

use std::time::Duration;

use super::{fold, set_up, state::state};
use crate::{
    chat::layout::{Fold, Screen, ScreenContext},
    rules::{Format, Stage},
    service::{
        commit::{MessageKind, Topic},
        games::{ChatPlace, GameView},
    },
    view::{Localiser, RichText, game::heading, names, rich},
};

/// Lays out a notice about the game as `place` shows it. The words are in the language of `ctx`, so
/// pass [`ScreenContext::at`] that place for a public message.
pub fn notice(ctx: ScreenContext, place: ChatPlace, topic: Topic, game_view: &GameView) -> Screen {
    match topic {
        Topic::Progress => state(ctx, Some(place), game_view, MessageKind::News),
        Topic::Warning => clock_warning(ctx, game_view),
        Topic::Secret => secret_request(ctx, place, game_view),
    }
}

/// Lays out a notice for a player's DMs, because the bot could not post it in `place`.
pub fn redirected_notice(
    ctx: ScreenContext,
    place: ChatPlace,
    topic: Topic,
    game_view: &GameView,
) -> Screen {
    let kind = if topic == Topic::Progress { MessageKind::News } else { MessageKind::Recap };
    let key = if game_view.state.ending().is_some() { "redirected-result" } else { "redirected" };
    state(ctx, Some(place), game_view, kind)
        .line(rich!(ctx.loc, key, channel = RichText::channel(place.room.id)))
        .pinging(None)
}

/// Lays out a notice that a later one has overtaken. It is posted already shortened to its fold.
pub fn late_notice(loc: Localiser, game_view: &GameView) -> Screen {
    Screen::of(rich!(loc, "late", text = fold::folded(loc, game_view, MessageKind::News)))
}

/// Warns before a duel begins if the channel's slowmode would hold typed moves past the clock.
pub fn slowmode_caution(
    loc: Localiser,
    game_view: &GameView,
    slowmode: Duration,
) -> Option<RichText> {
    let Format::Duel { clock, .. } = game_view.state.format else { return None };
    let is_before_start = game_view.state.actor().is_none() && game_view.state.ending().is_none();
    (is_before_start && slowmode >= clock.length()).then(|| loc.rich("slowmode"))
}

fn clock_warning(ctx: ScreenContext, game_view: &GameView) -> Screen {
    let loc = ctx.loc;
    let when = ctx.deadline(game_view).map(RichText::relative_time).unwrap_or_default();
    let remind = |key: &str| {
        rich!(loc, key, players = set_up::unready_players(loc, game_view), when = when.clone())
    };
    let text = match game_view.state.stage {
        Stage::Drafting { .. } => remind("set-up-warning-draft"),
        Stage::Hiding { .. } => remind("set-up-warning-secret"),
        _ => rich!(loc, "warning", player = fold::player_to_move(loc, game_view), when = when),
    };
    let awaited = game_view.state.actor().into_iter().chain(game_view.state.unready());
    let kind = MessageKind::Warning;
    let fold = Some(Fold { kind, text: fold::folded(loc, game_view, kind) });
    Screen { fold, ..Screen::of(text) }
        .pinging(awaited.filter_map(|seat| names::mentioned(loc, game_view, seat)))
}

/// The DM that asks a player for their secret.
fn secret_request(ctx: ScreenContext, place: ChatPlace, game_view: &GameView) -> Screen {
    let loc = ctx.loc;
    let title = heading::title(loc, game_view);
    Screen::of(rich!(loc, "title-in", title = title, channel = RichText::channel(place.room.id)))
        .line(rich!(loc, "secret-request", digits = game_view.state.format.digits().count()))
        .line(set_up::deadline(ctx, game_view))
        .line(loc.rich("secret-request-off"))
}
