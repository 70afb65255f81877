//! Compares what the players did and saw with what is stored. The audit shares no code with the
//! bot.

use std::collections::{HashMap, HashSet};

use rand::{RngExt, rngs::StdRng, seq::SliceRandom};
use serde_json::Value;

use super::{
    hosts::HostFindings,
    order::{self, Order},
    queue::QueueFindings,
};
use crate::{
    holds,
    loopback::{BOT_ID, Bot, Message, TournamentDriver, User},
    verdict,
};

/// A seat and its call. The host's seat is 0, and the guest's is 1.
type Call = (usize, String);

/// What the players of one game know.
pub struct GameNotes {
    pub place: Place,
    pub secrets: [String; 2],
    /// The calls that the server confirmed to a browser.
    pub confirmed: Vec<Call>,
    /// The calls that a browser was shown at the end.
    pub shown: Vec<(usize, Value)>,
    pub is_over: bool,
    /// The numbers called so far. No player repeats one, so a call that is stored twice is a
    /// defect.
    tried: HashSet<String>,
    length: usize,
}

pub enum Place {
    Channel(u64, Vec<User>),
    Web { game: i64, heard: [String; 2] },
}

#[derive(Debug, Default)]
pub struct Findings {
    pub games: usize,
    pub tournaments: usize,
    pub moves: usize,
    /// How many people the queue has given a game.
    pub paired: usize,
    /// How many moves had to be announced on Discord.
    pub announcements: usize,
    /// How often a move was announced a second time.
    pub repeated: usize,
    /// The games in which an answer overtook earlier news, after waiting as long as it may.
    pub overtaken: usize,
    defects: Defects,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Defects {
    lost: usize,
    doubled: usize,
    unannounced: usize,
    out_of_order: usize,
    misjudged: usize,
    leaked: usize,
    stalled: usize,
}

/// Draws five distinct digits that begin with `first`. Secrets begin with 0, so that no call, port
/// or count in a log can be mistaken for one.
fn draw(first: &str, rng: &mut StdRng) -> String {
    let mut digits = *b"123456789";
    digits.shuffle(rng);
    first.chars().chain(digits.map(char::from)).take(5).collect()
}

impl GameNotes {
    pub fn new(place: Place, rng: &mut StdRng) -> Self {
        let host = draw("0", rng);
        let guest =
            std::iter::repeat_with(|| draw("0", rng)).find(|secret| *secret != host).unwrap();
        let (confirmed, shown, is_over, tried) = Default::default();
        Self {
            place,
            secrets: [host, guest],
            confirmed,
            shown,
            is_over,
            tried,
            length: rng.random_range(2..40),
        }
    }

    /// Returns the next number to call, and whether it is the opponent's secret, which ends the
    /// game.
    pub fn next_call(&mut self, seat: usize, rng: &mut StdRng) -> (String, bool) {
        if self.tried.len() >= self.length {
            return (self.secrets[1 - seat].clone(), true);
        }
        let fresh =
            std::iter::repeat_with(|| draw("", rng)).find(|call| self.tried.insert(call.clone()));
        (fresh.unwrap(), false)
    }
}

/// A message that announces a call.
struct Announcement {
    message: u64,
    /// The caller's id, and the call with its answer.
    call: (u64, String),
}

/// Returns the announcements of calls in the order of posting, each as it read before any edit.
fn announced(journal: &[&Message]) -> Vec<Announcement> {
    let mut seen = HashSet::new();
    let announcement = |message: &&Message| {
        let headline = message.headline();
        let (player, rest) = headline.strip_prefix("<@")?.split_once("> ")?;
        let call = (player.parse().ok()?, rest.get(..rest.find("BITE")? + 4)?.into());
        Some(Announcement { message: message.id, call })
    };
    let first_forms =
        journal.iter().filter(|message| !message.is_private() && seen.insert(message.id));
    first_forms.filter_map(announcement).collect()
}

/// Returns the calls among these stored actions, with the answers that the secrets give.
fn replay(actions: &[(String,)]) -> Vec<(usize, String)> {
    let (mut secrets, mut calls) = (["", ""], Vec::new());
    for (action,) in actions {
        let seat = usize::from(action.starts_with("guest"));
        match Vec::from_iter(action.split(' '))[1..] {
            ["hide", secret] => secrets[seat] = secret,
            ["call", number] => calls.push((seat, verdict(secrets[1 - seat], number))),
            _ => {}
        }
    }
    calls
}

impl Findings {
    pub fn is_clean(&self) -> bool {
        self.defects == Defects::default()
    }

    pub fn add_queue(&mut self, found: QueueFindings) {
        self.paired += found.paired;
        self.defects.doubled += found.doubled;
        self.defects.lost += found.lost;
        self.defects.unannounced += found.unannounced;
        self.defects.stalled += found.stalled;
    }

    pub fn add_hosted_event(&mut self, found: HostFindings) {
        self.tournaments += 1;
        self.defects.lost += found.lost;
        self.defects.doubled += found.doubled;
        self.defects.stalled += found.stalled;
    }

    pub fn audit(
        &mut self,
        (bot, logs): (&Bot, String),
        games: &[GameNotes],
        tournaments: &[TournamentDriver],
    ) {
        let journal = bot.discord.world().journal.replace(Vec::new()).unwrap();
        let (mut channels, mut sql) = (HashMap::<u64, Vec<&Message>>::new(), bot.sql());
        journal
            .iter()
            .for_each(|message| channels.entry(message.channel).or_default().push(message));
        let messages_in = |channel| channels.get(&channel).map_or(&[][..], Vec::as_slice);
        let overdue = order::overdue_answers(&bot.discord);
        let logged = HashSet::<&str>::from_iter(logs.split(|c: char| !c.is_ascii_alphanumeric()));
        assert!(!logged.contains("panicked"), "{logs}");
        for notes in games {
            let before = (self.defects.clone(), self.repeated);
            let game = match notes.place {
                Place::Channel(channel, _) => {
                    format!("(SELECT min(id) FROM games WHERE room = {channel})")
                }
                Place::Web { game, .. } => game.to_string(),
            };
            let actions =
                sql.rows(&format!("SELECT action FROM actions WHERE game = {game} ORDER BY seq"));
            let stored = replay(&actions);
            let people =
                if let Place::Channel(_, players) = &notes.place { players.len() } else { 2 };
            let own = Vec::from_iter(stored.iter().filter(|call| call.0 < people));
            self.defects.doubled += own.len() - HashSet::<_>::from_iter(&own).len();
            self.defects.doubled += stored.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
            self.defects.stalled += usize::from(!notes.is_over);
            self.defects.leaked +=
                notes.secrets.iter().filter(|secret| logged.contains(&***secret)).count();
            (self.games, self.moves) = (self.games + 1, self.moves + stored.len());
            match &notes.place {
                Place::Channel(channel, players) => {
                    let id = |seat: usize| players.get(seat).map_or(BOT_ID, |player| player.id);
                    let stored =
                        Vec::from_iter(stored.iter().map(|(seat, call)| (id(*seat), call.clone())));
                    self.compare(&stored, &announced(messages_in(*channel)), &overdue);
                    let running = messages_in(*channel)
                        .iter()
                        .take_while(|message| message.control("Rematch").is_none());
                    for (seat, secret) in notes.secrets.iter().enumerate().take(players.len()) {
                        let others = players
                            .get(1 - seat)
                            .map_or(&[][..], |opponent| messages_in(opponent.dms().id));
                        let seen =
                            running.clone().filter(|message| !message.is_private()).chain(others);
                        self.defects.leaked +=
                            seen.filter(|message| holds(&message.body.to_string(), secret)).count();
                    }
                }
                Place::Web { heard, .. } => self.audit_web_game(notes, heard, &stored),
            }
            if before != (self.defects.clone(), self.repeated) {
                let messages = if let Place::Channel(message, _) = notes.place {
                    messages_in(message)
                } else {
                    &[]
                };
                let messages = Vec::from_iter(
                    messages
                        .iter()
                        .map(|message| (message.id, message.is_private(), message.headline())),
                );
                println!(
                    "game {game}: {:?}\nstored: {actions:?}\nsaid: {messages:?}",
                    self.defects
                );
            }
        }
        for tournament in tournaments {
            let channel = tournament.channel.channel.id;
            let played =
                sql.number(&format!("SELECT count(*) FROM games WHERE parent = {channel}"));
            let calls = format!(
                "SELECT count(*) FROM games JOIN actions ON game = id WHERE parent = {channel} AND action LIKE '% call %'"
            );
            let announced_calls = tournament
                .threads()
                .iter()
                .map(|thread| announced(messages_in(thread.channel.id)).len())
                .sum::<usize>();
            let (calls, titles) =
                (sql.number(&calls) as usize, tournament.channel.announcements("takes the title"));
            // A tournament has three matches, and the better player wins each 2–0.
            let winner = tournament
                .title()
                .is_none_or(|title| title.headline().contains(&tournament.players[0].to_string()));
            self.defects.stalled += usize::from(titles == 0);
            self.defects.doubled += usize::from(titles > 1 || played > 6);
            self.defects.misjudged += usize::from(!winner);
            self.defects.unannounced += calls.saturating_sub(announced_calls);
            self.repeated += announced_calls.saturating_sub(calls);
            (self.tournaments, self.games) = (self.tournaments + 1, self.games + played as usize);
            (self.moves, self.announcements) = (self.moves + calls, self.announcements + calls);
        }
    }

    /// Compares a game's stored calls with their announcements. `overdue` has the ids of the
    /// messages that may overtake earlier announcements.
    fn compare(
        &mut self,
        stored: &[(u64, String)],
        announced_calls: &[Announcement],
        overdue: &HashSet<u64>,
    ) {
        let mut unannounced = Vec::from_iter(0..stored.len());
        let mut announcements = Vec::new();
        for Announcement { message, call } in announced_calls {
            match unannounced.iter().position(|&place| stored[place] == *call) {
                Some(found) => {
                    announcements.push((unannounced.remove(found), overdue.contains(message)))
                }
                None if stored.contains(call) => self.repeated += 1,
                None => self.defects.lost += 1,
            }
        }
        self.announcements += stored.len();
        self.defects.unannounced += unannounced.len();
        match order::judge(&announcements) {
            Order::Kept => {}
            Order::Overtaken => self.overtaken += 1,
            Order::Broken => self.defects.out_of_order += 1,
        }
    }

    fn audit_web_game(&mut self, notes: &GameNotes, heard: &[String; 2], stored: &[Call]) {
        let is_stored = |(seat, call): &&Call| {
            stored.iter().any(|known| known.0 == *seat && known.1.starts_with(call))
        };
        self.defects.lost += notes.confirmed.iter().filter(|call| !is_stored(call)).count();
        let answer = |(seat, call): &(usize, Value)| {
            (
                *seat,
                format!(
                    "{} → {}EAT {}BITE",
                    call["number"].as_str().unwrap(),
                    call["eat"],
                    call["bite"]
                ),
            )
        };
        self.defects.misjudged +=
            usize::from(notes.is_over && Vec::from_iter(notes.shown.iter().map(answer)) != stored);
        self.defects.leaked +=
            (0..2).filter(|&seat| holds(&heard[1 - seat], &notes.secrets[seat])).count();
    }
}
