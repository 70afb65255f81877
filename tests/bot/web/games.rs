//! Tests games that are played on the web, wholly or in part.

use serde_json::{Value, json};

use super::{assert_refused, duel, start_board};
use crate::loopback::{Bot, TournamentDriver, User, board::hide};

#[test]
fn a_player_moves_between_the_chat_and_the_web_and_the_channel_hears_it_all() {
    let (bot, board) = start_board();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    let mut tab = board.seat(&table, first);
    tab.play("123");
    assert_eq!(table.sees("123 → 1EAT 1BITE").pings(), [second.id]);
    table.call(second, "987").public("to call");
    tab.until("/rows/1/call/number", "987");
    table.run(first, "item slash").public("SLASH");
    tab.until("/turn/step", "call");
    tab.play("253");
    table.sees(&format!("{first} wins"));
    assert_eq!(tab.page["end"]["winner"], tab.page["seat"]);
    assert_eq!(bot.sql().number("SELECT count(*) FROM ratings"), 2);
}

#[test]
fn the_notes_are_those_of_the_chat() {
    let (bot, board) = start_board();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let mut tab = board.seat(&table, first);
    tab.does(json!({ "kind": "mark", "marks": [{ "digit": 5, "place": 3, "present": true }] }));
    let pad = table.press(first, "Notes").private(". . . . . O . . . . #3");
    let pad = table.press_on(first, &pad, "Keys mark: not in the secret").private("Notes");
    table.press_on(first, &pad, "7").private("Notes");
    tab.until("/notes/rows/0/7", "out");
    assert_refused(tab.tries(json!({ "kind": "assist", "on": true })), "no hints in a duel");
}

#[test]
fn one_request_sets_every_mark_or_none() {
    let (_bot, board) = start_board();
    let [mut first, _] = duel(board, "25307");
    let mark = |digit, place| json!({ "digit": digit, "place": place, "present": false });
    let mut request = |marks: &[Value]| first.tries(json!({ "kind": "mark", "marks": marks }));
    for marks in [vec![mark(1, 0), mark(10, 0)], vec![mark(1, 6)], vec![mark(1, 0); 61]] {
        assert!(request(&marks)["refused"].is_object());
    }
    first.open(first.seats_route());
    assert_eq!(first.page["notes"]["rows"][0][1], "");
    let all = Vec::from_iter((0..60).map(|cell| mark(cell % 10, cell / 10)));
    first.does(json!({ "kind": "mark", "marks": all }));
    first.until("/notes/rows", json!(vec![["out"; 10]; 6]));
}

#[test]
fn a_request_that_is_sent_again_does_nothing_twice() {
    let (mut bot, board) = start_board();
    let mut aki = board.guest("Aki");
    let puzzle = json!({ "kind": "puzzle", "number": 15, "digits": "three" });
    let start = json!({ "ask": "start", "nonce": "one tap", "start": puzzle });
    let game = aki.ask(start.clone())["game"].take();
    let route = json!({ "page": "game", "game": game });
    aki.open(route.clone());
    let call = json!({ "kind": "play", "progress": aki.page["progress"], "move": "123" });
    aki.does(call.clone());

    bot.restart();
    let mut aki = board.tab_with(&aki.pass);
    assert_eq!(aki.ask(start)["game"], game);
    aki.open(route);
    assert_eq!(aki.tries(call)["refused"]["stale"], true);
    assert_eq!(aki.page["rows"].as_array().unwrap().len(), 1);
    assert_eq!(bot.sql().number("SELECT count(*) FROM games"), 1);
}

#[test]
fn guests_play_a_drafted_match_and_a_rematch_unrated_and_unannounced() {
    let (bot, board) = start_board();
    let mut tabs = ["Aki", "Ben"].map(|name| board.guest(name));
    let [aki, ben] = &mut tabs;
    aki.invite(ben, json!({ "items": "draft", "best_of": "three" }));
    assert_refused(aki.tries(json!({ "kind": "draft", "hand": "slash,highlow,double" })), "SLASH");
    for game in 1..=3 {
        for tab in &mut tabs {
            tab.does(json!({ "kind": "draft", "hand": "slash,double,change" }));
        }
        tabs = hide(tabs, "253");
        tabs[0].play("253");
        for tab in &mut tabs {
            tab.until("/stage", "over");
            if game < 3 {
                tab.until("/end/next/offered", false);
                tab.open(json!({ "page": "game", "game": tab.page["end"]["next"]["game"] }));
            }
        }
    }
    let [winner, loser] = &mut tabs;
    assert_eq!(winner.page["sides"][winner.page["seat"].as_str().unwrap()]["wins"], 2);
    let rematch = loser.does(json!({ "kind": "rematch" }))["game"].take();
    winner.until("/end/next/offered", true);
    assert_eq!(winner.does(json!({ "kind": "rematch" }))["game"], rematch);
    winner.open(json!({ "page": "game", "game": rematch }));
    assert_eq!(winner.page["stage"], "drafting");
    assert_eq!(bot.sql().number("SELECT count(*) FROM ratings"), 0);
    assert!(bot.discord.requests("/channels").is_empty());
}

#[test]
fn whoever_still_looks_at_the_last_result_hears_that_the_match_was_conceded() {
    let (_bot, board) = start_board();
    let (mut host, mut guest) = (board.guest("Aki"), board.guest("Ben"));
    host.invite(&mut guest, json!({ "items": "none", "fair": false, "best_of": "three" }));
    let [mut ahead, mut behind] = hide([host, guest], "253");
    ahead.play("253");
    behind.until("/stage", "over");
    behind.open(json!({ "page": "game", "game": behind.page["end"]["next"]["game"] }));
    assert_eq!(behind.page["betweenGames"], true);
    behind.does(json!({ "kind": "quit", "progress": behind.page["progress"] }));
    behind.until("/end/winner", ahead.page["seat"].clone());
    ahead.until("/end/next", json!(null));
    ahead.open(ahead.seats_route());
    let story = ahead.page["end"]["story"].to_string();
    assert!(
        story.contains("has conceded the match") && story.contains("takes the match"),
        "{story}"
    );
}

#[test]
fn a_guests_clock_runs_out_like_any_other() {
    let (mut bot, board) = start_board();
    let [first, _] = duel(board, "253");
    assert!(first.page["clock"][0].as_u64().unwrap() > 500_000);
    bot.pass(700);
    let mut back = board.tab_with(&first.pass);
    back.open(first.spectators_route());
    back.until("/stage", "over");
    assert!(back.page["end"]["verdict"].to_string().contains("ran out of time"));
}

#[test]
fn a_guests_daily_has_another_secret_than_the_ranked_one() {
    let (bot, board) = start_board();
    let tabs = [board.activity(&bot.table(), User::new()), board.guest("Aki"), board.guest("Ben")];
    let [ranked, aki, ben] = tabs.map(|mut tab| {
        tab.start(json!({ "kind": "daily" }));
        tab.does(json!({ "kind": "quit" }));
        tab.until("/stage", "over");
        tab.page["sides"]["guest"]["secret"].as_str().unwrap().to_owned()
    });
    assert!(aki == ben && aki != ranked);
}

#[test]
fn analysis_is_bounded_and_closed_during_a_duel_or_a_daily() {
    let (_bot, board) = start_board();
    let route = |clues: &[&str]| json!({ "page": "analysis", "digits": "three", "items": "none", "clues": clues });
    let mut aki = board.guest("Aki");
    aki.open(route(&["012=0-1"]));
    assert_eq!(aki.page["findings"]["numbers"].as_str().unwrap().len(), 3 * 252);
    aki.open(route(&["012=1-2"]));
    assert_eq!(aki.page["findings"]["numbers"], ["021", "102", "210"].concat());
    aki.open(route(&["012=1-2", "012=0-0"]));
    assert_eq!(aki.page.get("findings"), Some(&Value::Null));
    assert_eq!([&aki.page["rows"][0][1], &aki.page["rows"][1][1]], [&json!(3), &Value::Null]);
    assert_refused(aki.open(route(&["012=0-0"; 31])), "30 clues at most");
    assert_refused(aki.open(route(&["0123=0-0", "<b>"])), "does not exist, or you cannot open it");
    aki.start(json!({ "kind": "daily" }));
    assert_refused(aki.open(route(&[])), "daily puzzle is unfinished");

    let [mut first, _] = duel(board, "253");
    assert_refused(first.open(route(&[])), "you are in a duel");
    assert_refused(board.tab().open(route(&[])), "not signed in");
}

#[test]
fn a_tournaments_link_follows_it_to_the_title() {
    let (bot, board) = start_board();
    let mut field = TournamentDriver::gather(bot.table(), 4, "");
    field.order("start");
    field.opened(2);
    let standings = field.channel.run(field.host, "tournament standings").message.unwrap();
    let link = field.channel.press_on(User::new(), &standings, "Open board").private("live");
    let (event, key) = link.link();
    let mut tab = board.tab();
    assert_refused(
        tab.open(json!({ "page": "game", "game": event, "key": key })),
        "does not exist, or you cannot open it",
    );
    tab.open(json!({ "page": "event", "event": event, "key": key }));
    let live = &tab.page["bracket"][0]["ties"][0]["live"];
    let watched = board.tab().open(json!({ "page": "game", "game": live[0], "key": live[1] }));
    assert_eq!(watched["page"]["stage"], "hiding");
    field.play_out();
    tab.until("/bracket/1/ties/0/winner", "host");
}

#[test]
fn without_a_board_the_chat_offers_none() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let asking = table.sees("to call");
    assert!(asking.control("Open board").is_none());
    table.ask(&table.forged(first, &asking, "web:g1")).private("switched off");
}

#[test]
fn a_page_has_its_prompt_and_only_the_player_to_move_has_legal_moves() {
    let (_bot, board) = start_board();
    let [mut first, second] = duel(board, "253");
    assert_eq!(first.page["prompt"], "Your turn");
    assert!(second.page["prompt"].as_str().unwrap().ends_with("to call"));
    assert!(second.page["legal"].is_null());
    assert_eq!(first.page["legal"]["items"], first.page["sides"]["host"]["dealt"]);
    let changes = json!([[0, 1, 2, 4], [5, 6, 7, 8, 9], [0, 1, 3, 4]]);
    assert_eq!(first.page["legal"]["changes"], changes);
    first.play("slash");
    assert_eq!(first.page["legal"]["items"], json!([]));
    assert!(
        first.page["legal"]["itemsBlocked"].as_str().unwrap().starts_with("Only one item per turn")
    );
}
