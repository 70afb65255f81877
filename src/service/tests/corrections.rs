//! A host's corrections, and what a season makes of a tournament's games.

use super::{
    tournaments::{Cup, plan, player, refused},
    *,
};
use crate::competition::{System, Verdict};

async fn start_season(rig: &Rig) {
    let moderator = rig.caller(CHO);
    let by = moderator.moderating(channel(1), true).unwrap();
    rig.app.seasons.start(by, Name::new("Spring").unwrap(), None, None).await.unwrap();
}

/// The player's points, wins, draws and losses.
async fn season_row(rig: &Rig, who: PlayerId) -> Option<[u32; 4]> {
    let rows = rig.app.seasons.standings(GUILD, None, 0).await.unwrap().rows;
    let row = rows.into_iter().find(|row| row.player == Player::Person(who))?;
    Some([row.points, row.tally.wins, row.tally.draws, row.tally.losses])
}

fn ruling(winner: u64, drawn: bool, round: Option<u32>) -> HostCommand {
    HostCommand::Result { winner: player(winner), drawn, round }
}

#[tokio::test]
async fn an_arena_game_is_corrected_by_its_round_and_the_running_one_is_left_alone() {
    let cup = Cup::started(plan(System::Arena), 2).await;
    cup.play(0, false).await;
    let running = cup.game_of(1).unwrap().id;
    assert_eq!(
        refused(cup.order(ruling(1, false, None)).await),
        TournamentRefusal::WhichRound { player: player(1), finished: 1, running: 2 }
    );
    cup.order(ruling(1, false, Some(1))).await.unwrap();
    assert_eq!(cup.verdicts().await, [Some(Verdict::Won(Seat::Guest)), None]);
    assert_eq!(cup.rig.ending(running), None);
    cup.order(ruling(1, true, Some(2))).await.unwrap();
    assert_eq!(cup.verdicts().await[1], Some(Verdict::Drawn));
}

#[tokio::test]
async fn the_season_follows_each_correction() {
    let cup = Cup::started(plan(System::Arena), 2).await;
    start_season(&cup.rig).await;
    cup.play(0, false).await;
    let rows =
        async || [season_row(&cup.rig, player(0)).await, season_row(&cup.rig, player(1)).await];
    let (won, drew, lost) = (Some([3, 1, 0, 0]), Some([1, 0, 1, 0]), Some([0, 0, 0, 1]));
    assert_eq!(rows().await, [won, lost]);
    cup.order(ruling(1, false, Some(1))).await.unwrap();
    assert_eq!(rows().await, [lost, won]);
    let repeated = refused(cup.order(ruling(1, false, Some(1))).await);
    assert_eq!(repeated, TournamentRefusal::Result(service::ResultProblem::Unchanged { round: 1 }));
    assert_eq!(rows().await, [lost, won]);
    for (winner, drawn, expected) in [(0, true, [drew, drew]), (0, false, [won, lost])] {
        cup.order(ruling(winner, drawn, Some(1))).await.unwrap();
        assert_eq!(rows().await, expected);
    }
    cup.order(ruling(1, false, Some(2))).await.unwrap();
    assert_eq!(rows().await, [won, lost], "a ruling on a game that was not played gives no points");

    let moderator = cup.rig.caller(CHO);
    cup.rig
        .app
        .servers
        .reset(moderator.moderating(channel(1), true).unwrap(), player(0))
        .await
        .unwrap();
    cup.order(ruling(1, false, Some(1))).await.unwrap();
    assert_eq!(rows().await, [None, won], "a row that was reset stays empty");
    cup.rig.app.seasons.end(moderator.moderating(channel(1), true).unwrap()).await.unwrap();
    cup.order(ruling(0, false, Some(1))).await.unwrap();
    assert_eq!(rows().await, [None, lost], "a season that has ended follows too");
    cup.rig.app.forget(&cup.rig.caller(player(1))).await.unwrap();
    assert_eq!(rows().await, [None, None]);
}

#[tokio::test]
async fn a_game_that_its_loser_gives_up_before_calling_gives_no_season_points() {
    let rig = Rig::new().await;
    start_season(&rig).await;
    let resigned = rig.duel(channel(1), AKI, BEN).await;
    rig.call(AKI, resigned, "123").await.unwrap();
    let result = rig.app.seats.quit(&rig.caller(BEN), MoveTarget::game(resigned)).await.unwrap();
    assert!(matches!(result.news.game_view.rated, Some(RatingOutcome::Moved(_))));
    let timed_out = rig.duel(channel(1), BEN, AKI).await;
    for _ in 0..2 {
        rig.tell(timed_out);
        rig.pass(46).await;
    }
    assert_eq!(rig.ending(timed_out), Some(Ending::Won(Seat::Guest, Victory::Timeout)));
    assert_eq!([season_row(&rig, AKI).await, season_row(&rig, BEN).await], [None, None]);

    let played = rig.duel(channel(1), BEN, AKI).await;
    rig.call(BEN, played, "123").await.unwrap();
    rig.app.seats.quit(&rig.caller(BEN), MoveTarget::game(played)).await.unwrap();
    assert_eq!(season_row(&rig, AKI).await, Some([3, 1, 0, 0]));
}
