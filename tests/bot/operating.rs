//! Starting, stopping, checking and copying.

use std::{
    fs,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
};

use rustix::process::Signal;

use crate::loopback::{BOT_ID, Bot, Discord, Fault, TOKEN, User, until};

#[test]
fn start_up_prints_the_invite_link_and_a_signal_ends_it_with_0() {
    let mut bot = Bot::started();
    let permissions = bot.table().channel.permissions;
    assert!(bot.log().contains(&format!(
        "client_id={BOT_ID}&scope=bot+applications.commands&permissions={permissions}\n"
    )));
    assert!(bot.stop(Signal::TERM).success());
    bot.start();
    assert!(bot.stop(Signal::INT).success());
}

#[test]
fn every_command_is_described_in_both_languages() {
    fn check(nodes: &serde_json::Value) -> usize {
        let described = |node: &serde_json::Value| {
            for text in [&node["description"], &node["description_localizations"]["ja"]] {
                assert!((1..=100).contains(&text.as_str().unwrap().chars().count()), "{node}");
            }
            assert!(!node["description_localizations"]["ja"].as_str().unwrap().is_ascii());
            1 + check(&node["options"])
        };
        nodes.as_array().into_iter().flatten().map(described).sum()
    }
    assert!(check(&Bot::started().discord.world().commands) > 40);
}

#[test]
fn start_up_waits_out_a_failing_discord() {
    let mut bot = Bot::new(Discord::start(1));
    for route in ["/users/@me", "/commands", "/gateway/bot"] {
        bot.discord.fail(route, 1, Fault::Status(503));
    }
    bot.start();
    bot.table().run(User::new(), "numeron help").private("EAT");
}

#[test]
fn a_bad_setting_ends_in_advice_that_names_it() {
    for (name, value, advice) in [
        ("DISCORD_TOKEN", "", "numeron play"),
        ("DISCORD_TOKEN", "not.the.token", "Reset Token"),
        ("DISCORD_TOKEN", "two halves", "Paste it again"),
        ("NUMERON_TIMEZONE", "Mars/Olympus", "Asia/Tokyo"),
        ("NUMERON_METRICS_ADDR", "everywhere", "127.0.0.1:9464"),
        ("DISCORD_API_URL", "localhost:3000", "http://"),
    ] {
        let mut bot = Bot::new(Discord::start(1));
        bot.env.insert(name, value.into());
        for args in [&[][..], &["doctor"]] {
            let (succeeded, output) = bot.run(args);
            assert!(!succeeded && output.contains(name) && output.contains(advice), "{output}");
            assert!(value.is_empty() || !output.contains(value), "{output}");
        }
    }
}

#[test]
fn the_token_may_come_from_a_file_that_notepad_saved() {
    let mut bot = Bot::new(Discord::start(1));
    bot.env.remove("DISCORD_TOKEN");
    let text = format!("\u{FEFF}# 設定\r\nexport DISCORD_TOKEN = Bot {TOKEN} \r\nHTTPS_PROXY=\r\n");
    fs::write(bot.path(".env"), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>())
        .unwrap();
    bot.start();
    fs::write(bot.path(".env"), format!("RUST_LOG=info\n{TOKEN}\n")).unwrap();
    let (started, output) = bot.run(&[]);
    assert!(!started && output.contains("Line 2 of .env") && !output.contains(TOKEN), "{output}");
}

#[test]
fn doctor_says_what_is_missing_and_changes_nothing() {
    let mut bot = Bot::new(Discord::start(1));
    let (healthy, output) = bot.run(&["doctor"]);
    assert!(
        !healthy && output.contains("ok    token") && output.contains("FAIL  commands"),
        "{output}"
    );
    assert!(!bot.path("numeron.db").exists() && bot.discord.requests("PUT").is_empty());
    bot.start();
    bot.table().duel("253", "");
    let (healthy, output) = bot.run(&["doctor"]);
    assert!(
        healthy && output.contains("1 live") && output.contains("a bot is running"),
        "{output}"
    );
    bot.discord.world().commands[0]["options"].as_array_mut().unwrap().pop();
    assert!(bot.run(&["doctor"]).1.contains("FAIL  commands"));
}

#[test]
fn a_backup_taken_during_play_restores_the_games() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    table.call(first, "123").public("to call");
    assert!(bot.run(&["backup", "copy.db"]).0);
    let (again, output) = bot.run(&["backup", "copy.db"]);
    assert!(!again && output.contains("exists already"), "{output}");
    table.call(second, "253").public("wins");

    bot.stop(Signal::KILL);
    for name in ["numeron.db-wal", "numeron.db-shm"] {
        fs::remove_file(bot.path(name)).unwrap();
    }
    fs::rename(bot.path("copy.db"), bot.path("numeron.db")).unwrap();
    bot.start();
    table.call(second, "456").public(" 1. 123  1EAT 1BITE");
}

#[test]
fn the_health_endpoint_follows_the_gateway_and_the_database() {
    let mut bot = Bot::new(Discord::start(1));
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    bot.env.insert("NUMERON_METRICS_ADDR", address.to_string());
    bot.start();
    let shows = |path: &str, text: &str| {
        until(text, || {
            let (mut stream, mut page) = (TcpStream::connect(address).unwrap(), String::new());
            write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
            stream.read_to_string(&mut page).unwrap();
            page.contains(text).then_some(page)
        })
    };
    shows("/healthz", "200 OK");
    bot.table().run(User::new(), "numeron puzzle").public("to call");
    assert!(
        shows("/metrics", "numeron_live_games 1\n")
            .contains("numeron_commands_total{outcome=\"done\"} 1\n")
    );
    let mut intruder = bot.sql();
    intruder.run("BEGIN IMMEDIATE");
    assert!(shows("/healthz", "the database cannot be written").contains("503"));
    intruder.close();
    shows("/healthz", "200 OK");
    bot.discord.world().shards[0].silent = true;
    shows("/healthz", "the gateway is down");
}
