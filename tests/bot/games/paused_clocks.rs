//! A clock never runs against a player who could not play.

use serde_json::json;

use crate::loopback::{Bot, Channel, Discord, Fault, Table, User, snowflake, until};

fn posts(table: &Table) -> String {
    format!("POST /channels/{}/messages", table.channel.id)
}

/// Waits until the only game's timer adds its time to this account, `spent` or `stranded`.
fn counts(bot: &Bot, count: &str) {
    let query = format!("SELECT count(*) FROM timers WHERE running = '{count}'");
    until(count, || (bot.sql().number(&query) == 1).then_some(()));
}

fn thread_of(bot: &Bot, parent: &Table) -> Table {
    bot.table_at(Channel {
        id: snowflake(),
        kind: 11,
        parent: Some(parent.channel.id),
        ..parent.channel
    })
}

#[test]
fn while_requests_fail_no_clock_runs_and_the_health_check_says_so() {
    let mut bot = Bot::new(Discord::start(1));
    let monitor = bot.monitor();
    bot.start();
    let (table, idle) = (bot.table(), bot.table());
    idle.duel("253", "");
    let (first, second) = table.duel("253", "");
    bot.settle();
    bot.discord.fail("POST", usize::MAX, Fault::Status(503));
    table.send(&table.command(first, "call number:123"));
    monitor.shows("/healthz", "requests to Discord fail");
    let running =
        "SELECT count(*) FROM timers JOIN games ON id = game WHERE running = 'spent' AND room = ";
    until("a pause", || {
        (bot.sql().number(&format!("{running}{}", idle.channel.id)) == 0).then_some(())
    });
    bot.jump(3600);
    bot.discord.clear_faults();
    table.sees("123 → 1EAT 1BITE");
    table.call(second, "456").public("456 →");
    monitor.shows("/healthz", "200 OK");
}

#[test]
fn a_timeout_waits_for_its_warning_and_never_comes_before_it() {
    let mut bot = Bot::started();
    let table = bot.table();
    table.duel("253", "");
    bot.settle();
    bot.discord.fail(posts(&table), 4, Fault::Status(503));
    bot.pass(3600);
    let result = table.sees("ran out of time");
    assert!(table.sees("was short of time").id < result.id);
}

#[test]
fn a_move_that_comes_just_too_late_is_refused_as_late() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    let form = table.press(first, "Call");
    bot.pass(600);
    table.sees("ran out of time");
    table.call(first, "123").private("Your clock ran out before");
    table.submit(first, &form, &["123"]).private("Your clock ran out before");
    table.call(second, "123").private("That game is over");
    bot.table().call(first, "123").private("no game here");
}

#[test]
fn a_servers_outage_and_a_locked_thread_stop_the_clock_until_they_end() {
    let bot = Bot::started();
    let thread = thread_of(&bot, &bot.table());
    let (first, _) = thread.duel("253", "");
    let (guild, id) = (bot.guild.to_string(), thread.channel.id.to_string());
    let locked = |locked| json!({ "id": id, "thread_metadata": { "locked": locked } });
    for [(begin, cause), (end, cure)] in [
        [
            ("GUILD_DELETE", json!({ "id": guild, "unavailable": true })),
            ("GUILD_CREATE", json!({ "id": guild })),
        ],
        [("THREAD_UPDATE", locked(true)), ("THREAD_UPDATE", locked(false))],
        [
            ("GUILD_CREATE", json!({ "id": guild, "threads": [locked(true)] })),
            ("THREAD_UPDATE", locked(false)),
        ],
    ] {
        counts(&bot, "spent");
        bot.discord.dispatch(Some(bot.guild), begin, &cause);
        counts(&bot, "stranded");
        bot.discord.dispatch(Some(bot.guild), end, &cure);
    }
    counts(&bot, "spent");
    thread.call(first, "123").public("123 →");
}

#[test]
fn a_thread_that_was_locked_unnoticed_costs_no_game_and_ends_one_after_a_day() {
    let mut bot = Bot::started();
    let thread = thread_of(&bot, &bot.table());
    let (first, _) = thread.duel("253", "");
    bot.settle();
    bot.discord.fail(posts(&thread), usize::MAX, Fault::Refuse(403, 160005));
    bot.pass(3600);
    bot.dms(first).sees("I cannot post in");
    bot.settle();
    counts(&bot, "stranded");
    bot.stop(rustix::process::Signal::TERM);
    bot.sql().run("UPDATE timers SET told = false, stranded = 24 * 3600 * 1000");
    bot.start();
    bot.dms(first).sees("could not reach the players");
    assert_eq!(bot.sql().number("SELECT count(*) FROM ratings"), 0);
}

#[test]
fn deleting_a_channel_ends_its_threads_duels_and_their_dailies_go_on() {
    let mut bot = Bot::started();
    let (parent, aki) = (bot.table(), User::new());
    let thread = thread_of(&bot, &parent);
    thread.duel("253", "");
    thread.run(aki, "numeron daily").private("one attempt");
    bot.restart();
    bot.discord.dispatch(
        Some(bot.guild),
        "CHANNEL_DELETE",
        &json!({ "id": parent.channel.id.to_string() }),
    );
    until("the duel's end", || {
        (bot.sql().number("SELECT count(*) FROM games WHERE result = 'void'") == 1).then_some(())
    });
    let elsewhere = bot.dms(aki);
    elsewhere.run(aki, "numeron daily").private("one attempt");
    bot.restart();
    assert!(elsewhere.dm(aki, "012").text().contains("012 →"));
}

#[test]
fn where_the_bot_cannot_post_it_follows_up_or_else_writes_to_the_player() {
    let mut bot = Bot::started();
    let thread = thread_of(&bot, &bot.table());
    bot.discord.fail(posts(&thread), usize::MAX, Fault::Refuse(403, 50001));
    let (first, second) = thread.duel("253", "");
    bot.settle();
    bot.restart();
    thread.run(first, "item shuffle order:325").private("325");
    let dms = bot.dms(first);
    let board = dms.sees(&format!("I cannot post in <#{}>", thread.channel.id));
    dms.submit(first, &dms.press_on(first, &board, "Call"), &["123"]).private("123 → 1EAT 1BITE");
    bot.dms(second).sees(&format!("{second} to call"));
}

#[test]
fn slowmode_that_is_longer_than_the_clock_is_named_before_the_game() {
    let bot = Bot::started();
    for (clock, named) in [("30s", true), ("10m", false)] {
        let table = bot.table_at(Channel { slowmode: 120, ..bot.table().channel });
        let invitation =
            table.run(User::new(), &format!("numeron open clock:{clock}")).public("accept");
        assert_eq!(invitation.text().contains("slowmode"), named);
    }
}
