//! The panel that `/numeron settings` shows when it is given no option.

use serde_json::{Value, json};

use crate::loopback::{Answer, Bot, Channel, Message, Table, User};

const MESSAGE_COMPONENT: u8 = 3;
const CHANNEL_MENU: u8 = 8;
const SEND_MESSAGES: u64 = 1 << 11;
const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
const SATURDAYS: &str = "Saturdays at 20:00";
const MONTHLY: &str = "A new season every month";

fn moderator() -> User {
    User { moderator: true, ..User::new() }
}

/// The label of a city in a menu of zones, which ends in the time there.
fn city<'a>(panel: &'a Message, name: &str) -> &'a str {
    let options = panel.controls().filter_map(|menu| menu["options"].as_array()).flatten();
    let mut labels = options.filter_map(|option| option["label"].as_str());
    labels.find(|label| label.starts_with(name)).unwrap()
}

/// Picks a channel in which the user has these permissions, or none.
fn pick_feed(table: &Table, user: User, panel: &Message, feed: Option<(u64, u64)>) -> Answer {
    let menu = panel.controls().find(|menu| menu["type"] == CHANNEL_MENU).unwrap();
    let channels = serde_json::Map::from_iter(feed.map(|(id, permissions)| {
        (id.to_string(), json!({ "type": 0, "permissions": permissions.to_string() }))
    }));
    let values = Value::from_iter(channels.keys().cloned());
    let data = json!({ "custom_id": menu["custom_id"], "component_type": CHANNEL_MENU, "values": values, "resolved": { "channels": channels } });
    table.ask(&table.event(user, MESSAGE_COMPONENT, data, Some(panel)))
}

#[test]
fn a_moderator_sets_all_five_without_typing() {
    let bot = Bot::started();
    let (table, feed, by) = (bot.table(), bot.table(), moderator());
    let first = table.run(by, "numeron settings").private("Time zone: the bot's default");
    let sizes = first.controls().map(|menu| menu["options"].as_array().map(Vec::len));
    assert_eq!(Vec::from_iter(sizes), [Some(25), None, Some(11), Some(25), Some(3)]);

    let panel = table.press_on(by, &first, city(&first, "Tokyo")).private("Asia/Tokyo");
    let panel = pick_feed(&table, by, &panel, Some((feed.channel.id, SEND_MESSAGES)))
        .private(&format!("Feed: <#{}>", feed.channel.id));
    feed.sees("I will post");
    let panel = table.press_on(by, &panel, "日本語").private("public messages: 日本語");
    let panel = table.press_on(by, &panel, SATURDAYS).private("Weekly cup: 土曜杯");
    let starts =
        panel.text().split("<t:").nth(1).unwrap().split(':').next().unwrap().parse::<u64>();
    // Unix time began on a Thursday, and 20:00 in Tokyo is 11:00 UTC.
    assert_eq!(starts.unwrap() % (7 * 86_400), 2 * 86_400 + 11 * 3600);
    table.sees("3位までにシーズンの勝ち点");
    let panel = table.press_on(by, &panel, MONTHLY).private("Season: 第1期");
    table.sees("毎月、新しいシーズン");
    assert_eq!((panel.id, panel.controls().count()), (first.id, 3));

    let lists = table.press_on(by, &panel, "Another zone…").private("Pick a city");
    let panel = table.press_on(by, &lists, "Back").private("Asia/Tokyo");
    table.press_on(by, &lists, city(&lists, "Kathmandu")).private("Asia/Kathmandu");
    pick_feed(&table, by, &panel, None).private("Feed: none");
}

#[test]
fn a_double_press_or_a_second_panel_makes_no_second_cup_or_season() {
    let bot = Bot::started();
    let panels = [bot.table(), bot.table()].map(|table| {
        let by = moderator();
        let panel = table.run(by, "numeron settings").private("Weekly cup: none");
        (table, by, panel)
    });
    for (label, shown) in [(SATURDAYS, "Weekly cup: Saturday cup"), (MONTHLY, "Season: Season 1")] {
        let presses = panels.iter().chain(&panels).map(|(table, by, panel)| {
            let press = table.control(*by, panel, &[label]);
            table.send(&press);
            (table, press)
        });
        for (table, press) in Vec::from_iter(presses) {
            table.answer(&press).private(shown);
        }
    }
    for kind in ["tournaments", "seasons"] {
        assert_eq!(bot.sql().number(&format!("SELECT count(*) FROM {kind}")), 1);
    }
    let (table, by, _) = &panels[0];
    table.run(*by, "season end").private("No new season will start");
    let panel = table.run(*by, "numeron settings").private("Season: none");
    table.press_on(*by, &panel, MONTHLY).private("Season: Season 2");
}

#[test]
fn the_panel_refuses_what_the_commands_refuse() {
    let bot = Bot::started();
    let (table, by) = (bot.table(), moderator());
    let demoted = User { moderator: false, ..by };
    table.run(demoted, "numeron settings").private("Manage Server");
    let panel = table.run(by, "numeron settings").private("Feed: none");
    for label in [city(&panel, "Tokyo"), "Another zone…", "English", SATURDAYS, MONTHLY] {
        table.press_on(demoted, &panel, label).private("Manage Server");
    }
    pick_feed(&table, demoted, &panel, Some((table.channel.id, SEND_MESSAGES)))
        .private("Manage Server");
    pick_feed(&table, by, &panel, Some((table.channel.id, 0))).private("cannot post");

    let lacking = |missing: u64| Channel {
        permissions: table.channel.permissions & !missing,
        ..table.channel
    };
    let thread = Channel { kind: 11, parent: Some(1), ..table.channel };
    for (channel, label, command) in [
        (thread, SATURDAYS, "tournament create name:Cup"),
        (lacking(CREATE_PUBLIC_THREADS), SATURDAYS, "tournament create name:Cup"),
        (lacking(SEND_MESSAGES), MONTHLY, "season start name:Spring"),
    ] {
        let there = Table { channel, ..table.clone() };
        let refusal = there.run(by, command).private("").text();
        there.press_on(by, &panel, label).private(&refusal);
    }
    assert_eq!(table.run(by, "numeron settings").private("").text(), panel.text());
}
