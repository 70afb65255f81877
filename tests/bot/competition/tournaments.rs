//! Tournaments on Discord: their messages, their threads, and what can go wrong with them.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;

use crate::loopback::{Bot, Channel, Discord, Fault, TournamentDriver, User, snowflake, until};

fn unthrottled() -> Bot {
    let mut bot = Bot::new(Discord::start(1));
    bot.env.insert("NUMERON_REQUESTS_PER_SECOND", "10000".into());
    bot.start();
    bot
}

#[test]
fn a_knockout_runs_from_its_sign_up_to_its_title_and_its_export() {
    let bot = unthrottled();
    let mut field = TournamentDriver::gather(bot.table(), 5, "");
    let (channel, [best, second, ..]) =
        (field.channel.clone(), *field.players.first_chunk::<3>().unwrap());
    let sign_up = channel.sees("Players (5)");
    channel.run(best, "tournament start").private("Only the host");
    field.order("start");
    let first = field.opened(1)[0].public().remove(0);
    assert_eq!(first.pings(), [field.players[3].id, field.players[4].id]);
    assert!(first.text().contains("fair start") && first.text().contains("you lose this game"));
    channel.run(field.players[3], "call number:123").private("so make your move there");

    let title = field.play_out();
    assert!(title.text().starts_with(&format!("🏆 {best} takes the title in Cup!\n🥈 {second}")));
    assert!(title.file.is_some() && title.pings() == [best.id]);
    let bracket = channel.sees("Champion");
    assert!(bracket.id == sign_up.id && bracket.text().contains("Semi-finals"));
    assert_eq!(field.threads().len(), 2, "later rounds use the same threads");
    channel.run(best, "numeron stats").private("Titles: 1\n🏆 Cup");

    let csv = channel.run(second, "tournament export").private("pairings").file.unwrap();
    let csv = String::from_utf8(csv).unwrap();
    assert!(csv.starts_with("\u{FEFF}round,player_a,name_a,player_b,"));
    assert_eq!([",bye,", ",won,"].map(|result| csv.matches(result).count()), [3, 4]);
    assert!(
        csv.contains(&format!("\r\n3,{0},# @here,{1},# @here,{0},", best.id, second.id)),
        "{csv}"
    );
}

#[test]
fn every_format_comes_through_crashes_with_nothing_lost_or_doubled() {
    let (mut bot, mut rng) = (unthrottled(), StdRng::seed_from_u64(11));
    let mut fields = [
        (5, "format:knockout best_of:3"),
        (5, "format:swiss"),
        (4, "format:league"),
        (6, "format:league teams:3"),
        (6, "format:show"),
        (4, "format:arena length:5s"),
    ]
    .map(|(players, options)| TournamentDriver::gather(bot.table(), players, options));
    fields.iter().for_each(|field| field.order("start"));
    let mut kills = 0;
    while kills < 25 && !fields.iter().all(|field| field.title().is_some()) {
        let kill_at = Instant::now() + Duration::from_millis(rng.random_range(5..400));
        while Instant::now() < kill_at {
            fields.iter_mut().for_each(TournamentDriver::step);
            std::thread::sleep(Duration::from_millis(2));
        }
        bot.restart();
        kills += 1;
    }
    assert!(kills > 3);
    let games = [Some(4 * 2), Some(3 * 2), Some(6), Some(3 * 2), Some(7), None];
    for (field, games) in fields.iter_mut().zip(games) {
        let (title, channel) = (field.play_out(), field.channel.channel.id);
        assert!(games.is_none() || title.headline().contains(&field.players[0].to_string()));
        let count = |rows: &str| bot.sql().number(&format!("SELECT count(*) FROM {rows}"));
        let played = count(&format!("games WHERE parent = {channel}"));
        assert_eq!(played, games.unwrap_or(played), "{}", title.text());
        assert_eq!(
            count(&format!("games WHERE parent = {channel} AND result IN ('host', 'guest')")),
            played
        );
        assert!(field.threads().len() <= field.players.len() / 2);
        assert_eq!(
            ["takes the title", "hosted by"].map(|text| field.channel.announcements(text)),
            [1, 1]
        );
    }
    assert_eq!(bot.sql().number("SELECT count(*) FROM entrants WHERE champion"), 7);
}

#[test]
fn a_thread_whose_reply_was_lost_is_found_and_not_made_again() {
    let bot = unthrottled();
    let mut field = TournamentDriver::gather(bot.table(), 2, "");
    bot.discord.fail("/threads", 1, Fault::LostReply);
    field.order("start");
    field.play_out();
    assert_eq!(field.threads().len(), 1);
}

#[test]
fn a_deleted_thread_and_a_deleted_sign_up_are_replaced() {
    let bot = unthrottled();
    let mut field = TournamentDriver::gather(bot.table(), 2, "");
    let sign_up = field.channel.sees("Players (2)");
    bot.discord
        .world()
        .messages
        .get_mut(&sign_up.channel)
        .unwrap()
        .retain(|message| message.id != sign_up.id);
    field.channel.run(field.host, "tournament standings").private("Players (2)");
    assert!(field.channel.sees("Players (2)").control("Join").is_some());
    field.order("start");
    let gone = field.opened(1)[0].channel.id;
    bot.discord.world().threads.clear();
    bot.discord.dispatch(Some(bot.guild), "THREAD_DELETE", &json!({ "id": gone.to_string() }));
    assert_ne!(field.opened(1)[0].channel.id, gone);
    field.play_out();
}

#[test]
fn without_threads_the_pairings_take_turns_in_the_channel() {
    let bot = unthrottled();
    let mut field = TournamentDriver::gather(bot.table(), 4, "");
    bot.discord.fail(
        format!("{}/threads", field.channel.channel.id),
        usize::MAX,
        Fault::Refuse(403, 50013),
    );
    field.order("start");
    assert!(field.play_out().headline().contains(&field.players[0].to_string()));
    assert!(field.threads().is_empty());
}

#[test]
fn a_rationed_thread_costs_its_pairing_no_time() {
    let bot = unthrottled();
    let field = TournamentDriver::gather(bot.table(), 2, "");
    bot.discord.fail(
        "/threads",
        1,
        Fault::RateLimit { wait: Duration::from_secs(2), global: false },
    );
    field.order("start");
    until("the refusal", || (bot.discord.requests("/threads").len() == 1).then_some(()));
    assert_eq!(bot.sql().number("SELECT count(*) FROM games"), 0);
    field.opened(1);
}

#[test]
fn a_no_show_is_a_walkover_and_a_finished_tournaments_threads_are_archived() {
    let mut bot = unthrottled();
    let field = TournamentDriver::gather(bot.table(), 2, "");
    field.order("start");
    let thread = field.opened(1).remove(0);
    thread.press(field.players[1], "Random").private("Your secret");
    bot.pass(300);
    thread.sees("or you lose this game");
    bot.pass(300);
    assert!(thread.sees("walkover").control("Rematch").is_none());
    field.channel.sees(&format!("{} takes the title", field.players[1]));
    field.channel.sees("gets a walkover");
    let archived = |world: &crate::loopback::World| {
        (world.thread_list[&thread.channel.id]["archived"] == true).then_some(())
    };
    bot.discord.until("the thread to be archived", archived);
    until("its close", || {
        (bot.sql().number("SELECT count(*) FROM tournaments WHERE closed") == 1).then_some(())
    });
    field.channel.run(field.host, "tournament standings").private("Champion");
}

#[test]
fn what_a_host_types_is_checked_and_stays_text() {
    let bot = Bot::started();
    let (channel, host) = (bot.table(), User::new());
    let create = |channel: &crate::loopback::Table, options: &[(&str, &str)]| {
        channel.ask(&channel.command_with(host, "tournament create", options))
    };
    let bare = bot.table_at(Channel {
        permissions: 1 << 10 | 1 << 11 | 1 << 14,
        ..Channel::with_ids(snowflake(), bot.guild)
    });
    create(&bare, &[("name", "Cup")])
        .private("Create Public Threads, Send Messages in Threads, Attach Files");
    create(&bot.table_at(Channel { kind: 11, ..channel.channel }), &[("name", "Cup")])
        .private("ordinary text channel");
    for (option, cause) in [
        (("starts", "2020-01-01 20:00"), "has passed"),
        (("starts", "1/9 20:00"), "ambiguous"),
        (("rounds", "3"), "does not use rounds"),
        (("break", "soon"), "length of time"),
        (("teams", "Red, Red"), "different team names"),
    ] {
        create(&channel, &[("name", "Cup"), option]).private(cause);
    }
    create(&channel, &[("name", " ")]).private("1 to 60");
    let hostile = "@everyone\n# <@1> ||x|| [a](https://b.c)";
    create(&channel, &[("name", hostile), ("starts", "in 2h"), ("teams", "<@2>、白組")])
        .private("in the zone UTC");
    let sign_up = channel.sees("hosted by");
    let text = sign_up.text().replace('\u{200B}', "\\");
    for live in ["@everyone", "\n#", "<@1>", "<@2>", "||", "[a]", "://"] {
        assert!(!text.contains(live), "{live:?} in {text}");
    }
    channel.press_on(User::new(), &sign_up, "白組").private("Your team: 白組");
    create(&channel, &[("name", "Cup")]).private("already has a tournament");
}
