//! Tests the home page, and starting games from it.

use serde_json::{Value, json};

use super::start_board;
use crate::loopback::board::Tab;

fn home(tab: &mut Tab) -> Value {
    tab.open(json!({ "page": "home" }))["page"].take()
}

fn started(tab: &mut Tab, start: &Value) -> Value {
    tab.start(start.clone());
    tab.page["game"].clone()
}

#[test]
fn the_home_page_follows_the_daily_and_knows_a_newcomer() {
    let (mut bot, board) = start_board();
    let (mut scout, mut aki) = (board.guest("Ben"), board.guest("Aki"));
    scout.start(json!({ "kind": "daily" }));
    scout.does(json!({ "kind": "quit" }));
    scout.until("/end/headline", "Not solved");
    let secret = scout.page["sides"]["guest"]["secret"].as_str().unwrap().to_owned();
    assert!(home(&mut scout)["daily"]["status"].to_string().contains("is over"));

    let page = home(&mut aki);
    assert!(page["newcomer"] == true && page["daily"].is_null(), "{page}");
    let game = started(&mut aki, &json!({ "kind": "daily" }));
    aki.play(if secret == "012" { "345" } else { "012" });
    let daily = home(&mut aki)["daily"].take();
    assert!(daily["game"] == game && daily["over"] == false, "{daily}");
    assert!(daily["status"].to_string().contains("1 call so far"), "{daily}");

    aki.start(json!({ "kind": "daily" }));
    aki.play(&secret);
    let page = home(&mut aki);
    assert!(page["newcomer"] == false && page["daily"]["game"] == game, "{page}");
    assert!(page["daily"]["status"].to_string().contains("solved it in 2 calls"), "{page}");
    assert!((1..=86_400_000).contains(&page["daily"]["renews"].as_i64().unwrap()));

    bot.stop(rustix::process::Signal::TERM);
    bot.sql().run("UPDATE games SET number = number - 1");
    bot.start();
    assert!(home(&mut board.tab_with(&aki.pass))["daily"].is_null());
}

#[test]
fn a_start_reopens_or_replaces_an_unplayed_game_of_its_kind() {
    let (bot, board) = start_board();
    let mut aki = board.guest("Aki");
    let starts = |digits| {
        [
            json!({ "kind": "practice", "level": "easy", "terms": { "digits": digits } }),
            json!({ "kind": "puzzle", "digits": digits }),
            json!({ "kind": "invite", "terms": { "digits": digits } }),
        ]
    };
    let first = starts("three").map(|start| started(&mut aki, &start));
    assert_eq!(starts("three").map(|start| started(&mut aki, &start)), first);
    let second = starts("four").map(|start| started(&mut aki, &start));
    let page = home(&mut aki);
    let listed = Vec::from_iter(page["games"].as_array().unwrap().iter().map(|game| &game["game"]));
    assert_eq!(listed, second.each_ref());
    assert!(page["inviting"] == true && page["newcomer"] == true, "{page}");
    assert_eq!(bot.sql().number("SELECT count(*) FROM games WHERE result = 'void'"), 3);
    aki.open(json!({ "page": "game", "game": first[1] }));
    assert_eq!(aki.page["end"]["headline"], "No result");
    assert!(aki.page["end"]["verdict"].to_string().contains("A new game took the place"));
}

#[test]
fn a_start_leaves_alone_a_game_that_is_played_or_accepted() {
    let (_bot, board) = start_board();
    let (mut aki, mut ben) = (board.guest("Aki"), board.guest("Ben"));
    let puzzle = json!({ "kind": "puzzle", "number": 15, "digits": "three" });
    aki.start(puzzle.clone());
    aki.play("123");
    aki.start(puzzle);
    aki.invite(&mut ben, json!({}));
    aki.start(json!({ "kind": "invite", "terms": {} }));
    assert_eq!(home(&mut aki)["games"].as_array().unwrap().len(), 4);
}
