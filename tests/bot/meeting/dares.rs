//! Dares, from their making to the day's end.

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::{
    holds,
    loopback::{Bot, Channel, Discord, Message, Table, User, postgres::Postgres, until},
};

const SECRET: &str = "583";

/// Makes a dare in a server, and returns its public message.
fn make(table: &Table, maker: User) -> Message {
    let before = table.public().len();
    table.submit(maker, &table.run(maker, "numeron dare"), &[SECRET]).private(SECRET);
    until("the dare's message", || table.public().get(before).cloned())
}

/// Moves the times of every dare, and of its scheduled job, this far into the past.
fn pass_minutes(bot: &Bot, minutes: i64) {
    let millis = minutes * 60_000;
    bot.sql().run(&format!(
        "UPDATE dares SET closes_at = closes_at - {millis};
         UPDATE games SET ended_at = ended_at - {millis} WHERE kind = 'dare';
         UPDATE alarms SET at = at - {millis} WHERE errand = 'dare'"
    ));
}

/// Prints a message, for whoever runs the test with `--nocapture` to read.
fn seen_by(reader: &str, message: Message) -> Message {
    let labels = Vec::from_iter(message.controls().filter_map(|control| control["label"].as_str()));
    println!("--- {reader}\n{}\n{labels:?}", message.text());
    message
}

fn assert_hidden(bot: &Bot, table: &Table) {
    for message in table.public() {
        assert!(!holds(&message.text(), SECRET), "{}", message.text());
    }
    assert!(!holds(&bot.log(), SECRET));
}

fn forget(table: &Table, user: User) {
    let question = table.run(user, "numeron forget").message.unwrap();
    let confirm = question.controls().next().unwrap()["label"].as_str().unwrap();
    table.press_on(user, &question, confirm);
}

fn three_people_over_a_day(mut bot: Bot) {
    bot.start();
    let table = bot.table();
    let [maker, aki, ben, cho, late] = [(); 5].map(|()| User::new());
    let dare = seen_by("the channel", make(&table, maker));
    table.press_on(maker, &dare, "Take the dare").private("your own dare");
    table.press_on(aki, &dare, "Close the dare").private("Only its maker");

    seen_by("Aki", table.press_on(aki, &dare, "Take the dare").private("one attempt"));
    table.run(aki, "numeron hint").private("no hints");
    table.call(aki, "012").private("012 → 0EAT 0BITE");
    table.call(aki, "385").private("385 → 1EAT 2BITE");
    let result = seen_by("Aki", table.call(aki, SECRET).private("🟩🟩🟩"));
    assert!(
        result.text().contains("You found the secret in 3 calls")
            && !result.text().contains("wins")
    );
    table.press_on(aki, &dare, "Take the dare").private("Keep the secret to yourself");
    table.press_on(aki, &result, "Review").private("Review · Dare");
    table.press_on(ben, &result, "Review").private("not");
    seen_by("the channel", table.press_on(aki, &result, "Share").public("(3 digits): 3"));
    table.sees(&format!("{aki} · 3 calls"));

    pass_minutes(&bot, 12 * 60);
    table.press_on(ben, &dare, "Take the dare").private("one attempt");
    table.call(ben, "589").private("589 → 2EAT 0BITE");
    bot.restart();
    table.press_on(cho, &dare, "Take the dare").private("one attempt");
    table.call(cho, "123").private("123 → 1EAT 0BITE");

    // The two who are under way at the day's end get some more time. One of them uses it.
    pass_minutes(&bot, 12 * 60);
    seen_by("the channel", table.sees("The dare has closed"));
    table.press_on(late, &dare, "Take the dare").private("has closed");
    table.call(ben, SECRET).private("So far you are #1 of 3");
    table.sees(&format!("{ben} · 2 calls"));
    assert_hidden(&bot, &table);
    pass_minutes(&bot, 15);
    let end = seen_by("the channel", table.sees("The dare is over"));
    for line in [SECRET, &format!("Best: {ben}, with 2"), "solver needs", "not finished"] {
        assert!(end.text().contains(line), "{line} in {}", end.text());
    }
    assert_eq!(end.id, dare.id);
    assert_eq!(table.public().len(), 2, "the dare's message and the shared grid");
    seen_by("Cho", table.press_on(cho, &end, "My attempt").private("before you finished"));
    table.press_on(aki, &end, "My attempt").private("You finished #2 of 3");
    table.press_on(maker, &end, "My attempt").private("has closed");

    table.submit(aki, &table.press_on(aki, &result, "Dare them back"), &["901"]).private("901");
    let back = seen_by("the channel", table.sees(&format!("{aki} dares {maker} back")));
    assert_eq!(back.pings(), [maker.id]);
    seen_by(
        "the maker",
        table.run(maker, "numeron games").private(&format!("{aki} dares you back")),
    );
}

#[test]
fn three_people_take_a_dare_over_a_day() {
    three_people_over_a_day(Bot::new(Discord::start(1)));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn three_people_take_a_dare_over_a_day_on_postgres() {
    let server = Postgres::start();
    three_people_over_a_day(Bot::on(Discord::start(1), &server.database()));
}

fn forgetting_and_erasure(mut bot: Bot) {
    bot.start();
    let (table, maker, aki) = (bot.table(), User::new(), User::new());
    let dare = make(&table, maker);
    table.press_on(aki, &dare, "Take the dare").private("one attempt");
    table.call(aki, SECRET).private("🟩🟩🟩");
    table.sees(&format!("{aki} · 1 call"));
    for user in [aki, maker] {
        forget(&table, user);
        table.newest("no name", |message| !message.text().contains(&user.to_string()));
        table.press_on(user, &dare, "Take the dare").private("already used your attempt");
    }
    let (guild, now) = (table.channel.guild.unwrap(), Timestamp::now().as_millisecond());
    bot.sql().run(&format!("INSERT INTO alarms VALUES ('erase', {guild}, {now})"));
    let left = "SELECT (SELECT count(*) FROM dares) + (SELECT count(*) FROM dare_attempts)";
    until("the erasure", || (bot.sql().number(left) == 0).then_some(()));
}

#[test]
fn forgetting_buys_no_attempt_and_a_servers_erasure_takes_its_dares() {
    forgetting_and_erasure(Bot::new(Discord::start(1)));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn forgetting_and_erasure_work_on_postgres() {
    let server = Postgres::start();
    forgetting_and_erasure(Bot::on(Discord::start(1), &server.database()));
}

#[test]
fn bad_requests_are_refused_and_closing_one_dare_makes_room_for_another() {
    let (bot, maker) = (Bot::started(), User::new());
    let table = bot.table();
    bot.dms(maker).run(maker, "numeron dare").private("Nobody else is here");
    table.submit(maker, &table.run(maker, "numeron dare digits:4"), &[SECRET]).private("4");
    let dares = [(); 5].map(|()| make(&table, maker));
    table.run(maker, "numeron dare").private("5 open dares");
    table.press_on(maker, &dares[0], "Close the dare").private("dare");
    assert_eq!(table.sees("Nobody found the secret").id, dares[0].id);
    make(&table, maker);
}

#[test]
fn an_attempt_closes_the_solver_and_can_go_on_in_another_room() {
    let (bot, aki) = (Bot::started(), User::new());
    let (table, dms, maker) = (bot.table(), bot.dms(aki), User::new());
    table.press_on(aki, &make(&table, maker), "Take the dare").private("one attempt");
    let elsewhere = dms.call(aki, "012").private("somewhere else");
    dms.run(aki, "numeron puzzle");
    dms.run(aki, "numeron hint").private("attempting a dare");
    let board = dms.press_on(aki, &elsewhere, "Continue the dare").private("one attempt");
    assert!(!board.body.to_string().contains(&maker.id.to_string()), "{}", board.text());
}

#[test]
fn where_the_bot_is_no_member_the_message_is_edited_through_presses() {
    let (mut bot, maker, aki) = (Bot::started(), User::new(), User::new());
    let table = bot.table_at(Channel::foreign(3, None));
    let dare =
        table.submit(maker, &table.run(maker, "numeron dare"), &[SECRET]).public("dares you");
    assert!(dare.text().contains("Refresh shows the latest"), "{}", dare.text());
    table.press_on(aki, &dare, "Take the dare");
    bot.discord.until("the private board", |world| {
        let mut messages = world.messages_in(table.channel.id).iter();
        messages.any(|sent| sent.is_private() && sent.text().contains("Dare from")).then_some(())
    });
    table.call(aki, SECRET).private("🟩🟩🟩");
    table.sees(&format!("{aki} · 1 call"));
    assert_hidden(&bot, &table);

    // A restart loses the tokens, so the end waits for the next press.
    bot.restart();
    pass_minutes(&bot, 24 * 60);
    until("the end", || (bot.sql().number("SELECT count(par) FROM dares") == 1).then_some(()));
    table.press_on(aki, &dare, "Refresh");
    assert_eq!(table.sees("The dare is over").id, dare.id);
    assert_eq!(table.public().len(), 1);
}

#[test]
fn guests_dare_each_other_by_a_link_and_cannot_take_a_servers_dare() {
    let mut bot = Bot::new(Discord::start(1));
    let board = bot.board_with_guests();
    bot.start();
    let (mut maker, mut aki) = (board.guest("Mia"), board.guest("Aki"));
    let make_one = |secret| {
        let action = json!({ "kind": "make", "nonce": "1", "digits": "three", "secret": secret });
        json!({ "ask": "dare", "action": action })
    };
    assert!(maker.ask(make_one("558"))["refused"].is_object());
    let made = maker.ask(make_one(SECRET))["dare"].clone();
    assert_eq!(maker.ask(make_one(SECRET))["dare"], made);
    let (dare, key) = (&made[0], &made[1]);
    let take = |dare: &Value, key: &Value| json!({ "kind": "dare", "dare": dare, "key": key });
    let start = |start| json!({ "ask": "start", "nonce": "2", "start": start });
    assert!(aki.ask(start(take(dare, &json!("00"))))["refused"].is_object());
    aki.start(take(dare, key));
    aki.play(SECRET);
    aki.until("/end/dare/back", "Dare them back");
    let page = maker.open(json!({ "page": "dare", "dare": dare, "key": key })).to_string();
    assert!(page.contains("Aki") && !holds(&page, SECRET), "{page}");
    maker.ask(json!({ "ask": "dare", "action": { "kind": "close", "dare": dare } }));
    while !holds(&maker.page.to_string(), SECRET) {
        maker.hear().unwrap();
    }

    let table = bot.table();
    let link = table.press_on(User::new(), &make(&table, User::new()), "Link").private("#/dare/");
    let text = link.text();
    let (dare, key) = text.split_once("#/dare/").unwrap().1.split_once('/').unwrap();
    let refused = aki.ask(start(take(&json!(dare), &json!(key[..32])))).to_string();
    assert!(refused.contains("guests cannot take it"), "{refused}");
}

#[test]
fn a_dare_back_from_the_web_reaches_the_first_maker_in_chat_and_shows_no_id() {
    let mut bot = Bot::new(Discord::start(1));
    let board = bot.board_with_guests();
    bot.start();
    let (table, elsewhere, maker, aki) = (bot.table(), bot.table(), User::new(), User::new());
    let own_room = bot.table();
    own_room.run(aki, "numeron puzzle");
    let (mut tab, mut stranger) = (board.seat(&own_room, aki), board.guest("Cho"));
    let first = make(&table, maker);
    let answering = bot.sql().number("SELECT id FROM dares").to_string();
    table.press_on(aki, &first, "Take the dare").private("one attempt");
    table.call(aki, SECRET).private("You found the secret");
    let action = json!({ "kind": "make", "nonce": "1", "digits": "three", "secret": "901", "answering": answering });
    let request = json!({ "ask": "dare", "action": action });
    // Only someone who has attempted a dare can dare its maker back.
    assert!(stranger.ask(request.clone())["dare"].is_array());
    assert_eq!(bot.sql().number("SELECT count(aimed_at) FROM dares"), 0);

    let back = tab.ask(request)["dare"].clone();
    let page =
        stranger.open(json!({ "page": "dare", "dare": back[0], "key": back[1] })).to_string();
    assert!(page.contains("back, with a 3-digit secret"), "{page}");
    for id in [maker.id, aki.id, table.channel.id] {
        assert!(!page.contains(&id.to_string()), "{page}");
    }
    let own = seen_by("Aki", elsewhere.run(aki, "numeron games").private("Your 3-digit dare"));
    let link = own
        .controls()
        .filter_map(|control| control["label"].as_str())
        .find(|label| label.ends_with("Link"));
    elsewhere.press_on(aki, &own, link.unwrap()).private(back[1].as_str().unwrap());

    let list =
        seen_by("the maker", elsewhere.run(maker, "numeron games").private("You are dared back"));
    elsewhere.press_on(User::new(), &list, "1. Take the dare").private("is out of date");
    let attempt = elsewhere.press_on(maker, &list, "1. Take the dare").private("one attempt");
    let result = seen_by("the maker", elsewhere.call(maker, "901").private("You found the secret"));
    for message in [list, attempt, result] {
        assert!(!message.body.to_string().contains(&aki.id.to_string()), "{}", message.text());
    }
    assert!(
        !elsewhere.run(maker, "numeron games").private("Your games").text().contains("dared back")
    );
}

#[test]
fn three_people_take_a_dare_of_four_digits_in_japanese() {
    let bot = Bot::started();
    let [maker, aki, ben, cho] = [(); 4].map(|()| User { locale: "ja", ..User::new() });
    let table = bot.table();
    let form = table.run(maker, "numeron dare digits:4");
    seen_by("the maker", table.submit(maker, &form, &["5831"]).private("5831"));
    let dare = seen_by("the channel", table.sees("4桁のナンバーを当てよう"));
    for user in [aki, ben, cho] {
        seen_by("a player", table.press_on(user, &dare, "受けて立つ").private("挑戦は1回だけ"));
        table.call(user, "0123").private("0123 → 0EAT 2BITE");
    }
    seen_by("Cho", table.run(cho, "numeron games").private("挑戦状"));
    let result = seen_by("Aki", table.call(aki, "5831").private("2コールで当てました"));
    table.call(ben, "5831").private("現在、3人中1位です");
    table
        .submit(aki, &table.press_on(aki, &result, "お返しの挑戦状を出す"), &["9012"])
        .private("9012");
    seen_by("the maker", table.run(maker, "numeron games").private("からお返しの挑戦状（4桁）"));
    seen_by("the maker", table.press_on(maker, &dare, "締め切る").private("受付を締め切りました"));
    seen_by("Cho", table.call(cho, "4567").private("この挑戦の期限"));
    pass_minutes(&bot, 15);
    let end = seen_by("the channel", table.sees(&format!("1位：{aki}、{ben}（2コール）")));
    seen_by("Cho", table.press_on(cho, &end, "自分の挑戦を見る").private("時間切れになりました"));
}

#[test]
fn where_the_bot_is_no_member_a_japanese_dare_explains_its_refresh_button() {
    let (bot, maker) = (Bot::started(), User { locale: "ja", ..User::new() });
    let table = bot.table_at(Channel::foreign(3, None));
    let made = table.submit(maker, &table.run(maker, "numeron dare"), &[SECRET]);
    let dare = seen_by("the chat", made.public("最新の状況は「更新」で"));
    table.press_on(maker, &dare, "締め切る");
    assert_eq!(seen_by("the chat", table.sees("当てた人はいませんでした")).id, dare.id);
}
