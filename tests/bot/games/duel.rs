//! A duel, from the challenge to the result.

use crate::{
    loopback::{BOT_ID, Bot, Channel, User, until},
    verdict,
};

#[test]
fn a_duel_runs_from_the_challenge_to_the_win() {
    let bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    let invitation =
        table.run(aki, &format!("numeron challenge opponent:{}", ben.id)).public("challenge");
    assert_eq!(invitation.pings(), [ben.id]);
    bot.settle();
    assert!(bot.dms(ben).public().is_empty(), "no DM before the guest accepts");
    table.press(ben, "Accept").public("Choose your secret");
    for player in [aki, ben] {
        bot.dms(player).sees("Reply here with your secret");
        assert!(table.dm(player, "22").text().contains("That has 2 digits"));
        assert!(table.dm(player, "２５３").text().contains("Your secret is 253"));
    }
    let (first, second) =
        if table.sees("to call").next().unwrap().id == aki.id { (aki, ben) } else { (ben, aki) };

    let called = table.call(first, "1-2-3").public(&format!("{second} to call"));
    assert_eq!(called.headline(), format!("{first} 123 → 1EAT 1BITE"));
    assert_eq!(called.pings(), [second.id]);
    table.press(second, "My secret").private("253");
    table.submit(second, &table.press(second, "Call"), &["532"]).public("532 → 0EAT 3BITE");
    table.run(second, "numeron board").public(" 1. 532  0EAT 3BITE");
    table.run(User::new(), "numeron board").private(" 1. 123  1EAT 1BITE");
    let result = table.call(first, "253").public(&format!("{first} wins"));
    assert!(result.text().contains(&format!("{aki} 253 · {ben} 253")));
    table.call(second, "253").private("You have no game here");
    until("only the result to have controls", || {
        let mut with_controls =
            table.public().into_iter().filter(|message| message.controls().count() > 0);
        with_controls.all(|message| message.id == result.id).then_some(())
    });
}

#[test]
fn longer_numbers_are_played_in_a_thread() {
    let bot = Bot::started();
    for (secret, call) in [("0918", "8190"), ("47205", "50274")] {
        let thread = bot.table_at(Channel { kind: 11, ..bot.table().channel });
        let (first, _) = thread.duel(secret, &format!("digits:{}", secret.len()));
        thread.call(first, "123").private(&format!("this game needs {}", secret.len()));
        thread.call(first, call).public(&verdict(secret, call));
    }
}

#[test]
fn a_bad_call_is_refused_with_its_cause_and_costs_nothing() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    table.call(first, "1234").private("That has 4 digits");
    table.call(first, "").private("That has 0 digits");
    table.call(first, "121").private("The digit 1 is repeated");
    table.call(first, "12a").private("a is not a digit");
    table.call(first, "`@everyone").private("@ is not a digit");
    table.call(second, "123").private("not your turn");
    table.press(second, "Call").private("not your turn");
    table.call(User::new(), "123").private("not a player");
    table.press(User::new(), "My secret").private("not a player");
    table.call(first, "123").public("123 → 1EAT 1BITE");
}

#[test]
fn a_challenge_needs_another_person_and_a_free_channel() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    let challenge = |opponent: u64| format!("numeron challenge opponent:{opponent}");
    table.run(aki, &challenge(aki.id)).private("cannot challenge yourself");
    table.run(aki, &challenge(BOT_ID)).private("Use /practice");
    table.run(aki, &challenge(BOT_ID + 2)).private("Other bots cannot play");
    bot.dms(aki).run(aki, &challenge(User::new().id)).private("Nobody else is here for a duel");
    let (first, second) = table.duel("253", "");
    table.run(aki, &challenge(first.id)).private("already has a duel");
    table.run(first, "practice").private("already in a game");
    table.run(aki, "numeron puzzle").public("to call");
    table.run(first, "numeron resign").public(&format!("{second} wins"));
    table.run(first, &challenge(second.id)).public("challenge");
}

#[test]
fn an_invitation_holds_only_its_host() {
    let bot = Bot::started();
    let (table, [aki, ben, cho]) = (bot.table(), [(); 3].map(|()| User::new()));
    let challenge = |guest: User| format!("numeron challenge opponent:{}", guest.id);
    let first = table.run(aki, &challenge(ben)).public("challenge");
    table.press(aki, "Accept").private("your own invitation");
    table.press(cho, "Accept").private("for someone else");
    table.press(cho, "Decline").private("for someone else");
    table.call(aki, "123").private("not been accepted");
    table.run(aki, &challenge(cho)).private("still open");

    table.run(ben, &challenge(cho)).public("challenge");
    table.press(cho, "Decline").public("declined");
    table.run(cho, &challenge(ben)).public("challenge");
    table.press(ben, "Accept").public("Choose your secret");
    table.press_on(ben, &first, "Accept").private("already has a duel");
    table.run(aki, "numeron resign").public("cancelled the invitation");
    table.press_on(ben, &first, "Accept").private("is out of date");
    table.run(ben, "numeron resign").public("Nobody loses");
}

#[test]
fn a_secret_stands_once_it_is_set() {
    let bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    table.run(aki, &format!("numeron challenge opponent:{}", ben.id)).public("challenge");
    table.press(ben, "Accept").public("Choose your secret");
    table.press(aki, "My secret").private("no secret yet");
    let form = table.press(aki, "Enter secret");
    table.submit(aki, &form, &["461"]).private("461");
    table.submit(aki, &form, &["789"]).private("already set");
    table.press(aki, "Random").private("already set");
    bot.settle();
    assert!(table.dm(aki, "789").text().contains("No game is waiting"));
    table.press(aki, "My secret").private("461");
    table.call(aki, "123").private("once both secrets are set");
}

#[test]
fn a_dm_that_could_mean_two_games_is_used_for_neither() {
    let bot = Bot::started();
    let (aki, tables) = (User::new(), [bot.table(), bot.table(), bot.table()]);
    for (table, digits) in tables.iter().zip([3, 3, 4]) {
        table.run(aki, &format!("practice digits:{digits}")).public("Choose your secret");
    }
    bot.settle();
    let dms = bot.dms(aki);
    let offer = dms.dm(aki, "253");
    assert_eq!(offer.controls().count(), 2);
    tables[0].press(aki, "My secret").private("no secret yet");
    dms.submit(aki, &dms.press_on(aki, &offer, "2. Enter secret"), &["253"]).private("253");
    tables[1].sees("to call");
    assert!(dms.dm(aki, "1234").text().contains(&format!("<#{}>", tables[2].channel.id)));
    assert!(dms.dm(aki, "789").text().contains(&format!("<#{}>", tables[0].channel.id)));
}

#[test]
fn public_messages_follow_the_host_and_private_ones_the_reader() {
    let mut bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User { locale: "ja", ..User::new() }, User::new());
    table.run(aki, &format!("numeron challenge opponent:{}", ben.id)).public("対戦申し込み");
    table.press(ben, "受けて立つ").public("ナンバーを決めてください");
    bot.dms(aki).sees("ここに返信してください");
    bot.dms(ben).sees("Reply here");
    bot.restart();
    assert!(table.dm(aki, "253").text().contains("ナンバーを 253 に決めました"));
    assert!(table.dm(ben, "253").text().contains("Your secret is 253"));
    let first =
        if table.sees("のターンです").next().unwrap().id == aki.id { aki } else { ben };
    table.call(aki, "11").private("2桁");
    table.call(ben, "11").private("2 digits");
    table.call(first, "123").public("123 → 1EAT 1BITE");
}

#[test]
fn a_duel_is_drawn_after_100_calls_each_and_still_fits_a_message() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("56789", "digits:5");
    let items =
        ["highlow", "slash", "target digit:0", "shuffle order:56789", "change place:1 digit:5"];
    for (turn, call) in crate::codes(5).take(100).enumerate() {
        for player in [first, second] {
            if let Some(item) = items.get(turn) {
                table.run(player, &format!("item {item}"));
            }
            table.call(player, &call).public(&verdict("56789", &call));
        }
    }
    assert_eq!(table.sees("Draw").text().matches("EAT").count(), 201);
    let review = table.press(first, "Review").private("skill");
    table.press_on(first, &review, "All moves").private("Page 1 of 15");
}
