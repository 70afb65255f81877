//! Tournaments that repeat or are run again, and how the feed and the home screen show what is coming.

use serde_json::json;

use crate::loopback::{Bot, Channel, Discord, Table, TournamentDriver, User, postgres::Postgres};

const VIEW_CHANNEL: u64 = 1 << 10;
const CREATE_PUBLIC_THREADS: u64 = 1 << 35;

fn moderator() -> User {
    User { moderator: true, ..User::new() }
}

fn feed_of(bot: &Bot) -> Table {
    let feed = bot.table();
    feed.run(moderator(), &format!("numeron settings feed:{}", feed.channel.id)).private("Feed");
    feed.sees("I will post");
    feed
}

/// Allows or denies View Channel to a role. The role @everyone has the server's id.
fn overwrite(table: &Table, role: u64, allows: bool) {
    let [allow, deny] = [allows, !allows].map(|set| (u64::from(set) * VIEW_CHANNEL).to_string());
    let overwrite = json!({ "id": role.to_string(), "type": 0, "allow": allow, "deny": deny });
    table.discord.world().overwrites.entry(table.channel.id).or_default().push(overwrite);
}

fn a_series_goes_on(mut bot: Bot) {
    let (table, feed, host) = (bot.table(), feed_of(&bot), moderator());
    let options = [("name", "Cup"), ("starts", "in 2 hours"), ("repeat", "weekly")];
    table.ask(&table.command_with(host, "tournament create", &options)).private("every week");
    table.sees("It repeats every week");
    let [aki, ben] = [User::new(), User::new()];
    feed.press_on(aki, &feed.sees("Sign up for Cup"), "Join").private("You are in Cup");
    let home = feed.run(ben, "numeron play").private("Next event: Cup\nIt starts");
    feed.press_on(ben, &home, "Join").private("You are in Cup");
    assert!(feed.run(ben, "numeron play").private("You are in").control("Join").is_none());

    table
        .ask(&table.command_with(host, "tournament edit", &[("starts", "in 3 hours")]))
        .private("Only this tournament moves");
    feed.sees("The start of Cup has changed");

    let mut field = TournamentDriver::following(table.clone(), host, vec![aki, ben]);
    field.order("start");
    let podium = field.play_out();
    bot.restart();
    assert!(podium.text().contains("Next is Cup #2") && podium.control("Run it again").is_none());
    table.press_on(aki, &podium, "Join the next one").private("You are in Cup #2");
    table.run(aki, "tournament export").private("the pairings of Cup.");
    feed.sees("Sign up for Cup #2");
    assert!(feed.sees("takes the title").control("Join the next one").is_none());

    field.order("cancel");
    feed.sees("Cup #2 has been cancelled");
    let cancelled = table.sees("The series stops too");
    table.press_on(host, &cancelled, "Run it again").private("Cup #3 is open");
    table.press_on(host, &cancelled, "Run it again").private("run again already");
    table.sees("🏆 Cup #3");
    feed.sees("Sign up for Cup #3");
    table.run(host, "tournament edit repeat:off").private("no longer repeats");
    assert_eq!([table.announcements("hosted by"), feed.announcements("Sign up")], [3, 3]);
    assert_eq!(bot.sql().number("SELECT count(*) FROM tournaments"), 3);
}

#[test]
fn a_weekly_cup_goes_on_through_a_crash_and_is_announced_in_the_feed() {
    a_series_goes_on(Bot::started());
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn a_weekly_cup_goes_on_with_postgres_too() {
    let server = Postgres::start();
    let mut bot = Bot::on(Discord::start(1), &server.database());
    bot.start();
    a_series_goes_on(bot);
}

#[test]
fn run_it_again_needs_what_creating_a_tournament_needs() {
    let bot = Bot::started();
    let mut field = TournamentDriver::gather(bot.table(), 2, "");
    field.order("start");
    let (podium, table) = (field.play_out(), &field.channel);
    table.run(moderator(), "numeron settings hosts:moderators");
    table.press_on(field.host, &podium, "Run it again").private("Only moderators");
    let permissions = table.channel.permissions & !CREATE_PUBLIC_THREADS;
    let restricted = bot.table_at(Channel { permissions, ..table.channel });
    restricted.press_on(moderator(), &podium, "Run it again").private("Threads");
    let japanese = User { locale: "ja", ..moderator() };
    table.press_on(japanese, &podium, "Run it again").private("あなたの主催で Cup #2");
    table.sees("🏆 Cup #2");
}

#[test]
fn a_tournament_is_shown_only_where_everyone_can_see_its_channel() {
    const MEMBERS: u64 = 2;
    let bot = Bot::started();
    let (feed, staff, gated, open) = (feed_of(&bot), bot.table(), bot.table(), bot.table());
    let everyone = json!({ "id": bot.guild.to_string(), "permissions": VIEW_CHANNEL.to_string() });
    bot.discord.world().guild = json!({ "roles": [everyone] });
    for table in [&feed, &gated] {
        overwrite(table, bot.guild, false);
        overwrite(table, MEMBERS, true);
    }
    overwrite(&staff, bot.guild, false);

    staff.run(moderator(), "tournament create name:Staff").private("is open");
    let (aki, sign_up) = (User::new(), staff.sees("hosted by"));
    assert!(!feed.run(aki, "numeron play").private("Daily").text().contains("Staff"));
    feed.press_on(aki, &sign_up, "Join").private("cannot join from here");
    staff.run(aki, "numeron play").private("Next event: Staff");

    gated.run(moderator(), "tournament create name:Gated").private("is open");
    open.run(moderator(), "tournament create name:Open").private("is open");
    feed.sees("Sign up for Open");
    assert_eq!(["Gated", "Staff"].map(|name| feed.announcements(name)), [1, 0]);
}
