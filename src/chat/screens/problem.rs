//! Says why a command changed nothing, and what to do instead.

use super::game;
use crate::{
    chat::{
        LookupProblem, PlaceProblem, Problem, TypingProblem,
        commands::MAX_TEAMS,
        layout::{Button, DailyPress, DarePress, Press, Screen, Tone},
    },
    rules::{Malformed, Stage},
    service::games::GameView,
    view::{Localiser, RichText, game::heading, names, refusal, rich},
};

pub fn explain(loc: Localiser, problem: &Problem) -> Screen {
    match problem {
        Problem::Refused(cause) => Screen::of(refusal::explain(loc, *cause)),
        Problem::Typing(problem) => Screen::of(typing(loc, *problem)),
        Problem::Lookup(problem) => lookup(loc, problem),
        Problem::Place(problem) => place(loc, problem),
    }
}

fn typing(loc: Localiser, problem: TypingProblem) -> RichText {
    match problem {
        TypingProblem::Malformed(cause) => malformed(loc, cause),
        TypingProblem::NotADigit => loc.rich("refusal-not-a-digit"),
        TypingProblem::TargetWithoutDigit => loc.rich("refusal-training-target"),
        TypingProblem::When(cause) => loc.rich(&format!("refusal-when-{}", <&str>::from(cause))),
        TypingProblem::PastWithoutZone => loc.rich("refusal-past-without-zone"),
        TypingProblem::Name(max_length) => rich!(loc, "refusal-name", count = max_length),
        TypingProblem::Teams => rich!(loc, "refusal-teams", count = MAX_TEAMS),
        TypingProblem::IncompleteCall(digits) => {
            rich!(loc, "refusal-unspelt", digits = digits.count())
        }
        TypingProblem::UnknownCommand => loc.rich("refusal-unknown"),
        TypingProblem::BotChallenge => loc.rich("refusal-bot"),
        TypingProblem::Outsider => loc.rich("refusal-outsider"),
        TypingProblem::NotAMember => loc.rich("refusal-not-a-member"),
        TypingProblem::UsePractice => loc.rich("refusal-use-practice"),
    }
}

fn malformed(loc: Localiser, cause: Malformed) -> RichText {
    match cause {
        // The stray character is the user's own text. The parser skips Markdown's marks, so the
        // character is never a backtick that would end its code span.
        Malformed::Stray(stray) if stray.escape_debug().len() == 1 => {
            rich!(loc, "refusal-stray", stray = RichText::code(stray))
        }
        Malformed::Stray(_) => loc.rich("refusal-invisible"),
        Malformed::Length { expected, found } => {
            rich!(loc, "refusal-length", digits = expected.count(), found = found)
        }
        Malformed::Repeated(digit) => rich!(loc, "refusal-repeats", digit = digit.value()),
    }
}

fn lookup(loc: Localiser, problem: &LookupProblem) -> Screen {
    let message = |key| Screen::of(loc.rich(key));
    let button = |key, press| Button::new(loc, key, press, Tone::Main);
    match problem {
        LookupProblem::NoGameHere => message("refusal-no-game"),
        LookupProblem::Outdated(game) => {
            message("refusal-outdated").buttons([button("button-board", Press::Board(*game))])
        }
        LookupProblem::TooLate => message("refusal-too-late"),
        LookupProblem::NoSecretYet => message("refusal-no-secret-yet"),
        LookupProblem::NothingAwaited => message("refusal-nothing-awaited"),
        LookupProblem::Elsewhere(game_view) if game_view.state.format.dare().is_some() => {
            let resume = Press::Dare(DarePress::Resume(game_view.id));
            message("refusal-dare-elsewhere").buttons([button("button-resume-dare", resume)])
        }
        LookupProblem::Elsewhere(game_view) if game_view.is_private() => {
            match game_view.state.format.archived() {
                None => message("refusal-daily-elsewhere")
                    .buttons([button("button-daily", Press::Daily)]),
                day => message("refusal-archive-elsewhere").buttons([button(
                    "button-archive",
                    Press::Dailies(DailyPress::PlayArchived(day)),
                )]),
            }
        }
        LookupProblem::Elsewhere(game_view) => Screen::of(elsewhere(loc, game_view)),
        LookupProblem::WhichGame(games) => {
            game::choice(loc, loc.rich("refusal-which-game"), games, |game_view| {
                match game_view.state.stage {
                    Stage::Playing(_) => game::call_button(loc, game_view),
                    _ => game::enter_secret_button(loc, game_view),
                }
            })
        }
        LookupProblem::WhichBoard(games) => {
            game::choice(loc, loc.rich("refusal-which-board"), games, |game_view| {
                button("button-board", Press::Board(game_view.id))
            })
        }
        LookupProblem::WhichCall(call, games) => {
            let question = rich!(loc, "refusal-which-call", call = call.to_string());
            game::choice(loc, question, games, |game_view| {
                let key = match game_view.state.format {
                    format if format.dare().is_some() => "title-dare",
                    format if format.archived().is_some() => "button-archive",
                    format if format.is_private() => "title-daily",
                    _ if game_view.is_apart() => "button-apart-duel",
                    _ => "button-other-game",
                };
                button(key, Press::Call(game_view.id, game_view.state.progress, *call))
            })
        }
    }
}

/// Points to the game's channel if it is in a server. A DM cannot be linked to.
fn elsewhere(loc: Localiser, game_view: &GameView) -> RichText {
    let title = heading::title(loc, game_view);
    match names::place(loc, game_view).filter(|place| place.room.server().is_some()) {
        Some(place) => {
            rich!(
                loc,
                "refusal-elsewhere",
                title = title,
                channel = RichText::channel(place.room.id)
            )
        }
        None => rich!(loc, "refusal-in-another-chat", title = title),
    }
}

fn place(loc: Localiser, problem: &PlaceProblem) -> Screen {
    let message = |key: &str| Screen::of(loc.rich(key));
    match problem {
        PlaceProblem::ThreadOffered(start) => {
            let button = Button::new(loc, "button-thread", Press::Thread(*start), Tone::Main);
            message("refusal-busy-thread").buttons([button])
        }
        PlaceProblem::NoThread => message("refusal-no-thread"),
        PlaceProblem::NoWeb => message("refusal-no-web"),
        PlaceProblem::Permissions(keys) => Screen::of(refusal::missing_permissions(loc, keys)),
        PlaceProblem::RepliesHidden => message("refusal-replies-hidden"),
        PlaceProblem::NoThreadsHere => message("refusal-no-threads-here"),
        PlaceProblem::FeedOutOfReach => message("refusal-feed"),
        PlaceProblem::Role(cause) => message(&format!("refusal-role-{}", <&str>::from(cause))),
    }
}
