//! Tests that no browser is sent anything that its viewer may not know.

use rustix::process::Signal;
use serde_json::json;

use super::{assert_refused, duel, start_board, start_board_with};
use crate::{holds, loopback::User};

#[test]
fn no_secret_or_note_of_another_seat_is_on_the_wire_before_the_end() {
    let (mut bot, board) = start_board_with(&[("RUST_LOG", "trace,tungstenite=trace,axum=trace")]);
    let [mut aki, mut ben] = ["Aki", "Ben"].map(|name| board.guest(name));
    aki.invite(&mut ben, json!({ "digits": "five" }));
    let (mut stranger, mut watcher) = (board.tab(), board.guest("Cho"));
    for tab in [&mut stranger, &mut watcher] {
        tab.open(aki.spectators_route());
    }
    aki.does(json!({ "kind": "hide", "secret": "47205" }));
    ben.does(json!({ "kind": "hide", "secret": "81936" }));
    aki.does(json!({ "kind": "mark", "marks": [{ "digit": 5, "place": 0, "present": false }] }));
    aki.until("/notes/rows/0/5", "out");
    ben.until("/stage", "playing");
    if aki.page["turn"]["actor"] != "host" {
        ben.play("01234");
    }
    aki.play("shuffle=50274");
    aki.play("56789");
    ben.play("change=2:0");
    ben.play("12345");

    let progress = ben.page["progress"].clone();
    let review = json!({ "page": "review", "game": aki.page["game"], "key": aki.page["key"] });
    let (akis, bens) = (["47205", "50274"], ["81936", "80936"]);
    let all = [akis, bens].concat();
    for (tab, hidden) in
        [(&mut aki, &bens[..]), (&mut ben, &akis), (&mut stranger, &all), (&mut watcher, &all)]
    {
        tab.until("/progress", progress.clone());
        tab.tries(json!({ "kind": "seal" }));
        tab.tries(json!({ "kind": "hint", "reveal": true }));
        assert!(tab.open(review.clone())["page"].is_null());
        tab.open(json!({ "page": "record" }));
        tab.open(json!({ "page": "home" }));
        assert!(hidden.iter().all(|secret| !holds(&tab.heard, secret)), "{}", tab.heard);
    }
    assert!(holds(&aki.heard, "50274") && holds(&ben.heard, "80936"));
    assert!([&ben, &stranger, &watcher].iter().all(|tab| !tab.heard.contains("\"out\"")));

    aki.open(json!({ "page": "game", "game": review["game"] }));
    aki.play("80936");
    stranger.open(aki.spectators_route());
    assert_eq!(stranger.page["sides"]["host"]["secret"], "50274");
    bot.stop(Signal::TERM);
    let log = bot.log();
    assert!(all.iter().chain([&&*aki.pass]).all(|secret| !holds(&log, secret)), "{log}");
}

#[test]
fn the_bots_secret_and_salt_come_only_with_the_end() {
    let (_bot, board) = start_board();
    let mut aki = board.guest("Aki");
    aki.start(json!({ "kind": "practice", "level": "easy", "terms": { "digits": "five" } }));
    aki.does(json!({ "kind": "hide", "secret": "47205" }));
    aki.until("/turn/actor", "host");
    aki.does(json!({ "kind": "seal" }));
    let before = aki.heard.clone();
    aki.does(json!({ "kind": "quit" }));
    aki.until("/stage", "over");
    let proof = aki.does(json!({ "kind": "seal" })).to_string();
    let secret = aki.page["sides"]["guest"]["secret"].as_str().unwrap();
    let salt = proof.split_once(&format!("{secret}:")).expect(&proof).1;
    let salt = &salt[..salt.find(|c: char| !c.is_ascii_hexdigit()).unwrap()];
    assert!(salt.len() >= 32 && !before.contains(salt), "{proof}");
    assert!(!before.contains(&format!("\"secret\":\"{secret}\"")) || secret == "47205");
}

#[test]
fn a_key_opens_one_game_and_gives_no_seat() {
    let (bot, board) = start_board();
    let ([one, _], [other, _]) = (duel(board, "253"), duel(board, "253"));
    let mut cho = board.guest("Cho");
    for key in [&other.page["key"], &json!(null), &json!("0".repeat(32)), &json!("é")] {
        let route = json!({ "page": "game", "game": one.page["game"], "key": key });
        assert_refused(cho.open(route), "does not exist, or you cannot open it");
    }
    cho.open(one.spectators_route());
    assert_eq!(cho.page["gallery"]["left"], json!({ "host": 720, "guest": 720 }));
    let call = json!({ "kind": "play", "progress": cho.page["progress"], "move": "253" });
    for deed in [call, json!({ "kind": "quit" }), json!({ "kind": "mark", "marks": [] })] {
        assert_refused(cho.tries(deed), "not a player");
    }

    // A challenge in a channel is for those who are in it.
    let table = bot.table();
    table.run(User::new(), "numeron open").public("Anyone");
    let (game, key) = table.press(User::new(), "Open board").private("Watch this game").link();
    cho.open(json!({ "page": "game", "game": game, "key": key }));
    assert_refused(cho.tries(json!({ "kind": "accept", "key": key })), "for someone else");
}

#[test]
fn a_private_games_review_is_shared_only_while_both_agree() {
    let (bot, board) = start_board();
    let [mut first, mut second] = duel(board, "253");
    first.play("253");
    let review = json!({ "page": "review", "game": first.page["game"], "key": first.page["key"] });
    for tab in [&mut first, &mut second] {
        assert_refused(board.tab().open(review.clone()), "have not shared");
        assert!(tab.open(review.clone())["page"]["share"]["key"].is_null());
        tab.does(json!({ "kind": "share", "agreed": true }));
    }
    let spectators = board.tab().open(review.clone())["page"].clone();
    assert!(spectators["share"].is_null(), "a link that expires leads to none that lasts");
    let lasting = first.open(review.clone())["page"]["share"]["key"].clone();
    assert!(lasting.is_string() && lasting != review["key"]);
    let review = json!({ "page": "review", "game": review["game"], "key": lasting });
    let shared = board.tab().open(review.clone())["page"].clone();
    assert_eq!(
        (&shared["moves"][0]["row"]["call"]["eat"], &shared["share"]["key"]),
        (&json!(3), &lasting)
    );
    second.does(json!({ "kind": "share", "agreed": false }));
    assert_refused(board.tab().open(review), "have not shared");

    let table = bot.table();
    let mut tab = board.seat(&table, table.duel("253", "").0);
    tab.play("253");
    tab.open(json!({ "page": "review", "game": tab.page["game"] }));
    let link =
        json!({ "page": "review", "game": tab.page["game"], "key": tab.page["share"]["key"] });
    assert_eq!(board.tab().open(link)["page"]["page"], "review");
}

#[test]
fn a_spectators_link_or_a_stream_shows_a_player_no_secret_but_the_way_to_their_seat() {
    let (_bot, board) = start_board();
    let [first, _] = duel(board, "47205");
    let stream = json!({ "page": "game", "game": first.page["game"], "stream": true });
    let stranger = board.tab().open(first.spectators_route())["page"].take();
    for route in [first.spectators_route(), stream] {
        let mut tab = board.tab_with(&first.pass);
        tab.open(route);
        assert!(!holds(&tab.heard, "47205"), "{}", tab.heard);
        assert_eq!([&tab.page["awayFromSeat"], &stranger["awayFromSeat"]], [true, false]);
        for part in ["seat", "sides", "notes", "gallery", "key"] {
            assert_eq!(tab.page[part], stranger[part], "{part}");
        }
        tab.open(first.seats_route());
        assert!(holds(&tab.heard, "47205"));
    }
}

#[test]
fn a_player_who_watches_their_own_duel_in_the_activity_cannot_predict() {
    let (bot, board) = start_board();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let (game, key) = table.press(User::new(), "Open board").private("Watch this game").link();
    let mut tab = board.activity(&table, first);
    tab.open(json!({ "page": "game", "game": game, "key": key }));
    assert!(tab.page["seat"].is_null() && tab.page["gallery"]["predicts"] == false, "{}", tab.page);
}

#[test]
fn the_stream_view_of_a_daily_does_not_count_the_numbers_that_are_left() {
    let (_bot, board) = start_board();
    let mut aki = board.guest("Aki");
    aki.start(json!({ "kind": "daily" }));
    aki.open(json!({ "page": "game", "game": aki.page["game"], "stream": true }));
    assert_eq!(aki.page["stage"], "playing");
    assert!(aki.page["seat"].is_null() && aki.page["gallery"].is_null(), "{}", aki.page);
}
