//! Duels whose players sit in different places.

use rustix::process::Signal;
use serde_json::json;

use crate::loopback::{
    Bot, Channel, Discord, Fault, Message, Table, User, postgres::Postgres, snowflake, until,
};

/// One player of such a duel.
pub struct Side {
    pub user: User,
    pub table: Table,
    pub name: &'static str,
    /// The language of the player's place. `None` for someone who plays on the web alone.
    pub language: Option<&'static str>,
}

impl Side {
    pub fn at(table: Table, name: &'static str) -> Self {
        Self { user: User::new(), table, name, language: Some("en") }
    }

    pub fn in_dms(bot: &Bot, name: &'static str) -> Self {
        let user = User::new();
        Self { user, table: bot.dms(user), name, language: Some("en") }
    }

    pub fn hide(&self, secret: &str) {
        let asked = self.table.newest("the request", |message| message.controls().count() > 0);
        let button = asked.controls().next().unwrap()["label"].as_str().unwrap().to_owned();
        let form = self.table.press_on(self.user, &asked, &button);
        self.table.submit(self.user, &form, &[secret]).private(secret);
    }

    pub fn awaits_turn(&self) -> Message {
        self.table.newest("the turn", |message| {
            message.next().is_some_and(|next| next.id == self.user.id)
        })
    }

    /// Checks that nothing sent to this player, in their room or by DM, has an id of the other side.
    #[track_caller]
    pub fn knows_no_id_of(&self, other: &Self) {
        let world = self.table.discord.world();
        let rooms = [self.table.channel.id, self.user.dms().id];
        let Channel { id: room, guild, .. } = other.table.channel;
        for message in rooms.into_iter().flat_map(|room| world.messages_in(room)) {
            let body = message.body.to_string();
            for id in [other.user.id, room].into_iter().chain(guild) {
                assert!(!body.contains(&id.to_string()), "{id} is in {body}");
            }
        }
    }
}

pub fn in_another_server(bot: &Bot) -> Table {
    bot.table_at(Channel::with_ids(snowflake(), snowflake()))
}

/// Stores a duel as it is when it has just begun, with the host to call first. The bot must have
/// run before, and be stopped.
pub fn store_duel(bot: &Bot, sides: [&Side; 2]) -> u64 {
    store_duel_with_items(bot, sides, "none")
}

fn store_duel_with_items(bot: &Bot, sides: [&Side; 2], items: &str) -> u64 {
    // The bot's ids are times in microseconds. After a larger one, it would use a nonce twice.
    let game = jiff::Timestamp::now().as_microsecond().unsigned_abs();
    let [host, guest] = sides.map(|side| side.user.id);
    let mut rows = format!(
        "INSERT INTO games (id, room, room_kind, language, host, guest, kind, digits, items, reply,
                            clock, first, created_at)
         VALUES ({game}, -{game}, 'local', 'en', {host}, {guest}, 'duel', 3, '{items}', false, '10m',
                 'host', 0);
         INSERT INTO actions VALUES ({game}, 1, 0, 'deal');"
    );
    let mut told = Vec::new();
    for (seat, Side { user, table, name, language }) in ["host", "guest"].into_iter().zip(sides) {
        let room = table.channel.id;
        let place = match (language, table.channel) {
            (None, _) => "NULL, NULL, NULL, NULL".into(),
            (Some(code), Channel { foreign: true, .. }) => {
                format!("{room}, 'foreign', NULL, '{code}'")
            }
            (Some(code), Channel { guild: Some(id), .. }) => {
                format!("{room}, 'server', {id}, '{code}'")
            }
            (Some(code), _) => format!("{room}, 'direct', NULL, '{code}'"),
        };
        rows += &format!(
            "INSERT INTO apart_sides (game, seat, player, name, room, room_kind, guild, language)
             VALUES ({game}, '{seat}', {}, '{name}', {place});",
            user.id
        );
        if let Some(parent) = table.channel.parent {
            rows += &format!("UPDATE apart_sides SET parent = {parent} WHERE room = {room};");
        }
        if language.is_some() && !told.contains(&room) {
            told.push(room);
            rows += &format!(
                "INSERT INTO outbox (id, room, topic, game, revision, since)
                 VALUES ({}, {room}, 'progress', {game}, 1, {});",
                game + told.len() as u64,
                jiff::Timestamp::now().as_millisecond()
            );
        }
    }
    let mut sql = bot.sql();
    sql.run(&rows);
    sql.close();
    game
}

fn begin(bot: &mut Bot, sides: [&Side; 2]) -> u64 {
    bot.stop(Signal::TERM);
    let game = store_duel(bot, sides);
    bot.start();
    game
}

/// Begins a duel in which both hold 253, and waits until the host is to call.
pub fn play(bot: &mut Bot, sides: [&Side; 2]) {
    begin(bot, sides);
    sides.iter().for_each(|side| side.hide("253"));
    sides[0].awaits_turn();
    bot.settle();
}

pub fn clock_has_started(bot: &Bot, progress: u32) -> bool {
    bot.sql().number(&format!("SELECT count(*) FROM timers WHERE told AND progress = {progress}"))
        == 1
}

#[test]
fn a_server_and_a_dm_each_hear_the_whole_duel_once_through_restarts_and_learn_only_a_name() {
    let mut bot = Bot::started_on_a_file();
    let aki = Side::at(bot.table(), "# <@1> *Aki*");
    let ben = Side { language: Some("ja"), ..Side::in_dms(&bot, "Ben") };
    play(&mut bot, [&aki, &ben]);
    let spectator = User::new();
    let watching = aki.table.press(spectator, "Watch").private("Ben");
    aki.table.press_on(spectator, &watching, "Predict 🟠");
    let elsewhere = bot.table();
    elsewhere.call(aki.user, "012").private(&format!("<#{}>", aki.table.channel.id));

    aki.table.call(aki.user, "012").public("Ben to call");
    assert_eq!(ben.awaits_turn().pings(), [ben.user.id]);
    bot.restart();
    ben.table.dm(ben.user, "345");
    aki.table.sees("Ben 345");
    bot.restart();
    aki.table.call(aki.user, "678").public("678");
    ben.table.sees("678 →");
    ben.table.call(ben.user, "253").public("253 → 3EAT 0BITE");
    let result = aki.table.sees("Ben wins");
    assert!(result.text().contains("Predicted by 1 of 1."), "{}", result.text());
    assert!(result.control("Rematch").is_none() && result.control("Head-to-head").is_none());
    for side in [&aki, &ben] {
        side.table.newest("the picture", |message| message.file.is_some());
        side.table.folded().iter().for_each(|message| println!("{}\n", message.body["content"]));
        for call in ["012 →", "345 →", "678 →", "253 →"] {
            assert_eq!(side.table.announcements(call), 1, "{call}");
        }
    }
    let result_in_dm = ben.table.sees("253 →").body["content"].as_str().unwrap().to_owned();
    assert!(result_in_dm.contains("\u{200B}# \\<\\@\u{200B}1\\> \\*Aki\\*"), "{result_in_dm}");
    assert!(!result_in_dm.contains(&spectator.id.to_string()));
    aki.table.press_on(aki.user, &result, "Review");
    until("the review", || {
        let world = bot.discord.world();
        let mut messages = world.messages_in(aki.table.channel.id).iter();
        messages.any(|message| message.is_private() && message.file.is_some()).then_some(())
    });
    aki.table.run(aki.user, "numeron stats");
    aki.knows_no_id_of(&ben);
    ben.knows_no_id_of(&aki);
    assert_eq!(
        bot.sql().number(&format!("SELECT count(*) FROM ratings WHERE guild = {}", bot.guild)),
        0
    );

    let confirmation = ben.table.run(ben.user, "numeron forget").private("cannot be undone");
    ben.table.press_on(ben.user, &confirmation, "Delete my data").private("deleted");
    let kept = "SELECT count(*) FROM apart_sides WHERE name IS NOT NULL OR room IS NOT NULL";
    assert_eq!(bot.sql().number(kept), 1);
}

#[test]
fn a_clock_waits_for_its_own_players_place_and_for_no_other() {
    let mut bot = Bot::started_on_a_file();
    let (aki, ben) = (Side::at(bot.table(), "Aki"), Side::at(in_another_server(&bot), "Ben"));
    play(&mut bot, [&aki, &ben]);
    let first_turn = bot.sql().number("SELECT progress FROM timers") as u32;
    let posts = format!("POST /channels/{}/messages", ben.table.channel.id);
    bot.discord.fail(posts, usize::MAX, Fault::Status(500));
    aki.table.call(aki.user, "012").public("Ben to call");
    until("Aki's notice to be cleared", || {
        (bot.sql().number("SELECT count(*) FROM outbox") == 1).then_some(())
    });
    assert!(!clock_has_started(&bot, first_turn + 1));

    ben.table.call(ben.user, "345").public("Aki to call");
    until("Aki's clock", || clock_has_started(&bot, first_turn + 2).then_some(()));
    bot.discord.clear_faults();
    bot.pass(460);
    assert_eq!(
        aki.table
            .newest("the warning", |message| message.controls().count() == 0
                && message.text().contains("<t:"))
            .pings(),
        [aki.user.id]
    );
    bot.pass(200);
    aki.table.sees("Ben wins");
    ben.table.sees(&format!("{} wins", ben.user));
    aki.knows_no_id_of(&ben);
    ben.knows_no_id_of(&aki);
}

#[test]
fn a_place_that_refuses_the_bot_sends_only_its_own_player_a_dm() {
    let mut bot = Bot::started_on_a_file();
    let (aki, ben) = (Side::at(bot.table(), "Aki"), Side::at(in_another_server(&bot), "Ben"));
    play(&mut bot, [&aki, &ben]);
    let posts = format!("POST /channels/{}/messages", ben.table.channel.id);
    bot.discord.fail(posts, usize::MAX, Fault::Refuse(403, 50013));
    // After a restart the bot has no token with which to follow up.
    bot.restart();
    aki.table.run(aki.user, "numeron resign").public("Ben wins");
    bot.dms(ben.user).sees("so here is the result");
    bot.settle();
    assert!(bot.dms(aki.user).public().is_empty());
    ben.knows_no_id_of(&aki);
}

#[test]
fn a_chat_without_the_bot_plays_a_browser_whose_clock_waits_for_its_page() {
    let mut bot = Bot::on_a_file(Discord::start(1));
    let board = bot.board_with_guests();
    bot.start();
    let aki = Side::at(bot.table_at(Channel::foreign(3, None)), "Aki");
    let ben = Side { language: None, ..Side::at(bot.table(), "Ben") };
    let game = begin(&mut bot, [&aki, &ben]);
    aki.table.run(aki.user, "numeron help");
    aki.hide("253");
    let mut tab = board.activity(&ben.table, ben.user);
    tab.open(json!({ "page": "game", "game": game.to_string() }));
    tab.does(json!({ "kind": "hide", "secret": "253" }));
    aki.awaits_turn();
    aki.table.call(aki.user, "012").public("Ben to call");
    tab.until("/turn/actor", "guest");
    bot.settle();
    let progress = tab.page["progress"].as_u64().unwrap() as u32;
    assert!(!clock_has_started(&bot, progress));
    tab.does(json!({ "kind": "seen", "progress": progress }));
    until("Ben's clock", || clock_has_started(&bot, progress).then_some(()));
    tab.play("253");
    aki.table.sees("Ben wins");
    tab.until("/stage", "over");
    assert_eq!(tab.page["end"]["rematch"], false);
    let review = json!({ "page": "review", "game": game.to_string() });
    for route in [tab.seats_route(), review, json!({ "page": "record" })] {
        let page = tab.open(route).to_string();
        assert!(page.contains("\"Aki\""), "{page}");
        assert!(!page.contains(&aki.user.id.to_string()), "{page}");
    }
    aki.knows_no_id_of(&ben);
    assert!(ben.table.public().is_empty());
}

#[test]
fn a_page_that_stays_closed_holds_the_clock_for_only_a_minute() {
    let mut bot = Bot::on_a_file(Discord::start(1));
    bot.board();
    bot.start();
    let aki = Side::at(bot.table(), "Aki");
    let ben = Side { language: None, ..Side::at(bot.table(), "Ben") };
    begin(&mut bot, [&aki, &ben]);
    aki.hide("253");
    let waiting = "SELECT count(*) FROM timers WHERE NOT told AND running = 'stranded'";
    until("the wait for the page", || (bot.sql().number(waiting) == 1).then_some(()));
    bot.stop(Signal::TERM);
    bot.sql().run("UPDATE timers SET stranded = 59500");
    bot.start();
    until("the clock", || clock_has_started(&bot, 1).then_some(()));
}

#[test]
fn two_players_in_one_channel_hear_it_once_and_leave_the_channel_its_own_games() {
    let mut bot = Bot::started_on_a_file();
    let table = bot.table();
    let (aki, ben) = (Side::at(table.clone(), "Aki"), Side::at(table.clone(), "Ben"));
    play(&mut bot, [&aki, &ben]);
    table.duel("789", "");
    table.run(aki.user, "numeron puzzle number:15").public("to call");
    table.run(aki.user, "numeron board").private("more than one game");
    let question = table.call(aki.user, "012").private("Which one");
    let label = question.controls().next().unwrap()["label"].as_str().unwrap().to_owned();
    assert!(label.contains("The duel"), "{label}");
    table.press_on(aki.user, &question, &label);
    ben.awaits_turn();
    bot.settle();
    assert_eq!(table.announcements("012 →"), 1);
}

#[test]
fn each_side_reads_a_draft_a_bluff_a_warning_a_timeout_and_a_resignation_in_its_own_language() {
    let mut bot = Bot::started_on_a_file();
    let aki = Side::at(bot.table(), "Aki");
    let user = User { locale: "ja", ..User::new() };
    let ben = Side { user, language: Some("ja"), ..Side::at(in_another_server(&bot), "Ben") };
    let show = |step: &str| {
        for side in [&aki, &ben] {
            let newest = side.table.public().pop().unwrap();
            let labels = Vec::from_iter(newest.controls().filter_map(|it| it["label"].as_str()));
            println!("--- {step}, for {}\n{}\n{labels:?}", side.name, newest.text());
        }
    };
    bot.stop(Signal::TERM);
    store_duel_with_items(&bot, [&aki, &ben], "draft");
    bot.start();
    bot.settle();
    show("the draft");
    let hands = [(&aki, ["DOUBLE", "SLASH", "TARGET"]), (&ben, ["SLASH", "SHUFFLE", "CHANGE"])];
    for (side, hand) in hands {
        let menu = side.table.newest("the draft", |message| message.controls().count() > 0);
        side.table.ask(&side.table.control(side.user, &menu, &hand)).private(hand[1]);
    }
    bot.settle();
    show("the secrets");
    aki.hide("253");
    ben.hide("739");
    bot.settle();
    show("the start");
    aki.table.run(aki.user, "item slash").public("SLASH → 6");
    aki.table.call(aki.user, "012").public("Ben to call");
    bot.settle();
    show("a call");
    ben.table.run(ben.user, "item shuffle order:739").private("739");
    assert!(!aki.table.sees("Ben SHUFFLE").text().contains("bluff"));
    bot.settle();
    show("the bluff");
    for (side, secret) in [(&aki, "739"), (&ben, "253")] {
        let world = bot.discord.world();
        let mut messages = world.messages_in(side.table.channel.id).iter();
        assert!(messages.all(|message| !message.has_number(secret)));
    }
    bot.pass(460);
    let warning = ben.table.newest("the warning", |message| {
        message.controls().count() == 0 && message.text().contains("<t:")
    });
    assert_eq!(warning.pings(), [ben.user.id]);
    bot.settle();
    assert_eq!(aki.table.announcements("your clock"), 0);
    show("the warning");
    bot.pass(200);
    assert!(aki.table.sees("Ben ran out of time").text().contains("bluff"));
    ben.table.sees("時間切れ");
    bot.settle();
    show("the timeout");

    begin(&mut bot, [&ben, &aki]);
    bot.settle();
    ben.hide("739");
    aki.hide("253");
    bot.settle();
    ben.table.run(ben.user, "numeron resign").public("投了");
    aki.table.sees("Ben resigned");
    bot.settle();
    show("the resignation");
    for side in [&aki, &ben] {
        let world = bot.discord.world();
        let rooms = [side.table.channel.id, side.user.dms().id];
        for message in rooms.into_iter().flat_map(|room| world.messages_in(room)) {
            println!("--- left for {}\n{}", side.name, message.text());
        }
    }
    aki.knows_no_id_of(&ben);
    ben.knows_no_id_of(&aki);
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn all_of_these_pass_on_postgresql() {
    Postgres::start().rerun(&["meeting::apart::"]);
}
