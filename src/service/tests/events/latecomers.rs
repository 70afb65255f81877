//! Players who join or are added after the start.

use crate::{
    competition::{Entrant, Presence, Side, System},
    service::{
        AddProblem,
        tests::{tournaments::*, *},
    },
};

async fn add(cup: &Cup, by: PlayerId, number: u64) -> Result<(), Refusal> {
    cup.rig.app.tournaments.add(&cup.rig.caller(by), false, cup.id, player(number), None).await?;
    cup.pass(0).await;
    Ok(())
}

async fn why_not_added(cup: &Cup, number: u64) -> AddProblem {
    match refused(add(cup, HOST, number).await) {
        TournamentRefusal::CannotAdd(_, problem) => problem,
        other => panic!("{other:?}"),
    }
}

async fn play_round(cup: &Cup) {
    let state = cup.state().await;
    for open in state.contest.open_pairings() {
        let host = state.player(state.contest[open].players.host);
        let number = (0..20).find(|&number| Player::Person(player(number)) == host).unwrap();
        cup.play(number, false).await;
    }
}

#[tokio::test]
async fn a_swiss_takes_newcomers_in_its_first_half_and_pairs_them_with_whoever_is_free() {
    let cup = Cup::started(TournamentPlan { rounds: Some(4), ..plan(System::Swiss) }, 5).await;
    cup.join(5).await.unwrap();
    cup.pass(0).await;
    assert!(are_playing(&cup, 5, 4), "the lowest seed had the bye");
    let paired = TournamentNews::PairedLate { latecomer: Side(5), opponent: Side(4) };
    assert_eq!(cup.told().await.last(), Some(&paired));
    assert!(cup.state().await.contest.meetings.iter().all(|meeting| meeting.bye().is_none()));

    cup.join(6).await.unwrap();
    cup.join(6).await.unwrap();
    cup.pass(0).await;
    assert!(cup.game_of(6).is_none(), "nobody is free");
    cup.join(7).await.unwrap();
    cup.pass(0).await;
    assert!(are_playing(&cup, 6, 7));

    play_round(&cup).await;
    cup.join(8).await.unwrap();
    play_round(&cup).await;
    assert!(cup.game_of(8).is_some(), "a latecomer's first round is no bye");
    assert_eq!(refused(cup.join(9).await), TournamentRefusal::Begun(System::Swiss));
    add(&cup, HOST, 9).await.unwrap();
    assert!(cup.game_of(9).is_none(), "in the second half a bye stands");
    play_round(&cup).await;
    assert!(cup.game_of(9).is_some());
    assert_eq!(why_not_added(&cup, 10).await, AddProblem::TooLate(System::Swiss));

    let stored =
        crate::service::tournaments::sql::tournament(&cup.rig.app.tournaments.db, cup.id).await;
    assert_eq!(stored.unwrap().unwrap(), *cup.state().await);
}

#[tokio::test]
async fn a_host_brings_back_someone_who_missed_the_check_in() {
    for system in [System::Knockout, System::League, System::Swiss, System::Arena] {
        let rig = Rig::new().await;
        let starts = rig.world.wall() + SignedDuration::from_hours(1);
        let cup = Cup::open(rig, TournamentPlan { starts: Some(starts), ..plan(system) }, 4).await;
        cup.pass(45 * 60).await;
        cup.join(0).await.unwrap();
        cup.join(1).await.unwrap();
        add(&cup, HOST, 2).await.unwrap();
        cup.pass(15 * 60).await;
        assert_eq!(
            [cup.presence(2).await, cup.presence(3).await],
            [Presence::In, Presence::Absent]
        );

        assert!(matches!(refused(add(&cup, player(3), 3).await), TournamentRefusal::HostOnly(_)));
        add(&cup, HOST, 3).await.unwrap();
        assert!((0..4).all(|number| cup.game_of(number).is_some()), "{system}");
        assert!(cup.told().await.contains(&TournamentNews::Added(Entrant(3))));
    }
}

#[tokio::test]
async fn a_host_cannot_overrule_a_leaver_or_a_removal_or_overfill_a_bracket() {
    let cup = Cup::open(Rig::new().await, plan(System::Knockout), 4).await;
    cup.rig.app.tournaments.leave(&cup.rig.caller(player(2)), cup.id).await.unwrap();
    cup.order(HostCommand::Remove(player(3))).await.unwrap();
    assert_eq!(why_not_added(&cup, 0).await, AddProblem::AlreadyIn);
    assert_eq!(why_not_added(&cup, 2).await, AddProblem::Left);
    assert_eq!(why_not_added(&cup, 3).await, AddProblem::Removed);
    cup.order(HostCommand::Start).await.unwrap();
    let before = cup.state().await;
    assert_eq!(why_not_added(&cup, 4).await, AddProblem::TooLate(System::Knockout));
    assert_eq!(cup.state().await, before);
}

#[tokio::test]
async fn an_arena_that_is_paused_for_longer_than_its_length_still_takes_players() {
    let cup = Cup::started(plan(System::Arena), 2).await;
    cup.order(HostCommand::Pause).await.unwrap();
    cup.pass(3600).await;
    cup.join(2).await.unwrap();
    add(&cup, HOST, 3).await.unwrap();
    assert_eq!([cup.presence(2).await, cup.presence(3).await], [Presence::In; 2]);
}
