//! Practice, puzzles, hints and the review.

use sha2::{Digest, Sha256};

use crate::{
    codes, holds,
    loopback::{BOT_ID, Bot, Message, Table, User},
    verdict,
};

/// Plays practice to its end by always making the first call that could be right.
pub fn play_out(table: &Table, player: User, call: impl Fn(&str)) -> Message {
    let (mut possible, mut seen): (Vec<_>, _) = (codes(3).collect(), 0);
    loop {
        let is_own = |message: &Message| {
            message.next() == Some(player) || message.control("Review").is_some()
        };
        let turn =
            table.newest("the player's turn", |message| message.id > seen && is_own(message));
        for news in
            table.public().iter().filter(|message| message.id > seen && message.id <= turn.id)
        {
            let headline = news.headline();
            if let Some(announced) = headline.strip_prefix(&format!("{player} ")) {
                possible.retain(|secret| announced.starts_with(&verdict(secret, &announced[..3])));
                assert!(!possible.is_empty(), "the bot's answers fit no secret");
            } else if headline.contains("SHUFFLE") || headline.contains("CHANGE") {
                possible = codes(3).collect();
            }
        }
        seen = turn.id;
        match (turn.control("Review"), turn.control("Place 1")) {
            (Some(_), _) => return turn,
            (_, Some(_)) => {
                drop(table.press_on(player, &turn, "Place 1").public("DOUBLE → place 1"))
            }
            _ => call(&possible[0]),
        }
    }
}

#[test]
fn practice_is_a_whole_game_at_every_level_and_the_bots_seals_open() {
    let bot = Bot::started();
    for level in ["easy", "normal", "hard", "master"] {
        let (table, aki) = (bot.table(), User::new());
        table.run(aki, &format!("practice level:{level}")).public("secret is sealed");
        table.press(aki, "Random").private("Your secret is");
        let result = play_out(&table, aki, |call| drop(table.call(aki, call).public(call))).text();
        assert!(result.contains(" wins"));

        let proof = table.press(aki, "Show the seal").private("sha256sum").text();
        let texts: Vec<_> = table.folded().iter().map(Message::text).collect();
        let mut shown: Vec<_> =
            texts.iter().filter_map(|text| Some(&text.split_once("sealed: ")?.1[..16])).collect();
        shown.dedup();
        let openings: Vec<_> = proof.split("printf %s '").skip(1).map(|rest| &rest[..36]).collect();
        let opened: Vec<_> =
            openings.iter().map(|opening| hex::encode(&Sha256::digest(opening)[..8])).collect();
        assert_eq!(shown, opened);
        assert_eq!(
            opened.len(),
            1 + table.announcements("SHUFFLE") + table.announcements("CHANGE")
        );
        assert!(result.contains(&format!("<@{BOT_ID}> {}", &openings[openings.len() - 1][..3])));
    }
}

#[test]
fn in_a_dm_a_bare_number_is_the_secret_and_then_a_call() {
    let bot = Bot::started();
    let aki = User::new();
    let dms = bot.dms(aki);
    dms.run(aki, "practice items:none").public("Send it here");
    assert_eq!(dms.dm(aki, "253").text(), "Your secret is 253.");
    let result = play_out(&dms, aki, |call| assert!(dms.dm(aki, call).headline().contains(call)));
    assert!(holds(&result.text(), "253"));
    dms.press(aki, "Rematch").public("Score:");
}

#[test]
fn a_numbered_puzzle_has_the_spreadsheets_secret() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "numeron puzzle number:15 digits:5").private("3 or 4 digits");
    table.run(aki, "numeron puzzle number:0").private("from 1 to 9007199254740991");
    table.run(aki, "numeron puzzle number:15").public(&format!("{aki} to call"));
    table.run(aki, "item slash").private("no items");
    table.call(aki, "950").public("950 → 1EAT 2BITE");
    table.call(aki, "950").public(" 2. 950  1EAT 2BITE");
    table.call(aki, "905").public("wins in 3 calls");
    table.run(aki, "numeron puzzle number:15 digits:4").public("to call");
    table.run(aki, "numeron resign").public("The secret was 9056");
}

#[test]
fn a_hint_marks_the_game_and_is_refused_during_a_quick_duel() {
    let bot = Bot::started();
    let (solo, other, aki) = (bot.table(), bot.table(), User::new());
    solo.run(aki, "numeron puzzle").public("to call");
    solo.run(aki, "numeron hint").private("720 numbers are still possible");
    assert!(
        solo.run(aki, "numeron resign").public("gave up").text().contains("played with a hint")
    );

    solo.run(aki, "numeron puzzle number:15").public("to call");
    solo.call(aki, "950").public("1EAT 2BITE");
    solo.run(aki, "numeron hint").private("059 590 905");
    other.duel_between(aki, User::new(), "253", "");
    solo.run(aki, "numeron hint").private("While you are in a quick duel");
    other.run(aki, "numeron hint").private("no hints in a duel");
}

#[test]
fn a_review_comes_with_a_picture_and_only_after_the_end() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    let board = table.call(first, "123").public("to call");
    table.run(first, "numeron review").private("in progress");
    let game = bot.sql().number("SELECT id FROM games");
    table.ask(&table.forged(second, &board, &format!("review:g{game}"))).private("in progress");
    table.call(second, "253").public("wins");

    let review = table.run(first, "numeron review").private("skill");
    assert!(review.file.as_ref().is_some_and(|png| png.starts_with(b"\x89PNG")));
    // Everyone gets the same list of moves.
    let moves = |user, review: &Message| {
        table.press_on(user, review, "All moves").private("720 → 42 possible").text()
    };
    let spectator = User::new();
    let spectators = table.press(spectator, "Review").private("skill");
    assert_eq!(moves(spectator, &spectators), moves(first, &review));
    let elsewhere = bot.table();
    let forged = elsewhere.forged(User::new(), &board, &format!("review:g{game}"));
    elsewhere.ask(&forged).private("not a player");
    table.run(User::new(), "numeron review").private("no finished game");
}

#[test]
fn a_long_review_turns_its_pages_in_place() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "numeron puzzle number:15").public("to call");
    for call in codes(3).take(100) {
        table.call(aki, &call).public(&call);
    }
    table.sees("has used all 100 calls");
    let review = table.press(aki, "Review").private("skill");
    let first = table.press_on(aki, &review, "All moves").private("Page 1 of 8");
    let second = table.press_on(aki, &first, "Next").private("Page 2 of 8");
    assert!(second.id == first.id && second.control("Previous").is_some());
}
