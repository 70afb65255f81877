//! The memory that 100,000 live games take in one process, and in each of four that share them.

use std::time::Instant;

use rustix::process::Signal;

use crate::{
    crowd::{send_all, unthrottled},
    loopback::{Bot, Channel, Discord, User, postgres::Postgres, until},
    run::report,
};

const GAMES: u64 = 100_000;
const SHARDS: u64 = 4;
/// Copy number `i` of the model game has the id `i`, and the channel, host and guest whose ids are
/// `2 * i` above these.
const ROOMS: u64 = 1 << 50;
const PLAYERS: [u64; 2] = [2 << 50, 3 << 50];

pub fn run() {
    let server = Postgres::with("");
    let mut model = unthrottled(Bot::on(Discord::start(SHARDS as usize), &server.database()));
    let first_to_call = store_games(&mut model);
    let alone = peaks(&model, 1, PLAYERS[first_to_call])[0];
    let shared = peaks(&model, SHARDS, PLAYERS[1 - first_to_call]);
    let largest = shared.into_iter().max().unwrap();
    report("the largest, against one", format!("{:.2}", largest as f64 / alone as f64));
}

/// Plays eight calls of a duel, and copies it. Returns the index in [`PLAYERS`] of those to call.
fn store_games(bot: &mut Bot) -> usize {
    let (table, host, guest) = (bot.table(), User::new(), User::new());
    let (first, second) = table.duel_between(host, guest, "98765", "digits:5 clock:1d");
    for player in [first, second].repeat(4) {
        table.call(player, "01234").public("to call");
    }
    bot.settle();
    bot.stop(Signal::TERM);
    let [hosts, guests] = PLAYERS;
    bot.sql().run(&format!(
        "CREATE TEMP TABLE model AS TABLE games;
         CREATE TEMP TABLE n AS SELECT generate_series(1, {GAMES}::bigint) AS i;
         INSERT INTO games (id, room, guild, language, host, guest, kind, digits, items, reply,
                            clock, created_at)
         SELECT i, {ROOMS} + 2 * i, (100 + i % {SHARDS}) << 22, language, {hosts} + 2 * i,
                {guests} + 2 * i, kind, digits, items, reply, clock, created_at
         FROM n, model;
         INSERT INTO actions SELECT i, seq, at, action FROM n, actions ORDER BY i, seq;
         INSERT INTO timers SELECT i, progress, told, spent, stranded, running, since FROM n, timers;
         INSERT INTO holds SELECT room, unnest(ARRAY[0, host, guest]), id FROM games
         WHERE id <= {GAMES};
         DELETE FROM games WHERE id IN (SELECT id FROM model);
         ANALYZE"
    ));
    usize::from(first != host)
}

/// Starts the processes together, makes a call in every game, and returns each one's peak memory.
fn peaks(model: &Bot, count: u64, callers: u64) -> Vec<u64> {
    println!("\nPostgreSQL, {GAMES} live games, processes: {count}");
    let mut processes = Vec::from_iter((0..count).map(|_| model.another_process()));
    let (mut sql, start) = (model.sql(), Instant::now());
    processes.iter_mut().for_each(Bot::launch);
    let ready = format!(
        "SELECT count(*) FROM desks WHERE hearing AND holder IS NOT NULL
         HAVING count(DISTINCT holder) = {count}"
    );
    until("every shard", || (sql.rows::<(i64,)>(&ready) == [(SHARDS as i64,)]).then_some(()));
    report("until all shards are up", format!("{:.1?}", start.elapsed()));

    let moves = "SELECT count(*) FROM actions";
    let (before, start) = (sql.number(moves), Instant::now());
    send_all(&model.discord, GAMES as usize, None, |index| {
        let i = index as u64 + 1;
        let table = model.table_at(Channel::with_ids(ROOMS + 2 * i, (100 + i % SHARDS) << 22));
        let call = table.command(User::with_id(callers + 2 * i), "call number:01234");
        table.send(&call);
        call.id
    });
    assert_eq!(sql.number(moves) - before, GAMES as i64);
    report("moves, flat out", format!("{:.0}/s", GAMES as f64 / start.elapsed().as_secs_f64()));
    model.settle();
    let peaks = Vec::from_iter(processes.iter().map(|process| process.memory("VmHWM")));
    report("peak memory", format!("{peaks:?} MB"));
    processes.iter().for_each(|process| process.signal(Signal::TERM));
    processes.iter_mut().for_each(|process| _ = process.exit());
    peaks
}
