//! A host shares one tournament's powers.

use crate::service::{
    CohostProblem,
    tests::{tournaments::*, *},
    tournaments::{MAX_COHOSTS, sql},
};

async fn set(cup: &Cup, by: PlayerId, number: u64, is_cohost: bool) -> Result<(), Refusal> {
    let (tournaments, caller) = (&cup.rig.app.tournaments, cup.rig.caller(by));
    tournaments.set_cohost(&caller, false, cup.id, player(number), is_cohost).await?;
    assert_eq!(sql::tournament(&cup.rig.db, cup.id).await.unwrap().unwrap(), *cup.state().await);
    Ok(())
}

#[tokio::test]
async fn a_cohost_commands_until_removed_and_appoints_nobody() {
    let cup = Cup::started(TournamentPlan::default(), 2).await;
    let (tournaments, cohost) = (&cup.rig.app.tournaments, cup.rig.caller(player(7)));
    let order = |command| tournaments.run_host_command(&cohost, false, cup.id, command);
    set(&cup, HOST, 7, true).await.unwrap();
    set(&cup, HOST, 8, true).await.unwrap();
    order(HostCommand::Pause).await.unwrap();
    let not_in_charge = TournamentRefusal::Cohost(CohostProblem::NotInCharge(Player::Person(HOST)));
    assert_eq!(refused(set(&cup, player(7), 9, true).await), not_in_charge);
    assert_eq!(refused(set(&cup, player(7), 8, false).await), not_in_charge);
    set(&cup, player(8), 8, false).await.unwrap();
    set(&cup, HOST, 7, false).await.unwrap();
    let host_only = TournamentRefusal::HostOnly(Player::Person(HOST));
    assert_eq!(refused(order(HostCommand::Resume).await), host_only);
}

#[tokio::test]
async fn cohosts_are_limited_and_forgotten() {
    let cup = Cup::open(Rig::new().await, TournamentPlan::default(), 0).await;
    for number in 0..MAX_COHOSTS as u64 {
        set(&cup, HOST, number, true).await.unwrap();
    }
    for (number, is_cohost, problem) in [
        (0, true, CohostProblem::AlreadyCohost(player(0))),
        (9, false, CohostProblem::NotCohost(player(9))),
        (9, true, CohostProblem::TooMany),
    ] {
        let refusal = refused(set(&cup, HOST, number, is_cohost).await);
        assert_eq!(refusal, TournamentRefusal::Cohost(problem));
    }
    cup.rig.app.forget(&cup.rig.caller(player(0))).await.unwrap();
    assert!(!cup.state().await.info.cohosts.contains(&player(0)));
    set(&cup, HOST, 9, true).await.unwrap();
}
