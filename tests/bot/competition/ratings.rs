//! Ratings, records and what moderators may do.

use crate::loopback::{Bot, Channel, User, snowflake};

fn points(bot: &Bot, user: User) -> f64 {
    bot.sql().rows::<(f64,)>(&format!("SELECT points FROM ratings WHERE player = {}", user.id))[0].0
}

#[test]
fn a_win_from_the_second_seat_is_worth_more() {
    let bot = Bot::started();
    let table = bot.table();
    let (favourite, _) = table.duel("253", "");
    table.call(favourite, "253").public("Ratings:");
    let (loser, underdog) = table.duel("253", "");
    table.run(loser, "numeron resign").public("Ratings:");
    assert!(points(&bot, underdog) > points(&bot, favourite) && points(&bot, favourite) > 1500.0);

    let board = table.run(loser, "numeron leaderboard").public(&format!("#1 {underdog}"));
    assert!(board.text().contains(&format!("#4 {loser} {:.0}? · 1 game", points(&bot, loser))));
    assert!(board.pings().is_empty());
    let other_server = bot.table_at(Channel::with_ids(snowflake(), snowflake()));
    other_server.run(loser, "numeron leaderboard").public("Nobody here");
}

#[test]
fn a_win_from_the_first_seat_is_worth_more_where_the_rules_favour_the_second() {
    let bot = Bot::started();
    let table = bot.table();
    let (underdog, loser) = table.duel("25304", "digits:5 reply:true");
    table.run(loser, "numeron resign").public("Ratings:");
    let (loser, favourite) = table.duel("25304", "digits:5 reply:true");
    table.run(loser, "numeron resign").public("Ratings:");
    assert!(points(&bot, underdog) > points(&bot, favourite));
}

#[test]
fn a_pair_has_three_rated_games_a_day() {
    let bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    let lose = |host, guest, note| {
        table.duel_between(host, guest, "253", "");
        table.run(ben, "numeron resign").public(note);
        points(&bot, aki)
    };
    lose(aki, ben, "Ratings:");
    lose(ben, aki, "Ratings:");
    assert_eq!(lose(aki, ben, "Ratings:"), lose(ben, aki, "is not rated"));
    bot.sql().run("UPDATE rated_pairs SET at = at - 24 * 3600 * 1000");
    lose(aki, ben, "Ratings:");
    table
        .run(ben, &format!("numeron stats player:{}", aki.id))
        .private(&format!("{ben}: 5 won, 0 lost"));
}

#[test]
fn being_forgotten_does_not_lift_the_limit_on_a_pair() {
    let bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    for note in ["Ratings:", "Ratings:", "Ratings:", "is not rated"] {
        table.duel_between(aki, ben, "253", "");
        table.run(ben, "numeron resign").public(note);
        let confirmation = table.run(ben, "numeron forget").private("cannot be undone");
        table.press_on(ben, &confirmation, "Delete my data").private("deleted");
    }
}

#[test]
fn the_leaderboard_lists_everyone_in_pages() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    bot.sql().run(&format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 45)
         INSERT INTO ratings SELECT {}, i, 2000 - i, 60, 0.06, 30, 0, 4102444800000, false FROM n",
        bot.guild
    ));
    let first = table.run(aki, "numeron leaderboard").public("#20 <@20> 1980 · 30 games");
    let second = table.press_on(aki, &first, "Next").private("#21 <@21>");
    let third = table.press_on(aki, &second, "Next").private("#45 <@45>");
    assert!(third.id == second.id && third.control("Next").is_none());
}

#[test]
fn stats_count_duels_and_practice_but_no_hinted_game() {
    let bot = Bot::started();
    let table = bot.table();
    let (aki, ben) = table.duel("253", "");
    table.call(aki, "123").public("to call");
    table.call(ben, "123").public("to call");
    table.call(aki, "253").public("wins");
    for (level, hinted) in [("easy", false), ("normal", true)] {
        let solo = bot.table();
        solo.run(aki, &format!("practice level:{level} items:none")).public("Choose your secret");
        solo.press(aki, "Random").private("Your secret");
        let turn = solo.newest("a turn", |message| {
            message.control("Call").or(message.control("Review")).is_some()
        });
        if turn.control("Call").is_none() {
            // The bot hit with its first call, as it does once in 1440 games, so nothing is left to
            // check.
            return;
        }
        if hinted {
            solo.run(aki, "numeron hint").private("Best move");
        }
        solo.run(aki, "numeron resign").public("wins");
    }
    let stats = table.run(aki, "numeron stats").private("Duels: 1 won, 0 lost, 0 tied").text();
    for part in
        ["(provisional), rank 1", "easy: 0 won, 1 lost", "3 digits: 2.0 over 1 game", "Skill: "]
    {
        assert!(stats.contains(part), "no {part:?} in {stats}");
    }
    assert!(stats.contains(&format!("{ben}: 1 won")) && !stats.contains("normal"), "{stats}");
    assert_eq!(table.run(aki, "numeron stats").private("").text(), stats);
}

#[test]
fn only_moderators_abort_set_and_reset() {
    let mut bot = Bot::started();
    let (table, moderator) = (bot.table(), User { moderator: true, ..User::new() });
    let (aki, ben) = table.duel("253", "");
    let reset = format!("numeron reset player:{}", aki.id);
    for line in ["numeron abort", "numeron settings digits:5", &reset] {
        table.run(aki, line).private("Manage Server");
    }
    table.run(moderator, "numeron abort").public("without a result");
    table.run(moderator, "numeron abort").private("No duel is running");
    table.run(moderator, &reset).private("has no rating");

    table.duel_between(aki, ben, "253", "");
    table.run(ben, "numeron resign").public("Ratings:");
    table.run(moderator, &reset).private("is cleared");
    assert!(
        !table
            .run(ben, "numeron leaderboard")
            .public(&ben.to_string())
            .text()
            .contains(&aki.to_string())
    );

    table.run(moderator, "numeron settings digits:4 reply:true language:ja").private("日本語");
    table
        .run(moderator, "numeron settings clock:1m")
        .private("4 digits · all items · last turn for the second player · 1 minute");
    bot.restart();
    table.run(aki, "numeron open reply:false").public("4桁 · アイテムあり · 1手1分");
    table.run(moderator, "numeron settings language:auto").private("whoever starts");
    table.run(ben, "numeron open").public("4 digits");
}
