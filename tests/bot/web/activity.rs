//! Tests the board as an Activity, where the server checks the browser's claims with Discord.

use std::time::Duration;

use serde_json::{Value, json};

use super::{assert_refused, start_board, start_board_with};
use crate::loopback::{
    Bot, Channel, Fault, User,
    board::{Board, hide},
};

const SEND_MESSAGES: u64 = 1 << 11;
const UNKNOWN_MEMBER: Fault = Fault::Refuse(404, 10007);

/// Has a new user open the Activity in a new channel, and returns the board's reply.
fn sign_in(bot: &Bot, board: Board) -> Value {
    let (code, instance) = bot.discord.launch(User::new(), bot.table().channel);
    board.tab().ask(json!({ "ask": "activity", "code": code, "instance": instance }))
}

#[test]
fn people_in_a_channel_meet_in_its_lobby_and_the_rest_watch() {
    let (bot, board) = start_board();
    let (table, users) = (bot.table(), [(); 3].map(|()| User::new()));
    let mut aki = board.activity(&table, users[0]);
    aki.open(json!({ "page": "home" }));
    let [mut ben, mut cho] = [users[1], users[2]].map(|user| board.activity(&table, user));
    aki.until("/lobby/people/1/id", users[2].id.to_string());
    let absent =
        json!({ "kind": "challenge", "opponent": User::new().id.to_string(), "terms": {} });
    assert_refused(aki.ask(json!({ "ask": "start", "nonce": "", "start": absent })), "not here");

    aki.start(json!({ "kind": "challenge", "opponent": users[1].id.to_string(), "terms": {} }));
    table.sees("challenge");
    let route = json!({ "page": "game", "game": aki.page["game"] });
    cho.open(route.clone());
    assert_refused(cho.tries(json!({ "kind": "accept" })), "for someone else");
    ben.open(route.clone());
    ben.does(json!({ "kind": "accept" }));
    let [mut first, _] = hide([aki, ben], "253");
    cho.does(json!({ "kind": "predict", "winner": first.page["seat"] }));
    cho.until("/gallery/pick", first.page["seat"].clone());
    assert_refused(
        board.activity(&bot.table(), User::new()).open(route),
        "does not exist, or you cannot open it",
    );

    let mut again = board.activity(&table, users[0]);
    assert_eq!(again.hello(&again.pass.clone())["game"], first.page["game"]);
    first.play("253");
    assert!(table.sees("wins").text().contains(&users[2].to_string()));
    assert_eq!(bot.sql().number("SELECT count(*) FROM ratings"), 2);
}

#[test]
fn what_the_page_claims_is_checked_with_discord() {
    let (bot, board) = start_board();
    let launch = || bot.discord.launch(User::new(), bot.table().channel);
    let claim = |code: &str, instance: &str| {
        board.tab().ask(json!({ "ask": "activity", "code": code, "instance": instance }))
    };
    let (code, instance) = launch();
    assert_refused(claim("made-up", &instance), "did not confirm");
    for elsewhere in [&instance, "i-1", "../../../users/@me"] {
        assert_refused(claim(&launch().0, elsewhere), "did not confirm");
    }
    assert!(claim(&code, &instance)["signedIn"].is_object());
    assert_refused(claim(&code, &instance), "did not confirm");
}

#[test]
fn a_wrong_client_secret_is_named_in_the_log() {
    let (bot, board) = start_board_with(&[("DISCORD_CLIENT_SECRET", "mistyped")]);
    let (code, instance) = bot.discord.launch(User::new(), bot.table().channel);
    let claim = json!({ "ask": "activity", "code": code, "instance": instance });
    assert_refused(board.tab().ask(claim), "did not confirm");
    assert!(bot.log().contains("check DISCORD_CLIENT_SECRET") && !bot.log().contains("mistyped"));
}

#[test]
fn where_the_bot_is_no_member_the_duel_is_a_friendly_one() {
    let (bot, board) = start_board();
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
    let (bot, _) = start_board();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    let link = table.press(first, "Open board").private("Play this game on the web board");
    let launched = table.press_on(first, &link, "Open in Discord");
    assert!(launched.message.is_none() && launched.form.is_none());
}

#[test]
fn no_duel_starts_where_the_chat_would_refuse_one() {
    let (bot, board) = start_board();
    let usual = bot.table().channel;
    let muted = Channel { permissions: usual.permissions & !SEND_MESSAGES, ..usual };
    let table = bot.table_at(muted);
    table.run(User::new(), "numeron open").private("Send Messages");
    let [mut aki, mut ben] = [(); 2].map(|()| board.activity(&table, User::new()));
    let challenge = json!({ "kind": "challenge", "terms": {} });
    assert_refused(
        aki.ask(json!({ "ask": "start", "nonce": "", "start": challenge })),
        "Send Messages",
    );
    assert_eq!(bot.sql().number("SELECT count(*) FROM games"), 0);

    bot.discord.permit(usual, usual.permissions);
    aki.start(challenge);
    ben.open(aki.seats_route());
    bot.discord.permit(usual, muted.permissions);
    assert_refused(ben.tries(json!({ "kind": "accept" })), "Send Messages");

    bot.discord.permit(usual, usual.permissions);
    ben.does(json!({ "kind": "accept" }));
    let [mut first, _] = hide([aki, ben], "253");
    first.play("253");
    bot.discord.permit(usual, muted.permissions);
    assert_refused(first.tries(json!({ "kind": "rematch" })), "Send Messages");
}

#[test]
fn a_challenge_that_its_channel_refuses_to_show_is_void() {
    let (bot, board) = start_board();
    let table = bot.table();
    let messages = format!("POST /channels/{}/messages", table.channel.id);
    bot.discord.fail(messages, usize::MAX, Fault::Refuse(403, 50013));
    let mut aki = board.activity(&table, User::new());
    let challenge = json!({ "kind": "challenge", "terms": {} });
    let reply = aki.ask(json!({ "ask": "start", "nonce": "", "start": challenge }));
    // On a slow machine the channel's refusal comes after the answer, and ends the game then.
    if reply["game"].is_string() {
        aki.open(json!({ "page": "game", "game": reply["game"] }));
        aki.until("/stage", "over");
    } else {
        assert_refused(reply, "cannot post");
    }
    assert_eq!(aki.open(json!({ "page": "home" }))["page"]["games"], json!([]));
}

#[test]
fn whoever_was_kicked_or_has_left_is_not_let_back_in_after_a_restart() {
    let (mut bot, board) = start_board();
    let (table, users) = (bot.table(), [(); 3].map(|()| User::new()));
    let [kicked, gone, staying] = users.map(|user| board.activity(&table, user).pass);
    bot.discord.fail(format!("/members/{}", users[0].id), usize::MAX, UNKNOWN_MEMBER);
    bot.discord.leave_activity(users[1], table.channel);
    bot.restart();

    assert!(board.tab().hello(&staying).is_object());
    for pass in [kicked, gone] {
        let reply = board.tab().ask(json!({ "ask": "hello", "language": "en", "pass": pass }));
        assert!(reply["welcome"].is_object() && reply["welcome"]["me"].is_null(), "{reply}");
    }
    assert_eq!(bot.sql().number("SELECT count(*) FROM sign_ins"), 1);
    let (code, instance) = bot.discord.launch(users[0], table.channel);
    let anew = json!({ "ask": "activity", "code": code, "instance": instance });
    assert_refused(board.tab().ask(anew), "did not confirm");
}

#[test]
fn a_sign_in_that_discord_cannot_confirm_waits_and_is_not_lost() {
    let (mut bot, board) = start_board();
    let pass = board.activity(&bot.table(), User::new()).pass;
    bot.restart();
    bot.discord.fail("activity-instances", 1, Fault::Status(500));
    let hello = json!({ "ask": "hello", "language": "en", "pass": pass });
    assert_refused(board.tab().ask(hello), "not answering");
    assert!(board.tab().hello(&pass).is_object());
}

#[test]
fn each_request_of_a_sign_in_waits_out_a_short_rate_limit() {
    let (bot, board) = start_board();
    let wait = Duration::from_millis(400);
    bot.discord.limit_oauth2("POST /oauth2/token", wait);
    bot.discord.limit_oauth2("GET /oauth2/@me", 2 * wait);
    bot.discord.fail("activity-instances", 1, Fault::RateLimit { wait, global: false });
    assert!(sign_in(&bot, board)["signedIn"].is_object());
    for route in ["oauth2/token", "oauth2/@me"] {
        assert!(bot.discord.requests(route).len() <= 2, "{route} was asked during its wait");
    }
    let tries = bot.discord.requests("activity-instances");
    assert!(tries.len() == 2 && tries[1].at - tries[0].at >= wait);
}

#[test]
fn a_long_rate_limit_holds_back_every_sign_in_and_is_logged() {
    let (bot, board) = start_board_with(&[("RUST_LOG", "warn,numeron=info")]);
    bot.discord.limit_oauth2("POST /oauth2/token", Duration::from_secs(600));
    for _ in 0..3 {
        assert_refused(sign_in(&bot, board), "did not confirm");
    }
    assert_eq!(bot.discord.requests("oauth2/token").len(), 1);
    let log = bot.log();
    let failures = log.lines().filter(|line| line.contains("sign-in failed"));
    assert_eq!(failures.filter(|line| line.contains("WARN") && line.contains("wait")).count(), 3);
}
