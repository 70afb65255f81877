//! The six items, by command and by the menu.

use crate::loopback::Bot;

#[test]
fn an_attack_item_is_answered_in_public_and_works_once() {
    let bot = Bot::started();
    for (item, headline) in [
        ("item slash", "SLASH → 6"),
        ("item highlow", "HIGH&LOW → HIGH LOW HIGH"),
        ("item target digit:3", "TARGET 3 → place 2"),
        ("item target digit:0", "TARGET 0 → absent"),
    ] {
        let table = bot.table();
        let (first, second) = table.duel("739", "");
        let announced = table.run(first, item).public(&format!("{first} to call"));
        assert_eq!(announced.headline(), format!("{first} {headline}"));
        table.run(first, "item double").private("one item per turn");
        table.call(first, "012").public("to call");
        table.call(second, "012").public("to call");
        table.run(first, item).private("already used");
    }
}

#[test]
fn double_buys_two_calls_for_a_digit_that_the_opponent_picks() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("052", "");
    assert_eq!(table.run(first, "item double").public("pick the place").pings(), [second.id]);
    table.call(first, "123").private("your opponent first picks");
    table.call(second, "123").private("Press a Place button");
    table.press(first, "Place 1").private("your opponent first picks");
    table.press(second, "Place 2").public(&format!("{first} DOUBLE → place 2 is 5"));
    table.call(first, "123").public(&format!("{first} to call"));
    table.run(first, "item slash").private("one item per turn");
    table.call(first, "123").public(&format!("{second} to call"));
}

#[test]
fn a_defence_item_is_answered_in_private_and_its_bluff_looks_the_same() {
    let bot = Bot::started();
    for (headline, uses) in [
        ("SHUFFLE", [("shuffle order:397", "397"), ("shuffle order:739", "739")]),
        (
            "CHANGE → place 1, HIGH",
            [("change place:1 digit:8", "839"), ("change place:1 digit:7", "739")],
        ),
    ] {
        let [real, bluff] = uses.map(|(item, secret)| {
            let table = bot.table();
            let (first, second) = table.duel("739", "");
            table.run(first, "item shuffle order:738").private("keeps your digits");
            table.run(first, "item change place:1 digit:2").private("must be HIGH");
            table.run(first, "item change place:1 digit:9").private("in another place");
            table.run(first, "item change place:4 digit:8").private("from 1 to 3");
            let reply = table.run(first, &format!("item {item}")).private(secret);
            assert_eq!(reply.text().contains("bluff"), secret == "739");
            let announced = table.sees(&format!("{first} {headline}"));
            table.call(first, "012").public("to call");
            table.call(second, secret).public("wins");
            announced.text().replace(|c: char| c.is_ascii_digit(), "")
        });
        assert_eq!(real, bluff);
    }
}

#[test]
fn the_menu_offers_the_items_still_held_and_opens_their_forms() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("739", "");
    let opening = table.sees("to call");
    let slashed = table.press(first, "SLASH").public("SLASH → 6");
    assert!(slashed.control("TARGET").is_none(), "no second item this turn");
    table.press_on(first, &opening, "Call").private("is out of date");
    table.call(first, "012").public("to call");

    table.press(first, "TARGET").private("not your turn");
    let target = table.press(second, "TARGET");
    table.run(second, "item target digit:-1").private("one digit");
    table.submit(second, &target, &["9"]).public("TARGET 9 → place 3");
    let board = table.call(second, "012").public("to call");
    assert!(board.control("SLASH").is_none() && board.control("TARGET").is_some());
    table.submit(first, &table.press(first, "CHANGE"), &["2", "4"]).private("749");
    table.call(first, "012").public("to call");
    table.submit(second, &table.press(second, "SHUFFLE"), &["937"]).private("937");
}

#[test]
fn a_game_without_items_has_none() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, _) = table.duel("739", "items:none");
    assert!(table.sees("to call").control("SLASH").is_none());
    table.run(first, "item slash").private("do not hold SLASH");
}
