//! The daily puzzle.

use jiff::Timestamp;

use crate::{
    codes, holds,
    loopback::{Bot, Discord, Fault, User, until},
};

/// Starts a bot in a time zone where it is about noon, so that the day cannot change during a test.
fn bot_at_noon() -> Bot {
    let mut bot = Bot::new(Discord::start(1));
    let hours_past_noon = Timestamp::now().as_second() / 3600 % 24 - 12;
    bot.env.insert("NUMERON_TIMEZONE", format!("Etc/GMT{hours_past_noon:+}"));
    bot.start();
    bot
}

/// Returns today's secret, and a call that misses it.
fn secret(bot: &Bot) -> (String, String) {
    let (secret,) =
        bot.sql().rows::<(String,)>("SELECT secret FROM dailies ORDER BY day DESC").remove(0);
    let miss = codes(3).find(|code| !code.contains(|digit| secret.contains(digit))).unwrap();
    (secret, miss)
}

#[test]
fn everyone_has_one_private_attempt_at_the_same_secret() {
    let mut bot = bot_at_noon();
    let (table, elsewhere, aki, ben) = (bot.table(), bot.table(), User::new(), User::new());
    table.run(aki, "numeron daily").private("one attempt");
    let (secret, miss) = secret(&bot);
    table.call(aki, &miss).private("0EAT 0BITE");
    assert!(table.dm(aki, &miss).control("Daily").is_some());
    table.run(aki, "numeron hint").private("no hints");
    elsewhere.run(aki, "numeron daily").private(&format!(" 1. {miss}"));
    table.call(aki, &miss).private("open somewhere else");
    table.run(aki, "numeron daily").private(&format!(" 1. {miss}"));
    table.run(ben, "numeron board").private("no game here");
    bot.restart();
    let board = table.run(aki, "numeron board").private(&format!(" 1. {miss}"));
    let result = table
        .submit(aki, &table.press_on(aki, &board, "Call"), &[&secret])
        .private("Streak: 1 day");
    bot.discord.until("the old board to lose its button", |world| {
        let old =
            world.messages_in(table.channel.id).iter().find(|message| message.id == board.id)?;
        old.control("Call").is_none().then_some(())
    });
    let text = result.text();
    let grid =
        text.split_once("Copy this").unwrap().1.split_once("Today in this server").unwrap().0;
    assert!(
        grid.contains("⬜⬜⬜\n🟩🟩🟩") && grid.contains("(par ") && !holds(grid, &secret),
        "{grid}"
    );
    table.press_on(aki, &result, "Review").private("skill");
    table.press_on(ben, &result, "Review").private("not a player");

    table.run(ben, "numeron daily").private("one attempt");
    table.call(ben, &secret).private(&format!("#1 {ben} · 1 call\n#2 {aki} · 2 calls"));
    elsewhere.run(aki, "numeron daily").private("wins in 2 calls");
    elsewhere.call(aki, &secret).private("no game here");
    assert!(table.public().is_empty() && elsewhere.public().is_empty());
}

#[test]
fn nothing_of_it_falls_back_to_the_channel() {
    let mut bot = bot_at_noon();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "numeron daily").private("one attempt");
    let (_, miss) = secret(&bot);
    let call = table.command(aki, &format!("call number:{miss}"));
    bot.discord.fail(format!("/interactions/{}/", call.id), 1, Fault::Refuse(404, 10062));
    table.send(&call);
    until("the failed answer", || bot.log().contains("not answered").then_some(()));
    table.run(aki, "numeron board").private(&format!(" 1. {miss}"));
    bot.pass(7 * 24 * 3600);
    until("the lapse", || {
        (bot.sql().number("SELECT count(ended_at) FROM games") == 1).then_some(())
    });
    bot.settle();
    assert!(bot.discord.requests("POST /channels").is_empty());
}

#[test]
fn a_puzzle_begun_before_midnight_counts_for_its_own_day() {
    let mut bot = Bot::new(Discord::start(1));
    // These two zones are exactly a day apart.
    let zones = match Timestamp::now().as_second() / 3600 % 24 {
        9..=10 => ["Etc/GMT+12", "Etc/GMT-12"],
        _ => ["Etc/GMT+10", "Etc/GMT-14"],
    };
    let [yesterday, today] = zones.map(|zone| {
        Timestamp::now().in_tz(zone).unwrap().date().strftime("%b %-d, %Y").to_string()
    });
    bot.env.insert("NUMERON_TIMEZONE", zones[0].into());
    bot.start();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "numeron daily").private(&yesterday);
    let (old_secret, _) = secret(&bot);
    bot.env.insert("NUMERON_TIMEZONE", zones[1].into());
    bot.restart();
    table.run(User::new(), "numeron daily").private(&today);
    assert!(table.call(aki, &old_secret).private("Streak: 1 day").text().contains(&yesterday));
    table.run(aki, "numeron daily").private(&today);
    table.call(aki, &secret(&bot).0).private("Streak: 2 days");
}

#[test]
fn its_grid_is_shared_by_a_button_and_its_calls_stay_its_players() {
    let bot = bot_at_noon();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    let board = table.run(aki, "numeron daily").private("one attempt");
    let (secret, miss) = secret(&bot);
    let game = bot.sql().number("SELECT id FROM games");
    table.ask(&table.forged(aki, &board, &format!("share:g{game}"))).private("is out of date");
    let pad = table.press_on(aki, &board, "Notes").private("Notes");
    miss.chars().for_each(|key| drop(table.press_on(aki, &pad, &key.to_string()).private("Notes")));
    table.press_on(aki, &pad, "Call").private("0EAT 0BITE");
    let result =
        table.submit(aki, &table.press_on(aki, &board, "Call"), &[&secret]).private("Streak");
    table.press_on(ben, &result, "Share").private("not a player");
    let shared = table.press_on(aki, &result, "Share").public("⬜⬜⬜\n🟩🟩🟩");
    assert!(
        !holds(&shared.text(), &secret)
            && !holds(&shared.text(), &miss)
            && table.public().len() == 1
    );
    table.press(ben, "Play the daily").private("one attempt");

    let own = table.run(aki, "numeron stats").private("Daily streak: 1 day");
    let review = table.press_on(aki, &own, "1. Review").private("skill");
    table.press_on(aki, &review, "All moves").private(&miss);
    let others =
        table.run(ben, &format!("numeron stats player:{}", aki.id)).private("Daily streak");
    assert_eq!(others.controls().count(), 0);
}

#[test]
fn its_call_button_stays_after_a_typed_number() {
    let bot = bot_at_noon();
    let aki = User::new();
    let dms = bot.dms(aki);
    dms.run(aki, "numeron daily").private("one attempt");
    let (secret, miss) = secret(&bot);
    let typed = dms.dm(aki, &miss);
    dms.submit(aki, &dms.press_on(aki, &typed, "Call"), &[&secret]).private("wins in 2 calls");
}

#[test]
fn a_day_of_the_archive_is_played_in_private_beside_todays() {
    let bot = bot_at_noon();
    let (table, aki) = (bot.table(), User::new());
    let home = table.run(aki, "numeron play").private("Ready to play");
    let newest = table.press_on(aki, &home, "Archive").private("do not count for streaks");
    let archive = table.press_on(aki, &newest, "Next").private("Archive");
    assert_eq!(archive.id, newest.id);
    let menu = archive.controls().next().unwrap();
    let label = menu["options"][0]["label"].as_str().unwrap();
    table.press_on(aki, &archive, label).private("From the archive");
    let (secret, _) = secret(&bot);
    table.press_on(aki, &home, "Daily").private("one attempt");
    let choice = table.call(aki, &secret).private(&secret);
    let labels = Vec::from_iter(choice.controls().filter_map(|button| button["label"].as_str()));
    let label = labels.iter().find(|label| label.ends_with("Archive")).unwrap();
    let result = table.press_on(aki, &choice, label);
    let result = result.private("Past days do not count for your streak");
    assert!(!result.text().contains("This server") && table.public().is_empty());
    table.press_on(aki, &result, "Share").public("(archive): 1");
    table.press_on(aki, &archive, "Previous").private("Archive");
    table.press_on(aki, &result, "Home").private("Under way");
}
