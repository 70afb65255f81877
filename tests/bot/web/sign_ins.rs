//! Tests sign-in links, sessions and guests.

use rustix::process::Signal;
use serde_json::json;

use super::{assert_refused, duel, start_board, start_board_with};

#[test]
fn a_link_works_once_survives_a_look_and_is_stored_as_a_hash() {
    let (mut bot, board) = start_board();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let (_, link) = table.press(first, "Open board").private("works once").link();
    let mut tab = board.tab();
    assert!(tab.hello(&link).is_null(), "a link is no session");
    assert_eq!(tab.open(json!({ "page": "enter", "link": link }))["page"]["name"], "# @here");
    let redeem = json!({ "ask": "redeem", "link": link });
    let pass = tab.signed_in(redeem.clone()).pass;
    assert_refused(board.tab().ask(redeem), "has been used");
    assert_refused(board.tab().ask(json!({ "ask": "redeem", "link": pass })), "has been used");

    bot.stop(Signal::TERM);
    let stored = String::from_utf8_lossy(&bot.stored()).into_owned();
    assert!(
        [&link, &pass].iter().all(|token| !stored.contains(*token) && !bot.log().contains(*token))
    );
}

#[test]
fn links_and_sessions_expire() {
    let (bot, board) = start_board();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let pass = board.seat(&table, first).pass;
    let (_, link) = table.press(first, "Open board").private("10 minutes").link();
    let age = |minutes: u64| {
        bot.sql().run(&format!("UPDATE sign_ins SET expires = expires - {}", minutes * 60_000));
    };
    age(10);
    assert_refused(board.tab().ask(json!({ "ask": "redeem", "link": link })), "has expired");
    assert!(board.tab().hello(&pass).is_object());
    age(30 * 24 * 60);
    assert!(board.tab().hello(&pass).is_null());
}

#[test]
fn signing_out_ends_one_browser_and_forgetting_ends_all() {
    let (bot, board) = start_board();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let [mut phone, mut desk] = [(); 2].map(|()| board.seat(&table, first));
    let mut second_tab = board.tab_with(&phone.pass);
    phone.ask(json!({ "ask": "signOut" }));
    assert_eq!(second_tab.hear().unwrap_err(), "signed out");
    assert!(board.tab().hello(&phone.pass).is_null());
    desk.play("123");

    let asked = table.run(first, "numeron forget").message.unwrap();
    let confirm = asked.controls().next().unwrap()["label"].as_str().unwrap();
    table.press_on(first, &asked, confirm);
    while desk.hear().is_ok() {}
    assert!(board.tab().hello(&desk.pass).is_null());
    assert_eq!(bot.sql().number("SELECT count(*) FROM sign_ins"), 0);
}

#[test]
fn a_guest_who_deletes_their_data_resigns_and_leaves_no_name() {
    let (bot, board) = start_board();
    let [mut first, mut second] = duel(board, "253");
    let name = first.hello(&first.pass.clone())["name"].take();
    first.start(json!({ "kind": "puzzle", "digits": "three" }));
    first.ask(json!({ "ask": "forget" }));
    second.until("/end/winner", second.page["seat"].clone());
    second.open(second.spectators_route());
    assert!(!second.page.to_string().contains(name.as_str().unwrap()), "{}", second.page);
    assert!(board.tab().hello(&first.pass).is_null());
    let rows = ["guests", "sign_ins", "games"];
    assert_eq!(
        rows.map(|table| bot.sql().number(&format!("SELECT count(*) FROM {table}"))),
        [1; 3]
    );
}

#[test]
fn a_guest_needs_a_name_and_the_operators_permission() {
    let (_bot, board) = start_board();
    for name in ["", " \u{3000}", "\n", "\u{200B}", "\u{3164}\u{2800}", &"あ".repeat(25)] {
        assert_refused(
            board.tab().ask(json!({ "ask": "guest", "name": name })),
            "1 to 24 visible characters",
        );
    }
    let mut odd = board.guest("  **<b>`x`</b>** ");
    odd.start(json!({ "kind": "practice", "level": "easy", "terms": {} }));
    assert_eq!(odd.page["sides"]["host"]["name"], "**<b>`x`</b>**");
    assert!(odd.page["title"].to_string().contains("**<b>`x`</b>**"), "{}", odd.page["title"]);

    let (_bot, board) = start_board_with(&[("NUMERON_WEB_GUESTS", "")]);
    assert_refused(
        board.tab().ask(json!({ "ask": "guest", "name": "Aki" })),
        "Guests cannot play here",
    );
}

#[test]
fn a_link_whose_reply_was_lost_works_again_for_that_browser_alone() {
    let (mut bot, board) = start_board();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let (_, link) = table.press(first, "Open board").private("works once").link();
    let [own, other] = ["a", "b"].map(|letter| letter.repeat(48));
    let redeem = |retry: &str| json!({ "ask": "redeem", "link": link, "retry": retry });
    let enter = |retry: &str| json!({ "page": "enter", "link": link, "retry": retry });
    let lost = board.tab().signed_in(redeem(&own)).pass;

    bot.restart();
    assert_refused(board.tab().open(enter(&other)), "has been used");
    assert_refused(board.tab().ask(redeem(&other)), "has been used");
    assert_eq!(board.tab().open(enter(&own))["page"]["page"], "enter");
    let mut again = board.tab().signed_in(redeem(&own));
    assert_eq!(again.pass, lost);
    assert_eq!(bot.sql().number("SELECT count(*) FROM sign_ins"), 1);

    again.ask(json!({ "ask": "signOut" }));
    assert_refused(board.tab().ask(redeem(&own)), "has been used");
}

#[test]
fn a_guest_whose_reply_was_lost_is_made_once() {
    let (bot, board) = start_board();
    let guest = |retry: &str| json!({ "ask": "guest", "name": "Aki", "retry": retry });
    let [one, again, other] =
        ["a", "a", "b"].map(|letter| board.tab().signed_in(guest(&letter.repeat(48))).pass);
    assert!(one == again && one != other);
    assert_eq!(bot.sql().number("SELECT count(*) FROM guests"), 2);
    assert_eq!(board.tab().try_ask(guest("guessable")).unwrap_err(), "not a request");
}

#[test]
fn a_session_can_be_ended_by_its_token_from_a_socket_that_is_not_signed_in() {
    let (bot, board) = start_board();
    let table = bot.table();
    let mut seated = board.seat(&table, table.duel("253", "").0);
    let sign_out = json!({ "ask": "signOut", "pass": seated.pass });
    for _ in 0..2 {
        assert!(board.tab().ask(sign_out.clone())["done"].is_object());
    }
    let closed = std::iter::repeat_with(|| seated.hear()).find_map(Result::err);
    assert_eq!(closed.unwrap(), "signed out");
    assert!(board.tab().hello(&seated.pass).is_null());
}

#[test]
fn a_guests_link_signs_them_in_on_one_more_device_within_ten_minutes() {
    let (bot, board) = start_board();
    let mut phone = board.guest("Aki");
    let [link, late] = [(); 2].map(|()| phone.ask(json!({ "ask": "deviceLink" }))["link"].take());
    let enter = json!({ "page": "enter", "link": link });
    let offer = |own| json!({ "page": "enter", "name": "Aki", "guest": true, "own": own });
    assert_eq!(phone.open(enter.clone())["page"], offer(true));
    assert_eq!(board.guest("Aki").open(enter)["page"], offer(false));

    let redeem = |link| json!({ "ask": "redeem", "link": link });
    let desk = board.tab().signed_in(redeem(&link));
    assert_refused(board.tab().ask(redeem(&link)), "has been used");
    let age = |minutes: u64| {
        bot.sql().run(&format!("UPDATE sign_ins SET expires = expires - {}", minutes * 60_000));
    };
    age(10);
    assert_refused(board.tab().ask(redeem(&late)), "has expired");
    age(179 * 24 * 60);
    for pass in [&phone.pass, &desk.pass] {
        assert_eq!(board.tab().hello(pass)["name"], "Aki");
    }
}

#[test]
fn only_a_guest_can_make_a_link_for_another_device() {
    let (bot, board) = start_board();
    let (table, ask) = (bot.table(), json!({ "ask": "deviceLink" }));
    let (first, _) = table.duel("253", "");
    assert_refused(board.tab().ask(ask.clone()), "not signed in");
    for mut tab in [board.seat(&table, first), board.activity(&table, first)] {
        assert_refused(tab.ask(ask.clone()), "could not be read");
    }
}
