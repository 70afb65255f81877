//! Achievements on results and in their list, and what the stats say to work on.

use serde_json::json;

use crate::loopback::{Bot, Discord, User};

#[test]
fn an_achievement_is_on_its_result_once_and_in_its_players_private_list() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (winner, loser) = table.duel("253", "");
    table.call(winner, "253").public(&format!("🏅 {winner} earned Duellist: Beat a person."));
    let announced = table.public().into_iter().filter(|sent| sent.text().contains("Duellist"));
    assert_eq!(announced.count(), 1);
    bot.restart();

    let own = table.run(winner, "numeron stats").private("1 won");
    let list = table.press_on(winner, &own, "Achievements").private("Achievements: 2 of 22");
    let text = list.text();
    let (earned, open) = text.split_once("Not earned yet").unwrap();
    assert!(earned.contains("Duellist") && !open.contains("Duellist"), "{text}");
    let others = table.run(loser, &format!("numeron stats player:{}", winner.id)).private("1 won");
    assert!(others.control("Achievements").is_none());

    let (first, _) = table.duel_between(winner, loser, "253", "");
    if first == loser {
        table.call(loser, "014").public("to call");
    }
    assert!(!table.call(winner, "253").public("wins").text().contains("Duellist"));
}

#[test]
fn the_web_shows_an_achievement_on_the_result_and_in_the_record() {
    let mut bot = Bot::new(Discord::start(1));
    let board = bot.board();
    bot.start();
    let table = bot.table();
    let (winner, _) = table.duel("253", "");
    let mut tab = board.seat(&table, winner);
    table.call(winner, "253").public("wins");
    tab.until("/end/headline", "You win!");
    assert!(tab.page["end"]["story"].to_string().contains("Duellist"), "{}", tab.page);
    let record = tab.open(json!({ "page": "record" }));
    assert_eq!(record["page"]["achievements"]["title"], "Achievements: 2 of 22");
}

#[test]
fn only_ones_own_stats_name_the_commonest_mistake_and_lead_to_its_training() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (aki, ben) = (User::new(), User::new());
    for _ in 0..3 {
        let (first, second) = table.duel_between(aki, ben, "253", "items:none");
        // The second call of each player has only digits that the first has ruled out.
        for call in ["014", "140"] {
            table.call(first, call).public("to call");
            table.call(second, call).public("to call");
        }
        table.run(ben, "numeron resign").public("wins");
    }
    let mistake = "Your most common recent mistake (3 of 3): overlooking an earlier clue";
    let own = table.run(aki, "numeron stats").private(mistake);
    assert!(own.file.as_ref().is_some_and(|png| png.starts_with(b"\x89PNG")));
    table.press_on(aki, &own, "Train this").private("");
    assert!(own.control("Train this").unwrap()["custom_id"].as_str().unwrap().contains("deduce"));

    let others = table.run(ben, &format!("numeron stats player:{}", aki.id)).private("Skill");
    assert!(!others.text().contains("mistake") && others.file.is_none(), "{}", others.text());
    assert!(others.control("Train this").is_none());

    bot.restart();
    assert_eq!(bot.sql().number("SELECT count(*) FROM skills WHERE host_mistakes = 'clues'"), 3);
    assert_eq!(table.run(aki, "numeron stats").private(mistake).text(), own.text());
}
