//! Seasons, the feed and the champion's role on Discord.

use serde_json::json;

use crate::loopback::{BOT_ID, Bot, Channel, TournamentDriver, User};

fn moderator() -> User {
    User { moderator: true, ..User::new() }
}

#[test]
fn a_season_has_its_table_its_champion_and_its_place_in_the_hall_of_fame() {
    let bot = Bot::started();
    let (table, feed, by) = (bot.table(), bot.table(), moderator());
    table.run(User::new(), "season start name:Spring").private("Manage Server");
    table
        .run(by, &format!("numeron settings feed:{} time_zone:tokyo", feed.channel.id))
        .private("Asia/Tokyo");
    feed.sees("I will post");
    table.run(by, "season start name:Spring ends:明後日").private("in the zone Asia/Tokyo");
    table.sees("opened the season Spring");
    let (first, second) = table.duel("253", "");
    table.call(first, "253").public("wins");
    table.run(second, "season standings").private(&format!("1 {first} 3 · 1–0–0\n 2 {second} 0"));
    table.run(by, "season end").private("Done");
    for told in [&table, &feed] {
        told.sees(&format!("its champion is {first}"));
    }
    let fame = table.run(second, "season history").private(&format!("Spring · 👑 {first}"));
    table.press_on(second, &fame, "1. Standings").private("1–0–0");
    table.run(first, "numeron stats").private("👑 Spring");
    table.run(by, "numeron settings clear:feed").private("Feed: none");
}

#[test]
fn the_champions_role_is_one_that_its_moderator_could_grant_and_it_passes_on() {
    let bot = Bot::started();
    let (plain, by) = (bot.table(), moderator());
    let channel =
        bot.table_at(Channel { permissions: plain.channel.permissions | 1 << 28, ..plain.channel });
    let role = |id: u64, permissions: u64, managed| json!({ "id": id.to_string(), "position": id, "permissions": permissions.to_string(), "managed": managed });
    let roles = [
        role(1, 0, false),
        role(2, 1 << 13, false),
        role(3, 0, true),
        role(4, 0, false),
        role(5, 32, false),
        role(6, 0, false),
    ];
    bot.discord.world().guild = json!({ "owner_id": "2", "roles": roles });
    bot.discord.world().roles.extend([(BOT_ID, vec![3]), (by.id, vec![5])]);
    plain.run(by, "numeron settings champion_role:1").private("Manage Roles");
    for (role, answer) in [
        (2, "has permissions"),
        (3, "automatically"),
        (4, "above mine"),
        (6, "grant that role yourself"),
        (1, "role: <@&1>"),
    ] {
        channel.run(by, &format!("numeron settings champion_role:{role}")).private(answer);
    }
    for channel in [channel, bot.table()] {
        let mut field = TournamentDriver::gather(channel, 2, "");
        field.order("start");
        field.play_out();
        bot.discord.until("the role to pass", |world| {
            let holders =
                world.roles.iter().filter(|(_, held)| held.contains(&1)).map(|holder| *holder.0);
            holders.eq([field.players[0].id]).then_some(())
        });
    }
}

#[test]
fn a_server_says_who_may_host() {
    let bot = Bot::started();
    let (by, aki) = (moderator(), User::new());
    bot.table().run(by, "numeron settings hosts:moderators").private("Who may host: moderators");
    bot.table().run(aki, "tournament create name:Cup").private("Only moderators may");
    bot.discord.world().guild = json!({ "roles": [{ "id": "7", "permissions": "0" }] });
    bot.table().run(by, "numeron settings host_role:7").private("moderators and <@&7>");
    bot.table().run(aki, "tournament create name:Cup").private("<@&7>");
    bot.discord.world().roles.insert(aki.id, vec![7]);
    bot.table().run(aki, "tournament create name:Cup").private("is open");
}

#[test]
fn a_moderators_cup_earns_points_in_a_season_that_rolls_over() {
    let bot = Bot::started();
    let (table, by) = (bot.table(), moderator());
    table.run(by, "season start name:Race repeat:monthly").private("Done");
    table.sees("a new one begins every month");
    let mut cup = TournamentDriver::hosted_by(
        by,
        table.clone(),
        Vec::from_iter((0..4).map(|_| User::new())),
        "",
    );
    table.sees("the top three earn season points");
    cup.order("start");
    let podium = cup.play_out().text();
    assert!(podium.contains("Season points in Race: 🥇 +12 · 🥈 +8 · 🥉 +4"), "{podium}");
    table.run(by, "season standings").private("18 · 2–0–0 · 🏅 12");

    bot.sql().run("UPDATE alarms SET at = 0 WHERE errand = 'season'");
    table.sees("its champion is");
    table.sees("A new season has begun: Race #2");
    table.run(by, "season history").private("Race #2, running");
}

#[test]
fn a_corrected_podium_names_its_season_points() {
    let bot = Bot::started();
    let (table, by) = (bot.table(), moderator());
    table.run(by, "season start name:Race").private("Done");
    let players = Vec::from_iter((0..4).map(|_| User::new()));
    let mut cup = TournamentDriver::hosted_by(by, table.clone(), players.clone(), "");
    cup.order("start");
    let podium = cup.play_out().text();
    let runner_up = players.iter().find(|player| podium.contains(&format!("🥈 {player}"))).unwrap();

    table.run(by, &format!("tournament result winner:{}", runner_up.id)).private("Done");
    let corrected = table.sees(&format!("{runner_up} takes the title")).text();
    assert!(corrected.contains("Season points in Race: 🥇 +12 · 🥈 +8 · 🥉 +4"), "{corrected}");
}
