//! The board as an Activity, where only Discord's word counts.

use serde_json::json;

use super::{house, house_with, refused};
use crate::loopback::{Channel, User, board::hide};

#[test]
fn people_in_a_channel_meet_in_its_lobby_and_the_rest_watch() {
    let (bot, board) = house();
    let (table, users) = (bot.table(), [(); 3].map(|()| User::new()));
    let mut aki = board.activity(&table, users[0]);
    aki.open(json!({ "page": "home" }));
    let [mut ben, mut cho] = [users[1], users[2]].map(|user| board.activity(&table, user));
    aki.until("/lobby/people/1/id", users[2].id.to_string());
    let absent =
        json!({ "kind": "challenge", "opponent": User::new().id.to_string(), "terms": {} });
    refused(aki.ask(json!({ "ask": "start", "nonce": "", "start": absent })), "not here");

    aki.start(json!({ "kind": "challenge", "opponent": users[1].id.to_string(), "terms": {} }));
    table.sees("challenge");
    let route = json!({ "page": "game", "game": aki.page["game"] });
    cho.open(route.clone());
    refused(cho.tries(json!({ "kind": "accept" })), "for someone else");
    ben.open(route.clone());
    ben.does(json!({ "kind": "accept" }));
    let [mut first, _] = hide([aki, ben], "253");
    cho.does(json!({ "kind": "predict", "winner": first.page["seat"] }));
    cho.until("/gallery/pick", first.page["seat"].clone());
    refused(board.activity(&bot.table(), User::new()).open(route), "opens nothing");

    let mut again = board.activity(&table, users[0]);
    assert_eq!(again.hello(&again.pass.clone())["game"], first.page["game"]);
    first.play("253");
    assert!(table.sees("wins").text().contains(&users[2].to_string()));
    assert_eq!(bot.sql().number("SELECT count(*) FROM ratings"), 2);
}

#[test]
fn what_the_page_claims_is_checked_with_discord() {
    let (bot, board) = house();
    let launch = || bot.discord.launch(User::new(), bot.table().channel);
    let claim = |code: &str, instance: &str| {
        board.tab().ask(json!({ "ask": "activity", "code": code, "instance": instance }))
    };
    let (code, instance) = launch();
    refused(claim("made-up", &instance), "did not confirm");
    for elsewhere in [&instance, "i-1", "../../../users/@me"] {
        refused(claim(&launch().0, elsewhere), "did not confirm");
    }
    assert!(claim(&code, &instance)["signedIn"].is_object());
    refused(claim(&code, &instance), "did not confirm");
}

#[test]
fn a_wrong_client_secret_is_named_in_the_log() {
    let (bot, board) = house_with(&[("DISCORD_CLIENT_SECRET", "mistyped")]);
    let (code, instance) = bot.discord.launch(User::new(), bot.table().channel);
    let claim = json!({ "ask": "activity", "code": code, "instance": instance });
    refused(board.tab().ask(claim), "did not confirm");
    assert!(bot.log().contains("check DISCORD_CLIENT_SECRET") && !bot.log().contains("mistyped"));
}

#[test]
fn where_the_bot_is_no_member_the_duel_is_a_friendly_one() {
    let (bot, board) = house();
    let table = bot.table_at(Channel::foreign(3, None));
    let [mut aki, mut ben] = [(); 2].map(|()| board.activity(&table, User::new()));
    aki.start(json!({ "kind": "challenge", "terms": {} }));
    ben.open(json!({ "page": "game", "game": aki.page["game"] }));
    ben.does(json!({ "kind": "accept" }));
    let [mut first, mut second] = hide([aki, ben], "253");
    first.play("253");
    second.until("/stage", "over");
    assert_eq!(bot.sql().number("SELECT count(*) FROM ratings"), 0);
    assert!(bot.discord.requests(&format!("POST /channels/{}", table.channel.id)).is_empty());
}

#[test]
fn the_private_link_offers_to_launch_it() {
    let (bot, _) = house();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let link = table.press(first, "Open board").private("Your seat");
    let launched = table.press_on(first, &link, "Open in Discord");
    assert!(launched.message.is_none() && launched.form.is_none());
}
