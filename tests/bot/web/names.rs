//! Tests that the names on an open page are kept up to date.

use serde_json::json;

use super::{duel, start_board};
use crate::loopback::{Fault, TournamentDriver, User, board::Tab};

/// Reads on until the open page no longer holds the name.
#[track_caller]
fn wait_until_name_is_gone(tab: &mut Tab, name: &str) {
    while tab.page.to_string().contains(name) {
        tab.hear().unwrap_or_else(|why| panic!("{why}, and {name} is still in {}", tab.page));
    }
    assert!(tab.page.to_string().contains("a former player"), "{}", tab.page);
}

#[test]
fn a_forgotten_guest_leaves_every_page_that_is_open() {
    let (_bot, board) = start_board();
    let [mut first, mut second] = duel(board, "253");
    let name = first.page["sides"][first.page["seat"].as_str().unwrap()]["name"].clone();
    let name = name.as_str().unwrap();
    first.play("253");
    second.until("/stage", "over");
    let review = json!({ "page": "review", "game": first.page["game"] });
    let routes =
        [second.seats_route(), second.spectators_route(), review, json!({ "page": "record" })];
    let mut tabs = routes.map(|route| {
        let mut tab = board.tab_with(&second.pass);
        assert!(tab.open(route).to_string().contains(name));
        tab
    });
    first.ask(json!({ "ask": "forget" }));
    tabs.iter_mut().for_each(|tab| wait_until_name_is_gone(tab, name));
}

#[test]
fn a_forgotten_player_leaves_a_finished_tournaments_page_and_the_cache_of_names() {
    let (bot, board) = start_board();
    let (channel, players) =
        (bot.table(), vec![User::new(), User::new(), User::new(), User::new()]);
    let leaver = players[0];
    bot.discord.world().names.insert(leaver.id, "Leaver".into());
    let mut field = TournamentDriver::of(channel.clone(), players, "");
    field.order("start");
    let (event, key) = field.channel.press(field.host, "Open board").private("live").link();
    field.play_out();
    let mut watcher = board.tab();
    let page = watcher.open(json!({ "page": "event", "event": event, "key": key }));
    assert!(page.to_string().contains("Leaver"), "{page}");

    let mut own = board.activity(&channel, leaver);
    bot.discord.world().names.insert(leaver.id, "Newcomer".into());
    own.ask(json!({ "ask": "forget" }));
    wait_until_name_is_gone(&mut watcher, "Leaver");
    let mut back = board.activity(&channel, leaver);
    assert_eq!(back.hello(&back.pass.clone())["name"], "Newcomer");
}

#[test]
fn a_name_that_could_not_be_fetched_arrives_without_a_reload() {
    let (bot, board) = start_board();
    let (table, aki) = (bot.table(), User::new());
    bot.discord.world().names.insert(aki.id, "Aki".into());
    table.duel_between(aki, User::new(), "253", "");
    let (game, link) =
        table.press(aki, "Open board").private("Play this game on the web board").link();
    for route in [format!("/members/{}", aki.id), format!("/users/{}", aki.id)] {
        bot.discord.fail(route, usize::MAX, Fault::Status(500));
    }
    let mut tab = board.tab().signed_in(json!({ "ask": "redeem", "link": link }));
    tab.open(json!({ "page": "game", "game": game }));
    assert!(tab.page["sides"]["host"]["name"] == "Player" && !tab.heard.contains("Aki"));

    bot.discord.clear_faults();
    tab.until("/sides/host/name", "Aki");
    assert!(tab.heard.contains(r#""ownName":"Aki""#), "{}", tab.heard);
}

#[test]
fn a_search_right_after_the_welcome_stores_no_nickname() {
    let (bot, board) = start_board();
    let aki = User::new();
    bot.discord.world().names.insert(aki.id, "Aki".into());
    bot.discord.world().nicknames.insert(aki.id, "Nickname".into());
    let mut tab = board.activity(&bot.table(), aki);
    assert_eq!(tab.hello(&tab.pass.clone())["name"], "Nickname");
    let find = json!({ "kind": "find", "nonce": "1", "terms": { "clock": "minute" } });
    tab.ask(json!({ "ask": "queue", "action": find }));
    assert_eq!(bot.sql().number("SELECT count(*) FROM searches WHERE name = 'Aki'"), 1);
}
