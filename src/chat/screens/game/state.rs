//! The message that shows a game as it stands, with its board and its controls.

use super::{board::board, controls::with_controls, fold, result::result, set_up};
use crate::{
    chat::layout::{Button, Fold, Press, Screen, ScreenContext, Tone},
    rules::{PublicMoves, Seat, Stage, Step},
    service::{
        Player, PlayerId,
        commit::MessageKind,
        games::{ChatPlace, GameView},
        sharing::LinkTarget,
    },
    view::{
        Localiser, RichText,
        game::{commentary, heading, seal},
        names, rich,
    },
};

/// Lays out the game for `place`, which is `None` for a game that no chat shows. As `News` the
/// message opens with the latest move and pings whoever is awaited. As a `Recap` it opens with the
/// game's title.
pub fn state(
    ctx: ScreenContext,
    place: Option<ChatPlace>,
    game_view: &GameView,
    kind: MessageKind,
) -> Screen {
    let loc = ctx.loc;
    let screen = match &game_view.state.stage {
        Stage::Invited => Screen::of(set_up::invitation(ctx, game_view)),
        Stage::Drafting { picked } => Screen::of(set_up::drafting(ctx, game_view, *picked)),
        Stage::Hiding { hands, hidden } => {
            Screen::of(set_up::hiding(ctx, place, game_view, *hands, *hidden))
        }
        Stage::Playing(played) => Screen::of(opening(loc, game_view, played, kind))
            .line(whose_turn(ctx, game_view, played))
            .panels(board(loc, game_view)),
        Stage::Over(finish) => return result(ctx, game_view, finish),
    };
    let fold = Some(Fold { kind, text: fold::folded(loc, game_view, kind) });
    Screen { fold, ..with_controls(ctx, screen, game_view) }
        .pinging(awaited(loc, game_view).filter(|_| kind == MessageKind::News))
}

/// Shows the game to someone who cannot play it here, with only a spectator's buttons.
pub fn without_controls(
    ctx: ScreenContext,
    place: Option<ChatPlace>,
    game_view: &GameView,
) -> Screen {
    let is_running_duel = game_view.state.format.is_duel() && game_view.state.actor().is_some();
    let watch = Button::new(ctx.loc, "button-watch", Press::Watch(game_view.id, None), Tone::Plain);
    let buttons =
        [is_running_duel.then_some(watch), ctx.web_button(LinkTarget::Game(game_view.id))];
    let Screen { text, panels, .. } = state(ctx, place, game_view, MessageKind::Recap);
    Screen::of(text).panels(panels).buttons(buttons.into_iter().flatten())
}

/// Privately confirms a move with the first line of the notice that the game's room gets.
pub fn move_sent(ctx: ScreenContext, game_view: &GameView) -> Screen {
    Screen::of(state(ctx, None, game_view, MessageKind::News).text.first_line())
}

/// The lines of a running game's message that come before whose turn it is.
fn opening(
    loc: Localiser,
    game_view: &GameView,
    played: &PublicMoves,
    kind: MessageKind,
) -> RichText {
    let terms = || RichText::from(heading::terms(loc, game_view.state.format));
    let character = || commentary::character_line(loc, game_view);
    match (kind, commentary::headline(loc, game_view, played), played) {
        (MessageKind::News, ..)
            if let Some(retry) = commentary::retry_start(loc, game_view, played) =>
        {
            retry.line(terms()).line(seal::sealed(loc, game_view))
        }
        (MessageKind::News, Some(headline), _) => headline
            .line(commentary::remark(loc, game_view, played))
            .line(character())
            .line(fold::new_seal(loc, game_view, played)),
        (MessageKind::News, None, PublicMoves::Duel(board)) => {
            commentary::first_caller(loc, game_view, board)
                .line(commentary::extra_item(loc, game_view, board))
                .line(character())
        }
        _ => heading::title(loc, game_view)
            .line(terms())
            .line(heading::score(loc, game_view))
            .line(seal::sealed(loc, game_view)),
    }
}

/// Says who must do what next, and in a duel between people by when.
fn whose_turn(ctx: ScreenContext, game_view: &GameView, played: &PublicMoves) -> Option<RichText> {
    let loc = ctx.loc;
    let player = fold::player_to_move(loc, game_view);
    let PublicMoves::Duel(board) = played else {
        return Some(rich!(loc, "to-call", player = player));
    };
    let turn = board.turn()?;
    let key = match turn.step {
        Step::Pick if game_view.players[turn.actor()] == Player::Bot => "picking",
        Step::Pick => "to-pick",
        Step::CallTwice => "to-call-twice",
        _ if board.holds_items_back() => "to-call-fair",
        Step::ItemOrCall | Step::Call => "to-call",
    };
    let other = names::seat(loc, game_view, turn.actor().other());
    let deadline = ctx.deadline(game_view).filter(|_| game_view.state.format.is_duel());
    let lines = [
        turn.last.then(|| loc.rich("last-turn")),
        Some(rich!(loc, key, player = player, other = other)),
        deadline.map(|when| rich!(loc, "clock-runs-out", when = RichText::relative_time(when))),
    ];
    Some(RichText::lines(lines.into_iter().flatten()))
}

/// The players whom a duel's news pings: those whom the game waits for, except the one who caused
/// the news. A game against the bot pings nobody, because the bot answers at once.
fn awaited(loc: Localiser, game_view: &GameView) -> impl Iterator<Item = PlayerId> {
    let state = &game_view.state;
    let waits_for = move |&seat: &Seat| match state.stage {
        _ if !state.format.is_duel() || state.mover == Some(seat) => false,
        Stage::Invited => seat == Seat::Guest && !game_view.ping_muted,
        Stage::Playing(_) => state.actor() == Some(seat),
        // A match's next game follows a result, which has already pinged whoever was away. In a
        // tournament the new game pings all the same, since missing it is a forfeit.
        _ => {
            state.mover.is_some()
                || game_view.series.is_none()
                || game_view.tournament_game.is_some()
        }
    };
    Seat::BOTH
        .into_iter()
        .filter(waits_for)
        .filter_map(move |seat| names::mentioned(loc, game_view, seat))
}
