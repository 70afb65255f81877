//! Tournaments, with the test in the front end's place.

use super::*;
use crate::competition::{Entrant, PairingNo, Presence, Rating, System, Verdict};

pub const HOST: PlayerId = CHO;

pub struct Cup {
    pub rig: Rig,
    pub id: TournamentId,
}

pub fn player(number: u64) -> PlayerId {
    PlayerId::Discord(UserId((100 + number).try_into().unwrap()))
}

pub fn plan(system: System) -> TournamentPlan {
    TournamentPlan { system, ..TournamentPlan::default() }
}

pub fn refused<T>(outcome: Result<T, Refusal>) -> TournamentRefusal {
    match outcome.err() {
        Some(Refusal::Tournament(cause)) => cause,
        other => panic!("{other:?}"),
    }
}

pub fn are_playing(cup: &Cup, one: u64, other: u64) -> bool {
    let games = cup.rig.app.seats.cached_games_of(player(one));
    matches!(&games[..], [game] if game.players.seat_of(player(other)).is_some())
}

impl Cup {
    pub async fn open(rig: Rig, plan: TournamentPlan, players: u64) -> Self {
        let (rank, name) = (Membership { moderator: false, roles: &[] }, Name::new("Cup").unwrap());
        let created =
            rig.app.tournaments.create(&rig.caller(HOST), rank, channel(1), name, plan).await;
        let cup = Self { id: created.unwrap().info.id, rig };
        for number in 0..players {
            cup.join(number).await.unwrap();
        }
        cup
    }

    pub async fn started(plan: TournamentPlan, players: u64) -> Self {
        let cup = Self::open(Rig::new().await, plan, players).await;
        cup.order(HostCommand::Start).await.unwrap();
        cup
    }

    pub async fn state(&self) -> Arc<Tournament> {
        self.rig.app.tournaments.get(self.id).await.unwrap()
    }

    pub async fn join(&self, number: u64) -> Result<Arc<Tournament>, Refusal> {
        let (caller, name) = (self.rig.caller(player(number)), Name::new("name"));
        self.rig
            .app
            .tournaments
            .join(&caller, self.id, name.as_ref(), EntryChoices::default())
            .await
    }

    pub async fn order(&self, order: HostCommand) -> Result<(), Refusal> {
        self.rig
            .app
            .tournaments
            .run_host_command(&self.rig.caller(HOST), false, self.id, order)
            .await?;
        self.pass(0).await;
        Ok(())
    }

    /// Lets time pass, provides the threads that are wanted, and announces each game.
    pub async fn pass(&self, seconds: u64) {
        self.rig.pass(seconds).await;
        let (tournaments, state) = (&self.rig.app.tournaments, self.state().await);
        for more in 0..tournaments.threads_wanted(&state) {
            tournaments
                .add_thread(self.id, channel((10 + state.threads_made + more) as u64).id)
                .await
                .unwrap();
        }
        self.rig.pass(0).await;
        self.state().await.running_games.values().for_each(|running| self.rig.tell(running.game));
    }

    /// Lets the ten minutes for a secret pass, with their reminder halfway.
    pub async fn let_set_up_lapse(&self) {
        self.pass(300).await;
        self.pass(300).await;
    }

    pub fn game_of(&self, number: u64) -> Option<Arc<GameView>> {
        self.rig.app.seats.cached_games_of(player(number)).pop()
    }

    pub async fn hide(&self, who: PlayerId, game: GameId) {
        self.rig
            .app
            .seats
            .hide(&self.rig.caller(who), MoveTarget::game(game), Some(secret("253")))
            .await
            .unwrap();
    }

    /// Plays the player's game to its end. They hit, and their opponent does if `both`.
    pub async fn play(&self, number: u64, both: bool) {
        let game_view = self.game_of(number).unwrap();
        for who in game_view.players.people().filter(|&player| game_view.awaits_secret_of(player)) {
            self.hide(who, game_view.id).await;
        }
        while let Some(seat) = self.rig.latest(game_view.id).game_view.state.actor() {
            let mover = game_view.players[seat].person().unwrap();
            let call = if both || mover == player(number) { "253" } else { "235" };
            self.rig.call(mover, game_view.id, call).await.unwrap();
        }
        self.pass(0).await;
    }

    pub async fn verdicts(&self) -> Vec<Option<Verdict>> {
        self.state().await.contest.pairings().map(|(_, pairing)| pairing.verdict).collect()
    }

    pub async fn presence(&self, number: usize) -> Presence {
        self.state().await.contest[Entrant(number)].presence
    }

    pub async fn told(&self) -> Vec<TournamentNews> {
        let all = self.rig.announcements().await.into_iter();
        all.filter_map(|announcement| {
            if let AnnouncementKind::Tournament(_, announcement) = announcement.kind {
                Some(announcement)
            } else {
                None
            }
        })
        .collect()
    }
}

#[tokio::test]
async fn a_drawn_knockout_pairing_plays_on_and_a_swiss_one_stands() {
    for (system, verdict) in [(System::Knockout, None), (System::Swiss, Some(Verdict::Drawn))] {
        let terms = Terms { items: Some(Items::None), ..Terms::default() };
        let cup = Cup::started(TournamentPlan { terms, ..plan(system) }, 2).await;
        let first = cup.game_of(0).unwrap().state.format.first();
        cup.play(0, true).await;
        assert_eq!(cup.verdicts().await, [verdict]);
        if verdict.is_none() {
            assert_eq!(cup.game_of(0).unwrap().state.format.first(), first.map(Seat::other));
            cup.play(1, false).await;
            assert_eq!(cup.state().await.champions(), [Entrant(1)]);
        }
    }
}

#[tokio::test]
async fn seeds_follow_the_ratings_and_the_log_replays_to_the_same_tournament() {
    let rig = Rig::new().await;
    let game = rig.duel(channel(5), player(2), player(0)).await;
    rig.call(player(2), game, "253").await.unwrap();
    let cup = Cup::open(rig, plan(System::Knockout), 3).await;
    cup.order(HostCommand::Start).await.unwrap();
    assert!(cup.game_of(2).is_none(), "the top seed has the bye");
    cup.play(0, false).await;
    cup.play(0, false).await;
    let state = cup.state().await;
    assert_eq!(
        (state.champions(), state.highlight.map(|best| best.left)),
        (vec![Entrant(0)], Some(3))
    );
    assert_eq!(
        service::tournaments::sql::tournament(&cup.rig.db, cup.id).await.unwrap().as_ref(),
        Some(&*state)
    );
}

#[tokio::test]
async fn no_shows_are_withdrawn_and_may_rejoin_a_swiss() {
    let cup = Cup::started(
        TournamentPlan {
            rounds: Some(3),
            rest: Some(SignedDuration::from_mins(5)),
            ..plan(System::Swiss)
        },
        6,
    )
    .await;
    cup.play(0, false).await;
    cup.hide(player(4), cup.game_of(4).unwrap().id).await;
    cup.let_set_up_lapse().await;
    assert_eq!(
        cup.verdicts().await[1..],
        [Some(Verdict::Walkover(Seat::Guest)), Some(Verdict::NoShow)]
    );
    assert_eq!(
        [cup.presence(1).await, cup.presence(2).await, cup.presence(4).await],
        [Presence::Absent, Presence::Absent, Presence::In]
    );
    cup.join(1).await.unwrap();
    cup.pass(299).await;
    assert!(cup.game_of(1).is_none(), "the break");
    cup.pass(1).await;
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|number| cup.game_of(number).is_some()),
        [true, true, false, true, true, false]
    );
}

#[tokio::test]
async fn a_final_of_two_no_shows_has_no_champion() {
    let cup = Cup::started(plan(System::Knockout), 2).await;
    cup.let_set_up_lapse().await;
    let state = cup.state().await;
    assert!(
        state.progress == TournamentPhase::Over(TournamentEnd::Finished)
            && state.champions().is_empty()
    );
}

#[tokio::test]
async fn a_scheduled_start_reminds_and_drops_those_who_did_not_check_in() {
    let rig = Rig::new().await;
    let starts = rig.world.wall() + SignedDuration::from_hours(1);
    let cup =
        Cup::open(rig, TournamentPlan { starts: Some(starts), ..plan(System::League) }, 3).await;
    cup.pass(45 * 60).await;
    assert_eq!(cup.told().await, [TournamentNews::Reminder([0, 1, 2].map(Entrant).into())]);
    cup.join(1).await.unwrap();
    // The bot is away over the start, so everyone gets another chance.
    cup.pass(20 * 60).await;
    assert_eq!(cup.told().await[1], TournamentNews::Reminder([0, 2].map(Entrant).into()));
    cup.join(3).await.unwrap();
    cup.pass(15 * 60).await;
    assert_eq!(cup.told().await[2], TournamentNews::Began { absent: vec![Entrant(0), Entrant(2)] });
    assert_eq!(cup.game_of(1).unwrap().players.seat_of(player(3)), Some(Seat::Guest));
}

#[tokio::test]
async fn too_few_at_the_start_or_no_start_at_all_calls_it_off() {
    for (seconds, starts, end) in
        [(60, true, TournamentEnd::TooFew), (30 * 24 * 3600, false, TournamentEnd::Abandoned)]
    {
        let rig = Rig::new().await;
        let starts = starts.then(|| rig.world.wall() + SignedDuration::from_mins(1));
        let cup = Cup::open(rig, TournamentPlan { starts, ..TournamentPlan::default() }, 1).await;
        assert_eq!(refused(cup.order(HostCommand::Start).await), TournamentRefusal::TooFew);
        cup.pass(seconds).await;
        assert_eq!(cup.state().await.progress, TournamentPhase::Over(end));
    }
}

#[tokio::test]
async fn a_host_sets_and_corrects_results_until_a_game_that_depends_on_them_has_a_call() {
    let cup = Cup::started(plan(System::Knockout), 4).await;
    let result = |winner, drawn, round| {
        cup.order(HostCommand::Result { winner: player(winner), drawn, round })
    };
    let stranger = cup
        .rig
        .app
        .tournaments
        .run_host_command(&cup.rig.caller(AKI), false, cup.id, HostCommand::Pause)
        .await;
    assert_eq!(refused(stranger), TournamentRefusal::HostOnly(Player::Person(HOST)));
    assert_eq!(refused(result(0, true, None).await), TournamentRefusal::NeedsWinner);
    let game = cup.game_of(0).unwrap().id;
    result(0, false, None).await.unwrap();
    assert_eq!(cup.rig.ending(game), Some(Ending::Void(Void::Overruled)));
    cup.order(HostCommand::Pause).await.unwrap();
    cup.play(1, false).await;
    result(3, false, None).await.unwrap();
    assert!(cup.game_of(1).is_none());
    cup.order(HostCommand::Resume).await.unwrap();
    assert_eq!(cup.game_of(1).unwrap().players.host, Player::Person(player(3)));
    let last = cup.game_of(1).unwrap();
    for who in last.players.people() {
        cup.hide(who, last.id).await;
    }
    let first = cup.rig.latest(last.id).game_view.state.actor().unwrap();
    cup.rig.call(last.players[first].person().unwrap(), last.id, "987").await.unwrap();
    let begun = TournamentRefusal::Result(service::ResultProblem::NextGameBegun);
    assert_eq!(refused(result(0, false, None).await), begun);
    assert_eq!(refused(result(2, false, Some(1)).await), begun);
    cup.order(HostCommand::Remove(player(3))).await.unwrap();
    assert_eq!(cup.state().await.champions(), [Entrant(1)]);
    let ruled = |seat| TournamentNews::Ruled(PairingNo(0), Verdict::Won(seat));
    assert_eq!(
        cup.told().await,
        [
            TournamentNews::Began { absent: Vec::new() },
            ruled(Seat::Host),
            service::commit::CorrectionNews::Awarded(PairingNo(0), Verdict::Won(Seat::Host)).into(),
            TournamentNews::Paused,
            ruled(Seat::Guest),
            TournamentNews::Resumed,
            TournamentNews::Round(2),
            TournamentNews::Removed(Entrant(3)),
            TournamentNews::Ended,
        ]
    );
}

#[tokio::test]
async fn cancelling_or_deleting_the_hall_ends_its_games() {
    for deleted in [false, true] {
        let cup = Cup::started(plan(System::League), 4).await;
        if deleted {
            cup.rig.app.removals.place_removed(RemovedPlace::Room(channel(1).id));
            cup.rig.app.wind_down().await;
        } else {
            cup.order(HostCommand::Cancel).await.unwrap();
        }
        let state = cup.state().await;
        assert!(
            state.is_over() && state.running_games.is_empty() && cup.rig.app.cached_games() == 0
        );
    }
}

#[tokio::test]
async fn a_match_that_is_cut_off_goes_on_with_its_score() {
    let terms = Terms { best_of: Some(BestOf::Three), ..Terms::default() };
    let cup = Cup::started(TournamentPlan { terms, ..TournamentPlan::default() }, 2).await;
    cup.play(1, false).await;
    let (by, room) = (cup.rig.caller(HOST), cup.game_of(1).unwrap().venue.room().unwrap());
    cup.rig.app.servers.abort(by.moderating(room, true).unwrap()).await.unwrap();
    cup.pass(0).await;
    cup.play(1, false).await;
    assert_eq!(cup.state().await.champions(), [Entrant(1)]);
}

#[tokio::test]
async fn leaving_or_being_forgotten_loses_the_game_and_stalls_nothing() {
    let cup = Cup::started(plan(System::League), 4).await;
    let game_view = cup.game_of(0).unwrap();
    for who in game_view.players.people() {
        cup.hide(who, game_view.id).await;
    }
    cup.rig.app.tournaments.leave(&cup.rig.caller(player(0)), cup.id).await.unwrap();
    assert!(matches!(cup.rig.ending(game_view.id), Some(Ending::Won(_, Victory::Resignation))));
    cup.rig.app.forget(&cup.rig.caller(player(1))).await.unwrap();
    cup.rig.app.forget(&cup.rig.caller(HOST)).await.unwrap();
    cup.pass(0).await;
    cup.play(3, false).await;
    let state = cup.state().await;
    assert!(state.is_over() && state.info.host == Player::Forgotten);
    assert_eq!(*state.people[1], EnteredPlayer { player: Player::Forgotten, name: None });
    assert_eq!(
        service::tournaments::sql::tournament(&cup.rig.db, cup.id).await.unwrap().as_ref(),
        Some(&*state)
    );
}

#[tokio::test]
async fn in_a_show_an_item_works_once_in_the_whole_tournament() {
    let cup = Cup::open(Rig::new().await, plan(System::Show), 2).await;
    let hand: Hand = "slash,target,shuffle".parse().unwrap();
    let (caller, choices) =
        (cup.rig.caller(player(0)), EntryChoices { team: None, hand: Some(hand) });
    cup.rig.app.tournaments.join(&caller, cup.id, None, choices).await.unwrap();
    cup.order(HostCommand::Start).await.unwrap();
    let game = cup.game_of(0).unwrap().id;
    for who in [0, 1].map(player) {
        cup.hide(who, game).await;
    }
    for who in [0, 1].map(player) {
        cup.rig.call(who, game, "987").await.unwrap();
    }
    cup.rig.app.seats.play(&caller, MoveTarget::game(game), Move::Slash).await.unwrap();
    cup.play(0, false).await;
    assert_eq!(cup.rig.latest(game).game_view.rated, None);
    let rules = cup.rig.latest(game).game_view.state.format.rules().unwrap();
    assert!(rules.fair && !rules.extra_item);
    let Stage::Hiding { hands, .. } = cup.game_of(0).unwrap().state.stage else { panic!() };
    assert!(hands.host == hand.without(Item::Slash) && hands.guest.is_draftable());
    assert_eq!(
        refused(cup.rig.app.tournaments.join(&caller, cup.id, None, choices).await),
        TournamentRefusal::ChoicesFixed
    );
}

#[tokio::test]
async fn an_arena_pairs_latecomers_at_once_and_lets_its_last_games_finish() {
    let cup = Cup::started(
        TournamentPlan { length: Some(SignedDuration::from_mins(5)), ..plan(System::Arena) },
        2,
    )
    .await;
    cup.join(2).await.unwrap();
    cup.play(0, false).await;
    assert!(cup.game_of(2).is_some());
    cup.pass(300).await;
    assert_eq!(refused(cup.join(3).await), TournamentRefusal::Begun(System::Arena));
    assert!(!cup.state().await.is_over());
    cup.play(2, false).await;
    assert!(cup.state().await.is_over() && cup.verdicts().await.len() == 2);
}

#[tokio::test]
async fn a_league_with_one_player_left_ends_without_waiting_for_its_break() {
    let weekly =
        TournamentPlan { rest: Some(SignedDuration::from_hours(168)), ..plan(System::League) };
    let cup = Cup::started(weekly, 3).await;
    cup.play((0..3).find(|&number| cup.game_of(number).is_some()).unwrap(), false).await;
    for number in [1, 2] {
        cup.rig.app.tournaments.leave(&cup.rig.caller(player(number)), cup.id).await.unwrap();
    }
    cup.pass(0).await;
    let league = cup.state().await;
    assert!(league.is_finished() && league.contest.round() == 3);
}

#[tokio::test]
async fn weekly_rounds_keep_their_hour() {
    let cup = Cup::started(
        TournamentPlan { rest: Some(SignedDuration::from_hours(168)), ..plan(System::League) },
        3,
    )
    .await;
    let until = cup.rig.world.wall() + SignedDuration::from_hours(168);
    cup.pass(20 * 3600).await;
    cup.play((0..3).find(|&number| cup.game_of(number).is_some()).unwrap(), false).await;
    assert_eq!(cup.told().await[1], TournamentNews::Rest { until });
}

#[tokio::test]
async fn weekly_rounds_keep_their_hour_when_the_clocks_change() {
    let rig = Rig::new().await;
    *rig.world.wall.lock().unwrap() = "2030-03-09T20:00-05:00".parse().unwrap();
    let zone = ServerSettingsChange {
        zone: Some(TimeZone::get("America/New_York").ok()),
        ..Default::default()
    };
    let moderator = rig.caller(HOST);
    let by = moderator.moderating(channel(1), true).unwrap();
    rig.app.servers.settings(by, GameDefaultsChange::default(), zone).await.unwrap();
    let weekly =
        TournamentPlan { rest: Some(SignedDuration::from_hours(168)), ..plan(System::League) };
    let cup = Cup::open(rig, weekly, 3).await;
    cup.order(HostCommand::Start).await.unwrap();
    cup.play((0..3).find(|&number| cup.game_of(number).is_some()).unwrap(), false).await;
    let until = "2030-03-16T20:00-04:00".parse().unwrap();
    assert_eq!(cup.told().await[1], TournamentNews::Rest { until });
}

#[tokio::test]
async fn an_established_rating_is_seeded_above_one_provisional_win() {
    let rig = Rig::new().await;
    let rating = Rating { deviation: 80.0, ..Rating::default() };
    let veteran =
        RatedPlayer { rating, played_at: rig.world.wall(), established_until: None, games: 1 };
    rig.db.commit(vec![service::ratings::sql::save(GUILD, player(2), veteran)]).await.unwrap();
    rig.call(player(1), rig.duel(channel(5), player(1), AKI).await, "253").await.unwrap();
    let cup = Cup::open(rig, TournamentPlan::default(), 3).await;
    cup.order(HostCommand::Start).await.unwrap();
    assert_eq!(
        Vec::from_iter(cup.state().await.contest.sides().iter().map(|side| side.0)),
        [2, 1, 0]
    );
}

#[tokio::test]
async fn a_walkover_wins_the_title_only_for_someone_who_showed_up() {
    for (shows_up, backs_out) in [(true, true), (true, false), (false, true), (false, false)] {
        let cup = Cup::started(TournamentPlan::default(), 2).await;
        let (game, opponent) = (cup.game_of(0).unwrap().id, cup.rig.caller(player(1)));
        if shows_up {
            cup.hide(player(0), game).await;
        }
        match backs_out {
            true => drop(cup.rig.app.seats.quit(&opponent, MoveTarget::game(game)).await.unwrap()),
            false => drop(cup.rig.app.tournaments.leave(&opponent, cup.id).await.unwrap()),
        }
        cup.pass(0).await;
        let state = cup.state().await;
        assert!(state.is_over());
        assert_eq!(state.champions(), Vec::from_iter(shows_up.then_some(Entrant(0))));
    }
}

#[tokio::test]
async fn a_bye_alone_wins_no_title() {
    for system in [System::Knockout, System::Swiss, System::League] {
        let cup = Cup::started(plan(system), 3).await;
        for _ in 0..4 {
            cup.let_set_up_lapse().await;
        }
        let state = cup.state().await;
        assert!(
            state.progress == TournamentPhase::Over(TournamentEnd::Finished)
                && state.champions().is_empty(),
            "{system}"
        );
    }
}

#[tokio::test]
async fn whoever_backs_out_of_a_match_or_leaves_it_has_played_and_lost_it() {
    for leaves in [false, true] {
        let terms = Terms { best_of: Some(BestOf::Five), ..Terms::default() };
        let cup = Cup::started(TournamentPlan { terms, ..TournamentPlan::default() }, 2).await;
        cup.play(1, false).await;
        let (behind, game) = (cup.rig.caller(player(0)), cup.game_of(0).unwrap().id);
        match leaves {
            true => drop(cup.rig.app.tournaments.leave(&behind, cup.id).await.unwrap()),
            false => drop(cup.rig.app.seats.quit(&behind, MoveTarget::game(game)).await.unwrap()),
        }
        cup.pass(0).await;
        assert_eq!(cup.verdicts().await, [Some(Verdict::Won(Seat::Guest))]);
        assert_eq!(cup.presence(0).await, if leaves { Presence::Left } else { Presence::In });
        assert_eq!(cup.state().await.champions(), [Entrant(1)]);
    }
}

#[tokio::test]
async fn the_field_is_limited_and_two_processes_seat_a_pairing_once() {
    let cup = Cup::open(Rig::new().await, TournamentPlan::default(), 256).await;
    assert_eq!(refused(cup.join(256).await), TournamentRefusal::Full);
    let cup = Cup::open(Rig::new().await, TournamentPlan::default(), 2).await;
    cup.rig.app.tournaments.add_thread(cup.id, channel(10).id).await.unwrap();
    let other = cup.rig.another().await;
    cup.order(HostCommand::Start).await.unwrap();
    let again = other
        .app
        .tournaments
        .run_host_command(&other.caller(HOST), false, cup.id, HostCommand::Start)
        .await;
    assert_eq!(refused(again), TournamentRefusal::Running);
    other.pass(0).await;
    assert_eq!(stored_state(&cup.rig.db).await.games.records.len(), 1);
}
