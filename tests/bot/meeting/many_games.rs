//! One player with several games at once.

use serde_json::json;

use crate::loopback::{Bot, Discord, User};

#[test]
fn the_list_has_games_dares_and_the_search_with_what_is_due_first() {
    let mut bot = Bot::new(Discord::start(1));
    let board = bot.board();
    bot.start();
    let (aki, ben) = (User::new(), User::new());
    let [open, invited, dared, searched] = [(); 4].map(|()| bot.table());
    open.run(aki, "numeron games").private("no game running");
    open.run(aki, "numeron open clock:1d");
    invited.run(ben, &format!("numeron challenge opponent:{} clock:1d", aki.id));
    dared.submit(aki, &dared.run(aki, "numeron dare"), &["846"]).private("846");
    searched.run(aki, "numeron find clock:1d").private("Nobody else is waiting");
    let dms = bot.dms(aki);
    let attempt = dms.run(aki, "numeron daily").private("Daily");
    bot.restart();

    let home = open.run(aki, "numeron play").private("Daily");
    let list = open.press_on(aki, &home, "My games").private("Your games");
    let text = list.text();
    println!("{text}");
    let line_of = |part: &str| text.lines().position(|line| line.contains(part)).expect(part);
    let lines = [&invited, &open, &dared, &searched]
        .map(|table| line_of(&format!("<#{}>", table.channel.id)));
    assert!(lines.is_sorted(), "{text}");
    assert_eq!(
        ["You are challenged", "Waiting", "Your 3-digit dare", "Your search"].map(line_of),
        lines
    );
    let label = |control: &serde_json::Value| control["label"].as_str().unwrap().to_owned();
    let daily = list.controls().map(label).find(|label| label.ends_with("Open")).unwrap();
    open.press_on(aki, &list, &daily).private("Daily");
    let here =
        format!("SELECT count(*) FROM games WHERE kind = 'daily' AND room = {}", open.channel.id);
    assert_eq!(bot.sql().number(&here), 1);

    let (_, link) =
        dms.press_on(aki, &attempt, "Open board").private("Play this game on the web board").link();
    let mut tab = board.tab().signed_in(json!({ "ask": "redeem", "link": link }));
    tab.open(json!({ "page": "home" }));
    let games = tab.page["games"].as_array().unwrap();
    let due = Vec::from_iter(games.iter().map(|game| game["due"] == true));
    assert_eq!(due, [true, true, false]);
    assert_eq!(tab.page["dares"].as_array().unwrap().len(), 1);
    assert!(tab.page["search"].is_array());
}

#[test]
fn a_long_list_has_pages() {
    let bot = Bot::started();
    let (aki, table) = (User::new(), bot.table());
    for _ in 0..11 {
        bot.table().run(aki, "numeron puzzle");
    }
    let first = table.run(aki, "numeron games").private("10. ");
    assert!(!first.text().contains("11. "));
    table.press_on(aki, &first, "Next").private("11. ");
}

#[test]
fn a_call_goes_to_the_solo_game_until_the_invitation_is_accepted_and_then_asks() {
    let bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    let invitation = table.run(aki, "numeron open clock:1d items:none").public("3 digits");
    table.run(aki, "numeron puzzle number:15").public("15");
    table.call(aki, "123").public("123 → 0EAT 0BITE");

    table.press_on(ben, &invitation, "Accept");
    table.hide(aki, ben, "253");
    let question = table.call(aki, "905").private("Which one is your call");
    println!("{}", question.text());
    let labels = Vec::from_iter(question.controls().map(|it| it["label"].as_str().unwrap()));
    assert_eq!(table.announcements("905 →"), 0);
    table.press_on(aki, &question, labels[1]);
    table.sees("905 → 3EAT 0BITE");
}
