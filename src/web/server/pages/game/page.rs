//! Assembles a game's page.
//!
//! 1. The viewer gets their seat's view if they have one, and otherwise the spectator's view.
//! 2. The parts that every stage has are filled in from that view alone.
//! 3. The rest is fetched by stage: a player's notes, a spectator's odds, or the result.

use std::sync::Arc;

use serde::Serialize;

use super::{
    ending::{self, GameResult},
    notes::Notes,
    tournament::GameTournament,
    turn::{LegalMoves, Turn, prompt},
};
use crate::{
    rules::{BySeat, Code, Finish, Format, Hand, PublicMoves, Rules, Seat, Secret, Stage},
    service::{
        Caller, GameId, Player, Refusal, SeatRefusal,
        games::{GameView, MoveTarget, RaceSummary, SeatView},
        sharing::LinkTarget,
    },
    view::{
        daily, dare,
        game::{commentary, heading, odds::percent},
    },
    web::server::{
        error::RequestError,
        pages::{
            board::{Card, Row, cards, item_keys},
            prose::{Prose, Renderer},
        },
        viewer::Viewer,
        wire::AsString,
    },
};

/// The most spectators whose names are looked up for the list of predictions.
const MAX_NAMED_PREDICTORS: usize = 32;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GamePage {
    game: AsString<GameId>,
    /// The game's step count, which the client sends back with a move.
    progress: u32,
    kind: GameKind,
    title: Prose,
    terms: String,
    stage: GameStage,
    /// The viewer's seat. It is `None` in the spectator's view.
    seat: Option<Seat>,
    /// Whether the viewer has a seat in this game, but is looking at the spectator's view.
    away_from_seat: bool,
    sides: BySeat<GameSide>,
    rows: Vec<Row>,
    turn: Option<Turn>,
    prompt: String,
    legal: Option<LegalMoves>,
    /// Commentary on the latest move, or on who goes first.
    talk: Prose,
    /// The time left and the clock's full length, both in milliseconds.
    clock: Option<(u64, u64)>,
    /// Whether the game's moves are also announced in a chat, or to a player in another place.
    in_chat: bool,
    /// Whether the viewer can ask for the hash that commits the bot to its secret.
    sealed: bool,
    /// Whether leaving now would concede a match.
    between_games: bool,
    /// Whether the viewer may use hints and the notes' assist.
    help: bool,
    notes: Option<Notes>,
    invitation: Option<Invitation>,
    /// The key of the game's share link. Only the players of a duel that no chat shows get it.
    key: Option<String>,
    tournament: Option<GameTournament>,
    #[serde(rename = "gallery")]
    spectator: Option<SpectatorInfo>,
    end: Option<GameResult>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum GameKind {
    Duel,
    Practice,
    Puzzle,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum GameStage {
    Invited,
    Drafting,
    Hiding,
    Playing,
    Over,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameSide {
    name: String,
    cards: Vec<Card>,
    /// Until the game is over, only the viewer's own side has its secret here.
    secret: Option<AsString<Code>>,
    /// Whether this player has finished drafting, or hiding their secret.
    ready: bool,
    /// The items with which this player began.
    #[cfg_attr(test, ts(as = "Vec<crate::rules::Item>"))]
    dealt: Vec<&'static str>,
    /// The items that this player has not used yet.
    #[cfg_attr(test, ts(as = "Vec<crate::rules::Item>"))]
    hand: Vec<&'static str>,
    /// This player's wins so far in the match, or in the series of rematches.
    wins: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Invitation {
    /// Whether anyone may take the second seat.
    open: bool,
    /// Whether the viewer may accept.
    acceptable: bool,
    /// Whether the rules favour whoever calls first, so that the fair start is worth offering.
    uneven: bool,
}

/// The parts of a running game's page that only spectators see.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SpectatorInfo {
    /// For each player, how many numbers still fit the clues that they have.
    left: BySeat<usize>,
    /// The host's chance to win, in percent.
    chance: Option<u8>,
    /// Whether the viewer may still predict the winner.
    predicts: bool,
    /// The winner whom the viewer has predicted.
    pick: Option<Seat>,
}

/// A viewer who is `watching` gets the spectator's view even if they have a seat, since that view
/// may be on a stream or a shared screen. `notes` is a cache, which is refilled when it may be stale.
pub async fn build(
    viewer: &mut Viewer,
    caller: Option<&Caller>,
    game: GameId,
    key: Option<&str>,
    watching: bool,
    notes: &mut Option<Notes>,
) -> Result<GamePage, RequestError> {
    let app = Arc::clone(&viewer.server.app);
    let view = match caller {
        Some(caller) => app.seats.view(caller, MoveTarget::game(game)).await,
        None => Err(SeatRefusal::NotSeated.into()),
    };
    let away_from_seat = watching && view.is_ok();
    let (game_view, seat, secret) = match view {
        Ok(SeatView { game_view, .. }) if watching => (game_view, None, None),
        Ok(SeatView { game_view, seat, secret }) => (game_view, Some(seat), secret),
        Err(Refusal::Seat(SeatRefusal::NotSeated)) => {
            (viewer.spectate(game, key).await?, None, None)
        }
        Err(refusal) => return Err(refusal.into()),
    };
    let predictors = game_view.predictions.iter().map(|prediction| prediction.by);
    let predictors = predictors.take(MAX_NAMED_PREDICTORS).collect();
    viewer.names.load_for_game(&game_view, predictors).await;
    let mut page = GamePage::of(viewer, &game_view, seat, secret, away_from_seat);
    page.tournament = GameTournament::of(viewer, &game_view).await?;
    let player = caller.filter(|_| seat.is_some());
    match (&game_view.state.stage, player) {
        (Stage::Playing(_), Some(caller)) => {
            // With the assist on, every move changes the notes too.
            let changed = viewer.signals.take_notes_changed();
            if changed || notes.as_ref().is_none_or(|cached| cached.assist) {
                // The cache is emptied first, so that a failed read leaves no stale notes in it.
                *notes = None;
                *notes = Some(Notes::of(&app.notes.pad(caller, game, None).await?));
            }
            page.notes = notes.clone();
            if game_view.state.format.dare().is_some() {
                let report = app.dare_attempts.report(caller, game).await?;
                let renderer = viewer.renderer();
                page.talk = renderer.prose(&dare::prompt(renderer.loc, &report));
            } else if game_view.is_private() {
                let report = app.dailies.report(caller, game_view.venue, game).await?;
                if report.is_earlier() {
                    let renderer = viewer.renderer();
                    page.title = renderer.prose(&daily::title(renderer.loc, &report));
                    page.talk = renderer.prose(&daily::prompt(renderer.loc, &report));
                }
            }
        }
        // A private game is watched only by its own player, who must not see how many numbers are left.
        (Stage::Playing(_), None) if !game_view.is_private() => {
            let spectator = caller.filter(|_| !away_from_seat);
            page.spectator = Some(spectator_info(viewer, spectator, &game_view).await?);
        }
        (Stage::Over(finish), _) => {
            page.end = Some(ending::build(viewer, player, &game_view, finish).await?);
        }
        _ => {}
    }
    Ok(page)
}

impl GamePage {
    fn of(
        viewer: &Viewer,
        game_view: &GameView,
        seat: Option<Seat>,
        secret: Option<Secret>,
        away_from_seat: bool,
    ) -> Self {
        let renderer = viewer.renderer().at(game_view);
        let state = &game_view.state;
        let format = state.format;
        let web_only = game_view.places.is_empty();
        let open = game_view.players.guest == Player::Anyone;
        let invitation = (state.stage == Stage::Invited).then(|| Invitation {
            open,
            acceptable: match seat {
                Some(seat) => seat == Seat::Guest,
                None => open && !away_from_seat && viewer.can_join(game_view),
            },
            uneven: format.rules().is_some_and(Rules::favour_the_first),
        });
        let clock = match (format, game_view.time_left) {
            (Format::Duel { clock, .. }, Some(left)) => {
                Some((left.as_millis() as u64, clock.length().max(left).as_millis() as u64))
            }
            _ => None,
        };
        let gives_key = web_only && format.is_duel() && seat.is_some();
        let share_links = &viewer.server.app.share_links;
        Self {
            game: AsString(game_view.id),
            progress: state.progress,
            kind: match format {
                Format::Duel { .. } => GameKind::Duel,
                Format::Practice { .. } => GameKind::Practice,
                Format::Puzzle { .. } => GameKind::Puzzle,
            },
            title: renderer.prose(&heading::title(renderer.loc, game_view)),
            terms: heading::terms(renderer.loc, format),
            stage: match state.stage {
                Stage::Invited => GameStage::Invited,
                Stage::Drafting { .. } => GameStage::Drafting,
                Stage::Hiding { .. } => GameStage::Hiding,
                Stage::Playing(_) => GameStage::Playing,
                Stage::Over(_) => GameStage::Over,
            },
            seat,
            away_from_seat,
            sides: BySeat::from_fn(|side| {
                GameSide::of(renderer, game_view, side, secret.filter(|_| seat == Some(side)))
            }),
            rows: state.moves().map(|moves| Row::all(renderer.loc, moves)).unwrap_or_default(),
            turn: Turn::of(game_view),
            prompt: prompt(renderer, game_view, seat),
            legal: seat.and_then(|seat| LegalMoves::of(renderer, game_view, seat, secret)),
            talk: commentary(renderer, game_view),
            clock,
            in_chat: (!web_only || game_view.is_apart()) && !game_view.is_private(),
            between_games: game_view.is_between_games(),
            sealed: seat.is_some() && state.digest.is_some(),
            help: seat.is_some() && format.allows_help(),
            notes: None,
            invitation,
            key: gives_key.then(|| share_links.key(LinkTarget::Game(game_view.id))),
            tournament: None,
            spectator: None,
            end: None,
        }
    }
}

impl GameSide {
    fn of(renderer: Renderer<'_>, game_view: &GameView, seat: Seat, own: Option<Secret>) -> Self {
        let (ready, dealt, hand) = match (&game_view.state.stage, game_view.state.moves()) {
            (_, Some(PublicMoves::Duel(board))) => (true, board.dealt()[seat], board.hand(seat)),
            (Stage::Hiding { hands, hidden }, _) => (hidden[seat], hands[seat], hands[seat]),
            (Stage::Drafting { picked }, _) => (picked[seat], Hand::EMPTY, Hand::EMPTY),
            (_, moves) => (moves.is_some(), Hand::EMPTY, Hand::EMPTY),
        };
        let secret = match &game_view.state.stage {
            Stage::Over(finish @ Finish { moves: Some(_), .. }) => finish.secrets[seat],
            _ => own.map(Secret::expose),
        };
        Self {
            name: match game_view.players[seat] {
                Player::Anyone => "?".into(),
                _ => renderer.seat_name(game_view, seat),
            },
            cards: cards(game_view.state.format.digits(), game_view.state.clues_for(seat.other())),
            secret: secret.map(AsString),
            ready,
            dealt: item_keys(dealt),
            hand: item_keys(hand),
            wins: game_view.score().map(|score| score.wins[seat]),
        }
    }
}

fn commentary(renderer: Renderer<'_>, game_view: &GameView) -> Prose {
    let loc = renderer.loc;
    if let Stage::Drafting { .. } = game_view.state.stage {
        return renderer.lines(commentary::extra_item_rule(loc, game_view.state.format));
    }
    let Some(moves) = game_view.state.moves() else { return Prose::default() };
    let remark = match moves {
        _ if game_view.state.ending().is_some() => None,
        PublicMoves::Duel(board) if board.entries().is_empty() => {
            Some(commentary::first_caller(loc, game_view, board))
        }
        _ => commentary::retry_start(loc, game_view, moves)
            .or_else(|| commentary::remark(loc, game_view, moves)),
    };
    renderer.lines(remark.into_iter().chain(commentary::character_line(loc, game_view)))
}

/// `caller` is the viewer, if they are signed in and have no seat. Only such a viewer may predict
/// the winner, and only from the game's channel.
async fn spectator_info(
    viewer: &Viewer,
    caller: Option<&Caller>,
    game_view: &Arc<GameView>,
) -> Result<SpectatorInfo, RequestError> {
    let spectators = &viewer.server.app.spectators;
    let RaceSummary { left, chance } = spectators.race(game_view).await?;
    let is_duel_here = game_view.state.format.is_duel() && viewer.is_in_channel_of(game_view);
    let predictor = caller.zip(viewer.channel()).filter(|_| is_duel_here);
    let pick = match predictor {
        Some((caller, channel)) => {
            spectators.watch(caller, channel.id, game_view.id).await?.own_pick
        }
        None => None,
    };
    let predicts = predictor.is_some() && game_view.takes_predictions();
    Ok(SpectatorInfo { left, chance: chance.map(percent), predicts, pick })
}
