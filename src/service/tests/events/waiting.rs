//! One pairing does not keep the others waiting.

use crate::{
    competition::{Entrant, System, Verdict},
    rules::MAX_CALLS,
    service::tests::{tournaments::*, *},
};

#[tokio::test]
async fn the_time_for_a_secret_follows_the_clock_with_a_reminder_halfway() {
    for (clock, seconds) in [(Clock::Minute, 120), (Clock::default(), 600), (Clock::Day, 86_400)] {
        let terms = Terms { clock: Some(clock), ..Terms::default() };
        let cup = Cup::started(TournamentPlan { terms, ..plan(System::Knockout) }, 2).await;
        let game = cup.game_of(0).unwrap().id;
        let is_reminded = || cup.rig.app.tournaments.games.live.get(game).unwrap().game.is_warned();
        cup.hide(player(0), game).await;
        cup.pass(seconds / 2 - 1).await;
        assert!(!is_reminded());
        cup.pass(1).await;
        assert!(is_reminded());
        cup.pass(seconds / 2 - 1).await;
        assert_eq!(cup.verdicts().await, [None]);
        cup.pass(1).await;
        assert_eq!(cup.verdicts().await, [Some(Verdict::Walkover(Seat::Host))]);
    }
}

async fn level_before_the_decider(system: System, best_of: BestOf) -> Cup {
    let terms = Terms { items: Some(Items::None), best_of: Some(best_of), ..Terms::default() };
    let cup = Cup::started(TournamentPlan { terms, ..plan(system) }, 2).await;
    for _ in 0..=best_of.games() {
        assert!(!cup.game_of(0).unwrap().is_decider());
        cup.play(0, true).await;
    }
    assert!(cup.game_of(0).unwrap().is_decider());
    cup
}

#[tokio::test]
async fn in_a_decider_the_first_hit_wins_even_if_it_had_to_be_played_again() {
    for (system, best_of) in [(System::Knockout, BestOf::One), (System::League, BestOf::Three)] {
        let cup = level_before_the_decider(system, best_of).await;
        let abort =
            |edit: crate::service::games::GameEdit| Ok(edit.act(Action::Stop(Stop::Abort))?);
        cup.rig
            .app
            .tournaments
            .game_service
            .change(None, cup.game_of(0).unwrap().id, abort)
            .await
            .unwrap();
        cup.pass(0).await;
        let first = cup.game_of(0).unwrap().state.format.first().unwrap();
        cup.play(0, true).await;
        assert_eq!(cup.verdicts().await, [Some(Verdict::Won(first))]);
    }
}

#[tokio::test]
async fn a_decider_in_which_nobody_hits_goes_to_the_second_caller() {
    let cup = level_before_the_decider(System::Knockout, BestOf::One).await;
    let game = cup.game_of(0).unwrap();
    cup.hide(player(0), game.id).await;
    cup.hide(player(1), game.id).await;
    let first = game.state.format.first().unwrap();
    for seat in [first, first.other()].repeat(MAX_CALLS) {
        cup.rig.call(game.players[seat].person().unwrap(), game.id, "987").await.unwrap();
        cup.pass(1).await;
    }
    let second = Entrant(usize::from(first == Seat::Host));
    assert_eq!(cup.state().await.champions(), [second]);
}
