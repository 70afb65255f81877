//! Ten thousand channels, each with two players who keep a duel going.

use std::{
    collections::{HashSet, VecDeque},
    thread::sleep,
    time::{Duration, Instant},
};

use rustix::process::Signal;

use crate::loopback::{Bot, Channel, Table, User, snowflake};

pub const GAMES: usize = 10_000;
/// The most interactions that are unanswered at one time, when going flat out.
const WINDOW: usize = 256;
/// In the long run, a game is resigned after this many interactions.
const GAME_LENGTH: usize = 16;

pub struct Crowd {
    pub bot: Bot,
    channels: Vec<(Table, [User; 2])>,
    /// Each interaction goes to the next channel in turn.
    sent: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    /// Whatever brings the channel's duel forward, which is a call once it has begun.
    Play,
    /// The same, with resignations, so that games come and go.
    Churn,
    Help,
}

/// Starts the bot with Discord's overall limit out of the way.
pub fn unthrottled(mut bot: Bot) -> Bot {
    bot.env.insert("NUMERON_REQUESTS_PER_SECOND", "1000000".into());
    bot.start();
    bot
}

impl Crowd {
    /// Every duel has begun: it takes a challenge, its acceptance and two secrets. The channels are
    /// in two servers, which two shards would divide.
    pub fn seated(bot: Bot) -> Self {
        let table =
            |index| bot.table_at(Channel::with_ids(snowflake(), (100 + index as u64 % 2) << 22));
        let channels = (0..GAMES).map(|index| (table(index), [User::new(), User::new()])).collect();
        let mut crowd = Self { bot, channels, sent: 0 };
        crowd.drive(Activity::Play, 4 * GAMES, None);
        crowd
    }

    /// Sends `count` interactions, at `pace` a second or flat out. Gives the time to each answer,
    /// counted from when the interaction was due, so that a stall cannot hide behind a late send.
    pub fn drive(&mut self, activity: Activity, count: usize, pace: Option<u32>) -> Vec<Duration> {
        let (start, mut waiting, mut times) = (Instant::now(), VecDeque::new(), Vec::new());
        let discord = self.bot.discord.clone();
        let mut collect = |(id, due): (u64, Instant)| {
            times.push(discord.until("an answer", |world| world.interactions[&id].answered) - due);
        };
        for i in 0..count {
            if pace.is_none() && i % GAMES == 0 {
                waiting.drain(..).for_each(&mut collect);
                self.forget_history();
            }
            let due =
                pace.map_or_else(Instant::now, |pace| start + Duration::from_secs(i as u64) / pace);
            sleep(due.saturating_duration_since(Instant::now()));
            waiting.push_back((self.send(activity), due));
            if pace.is_none() && waiting.len() >= WINDOW {
                waiting.pop_front().map(&mut collect);
            }
        }
        waiting.into_iter().for_each(collect);
        self.bot.settle();
        times
    }

    /// Moves are counted in the database, and the time runs until all are told.
    pub fn flat_out(&mut self, activity: Activity) -> f64 {
        self.forget_history();
        let (before, start) = (self.moves(), Instant::now());
        self.drive(activity, 2 * GAMES, None);
        let elapsed = start.elapsed().as_secs_f64();
        if activity == Activity::Help {
            2.0 * GAMES as f64 / elapsed
        } else {
            (self.moves() - before) as f64 / elapsed
        }
    }

    fn send(&mut self, activity: Activity) -> u64 {
        let (round, index) = (self.sent / GAMES, self.sent % GAMES);
        let (table, [host, guest]) = &self.channels[index];
        self.sent += 1;
        let (board, one_secret_set) = {
            let world = table.discord.world();
            let messages = world.messages_in(table.channel.id);
            let board = messages.iter().rfind(|it| !it.is_private()).cloned();
            (board, messages.last().is_some_and(|it| it.text().starts_with("Your secret")))
        };
        let event = match &board {
            _ if activity == Activity::Help => table.command(*host, "numeron help"),
            Some(it) if it.control("Accept").is_some() => table.control(*guest, it, &["Accept"]),
            Some(it) if it.control("Random").is_some() => {
                table.control(if one_secret_set { *guest } else { *host }, it, &["Random"])
            }
            Some(it) if it.control("Call").is_some() => {
                let resigns = activity == Activity::Churn && (round + index) % GAME_LENGTH == 0;
                table.command(
                    it.next().unwrap(),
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

    /// Keeps the loopback Discord small: of each channel, its newest board and what follows it.
    fn forget_history(&self) {
        let mut world = self.bot.discord.world();
        world.messages.retain(|channel, _| channel % 2 == 0);
        for messages in world.messages.values_mut() {
            let newest = messages.iter().rposition(|it| !it.is_private()).unwrap_or(0);
            messages.drain(..newest);
            messages.retain(|it| !it.is_private() || it.body["embeds"][0].is_null());
        }
        let kept: HashSet<_> = world.messages.values().flatten().map(|it| it.id).collect();
        world.interactions.retain(|_, it| it.message.is_some_and(|id| kept.contains(&id)));
        world.requests.clear();
        world.nonces.clear();
        world.shards.iter_mut().for_each(|shard| shard.sent.clear());
    }

    /// Tops the finished games up with copies of one, shared out among the live games' players.
    pub fn restart_with(&mut self, finished: i64) {
        let table = self.bot.table();
        let (first, second) = table.duel("253", "");
        for player in [first, second].repeat(4) {
            table.call(player, "123").public("to call");
        }
        table.call(first, "253").public("wins");
        self.bot.settle();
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

    /// The median of five, from the process's start to its identify.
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
