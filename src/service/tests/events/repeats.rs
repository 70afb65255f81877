//! A series of tournaments, and running one again.

use crate::{
    competition::System,
    service::{
        RoleId,
        servers::Hosts,
        tests::{tournaments::*, *},
        tournaments::{PlanChange, Repeat, Sequel, SeriesEnd, TournamentEdit},
    },
};

const MEMBER: Membership = Membership { moderator: false, roles: &[] };
const ROLE: RoleId = RoleId(NonZeroU64::MIN);

fn at(time: &str) -> Timestamp {
    format!("2030-{time}Z").parse().unwrap()
}

fn repeating(repeat: Repeat, starts: Option<&str>) -> TournamentPlan {
    TournamentPlan { repeat: Some(repeat), starts: starts.map(at), ..plan(System::Knockout) }
}

async fn weekly(players: u64) -> Cup {
    Cup::open(Rig::new().await, repeating(Repeat::Weekly, Some("01-05T20:00")), players).await
}

pub async fn set(rig: &Rig, change: ServerSettingsChange) {
    let by = rig.caller(BEN);
    let by = by.moderating(channel(1), true).unwrap();
    rig.app.servers.settings(by, GameDefaultsChange::default(), change).await.unwrap();
}

impl Cup {
    async fn pass_until(&self, time: Timestamp) {
        self.pass(time.duration_since(self.rig.world.wall()).as_secs() as u64).await;
    }

    /// Lets the check-in and the start go by, with nobody checking in.
    async fn let_lapse(&self) {
        let TournamentPhase::SignUp { starts: Some(starts), .. } = self.state().await.progress
        else {
            panic!("no start is planned")
        };
        self.pass_until(starts - SignedDuration::from_mins(15)).await;
        self.pass_until(starts).await;
        assert_eq!(self.state().await.progress, TournamentPhase::Over(TournamentEnd::TooFew));
    }

    async fn appoint_cohost(&self) {
        let host = self.rig.caller(HOST);
        self.rig.app.tournaments.set_cohost(&host, false, self.id, BEN, true).await.unwrap();
    }

    async fn play_now(&self) {
        self.order(HostCommand::Start).await.unwrap();
        self.play(0, false).await;
    }

    /// Moves on to the tournament that has opened by itself, and returns its name and its start.
    async fn go_to_next(&mut self) -> (String, Timestamp) {
        let Some(Sequel::Opened { id, .. }) = self.state().await.sequel else { panic!("no next") };
        self.id = id;
        let info = Arc::clone(&self.state().await.info);
        (info.name.raw().into(), info.plan.starts.unwrap())
    }

    async fn assert_stopped(&self, end: SeriesEnd) {
        assert_eq!(self.state().await.sequel, Some(Sequel::Stopped(end)));
        assert!(self.rig.app.tournaments.live().iter().all(|tournament| tournament.is_over()));
    }

    async fn run_again(&self, by: Membership<'_>) -> Result<Arc<Tournament>, Refusal> {
        self.rig.app.tournaments.run_again(&self.rig.caller(AKI), by, channel(1), self.id).await
    }
}

#[tokio::test]
async fn the_next_one_opens_once_with_the_same_plan_even_if_the_last_was_started_early() {
    let mut cup = weekly(2).await;
    cup.appoint_cohost().await;
    cup.play_now().await;
    let last = cup.state().await;
    assert_eq!(cup.go_to_next().await, ("Cup #2".into(), at("01-12T20:00")));
    let next = cup.state().await;
    assert_eq!((next.info.host, next.info.plan.terms), (last.info.host, last.info.plan.terms));
    assert!(next.people.is_empty() && next.info.cohosts.contains(&BEN));
    let exported = cup.rig.app.tournaments.latest_played(Arc::clone(&next)).await.unwrap();
    assert_eq!(exported.info.id, last.info.id);

    let restarted = cup.rig.another().await;
    let mut stored = restarted.app.tournaments.live();
    stored.sort_by_key(|tournament| tournament.info.id);
    assert_eq!(stored, [last, next]);
}

#[tokio::test]
async fn two_processes_that_both_end_it_open_one_next() {
    let cup = weekly(0).await;
    cup.pass_until(at("01-05T19:45")).await;
    let other = cup.rig.another().await;
    cup.pass_until(at("01-05T20:00")).await;
    other.pass(0).await;
    assert_eq!(cup.rig.another().await.app.tournaments.live().len(), 2);
}

#[tokio::test]
async fn the_hour_is_the_servers_across_summer_time() {
    let rig = Rig::new().await;
    let zone = Some(TimeZone::get("Europe/Berlin").ok());
    set(&rig, ServerSettingsChange { zone, ..Default::default() }).await;
    let mut cup = Cup::open(rig, repeating(Repeat::Weekly, Some("03-30T19:00")), 2).await;
    cup.play_now().await;
    assert_eq!(cup.go_to_next().await.1, at("04-06T18:00"));
}

#[tokio::test]
async fn an_outage_skips_dates_and_its_late_start_moves_no_other() {
    let mut cup = weekly(0).await;
    cup.pass_until(at("01-20T03:00")).await;
    cup.pass_until(at("01-20T03:15")).await;
    assert_eq!(cup.go_to_next().await, ("Cup #2".into(), at("01-26T20:00")));
}

#[tokio::test]
async fn a_series_with_no_starting_time_counts_from_the_first_start() {
    let mut cup = Cup::open(Rig::new().await, repeating(Repeat::Daily, None), 2).await;
    cup.pass_until(at("01-02T18:30:41")).await;
    cup.play_now().await;
    assert_eq!(cup.go_to_next().await.1, at("01-03T18:30"));

    let cup = Cup::open(Rig::new().await, repeating(Repeat::Daily, None), 2).await;
    cup.pass_until(at("02-01T00:00")).await;
    cup.assert_stopped(SeriesEnd::Abandoned).await;
}

#[tokio::test]
async fn an_edit_moves_one_tournament_unless_it_names_repeat() {
    let moved = |time| PlanChange { starts: Some(Some(at(time))), ..PlanChange::default() };
    let repeat = |repeat| PlanChange { repeat: Some(repeat), ..PlanChange::default() };
    let zone = Some("America/New_York".into());
    let mut cup = weekly(0).await;
    for (changes, next) in [
        (vec![moved("01-06T21:00"), moved("01-04T10:00")], Some("01-12T20:00")),
        (vec![moved("01-20T09:00")], Some("01-26T20:00")),
        (vec![moved("01-27T18:00"), repeat(Some(Repeat::Weekly))], Some("02-03T18:00")),
        (vec![PlanChange { zone, ..moved("03-09T18:00") }], Some("03-16T17:00")),
        (vec![repeat(Some(Repeat::Daily))], Some("03-17T17:00")),
        (vec![repeat(None)], None),
    ] {
        for plan in changes {
            let (caller, edit) = (cup.rig.caller(HOST), TournamentEdit { name: None, plan });
            cup.rig.app.tournaments.edit(&caller, false, cup.id, &edit).await.unwrap();
        }
        cup.join(0).await.unwrap();
        cup.let_lapse().await;
        match next {
            Some(next) => assert_eq!(cup.go_to_next().await.1, at(next)),
            None => assert_eq!(cup.state().await.sequel, None),
        }
    }
}

#[tokio::test]
async fn it_stops_after_three_in_a_row_that_nobody_joined() {
    let mut cup = weekly(0).await;
    for is_joined in [false, false, true, false, false] {
        if is_joined {
            cup.join(0).await.unwrap();
        }
        cup.let_lapse().await;
        cup.go_to_next().await;
    }
    cup.let_lapse().await;
    cup.assert_stopped(SeriesEnd::NobodyJoined).await;

    cup.id = cup.run_again(MEMBER).await.unwrap().info.id;
    cup.let_lapse().await;
    assert_eq!(cup.go_to_next().await, ("Cup #8".into(), at("02-23T20:00")));
}

#[tokio::test]
async fn it_stops_when_it_is_cancelled_or_its_host_or_its_channel_is_gone() {
    let cup = weekly(1).await;
    cup.order(HostCommand::Cancel).await.unwrap();
    cup.assert_stopped(SeriesEnd::Cancelled).await;

    let cup = weekly(1).await;
    cup.rig.app.forget(&cup.rig.caller(HOST)).await.unwrap();
    cup.let_lapse().await;
    cup.assert_stopped(SeriesEnd::HostForgotten).await;

    let cup = weekly(1).await;
    cup.rig.app.removals.place_removed(RemovedPlace::Room(channel(1).id));
    while !cup.state().await.is_over() {
        tokio::task::yield_now().await;
    }
    cup.assert_stopped(SeriesEnd::Abandoned).await;
}

#[tokio::test]
async fn it_goes_on_only_while_the_server_lets_its_host_host() {
    let role = Membership { moderator: false, roles: &[ROLE] };
    let moderator = Membership { moderator: true, roles: &[] };
    let other_role = Hosts::Role(RoleId(NonZeroU64::MAX));
    for (host, before, after, goes_on) in [
        (MEMBER, Hosts::Everyone, Hosts::Moderators, false),
        (role, Hosts::Role(ROLE), Hosts::Role(ROLE), true),
        (role, Hosts::Role(ROLE), other_role, false),
        (role, Hosts::Role(ROLE), Hosts::Moderators, false),
        (moderator, Hosts::Everyone, Hosts::Moderators, true),
    ] {
        let rig = Rig::new().await;
        set(&rig, ServerSettingsChange { hosts: Some(before), ..Default::default() }).await;
        let (name, plan) = (Name::stored("Cup"), repeating(Repeat::Daily, Some("01-02T20:00")));
        let created =
            rig.app.tournaments.create(&rig.caller(HOST), host, channel(1), name, plan).await;
        let mut cup = Cup { id: created.unwrap().info.id, rig };
        set(&cup.rig, ServerSettingsChange { hosts: Some(after), ..Default::default() }).await;
        cup.let_lapse().await;
        match goes_on {
            true => assert_eq!(cup.go_to_next().await.1, at("01-03T20:00")),
            false => cup.assert_stopped(SeriesEnd::HostNotAllowed).await,
        }
    }
}

#[tokio::test]
async fn run_it_again_works_once_for_whoever_may_host() {
    for (starts, next) in [(None, None), (Some("01-05T20:00"), Some("01-12T20:00"))] {
        let plan = TournamentPlan { starts: starts.map(at), ..plan(System::Knockout) };
        let mut cup = Cup::open(Rig::new().await, plan, 2).await;
        assert_eq!(refused(cup.run_again(MEMBER).await), TournamentRefusal::ChannelBusy);
        cup.appoint_cohost().await;
        cup.play_now().await;
        assert_eq!(cup.state().await.sequel, None);
        let hosts = Hosts::Role(ROLE);
        set(&cup.rig, ServerSettingsChange { hosts: Some(hosts), ..Default::default() }).await;
        assert_eq!(refused(cup.run_again(MEMBER).await), TournamentRefusal::MayNotHost(hosts));

        let role = Membership { moderator: false, roles: &[ROLE] };
        let (one, other) = tokio::join!(cup.run_again(role), cup.run_again(role));
        let (opened, repeated) = if one.is_ok() { (one, other) } else { (other, one) };
        assert_eq!(refused(repeated), TournamentRefusal::AlreadyRunAgain);
        let info = Arc::clone(&opened.unwrap().info);
        assert_eq!((info.name.raw(), info.host), ("Cup #2", Player::Person(AKI)));
        assert_eq!((info.plan.starts, info.plan.repeat), (next.map(at), None));
        assert!(info.cohosts.is_empty());
        assert!(info.plan.official && !cup.state().await.info.plan.official);

        let (tournaments, caller) = (&cup.rig.app.tournaments, cup.rig.caller(AKI));
        tournaments.run_host_command(&caller, false, info.id, HostCommand::Cancel).await.unwrap();
        assert_eq!(refused(cup.run_again(role).await), TournamentRefusal::AlreadyRunAgain);
        let elsewhere = tournaments.run_again(&caller, role, channel(2), info.id).await;
        assert_eq!(elsewhere.err(), Some(SeatRefusal::Stale.into()));

        cup.id = info.id;
        set(&cup.rig, ServerSettingsChange { hosts: Some(Hosts::Everyone), ..Default::default() })
            .await;
        assert!(!cup.run_again(MEMBER).await.unwrap().info.plan.official);
    }
}
