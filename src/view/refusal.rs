//! Why the service refused a request, and what to do instead.

use super::{
    Localiser, RichText, dare, joined, names, rich,
    tournament::{cohosts, edits},
};
use crate::{
    competition::{Contest, System},
    rules::{Denied, Illegal, PuzzleNumber},
    service::{
        AddProblem, BlockRefusal, CoachRefusal, InternalError, Limit, LobbyRefusal, QueueRefusal,
        Refusal, ResultProblem, SeatRefusal, ServerRefusal, TournamentRefusal, TrainingRefusal,
        servers::Hosts, tournaments::MAX_TOURNAMENTS,
    },
};

pub fn explain(loc: Localiser, refusal: Refusal) -> RichText {
    match refusal {
        Refusal::Rules(cause) => denied(loc, cause),
        Refusal::Seat(cause) => seat(loc, cause),
        Refusal::Block(BlockRefusal::OpponentGone) => loc.rich("refusal-block-gone"),
        Refusal::Lobby(cause) => lobby(loc, cause),
        Refusal::Coach(cause) => coach(loc, cause),
        Refusal::Dare(cause) => dare::refusal(loc, cause),
        Refusal::Server(cause) => server(loc, cause),
        Refusal::Queue(cause) => loc.rich(match cause {
            QueueRefusal::TurnedOff => "refusal-queue-turned-off",
            QueueRefusal::CannotSpeakLater => "refusal-queue-cannot-speak-later",
            QueueRefusal::InQuickDuel => "refusal-queue-in-quick-duel",
        }),
        Refusal::Tournament(cause) => tournament(loc, cause),
        Refusal::Training(cause) => loc.rich(match cause {
            TrainingRefusal::Answered => "refusal-training-answered",
            TrainingRefusal::NotAnOption => "refusal-training-option",
            TrainingRefusal::OldRun => "refusal-training-old-run",
            TrainingRefusal::AlreadyShared => "refusal-training-shared",
        }),
        Refusal::Limit(limit) => {
            let key = match limit {
                Limit::Commands => "refusal-limit-commands",
                Limit::Blocks => "refusal-limit-blocks",
                Limit::Invitations => "refusal-limit-invitations",
                Limit::Games => "refusal-limit-games",
            };
            rich!(loc, key, count = limit.count())
        }
        Refusal::Unreadable => loc.rich("refusal-unreadable"),
        Refusal::Internal(InternalError::Repeated) => loc.rich("refusal-repeated"),
        Refusal::Internal(InternalError::Storage) => loc.rich("refusal-storage"),
        Refusal::Internal(InternalError::Fault) => loc.rich("refusal-fault"),
    }
}

/// Lists the Discord permissions that the bot lacks. Each has a message `permission-<key>`.
pub fn missing_permissions(loc: Localiser, keys: &[&str]) -> RichText {
    let names = keys.iter().map(|key| loc.plain(&format!("permission-{key}")));
    rich!(loc, "refusal-permissions", missing = joined(names, &loc.plain("list-separator")))
}

fn seat(loc: Localiser, cause: SeatRefusal) -> RichText {
    loc.rich(match cause {
        SeatRefusal::NotSeated => "refusal-not-your-game",
        SeatRefusal::Stale => "refusal-stale",
        SeatRefusal::Playing => "refusal-playing",
        SeatRefusal::PredictionsClosed => "refusal-predictions-closed",
        SeatRefusal::Unshared => "refusal-unshared",
        SeatRefusal::LinkExpired => "refusal-link-expired",
    })
}

fn lobby(loc: Localiser, cause: LobbyRefusal) -> RichText {
    loc.rich(match cause {
        LobbyRefusal::NobodyElseHere => "refusal-nobody-else",
        LobbyRefusal::SelfChallenge => "refusal-self",
        LobbyRefusal::RoomBusy => "refusal-busy",
        LobbyRefusal::AlreadyPlaying => "refusal-already-playing",
        LobbyRefusal::AlreadyInviting => "refusal-already-inviting",
        LobbyRefusal::NotInvited => "refusal-not-invited",
        LobbyRefusal::OwnInvitation => "refusal-own-invitation",
        LobbyRefusal::HostOnly => "refusal-host-only",
        LobbyRefusal::OpponentGone => "refusal-opponent-gone",
        LobbyRefusal::StageLocked => "refusal-stage-locked",
        LobbyRefusal::PuzzleNumber => {
            return rich!(loc, "refusal-puzzle-number", max = PuzzleNumber::MAX.to_string());
        }
        LobbyRefusal::PuzzleLength => "refusal-puzzle-length",
        LobbyRefusal::DailyUsed => "refusal-daily-used",
        LobbyRefusal::NotInArchive => "refusal-not-in-archive",
    })
}

fn coach(loc: Localiser, cause: CoachRefusal) -> RichText {
    loc.rich(match cause {
        CoachRefusal::NoHintHere => "refusal-no-hint-here",
        CoachRefusal::DuringDuel => "refusal-during-duel",
        CoachRefusal::DuringDaily => "refusal-during-daily",
        CoachRefusal::DuringDare => "refusal-during-dare",
        CoachRefusal::Withheld => "refusal-withheld",
        CoachRefusal::StillInProgress => "refusal-in-progress",
        CoachRefusal::NothingToReview => "refusal-nothing-to-review",
        CoachRefusal::StillThinking => "refusal-still-thinking",
    })
}

fn server(loc: Localiser, cause: ServerRefusal) -> RichText {
    loc.rich(match cause {
        ServerRefusal::ServerOnly => "refusal-server-only",
        ServerRefusal::ModeratorsOnly => "refusal-moderators-only",
        ServerRefusal::NoDuelHere => "refusal-no-duel",
        ServerRefusal::AbortApartDuel => "refusal-abort-apart-duel",
        ServerRefusal::SeasonRunning => "refusal-season-running",
        ServerRefusal::NoSeason => "refusal-no-season",
        ServerRefusal::NotRated(player) => {
            return rich!(loc, "refusal-not-rated", player = names::person(loc, player));
        }
    })
}

fn tournament(loc: Localiser, cause: TournamentRefusal) -> RichText {
    use TournamentRefusal::*;
    let person = |player| names::person(loc, player);
    match cause {
        MayNotHost(Hosts::Role(role)) => {
            rich!(loc, "refusal-host-role", role = RichText::role(role))
        }
        MayNotHost(_) => loc.rich("refusal-host-moderators"),
        ChannelBusy => loc.rich("refusal-channel-has-tournament"),
        TooMany => rich!(loc, "refusal-tournaments", count = MAX_TOURNAMENTS),
        AlreadyRunAgain => loc.rich("refusal-already-run-again"),
        JoinInItsChannel(channel) => {
            rich!(loc, "refusal-join-in-its-channel", channel = RichText::channel(channel))
        }
        OptionDoesNotApply(option, system) => {
            let option = loc.plain(&format!("option-name-{option}"));
            let system = loc.plain(&format!("system-{system}"));
            rich!(loc, "refusal-misfit", option = option, system = system)
        }
        NoneHere(None) => loc.rich("refusal-no-tournament"),
        NoneHere(Some(channel)) => {
            rich!(loc, "refusal-tournament-elsewhere", channel = RichText::channel(channel))
        }
        Over => loc.rich("refusal-tournament-over"),
        NotBegun => loc.rich("refusal-not-begun"),
        Begun(System::Swiss) => loc.rich("refusal-second-half"),
        Begun(System::Arena) => loc.rich("refusal-arena-time-up"),
        Begun(_) => loc.rich("refusal-begun"),
        CannotAdd(player, problem) => rich!(loc, add_problem_key(problem), player = person(player)),
        CannotEdit(problem) => edits::refusal(loc, problem),
        Cohost(problem) => cohosts::refusal(loc, problem),
        Running => loc.rich("refusal-running"),
        Paused => loc.rich("refusal-paused"),
        Full => rich!(loc, "refusal-full", count = Contest::MAX_PLAYERS),
        TooFew => loc.rich("refusal-too-few"),
        NotEntered => loc.rich("refusal-not-entered"),
        Barred => loc.rich("refusal-barred"),
        FormerEntrant => loc.rich("refusal-former-entrant"),
        WhichRound { player, finished, running } => {
            let player = person(player);
            rich!(
                loc,
                "refusal-which-round",
                player = player,
                finished = finished,
                running = running
            )
        }
        ChoicesFixed => loc.rich("refusal-choices-stand"),
        HostOnly(host) => rich!(loc, "refusal-event-host", host = names::player(loc, host)),
        NoSuchEntrant(player) => rich!(loc, "refusal-stranger", player = person(player)),
        NoPairing(player) => rich!(loc, "refusal-no-pairing", player = person(player)),
        Result(problem) => result_problem(loc, problem),
        NeedsWinner => loc.rich("refusal-needs-winner"),
    }
}

fn result_problem(loc: Localiser, problem: ResultProblem) -> RichText {
    loc.rich(match problem {
        ResultProblem::CalledOff => "refusal-result-called-off",
        ResultProblem::Unconfirmed(_) => "refusal-result-unconfirmed",
        ResultProblem::StaleConfirmation => "refusal-result-stale-confirm",
        ResultProblem::Unchanged { round } => {
            return rich!(loc, "refusal-result-unchanged", round = round);
        }
        ResultProblem::UnknownName => "refusal-result-unknown-name",
        ResultProblem::StaleUndo => "refusal-result-stale-undo",
        ResultProblem::NextGameBegun => "refusal-result-next-game",
        ResultProblem::LaterRoundBegun => "refusal-result-later-round",
        ResultProblem::BracketFinal => "refusal-result-bracket-final",
        ResultProblem::CannotGoOn => "refusal-result-cannot-go-on",
    })
}

fn add_problem_key(problem: AddProblem) -> &'static str {
    match problem {
        AddProblem::AlreadyIn => "refusal-add-already-in",
        AddProblem::Left => "refusal-add-left",
        AddProblem::Removed => "refusal-add-removed",
        AddProblem::TooLate(System::Knockout) => "refusal-add-knockout",
        AddProblem::TooLate(System::League) => "refusal-add-league",
        AddProblem::TooLate(System::Show) => "refusal-add-show",
        AddProblem::TooLate(System::Swiss | System::Arena) => "refusal-add-no-game-left",
    }
}

fn denied(loc: Localiser, cause: Denied) -> RichText {
    loc.rich(match cause {
        Denied::Illegal(cause) => return illegal(loc, cause),
        Denied::NotAccepted => "refusal-not-accepted",
        Denied::StillDrafting => "refusal-still-drafting",
        Denied::StillHiding => "refusal-still-hiding",
        Denied::HandStands => "refusal-hand-set",
        Denied::SecretStands => "refusal-secret-set",
        Denied::Undraftable => "refusal-undraftable",
        Denied::NoItemsInPuzzle => "refusal-puzzle-items",
        Denied::OutOfPlace => "refusal-stale",
    })
}

fn illegal(loc: Localiser, cause: Illegal) -> RichText {
    match cause {
        Illegal::GameOver => loc.rich("refusal-game-over"),
        Illegal::NotYourTurn => loc.rich("refusal-not-your-turn"),
        Illegal::AwaitingPick => loc.rich("refusal-awaiting-pick"),
        Illegal::MustPick => loc.rich("refusal-must-pick"),
        Illegal::NothingToPick => loc.rich("refusal-nothing-to-pick"),
        Illegal::OneItemATurn => loc.rich("refusal-one-item"),
        Illegal::FairStart => loc.rich("refusal-fair-start"),
        Illegal::Spent(item) => rich!(loc, "refusal-spent", item = item.to_string()),
        Illegal::NeverHeld(item) => rich!(loc, "refusal-never-held", item = item.to_string()),
        Illegal::Length(digits) => rich!(loc, "refusal-game-length", digits = digits.count()),
        Illegal::NoSuchPlace(digits) => rich!(loc, "refusal-place", digits = digits.count()),
        Illegal::NotAReordering => loc.rich("refusal-not-a-reordering"),
        Illegal::OtherClass(class) => rich!(loc, "refusal-class", class = class.to_string()),
        Illegal::DigitInUse => loc.rich("refusal-digit-in-use"),
    }
}
