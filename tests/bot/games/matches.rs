//! Open challenges, threads, rematches, matches and the fairer rules.

use crate::loopback::{Bot, Channel, User};

#[test]
fn an_open_challenge_goes_to_exactly_one_of_those_who_accept() {
    let mut bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    let offer = table.run(aki, "numeron open digits:4").public("Anyone may accept");
    table.press(aki, "Accept").private("your own invitation");
    bot.restart();
    let presses =
        [(); 4].map(|()| User::new()).map(|user| (user, table.control(user, &offer, &["Accept"])));
    presses.iter().for_each(|(_, press)| table.send(press));
    let accepted =
        presses.iter().filter(|(_, press)| !table.answer(press).message.unwrap().is_private());
    let [(guest, _)] = accepted.collect::<Vec<_>>()[..] else { panic!("not exactly one guest") };
    bot.settle();
    bot.restart();
    let (first, _) = table.hide(aki, *guest, "0918");
    table.call(first, "0981").public("2EAT 2BITE");
}

#[test]
fn a_busy_channel_offers_a_thread_if_the_bot_may_create_one() {
    let bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    table.duel("253", "");
    let line = format!("numeron challenge opponent:{} digits:5 clock:1d reply:true", ben.id);
    let permissions = table.channel.permissions & !(1 << 35);
    let unable = bot.table_at(Channel { permissions, ..table.channel });
    assert_eq!(unable.run(aki, &line).private("already has a duel").controls().count(), 0);

    let offer = table.run(aki, &line).private("new thread");
    let moved = table.press_on(aki, &offer, "Play in a new thread").private("a thread of its own");
    assert_eq!(moved.controls().count(), 0);
    let id = bot.discord.world().threads[0];
    let thread = bot.table_at(Channel { id, kind: 11, ..table.channel });
    assert_eq!(
        thread
            .sees("5 digits · all items · last turn for the second player · 1 day per move")
            .pings(),
        [ben.id]
    );
    thread.press(ben, "Accept").public("Choose your secret");
}

#[test]
fn a_rematch_keeps_the_terms_swaps_the_seats_and_counts_the_score() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (aki, ben) = table.duel("0918", "digits:4 items:none clock:1d");
    let result = table.call(aki, "0918").public("wins");
    table.press(User::new(), "Rematch").private("not a player");
    let invitation = table.press(ben, "Rematch").public(&format!("Score: {ben} 0–1 {aki}"));
    assert!(
        invitation.pings() == [aki.id] && invitation.text().contains("4 digits · no items · 1 day")
    );
    bot.settle();
    bot.restart();
    table.press(aki, "Accept").public("Choose your secret");
    assert_eq!(table.hide(aki, ben, "0918"), (ben, aki));
    table.call(ben, "0918").public(&format!("Score: {ben} 1–1 {aki}"));

    // An old Rematch button continues from the latest game, and the other player's press accepts.
    table.press_on(aki, &result, "Rematch").public(&format!("Score: {aki} 1–1 {ben}"));
    table.press(ben, "Rematch").public("Choose your secret");
    assert_eq!(table.hide(aki, ben, "0918"), (aki, ben));
}

#[test]
fn with_reply_the_second_player_gets_one_last_turn() {
    let bot = Bot::started();
    for (last_call, ties) in [("253", true), ("123", false)] {
        let table = bot.table();
        let (first, second) = table.duel("253", "reply:true");
        let hit = table.call(first, "253").public(&format!("{second} to call")).text();
        assert!(!hit.contains("wins") && !hit.contains("Secrets"));
        table.run(second, "item slash").public("One last turn");
        table.call(second, last_call).public(&if ties {
            "Draw".into()
        } else {
            format!("{first} wins")
        });
    }
}

#[test]
fn a_draft_is_picked_unseen_and_shown_before_the_secrets() {
    let mut bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    table
        .run(aki, &format!("numeron challenge opponent:{} items:draft", ben.id))
        .public("drafted items");
    let menu = table.press(ben, "Accept").public("Pick three items");
    let pick = |user, items: &[&str]| table.ask(&table.control(user, &menu, items));
    pick(aki, &["HIGH&LOW", "SLASH", "TARGET"]).private("not both");
    pick(aki, &["TARGET"]).private("exactly three");
    pick(aki, &["DOUBLE", "SLASH", "TARGET"]).private("DOUBLE · TARGET · SLASH");
    pick(aki, &["DOUBLE", "SLASH", "CHANGE"]).private("already picked");
    let board = table.run(ben, "numeron board").public(&format!("Waiting for {ben}"));
    assert!(!board.text().contains("TARGET") && bot.dms(aki).public().is_empty());
    bot.restart();
    pick(ben, &["SLASH", "SHUFFLE", "CHANGE"]).private("You picked");
    table.sees(&format!(
        "{aki} holds DOUBLE · TARGET · SLASH\n{ben} holds SLASH · SHUFFLE · CHANGE"
    ));
    let (first, _) = table.hide(aki, ben, "253");
    table.run(first, "item highlow").private("do not hold HIGH&LOW");
    table.run(first, "item slash").public("SLASH → 3");
}

#[test]
fn the_second_guest_in_a_busy_channel_takes_their_duel_to_a_thread() {
    let mut bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    let invitation =
        table.run(aki, &format!("numeron challenge opponent:{}", ben.id)).public("challenge");
    table.duel("253", "");
    let offer = table.press_on(ben, &invitation, "Accept").private("new thread");
    table.press_on(ben, &offer, "Play in a new thread").private("a thread of its own");
    let id = bot.discord.world().threads[0];
    let thread = bot.table_at(Channel { id, kind: 11, ..table.channel });
    assert_eq!(thread.sees("Choose your secret").pings(), [aki.id]);
    table.folded();
    bot.settle();
    bot.restart();
    let (first, _) = thread.hide(aki, ben, "253");
    thread.call(first, "253").public("wins");
    table.run(aki, "practice").public("Practice");
}

#[test]
fn the_host_alone_turns_the_fair_start_on_and_only_before_it_is_accepted() {
    let mut bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    let plain =
        table.run(aki, &format!("numeron challenge opponent:{}", ben.id)).public("challenge");
    table.press(ben, "Fair start").private("Only the challenger");
    let fair = table.press(aki, "Fair start").public("all items · fair start");
    assert!(fair.id == plain.id && fair.control("Fair start").is_none());
    bot.restart();
    table.press(ben, "Accept").public("fair start");
    table.press_on(aki, &plain, "Fair start").private("is out of date");
    let (first, second) = table.hide(aki, ben, "253");
    assert!(table.sees("no item on this turn").control("SLASH").is_none());
    table.run(first, "item slash").private("With the fair start");
    table.call(first, "987").public("to call");
    table.run(second, "item slash").public("SLASH → 3");
}

#[test]
fn a_server_can_make_the_fair_start_its_default() {
    let bot = Bot::started();
    let moderator = User { moderator: true, ..User::new() };
    bot.table()
        .run(moderator, "numeron settings fair:true best_of:3")
        .private("fair start · best of 3");
    let terms = |options| {
        let offer =
            bot.table().run(User::new(), &format!("numeron open {options}")).public("digits");
        offer.text().lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(terms("best_of:1"), "3 digits · all items · fair start · 10 minutes per move");
    assert!(terms("items:none").contains("last turn for the second player"));
    assert!(
        !terms("items:none reply:false").contains("last turn")
            && !terms("fair:false").contains("fair")
    );
}

#[test]
fn a_match_runs_itself_in_any_channel_and_its_rematch_is_a_new_match() {
    let bot = Bot::started();
    for table in [bot.table(), bot.table_at(Channel::foreign(1, None))] {
        let (aki, ben) = table.duel("253", "best_of:3");
        assert!(
            table.call(aki, "253").public("The next game follows").control("Rematch").is_none()
        );
        assert!(
            table
                .newest("the next game", |message| message.control("Random").is_some()
                    && message.text().contains("Score"))
                .pings()
                .is_empty()
        );
        assert_eq!(table.hide(aki, ben, "253"), (ben, aki));
        table.run(ben, "numeron resign").public(&format!("{aki} takes the match"));
        assert!(!table.press(ben, "Rematch").public("best of 3").text().contains("Score"));
        table.press(aki, "Rematch").public("Choose your secret");
        assert_eq!(table.hide(aki, ben, "253"), (aki, ben));
        table.call(aki, "253").public("The next game follows");
        table.newest("the next game", |message| {
            message.control("Random").is_some() && message.text().contains("Score")
        });
        let asked = table.run(ben, "numeron resign").private("lose the whole match");
        table.press_on(ben, &asked, "Concede the match");
        assert!(
            table.sees("has conceded the match").text().contains(&format!("{aki} takes the match"))
        );
    }
}
