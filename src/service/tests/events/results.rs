//! Results that a host sets, corrects and undoes.

use crate::{
    competition::{self, Entrant, PairingNo, Presence, System, Verdict},
    service::{
        ResultProblem,
        commit::{CorrectionNews, TitleSource},
        seasons,
        servers::RoleMove,
        tests::{tournaments::*, *},
        tournaments::{RulingNo, sql},
    },
};

const DAY: u64 = 24 * 3600;

fn result(winner: u64, round: Option<u32>) -> HostCommand {
    HostCommand::Result { winner: player(winner), drawn: false, round }
}

fn undo(ruling: usize) -> HostCommand {
    HostCommand::UndoResult(RulingNo(ruling))
}

/// Gives a command that must be refused, and change nothing.
async fn problem(cup: &Cup, command: HostCommand) -> ResultProblem {
    let before = cup.state().await;
    let refusal = refused(cup.order(command).await);
    assert_eq!(cup.state().await, before);
    match refusal {
        TournamentRefusal::Result(problem) => problem,
        other => panic!("{other:?}"),
    }
}

async fn make_a_call(cup: &Cup, number: u64) {
    let game = cup.game_of(number).unwrap();
    for who in game.players.people() {
        cup.hide(who, game.id).await;
    }
    let first = cup.rig.latest(game.id).game_view.state.actor().unwrap();
    cup.rig.call(game.players[first].person().unwrap(), game.id, "987").await.unwrap();
}

/// Plays every remaining game, each of which the better seed wins.
async fn play_out(cup: &Cup) {
    while let Some(number) = (0..8).find(|&number| cup.game_of(number).is_some()) {
        cup.play(number, false).await;
    }
}

async fn close(cup: &Cup) {
    let revision = cup.state().await.revision;
    assert!(cup.rig.app.tournaments.close(cup.id, revision).await.unwrap());
}

async fn assert_replays(cup: &Cup) {
    assert_eq!(sql::tournament(&cup.rig.db, cup.id).await.unwrap().unwrap(), *cup.state().await);
}

async fn titles(cup: &Cup) -> [usize; 2] {
    let of = async |number| seasons::sql::titles(&cup.rig.db, player(number), None).await.unwrap();
    [of(0).await.len(), of(1).await.len()]
}

async fn open_the_next(cup: &Cup) -> TournamentId {
    let (rank, name) = (Membership { moderator: false, roles: &[] }, Name::new("Next").unwrap());
    let (host, plan) = (cup.rig.caller(HOST), TournamentPlan::default());
    cup.rig.app.tournaments.create(&host, rank, channel(1), name, plan).await.unwrap().info.id
}

async fn start_season(cup: &Cup) -> service::SeasonId {
    let moderator = cup.rig.caller(HOST);
    let by = moderator.moderating(channel(1), true).unwrap();
    cup.rig.app.seasons.start(by, Name::new("Spring").unwrap(), None, None).await.unwrap().id
}

#[tokio::test]
async fn a_swiss_result_is_corrected_rounds_later_and_its_pairings_stay() {
    let cup = Cup::started(TournamentPlan { rounds: Some(3), ..plan(System::Swiss) }, 4).await;
    for number in [0, 1, 0, 2] {
        cup.play(number, false).await;
    }
    let before = cup.state().await;
    assert_eq!(before.contest.round(), 3);
    cup.order(result(2, Some(1))).await.unwrap();
    let after = cup.state().await;
    assert_ne!(after.contest[PairingNo(0)].verdict, before.contest[PairingNo(0)].verdict);
    assert_eq!(after.contest.meetings, before.contest.meetings);
    assert_eq!(after.running_games, before.running_games);
    cup.order(undo(0)).await.unwrap();
    assert_eq!(cup.state().await.contest, before.contest);
    assert_replays(&cup).await;
}

#[tokio::test]
async fn a_closed_tournament_is_corrected_by_two_processes_and_its_title_moves() {
    let cup = Cup::started(plan(System::League), 2).await;
    cup.play(0, false).await;
    close(&cup).await;
    let next = open_the_next(&cup).await;
    cup.pass(10 * DAY).await;
    let tournaments = &cup.rig.app.tournaments;
    assert_eq!(tournaments.find(channel(1), None).await.unwrap().info.id, next);
    assert_eq!(tournaments.find_for_result(channel(1)).await.unwrap().info.id, cup.id);
    let stranger = cup.rig.caller(AKI);
    let by_stranger = tournaments.run_host_command(&stranger, false, cup.id, result(1, None)).await;
    assert!(matches!(refused(by_stranger), TournamentRefusal::HostOnly(_)));
    assert!(cup.state().await.closed);

    let other = cup.rig.another().await;
    cup.order(result(1, None)).await.unwrap();
    assert_eq!(titles(&cup).await, [0, 1]);
    assert_eq!(cup.told().await.last(), Some(&CorrectionNews::Podium.into()));
    let shown = cup.state().await.revision;

    let host = other.caller(HOST);
    other.app.tournaments.run_host_command(&host, false, cup.id, result(0, None)).await.unwrap();
    assert!(!tournaments.close(cup.id, shown).await.unwrap(), "its standings are out of date");
    assert_eq!(problem(&cup, undo(0)).await, ResultProblem::StaleUndo);
    assert_eq!(titles(&cup).await, [1, 0]);
    close(&cup).await;
    cup.order(undo(1)).await.unwrap();
    assert_eq!(titles(&cup).await, [0, 1]);
    assert_replays(&cup).await;
}

#[tokio::test]
async fn a_cancelled_tournament_takes_no_result() {
    let cup = Cup::started(plan(System::League), 4).await;
    cup.order(result(0, None)).await.unwrap();
    cup.order(HostCommand::Cancel).await.unwrap();
    for command in [result(0, None), undo(0)] {
        assert_eq!(problem(&cup, command).await, ResultProblem::CalledOff);
    }
}

#[tokio::test]
async fn an_ended_season_gets_its_right_champion_and_the_role_follows_only_the_latest_title() {
    let cup = Cup::started(plan(System::League), 2).await;
    let season = start_season(&cup).await;
    cup.play(0, false).await;
    let app = &cup.rig.app;
    let (of_cup, of_season) = (TitleSource::Tournament(cup.id), TitleSource::Season(season));
    assert_eq!(app.champions.role_move(GUILD, of_cup).await, Ok(RoleMove::To(of_cup)));
    cup.pass(60).await;
    app.seasons.end(cup.rig.caller(HOST).moderating(channel(1), true).unwrap()).await.unwrap();
    assert_eq!(app.champions.role_move(GUILD, of_cup).await, Ok(RoleMove::Stays));
    assert_eq!(app.champions.role_move(GUILD, of_season).await, Ok(RoleMove::To(of_season)));

    let draw = HostCommand::Result { winner: player(0), drawn: true, round: None };
    for (command, is_announced, expected) in
        [(draw, false, [2, 0]), (result(1, None), true, [0, 2]), (undo(1), true, [2, 0])]
    {
        cup.order(command).await.unwrap();
        assert_eq!(titles(&cup).await, expected);
        let last = cup.rig.announcements().await.pop().unwrap().kind;
        let AnnouncementKind::SeasonCorrected { former_top_row, .. } = last else { panic!() };
        assert_eq!(
            app.seasons.has_new_champion(season, former_top_row).await.unwrap(),
            is_announced
        );
    }
}

#[tokio::test]
async fn a_corrected_knockout_result_gives_the_next_pairing_its_right_player_until_that_has_a_call()
{
    let cup = Cup::started(plan(System::Knockout), 8).await;
    for number in 0..4 {
        cup.play(number, false).await;
    }
    let stopped = cup.game_of(0).unwrap().id;
    cup.hide(player(0), stopped).await;
    make_a_call(&cup, 1).await;
    let untouched = cup.game_of(1).unwrap().id;
    cup.order(result(7, None)).await.unwrap();
    assert!(are_playing(&cup, 7, 3) && cup.game_of(0).is_none());
    assert_eq!(cup.rig.ending(stopped), Some(Ending::Void(Void::Overruled)));
    assert_eq!(cup.rig.ending(untouched), None);
    cup.order(undo(0)).await.unwrap();
    assert!(are_playing(&cup, 0, 3) && cup.game_of(7).is_none());
    assert_eq!(problem(&cup, result(6, None)).await, ResultProblem::NextGameBegun);
    play_out(&cup).await;
    assert_eq!(problem(&cup, result(7, None)).await, ResultProblem::NextGameBegun);
    assert_eq!(cup.state().await.contest.pairings().count(), 7);
    assert_replays(&cup).await;
}

#[tokio::test]
async fn a_match_that_is_between_its_games_has_begun() {
    let terms = Terms { best_of: Some(BestOf::Three), ..Terms::default() };
    let cup = Cup::started(TournamentPlan { terms, ..plan(System::Knockout) }, 3).await;
    for _ in 0..3 {
        cup.play(1, false).await;
    }
    assert_eq!(problem(&cup, result(2, None)).await, ResultProblem::NextGameBegun);
}

#[tokio::test]
async fn later_byes_follow_a_corrected_result() {
    let cup = Cup::started(plan(System::Knockout), 8).await;
    cup.play(3, false).await;
    cup.order(HostCommand::Remove(player(3))).await.unwrap();
    for number in [0, 1, 2, 1] {
        cup.play(number, false).await;
    }
    assert!(are_playing(&cup, 0, 1), "the semi-final was a bye");
    cup.order(result(7, None)).await.unwrap();
    assert!(are_playing(&cup, 7, 1));
    assert_replays(&cup).await;
}

#[tokio::test]
async fn a_walkover_against_the_wrong_player_is_played_after_all() {
    for players in [4, 8] {
        let cup = Cup::started(plan(System::Knockout), players).await;
        for number in 0..players / 2 {
            cup.play(number, false).await;
        }
        let (opponent, wronged) = (players / 2 - 1, players - 1);
        if players == 8 {
            cup.play(1, false).await;
        }
        cup.hide(player(opponent), cup.game_of(opponent).unwrap().id).await;
        cup.let_set_up_lapse().await;
        assert_eq!(cup.state().await.is_over(), players == 4);
        cup.order(result(wronged, None)).await.unwrap();
        assert!(are_playing(&cup, wronged, opponent));
        assert_eq!((cup.state().await.running_games.len(), titles(&cup).await), (1, [0, 0]));
        assert_replays(&cup).await;
        play_out(&cup).await;
        assert_eq!(titles(&cup).await, [0, 1]);
    }
}

#[tokio::test]
async fn a_final_can_be_corrected_for_a_day() {
    let cup = Cup::started(plan(System::Knockout), 2).await;
    cup.play(0, false).await;
    cup.pass(DAY).await;
    cup.order(result(1, None)).await.unwrap();
    assert_eq!(titles(&cup).await, [0, 1]);
    cup.pass(1).await;
    for command in [result(0, None), undo(0)] {
        assert_eq!(problem(&cup, command).await, ResultProblem::BracketFinal);
    }
}

#[tokio::test]
async fn a_shows_bracket_follows_its_groups() {
    let cup = Cup::started(plan(System::Show), 3).await;
    while !cup.state().await.contest.meetings.last().unwrap().decisive {
        cup.play((0..3).find(|&number| cup.game_of(number).is_some()).unwrap(), false).await;
    }
    let state = cup.state().await;
    let round_of = |one, other| {
        let has = |meeting: &&crate::competition::Meeting| {
            [one, other]
                .iter()
                .all(|&side| meeting.seat_of(crate::competition::Side(side)).is_some())
        };
        state.contest.meetings.iter().find(has).map(|meeting| meeting.round)
    };
    let last = cup.game_of(0).unwrap().id;
    cup.order(result(1, round_of(0, 1))).await.unwrap();
    assert_eq!(cup.rig.ending(last), None, "the finalists are the same");
    cup.order(undo(0)).await.unwrap();
    cup.order(result(2, round_of(1, 2))).await.unwrap();
    assert!(are_playing(&cup, 0, 2));
    make_a_call(&cup, 0).await;
    assert_eq!(problem(&cup, undo(1)).await, ResultProblem::NextGameBegun);
    assert_replays(&cup).await;
}

#[tokio::test]
async fn a_game_with_a_call_is_stopped_only_by_a_confirmation_that_names_it() {
    let cup = Cup::started(plan(System::League), 4).await;
    for number in [0, 1] {
        cup.play((number..4).find(|&one| cup.game_of(one).is_some()).unwrap(), false).await;
    }
    let confirmation = async || {
        make_a_call(&cup, 0).await;
        let ResultProblem::Unconfirmed(asked) = problem(&cup, result(0, None)).await else {
            panic!()
        };
        assert_eq!(asked.earlier_round, Some(1));
        HostCommand::ConfirmResult {
            pairing: asked.pairing,
            verdict: asked.verdict,
            game: asked.game,
        }
    };
    let (first, game) = (confirmation().await, cup.game_of(0).unwrap().id);
    cup.order(first).await.unwrap();
    assert_eq!(cup.rig.ending(game), Some(Ending::Void(Void::Overruled)));
    assert_eq!(problem(&cup, first).await, ResultProblem::StaleConfirmation);
    cup.order(undo(0)).await.unwrap();
    let second = confirmation().await;
    assert_eq!(problem(&cup, first).await, ResultProblem::StaleConfirmation);
    cup.order(second).await.unwrap();
}

#[tokio::test]
async fn undoing_the_last_result_takes_back_the_title_and_the_match_keeps_its_score() {
    let terms = Terms { best_of: Some(BestOf::Three), ..Terms::default() };
    let cup = Cup::started(TournamentPlan { terms, ..plan(System::Knockout) }, 2).await;
    start_season(&cup).await;
    cup.play(0, false).await;
    let leader =
        async || cup.rig.app.seasons.standings(GUILD, None, 0).await.unwrap().rows[0].player;
    cup.order(result(1, None)).await.unwrap();
    assert_eq!((titles(&cup).await, leader().await), ([0, 1], Player::Person(player(1))));
    close(&cup).await;
    cup.order(undo(0)).await.unwrap();
    assert_eq!((titles(&cup).await, leader().await), ([0, 0], Player::Person(player(0))));
    let role = cup.rig.app.champions.role_move(GUILD, TitleSource::Tournament(cup.id)).await;
    assert_eq!(role, Ok(RoleMove::ToNobody));
    assert_eq!(problem(&cup, undo(0)).await, ResultProblem::StaleUndo);
    cup.play(0, false).await;
    assert_eq!(titles(&cup).await, [1, 0]);
    assert_replays(&cup).await;
}

#[tokio::test]
async fn the_points_for_places_follow_a_correction_and_an_undo() {
    let rig = Rig::new().await;
    let (rank, name) = (Membership { moderator: true, roles: &[] }, Name::new("Cup").unwrap());
    let (host, plan) = (rig.caller(HOST), plan(System::Knockout));
    let id = rig.app.tournaments.create(&host, rank, channel(1), name, plan).await.unwrap().info.id;
    let cup = Cup { rig, id };
    start_season(&cup).await;
    for number in 0..4 {
        cup.join(number).await.unwrap();
    }
    cup.order(HostCommand::Start).await.unwrap();
    cup.play(0, false).await;
    cup.play(1, false).await;
    let points = async || {
        let rows = cup.rig.app.seasons.standings(GUILD, None, 0).await.unwrap().rows;
        let row = |number| rows.iter().find(|row| row.player == Player::Person(player(number)));
        [0, 1, 2].map(|number| row(number).unwrap().points)
    };
    for (command, expected) in [
        (result(0, None), [3 + 12, 3 + 8, 4]),
        (result(1, None), [3 + 8, 3 + 12, 4]),
        (undo(1), [3 + 12, 3 + 8, 4]),
        (undo(0), [3, 3, 0]),
        (result(1, None), [3 + 8, 3 + 12, 4]),
    ] {
        cup.order(command).await.unwrap();
        assert_eq!(points().await, expected);
    }
}

#[tokio::test]
async fn a_tournament_does_not_go_on_beside_its_successor() {
    let cup = Cup::started(plan(System::Knockout), 2).await;
    cup.order(result(1, None)).await.unwrap();
    open_the_next(&cup).await;
    assert_eq!(problem(&cup, undo(0)).await, ResultProblem::CannotGoOn);
}

#[tokio::test]
async fn an_undone_pairing_is_played_before_its_players_next_games() {
    for system in [System::Knockout, System::Swiss, System::League, System::Arena, System::Show] {
        let cup = Cup::started(plan(system), 4).await;
        let opponent = (1..4).find(|&number| are_playing(&cup, 0, number)).unwrap();
        cup.play((1..4).find(|&number| number != opponent).unwrap(), false).await;
        cup.order(result(0, Some(1))).await.unwrap();
        assert!(cup.game_of(0).is_some() && !are_playing(&cup, 0, opponent), "{system}");
        cup.order(undo(0)).await.unwrap();
        assert!(are_playing(&cup, 0, opponent) && are_playing(&cup, opponent, 0), "{system}");
        cup.play(opponent, false).await;
        assert!(cup.game_of(opponent).is_some(), "{system}");
        assert_replays(&cup).await;
    }
}

#[tokio::test]
async fn an_undo_restores_an_absence_and_respects_a_later_leaving() {
    let rest = Some(SignedDuration::from_hours(1));
    let cup = Cup::started(TournamentPlan { rest, ..plan(System::Swiss) }, 4).await;
    cup.order(result(1, None)).await.unwrap();
    cup.hide(player(0), cup.game_of(0).unwrap().id).await;
    cup.let_set_up_lapse().await;
    let before = cup.state().await;
    cup.order(result(2, None)).await.unwrap();
    assert_eq!(cup.presence(2).await, Presence::In);
    cup.order(undo(1)).await.unwrap();
    assert_eq!(cup.state().await.contest, before.contest);

    cup.rig.app.tournaments.leave(&cup.rig.caller(player(1)), cup.id).await.unwrap();
    cup.order(undo(0)).await.unwrap();
    let pairing = cup.state().await.contest[PairingNo(1)];
    assert_eq!(pairing.verdict, pairing.seat_of(Entrant(3)).map(Verdict::Walkover));
}

#[tokio::test]
async fn a_tournament_that_goes_on_does_not_wait_for_a_player_who_was_forgotten_after_its_end() {
    let cup = Cup::started(plan(System::Knockout), 2).await;
    cup.order(result(1, None)).await.unwrap();
    cup.rig.app.forget(&cup.rig.caller(player(1))).await.unwrap();
    cup.order(undo(0)).await.unwrap();
    assert_eq!(cup.presence(1).await, Presence::Left);
    assert!(cup.state().await.is_finished());
    assert_replays(&cup).await;
}

#[tokio::test]
async fn an_absentee_who_was_forgotten_is_not_paired_again_after_a_correction() {
    let rest = Some(SignedDuration::from_hours(1));
    let cup = Cup::started(TournamentPlan { rest, ..plan(System::Swiss) }, 4).await;
    cup.play(1, false).await;
    cup.hide(player(0), cup.game_of(0).unwrap().id).await;
    cup.let_set_up_lapse().await;
    cup.rig.app.forget(&cup.rig.caller(player(2))).await.unwrap();
    cup.order(HostCommand::Result { winner: player(0), drawn: true, round: None }).await.unwrap();
    cup.pass(3600).await;
    play_out(&cup).await;
    assert!(cup.state().await.is_finished());
}

#[tokio::test]
async fn a_leagues_dropout_stays_annulled_if_their_result_is_corrected_after_the_last_pairing() {
    let cup = Cup::started(plan(System::League), 4).await;
    let opponent = (0..3).find(|&number| are_playing(&cup, 3, number)).unwrap();
    cup.play((0..3).find(|&number| number != opponent).unwrap(), false).await;
    cup.hide(player(opponent), cup.game_of(opponent).unwrap().id).await;
    cup.let_set_up_lapse().await;
    play_out(&cup).await;
    let before = competition::standings(&cup.state().await.contest);
    assert!(before[3].annulled);
    cup.order(result(3, Some(1))).await.unwrap();
    assert_eq!(competition::standings(&cup.state().await.contest), before);
}
