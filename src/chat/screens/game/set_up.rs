//! What a game's public message says before the first turn: the invitation, the draft and the
//! choice of secrets.

use crate::{
    chat::{layout::ScreenContext, screens::ladder},
    rules::{BySeat, Hand, Seat},
    service::{
        Player,
        games::{ChatPlace, GameView},
    },
    view::{
        Localiser, Medium, RichText,
        game::{commentary, heading, moves, seal},
        names, rich,
    },
};

/// The invitation's first line, which says who challenges whom.
pub fn challenge(loc: Localiser, game_view: &GameView) -> RichText {
    if game_view.players.guest == Player::Anyone {
        return rich!(loc, "invited-open", host = names::seat(loc, game_view, Seat::Host));
    }
    let key = if game_view.series.is_some() { "invited-rematch" } else { "invited" };
    rich!(loc, key, title = heading::title(loc, game_view))
}

pub fn invitation(ctx: ScreenContext, game_view: &GameView) -> RichText {
    let loc = ctx.loc;
    let guest = game_view.players.guest;
    let key = if guest == Player::Anyone { "invitation-open" } else { "invitation" };
    let when = ctx.deadline(game_view).map(RichText::relative_time).unwrap_or_default();
    challenge(loc, game_view).line(terms_and_score(loc, game_view)).line(rich!(
        loc,
        key,
        guest = names::player(loc, guest),
        when = when
    ))
}

pub fn drafting(ctx: ScreenContext, game_view: &GameView, picked: BySeat<bool>) -> RichText {
    let extra_item = commentary::extra_item_rule(ctx.loc, game_view.state.format);
    both_choose(ctx, game_view, ctx.loc.rich("drafting").line(extra_item), picked)
}

pub fn hiding(
    ctx: ScreenContext,
    place: Option<ChatPlace>,
    game_view: &GameView,
    dealt: BySeat<Hand>,
    hidden: BySeat<bool>,
) -> RichText {
    let key = match game_view.tournament_game {
        // A tournament's game sends no DM, so it takes the wording for a room that has no DMs.
        Some(_) => "hiding-foreign",
        None if place.is_none_or(|place| place.room.is_shared()) => "hiding",
        None => "hiding-here",
    };
    let task = rich!(ctx.loc, key, digits = game_view.state.format.digits().count());
    both_choose(ctx, game_view, task, hidden)
        .line(hands(ctx.loc, game_view, dealt).map(RichText::lines))
        .line(seal::sealed(ctx.loc, game_view))
}

/// Says what each player holds. `None` if the game's terms already say that.
pub fn hands(loc: Localiser, game_view: &GameView, hands: BySeat<Hand>) -> Option<[RichText; 2]> {
    let by_terms = game_view.state.format.rules()?.items.dealt();
    let holds = |seat: Seat| {
        let player = names::seat(loc, game_view, seat);
        rich!(loc, "drafted", player = player, items = moves::hand(loc, hands[seat]))
    };
    Seat::BOTH.iter().any(|&seat| by_terms != Some(hands[seat])).then(|| Seat::BOTH.map(holds))
}

/// Describes a stage in which both players do the `task` at the same time.
fn both_choose(
    ctx: ScreenContext,
    game_view: &GameView,
    task: RichText,
    done: BySeat<bool>,
) -> RichText {
    let loc = ctx.loc;
    let is_duel = game_view.state.format.is_duel();
    let awaited = Seat::BOTH.into_iter().find(|&seat| is_duel && done[seat.other()] && !done[seat]);
    let round = game_view.tournament_game.map(|game| game.round.unwrap_or(0));
    heading::title(loc, game_view)
        .line(round.map(|round| rich!(loc, "tournament-game-round", round = round)))
        .line(terms_and_score(loc, game_view))
        .line(game_view.is_decider().then(|| loc.rich("decider")))
        .line(ladder::briefing(loc, game_view))
        .line(task)
        .line(
            awaited
                .map(|seat| rich!(loc, "waiting-for", player = names::seat(loc, game_view, seat))),
        )
        .line(deadline(ctx, game_view))
}

/// The terms, and the score if this game follows an earlier one.
fn terms_and_score(loc: Localiser, game_view: &GameView) -> RichText {
    let score = heading::score(loc, game_view).filter(|_| game_view.series.is_some());
    RichText::from(heading::terms(loc, game_view.state.format)).line(score)
}

/// Says by when the players must be ready, and what happens otherwise. `None` in a terminal, which
/// cannot show a countdown.
pub fn deadline(ctx: ScreenContext, game_view: &GameView) -> Option<RichText> {
    let deadline = ctx.deadline(game_view).filter(|_| ctx.loc.medium != Medium::Terminal)?;
    let key = match game_view.tournament_game {
        Some(_) => "tournament-game-deadline",
        None if game_view.is_between_games() => "match-deadline",
        None => "set-up-ends",
    };
    Some(rich!(ctx.loc, key, when = RichText::relative_time(deadline)))
}

/// Names the players who have yet to pick their hand or set their secret.
pub fn unready_players(loc: Localiser, game_view: &GameView) -> RichText {
    let seats = game_view.state.unready().into_iter();
    RichText::join(seats.map(|seat| names::seat(loc, game_view, seat)), " ")
}
