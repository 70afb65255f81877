//! The rating across the bot, its leaderboard, and blocking an opponent from the queue.

use serde_json::json;

use crate::loopback::{Bot, Discord, Message, Table, User};

/// The two find each other, and the second resigns. Returns the result as the first one sees it.
fn meet(players: [(&Table, User); 2]) -> Message {
    for (table, player) in players {
        table.run(player, "numeron find items:none");
    }
    for (table, player) in players {
        let asked = table.newest("the secrets", |message| message.control("Random").is_some());
        table.press_on(player, &asked, "Random").private("Your secret is");
    }
    let [(table, _), (losers_table, loser)] = players;
    losers_table.sees("goes first");
    losers_table.run(loser, "numeron resign");
    table.sees("Ratings across the bot")
}

#[test]
fn the_leaderboard_names_only_who_agrees_and_never_by_id() {
    let bot = Bot::started();
    let (here, there, aki, ben) = (bot.table(), bot.table(), User::new(), User::new());
    let result = meet([(&here, aki), (&there, ben)]);
    here.run(aki, "numeron stats").private("Your rating across the bot");
    here.run(aki, "numeron leaderboard").public("Nobody here has a rated game");

    let anonymous_rows = || {
        let seen = there.run(ben, "numeron leaderboard everywhere:true").private("rank 2");
        println!("{}", seen.text());
        assert!(!seen.body.to_string().contains(&format!("<@{}>", aki.id)));
        seen.text().replace("You appear here as Anonymous", "").matches("Anonymous").count()
    };
    assert_eq!(anonymous_rows(), 2);
    let own = here.press_on(aki, &result, "Leaderboard").private("You appear here as Anonymous");
    let mut agreeing = here.control(aki, &own, &["Show my name"]);
    agreeing.wire["member"]["nick"] = "Nickname".into();
    let named = here.ask(&agreeing).private("can see you here as");
    assert!(!named.text().contains("Nickname"), "{}", named.text());
    assert_eq!(anonymous_rows(), 1);
    here.press_on(aki, &named, "Hide my name").private("You appear here as Anonymous");
    assert_eq!(anonymous_rows(), 2);
}

#[test]
fn a_block_is_private_outlasts_forgetting_and_can_be_undone_on_the_web() {
    let mut bot = Bot::new(Discord::start(1));
    let board = bot.board();
    bot.start();
    let (here, there, aki, ben) = (bot.table(), bot.table(), User::new(), User::new());
    let result = meet([(&here, aki), (&there, ben)]);
    let mut tab = board.seat(&here, aki);
    here.press_on(User::new(), &result, "Block").private("not");
    let blocked = here.press_on(aki, &result, "Block").private("never be paired again");
    for message in [&result, &blocked] {
        assert!(message.controls().all(|it| !it.to_string().contains(&ben.id.to_string())));
    }
    let own = there.run(ben, "numeron games").private("no game running");
    there.press_on(ben, &own, "Blocked players").private("blocked 0 of at most 100");
    let confirm = there.run(ben, "numeron forget").private("");
    let delete = confirm.controls().next().unwrap()["label"].as_str().unwrap();
    there.press_on(ben, &confirm, delete);

    tab.open(json!({ "page": "blocks", "game": null }));
    let row = tab.page["rows"][0].clone();
    assert_eq!(row[1], "a former player");
    tab.ask(json!({ "ask": "block", "game": row[0], "on": false }));
    here.press_on(aki, &blocked, "Blocked players").private("blocked 0 of");
    tab.ask(json!({ "ask": "showName", "on": true }));
    tab.open(json!({ "page": "leaderboard" }));
    assert_eq!(tab.page["naming"], json!(["Hide my name", false]));
}
