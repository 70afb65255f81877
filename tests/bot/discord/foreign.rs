//! Play where the bot is not a member, and can speak only through interactions.
//!
//! The loopback Discord fails any of these tests in which the bot tries a channel's route there,
//! sends a sixth follow-up, or follows up a command whose options hold a secret.

use rustix::process::Signal;
use serde_json::json;

use crate::{
    holds,
    loopback::{Bot, Channel, Discord, Table, User, snowflake, until},
    solo::practice::play_out,
};

/// Makes one of each kind of channel without the bot: a DM between two users, a group DM, and a
/// channel of another server.
fn rooms(bot: &Bot) -> [Table; 3] {
    [(1, None), (3, None), (0, Some(snowflake()))]
        .map(|(kind, guild)| bot.table_at(Channel::foreign(kind, guild)))
}

fn chat(bot: &Bot) -> Table {
    bot.table_at(Channel::foreign(1, None))
}

fn call(table: &Table, player: User, number: &str) -> crate::loopback::Answer {
    table.submit(player, &table.press(player, "Call"), &[number])
}

/// Expires every interaction token so far, as if 15 minutes had passed.
fn expire_tokens(bot: &Bot) {
    bot.discord
        .world()
        .interactions
        .values_mut()
        .for_each(|interaction| interaction.expired = true);
}

#[test]
fn a_friend_with_no_commands_plays_a_whole_series_by_buttons() {
    let bot = Bot::started();
    for table in rooms(&bot) {
        let (aki, ben) = (User::new(), User::new());
        table.run(aki, "numeron open items:draft").public("Anyone may accept");
        let menu = table.press(ben, "Accept").public("Pick three items");
        for player in [aki, ben] {
            let pick = table.control(player, &menu, &["DOUBLE", "SHUFFLE", "CHANGE"]);
            table.ask(&pick).private("You picked");
        }
        assert!(!table.sees("Choose your secret").text().contains("DM"));
        let (first, second) = table.hide(aki, ben, "253");
        table.submit(first, &table.press(first, "SHUFFLE"), &["325"]).private("325");
        table.sees(&format!("{first} SHUFFLE"));
        call(&table, first, "123").public("123 → 1EAT 1BITE");
        table.press(second, "DOUBLE").public("pick the place");
        table.press(first, "Place 2").public("place 2 is 5");
        assert!(table.public().iter().all(|message| !holds(&message.text(), "325")));
        let result = call(&table, second, "325").public(&format!("{second} wins"));
        assert!(!result.text().to_lowercase().contains("rat"), "{}", result.text());
        assert!(table.press(ben, "Review").private("skill").file.is_some());

        table.press(ben, "Rematch").public("rematch");
        table.press(ben, "Cancel invitation").public("cancelled the invitation");
        table.press(ben, "Rematch").public("rematch");
        table.press(aki, "Accept").public("Pick three items");
        let asked = table.press(ben, "Back out").private("nobody loses");
        table.press_on(ben, &asked, "Yes, back out").private("backed out before the game began");
        table.sees(&format!("{ben} backed out before"));
        until("only the result to have controls", || {
            table
                .public()
                .iter()
                .all(|message| message.id == result.id || message.controls().count() == 0)
                .then_some(())
        });
    }
    assert!(bot.discord.requests("/users/@me/channels").is_empty(), "no DM is tried");
    assert_eq!(bot.sql().number("SELECT count(*) FROM ratings"), 0);
}

#[test]
fn only_its_two_players_see_a_friendly_record() {
    let bot = Bot::started();
    let (table, server, [aki, ben, cho]) = (chat(&bot), bot.table(), [(); 3].map(|()| User::new()));
    table.duel_between(aki, ben, "253", "");
    let asked = table.press(ben, "Resign").private("counts as a loss");
    table.press_on(ben, &asked, "Yes, resign").private("resigned");
    table.sees(&format!("{aki} wins: {ben} resigned"));
    table.press(ben, "Head-to-head").private(&format!("against {aki}: 0 won, 1 lost"));
    table.press(cho, "Head-to-head").private("not a player");
    let of_aki = format!("numeron stats player:{}", aki.id);
    for place in [&table, &server] {
        place.run(aki, "numeron stats").private(&format!("{ben}: 1 won"));
        place.run(ben, &of_aki).private(&format!("{ben}: 1 won"));
        assert!(!place.run(cho, &of_aki).private("").text().contains("won"));
    }
    table.run(aki, "numeron leaderboard").private("friendly");
}

#[test]
fn solo_games_work_and_the_bots_turns_appear_by_themselves() {
    let bot = Bot::started();
    for table in rooms(&bot) {
        let aki = User::new();
        table.run(aki, "practice level:master").public("Choose your secret");
        table.press(aki, "Random").private("Your secret is");
        let result = play_out(&table, aki, |number| drop(table.call(aki, number).public(number)));
        table.press_on(aki, &result, "Rematch").public("Score:");
        table.run(aki, "numeron resign").public("Nobody loses");
        table.run(aki, "numeron puzzle number:15").public("to call");
        table.run(aki, "numeron hint").private("Best move");
        table.call(aki, "905").public("wins in 1 call");
        table.run(aki, "numeron review").private("skill");
        table.run(aki, "numeron daily").private("one attempt");
        table.call(aki, "012").private("012 →");
    }
}

#[test]
fn a_typed_defence_is_announced_by_another_token_or_else_held() {
    let bot = Bot::started();
    let table = chat(&bot);
    let (first, second) = table.duel("253", "");
    table.run(first, "item shuffle order:325").private("325");
    table.sees(&format!("{first} SHUFFLE"));
    table.call(first, "123").public("to call");
    expire_tokens(&bot);
    table.run(second, "item change place:1 digit:4").private("453");
    table.run(second, "item change place:1 digit:1").private("one item per turn");
    assert_eq!(table.announcements("CHANGE"), 0);
    table.press(first, "My secret").private("325");
    table.sees(&format!("{second} CHANGE → place 1, LOW"));
}

#[test]
fn a_warning_and_a_timeout_are_announced_while_a_token_lives_even_after_a_restart() {
    let mut bot = Bot::started();
    let table = chat(&bot);
    let (first, second) = table.duel("253", "");
    bot.pass(450);
    assert_eq!(table.sees("your clock runs out").pings(), [first.id]);
    bot.pass(150);
    table.sees(&format!("{second} wins: {first} ran out of time"));
}

#[test]
fn a_result_that_cannot_be_announced_is_held_until_the_next_press_and_stands() {
    let mut bot = Bot::started();
    let table = chat(&bot);
    let (first, second) = table.duel("253", "clock:1d");
    bot.settle();
    expire_tokens(&bot);
    bot.pass(24 * 3600);
    until("the timeout", || {
        (bot.sql().number("SELECT count(ended_at) FROM games") == 1).then_some(())
    });
    bot.restart();
    assert_eq!(table.announcements("wins"), 0);
    table.press(first, "Call").private("Your clock ran out before");
    table.sees(&format!("{second} wins: {first} ran out of time"));
    bot.settle();
    assert_eq!(table.announcements("⏱"), 0, "the warning is of no use now");
}

#[test]
fn a_turn_that_is_held_has_no_clock_until_it_is_announced() {
    let mut bot = Bot::started();
    let table = chat(&bot);
    let (first, second) = table.duel("253", "");
    let board = table.sees("to call");
    expire_tokens(&bot);
    let call = table.command(first, "call number:123");
    bot.discord.fail(
        format!("/interactions/{}/", call.id),
        1,
        crate::loopback::Fault::Refuse(404, 10062),
    );
    table.send(&call);
    until("the failed answer", || bot.log().contains("not answered").then_some(()));
    bot.jump(3600);
    let refused = table.press_on(second, &board, "Call").private("the game has moved on");
    table.sees("123 → 1EAT 1BITE");
    table.press_on(second, &refused, "Show the game").public(&format!("{second} to call"));
    table.call(second, "456").public("456 →");
}

#[test]
fn tokens_stay_out_of_the_log_and_are_deleted_when_they_expire() {
    let mut bot = Bot::new(Discord::start(1));
    bot.env.insert("RUST_LOG", "trace".into());
    bot.start();
    chat(&bot).duel("253", "");
    bot.table().duel("253", "");
    bot.stop(Signal::TERM);
    assert_eq!(bot.sql().number("SELECT count(DISTINCT room) FROM tokens"), 1);
    bot.sql().run("UPDATE tokens SET expires = expires - 15 * 60 * 1000");
    bot.start();
    until("the deletion", || (bot.sql().number("SELECT count(*) FROM tokens") == 0).then_some(()));
    bot.stop(Signal::TERM);
    let file = bot.stored();
    assert!(!bot.log().contains("token-") && !file.windows(6).any(|bytes| bytes == b"token-"));
}

#[test]
fn where_answers_are_forced_private_a_duel_is_refused_and_solo_games_go_on() {
    let bot = Bot::started();
    let table = bot.table_at(Channel::foreign(0, Some(snowflake())));
    let (aki, muffled) = (User::new(), User { external_apps: false, ..User::new() });
    table.run(muffled, "numeron open").private("Use External Apps");
    table.run(aki, "numeron open").public("Anyone may accept");
    table.press(muffled, "Accept").private("Use External Apps");

    let asked = table.run(muffled, "practice items:none").private("Choose your secret");
    table.press_on(muffled, &asked, "Random").private("Your secret is");
    bot.discord.until("the player's turn, in private", |world| {
        let mut all = world.messages_in(table.channel.id).iter();
        all.find(|message| message.control("Call").or(message.control("Review")).is_some())
            .map(|message| assert!(message.is_private()))
    });
    assert_eq!(table.public().len(), 1);
}

#[test]
fn an_invitation_that_turns_out_private_is_taken_back_with_the_cause() {
    let bot = Bot::started();
    let table = bot.table_at(Channel::foreign(0, Some(snowflake())));
    let invitation = table.command(User::new(), "numeron open");
    bot.discord.world().forced_private.insert(table.channel.id);
    table.send(&invitation);
    bot.discord.until("the cause", |world| {
        let answer = world.answer_to(invitation.id)?;
        (answer.text().contains("Use External Apps") && answer.controls().count() == 0)
            .then_some(())
    });
    until("its end", || (bot.sql().number("SELECT count(ended_at) FROM games") == 1).then_some(()));
    bot.settle();
}

#[test]
fn user_installs_are_offered_only_if_the_application_allows_them() {
    let mut bot = Bot::started();
    let installs = |bot: &Bot| {
        let command = &bot.discord.world().commands[0];
        (command["integration_types"].clone(), command["contexts"].clone())
    };
    let link = "integration_type=1&scope=applications.commands";
    assert_eq!(installs(&bot), (json!([0, 1]), json!([0, 1, 2])));
    assert!(bot.log().contains(link) && bot.run(&["doctor"]).1.contains(link));

    bot.discord.world().application["integration_types_config"] = json!({ "0": {} });
    let output = bot.run(&["doctor"]).1;
    assert!(output.contains("tick User Install") && output.contains("FAIL  commands"), "{output}");
    bot.restart();
    assert_eq!(installs(&bot), (json!([0]), json!([0, 1])));
}
