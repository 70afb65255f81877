//! Every move counts once and is announced, even if events are repeated or the process dies.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rustix::process::Signal;

use crate::{
    codes,
    loopback::{BOT_ID, Bot, Fault, Table, User, snowflake, until},
};

const SECRET: &str = "987";

/// The users of one channel, who keep playing and never wait for an answer.
struct ChannelPlayers {
    table: Table,
    /// The host, and the guest if there is one. A single player practises against the bot.
    players: Vec<User>,
    calls: Vec<String>,
}

impl ChannelPlayers {
    fn act(&mut self, rng: &mut StdRng) {
        let (table, host) = (&self.table, self.players[0]);
        for &player in &self.players {
            let dms = Table { channel: player.dms(), ..table.clone() };
            let awaits_reply =
                dms.public().pop().is_some_and(|message| message.text().contains("Reply here"));
            if awaits_reply && self.requests(player) > self.results() {
                table.send_dm(player, snowflake(), SECRET);
            }
        }
        let newest = table
            .discord
            .world()
            .messages_in(table.channel.id)
            .iter()
            .rfind(|message| !message.is_private() && message.controls().count() > 0)
            .cloned();
        let board = newest.filter(|message| message.control("Rematch").is_none());
        let pinged = board.as_ref().and_then(|message| {
            message.next().or(message
                .pings()
                .pop()
                .map(User::with_id)
                .filter(|_| message.control("Accept").is_some()))
        });
        table.send(&match (&board, pinged, self.players.get(1)) {
            // No board has controls during the bot's turn. A new game that was asked for then could
            // start after all, and rightly get the secret or the resignation that is sent next.
            (None, ..) if self.requests(host) > self.results() => return,
            (None, _, None) => table.command(host, "practice"),
            (None, _, Some(guest)) => {
                table.command(host, &format!("numeron challenge opponent:{}", guest.id))
            }
            (Some(board), Some(user), _) if board.control("Accept").is_some() => {
                table.control(user, board, &["Accept"])
            }
            (Some(board), Some(user), _) if board.control("Place 1").is_some() => {
                table.control(user, board, &["Place 1"])
            }
            (Some(board), Some(user), _) if board.control("Call").is_some() => {
                let items = [
                    "double",
                    "slash",
                    "highlow",
                    "target digit:1",
                    "shuffle order:987",
                    "change place:1 digit:9",
                ];
                self.calls.rotate_left(1);
                table.command(
                    user,
                    &match rng.random_range(0..12) {
                        0 => "numeron resign".into(),
                        1 => format!("call number:{SECRET}"),
                        2..6 => format!("item {}", items.choose(rng).unwrap()),
                        _ => format!("call number:{}", self.calls[0]),
                    },
                )
            }
            _ => return,
        });
    }

    /// Counts the DMs that asked the player for a secret.
    fn requests(&self, player: User) -> usize {
        let world = self.table.discord.world();
        let dms = world.messages_in(player.dms().id).iter();
        dms.filter(|message| message.text().contains("Reply here")).count()
    }

    /// Counts the different games whose result was announced.
    fn results(&self) -> usize {
        let world = self.table.discord.world();
        let buttons = world
            .messages_in(self.table.channel.id)
            .iter()
            .filter_map(|message| message.control("Rematch"));
        buttons.map(|button| button["custom_id"].as_str()).collect::<BTreeSet<_>>().len()
    }

    /// Checks that each committed move was announced, and that each announced move was committed. A
    /// crash may repeat an announcement, so there may be more announcements than moves.
    fn check(&self, bot: &Bot) {
        let rows: Vec<(i64, i64, Option<i64>, String)> = bot.sql().rows(&format!(
            "SELECT id, host, guest, action FROM games JOIN actions ON game = id WHERE room = {}",
            self.table.channel.id
        ));
        let mut committed = BTreeMap::<String, usize>::new();
        for (_, host, guest, action) in &rows {
            let words: Vec<_> = action.split(' ').collect();
            let ids = [*host, guest.unwrap_or(BOT_ID as i64)];
            let seat = usize::from(words[0] == "guest");
            let announced = match words[1..] {
                ["call", number] => format!("<@{}> {number}", ids[seat]),
                ["pick", _] => format!("<@{}> DOUBLE", ids[1 - seat]),
                ["highlow"] => format!("<@{}> HIGH&LOW", ids[seat]),
                [item @ ("double" | "slash" | "target" | "shuffle" | "change"), ..] => {
                    format!("<@{}> {}", ids[seat], item.to_uppercase())
                }
                _ => continue,
            };
            *committed.entry(announced).or_default() += 1;
        }
        let public = self.table.public();
        let mut announced = BTreeMap::<String, usize>::new();
        for headline in
            public.iter().map(|message| message.headline()).filter(|line| line.starts_with("<@"))
        {
            let opening: Vec<_> = headline.split(' ').take(2).collect();
            if !opening[1].starts_with(char::is_lowercase) {
                *announced.entry(opening.join(" ")).or_default() += 1;
            }
        }
        assert_eq!(announced.keys().collect::<Vec<_>>(), committed.keys().collect::<Vec<_>>());
        assert!(
            committed.iter().all(|(what, &times)| announced[what] >= times),
            "{committed:?} {announced:?}"
        );

        let count = |condition: &str| {
            let query = format!(
                "SELECT count(*) FROM games WHERE room = {} AND {condition}",
                self.table.channel.id
            );
            bot.sql().number(&query) as usize
        };
        assert_eq!(self.results(), count("ended_at IS NOT NULL"), "one result for each game");
        let hiding = count("EXISTS (SELECT 1 FROM actions WHERE game = id)");
        for &player in &self.players {
            assert_eq!(self.requests(player), hiding, "one request for each secret");
        }
    }
}

/// For a long run, use `NUMERON_KILLS=200 cargo test --test bot random_kills`.
#[test]
fn random_kills_lose_no_move_and_leave_none_unannounced() {
    let kills = std::env::var("NUMERON_KILLS").map_or(15, |kills| kills.parse().unwrap());
    let (mut bot, rng) = (Bot::started(), &mut StdRng::seed_from_u64(1));
    let mut channels = [1, 1, 2, 2, 2, 2].map(|players| ChannelPlayers {
        table: bot.table(),
        players: (0..players).map(|_| User::new()).collect(),
        calls: codes(3).collect(),
    });
    for _ in 0..kills {
        let kill_at = Instant::now() + Duration::from_micros(rng.random_range(5_000..250_000));
        while Instant::now() < kill_at {
            channels[rng.random_range(0..6)].act(rng);
            std::thread::sleep(Duration::from_millis(1));
        }
        bot.restart();
        // No player acts here, so the bot must go on by itself. A newest message without controls
        // means that it is still the bot's turn.
        until("the bot to announce everything and take its turns", || {
            bot.settle();
            let mut newest = channels.iter().filter_map(|players| {
                players
                    .table
                    .public()
                    .into_iter()
                    .rfind(|message| !message.text().contains("delayed"))
            });
            newest.all(|message| message.controls().count() > 0).then_some(())
        });
        channels.iter().for_each(|players| players.check(&bot));
    }
    let moves = bot.sql().number("SELECT count(*) FROM actions WHERE action LIKE '% call %'");
    assert!(moves > 0);
    println!(
        "{kills} kills, {moves} calls, {} games",
        bot.sql().number("SELECT count(*) FROM games")
    );
}

#[test]
fn what_was_never_announced_is_announced_after_the_restart() {
    let mut bot = Bot::started();
    let (duel, hiding, solo) = (bot.table(), bot.table(), bot.table());
    let (first, _) = duel.duel("253", "");
    let (aki, ben, cho) = (User::new(), User::new(), User::new());
    hiding.run(aki, &format!("numeron challenge opponent:{}", ben.id)).public("challenge");
    let asked = solo.run(cho, "practice items:none").public("Choose your secret");
    bot.settle();

    bot.discord.fail("POST", usize::MAX, Fault::Status(503));
    duel.send(&duel.command(first, "call number:253"));
    hiding.send(&hiding.control(ben, &hiding.sees("challenge"), &["Accept"]));
    solo.send(&solo.control(cho, &asked, &["Random"]));
    until("the commits", || {
        (bot.sql().number("SELECT count(DISTINCT game) FROM outbox") == 3).then_some(())
    });
    bot.stop(Signal::KILL);
    bot.discord.clear_faults();
    bot.start();
    duel.sees(&format!("{first} wins"));
    hiding.sees("Choose your secret");
    bot.dms(aki).sees("Reply here");
    bot.dms(ben).sees("Reply here");
    solo.sees(&format!("{cho} to call"));
}

#[test]
fn an_answer_that_arrived_unconfirmed_is_not_announced_again_after_the_restart() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    bot.settle();
    bot.discord.fail("/callback", 1, Fault::LostReply);
    bot.discord.fail("", usize::MAX, Fault::Status(503));
    table.call(first, "123").public("to call");
    bot.stop(Signal::KILL);
    assert_eq!(bot.sql().number("SELECT count(*) FROM outbox"), 1);
    bot.discord.clear_faults();
    bot.start();
    bot.settle();
    assert_eq!(table.announcements("123 →"), 1);
    table.call(second, "456").public("to call");
    table.folded();
}

#[test]
fn buttons_from_before_a_restart_work_and_are_taken_away() {
    let mut bot = Bot::started();
    let table = bot.table();
    let (first, second) = table.duel("253", "");
    let asked = table.run(first, "item double").public("pick the place");
    bot.settle();
    bot.restart();
    table.press_on(second, &asked, "Place 3").public("DOUBLE → place 3 is 3");
    table.newest("the old board without buttons", |message| {
        message.id == asked.id && message.controls().count() == 0
    });
}

#[test]
fn eight_identical_commands_at_once_count_once() {
    let bot = Bot::started();
    let (duel, puzzle, aki) = (bot.table(), bot.table(), User::new());
    let eight = |table: &Table, user, line| {
        let events = [(); 8].map(|()| table.command(user, line));
        events.iter().for_each(|event| table.send(event));
        let answers = events.iter().map(|event| table.answer(event).message.unwrap());
        assert_eq!(answers.filter(|answer| !answer.is_private()).count(), 1, "{line}");
    };
    let (first, second) = duel.duel("253", "");
    eight(&duel, first, "item slash");
    eight(&duel, first, "call number:123");
    eight(&duel, second, "item double");
    duel.press(first, "Place 1").public("twice");
    eight(&duel, second, "call number:123");
    eight(&duel, second, "numeron resign");
    eight(&puzzle, aki, "numeron puzzle number:15");
    eight(&puzzle, aki, "call number:123");
    puzzle.run(first, &format!("numeron challenge opponent:{}", aki.id)).public("challenge");
    eight(&puzzle, aki, "numeron resign");

    // A duplicate command counts once even if it arrives after the answer to the first.
    puzzle.run(aki, "numeron puzzle number:15").public("to call");
    let twins = [(); 2].map(|()| puzzle.command(aki, "call number:456"));
    puzzle.ask(&twins[0]).public("456 →");
    puzzle.ask(&twins[1]).private("counted it only once");
}

#[test]
fn an_event_delivered_twice_counts_once_even_across_a_restart() {
    let mut bot = Bot::started();
    let aki = User::new();
    let (dms, message) = (bot.dms(aki), snowflake());
    dms.run(aki, "numeron puzzle number:15").public("to call");
    let call = dms.command(aki, "call number:123");
    dms.ask(&call).public("123 →");
    dms.send_dm(aki, message, "456");
    dms.sees("456 →");
    for (count, other) in [(3, "780"), (4, "781")] {
        dms.send(&call);
        dms.send_dm(aki, message, "456");
        dms.call(aki, other).public(&format!(" {count}. {other}"));
        bot.restart();
    }
    assert_eq!(bot.sql().number("SELECT count(*) FROM actions WHERE action LIKE '% call %'"), 4);
}
