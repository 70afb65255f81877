//! Discord is slow, is overloaded, or refuses requests.

use std::time::Duration;

use serde_json::json;

use crate::{
    holds,
    loopback::{Bot, Channel, Discord, Fault, Table, User, snowflake, until},
};

fn posts(table: &Table) -> String {
    format!("POST /channels/{}/messages", table.channel.id)
}

/// Starts a duel and waits until all its notices are sent. Returns its channel and the player to
/// move.
fn quiet_duel(bot: &Bot) -> (Table, User) {
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    bot.settle();
    bot.discord.world().requests.clear();
    (table, first)
}

/// Uses SHUFFLE, which is always announced by a post in the channel, never by the answer.
fn shuffle(table: &Table, player: User) {
    table.run(player, "item shuffle order:253").private("253");
}

#[test]
fn a_move_whose_answer_fails_is_announced_once() {
    let bot = Bot::started();
    for (fault, times, in_channel) in [
        (Fault::Refuse(404, 10062), 1, 1),
        (Fault::Status(500), usize::MAX, 1),
        (Fault::Delay(Duration::from_secs(600)), 1, 1),
        (Fault::Status(502), 1, 0),
        (Fault::LostReply, 1, 0),
    ] {
        let (table, first) = quiet_duel(&bot);
        bot.discord.fail("/callback", times, fault);
        table.send(&table.command(first, "call number:123"));
        table.sees("123 → 1EAT 1BITE");
        bot.settle();
        bot.discord.clear_faults();
        let counts = (table.announcements("123 →"), bot.discord.requests(&posts(&table)).len());
        assert_eq!(counts, (1, in_channel), "{fault:?}");
    }
}

#[test]
fn a_channel_message_is_retried_and_never_posted_twice() {
    let bot = Bot::started();
    let hung = Fault::Delay(Duration::from_secs(600));
    for (fault, times) in [(Fault::Status(500), 2), (Fault::LostReply, 2), (hung, 1)] {
        let (table, first) = quiet_duel(&bot);
        bot.discord.fail(posts(&table), times, fault);
        shuffle(&table, first);
        bot.settle();
        let tries = bot.discord.requests(&posts(&table));
        assert_eq!((table.announcements("SHUFFLE"), tries.len()), (1, times + 1), "{fault:?}");
        for (failed, pair) in tries.windows(2).enumerate() {
            assert!(pair[1].at - pair[0].at >= Duration::from_millis(250 << failed), "back-off");
        }
    }
}

#[test]
fn a_429_is_waited_out_and_a_global_one_holds_every_channel() {
    let bot = Bot::started();
    let wait = Duration::from_millis(1200);
    let (other, waiting) = quiet_duel(&bot);
    for global in [false, true] {
        let (table, first) = quiet_duel(&bot);
        bot.discord.fail(posts(&table), 1, Fault::RateLimit { wait, global });
        shuffle(&table, first);
        if global {
            until("the 429", || (bot.log().matches("asks to wait").count() == 2).then_some(()));
            shuffle(&other, waiting);
        }
        bot.settle();
        let tries = bot.discord.requests("POST /channels");
        assert_eq!(tries.len(), 2 + usize::from(global));
        assert!(tries[1..].iter().all(|next| next.at - tries[0].at >= wait));
    }
}

#[test]
fn a_failing_channel_keeps_its_order_and_holds_up_no_other() {
    let bot = Bot::started();
    let ((stuck, first), (sound, other)) = (quiet_duel(&bot), quiet_duel(&bot));
    bot.discord.fail(posts(&stuck), usize::MAX, Fault::Status(503));
    shuffle(&stuck, first);
    let call = stuck.command(first, "call number:123");
    bot.discord.fail(format!("/interactions/{}/", call.id), 1, Fault::Refuse(404, 10062));
    stuck.send(&call);
    until("the failed answer", || bot.log().contains("not answered").then_some(()));
    shuffle(&sound, other);
    sound.sees("SHUFFLE");
    bot.discord.clear_faults();
    stuck.sees("123 →");
    let announced: Vec<_> =
        stuck.public().iter().rev().take(2).map(|message| message.headline()).collect();
    assert_eq!(announced, [format!("{first} 123 → 1EAT 1BITE"), format!("{first} SHUFFLE")]);
}

#[test]
fn an_answer_waits_a_moment_for_the_news_before_it() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    bot.settle();
    bot.discord.fail("/callback", 1, Fault::Delay(Duration::from_millis(200)));
    let asked = bot.discord.requests("/callback").len();
    table.send(&table.command(first, "call number:123"));
    until("its answer", || (bot.discord.requests("/callback").len() > asked).then_some(()));
    let later = table.call(second, "456").public("to call");
    assert!(table.sees("123 →").id < later.id);
}

#[test]
fn a_message_that_an_answer_overtook_names_nobody_as_next() {
    let bot = Bot::started();
    let (table, first) = quiet_duel(&bot);
    bot.discord.fail(posts(&table), usize::MAX, Fault::Status(503));
    shuffle(&table, first);
    table.call(first, "123").public("to call");
    // An attempt that was under way during the call still has the old text, so one more must fail.
    let tries = || bot.discord.requests(&posts(&table)).len();
    let before = tries();
    until("another try", || (tries() > before).then_some(()));
    bot.discord.clear_faults();
    let late = table.sees("SHUFFLE (delayed)");
    assert!(
        !late.text().contains("to call") && late.pings().is_empty() && late.controls().count() == 0
    );
}

#[test]
fn a_final_error_is_not_tried_again_and_the_game_goes_on() {
    let mut bot = Bot::started();
    let mut tables = Vec::new();
    for (status, code) in [(403, 50001), (403, 50013), (400, 50083), (403, 160005)] {
        let (table, first) = quiet_duel(&bot);
        bot.discord.fail(posts(&table), 1, Fault::Refuse(status, code));
        bot.discord.fail("PATCH", 1, Fault::Refuse(404, 10008));
        shuffle(&table, first);
        bot.settle();
        assert_eq!(bot.discord.requests(&posts(&table)).len(), 1);
        table.call(first, "123").public("their SHUFFLE");
        tables.push(table);
    }
    bot.pass(600);
    tables.iter().for_each(|table| drop(table.sees("ran out of time")));
}

#[test]
fn closed_dms_stop_nobody() {
    let bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    bot.discord.fail(posts(&bot.dms(ben)), usize::MAX, Fault::Refuse(403, 50007));
    table.run(aki, &format!("numeron challenge opponent:{}", ben.id)).public("challenge");
    table.press(ben, "Accept").public("Choose your secret");
    bot.settle();
    let (first, _) = table.hide(aki, ben, "253");
    table.call(first, "123").public("1EAT 1BITE");
    bot.settle();
    assert_eq!(bot.discord.requests(&posts(&bot.dms(ben))).len(), 1);
}

#[test]
fn a_refused_body_is_logged_with_its_field_and_reason_and_without_its_secret() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "practice digits:5").public("Choose your secret");
    bot.settle();
    bot.discord.fail(posts(&bot.dms(aki)), 1, Fault::InvalidBody);
    table.send_dm(aki, snowflake(), "47205");
    let reason = "Invalid Form Body [content: BASE_TYPE_BAD]";
    until(reason, || bot.log().contains(reason).then_some(()));
    assert!(!holds(&bot.log(), "47205"));
}

#[test]
fn refused_commands_end_the_bot_with_the_field_and_the_reason() {
    let mut bot = Bot::new(Discord::start(1));
    bot.discord.fail("PUT /applications", 1, Fault::InvalidBody);
    bot.launch();
    assert!(!bot.exit().success());
    assert!(bot.log().lines().last().unwrap().contains("[content: BASE_TYPE_BAD]"));
}

#[test]
fn games_end_without_a_result_when_their_place_is_gone() {
    let bot = Bot::started();
    let results = || bot.sql().rows::<(Option<String>,)>("SELECT result FROM games ORDER BY id");
    let void = |count| {
        let expected: Vec<_> = (0..4).map(|i| ((i < count).then(|| "void".to_string()),)).collect();
        until("games to end", || (results() == expected).then_some(()));
    };
    let [channel, thread, unnoticed, _] = [(); 4].map(|()| quiet_duel(&bot));
    let gone = |event, data| bot.discord.dispatch(Some(bot.guild), event, &data);
    gone("GUILD_DELETE", json!({ "id": bot.guild.to_string(), "unavailable": true }));
    gone("CHANNEL_DELETE", json!({ "id": channel.0.channel.id.to_string(), "type": 0 }));
    void(1);
    gone("THREAD_DELETE", json!({ "id": thread.0.channel.id.to_string(), "type": 11 }));
    void(2);
    bot.discord.fail(posts(&unnoticed.0), 1, Fault::Refuse(404, 10003));
    shuffle(&unnoticed.0, unnoticed.1);
    void(3);
    gone("GUILD_DELETE", json!({ "id": bot.guild.to_string() }));
    void(4);
    assert_eq!(bot.sql().number("SELECT count(*) FROM ratings"), 0);
}

#[test]
fn a_missing_permission_is_named_before_a_game_starts() {
    let bot = Bot::started();
    let (full, aki) = (bot.table().channel, User::new());
    for (kind, bit, name) in
        [(0, 11, "Send Messages."), (11, 38, "in Threads"), (0, 14, "Embed Links")]
    {
        let table =
            bot.table_at(Channel { kind, permissions: full.permissions & !(1 << bit), ..full });
        for line in ["numeron open", "practice", "numeron puzzle"] {
            table.run(aki, line).private(name);
        }
    }
    assert_eq!(bot.sql().number("SELECT count(*) FROM games"), 0);
}

#[test]
fn a_dm_on_shard_0_reaches_its_game_on_shard_1() {
    let mut bot = Bot::new(Discord::start(2));
    bot.guild |= 1 << 22;
    bot.start();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "practice").public("Choose your secret");
    bot.dms(aki).sees("Reply here");
    assert!(table.dm(aki, "253").text().contains("The game has started"));
    table.sees("to call");
    let events: Vec<_> = bot.discord.world().shards.iter().map(|shard| shard.sent.len()).collect();
    assert_eq!(events, [2, 2], "READY and one event each");
}

#[test]
fn a_lost_session_is_replaced_and_a_final_close_ends_the_bot() {
    let mut bot = Bot::started();
    bot.discord.close_gateway(4009);
    bot.discord.until("a new session", |world| (world.shards[0].identifies == 2).then_some(()));
    bot.table().run(User::new(), "numeron help").private("EAT");
    for (code, advice) in [(4004, "DISCORD_TOKEN"), (4011, "start it again"), (4014, "upgrade")] {
        bot.discord.close_gateway(code);
        assert!(!bot.exit().success());
        assert!(bot.log().lines().last().unwrap().contains(advice));
        bot.start();
    }
}

#[test]
fn a_revoked_token_ends_the_bot_and_loses_no_news() {
    let mut bot = Bot::started();
    let (table, first) = quiet_duel(&bot);
    bot.discord.fail(posts(&table), 1, Fault::Status(401));
    table.send(&table.command(first, "item shuffle order:253"));
    assert!(!bot.exit().success() && bot.log().contains("DISCORD_TOKEN"));
    bot.start();
    table.sees(&format!("{first} SHUFFLE"));
}
