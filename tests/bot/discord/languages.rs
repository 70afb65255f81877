//! A player's language: their app's locale, or the one that they have chosen.

use rustix::process::Signal;

use crate::{
    loopback::{Bot, Message, Table, User},
    solo::reminder,
};

fn has_kana(text: &str) -> bool {
    text.chars().any(|character| ('ぁ'..='ヺ').contains(&character))
}

fn is_japanese(message: &Message) -> bool {
    has_kana(&message.text())
}

/// Whether the user, who must have no game at the table, is refused a call in Japanese.
pub fn is_refused_in_japanese(table: &Table, user: User) -> bool {
    is_japanese(&table.call(user, "123").private(""))
}

pub fn forget(table: &Table, user: User) {
    let confirmation = table.run(user, "numeron forget").private("");
    table.ask(&table.forged(user, &confirmation, &format!("forget:u{}", user.id))).private("");
}

#[test]
fn a_choice_replaces_the_locale_in_answers_forms_games_and_dms() {
    let mut bot = Bot::started();
    let (table, aki, ben) = (bot.table(), User::new(), User::new());
    assert!(!is_refused_in_japanese(&table, aki));
    assert!(is_japanese(&table.run(aki, "numeron preferences language:ja").private("日本語")));
    assert!(is_refused_in_japanese(&table, aki));
    assert!(!is_refused_in_japanese(&table, ben));
    assert!(is_japanese(&table.dm(aki, "hello")));

    bot.restart();
    assert!(is_refused_in_japanese(&table, aki));
    assert!(is_japanese(&table.run(aki, "numeron stats").private("")));
    assert!(has_kana(&table.run(aki, "numeron dare").form.unwrap().to_string()));
    let challenge = table.run(aki, &format!("numeron challenge opponent:{}", ben.id)).public("");
    assert!(is_japanese(&challenge));
    let accept = format!("accept:g{}", bot.sql().number("SELECT id FROM games"));
    assert!(is_japanese(&table.ask(&table.forged(ben, &challenge, &accept)).public("")));
    bot.settle();
    let asked =
        |player| bot.dms(player).newest("a request", |dm| dm.text().contains("preferences"));
    assert_eq!([aki, ben].map(|player| is_japanese(&asked(player))), [true, false]);

    bot.table().run(aki, "tournament create name:Cup").private("");
    assert_eq!(bot.sql().rows::<(String,)>("SELECT language FROM tournaments"), [("ja".into(),)]);
}

#[test]
fn the_menu_answers_in_the_new_language_and_keeps_the_other_preferences() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    let english = table.run(aki, "numeron preferences secret_dm:false").private("Language");
    let japanese = table.press_on(aki, &english, "日本語").private("言語：日本語");
    assert_eq!(japanese.id, english.id);
    let again = table.press_on(aki, &japanese, "Discord と同じ").private("Language");
    assert_eq!(again.text(), english.text());

    table.run(aki, "numeron preferences language:ja").private("言語：日本語");
    table.run(aki, "numeron preferences secret_dm:true").private("言語：日本語");
    table.run(aki, "numeron preferences language:xx").private("");
    table.ask(&table.forged(aki, &japanese, "language")).private("");
    table.run(aki, "numeron preferences").private("言語：日本語");
}

#[test]
fn auto_goes_back_to_the_locale_in_dms_too() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "numeron preferences language:ja").private("日本語");
    assert!(is_japanese(&bot.table().run(aki, "numeron puzzle").public("")));
    assert!(!is_japanese(&table.run(aki, "numeron preferences language:auto").private("")));
    assert!(!is_refused_in_japanese(&table, aki));
    assert!(!is_japanese(&table.dm(aki, "help")));
}

#[test]
fn a_reminder_follows_a_choice_that_was_made_after_it_was_set() {
    let (bot, aki) = (Bot::started(), User::new());
    reminder::ask_for_a_reminder(&bot, aki);
    bot.table().run(aki, "numeron preferences language:ja").private("日本語");
    reminder::make_due(&bot);
    assert!(is_japanese(&bot.dms(aki).newest("the reminder", |_| true)));
}

#[test]
fn a_servers_language_comes_before_a_choice_in_public_only() {
    let bot = Bot::started();
    let (table, aki) = (bot.table(), User { moderator: true, ..User::new() });
    table.run(aki, "numeron settings language:en").private("");
    table.run(aki, "numeron preferences language:ja").private("日本語");
    assert!(is_refused_in_japanese(&table, aki));
    assert!(!is_japanese(&table.run(aki, "numeron puzzle").public("")));
}

#[test]
fn time_zones_are_still_guessed_from_the_locale() {
    let bot = Bot::started();
    let host = User { locale: "en-GB", ..User::new() };
    let table = bot.table();
    table.run(host, "numeron preferences language:ja").private("日本語");
    let options = [("name", "Cup"), ("starts", "tomorrow 21:00")];
    let offer = table.ask(&table.command_with(host, "tournament create", &options)).private("UTC");
    assert!(is_japanese(&offer));
    let has_button = |zone| offer.controls().any(|control| control["label"] == zone);
    assert_eq!(["ロンドン", "東京"].map(has_button), [true, false]);
}

#[test]
fn a_transfer_carries_the_choice_and_forgetting_deletes_it() {
    let mut bot = Bot::started_on_a_file();
    let (table, aki) = (bot.table(), User::new());
    table.run(aki, "numeron preferences language:ja").private("日本語");
    assert!(bot.stop(Signal::TERM).success());
    let (passed, output) = bot.run(&["transfer", "sqlite://new.db"]);
    assert!(passed, "{output}");
    bot.env.insert("DATABASE_URL", "sqlite://new.db".into());
    bot.start();
    assert!(is_refused_in_japanese(&table, aki));

    forget(&table, aki);
    assert!(!is_refused_in_japanese(&table, aki));
    bot.restart();
    assert!(!is_refused_in_japanese(&table, aki));
}

#[test]
fn a_game_is_stored_with_the_language_that_is_written_like_the_locale() {
    let bot = Bot::started();
    for (locale, language) in [("zh-TW", "zh-TW"), ("zh-CN", "zh-CN"), ("es-419", "es")] {
        let user = User { locale, ..User::new() };
        bot.table().run(user, "numeron puzzle").public("");
        let stored = format!("SELECT language FROM games WHERE host = {}", user.id);
        assert_eq!(bot.sql().rows::<(String,)>(&stored), [(language.into(),)]);
    }
}
