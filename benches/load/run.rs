//! The measurements, in the order of the report.

use std::time::Instant;

use crate::{
    crowd::{Activity, Crowd, GAMES, unthrottled},
    figures::percentiles,
    latency::{Floor, PACE},
    loopback::{Bot, Discord, Sql},
    postgres, practice, ranking, scale, upgrade,
};

const FINISHED: i64 = 100_000;
const MASTERS: usize = 50;
const LIVE: &str = "games WHERE ended_at IS NULL";

/// Runs the parts that are named, or all of them.
pub fn parts(named: &[String]) {
    let all: [(&str, fn()); _] = [
        ("moves", moves),
        ("memory", long_run),
        ("postgres", postgres::run),
        ("scale", scale::run),
        ("ranks", ranks),
        ("upgrade", upgrading),
    ];
    for (name, part) in all {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            part();
        }
    }
}

fn ranks() {
    println!("\n{} rated players in one server", ranking::RATED);
    let (pages, ranks) = ranking::pages_and_ranks();
    report("a leaderboard page", percentiles(pages));
    report("one's own rank", percentiles(ranks));
}

fn upgrading() {
    println!("\nformat 2, with {} finished games", upgrade::FINISHED);
    report("first start", format!("{:.1?}", upgrade::first_start()));
}

/// The crowd on SQLite, just after a restart.
fn crowd_on_a_file() -> Crowd {
    let mut crowd = Crowd::seated(unthrottled(Bot::on_a_file(Discord::start(1))));
    crowd.await_folds();
    crowd.restart_with(FINISHED);
    crowd
}

fn moves() {
    let mut crowd = crowd_on_a_file();
    println!("\n{} live games, {FINISHED} finished", crowd.count(LIVE));
    let [help, moves, with_folds] = median_rates(&mut crowd);
    report("help, flat out", format!("{help:.0}/s"));
    report("durable moves, flat out", format!("{moves:.0}/s, {:.2} of help", moves / help));
    report("the same with their folds", format!("{with_folds:.0}/s, {:.2}", with_folds / help));

    let mut bare = Sql::open(&crowd.bot.path("floor.db"));
    bare.run("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    let floor = Floor::measure(&mut crowd, bare);
    floor.report_moves(crowd.drive(Activity::Play, GAMES, Some(PACE)));
    report("peak memory", format!("{} MB", crowd.bot.memory("VmHWM")));

    let tables = (0..MASTERS).map(|_| crowd.bot.table()).collect();
    let (times, calls) =
        practice::during(tables, || crowd.drive(Activity::Play, GAMES, Some(PACE)));
    println!("\nbeside {MASTERS} games against the master, whose opponents made {calls} calls");
    floor.report_moves(times);
    report("peak memory", format!("{} MB", crowd.bot.memory("VmHWM")));
    report("start-up", format!("{:.0?}", crowd.start_up()));
}

/// The rates of help, of moves, and of moves with their folds, each the median of three runs. The
/// runs of help and of moves take turns, so that the machine's load is the same for both.
pub fn median_rates(crowd: &mut Crowd) -> [f64; 3] {
    let runs = [(); 3].map(|()| {
        let ([help, _], [moves, with_folds]) =
            (crowd.flat_out(Activity::Help), crowd.flat_out(Activity::Play));
        [help, moves, with_folds]
    });
    [0, 1, 2].map(|figure| {
        let mut rates = runs.map(|run| run[figure]);
        rates.sort_by(f64::total_cmp);
        rates[1]
    })
}

fn long_run() {
    let mut crowd = crowd_on_a_file();
    let total = std::env::var("NUMERON_INTERACTIONS").map_or(500_000, |text| text.parse().unwrap());
    println!("\nmemory while games come and go");
    for tenth in 1..=10 {
        let start = Instant::now();
        crowd.drive(Activity::Churn, total / 10, None);
        let rate = (total / 10) as f64 / start.elapsed().as_secs_f64();
        let (memory, live) = (crowd.bot.memory("VmRSS"), crowd.count(LIVE));
        report(
            &format!("after {}", total / 10 * tenth),
            format!("{memory} MB, {live} live games, {rate:.0}/s"),
        );
    }
    report("peak memory", format!("{} MB", crowd.bot.memory("VmHWM")));
}

pub fn report(name: &str, figures: String) {
    println!("  {name:<26}{figures}");
}
