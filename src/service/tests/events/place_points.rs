//! The season points for places in a tournament.

use crate::{
    competition::{PairingNo, System, Verdict},
    service::{
        RoleId,
        seasons::places,
        servers::Hosts,
        tests::{tournaments::*, *},
    },
};

const MODERATOR: Membership = Membership { moderator: true, roles: &[] };

async fn in_a_season() -> Rig {
    let rig = Rig::new().await;
    start_season(&rig).await;
    rig
}

async fn start_season(rig: &Rig) {
    let by = rig.caller(HOST);
    let (by, name) = (by.moderating(channel(1), true).unwrap(), Name::new("Spring").unwrap());
    rig.app.seasons.start(by, name, None, None).await.unwrap();
}

async fn open(rig: Rig, membership: Membership<'_>, plan: TournamentPlan) -> Cup {
    let (host, name) = (rig.caller(HOST), Name::new("Cup").unwrap());
    let created = rig.app.tournaments.create(&host, membership, channel(1), name, plan).await;
    Cup { id: created.unwrap().info.id, rig }
}

async fn started(rig: Rig, plan: TournamentPlan, players: u64) -> Cup {
    let cup = open(rig, MODERATOR, plan).await;
    for number in 0..players {
        cup.join(number).await.unwrap();
    }
    cup.order(HostCommand::Start).await.unwrap();
    cup
}

/// The host gives each pairing to the player who joined first, so no duel is played or rated.
async fn decide(cup: &Cup, players: u64) {
    while !cup.state().await.is_over() {
        let winner = player((0..players).find(|&number| cup.game_of(number).is_some()).unwrap());
        cup.order(HostCommand::Result { winner, drawn: false, round: None }).await.unwrap();
    }
}

/// Awards the points again, as if the final had been won by its loser or, with `false`, by its winner.
async fn award_again(cup: &Cup, reversed: bool) {
    let mut tournament = Tournament::clone(&*cup.state().await);
    let last = PairingNo(tournament.contest.pairings().count() - 1);
    let winner = tournament.contest[last].verdict.unwrap().winner().unwrap();
    tournament.contest.decide(last, Verdict::Won(if reversed { winner.other() } else { winner }));
    cup.rig.db.commit(places::award(&cup.rig.db, &tournament).await.unwrap()).await.unwrap();
}

/// Each row of the server's first season, as the player's number, their points, and those for places.
async fn table(cup: &Cup) -> Vec<(Option<u64>, u32, u32)> {
    let seasons = &cup.rig.app.seasons;
    let first = seasons.history(channel(1)).await.unwrap().pop().unwrap().id;
    let rows = seasons.standings(GUILD, Some(first), 0).await.unwrap().rows;
    let number = |who| (0..8).find(|&number| Player::Person(player(number)) == who);
    rows.iter().map(|row| (number(row.player), row.points, row.place_points)).collect()
}

async fn points(cup: &Cup) -> Vec<(u64, u32)> {
    let rows = table(cup).await.into_iter();
    let mut points = Vec::from_iter(rows.map(|(number, points, _)| (number.unwrap(), points)));
    points.sort();
    points
}

#[tokio::test]
async fn only_a_moderator_or_the_host_role_makes_a_tournament_official() {
    let roles = [RoleId(NonZeroU64::MIN)];
    let member = Membership { moderator: false, roles: &roles };
    for (hosts, membership, expected) in [
        (Hosts::Everyone, MODERATOR, true),
        (Hosts::Everyone, member, false),
        (Hosts::Role(roles[0]), member, true),
    ] {
        let rig = in_a_season().await;
        let (by, change) =
            (rig.caller(HOST), ServerSettingsChange { hosts: Some(hosts), ..Default::default() });
        let by = by.moderating(channel(1), true).unwrap();
        rig.app.servers.settings(by, GameDefaultsChange::default(), change).await.unwrap();
        let cup =
            open(rig, membership, TournamentPlan { official: !expected, ..plan(System::Knockout) })
                .await;
        for number in 0..4 {
            cup.join(number).await.unwrap();
        }
        cup.order(HostCommand::Start).await.unwrap();
        decide(&cup, 4).await;
        assert_eq!(cup.state().await.info.plan.official, expected);
        assert_eq!(table(&cup).await.is_empty(), !expected);
    }
}

#[tokio::test]
async fn places_add_to_the_duels_points_and_both_thirds_get_theirs() {
    let cup = started(in_a_season().await, plan(System::Knockout), 4).await;
    for winner in [0, 1, 0] {
        cup.play(winner, false).await;
    }
    let table = table(&cup).await;
    assert_eq!(table[..2], [(Some(0), 18, 12), (Some(1), 11, 8)]);
    assert_eq!(points(&cup).await[2..], [(2, 4), (3, 4)]);
}

#[tokio::test]
async fn a_tournament_earns_nothing_unless_four_showed_up_and_it_finished() {
    let cup = started(in_a_season().await, plan(System::Knockout), 4).await;
    cup.rig.app.tournaments.leave(&cup.rig.caller(player(3)), cup.id).await.unwrap();
    cup.pass(0).await;
    decide(&cup, 4).await;
    assert_eq!(cup.state().await.champions().len(), 1);
    assert_eq!(table(&cup).await, []);

    let cup = started(in_a_season().await, plan(System::League), 4).await;
    for winner in [0, 1].map(player) {
        cup.order(HostCommand::Result { winner, drawn: false, round: None }).await.unwrap();
    }
    cup.order(HostCommand::Cancel).await.unwrap();
    assert_eq!(table(&cup).await, []);
}

#[tokio::test]
async fn a_team_counts_once_and_each_member_gets_its_points() {
    let teams = ["Red", "Blue"].map(Name::stored).into();
    let cup =
        started(in_a_season().await, TournamentPlan { teams, ..plan(System::Knockout) }, 4).await;
    decide(&cup, 4).await;
    assert_eq!(points(&cup).await, [(0, 6), (1, 4), (2, 6), (3, 4)]);
}

#[tokio::test]
async fn awarding_again_replaces_the_points_in_the_season_in_which_the_tournament_ended() {
    let cup = started(in_a_season().await, plan(System::Knockout), 4).await;
    decide(&cup, 4).await;
    let by = cup.rig.caller(HOST);
    cup.rig.app.seasons.end(by.moderating(channel(1), true).unwrap()).await.unwrap();
    cup.pass(1).await;
    start_season(&cup.rig).await;
    for (reversed, first, second) in [(false, 12, 8), (true, 8, 12), (true, 8, 12), (false, 12, 8)]
    {
        award_again(&cup, reversed).await;
        assert_eq!(points(&cup).await, [(0, first), (1, second), (2, 4), (3, 4)]);
    }
    assert_eq!(cup.rig.app.seasons.standings(GUILD, None, 0).await.unwrap().rows, []);
}

#[tokio::test]
async fn a_player_who_loses_their_only_points_leaves_the_table() {
    let cup = started(in_a_season().await, plan(System::Knockout), 4).await;
    decide(&cup, 4).await;
    let mut tournament = Tournament::clone(&*cup.state().await);
    tournament.contest.decide(PairingNo(2), Verdict::NoShow);
    cup.rig.db.commit(places::award(&cup.rig.db, &tournament).await.unwrap()).await.unwrap();
    assert_eq!(table(&cup).await, []);
}

#[tokio::test]
async fn points_that_were_reset_or_forgotten_do_not_come_back() {
    let cup = started(in_a_season().await, plan(System::Knockout), 4).await;
    decide(&cup, 4).await;
    let (app, by) = (&cup.rig.app, cup.rig.caller(HOST));
    app.servers.reset(by.moderating(channel(1), true).unwrap(), player(1)).await.unwrap();
    app.forget(&cup.rig.caller(player(0))).await.unwrap();
    award_again(&cup, true).await;
    assert_eq!(points(&cup).await, [(2, 4), (3, 4)]);

    app.seasons.end(by.moderating(channel(1), true).unwrap()).await.unwrap();
    app.forget(&cup.rig.caller(player(2))).await.unwrap();
    assert!(table(&cup).await.contains(&(None, 4, 4)));
}
