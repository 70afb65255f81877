//! Plays a tournament. In each pairing, the player who is earlier in the list hits at once and the
//! other misses, so the first player always wins the title.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use serde_json::json;

use super::{Channel, Message, Table, User, until};

/// A move that has had no effect after this long is made again, since a crash may have lost it.
const AGAIN_AFTER: Duration = Duration::from_millis(500);

pub struct TournamentDriver {
    /// The tournament's channel.
    pub channel: Table,
    pub host: User,
    pub players: Vec<User>,
    /// When each message was last acted on.
    tried: HashMap<u64, Instant>,
}

impl TournamentDriver {
    /// Creates a tournament, and has this many new users join it.
    #[track_caller]
    pub fn gather(channel: Table, players: usize, options: &str) -> Self {
        Self::of(channel, (0..players).map(|_| User::new()).collect(), options)
    }

    #[track_caller]
    pub fn of(channel: Table, players: Vec<User>, options: &str) -> Self {
        Self::hosted_by(User::new(), channel, players, options)
    }

    #[track_caller]
    pub fn hosted_by(host: User, channel: Table, players: Vec<User>, options: &str) -> Self {
        channel.run(host, &format!("tournament create name:Cup {options}")).private("is open");
        for &player in &players {
            channel.press(player, "Join").private("You are in");
        }
        Self::following(channel, host, players)
    }

    /// Plays a tournament that these players have joined already.
    pub fn following(channel: Table, host: User, players: Vec<User>) -> Self {
        Self { channel, host, players, tried: HashMap::new() }
    }

    /// Has the host run a subcommand of `/tournament`.
    #[track_caller]
    pub fn order(&self, line: &str) {
        self.channel.run(self.host, &format!("tournament {line}")).private("Done");
    }

    pub fn threads(&self) -> Vec<Table> {
        let (channel, world) = (self.channel.channel, self.channel.discord.world());
        let parent = json!(channel.id.to_string());
        let own = world.threads.iter().filter(|id| world.thread_list[id]["parent_id"] == parent);
        let thread = |&id| Channel { id, kind: 11, parent: Some(channel.id), ..channel };
        own.map(|id| Table { channel: thread(id), ..self.channel.clone() }).collect()
    }

    /// Waits until this many threads ask for secrets, and returns those threads.
    #[track_caller]
    pub fn opened(&self, count: usize) -> Vec<Table> {
        until("the pairings to open", || {
            let mut threads = self.threads();
            threads.retain(|thread| {
                thread
                    .public()
                    .last()
                    .is_some_and(|message| message.control("Enter secret").is_some())
            });
            (threads.len() == count).then_some(threads)
        })
    }

    pub fn title(&self) -> Option<Message> {
        self.channel.public().into_iter().find(|message| message.text().contains("takes the title"))
    }

    #[track_caller]
    pub fn play_out(&mut self) -> Message {
        until("the title", || {
            self.step();
            self.title()
        })
    }

    /// Does what the newest controls in each thread ask for, without waiting for an answer.
    pub fn step(&mut self) {
        for table in self.threads().into_iter().chain([self.channel.clone()]) {
            let public = table.public();
            let control = |message: &Message| {
                message.control("Enter secret").or(message.control("Call")).cloned()
            };
            let Some((asking, control)) =
                public.iter().rev().find_map(|message| Some((message, control(message)?)))
            else {
                continue;
            };
            if self.tried.get(&asking.id).is_some_and(|at| at.elapsed() < AGAIN_AFTER) {
                continue;
            }
            self.tried.insert(asking.id, Instant::now());
            let pair = Vec::from_iter(
                self.players.iter().filter(|player| asking.text().contains(&player.to_string())),
            );
            for &player in
                pair.iter().filter(|player| asking.next().is_none_or(|next| next.id == player.id))
            {
                let number =
                    if asking.next().is_none() || player == pair[0] { "253" } else { "987" };
                table.send(&table.filled_in(*player, &control, number));
            }
        }
    }
}
