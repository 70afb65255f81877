//! Tests on PostgreSQL, mostly with several bot processes. Each starts a server of its own.

mod apart;
mod caching;
mod connections;
mod dares;
mod failures;
mod languages;
mod operating;
mod pgbouncer;
mod restore;
mod sharing;
mod transfer;

use std::{array, time::Duration};

use crate::loopback::{
    Bot, Channel, Discord, Monitor, Table, board::Board, postgres::Postgres, snowflake,
};

/// How long a process may be silent before the others take its shards.
const LEASE: Duration = Duration::from_secs(5);

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn the_whole_suite_passes_on_postgresql() {
    Postgres::start().rerun(&["--skip", "storage::", "--skip", "released::", "--skip", "soak::"]);
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
#[should_panic(expected = "renamed:: selects no test")]
fn a_rerun_fails_if_one_of_its_filters_selects_nothing() {
    Postgres::start().rerun(&["cluster::operating::", "renamed::"]);
}

/// One process of the cluster.
struct Member {
    bot: Bot,
    health: Monitor,
    board: Board,
}

/// Prepares two processes on one database, without starting them.
fn pair(database: &str, shards: usize) -> [Member; 2] {
    let mut model = Bot::on(Discord::start(shards), database);
    model.env.insert("NUMERON_LEASE_SECONDS", LEASE.as_secs().to_string());
    array::from_fn(|_| {
        let mut bot = model.another_process();
        Member { health: bot.monitor(), board: bot.board_with_guests(), bot }
    })
}

/// Starts both processes, and waits until the first holds shard 0 and the second shard 1.
fn start(members: &mut [Member; 2]) {
    members[0].bot.start();
    members[1].bot.launch();
    members[0].holds("0 of 2");
    members[1].holds("1 of 2");
}

fn started(server: &Postgres) -> [Member; 2] {
    let mut members = pair(&server.database(), 2);
    start(&mut members);
    members
}

impl Member {
    /// Waits until the process reports that it is healthy and holds these shards.
    #[track_caller]
    fn holds(&self, shards: &str) {
        self.health.shows("/healthz", &format!("ok\nshards: {shards}\n"));
    }

    /// Makes a channel in a server whose events come on this shard, out of two.
    fn table_on(&self, shard: u64) -> Table {
        self.bot.table_at(Channel::with_ids(snowflake(), (100 + shard) << 22))
    }
}
