//! The coach: the hint in steps, the review's verdicts, and the retry.

use crate::loopback::{Bot, Message, Table, User};

/// Plays a duel in which the second player learns the first player's three digits, and the first
/// loses without using SHUFFLE.
fn lost_for_want_of_a_shuffle(table: &Table) -> (User, User) {
    let (loser, winner) = table.duel("253", "");
    for (miss, close) in [("789", "532"), ("014", "325")] {
        table.call(loser, miss).public("to call");
        table.call(winner, close).public("to call");
    }
    table.call(loser, "789").public("to call");
    table.call(winner, "253").public("wins");
    (loser, winner)
}

#[test]
fn the_hint_button_nudges_first_and_the_command_does_not() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "numeron puzzle number:15").public("to call");
    let board = table.call(aki, "950").public("1EAT 2BITE");
    let nudge = table.press_on(aki, &board, "Hint").private("Certainly in the secret: 0 5 9");
    assert!(!nudge.has_number("059") && !nudge.text().contains("Best move"));
    let shown = table.press_on(aki, &nudge, "Show the move").private("Best move: ");
    assert_eq!(shown.id, nudge.id);
    assert_eq!(table.run(aki, "numeron hint").private("Best move: ").text(), shown.text());

    let nudge = table.press_on(aki, &board, "Hint").private("fits every clue");
    table.call(aki, "123").public("0EAT 0BITE");
    assert!(!table.press_on(aki, &nudge, "Show the move").private("").text().contains("Best move"));

    table.call(aki, "905").public("wins in 3 calls");
    table.run(aki, "numeron stats").private("solved in 3 calls (with a hint, not counted)");
}

#[test]
fn a_review_opens_with_its_picture_and_the_readers_worst_choice_and_hides_the_moves() {
    let bot = Bot::started();
    let table = bot.table();
    let (loser, winner) = lost_for_want_of_a_shuffle(&table);
    let review = table.press(loser, "Review").private("The opponent had only");
    assert_eq!(review.body["content"], "");
    assert_eq!(review.body["embeds"][0]["image"]["url"], "attachment://chart.png");
    assert_eq!(review.body["attachments"][0]["filename"], "chart.png");
    let text = review.text();
    let [_title, worst, lesson, _own_skill, _other_skill] = Vec::from_iter(text.trim().lines())[..]
    else {
        panic!("{text}")
    };
    assert!(worst.contains("Your move to learn from is move 5, 789"), "{text}");
    assert!(lesson.contains("For next time"), "{text}");
    assert!(!table.press(winner, "Review").private("skill").text().contains("789"));

    let moves = table.press_on(loser, &review, "All moves").private("253 was easy to find");
    assert!(
        moves.id != review.id && moves.text().contains("for a typical secret"),
        "{}",
        moves.text()
    );
    assert_eq!(moves.text().matches("% : ").count(), 6);
    assert!(
        table.press(User::new(), "Review").private("For ").control("Retry that moment").is_none()
    );
}

#[test]
fn a_review_blames_nobody_for_a_lucky_hit() {
    let bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "items:none");
    table.call(first, "014").public("to call");
    table.call(second, "253").public("wins");
    let review = table.press(first, "Review").private("Nothing to regret");
    assert!(!review.has_number("253"), "{}", review.text());
    table.press_on(first, &review, "Retry from move 1").public("tries again from move 1");
}

#[test]
fn a_retry_goes_on_from_the_old_clues_outlasts_a_restart_and_counts_for_nothing() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (loser, _) = lost_for_want_of_a_shuffle(&table);
    let record = |user| table.run(user, "numeron stats").private("0 won, 1 lost").text();
    let before = record(loser);
    let review = table.press(loser, "Review").private("skill");
    let game = bot.sql().number("SELECT id FROM games");
    table
        .ask(&table.forged(User::new(), &review, &format!("retry:g{game}")))
        .private("not a player");

    let board: Message =
        table.press_on(loser, &review, "Retry that moment").public("tries again from move");
    assert_eq!(board.next(), Some(loser));
    assert!(!board.headline().contains('→'), "an old move is not announced again");
    table.press_on(loser, &review, "Retry that moment").private("already");
    bot.restart();
    table.press_on(loser, &board, "My secret").private("253");
    let result = table.run(loser, "numeron resign").public("does not count in the record");
    table.press_on(loser, &result, "Show the seal").private("printf");
    assert_eq!(bot.sql().number("SELECT count(*) FROM rated_games"), 1);
    let counted = |text: &str| {
        Vec::from_iter(text.lines().filter(|line| line.contains(" won, ")).map(String::from))
    };
    let after = record(loser);
    assert_eq!(counted(&after), counted(&before));
    assert_eq!(after.matches("(a retry, not counted)").count(), 1, "{after}");
}

#[test]
fn a_spectators_odds_do_not_depend_on_the_secrets() {
    let bot = Bot::started();
    let (aki, ben) = (User::new(), User::new());
    let odds = ["012", "159"].map(|secret| {
        let table = bot.table();
        let (first, _) = table.duel_between(aki, ben, secret, "");
        table.call(first, "678").public("0EAT 0BITE");
        let view = table.press(User::new(), "Watch").private("Chance to win").text();
        let line = view.lines().find(|line| line.contains("Chance to win")).unwrap();
        let mut shares =
            Vec::from_iter(line.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u8>));
        shares.sort_unstable();
        shares
    });
    assert_eq!(odds[0], odds[1]);
    assert_eq!(odds[0].iter().sum::<u8>(), 100);
}
