//! A command that is held up, or that Discord delivers again, has no effect later than it was meant.

use std::time::Duration;

use crate::loopback::{Bot, Fault, User, snowflake, until};

fn calls(bot: &Bot) -> i64 {
    bot.sql().number("SELECT count(*) FROM actions WHERE action LIKE '% call %'")
}

#[test]
fn a_dm_that_is_held_up_is_not_the_secret_of_a_game_that_its_sender_starts_afterwards() {
    let (bot, aki) = (Bot::started(), User::new());
    let (table, dms) = (bot.table(), bot.dms(aki));
    dms.run(aki, "numeron puzzle digits:4").public("to call");

    // The first DM repeats a call whose answer is held, so it waits, and the second DM waits for it.
    let call = dms.command(aki, "call number:1234");
    bot.discord.fail(format!("/interactions/{}/", call.id), 1, Fault::Hold);
    dms.send(&call);
    until("the call", || (calls(&bot) == 1).then_some(()));
    let late = snowflake();
    dms.send_dm(aki, snowflake(), "1234");
    dms.send_dm(aki, late, "987");
    table.run(aki, "practice digits:3 items:none").public("Choose your secret");
    bot.discord.release();

    let nonce = format!("r{late}");
    let reply = dms.newest("the reply", |message| message.body["nonce"] == nonce.as_str());
    let secrets = "SELECT count(*) FROM actions WHERE action LIKE 'host hide %'";
    assert_eq!(bot.sql().number(secrets), 0, "{}", reply.text());
    dms.sees("Reply here");
    table.press(aki, "Random").private("Your secret");
    assert_eq!(bot.sql().number(secrets), 1);
}

#[test]
fn a_resignation_that_is_held_up_declines_no_challenge_that_is_made_afterwards() {
    let (bot, aki, ben) = (Bot::started(), User::new(), User::new());
    let (table, dms) = (bot.table(), bot.dms(aki));
    dms.run(aki, "numeron puzzle number:15").public("to call");

    // The DM repeats a call whose answer is delayed, so it waits, and the resignation waits for it.
    let call = dms.command(aki, "call number:123");
    let delay = Fault::Delay(Duration::from_millis(300));
    bot.discord.fail(format!("/interactions/{}/", call.id), 1, delay);
    dms.send(&call);
    until("the call", || (calls(&bot) == 1).then_some(()));
    dms.send_dm(aki, snowflake(), "123");
    let resignation = table.command(aki, "numeron resign");
    table.send(&resignation);
    table.run(ben, &format!("numeron challenge opponent:{}", aki.id)).public("challenge");

    assert!(table.answer(&resignation).message.unwrap().is_private());
    table.press(aki, "Accept").public("Choose your secret");
}

#[test]
fn a_duplicate_stays_refused_if_it_is_delivered_again_after_a_restart() {
    let (mut bot, aki) = (Bot::started(), User::new());
    let dms = bot.dms(aki);
    dms.run(aki, "numeron puzzle number:15").public("to call");
    let twins = [(); 2].map(|()| dms.command(aki, "call number:123"));
    let twin_dm = snowflake();
    dms.ask(&twins[0]).public("123 →");
    dms.ask(&twins[1]).private("counted it only once");
    dms.send_dm(aki, twin_dm, "123");
    dms.sees("counted it only once");
    // A refusal is stored no later than the next move.
    dms.call(aki, "456").public(" 2. 456");

    bot.restart();
    dms.send(&twins[1]);
    dms.send_dm(aki, twin_dm, "123");
    dms.send_dm(aki, snowflake(), "780");
    dms.sees("780 →");
    assert_eq!(calls(&bot), 3);
}

#[test]
fn a_command_beyond_the_rate_limit_stays_refused_if_it_is_delivered_again_after_a_restart() {
    let (mut bot, aki) = (Bot::started(), User::new());
    let dms = bot.dms(aki);
    dms.run(aki, "numeron puzzle number:15").public("to call");
    let mut numbers = crate::codes(3).filter(|number| !number.starts_with('0'));
    let refused = until("the rate limit", || {
        for _ in 0..10 {
            dms.run(aki, "numeron help");
        }
        let call = dms.command(aki, &format!("call number:{}", numbers.next().unwrap()));
        dms.ask(&call).message.unwrap().is_private().then_some(call)
    });
    // A refusal is stored no later than anyone's next move.
    bot.table().run(User::new(), "numeron puzzle number:15").public("to call");
    let before = calls(&bot);

    bot.restart();
    dms.send(&refused);
    dms.send_dm(aki, snowflake(), "012");
    dms.sees("012 →");
    assert_eq!(calls(&bot), before + 1);
}

#[test]
fn a_resignation_that_was_never_confirmed_ends_no_game_if_it_is_delivered_again() {
    let (mut bot, aki) = (Bot::started(), User::new());
    let dms = bot.dms(aki);
    dms.run(aki, "numeron daily");
    dms.run(aki, "numeron puzzle number:15").public("to call");
    let resignation = dms.command(aki, "numeron resign");
    let question = dms.ask(&resignation).message.unwrap();
    assert_eq!(question.controls().count(), 2, "one button for each game");
    let daily = question.controls().last().unwrap()["label"].as_str().unwrap();
    dms.press_on(aki, &question, daily);

    bot.restart();
    dms.send(&resignation);
    dms.dm(aki, "123");
    dms.call(aki, "456").public(" 2. 456");
}
