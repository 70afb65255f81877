//! Tests that a tournament's page tells all that its standings in the chat do.

use serde_json::json;

use super::start_board;
use crate::loopback::{
    TournamentDriver,
    board::{Board, Tab},
};

fn start_and_follow(board: Board, field: &TournamentDriver) -> Tab {
    field.order("start");
    let (event, key) = field.channel.press(field.host, "Open board").private("live").link();
    let mut tab = board.tab();
    tab.open(json!({ "page": "event", "event": event, "key": key }));
    tab
}

#[test]
fn a_swiss_shows_a_walkover_and_the_tie_break() {
    let (bot, board) = start_board();
    let field = TournamentDriver::gather(bot.table(), 4, "format:swiss");
    let mut tab = start_and_follow(board, &field);
    field.opened(2);
    field.order(&format!("remove player:{}", field.players[0].id));
    field.channel.sees("gets a walkover");
    tab.until("/tables/0/rows/0/points", "1");
    assert!(tab.page["tables"][0]["rows"][0]["tieBreak"].is_string(), "{}", tab.page);
    let ties = tab.page["round"]["ties"].as_array().unwrap();
    let walkovers = Vec::from_iter(ties.iter().filter(|tie| tie["walkover"] == true));
    assert!(matches!(walkovers[..], [only] if only["live"].is_null()), "{ties:?}");
}

#[test]
fn a_match_shows_its_running_score_in_the_chat_and_on_the_page() {
    let (bot, board) = start_board();
    let field = TournamentDriver::gather(bot.table(), 2, "best_of:3");
    let mut tab = start_and_follow(board, &field);
    let thread = field.opened(1).remove(0);
    tab.until("/bracket/0/ties/0/points", json!({ "host": "0", "guest": "0" }));
    let (first, _) = thread.hide(field.players[0], field.players[1], "253");
    thread.call(first, "253").public("wins");

    let standings = field.channel.run(field.host, "tournament standings").message.unwrap().text();
    let (score, points) = match standings.contains(&format!("{first} – ")) {
        true => ("1–0 so far", json!({ "host": "1", "guest": "0" })),
        false => ("0–1 so far", json!({ "host": "0", "guest": "1" })),
    };
    assert!(standings.contains(score), "{standings}");
    tab.until("/bracket/0/ties/0/points", points);
    assert!(tab.page["bracket"][0]["ties"][0]["winner"].is_null());
}

#[test]
fn two_teams_show_their_score_and_each_board() {
    let (bot, board) = start_board();
    let field = TournamentDriver::gather(bot.table(), 4, "format:league teams:2");
    let mut tab = start_and_follow(board, &field);
    tab.until("/round/ties/0/points", json!({ "host": "0", "guest": "0" }));
    assert_eq!(tab.page["round"]["ties"][0]["boards"].as_array().unwrap().len(), 2);
}
