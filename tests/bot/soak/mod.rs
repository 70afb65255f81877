//! Duels, web games, searches and tournaments, played while processes are killed and frozen and the database
//! restarts. `docs/performance.md` has the long run, and what its figures mean.
//!
//! Each round has three steps:
//! 1. Players (`chat`, `web`, `queue`) and a host (`hosts`) keep playing and take notes, while `faults` disturbs the processes.
//! 2. The faults end, and every game is played to its end.
//! 3. `audit` compares the players' notes and Discord's messages with the database.

mod audit;
mod chat;
mod faults;
mod hosts;
mod order;
mod queue;
mod web;

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use audit::{Findings, GameNotes};
use chat::ChatGame;
use faults::FaultInjector;
use hosts::HostedEvent;
use queue::Seekers;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::loopback::{Channel, Table, TournamentDriver, postgres::Postgres, snowflake};

/// The most kills in one round.
const ROUND: usize = 250;
/// A game that is not over this long after the last fault has stalled.
const PATIENCE: Duration = Duration::from_secs(90);

#[test]
fn nothing_is_lost_on_sqlite() {
    soak(None);
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn nothing_is_lost_on_postgresql() {
    soak(Some(Postgres::start()));
}

fn soak(server: Option<Postgres>) {
    let setting = |name, default| std::env::var(name).map_or(default, |text| text.parse().unwrap());
    let (kills, seed) = (setting("NUMERON_KILLS", 25), setting("NUMERON_SEED", 1));
    let rng = &mut StdRng::seed_from_u64(seed as u64);
    let (mut injector, mut findings) =
        (FaultInjector::new(server, rng.random()), Findings::default());
    while injector.done.kills < kills && findings.is_clean() {
        play_a_round(&mut injector, kills, rng, &mut findings);
        println!("{:?}\n{findings:?}", injector.done);
    }
    assert!(findings.is_clean() && findings.moves > 0 && findings.paired > 0, "{findings:?}");
}

fn play_a_round(
    injector: &mut FaultInjector,
    kills: usize,
    rng: &mut StdRng,
    findings: &mut Findings,
) {
    let discord = injector.discord.clone();
    // Each channel is in a server of its own, on either shard.
    let table =
        || Table { discord: discord.clone(), channel: Channel::with_ids(snowflake(), snowflake()) };
    let tournaments = [(); 2].map(|()| TournamentDriver::gather(table(), 4, "best_of:3"));
    tournaments.iter().for_each(|tournament| tournament.order("start"));
    let (mut tournaments, boards, faults_ended) =
        (tournaments, injector.boards(), AtomicBool::new(false));
    let (mut notes, mut games) = (Vec::<GameNotes>::new(), Vec::<ChatGame>::new());
    let (mut seekers, mut event) = (Seekers::default(), HostedEvent::open(table()));
    let last_kill = kills.min(injector.done.kills + ROUND);
    thread::scope(|scope| {
        let guests = [rng.random(), rng.random()].map(|seed| {
            let (boards, faults_ended) = (&boards, &faults_ended);
            scope.spawn(move || web::play(boards, seed, faults_ended))
        });
        let mut deadline = None;
        while deadline.is_none_or(|at| Instant::now() < at) {
            injector.restart_and_wake();
            if injector.done.kills < last_kill {
                injector.inject_if_due();
                seekers.step(table);
                while games.len() < 6 {
                    games.push(ChatGame::new(table(), rng));
                }
            } else if deadline.is_none() {
                faults_ended.store(true, Ordering::Relaxed);
                deadline = Some(Instant::now() + PATIENCE);
            }
            games.iter_mut().for_each(|game| game.step(rng));
            notes.extend(games.extract_if(.., |game| game.is_over).map(|game| game.notes));
            tournaments.iter_mut().for_each(TournamentDriver::step);
            event.step();
            let are_over = games.is_empty()
                && event.is_over()
                && guests.iter().all(|guest| guest.is_finished());
            if deadline.is_some()
                && are_over
                && tournaments.iter().all(|tournament| tournament.title().is_some())
            {
                break;
            }
            thread::sleep(Duration::from_millis(8));
        }
        notes.extend(guests.into_iter().flat_map(|guest| guest.join().unwrap()));
    });
    notes.extend(games.into_iter().map(|game| game.notes));
    let (bot, logs) = injector.settle();
    findings.add_queue(seekers.audit(bot, table));
    findings.add_hosted_event(event.audit(bot));
    findings.audit((bot, logs), &notes, &tournaments);
    injector.clear_history();
}
