//! Tests the web server's origin check and its limits.

use serde_json::json;

use super::{assert_refused, start_board, start_board_with};
use crate::loopback::{BOT_ID, Fault, Monitor, User, until};

#[test]
fn only_its_own_page_may_open_a_socket() {
    let (_bot, board) =
        start_board_with(&[("NUMERON_PUBLIC_URL", "https://play.example.org/numeron")]);
    let from = |origin: &str| board.connect(&[("origin", origin)]).err();
    let framed = format!("https://{BOT_ID}.discordsays.com");
    assert_eq!(["https://play.example.org", &framed].map(from), [None; 2]);
    let others = ["https://example.org", "null", "https://1.discordsays.com", "http://127.0.0.1:1"];
    assert_eq!(others.map(from), [Some(403); 4]);
}

#[test]
fn the_page_comes_with_a_strict_policy() {
    let (_bot, board) = start_board_with(&[("DISCORD_CLIENT_SECRET", "")]);
    let page = Monitor(board.0).shows("/", "Numer0n");
    for part in ["default-src 'none'", "frame-ancestors 'none'", "no-referrer", "nosniff"] {
        assert!(page.contains(part), "no {part} in {page}");
    }
    Monitor(board.0).shows("/files/0/../../numeron.db", "404 Not Found");
}

#[test]
fn a_socket_is_closed_for_nonsense_a_long_message_or_a_flood() {
    let (_bot, board) = start_board();
    let after = |texts: &[String]| {
        let mut tab = board.tab();
        texts.iter().for_each(|text| tab.socket.write(text.as_str().into()).unwrap());
        tab.socket.flush().unwrap();
        let answers = std::iter::from_fn(|| tab.hear().ok()).count();
        assert!(!tab.socket.can_write() || tab.socket.read().is_err());
        answers
    };
    let ping = |padding| json!({ "id": 1, "ask": "ping", "": " ".repeat(padding) }).to_string();
    assert_eq!(after(&[ping(4000), "{}".into(), ping(0)]), 1);
    assert_eq!(after(&[ping(4096), ping(0)]), 0);
    assert!(after(&vec![ping(0); 1000]) < 1000);
}

#[test]
fn a_socket_that_says_nothing_is_dropped() {
    let (_bot, board) = start_board();
    assert_eq!(board.tab().hear().unwrap_err(), "silent for too long");
}

#[test]
fn an_address_has_a_hundred_sockets_and_only_a_proxy_can_name_another() {
    for (behind_proxy, other) in [("false", Some(429)), ("true", None)] {
        let (_bot, board) = start_board_with(&[("NUMERON_BEHIND_PROXY", behind_proxy)]);
        let from = |list: &str| board.connect(&[("x-forwarded-for", list)]);
        let open = |_| {
            let mut tab = from("192.0.2.1").unwrap();
            tab.ask(json!({ "ask": "ping" }));
            tab
        };
        let mut tabs = Vec::from_iter((0..100).map(open));
        assert_eq!(from("192.0.2.2, 192.0.2.1").err(), Some(429));
        assert_eq!(from("192.0.2.1, 192.0.2.2").err(), other);
        tabs.pop();
        until("a socket to be free", || from("192.0.2.1").ok());
    }
}

#[test]
fn new_guests_and_an_accounts_tabs_are_limited() {
    let (bot, board) = start_board();
    let (mut tab, guest) = (board.tab(), json!({ "ask": "guest", "name": "Aki" }));
    assert!((0..40).all(|_| tab.ask(guest.clone())["signedIn"].is_object()));
    assert_refused(tab.ask(guest), "Too many new guests");

    let first = board.activity(&bot.table(), User::new());
    let _others = Vec::from_iter((1..20).map(|_| board.tab_with(&first.pass)));
    assert_refused(
        tab.ask(json!({ "ask": "hello", "language": "en", "pass": first.pass })),
        "Close some",
    );
}

#[test]
fn clients_that_a_proxy_names_with_a_port_each_have_their_own_allowance() {
    let (bot, board) = start_board_with(&[("NUMERON_BEHIND_PROXY", "true")]);
    let becomes_guest = |address: String| {
        let mut tab = board.connect(&[("x-forwarded-for", &address)]).unwrap();
        tab.ask(json!({ "ask": "guest", "name": "Aki" }))["signedIn"].is_object()
    };
    assert!((0..40).all(|port| becomes_guest(format!("192.0.2.1:{}", 5000 + port))));
    assert!(!becomes_guest("192.0.2.1:6000".into()));
    assert!(becomes_guest("192.0.2.2:5000".into()) && becomes_guest("[2001:db8::1]:5000".into()));
    assert!(!bot.log().contains("X-Forwarded-For"));
    assert!(becomes_guest("unknown".into()) && bot.log().contains("X-Forwarded-For"));
}

#[test]
fn a_socket_says_that_it_is_busy_during_a_slow_request() {
    let (bot, board) = start_board();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let (_, link) =
        table.press(first, "Open board").private("Play this game on the web board").link();
    bot.discord.fail(format!("/users/{}", first.id), 1, Fault::Hold);
    let mut tab = board.tab();
    assert_eq!(tab.open(json!({ "page": "enter", "link": link }))["page"]["page"], "enter");
    assert!(tab.heard.starts_with(r#"{"re":0,"busy":{}}"#), "{}", tab.heard);
}
