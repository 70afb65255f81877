//! Training in chat.

use numeron::solver::problems::Problem;
use serde_json::{Value, json};

use crate::loopback::{Answer, Bot, Message, Table, User};

const MODAL_SUBMIT: u8 = 5;

/// The problem that the only player was shown last.
fn open_problem(bot: &Bot) -> Problem {
    let (stored,) = bot.sql().rows::<(String,)>("SELECT progress FROM training").remove(0);
    let stored: Value = serde_json::from_str(&stored).unwrap();
    let task = stored["open"].as_array().unwrap().last().unwrap();
    task["problem"]["id"].as_str().unwrap().parse().unwrap()
}

/// Presses Answer and submits the form. As on Discord, the submission names the button's message.
fn answer(table: &Table, user: User, message: &Message, text: &str) -> Answer {
    let form = table.press_on(user, message, "Answer").form.unwrap();
    let field =
        json!({ "type": 18, "component": { "type": 4, "custom_id": "answer", "value": text } });
    let data = json!({ "custom_id": form["custom_id"], "components": [field] });
    table.ask(&table.event(user, MODAL_SUBMIT, data, Some(message)))
}

#[test]
fn a_problem_is_answered_once_and_in_place_through_a_restart() {
    let mut bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    let question = table.run(aki, "numeron train theme:deduce").private("Training");
    let right = open_problem(&bot).answers()[0].to_string();
    answer(&table, aki, &question, "12").private("That has 2 digits");
    bot.restart();
    assert_eq!(table.run(aki, "numeron train").private("Training").text(), question.text());

    let verdict = answer(&table, aki, &question, &right).private(&format!("{right} is right"));
    assert!(verdict.id == question.id && verdict.text().contains("Solution"));
    let again = table.press_on(aki, &question, "Show the solution").private("is right");
    assert_eq!(again.text(), verdict.text());
    assert_eq!(table.press_on(aki, &verdict, "Next").private("1 solved").id, question.id);
    table.press_on(aki, &question, "Show the solution").private("answered already");
    assert!(table.public().is_empty());
}

#[test]
fn an_option_can_be_pressed_or_typed() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    let question = table.run(aki, "numeron train theme:item").private("Training");
    answer(&table, aki, &question, "dance").private("not one of this problem's possible answers");
    let typed = open_problem(&bot).answers()[0].to_string().replace('=', " ");
    let verdict = answer(&table, aki, &question, &typed).private("is right");

    let question = table.press_on(aki, &verdict, "Next").private("1 solved");
    let problem = open_problem(&bot);
    let wrong = problem.options().iter().position(|option| !problem.answers().contains(option));
    let label = question.controls().nth(wrong.unwrap()).unwrap()["label"].as_str().unwrap();
    let verdict = table.press_on(aki, &question, label).private(&format!("{label} is not right"));
    assert!(verdict.text().contains("comes back in a day"));
}

#[test]
fn a_run_is_shared_in_public_and_forgotten_with_its_player() {
    let bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    let rated = table.run(aki, "numeron train").private("Training");
    let first = table.press_on(aki, &rated, "Streak run").private("problem 1");
    let right = open_problem(&bot).answers()[0].to_string();
    let verdict = answer(&table, aki, &first, &right).private("1 in a row");
    let second = table.press_on(aki, &verdict, "Next").private("problem 2");
    let over = table.press_on(aki, &second, "Show the solution").private("The run is over");
    let shared = table.press_on(aki, &over, "Share").public("1 in a row (best 1)");
    table.press_on(aki, &over, "Share").private("shared this streak run already");
    table.press_on(ben, &shared, "Try a streak run").private("problem 1");

    let confirm = table.run(aki, "numeron forget").private("");
    let button = confirm.controls().next().unwrap()["label"].as_str().unwrap();
    table.press_on(aki, &confirm, button).private("");
    assert_eq!(bot.sql().rows::<(i64,)>("SELECT count(*) FROM training"), [(1,)]);
    table.press_on(aki, &over, "Share").private("Only your own latest streak run");
}
