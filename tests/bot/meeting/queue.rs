//! Finding an opponent from a server, a DM and a browser.

use std::{thread::sleep, time::Duration};

use serde_json::{Value, json};

use crate::{
    holds,
    loopback::{
        Bot, Discord, Message, Table, User,
        board::{Board, Tab},
        snowflake, until,
    },
};

fn start() -> (Bot, Board) {
    let mut bot = Bot::new(Discord::start(1));
    let board = bot.board_with_guests();
    bot.start();
    (bot, board)
}

fn ask_queue(tab: &mut Tab, action: Value) -> Value {
    let reply = tab.ask(json!({ "ask": "queue", "action": action }));
    assert!(reply["refused"].is_null(), "{reply}");
    reply
}

fn find(tab: &mut Tab, terms: Value) {
    ask_queue(tab, json!({ "kind": "find", "nonce": snowflake().to_string(), "terms": terms }));
}

/// Says that the browser is there until it is given a game, as the page does. Returns the game's route.
fn await_game(tab: &mut Tab) -> Value {
    until("a game", || {
        sleep(Duration::from_millis(200));
        let game = ask_queue(tab, json!({ "kind": "stay" }))["game"].take();
        game.is_string().then(|| json!({ "page": "game", "game": game }))
    })
}

/// Sets the secret in a game that began after the message with the id `after`.
fn hide(table: &Table, player: User, label: &str, after: u64, secret: &str) -> Message {
    let asked =
        table.newest(label, |message| message.id > after && message.control(label).is_some());
    assert_eq!(asked.pings(), [player.id]);
    table.submit(player, &table.press_on(player, &asked, label), &[secret]).private(secret);
    asked
}

fn everything_in(table: &Table) -> String {
    let world = table.discord.world();
    let messages = world.messages_in(table.channel.id).iter();
    messages.map(|message| message.body.to_string()).collect()
}

#[test]
fn a_server_a_dm_and_a_browser_find_and_play_each_other_through_restarts() {
    let (mut bot, board) = start();
    let (aki, ben) = (User::new(), User { locale: "ja", ..User::new() });
    let (server, dms) = (bot.table(), bot.dms(ben));

    // The server against the DM. Each has two turns, so whoever is first, Aki's second call wins.
    server.run(aki, "numeron find items:none").private("Nobody else is waiting");
    bot.restart();
    dms.run(ben, "numeron find digits:4").private("ほかに1人");
    hide(&server, aki, "Enter secret", 0, "1234");
    bot.restart();
    hide(&dms, ben, "ナンバーを入力", 0, "5678");
    let begun = server.newest("the start", |message| message.text().contains("to call"));
    let aki_is_first = begun.next().is_some_and(|next| next.id == aki.id);
    if !aki_is_first {
        dms.call(ben, "9012").public("9012 → 0EAT 2BITE");
    }
    server.call(aki, "5609").public("5609 → 2EAT 0BITE");
    dms.sees("5609 → 2EAT 0BITE");
    bot.restart();
    dms.call(ben, "1290").public("1290 → 2EAT 0BITE");
    server.sees("1290 → 2EAT 0BITE");
    assert!(!holds(&everything_in(&server), "5678") && !holds(&everything_in(&dms), "1234"));
    server.call(aki, "5678").public("4EAT");
    if aki_is_first {
        dms.call(ben, "1209").public("1209 → 2EAT 0BITE");
    }
    let result = server.sees(&format!("{aki} wins"));
    let lost = dms.newest("the result", |message| message.control("相手を探す").is_some());

    // The browser against the server, and then against the DM.
    let pass = board.guest("Cho").pass;
    let rivals = [
        (&server, aki, result, ["Find opponent", "Enter secret"]),
        (&dms, ben, lost, ["相手を探す", "ナンバーを入力"]),
    ];
    for (table, player, result, [find_label, secret_label]) in rivals {
        table.press_on(player, &result, find_label).private("\u{200b}here");
        bot.restart();
        let mut tab = board.tab_with(&pass);
        find(&mut tab, json!({ "clock": "minute" }));
        let route = await_game(&mut tab);
        assert!(hide(table, player, secret_label, result.id, "846").text().contains("Cho"));
        bot.restart();
        let mut tab = board.tab_with(&pass);
        tab.open(route);
        tab.does(json!({ "kind": "hide", "secret": "253" }));
        tab.until("/stage", "playing");
        if tab.page["turn"]["actor"] != tab.page["seat"] {
            table.call(player, "250").public("250 → 2EAT 0BITE");
        }
        tab.until("/turn/actor", tab.page["seat"].clone());
        assert!(!holds(&tab.heard, "846") && !holds(&everything_in(table), "253"));
        tab.play("846");
        tab.until("/end/find", true);
        table.sees("846 → 3EAT 0BITE");
        assert!(!tab.heard.contains(&table.channel.id.to_string()));
        println!("The browser: {}", tab.page["end"]);
    }

    let guild = server.channel.guild.unwrap();
    for (table, foreign_ids) in
        [(&server, vec![ben.id, dms.channel.id]), (&dms, vec![aki.id, server.channel.id, guild])]
    {
        let seen = everything_in(table);
        assert!(foreign_ids.iter().all(|id| !seen.contains(&id.to_string())), "{seen}");
        for message in table.discord.world().messages_in(table.channel.id) {
            println!("{} (private: {})\n", message.text(), message.is_private());
        }
    }
}

#[test]
fn a_search_can_be_stopped_and_says_when_it_expires_or_is_turned_off() {
    let (mut bot, aki) = (Bot::started(), User::new());
    let table = bot.table();
    let await_private = |text: &str| {
        table.discord.until(text, |world| {
            let mut messages = world.messages_in(table.channel.id).iter();
            messages.find(|message| message.is_private() && message.text().contains(text)).cloned()
        })
    };
    let home = table.run(aki, "numeron play").private("Daily");
    let looking = table.press_on(aki, &home, "Find opponent").private("display name");
    assert!(looking.text().contains("and your rating"), "the result shows it to the opponent");
    table.press_on(aki, &looking, "Stop looking").private("no longer looking");

    let looking = table.run(aki, "numeron find").private("up to 10 minutes a move");
    table.press_on(aki, &looking, "Practice meanwhile").public("secret");
    let kept = "SELECT count(*) FROM searches WHERE reply_token IS NOT NULL";
    until("the token", || (bot.sql().number(kept) == 1).then_some(()));
    bot.restart();
    bot.sql().run("UPDATE searches SET expires_at = expires_at - 600000");
    table.press_on(aki, &await_private("No opponent was found"), "Look again").private("Looking");

    let moderator = User { moderator: true, ..User::new() };
    table.run(moderator, "numeron settings queue:off").private("opponents elsewhere: off");
    await_private("your search has ended.");
    await_private("A moderator has turned off");
    table.run(aki, "numeron find").private("in your DMs with me");
    table.run(moderator, "numeron settings queue:on").private("opponents elsewhere: on");
    table.run(aki, "numeron find clock:1d").private("Looking");
}

#[test]
fn a_browser_that_closes_leaves_the_queue_at_once() {
    let (bot, board) = start();
    let mut tab = board.guest("Cho");
    find(&mut tab, json!({}));
    let present_until = || bot.sql().number("SELECT present_until FROM searches");
    let promised = present_until();
    let pass = tab.pass.clone();
    drop(tab);
    until("the browser to count as gone", || (present_until() != promised).then_some(()));
    bot.table().run(User::new(), "numeron find").private("Nobody else is waiting");
    await_game(&mut board.tab_with(&pass));
}

#[test]
fn a_slow_search_that_ends_with_no_game_is_told_by_dm_and_never_in_public() {
    let (mut bot, aki) = (Bot::started(), User::new());
    let (table, dms) = (bot.table(), bot.dms(aki));
    table.run(aki, "numeron find clock:1d digits:4").private("I will tell you by DM");
    bot.restart();
    bot.sql().run("UPDATE searches SET expires_at = expires_at - 4 * 86400000");
    let expired = dms.sees("No opponent was found in three days");
    dms.press_on(aki, &expired, "Look again").private("4 digits · 1 day per move");

    table.run(aki, "numeron find clock:1d").private("Looking");
    table.run(User { moderator: true, ..User::new() }, "numeron settings queue:off");
    assert!(dms.sees("in the server where you asked").control("Look again").is_some());
    assert_eq!((dms.public().len(), table.public().len()), (2, 0));
}

#[test]
fn a_slow_search_on_the_web_says_who_gets_a_dm_and_the_dm_leads_to_the_game() {
    let (bot, board) = start();
    let aki = User::new();
    let promise = |tab: &mut Tab, terms| {
        find(tab, terms);
        tab.open(json!({ "page": "queue" }));
        tab.page["lines"].to_string()
    };
    let mut guest = board.guest("Cho");
    let to_guest = promise(&mut guest, json!({ "clock": "day", "digits": "four" }));
    assert!(to_guest.contains("A guest gets no message"), "{to_guest}");
    let mut tab = board.activity(&bot.table(), aki);
    let to_aki = promise(&mut tab, json!({ "clock": "day", "digits": "five" }));
    assert!(
        to_aki.contains("sends you a DM") && to_aki.contains("for a game with other rules"),
        "{to_aki}"
    );
    drop(tab);

    find(&mut guest, json!({ "clock": "day" }));
    let route = await_game(&mut guest);
    bot.dms(aki).sees("An opponent was found");
    assert_eq!(board.seat(&bot.dms(aki), aki).seats_route()["game"], route["game"]);
}

#[test]
fn a_slow_search_in_japanese_gets_its_dm_in_japanese() {
    let (bot, aki) = (Bot::started(), User { locale: "ja", ..User::new() });
    let looking = bot.table().run(aki, "numeron find clock:1d").private("DM でお知らせします");
    assert!(looking.text().contains("対戦が始まったら") && !looking.text().contains("対局"));
    bot.sql().run("UPDATE searches SET expires_at = expires_at - 4 * 86400000");
    let expired = bot.dms(aki).sees("3日待っても対戦相手が見つからなかった");
    assert!(expired.control("もう一度探す").is_some());
}
