//! A process or the database fails, and the games go on.

use std::time::{Duration, Instant};

use rustix::process::Signal;

use super::{LEASE, Member, pair, start, started};
use crate::loopback::{
    Bot, Discord, Fault, Proxy, Table, User, Wire, postgres::Postgres, snowflake, until,
};
use crate::solo::reminder;

/// Starts two processes, of which the second reaches the database through a proxy. Queries made
/// with the first one's `sql` bypass the proxy.
pub(super) fn behind_a_proxy(server: &Postgres) -> ([Member; 2], Proxy) {
    let database = server.database();
    let (mut members, proxy) = (pair(&database, 2), Proxy::to(server.port, &database));
    members[1].bot.env.insert("DATABASE_URL", proxy.url.clone());
    start(&mut members);
    (members, proxy)
}

/// Starts a duel on the second process's shard, applies `fail` to that process, and waits until the
/// first has taken the duel over. Returns the channel and the player to move.
fn taken_over(members: &mut [Member; 2], fail: impl FnOnce(&mut Member)) -> (Table, User) {
    let table = members[0].table_on(1);
    let (first, second) = table.duel("253", "");
    let turn_began = Instant::now();
    table.call(first, "123").public("to call");
    members[0].bot.settle();
    fail(&mut members[1]);
    let before_the_failure = turn_began.elapsed().as_millis() as i64;
    members[0].holds("0, 1 of 2");
    let mut sql = members[0].bot.sql();
    let resumed =
        "SELECT count(*) FROM timers, desks WHERE desks.id = 1 AND hearing AND running = 'spent'
                   AND holder = (SELECT min(id) FROM processes)";
    until("the clock to run again", || (sql.number(resumed) == 1).then_some(()));
    // The margin is needed because a process reads its up-time a little before it stores it.
    assert!(sql.number("SELECT spent FROM timers") <= before_the_failure + 50);
    table.call(second, "456").public("to call");
    (table, first)
}

fn goes_on(members: &[Member; 2], table: &Table, first: User) {
    members[0].holds("0 of 2");
    members[1].holds("1 of 2");
    table.call(first, "253").public("wins");
    members[0].bot.settle();
    assert_eq!(["123 →", "456 →", "253 →"].map(|call| table.announcements(call)), [1; 3]);
    table.folded();
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_killed_process_is_replaced() {
    let server = Postgres::start();
    let mut members = started(&server);
    let (table, first) = taken_over(&mut members, |member| _ = member.bot.stop(Signal::KILL));
    members[1].bot.launch();
    goes_on(&members, &table, first);
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn what_comes_just_after_a_kill_is_caught_up_on_and_an_answered_command_is_left_alone() {
    let server = Postgres::start();
    let mut bot = Bot::on(Discord::start(1), &server.database());
    bot.start();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "practice digits:5 items:none").public("Choose your secret");
    let stored = "SELECT count(session) FROM desks";
    until("the session to be stored", || (bot.sql().number(stored) == 1).then_some(()));
    assert!(table.press(aki, "Enter secret").form.is_some());
    table.press(aki, "Random").private("Your secret");
    bot.settle();
    bot.stop(Signal::KILL);
    // This makes it look as if the process had died before it recorded any of these events.
    bot.sql().run("UPDATE desks SET session = (session::jsonb || '{\"sequence\": 1}')::text, manned = now() + '1 min'");
    table.send_dm(aki, snowflake(), "hello");
    bot.discord.fail(
        format!("POST /channels/{}", table.channel.id),
        usize::MAX,
        Fault::Refuse(403, 50001),
    );
    bot.launch();
    bot.dms(aki).newest("a reply", |_| true);
    until("a move", || (!table.call(aki, "01234").message?.is_private()).then_some(()));
    bot.settle();
    assert_eq!(bot.sql().number("SELECT count(*) FROM games"), 1);
    assert_eq!(bot.discord.world().shards[0].identifies, 1);
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_frozen_process_is_replaced_and_joins_again_when_it_wakes() {
    let server = Postgres::start();
    let mut members = started(&server);
    let mut unheard = None;
    let (table, first) = taken_over(&mut members, |member| {
        member.bot.signal(Signal::STOP);
        // This command stays unread in the frozen process's socket.
        let table = member.table_on(1);
        table.send(&table.command(User::new(), "numeron puzzle number:15"));
        unheard = Some(table);
    });
    members[1].bot.signal(Signal::CONT);
    until("its new start", || members[1].bot.log().contains("joins them anew").then_some(()));
    goes_on(&members, &table, first);
    assert_eq!(members[0].bot.sql().number("SELECT count(*) FROM games"), 1);
    assert!(unheard.unwrap().public().is_empty());
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_process_that_is_cut_off_is_replaced_and_joins_again() {
    let server = Postgres::start();
    let (mut members, proxy) = behind_a_proxy(&server);
    let (table, first) = taken_over(&mut members, |_| proxy.traffic().wire = Wire::Silent);
    members[1].health.shows("/healthz", "503");
    proxy.traffic().wire = Wire::Open;
    goes_on(&members, &table, first);
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn while_the_database_is_down_moves_get_an_apology_and_clocks_stand_still() {
    let server = Postgres::start();
    let members = started(&server);
    let table = members[0].table_on(1);
    let began = Instant::now();
    let (first, second) = table.duel("253", "clock:30s");
    let mut tab = members[0].board.seat(&table, second);
    members[0].bot.settle();
    server.stop("immediate");
    let stopped = Instant::now();
    table.call(first, "123").private("nothing has changed");
    table.run(first, "numeron help").private("EAT");
    // A page that cannot be built now comes by itself once the database is back.
    assert!(tab.open(tab.seats_route())["refused"].is_object());
    members[1].health.shows("/healthz", "the database cannot be written");
    // The outage must outlast the leases, which PostgreSQL measures on the machine's own clock.
    std::thread::sleep((LEASE + Duration::from_secs(1)).saturating_sub(stopped.elapsed()));
    let outage = stopped.elapsed();
    server.resume();
    members.iter().for_each(|member| drop(member.health.shows("/healthz", "200 OK")));
    let stored = members[0].bot.spent();
    let spent =
        until("the clock to run", || Some(members[0].bot.spent()).filter(|&now| now > stored));
    // A clock runs on for a moment after the last heartbeat that could be stored.
    let most = began.elapsed() - outage + Duration::from_secs(2);
    assert!(spent <= most.as_millis() as i64, "{spent} ms spent, with an outage of {outage:?}");
    tab.page.take();
    tab.until("/stage", "playing");
    until("a move", || (!table.call(first, "123").message?.is_private()).then_some(()));
    tab.until("/rows/0/call/number", "123");
    assert_eq!(table.announcements("123 →"), 1);
    assert!(members.iter().all(|member| !member.bot.log().contains("anew")));
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_commit_whose_reply_is_lost_counts_once() {
    let server = Postgres::start();
    let (members, proxy) = behind_a_proxy(&server);
    let (table, aki) = (members[0].table_on(1), User::new());
    table.run(aki, "numeron puzzle number:15").public("to call");
    proxy.traffic().trap = Some(("call 123", Wire::Open));
    table.call(aki, "123").public(" 1. 123");
    assert!(proxy.traffic().trap.is_none());

    // This time the process cannot ask whether its commit succeeded, so the move is announced
    // later.
    proxy.traffic().trap = Some(("call 456", Wire::Cut));
    table.call(aki, "456").private("Check /numeron board");
    proxy.traffic().wire = Wire::Open;
    table.sees(" 2. 456");
    members.iter().for_each(|member| drop(member.health.shows("/healthz", "200 OK")));
    until("a move", || (!table.call(aki, "789").message?.is_private()).then_some(()));
    table.sees(" 3. 789");
    assert_eq!(["123 →", "456 →"].map(|call| table.announcements(call)), [1, 1]);
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_database_that_has_lost_commits_is_read_again() {
    let server = Postgres::start();
    let members = started(&server);
    let (table, aki) = (members[0].table_on(1), User::new());
    table.run(aki, "numeron puzzle number:15").public("to call");
    table.call(aki, "123").public(" 1. 123");
    members[0].bot.settle();
    members[0]
        .bot
        .sql()
        .run("DELETE FROM actions WHERE action LIKE '%123'; UPDATE processes SET serial = 0");
    until("their new starts", || {
        members.iter().all(|member| member.bot.log().contains("anew")).then_some(())
    });
    let shared = "SELECT count(DISTINCT holder) FROM desks WHERE hearing AND holder > 2";
    until("both to hear", || (members[0].bot.sql().number(shared) == 2).then_some(()));
    table.call(aki, "456").public(" 1. 456");
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_reminder_comes_once_though_its_process_is_killed_while_sending_it() {
    let server = Postgres::start();
    let mut members = started(&server);
    let aki = User::new();
    reminder::ask_for_a_reminder(&members[1].bot, aki);
    let dms = members[1].bot.dms(aki);
    // The first try arrives, but its process never learns that.
    members[0].bot.discord.fail("POST /channels", usize::MAX, Fault::LostReply);
    reminder::make_due(&members[1].bot);
    dms.sees("waiting for you");
    members[0].bot.stop(Signal::KILL);
    members[1].bot.discord.clear_faults();
    reminder::await_rows(&members[1].bot, "unanswered = 1 AND sending_at IS NULL");
    assert_eq!(dms.public().len(), 1);
}
