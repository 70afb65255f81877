//! A host edits a tournament, corrects its time zone and shares its powers.

use jiff::{Timestamp, ToSpan, tz::TimeZone};

use crate::loopback::{Bot, Discord, Message, TournamentDriver, User, postgres::Postgres};

/// A date that is well ahead in every zone.
fn next_month() -> String {
    TimeZone::UTC.to_datetime(Timestamp::now() + (30 * 24).hours()).date().to_string()
}

fn shows(message: &Message, time: &str) -> bool {
    message.has_number(&time.parse::<Timestamp>().unwrap().as_second().to_string())
}

fn edits_and_cohosts_outlast_a_restart(mut bot: Bot) {
    let mut field = TournamentDriver::gather(bot.table(), 3, "format:arena");
    let (channel, host, cohost) = (field.channel.clone(), field.host, User::new());
    channel.run(cohost, "tournament edit name:Mine").private("Only the host");
    channel
        .run(host, &format!("tournament cohost player:{}", cohost.id))
        .private("is now a co-host");
    channel.run(host, "tournament edit").private("Say what to change");

    let edit = [("name", "Vase"), ("format", "knockout"), ("starts", "in 2h")];
    let answer = channel.ask(&channel.command_with(cohost, "tournament edit", &edit));
    assert_eq!(answer.private("Name: Vase\nFormat: Knockout").controls().count(), 0);
    let players = Vec::from_iter(field.players.iter().map(|player| player.id));
    assert_eq!(channel.sees("New start").pings(), players);

    bot.restart();
    let sign_up = channel.run(host, "tournament standings").private("Vase · Knockout").text();
    assert!(sign_up.contains(&format!("Co-hosts: {cohost}")) && sign_up.contains("Players (3)"));
    channel.run(cohost, "tournament edit starts:none").private("no set time");
    channel.run(cohost, "tournament start").private("Done");
    field.order(&format!("cohost player:{} remove:true", cohost.id));
    channel.run(cohost, "tournament pause").private("Only the host");
    channel.run(host, "tournament edit digits:4").private("has begun");
    field.play_out();
    channel.run(field.players[0], "numeron stats").private("🏆 Vase");
}

#[test]
fn edits_and_cohosts_on_sqlite() {
    edits_and_cohosts_outlast_a_restart(Bot::started());
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn edits_and_cohosts_on_postgres() {
    let server = Postgres::start();
    let mut bot = Bot::on(Discord::start(1), &server.database());
    bot.start();
    edits_and_cohosts_outlast_a_restart(bot);
}

#[test]
fn a_cancellation_pings_the_players() {
    let bot = Bot::started();
    let field = TournamentDriver::gather(bot.table(), 3, "");
    field.order("cancel");
    let players = Vec::from_iter(field.players.iter().map(|player| player.id));
    assert_eq!(field.channel.sees("has cancelled").pings(), players);
}

#[test]
fn one_press_puts_a_start_into_the_hosts_zone() {
    let bot = Bot::started();
    let (channel, date) = (bot.table(), next_month());
    let (host, moderator) =
        (User { locale: "ja", ..User::new() }, User { moderator: true, ..User::new() });
    channel
        .run(moderator, "tournament create name:Cup starts:2020-01-01T21:00")
        .private("no time zone");
    let starts = format!("{date} 夜9時");
    let create =
        channel.command_with(host, "tournament create", &[("name", "Cup"), ("starts", &starts)]);
    let offer = channel.ask(&create).private("UTC");
    assert!(shows(&offer, &format!("{date}T21:00Z")));
    let chosen = channel.press_on(host, &offer, "東京").private("新しい開始日時");
    assert!(shows(&chosen, &format!("{date}T21:00+09:00")));
    let again = channel.press_on(host, &offer, "東京").private("Asia/Tokyo");
    assert!(!again.text().contains("新しい開始日時"));
    channel.run(moderator, "numeron settings rated:all").private("the bot's default");

    let offer = channel
        .run(moderator, &format!("tournament edit starts:{date}T22:00"))
        .private("Asia/Tokyo");
    assert!(shows(&offer, &format!("{date}T22:00+09:00")));
    let chosen = channel.press_on(moderator, &offer, "Kolkata").private("Time zone: Asia/Kolkata");
    assert!(shows(&chosen, &format!("{date}T22:00+05:30")));
    channel.run(moderator, "numeron settings rated:all").private("Time zone: Asia/Kolkata");
    let answer = channel.run(moderator, &format!("tournament edit starts:{date}T23:00"));
    assert_eq!(answer.private("Asia/Kolkata").controls().count(), 0);
}

#[test]
fn a_start_is_read_in_its_typists_language_whoever_picks_the_zone() {
    let bot = Bot::started();
    let (channel, host) = (bot.table(), User { locale: "de", ..User::new() });
    // "Do" is Thursday in German, and a word that is skipped in Portuguese.
    let options = [("name", "Cup"), ("starts", "Do 20:00")];
    let offer =
        channel.ask(&channel.command_with(host, "tournament create", &options)).private("UTC");
    let moderator = User { locale: "pt-BR", moderator: true, ..User::new() };
    let chosen = channel.press_on(moderator, &offer, "Berlin").private("Europe/Berlin").text();
    let second = chosen.split("<t:").nth(1).unwrap().split(':').next().unwrap().parse().unwrap();
    let starts = jiff::Timestamp::from_second(second).unwrap().in_tz("Europe/Berlin").unwrap();
    assert_eq!((starts.weekday(), starts.hour()), (jiff::civil::Weekday::Thursday, 20), "{chosen}");
}
