//! What a game leaves in its channel: few pings, a result with a picture, and earlier messages that
//! are folded, which means shortened once they are outdated.

use crate::loopback::{Bot, Channel, Fault, Message, Table, User};

fn eight_moves(table: &Table, (first, second): (User, User), mut between: impl FnMut()) -> Message {
    let lines = [
        (first, "call number:235"),
        (second, "item shuffle order:253"),
        (second, "call number:987"),
        (first, "item change place:1 digit:1"),
        (first, "call number:352"),
        (second, "item slash"),
        (second, "call number:253"),
        (first, "call number:253"),
    ];
    for (player, line) in lines {
        let before = table.public().last().unwrap().id;
        table.run(player, line);
        let news = table.newest(line, |message| message.id > before);
        assert!(!news.pings().contains(&player.id), "{line} pings its mover");
        between();
    }
    table.sees(&format!("{first} wins"))
}

#[test]
fn a_duel_of_eight_moves_leaves_a_short_story_in_any_channel() {
    let bot = Bot::started();
    for table in [bot.table(), bot.table_at(Channel::foreign(3, None))] {
        let (first, second) = table.duel("253", "");
        let result = eight_moves(&table, (first, second), || ());
        assert_eq!(result.pings(), [second.id]);
        let history = table.folded();
        let lines: usize = history.iter().map(|message| message.text().lines().count()).sum();
        assert!(lines <= 45 && history[0].text().contains(" vs "), "{lines} lines");
        let count_with =
            |text| history.iter().filter(|message| message.text().contains(text)).count();
        assert_eq!(
            ["goes first", "at the last moment", "Just one digit off", "bluff"].map(count_with),
            [1, 1, 1, 1]
        );
        for part in [
            format!("{first} 153 (at first 253)"),
            format!("{second}'s SHUFFLE was a bluff"),
            format!("{first}'s CHANGE turned 253 into 153"),
            format!("{second} had "),
        ] {
            assert!(result.text().contains(&part), "no {part:?} in {}", result.text());
        }
        let pictured = table.newest("the picture", |message| message.file.is_some());
        assert!(pictured.id == result.id && pictured.text() == result.text());
        assert!(pictured.control("Rematch").is_some() && pictured.pings() == [second.id]);
    }
}

#[test]
fn folding_delays_no_move_and_is_made_up_for_after_a_crash() {
    let mut bot = Bot::started();
    let table = bot.table();
    let players = table.duel("253", "");
    bot.discord.fail("PATCH", usize::MAX, Fault::Delay(std::time::Duration::from_secs(3600)));
    eight_moves(&table, players, || bot.settle());
    bot.stop(rustix::process::Signal::KILL);
    bot.discord.clear_faults();
    bot.start();
    assert!(table.folded().iter().any(|message| message.text().contains("at the last moment")));
}

#[test]
fn a_warning_and_a_board_on_request_fold_with_the_next_move() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (first, _) = table.duel("253", "");
    bot.pass(460);
    table.sees("your clock runs out");
    table.run(first, "numeron board").public("to call");
    table.call(first, "123").public("to call");
    assert!(
        table
            .folded()
            .iter()
            .any(|message| message.text() == format!("⏱ {first} was short of time."))
    );
}

#[test]
fn whoever_turns_the_dm_off_is_not_sent_one() {
    let mut bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    let shown = table.run(aki, "numeron preferences").private("by DM as well");
    assert_eq!(table.press_on(aki, &shown, "Turn the DM off").private("no DM").id, shown.id);
    bot.restart();
    table.run(aki, &format!("numeron challenge opponent:{}", ben.id)).public("challenge");
    assert_eq!(table.press(ben, "Accept").public("Choose your secret").pings(), [aki.id]);
    bot.settle();
    assert_eq!([aki, ben].map(|player| bot.dms(player).public().len()), [0, 1]);
    assert!(table.dm(aki, "253").text().contains("Your secret is 253"));
    table.run(aki, "numeron preferences secret_dm:true").private("by DM as well");
}

#[test]
fn spectators_watch_in_private_and_the_result_names_those_who_were_right() {
    let mut bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    let (first, second) = table.duel_between(aki, ben, "253", "");
    table.call(first, "123").public("to call");
    table.press(second, "Watch").private("for spectators");
    let (right, wrong) = (User::new(), User::new());
    let [backs_second, backs_first] = if second == aki {
        ["Predict 🔵", "Predict 🟠"]
    } else {
        ["Predict 🟠", "Predict 🔵"]
    };
    for (spectator, label) in [(right, backs_second), (wrong, backs_first)] {
        let view = table.press(spectator, "Watch").private("42 left");
        assert_eq!(table.press_on(spectator, &view, label).private("You predict that").id, view.id);
    }
    bot.restart();
    let result = table.call(second, "253").public(&format!("Predicted by 1 of 2: {right}"));
    assert_eq!(result.pings(), [first.id]);
}
