//! What a newcomer meets: the help, the tutorial and a first game.

use crate::loopback::{Bot, Channel, User};

#[test]
fn a_first_game_is_two_presses_from_a_short_help() {
    let bot = Bot::started();
    for table in [bot.table(), bot.table_at(Channel::foreign(1, None))] {
        let aki = User::new();
        let help = table.run(aki, "numeron help").private("EAT");
        assert!(help.text().split_whitespace().count() <= 120);
        let items = table.press_on(aki, &help, "Items").private("SHUFFLE");
        assert_eq!(items.id, help.id);
        table.press_on(aki, &items, "Practice").public("fair start");
        table.press(aki, "Random").private("Your secret is");
        let board = table.newest("the player's turn", |message| message.next() == Some(aki));
        assert!(board.pings().is_empty());
        let nudge = table.press_on(aki, &board, "Hint").private("still possible");
        table.press_on(aki, &nudge, "Show the move").private("Best move: ");
        table.press_on(aki, &board, "Help").private("Tutorial");
        let seal =
            table.press_on(User::new(), &board, "Show the seal").private("The whole hash").text();
        assert!(!seal.contains("printf"), "{seal}");
        table.press_on(aki, &board, "Resign").private("counts as a loss");
    }
}

#[test]
fn the_tutorial_runs_to_its_end_in_one_message_and_across_a_restart() {
    let mut bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    let start = table.run(aki, "numeron tutorial").private("1/10");
    bot.restart();
    let presses = "Try 123|Try 567|Try 528|Try 258|Try 582|HIGH&LOW|SLASH|TARGET 8|DOUBLE|SHUFFLE 407|CHANGE place 3 to 9";
    let end = presses
        .split('|')
        .fold(start.clone(), |lesson, label| table.press_on(aki, &lesson, label).private("🎓"));
    assert!(
        end.id == start.id && end.text().contains("now 409") && end.control("Practice").is_some()
    );
    assert!(table.public().is_empty());
}

#[test]
fn stray_chat_gets_one_line_and_a_plea_for_help_gets_the_help() {
    let bot = Bot::started();
    let (aki, table) = (User::new(), bot.table());
    assert_eq!(table.dm(aki, "good evening").text().lines().count(), 1);
    assert!(table.dm(aki, "Help").text().contains("BITE"));
}

#[test]
fn a_move_in_the_wrong_channel_learns_where_its_game_is() {
    let bot = Bot::started();
    let (table, quiet, busy) = (bot.table(), bot.table(), bot.table());
    let (first, _) = table.duel("253", "");
    busy.duel("253", "");
    for (elsewhere, line) in
        [(&quiet, "call number:123"), (&busy, "item slash"), (&quiet, "numeron resign")]
    {
        elsewhere.run(first, line).private(&format!("Your game is in <#{}>", table.channel.id));
    }
}

#[test]
fn the_home_screen_highlights_the_next_thing_and_each_button_starts_it() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    let highlighted = || {
        let home = table.run(aki, "numeron play").private("Achievements: ");
        let main = home.controls().filter(|button| button["style"] == 1);
        Vec::from_iter(main.map(|button| button["label"].as_str().unwrap().to_owned()))
    };
    let home = table.run(aki, "numeron play").private("Welcome");
    assert_eq!(highlighted(), ["Tutorial"]);
    table.press_on(aki, &home, "Puzzle").public("Puzzle");
    let result = table.run(aki, "numeron resign").public("secret");
    table.press_on(aki, &result, "Home").private("What would you like to play?");
    assert_eq!(highlighted(), ["Daily"]);
    table.press_on(aki, &home, "Daily").private("one attempt");
    assert_eq!(highlighted(), ["Daily"]);
    let result = table.run(aki, "numeron resign").private("Streak: 0");
    assert!(result.control("Training").is_some());
    assert_eq!(highlighted(), ["Training"]);

    table.press_on(aki, &home, "Challenge anyone").public(&aki.to_string());
    let own_dms = bot.dms(aki).run(aki, "numeron play").private("Ladder");
    assert!(own_dms.control("Challenge anyone").is_none());
    for (label, text) in
        [("Stats", &*aki.to_string()), ("Training", "Training"), ("Ladder", "stages won")]
    {
        let home = table.run(aki, "numeron play").private("Ladder");
        table.press_on(aki, &home, label).private(text);
    }
}
