//! Every reason for which a command changes nothing.

use std::{convert::identity, sync::Arc};

use super::{
    data::*,
    sheet::{Sheet, named},
};
use crate::{
    chat::{
        LookupProblem, PlaceProblem, Problem, RoleProblem, ThreadStart, TypingProblem,
        input::when::WhenProblem, screens,
    },
    competition::{PairingNo, System, Verdict},
    rules::*,
    service::{servers::Hosts, *},
};

pub fn add(sheet: &mut Sheet) {
    for refusal in [of_rules(), of_services(), of_tournaments()].concat() {
        let (name, outcome) = (named(refusal), Err(Problem::Refused(refusal)));
        let text = |room| screens::outcome(sheet.ctx, room, &outcome).text;
        let has_foreign_wording = text(FOREIGN_ROOM) != text(ROOM);
        sheet.outcome_in(ROOM, &name, &outcome);
        if has_foreign_wording {
            sheet.outcome_in(FOREIGN_ROOM, format!("{name}-in-foreign-room"), &outcome);
        }
    }
    for problem in of_typing() {
        sheet.problem(format!("typing-{}", named(problem)), problem);
    }
    add_lookups(sheet);
    add_places(sheet);
}

/// Lists variants of one enum, each converted by `wrap`.
macro_rules! each {
    ($wrap:expr, $kind:ident: $($variant:expr),+ $(,)?) => {{
        use $kind::*;
        Vec::from([$($variant),+].map($wrap))
    }};
}

#[rustfmt::skip]
fn of_rules() -> Vec<Refusal> {
    [
        each!(Refusal::from, Denied:
            NotAccepted, StillDrafting, StillHiding, HandStands, SecretStands, Undraftable,
            NoItemsInPuzzle, OutOfPlace),
        each!(Refusal::from, Illegal:
            GameOver, NotYourTurn, AwaitingPick, MustPick, NothingToPick, OneItemATurn, FairStart,
            Spent(Item::HighLow), NeverHeld(Item::Double), Length(Digits::Four),
            NoSuchPlace(Digits::Five), NotAReordering, OtherClass(Class::Low), DigitInUse),
    ].concat()
}

#[rustfmt::skip]
fn of_services() -> Vec<Refusal> {
    [
        each!(Refusal::from, SeatRefusal:
            NotSeated, Stale, Playing, PredictionsClosed, Unshared, LinkExpired),
        each!(Refusal::from, LobbyRefusal:
            NobodyElseHere, SelfChallenge, RoomBusy, AlreadyPlaying, AlreadyInviting, NotInvited,
            OwnInvitation, HostOnly, OpponentGone, StageLocked, PuzzleNumber, PuzzleLength,
            DailyUsed, NotInArchive),
        each!(Refusal::from, CoachRefusal:
            NoHintHere, DuringDuel, DuringDaily, DuringDare, Withheld, StillInProgress,
            NothingToReview, StillThinking),
        each!(Refusal::from, DareRefusal:
            TooMany, NobodyElseHere, OwnDare, AttemptUsed, Closed, NoGuests, MakerOnly),
        each!(Refusal::from, ServerRefusal:
            ServerOnly, ModeratorsOnly, NoDuelHere, AbortApartDuel, NotRated(BEN), SeasonRunning,
            NoSeason),
        each!(Refusal::from, QueueRefusal: TurnedOff, CannotSpeakLater, InQuickDuel),
        each!(Refusal::from, TrainingRefusal: Answered, NotAnOption, OldRun, AlreadyShared),
        each!(Refusal::from, Limit: Commands, Blocks, Invitations, Games),
        each!(Refusal::from, InternalError: Repeated, Storage, Fault),
        vec![BlockRefusal::OpponentGone.into(), Refusal::Unreadable],
    ].concat()
}

#[rustfmt::skip]
fn of_tournaments() -> Vec<Refusal> {
    let host = Player::Person(AKI);
    let unconfirmed = UnconfirmedResult {
        pairing: PairingNo(0), verdict: Verdict::Drawn, game: GameId(ONE), earlier_round: None,
    };
    let refusals = [
        each!(identity, TournamentRefusal:
            MayNotHost(Hosts::Role(RoleId(ONE))), MayNotHost(Hosts::Moderators), ChannelBusy,
            TooMany, AlreadyRunAgain, JoinInItsChannel(ROOM.id),
            OptionDoesNotApply("break", System::Arena), NoneHere(None), NoneHere(Some(ROOM.id)),
            Over, NotBegun, Begun(System::Knockout), Begun(System::Swiss), Begun(System::Arena),
            Running, Paused, Full, TooFew, NotEntered, Barred, FormerEntrant, ChoicesFixed,
            HostOnly(host), NoSuchEntrant(BEN), NoPairing(BEN), NeedsWinner,
            WhichRound { player: BEN, finished: 1, running: 2 }),
        each!(|problem| TournamentRefusal::CannotAdd(BEN, problem), AddProblem:
            AlreadyIn, Left, Removed, TooLate(System::Knockout), TooLate(System::League),
            TooLate(System::Show), TooLate(System::Swiss)),
        each!(TournamentRefusal::CannotEdit, EditProblem:
            NothingNamed, NothingChanged, Fixed, StartPassed, PostponedTooOften,
            Rounds { least: 2, most: 7 }, LengthUsedUp { minutes: 21 }),
        each!(TournamentRefusal::Cohost, CohostProblem:
            NotInCharge(host), IsHost(AKI), AlreadyCohost(BEN), NotCohost(BEN), TooMany),
        each!(TournamentRefusal::Result, ResultProblem:
            CalledOff, UnknownName, Unchanged { round: 2 }, Unconfirmed(unconfirmed),
            StaleConfirmation, StaleUndo, NextGameBegun, LaterRoundBegun, BracketFinal, CannotGoOn),
    ];
    refusals.concat().into_iter().map(Refusal::from).collect()
}

#[rustfmt::skip]
fn of_typing() -> Vec<TypingProblem> {
    [
        each!(TypingProblem::from, Malformed:
            Stray('x'), Stray('\u{200B}'), Length { expected: Digits::Four, found: 1 },
            Repeated(digit(7))),
        each!(TypingProblem::from, WhenProblem:
            Unreadable, DayOrMonth, AmOrPm, ClockChange, NoTime, Past, TooFar, NoLength, NoZone,
            Abbreviation),
        each!(identity, TypingProblem:
            NotADigit, TargetWithoutDigit, PastWithoutZone, Name(60), Teams,
            IncompleteCall(Digits::Three), UnknownCommand, BotChallenge, Outsider, NotAMember,
            UsePractice),
    ].concat()
}

fn add_lookups(sheet: &mut Sheet) {
    use LookupProblem::*;
    for problem in [NoGameHere, TooLate, NoSecretYet, NothingAwaited] {
        sheet.problem(named(&problem), problem);
    }
    let playing = SampleGame::begun(duel(Items::All)).view();
    let hiding = SampleGame::new(duel(Items::All)).after([Action::Accept]).view();
    let [daily, archived, dare] =
        [PuzzleKind::Daily(Day(0)), PuzzleKind::Archived(Day(0)), PuzzleKind::Dare(LONG_ID)]
            .map(|kind| SampleGame::begun(puzzle(kind)).view());
    let apart = apart(name("Ben"), playing.clone());
    let games = listed([playing.clone(), apart, daily.clone(), archived.clone(), dare.clone()]);
    for (name, problem) in [
        ("outdated", Outdated(GAME)),
        ("game-in-channel", Elsewhere(Arc::new(playing.clone()))),
        ("game-in-dms", Elsewhere(Arc::new(in_room(DM, playing.clone())))),
        ("daily-elsewhere", Elsewhere(Arc::new(daily))),
        ("archived-elsewhere", Elsewhere(Arc::new(archived))),
        ("dare-elsewhere", Elsewhere(Arc::new(dare))),
        ("which-game", WhichGame(listed([playing, hiding]))),
        ("which-board", WhichBoard(games.clone())),
        ("which-call", WhichCall(parsed("123"), games)),
    ] {
        sheet.problem(name, problem);
    }
}

fn add_places(sheet: &mut Sheet) {
    use PlaceProblem::*;
    let roles = each!(Role, RoleProblem: Powers, Automatic, AboveModerator, AboveBot, Unchecked);
    let others = [NoThread, NoWeb, RepliesHidden, NoThreadsHere, FeedOutOfReach];
    for problem in others.into_iter().chain(roles) {
        sheet.problem(named(&problem), problem);
    }
    let challenge = ThreadStart::Challenge(Some(long_person(1)), Terms::default());
    sheet.problem("thread-offered", ThreadOffered(challenge));
    let permissions = ["view", "send", "send-in-threads", "embed", "attach", "threads", "roles"];
    sheet.problem("permissions", Permissions(permissions.into()));
}
