//! A weekly Swiss in a season, whose host edits it, shares it, takes a latecomer and corrects it after
//! its end. Each command is typed again until the channel shows that it has worked.

use std::{
    collections::VecDeque,
    thread::sleep,
    time::{Duration, Instant},
};

use jiff::{SignedDuration, Timestamp};

use super::PATIENCE;
use crate::loopback::{Bot, Table, TournamentDriver, User};

const AGAIN_AFTER: Duration = Duration::from_millis(600);

pub struct HostedEvent {
    field: TournamentDriver,
    remaining: VecDeque<Stage>,
    last_typed: Option<Instant>,
}

/// One stage of the event, which is over once the channel has a message with the text `awaited`.
struct Stage {
    /// Who types what. Without a command, the players play.
    command: Option<(User, String)>,
    awaited: String,
}

#[derive(Default)]
pub struct HostFindings {
    /// How many of the event's changes are missing from the database or from the channel.
    pub lost: usize,
    pub doubled: usize,
    pub stalled: usize,
}

impl HostedEvent {
    /// Opens the sign-up. Call this before the faults begin.
    pub fn open(channel: Table) -> Self {
        let host = User { moderator: true, ..User::new() };
        let (cohost, players) = (User::new(), Vec::from_iter((0..4).map(|_| User::new())));
        channel.run(host, "season start name:Spring").private("Done");
        // The starts are dates, so that an edit that is typed again changes nothing more.
        let [planned, moved] = [48, 72].map(|hours| {
            let later = Timestamp::now() + SignedDuration::from_hours(hours);
            format!("{}T20:00", &later.to_string()[..10])
        });
        let options = format!("name:Cup format:swiss rounds:3 repeat:weekly starts:{planned}");
        channel.run(host, &format!("tournament create {options}")).private("is open");
        for &player in &players[..3] {
            channel.press(player, "Join").private("You are in");
        }
        let typed = |user, line: &str, awaited: &str| Stage {
            command: Some((user, format!("tournament {line}"))),
            awaited: awaited.into(),
        };
        let unprompted = |awaited: &str| Stage { command: None, awaited: awaited.into() };
        let remaining = VecDeque::from([
            typed(host, &format!("edit name:Open starts:{moved}"), "changed the time"),
            typed(host, &format!("cohost player:{}", cohost.id), "changed the co-hosts"),
            typed(cohost, "start", "has started"),
            // A latecomer gets the bye's holder only once round 1 has been paired.
            unprompted("has a bye"),
            typed(players[3], "join", "has come late"),
            unprompted(&format!("{} takes the title", players[0])),
            typed(
                cohost,
                &format!("result winner:{} round:1", players[1].id),
                &format!("{} takes the title", players[1]),
            ),
        ]);
        Self {
            field: TournamentDriver::following(channel, host, players),
            remaining,
            last_typed: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.remaining.is_empty()
    }

    pub fn step(&mut self) {
        let Some(Stage { command, awaited }) = self.remaining.front() else { return };
        let channel = &self.field.channel;
        if channel.public().iter().any(|message| message.text().contains(awaited)) {
            self.remaining.pop_front();
            self.last_typed = None;
        } else if let Some((user, line)) = command {
            if self.last_typed.is_none_or(|at| at.elapsed() > AGAIN_AFTER) {
                self.last_typed = Some(Instant::now());
                channel.send(&channel.command(*user, line));
            }
        } else if awaited.contains("takes the title") {
            self.field.step();
        }
    }

    /// Waits for whatever is still on its way to the channel, and then counts.
    pub fn audit(&self, bot: &Bot) -> HostFindings {
        let start = Instant::now();
        loop {
            let found = self.count(bot);
            if found.lost == 0 || found.stalled > 0 || start.elapsed() > PATIENCE {
                return found;
            }
            sleep(Duration::from_millis(250));
        }
    }

    fn count(&self, bot: &Bot) -> HostFindings {
        let (channel, mut sql) = (&self.field.channel, bot.sql());
        let all = format!("SELECT id FROM tournaments WHERE hall = {}", channel.channel.id);
        let first = format!("tournament = (SELECT min(id) FROM ({all}) AS own)");
        let mut stored =
            |rows: String| sql.number(&format!("SELECT count(*) FROM {rows}")) as usize;
        let steps =
            |name: &str| format!("tournament_steps WHERE {first} AND step LIKE '{{\"{name}\"%'");
        let second_seed = self.field.players[1].id;
        let found_and_wanted = [
            (stored(format!("({all}) AS own")), 2),
            (stored(format!("cohosts WHERE tournament IN ({all})")), 2),
            (stored(steps("move_start")), 1),
            (stored(steps("late_meeting")), 1),
            (stored(format!("entrants WHERE {first} AND champion")), 1),
            (stored(format!("entrants WHERE {first} AND champion AND player = {second_seed}")), 1),
            (stored(format!("season_rows WHERE player = {second_seed} AND place_points > 0")), 1),
            (channel.announcements("has come late"), 1),
            (channel.announcements("takes the title"), 2),
            (channel.announcements("Open #2"), 1),
        ];
        let mut findings = HostFindings { stalled: self.remaining.len(), ..Default::default() };
        for (found, wanted) in found_and_wanted {
            findings.lost += usize::from(found < wanted);
            findings.doubled += usize::from(found > wanted);
        }
        if findings.lost + findings.doubled > 0 {
            println!("the hosted event, found and wanted: {found_and_wanted:?}");
        }
        findings
    }
}
