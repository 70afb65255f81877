//! Secrets, forged input, limits and being forgotten.

use std::time::Instant;

use rustix::process::Signal;

use crate::{
    holds,
    loopback::{Bot, Discord, Fault, TOKEN, User},
};

#[test]
fn no_secret_or_token_reaches_the_log_or_the_channel() {
    let mut bot = Bot::new(Discord::start(1));
    bot.env.insert("RUST_LOG", "trace,serenity=trace,sqlx=trace,tungstenite=trace".into());
    bot.start();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    table.run(aki, &format!("numeron challenge opponent:{} digits:5", ben.id)).public("challenge");
    table.press(ben, "Accept").public("Choose your secret");
    bot.settle();
    bot.discord.fail("POST /channels", 1, Fault::Status(500));
    table.dm(aki, "47205");
    table.submit(ben, &table.press(ben, "Enter secret"), &["47205"]).private("47205");
    let (first, second) =
        if table.sees("to call").next().unwrap().id == aki.id { (aki, ben) } else { (ben, aki) };
    bot.discord.fail("/callback", 1, Fault::Status(500));
    table.run(first, "item shuffle order:50274").private("50274");
    table.call(first, "13689").public("to call");
    table.run(second, "item change place:1 digit:3").private("37205");
    table.press(first, "My secret").private("50274");
    bot.discord.dispatch(None, "INTERACTION_CREATE", &serde_json::json!({ "type": "47205" }));
    bot.settle();
    bot.stop(Signal::TERM);

    let public: String =
        table.public().iter().map(|message| message.body.to_string().replace("\\n", " ")).collect();
    let log = bot.log();
    assert!(log.contains("trying again") && log.contains("cannot be read"), "{log}");
    for secret in ["47205", "50274", "37205"] {
        assert!(!holds(&log, secret) && !holds(&public, secret), "{secret}");
    }
    assert!(!log.contains(TOKEN) && !log.contains("token-"), "{log}");
}

#[test]
fn a_forged_button_is_refused() {
    let bot = Bot::started();
    let (table, elsewhere) = (bot.table(), bot.table());
    let (first, second) = table.duel("253", "");
    let board = table.run(first, "item double").public("pick the place");
    let game = bot.sql().number("SELECT id FROM games");
    let actions = || bot.sql().number("SELECT count(*) FROM actions");
    let before = actions();
    for id in [
        String::new(),
        "accept:g0".into(),
        format!("accept:g{game}"),
        format!("pick:g{game}:t2:p1"),
        format!("pick:g{game}:t3:p5"),
        format!("pick:g{game}:t3:p1:"),
        format!("item:g{game}:t3"),
        format!("random:g{game}"),
        format!("rematch:g{game}"),
        format!("forget:u{}", second.id),
        "thread".into(),
        format!("review:g{}", u64::MAX),
    ] {
        table.ask(&table.forged(second, &board, &id)).private("");
    }
    let valid = format!("pick:g{game}:t3:p1");
    elsewhere.ask(&elsewhere.forged(second, &board, &valid)).private("is out of date");
    assert_eq!(actions(), before);
    table.ask(&table.forged(second, &board, &valid)).public("place 1 is 2");
}

#[test]
fn past_each_limit_comes_a_private_refusal() {
    let bot = Bot::started();
    let (table, [aki, ben, cho]) = (bot.table(), [(); 3].map(|()| User::new()));
    // A user may spend a minute's allowance at once, and regains it at an even rate.
    let flood = |user, line: &str, limit: usize| {
        let events: Vec<_> = (0..2 * limit).map(|_| table.command(user, line)).collect();
        let start = Instant::now();
        events.iter().for_each(|event| table.send(event));
        let answers = events.iter().map(|event| table.answer(event).message.unwrap());
        let admitted = answers.filter(|answer| !answer.text().contains("in a minute")).count();
        let regained = (start.elapsed().as_secs_f64() * limit as f64 / 60.0).ceil() as usize;
        assert!((limit..=limit + regained).contains(&admitted), "{line}: {admitted}");
    };
    flood(aki, "numeron board", 600);
    flood(ben, "numeron open", 300);
    for _ in 0..25 {
        bot.table().run(cho, "practice").public("Choose your secret");
    }
    table.run(cho, "practice").private("in 25 games already");
    bot.settle();
    assert_eq!(table.dm(cho, "253").controls().count(), 25);
}

#[test]
fn forgetting_resigns_deletes_and_keeps_the_opponents_record() {
    let bot = Bot::started();
    let (table, solo, aki, ben) = (bot.table(), bot.table(), User::new(), User::new());
    let (first, _) = table.duel_between(aki, ben, "253", "");
    table.call(first, "253").public("wins");
    table.duel_between(ben, aki, "253", "");
    solo.run(aki, "numeron daily").private("Daily puzzle");
    bot.table().run(aki, "practice").public("Choose your secret");

    let confirmation = table.run(aki, "numeron forget").private("cannot be undone");
    table.run(aki, "numeron board").public("to call");
    table.press_on(ben, &confirmation, "Delete my data").private("is out of date");
    let done = table.press_on(aki, &confirmation, "Delete my data").private("Your data is deleted");
    assert_eq!(done.controls().count(), 0);
    table.sees(&format!("{ben} wins: {aki} resigned"));

    let record = if first == ben { "2 won, 0 lost" } else { "1 won, 1 lost" };
    assert!(!table.run(ben, "numeron stats").private(record).text().contains(&aki.to_string()));
    table.run(aki, "numeron stats").private("no finished game");
    assert!(
        !table.run(ben, "numeron leaderboard").public("2 games").text().contains(&aki.to_string())
    );
    table.press(ben, "Review").private("a former player");
    table.press(ben, "Rematch").private("deleted their data");
    solo.run(aki, "numeron daily").private("already played today's puzzle");
    assert!(bot.has_stored(ben) && !bot.has_stored(aki));
}
