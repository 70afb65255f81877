//! A host changes a tournament, and keeps its players.

use crate::{
    competition::{Entrant, Side, System},
    service::{
        EditProblem,
        commit::EditedPart,
        tests::{tournaments::*, *},
        tournaments::{MAX_CLOSED_CHECK_INS, MAX_TIME_PINGS, PlanChange, TournamentEdit, sql},
    },
};

fn minutes(count: i64) -> SignedDuration {
    SignedDuration::from_mins(count)
}

/// Also checks that the log replays to the same tournament, and that a refusal changes nothing.
async fn edit(cup: &Cup, plan: PlanChange) -> Result<Vec<EditedPart>, Refusal> {
    let (before, edit) = (cup.state().await, TournamentEdit { name: None, plan });
    let outcome = cup.rig.app.tournaments.edit(&cup.rig.caller(HOST), false, cup.id, &edit).await;
    let stored = sql::tournament(&cup.rig.db, cup.id).await.unwrap().unwrap();
    assert_eq!(stored, *cup.state().await);
    assert!(outcome.is_ok() || stored == *before);
    outcome.map(|(_, outcome)| outcome.parts)
}

async fn problem(cup: &Cup, plan: PlanChange) -> EditProblem {
    match refused(edit(cup, plan).await) {
        TournamentRefusal::CannotEdit(problem) => problem,
        other => panic!("{other:?}"),
    }
}

fn format(system: System) -> PlanChange {
    PlanChange { system: Some(system), ..PlanChange::default() }
}

fn start_in(cup: &Cup, count: i64) -> PlanChange {
    PlanChange { starts: Some(Some(cup.rig.world.wall() + minutes(count))), ..Default::default() }
}

fn rest(length: Option<SignedDuration>) -> PlanChange {
    PlanChange { rest: Some(length), ..PlanChange::default() }
}

async fn sign_up(plan: TournamentPlan, players: u64) -> Cup {
    Cup::open(Rig::new().await, plan, players).await
}

#[tokio::test]
async fn a_new_format_drops_what_came_from_the_old_one_and_keeps_what_was_named() {
    let terms = Terms { best_of: Some(BestOf::Three), ..Terms::default() };
    let cup = sign_up(TournamentPlan { terms, ..plan(System::Arena) }, 3).await;
    edit(&cup, format(System::Show)).await.unwrap();
    let show = cup.state().await.info.plan.clone();
    assert_eq!((show.length, show.terms.clock, show.terms.items), (None, None, Some(Items::Draft)));
    let (caller, hand) = (cup.rig.caller(player(0)), Hand::drafts().next());
    let choices = EntryChoices { team: None, hand };
    cup.rig.app.tournaments.join(&caller, cup.id, None, choices).await.unwrap();

    let weekly = Some(Some(SignedDuration::from_hours(168)));
    edit(&cup, PlanChange { rounds: Some(2), rest: weekly, ..format(System::Swiss) })
        .await
        .unwrap();
    let swiss = cup.state().await;
    assert!(swiss.hands.is_empty() && swiss.contest.system == System::Swiss);
    assert_eq!(swiss.info.plan.terms, Terms { clock: Some(Clock::Day), fair: Some(true), ..terms });

    let misfit = edit(&cup, PlanChange { rounds: Some(3), ..format(System::Arena) }).await;
    assert_eq!(refused(misfit), TournamentRefusal::OptionDoesNotApply("rounds", System::Arena));
    let parts = edit(&cup, format(System::Arena)).await.unwrap();
    use EditedPart::{Break, Format, Length, Rounds};
    assert_eq!(parts, [Format, EditedPart::Terms, Rounds, Length, Break]);
    assert_eq!(cup.state().await.contest.present().count(), 3);
    assert_eq!(problem(&cup, format(System::Arena)).await, EditProblem::NothingChanged);
    assert_eq!(problem(&cup, PlanChange::default()).await, EditProblem::NothingNamed);
}

#[tokio::test]
async fn a_named_clock_outlasts_the_format_and_named_items_give_way_to_a_show() {
    let terms = Terms { clock: Some(Clock::Minute), items: Some(Items::None), ..Terms::default() };
    let cup = sign_up(TournamentPlan { terms, ..plan(System::Arena) }, 0).await;
    edit(&cup, format(System::Show)).await.unwrap();
    let terms = cup.state().await.info.plan.terms;
    assert_eq!((terms.clock, terms.items), (Some(Clock::Minute), Some(Items::Draft)));
}

#[tokio::test]
async fn players_follow_their_team_or_go_to_the_smallest() {
    let cup = sign_up(plan(System::League), 6).await;
    for (names, sides) in [
        ("A B C", [0, 1, 2, 0, 1, 2]),
        ("C Z A", [2, 1, 0, 2, 1, 0]),
        ("A C", [0, 0, 1, 0, 1, 1]),
        ("", [0, 1, 2, 3, 4, 5]),
    ] {
        let teams = Some(names.split(' ').filter_map(Name::new).collect());
        edit(&cup, PlanChange { teams, ..PlanChange::default() }).await.unwrap();
        let entries = cup.state().await.contest.entries.clone();
        assert_eq!(Vec::from_iter(entries.iter().map(|entry| entry.side)), sides.map(Side));
    }
    cup.order(HostCommand::Start).await.unwrap();
    assert_eq!(cup.verdicts().await.len(), 3);
}

#[tokio::test]
async fn check_ins_outlast_a_short_delay_but_not_a_long_one() {
    let cup = sign_up(plan(System::League), 3).await;
    cup.pass(24 * 3600).await;
    edit(&cup, start_in(&cup, 10)).await.unwrap();
    cup.pass(299).await;
    assert!(!cup.state().await.is_checking_in(), "check-in opens halfway from the edit");
    cup.pass(1).await;
    cup.join(0).await.unwrap();
    assert_eq!(edit(&cup, start_in(&cup, 30)).await.unwrap(), [EditedPart::Start]);
    assert_eq!(cup.state().await.checked_in.len(), 1);

    let parts = edit(&cup, start_in(&cup, 60)).await.unwrap();
    assert_eq!(parts, [EditedPart::Start, EditedPart::CheckIn]);
    cup.pass(45 * 60).await;
    let everyone = TournamentNews::Reminder([0, 1, 2].map(Entrant).into());
    assert_eq!(cup.told().await.last(), Some(&everyone));

    edit(&cup, PlanChange { starts: Some(None), ..PlanChange::default() }).await.unwrap();
    cup.pass(30 * 24 * 3600 - 1).await;
    let waiting = TournamentPhase::SignUp { starts: None, checking_in: false };
    assert_eq!(cup.state().await.progress, waiting);
}

#[tokio::test]
async fn neither_new_times_nor_new_check_ins_ping_without_end() {
    let cup = sign_up(plan(System::League), 2).await;
    for closed in 0..=MAX_CLOSED_CHECK_INS {
        edit(&cup, start_in(&cup, 2)).await.unwrap();
        cup.pass(60).await;
        if closed < MAX_CLOSED_CHECK_INS {
            edit(&cup, start_in(&cup, 60)).await.unwrap();
        }
    }
    assert_eq!(problem(&cup, start_in(&cup, 60)).await, EditProblem::PostponedTooOften);
    edit(&cup, start_in(&cup, 20)).await.unwrap();
    let pings = |news: &TournamentNews| matches!(news, TournamentNews::Edited { pinged, .. } if !pinged.is_empty());
    assert_eq!(cup.told().await.into_iter().filter(pings).count(), MAX_TIME_PINGS as usize);
}

#[tokio::test]
async fn a_running_swiss_changes_its_rounds_and_the_break_under_way() {
    let swiss = TournamentPlan { rest: Some(minutes(10)), ..plan(System::Swiss) };
    let cup = Cup::started(swiss, 4).await;
    assert_eq!(problem(&cup, format(System::League)).await, EditProblem::Fixed);
    assert_eq!(problem(&cup, start_in(&cup, 5)).await, EditProblem::Fixed);
    let rounds = |count| PlanChange { rounds: Some(count), ..PlanChange::default() };
    assert_eq!(problem(&cup, rounds(4)).await, EditProblem::Rounds { least: 1, most: 3 });
    edit(&cup, rounds(3)).await.unwrap();
    cup.play(0, false).await;
    cup.play(1, false).await;

    let began = cup.rig.world.wall();
    cup.pass(120).await;
    for length in [minutes(20), SignedDuration::from_hours(24)] {
        let parts = edit(&cup, rest(Some(length))).await.unwrap();
        assert_eq!(parts, [EditedPart::NextRound, EditedPart::Break]);
        let TournamentPhase::Running { next, .. } = cup.state().await.progress else { panic!() };
        assert_eq!(next, Some(began + length));
    }
    edit(&cup, rest(None)).await.unwrap();
    cup.pass(0).await;
    assert_eq!(cup.state().await.contest.round(), 2);
    assert_eq!(problem(&cup, rounds(1)).await, EditProblem::Rounds { least: 2, most: 3 });
    assert_eq!(crate::competition::planned_rounds(&cup.state().await.contest), Some(3));
}

#[tokio::test]
async fn an_arenas_length_counts_from_its_start() {
    let cup = Cup::started(plan(System::Arena), 2).await;
    let began = cup.rig.world.wall();
    cup.pass(60).await;
    let length = |count| PlanChange { length: Some(minutes(count)), ..PlanChange::default() };
    assert_eq!(problem(&cup, length(1)).await, EditProblem::LengthUsedUp { minutes: 1 });
    edit(&cup, length(45)).await.unwrap();
    let TournamentPhase::Running { ends, .. } = cup.state().await.progress else { panic!() };
    assert_eq!(ends, Some(began + minutes(45)));
}

#[tokio::test]
async fn a_break_of_days_follows_the_tournaments_own_zone() {
    let rig = Rig::new().await;
    *rig.world.wall.lock().unwrap() = "2030-03-09T20:00-05:00".parse().unwrap();
    let rest = Some(SignedDuration::from_hours(168));
    let cup = Cup::open(rig, TournamentPlan { rest, ..plan(System::League) }, 3).await;
    let (caller, zone) = (cup.rig.caller(HOST), TimeZone::get("America/New_York").unwrap());
    cup.rig.app.tournaments.choose_zone(&caller, false, cup.id, &zone, None).await.unwrap();
    cup.order(HostCommand::Start).await.unwrap();
    cup.play((0..3).find(|&number| cup.game_of(number).is_some()).unwrap(), false).await;
    let until = "2030-03-16T20:00-04:00".parse().unwrap();
    assert_eq!(cup.told().await[1], TournamentNews::Rest { until });
}

#[tokio::test]
async fn a_full_field_is_told_of_a_new_time_and_a_cancellation_in_four_messages_each() {
    let cup = sign_up(plan(System::Swiss), 256).await;
    edit(&cup, start_in(&cup, 60)).await.unwrap();
    cup.order(HostCommand::Cancel).await.unwrap();
    let named = |news: &TournamentNews| match news {
        TournamentNews::Edited { pinged, .. } | TournamentNews::CalledOff(pinged) => pinged.clone(),
        _ => Vec::new(),
    };
    let told = cup.told().await;
    assert_eq!((told.len(), &told[4]), (8, &TournamentNews::Ended));
    assert!(told.iter().flat_map(named).eq((0..256).chain(64..256).map(Entrant)));
}
