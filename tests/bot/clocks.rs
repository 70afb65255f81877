//! Clocks, which count only the time when the bot can hear.

use std::{thread::sleep, time::Duration};

use rustix::process::Signal;

use crate::loopback::{Bot, Fault, User, until};

fn uptime(bot: &Bot) -> i64 {
    bot.sql().number("SELECT millis FROM uptime")
}

#[test]
fn the_player_to_move_is_warned_once_and_then_loses() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    bot.pass(450);
    assert_eq!(table.sees("your clock runs out").pings(), [first.id]);
    bot.pass(10);
    bot.pass(140);
    table.sees(&format!("{second} wins: {first} ran out of time"));
    assert_eq!(table.announcements("your clock runs out"), 1);
    table.duel("253", "");
}

#[test]
fn a_warning_that_could_not_be_sent_before_the_move_is_dropped() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    bot.settle();
    bot.discord.fail("POST /channels", usize::MAX, Fault::Status(503));
    bot.pass(450);
    until("a failed warning", || bot.log().contains("trying again").then_some(()));
    table.call(first, "253").public("wins");
    bot.settle();
    assert_eq!(table.announcements("your clock runs out"), 0);
}

#[test]
fn every_move_starts_the_clock_afresh_for_whoever_must_act() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    bot.pass(400);
    table.run(first, "item double").public("pick the place");
    bot.pass(400);
    table.run(first, "numeron board").public("pick the place");
    assert_eq!(table.announcements("your clock runs out"), 0);
    bot.pass(200);
    table.sees(&format!("{first} wins: {second} ran out of time"));
}

#[test]
fn what_is_abandoned_lapses_and_nobody_loses() {
    let mut bot = Bot::started();
    let [invited, hiding, slow, solo] = [(); 4].map(|()| bot.table());
    let (aki, ben) = (User::new(), User::new());
    for (table, clock) in [(&invited, "30s"), (&hiding, "30s"), (&slow, "1d")] {
        table
            .run(aki, &format!("numeron challenge opponent:{} clock:{clock}", ben.id))
            .public("challenges");
    }
    hiding.press(ben, "Accept").public("Choose your secret");
    solo.run(aki, "numeron puzzle").public("to call");
    bot.pass(500);
    invited.run(aki, "numeron board").public("challenges");
    bot.pass(100);
    invited.sees("Nobody loses");
    hiding.sees("Nobody loses");
    slow.run(aki, "numeron board").public("challenges");
    bot.pass(6 * 24 * 3600);
    slow.sees("Nobody loses");
    solo.run(aki, "numeron board").public("to call");
    bot.pass(24 * 3600);
    solo.sees("Nobody loses");
    assert_eq!(bot.sql().number("SELECT count(*) FROM ratings"), 0);
}

#[test]
fn a_restart_neither_costs_time_nor_hands_out_a_fresh_clock() {
    let mut bot = Bot::started();
    bot.table().duel("253", "");
    let started = uptime(&bot);
    until("the clock to run", || (uptime(&bot) >= started + 1500).then_some(()));
    bot.stop(Signal::KILL);
    let killed = uptime(&bot);
    sleep(Duration::from_secs(4));
    bot.start();
    let resumed = until("a heartbeat", || Some(uptime(&bot)).filter(|&now| now > killed));
    assert!(resumed - killed < 4000, "{killed} → {resumed}");
}

#[test]
fn a_silent_gateway_stops_the_clocks_and_its_events_are_replayed() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    bot.discord.world().shards[0].silent = true;
    table.send(&table.command(first, "call number:123"));
    // By now a heartbeat has gone unanswered for long enough.
    sleep(Duration::from_secs(5));
    let cut = uptime(&bot);
    sleep(Duration::from_secs(4));
    bot.discord.close_gateway(4000);
    bot.discord.world().shards[0].silent = false;
    // It is too late to answer the replayed call, so the channel is told.
    table.sees("123 → 1EAT 1BITE");
    let resumed = until("a heartbeat", || Some(uptime(&bot)).filter(|&now| now > cut));
    assert!(resumed - cut < 4000, "{cut} → {resumed}");
    let shard = &bot.discord.world().shards[0];
    assert_eq!((shard.identifies, shard.resumes), (1, 1));
}

#[test]
fn a_call_at_the_deadline_has_one_outcome_and_an_answer() {
    let mut bot = Bot::started();
    let tables: Vec<_> = (0..20).map(|_| bot.table()).collect();
    let firsts: Vec<_> = tables.iter().map(|table| table.duel("253", "").0).collect();
    bot.settle();
    bot.stop(Signal::TERM);
    // Every deadline falls half a second after the start, and the calls come on both sides of it.
    bot.sql().run("UPDATE actions SET at = 0; UPDATE uptime SET millis = 599500");
    bot.start();
    let calls = tables.iter().zip(&firsts).map(|(table, &first)| {
        sleep(Duration::from_millis(55));
        let call = table.command(first, "call number:123");
        table.send(&call);
        call
    });
    for (table, call) in tables.iter().zip(calls.collect::<Vec<_>>()) {
        let counted = !table.answer(&call).message.unwrap().is_private();
        bot.settle();
        let outcomes = (table.announcements("123 →"), table.announcements("ran out of time"));
        assert_eq!(outcomes, if counted { (1, 0) } else { (0, 1) });
    }
}
