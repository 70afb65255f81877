//! Ten thousand channels, each with two players who keep a duel going.

use std::{
    collections::{HashSet, VecDeque},
    thread::sleep,
    time::{Duration, Instant},
};

use rustix::process::Signal;

use crate::loopback::{Bot, Channel, Discord, Table, User, snowflake, until};

pub const GAMES: usize = 10_000;
/// The most interactions that may be unanswered at one time when no pace is set.
const WINDOW: usize = 256;
/// In the long run, a game is resigned after this many interactions.
const GAME_LENGTH: usize = 16;

pub struct Crowd {
    pub bot: Bot,
    channels: Vec<(Table, [User; 2])>,
    /// How many interactions have been sent. Each goes to the next channel in turn.
    sent: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    /// Sends whatever moves the channel's duel forward, which is a call once the duel has begun.
    Play,
    /// Like `Play`, but with resignations, so that games end and new ones start.
    Churn,
    Help,
}

/// Starts the bot with its overall request limit set too high to matter.
pub fn unthrottled(mut bot: Bot) -> Bot {
    bot.env.insert("NUMERON_REQUESTS_PER_SECOND", "1000000".into());
    bot.start();
    bot
}

/// Calls `send` for each of `count` interactions, at `pace` a second or as fast as possible. Returns
/// the time to each answer, counted from when the interaction was due, so that a late send cannot
/// hide a stall.
pub fn send_all(
    discord: &Discord,
    count: usize,
    pace: Option<u32>,
    mut send: impl FnMut(usize) -> u64,
) -> Vec<Duration> {
    let (start, mut waiting, mut times) = (Instant::now(), VecDeque::new(), Vec::new());
    let mut collect = |(id, due): (u64, Instant)| {
        times.push(discord.until("an answer", |world| world.interactions[&id].answered) - due);
    };
    for index in 0..count {
        let due =
            pace.map_or_else(Instant::now, |pace| start + Duration::from_secs(index as u64) / pace);
        sleep(due.saturating_duration_since(Instant::now()));
        waiting.push_back((send(index), due));
        if pace.is_none() && waiting.len() >= WINDOW {
            waiting.pop_front().map(&mut collect);
        }
    }
    waiting.into_iter().for_each(collect);
    times
}

impl Crowd {
    /// Starts a duel in every channel, which takes four interactions: a challenge, its acceptance
    /// and two secrets. The channels are in two servers, which two shards would divide.
    pub fn seated(bot: Bot) -> Self {
        let table =
            |index| bot.table_at(Channel::with_ids(snowflake(), (100 + index as u64 % 2) << 22));
        let channels = (0..GAMES).map(|index| (table(index), [User::new(), User::new()])).collect();
        let mut crowd = Self { bot, channels, sent: 0 };
        crowd.drive(Activity::Play, 4 * GAMES, None);
        crowd
    }

    /// Sends `count` interactions as [`send_all`] does, and waits until all the moves are announced.
    pub fn drive(&mut self, activity: Activity, count: usize, pace: Option<u32>) -> Vec<Duration> {
        let (discord, mut times) = (self.bot.discord.clone(), Vec::new());
        while times.len() < count {
            self.forget_history();
            let round = GAMES.min(count - times.len());
            times.extend(send_all(&discord, round, pace, |_| self.send(activity)));
        }
        // DMs that ask for a secret are left out, since they are sent at only two a second.
        let (mut sql, unsent) = (self.bot.sql(), "SELECT count(room) FROM outbox");
        until("every notice", || (sql.number(unsent) == 0).then_some(()));
        times
    }

    /// Waits until every outdated board has been folded.
    pub fn await_folds(&self) {
        let mut sql = self.bot.sql();
        let outdated = "SELECT count(*) - count(DISTINCT game) FROM shown";
        // Counting is slow enough to disturb the bot, so it is done seldom.
        while sql.number(outdated) > 0 {
            sleep(Duration::from_millis(100));
        }
    }

    /// Returns the highest rate, per second, until all are announced, and the rate until all the
    /// outdated boards are folded as well. Moves are counted in the database.
    pub fn flat_out(&mut self, activity: Activity) -> [f64; 2] {
        self.await_folds();
        self.forget_history();
        let (before, start) = (self.moves(), Instant::now());
        self.drive(activity, 2 * GAMES, None);
        let announced = start.elapsed();
        self.await_folds();
        let times = [announced, start.elapsed()];
        let done =
            if activity == Activity::Help { 2 * GAMES as i64 } else { self.moves() - before };
        times.map(|time| done as f64 / time.as_secs_f64())
    }

    fn send(&mut self, activity: Activity) -> u64 {
        let (round, index) = (self.sent / GAMES, self.sent % GAMES);
        let (table, [host, guest]) = &self.channels[index];
        self.sent += 1;
        let (board, one_secret_set) = {
            let world = table.discord.world();
            let messages = world.messages_in(table.channel.id);
            let board = messages.iter().rfind(|message| !message.is_private()).cloned();
            (
                board,
                messages.last().is_some_and(|message| message.text().starts_with("Your secret")),
            )
        };
        let event = match &board {
            _ if activity == Activity::Help => table.command(*host, "numeron help"),
            Some(message) if message.control("Accept").is_some() => {
                table.control(*guest, message, &["Accept"])
            }
            Some(message) if message.control("Random").is_some() => {
                table.control(if one_secret_set { *guest } else { *host }, message, &["Random"])
            }
            Some(message) if message.control("Call").is_some() => {
                let resigns = activity == Activity::Churn && (round + index) % GAME_LENGTH == 0;
                table.command(
                    message.next().unwrap(),
                    if resigns { "numeron resign" } else { "call number:01234" },
                )
            }
            _ => table.command(
                *host,
                &format!("numeron challenge opponent:{} digits:5 clock:1d", guest.id),
            ),
        };
        table.send(&event);
        event.id
    }

    /// Keeps the fake Discord small, by dropping all but each channel's newest board and what
    /// follows it.
    fn forget_history(&self) {
        let mut world = self.bot.discord.world();
        world.messages.retain(|channel, _| channel % 2 == 0);
        for messages in world.messages.values_mut() {
            let newest = messages.iter().rposition(|message| !message.is_private()).unwrap_or(0);
            messages.drain(..newest);
            messages.retain(|message| !message.is_private() || message.body["embeds"][0].is_null());
        }
        let kept: HashSet<_> =
            world.messages.values().flatten().map(|message| message.id).collect();
        world
            .interactions
            .retain(|_, interaction| interaction.message.is_some_and(|id| kept.contains(&id)));
        world.requests.clear();
        world.nonces.clear();
        world.shards.iter_mut().for_each(|shard| shard.sent.clear());
    }

    /// Restarts the bot with this many finished games. The missing ones are copies of one game,
    /// shared out among the live games' players.
    pub fn restart_with(&mut self, finished: i64) {
        let table = self.bot.table();
        let (first, second) = table.duel("253", "");
        for player in [first, second].repeat(4) {
            table.call(player, "123").public("to call");
        }
        table.call(first, "253").public("wins");
        self.bot.stop(Signal::TERM);
        let stored = self.count("games WHERE ended_at IS NOT NULL");
        let mut sql = self.bot.sql();
        sql.run(&format!(
            "CREATE TEMP TABLE model AS SELECT * FROM games ORDER BY id DESC LIMIT 1;
             CREATE TEMP TABLE pairs AS SELECT host, guest FROM games WHERE ended_at IS NULL;
             WITH RECURSIVE n(i) AS (SELECT {stored} + 1 UNION ALL SELECT i + 1 FROM n WHERE i < {finished})
             INSERT INTO games (id, room, guild, language, host, guest, kind, digits, items,
                                reply, clock, created_at, ended_at, result, hit_after, hinted)
             SELECT i, room, guild, language, pairs.host, pairs.guest, kind, digits, items,
                    reply, clock, 0, i, result, hit_after, hinted
             FROM n, model LEFT JOIN pairs ON pairs.rowid = 1 + i % {GAMES};
             INSERT INTO actions SELECT games.id, seq, 0, action FROM games, model, actions
             WHERE games.id BETWEEN {stored} + 1 AND {finished} AND game = model.id"
        ));
        sql.close();
        self.bot.start();
    }

    /// Returns the time from the process's start to its identify, as the median of five starts.
    pub fn start_up(&mut self) -> Duration {
        let mut times = [(); 5].map(|()| {
            self.bot.stop(Signal::TERM);
            let start = Instant::now();
            self.bot.start();
            start.elapsed()
        });
        times.sort();
        times[2]
    }

    fn moves(&self) -> i64 {
        self.count("actions WHERE action LIKE '% call %'")
    }

    pub fn count(&self, rows: &str) -> i64 {
        self.bot.sql().number(&format!("SELECT count(*) FROM {rows}"))
    }
}
