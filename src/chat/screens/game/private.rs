//! Short private replies about a game: the player's secret, the seal, and questions to answer.

use std::sync::Arc;

use crate::{
    chat::{
        GameRef,
        layout::{Button, Panel, Press, Screen, Tone},
    },
    rules::{Secret, Stage},
    service::games::{ChatPlace, GameView},
    view::{
        Localiser, RichText,
        game::{heading, seal},
        names, rich,
    },
};

pub fn my_secret(loc: Localiser, secret: Secret) -> RichText {
    rich!(loc, "my-secret", secret = secret.expose().to_string())
}

/// Confirms the player's secret. If the game's `place` is in a server, the reply points there.
pub fn secret_set(
    loc: Localiser,
    place: Option<ChatPlace>,
    game_view: &GameView,
    secret: Secret,
) -> Screen {
    let waiting = matches!(game_view.state.stage, Stage::Hiding { .. });
    let key = if waiting { "secret-set-waiting" } else { "secret-set-begun" };
    let in_server = place.filter(|place| place.room.server().is_some());
    Screen::of(rich!(loc, "secret-set", secret = secret.expose().to_string()))
        .line(in_server.map(|place| rich!(loc, key, channel = RichText::channel(place.room.id))))
}

pub fn seal(loc: Localiser, game_view: &GameView) -> Screen {
    Screen::of(seal::explanation(loc, game_view)).panels(seal_checks(loc, game_view))
}

pub fn seal_checks(loc: Localiser, game_view: &GameView) -> Option<Panel> {
    seal::checks(loc, game_view).map(|(title, commands)| Panel::titled(title, [commands]))
}

/// Asks whether to give up the one game, or which of several.
pub fn confirm_resign(loc: Localiser, games: &[Arc<GameView>]) -> Screen {
    let [game_view] = games else {
        return choice(loc, loc.rich("resign-which"), games, |game_view| {
            let key =
                if game_view.is_between_games() { "button-concede-now" } else { "button-resign" };
            quit_button(loc, key, game_view)
        });
    };
    let (question, button) = match game_view.state.actor() {
        _ if game_view.state.format.rules().is_none() => ("give-up-confirm", "button-give-up-now"),
        Some(_) => ("resign-confirm", "button-resign-now"),
        None if game_view.is_between_games() => ("concede-confirm", "button-concede-now"),
        None if game_view.tournament_game.is_some() => ("forfeit-confirm", "button-leave-now"),
        None => ("leave-confirm", "button-leave-now"),
    };
    Screen::of(loc.rich(question))
        .line(game_view.is_apart().then(|| title_and_place(loc, game_view)))
        .buttons([quit_button(loc, button, game_view)])
}

fn title_and_place(loc: Localiser, game_view: &GameView) -> RichText {
    let title = heading::title(loc, game_view);
    let Some(place) = names::place(loc, game_view) else { return title };
    rich!(loc, "title-in", title = title, channel = RichText::channel(place.room.id))
}

fn quit_button(loc: Localiser, key: &str, game_view: &GameView) -> Button {
    // Backing out must not turn into a loss if the game begins before the button is pressed.
    let game = match game_view.state.actor() {
        Some(_) => GameRef::Game(game_view.id),
        None => GameRef::Turn(game_view.id, game_view.state.progress),
    };
    Button::new(loc, key, Press::Resign(game), Tone::Danger)
}

/// Asks the player to pick one of their games, with a numbered line and a `button` for each. The
/// lines are in a panel, because a message's own text is too short for the most games allowed.
pub fn choice(
    loc: Localiser,
    question: RichText,
    games: &[Arc<GameView>],
    button: impl Fn(&GameView) -> Button,
) -> Screen {
    let numbered = || (1..).zip(games);
    let lines =
        numbered().map(|(number, game_view)| title_and_place(loc, game_view).numbered(number));
    Screen::of(question)
        .panels([Panel::of(RichText::lines(lines))])
        .buttons(numbered().map(|(number, game_view)| button(game_view).numbered(number)))
}
