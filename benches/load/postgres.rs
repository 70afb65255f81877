//! The load of `crowd` on PostgreSQL, with one bot process and with two.

use std::time::{Duration, Instant};

use rustix::process::Signal;

use crate::{
    crowd::{Activity, Crowd, GAMES, unthrottled},
    latency::{Floor, PACE},
    loopback::{Bot, Channel, Discord, Proxy, User, postgres::Postgres, snowflake, until},
    run::{median_rates, report},
};

pub fn run() {
    // The server has its default settings, so each commit is synced.
    let server = Postgres::with("");
    let url = server.database();
    let mut crowd = Crowd::seated(unthrottled(Bot::on(Discord::start(2), &url)));
    speed(&mut crowd, 1);
    let mut other = beside(&crowd.bot);
    speed(&mut crowd, 2);
    report("the second's peak memory", format!("{} MB", other.memory("VmHWM")));

    println!("\nthe longest silence on a shard whose process gets a signal");
    for (name, signal) in
        [("SIGTERM", Signal::TERM), ("SIGKILL", Signal::KILL), ("SIGSTOP", Signal::STOP)]
    {
        report(name, format!("{:.2?}", takeover(&other, signal)));
        drop(other);
        other = beside(&crowd.bot);
    }

    println!("\nqueries and round trips of two processes, less those of an idle second");
    other.stop(Signal::TERM);
    crowd.bot.stop(Signal::TERM);
    let proxy = Proxy::to(server.port, &url);
    crowd.bot.env.insert("DATABASE_URL", proxy.url.clone());
    crowd.bot.start();
    let _other = beside(&crowd.bot);
    // The benchmark's own queries bypass the proxy, so that they are not counted.
    crowd.bot.env.insert("DATABASE_URL", url);
    traffic(&mut crowd, &proxy);
}

/// Signals the process and keeps sending commands to its shard. Returns the longest time without an
/// answer.
fn takeover(process: &Bot, signal: Signal) -> Duration {
    let table = process.table_at(Channel::with_ids(snowflake(), 101 << 22));
    let (start, mut asked) = (Instant::now(), Vec::new());
    process.signal(signal);
    while start.elapsed() < Duration::from_secs(16) {
        let help = table.command(User::new(), "numeron help");
        table.send(&help);
        asked.push(help.id);
        std::thread::sleep(Duration::from_millis(20));
    }
    let world = table.discord.world();
    let mut answered =
        Vec::from_iter(asked.iter().filter_map(|id| world.interactions[id].answered));
    answered.extend([start, Instant::now()]);
    answered.sort();
    answered.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap()
}

/// Starts a second process, and waits until it has taken a shard.
fn beside(first: &Bot) -> Bot {
    let (mut other, mut sql) = (first.another_process(), first.sql());
    other.launch();
    let holders = "SELECT count(DISTINCT holder) FROM desks WHERE hearing";
    until("the shards to be shared", || (sql.number(holders) == 2).then_some(()));
    other
}

fn speed(crowd: &mut Crowd, processes: u32) {
    println!("\nPostgreSQL, {GAMES} live games, processes: {processes}");
    let [help, moves, _] = median_rates(crowd);
    report("help, flat out", format!("{help:.0}/s"));
    report("durable moves, flat out", format!("{moves:.0}/s"));
    let floor = Floor::measure(crowd, crowd.bot.sql());
    floor.report_moves(crowd.drive(Activity::Play, GAMES, Some(PACE)));
    report("peak memory", format!("{} MB", crowd.bot.memory("VmHWM")));
}

fn traffic(crowd: &mut Crowd, proxy: &Proxy) {
    // This returns how many queries and round trips the work took, and how many seconds.
    let mut count = |work: &mut dyn FnMut(&mut Crowd)| {
        let read = || {
            let traffic = proxy.traffic();
            [traffic.queries, traffic.round_trips].map(|count| count as f64)
        };
        std::thread::sleep(Duration::from_secs(10));
        let (before, start) = (read(), Instant::now());
        work(crowd);
        let after = read();
        ([after[0] - before[0], after[1] - before[1]], start.elapsed().as_secs_f64())
    };
    let (idle, seconds) = count(&mut |_| std::thread::sleep(Duration::from_secs(10)));
    let idle = idle.map(|count| count / seconds);
    report("an idle second", format!("{:.1} and {:.1}", idle[0], idle[1]));
    let mut each = |name: &str, times: usize, work: &mut dyn FnMut(&mut Crowd)| {
        let (all, seconds) = count(work);
        let [queries, trips] =
            [0, 1].map(|index| (all[index] - idle[index] * seconds) / times as f64);
        report(name, format!("{queries:.2} and {trips:.2}"));
    };
    for (pace, moves) in [(Some(20), 400), (Some(PACE), 5000), (None, GAMES)] {
        let name = pace.map_or("a move, flat out".into(), |pace| format!("a move at {pace}/s"));
        each(&name, moves, &mut |crowd| drop(crowd.drive(Activity::Play, moves, pace)));
    }
    each("a duel of 9 calls, alone", 50, &mut |crowd| {
        for _ in 0..50 {
            let table = crowd.bot.table();
            let (first, second) = table.duel("253", "");
            [first, second]
                .repeat(4)
                .into_iter()
                .for_each(|player| drop(table.call(player, "123")));
            table.call(first, "253").public("wins");
        }
    });
}
