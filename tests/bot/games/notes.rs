//! The notepad, by its buttons.

use crate::loopback::{Bot, Channel, Message, Table, User};

/// Presses these buttons, each of which must edit the notepad in place. Returns the notepad.
fn keys(table: &Table, user: User, pad: &Message, labels: &[&str]) -> Message {
    labels.iter().fold(pad.clone(), |pad, label| {
        let edited = table.press_on(user, &pad, label).private("Notes");
        assert_eq!(edited.id, pad.id, "{label}");
        edited
    })
}

#[test]
fn keys_spell_a_call_and_a_repeat_is_held_back_once() {
    let bot = Bot::started();
    for table in [bot.table(), bot.table_at(Channel::foreign(1, None))] {
        let (first, second) = table.duel("253", "");
        let pad = table.press(first, "Notes").private("Your secret is 253");
        table.press(User::new(), "Notes").private("not a player");
        table.press_on(first, &pad, "Call").private("needs 3 digits");
        let pad = keys(&table, first, &pad, &["1", "2", "4", "⌫", "3", "Call"]);
        assert!(pad.text().contains("1. 123  1EAT 1BITE") && pad.text().contains("_ _ _"));
        assert_eq!(table.sees("123 → 1EAT 1BITE").pings(), [second.id]);
        let pad = keys(&table, first, &pad, &["1", "2", "3"]);
        table.call(second, "987").public("to call");
        let pad = keys(&table, first, &pad, &["Call"]);
        assert!(pad.text().contains("made that call before") && !pad.text().contains("possible"));
        bot.settle();
        assert_eq!(table.announcements("123 →"), 1);
        keys(&table, first, &pad, &["Call it again anyway"]);
        bot.settle();
        assert_eq!(table.announcements("123 →"), 2);
    }
}

#[test]
fn marks_survive_a_restart_and_go_with_their_game() {
    let mut bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "numeron puzzle number:15").public("to call");
    let pad = table.press(aki, "Notes").private("Notes");
    keys(
        &table,
        aki,
        &pad,
        &["Keys mark: not in the secret", "1", "2", "Keys mark: at place 3", "5"],
    );
    bot.restart();
    let pad = table.press(aki, "Notes").private(". x x . . . . . . . any");
    assert!(pad.text().contains(". . . . . O . . . . #3"));
    let pad = keys(&table, aki, &pad, &["9", "5", "0", "Call", "Assist (counts as a hint)"]);
    assert!(
        pad.text().contains("3 numbers are still possible")
            && pad.text().contains(". - - - - . - - - . any")
    );
    assert_eq!(keys(&table, aki, &pad, &["9", "0", "5", "Call"]).controls().count(), 0);
    table.sees("played with a hint");
    assert_eq!(bot.sql().number("SELECT count(*) FROM pads"), 0);
}

#[test]
fn a_form_shows_what_it_takes_to_fill_it_in() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    table.call(first, "123").public("to call");
    let shuffle = table.press(second, "SHUFFLE");
    let parts = &shuffle.form.as_ref().unwrap()["components"];
    let context = parts[0]["content"].as_str().unwrap();
    assert!(context.contains("253") && context.contains("123  1EAT 1BITE"), "{context}");
    assert_eq!(parts[1]["component"]["options"].as_array().unwrap().len(), 6);
    table.submit(second, &shuffle, &["532"]).private("now 532");
}
