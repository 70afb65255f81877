//! Runs the doctor against a loopback Discord, and reads its report.

use std::{
    fs::{self, File},
    io::Write,
    process::{Child, Stdio},
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::loopback::{BOT_ID, Bot, CLIENT_SECRET, Channel, Discord, Fault, TOKEN, until};

const MANAGE_THREADS: u64 = 1 << 34;

/// A bot that has never started, and a channel to check it in.
pub struct Setup {
    pub bot: Bot,
    pub channel: Channel,
}

impl Setup {
    /// Everything is set, and the bot may delete threads, so that no check is skipped.
    pub fn new() -> Self {
        let mut bot = Bot::on_a_file(Discord::start(1));
        let address = bot.reserve_address();
        bot.env.extend([
            ("DISCORD_CLIENT_SECRET", CLIENT_SECRET.into()),
            ("NUMERON_WEB_ADDR", address.to_string()),
            ("NUMERON_PUBLIC_URL", format!("http://{address}")),
            ("NUMERON_REQUESTS_PER_SECOND", "10000".into()),
        ]);
        let mut world = bot.discord.world();
        world.guild = json!({ "roles": [] });
        world.channel_limit = Some((5, Duration::from_millis(20)));
        world.journal = Some(Vec::new());
        drop(world);
        let mut setup = Self { channel: bot.table().channel, bot };
        setup.change_channel(|channel| channel.permissions |= MANAGE_THREADS);
        setup
    }

    pub fn change_channel(&mut self, change: impl FnOnce(&mut Channel)) {
        change(&mut self.channel);
        self.bot.discord.world().channels.insert(self.channel.id, self.channel);
    }

    pub fn forbid_deleting_threads(&mut self) {
        self.change_channel(|channel| channel.permissions &= !MANAGE_THREADS);
    }

    /// Lets `spared` requests whose method and path contain `route` pass, and breaks the next one.
    pub fn fail_after(&self, route: &str, spared: usize, fault: Fault) {
        self.bot.discord.fail(route, spared, Fault::Delay(Duration::ZERO));
        self.bot.discord.fail(route, 1, fault);
    }

    pub fn thread(&self) -> u64 {
        self.bot.discord.until("the doctor's thread", |world| world.threads.first().copied())
    }

    pub fn run(&self) -> Report {
        self.start(&[]).finish()
    }

    pub fn start(&self, flags: &[&str]) -> Running<'_> {
        self.start_with(&[&["--channel", &self.channel.id.to_string()], flags].concat())
    }

    pub fn start_with(&self, flags: &[&str]) -> Running<'_> {
        let file = |name| File::create(self.bot.path(name)).unwrap();
        let mut command = self.bot.command();
        command.args(["doctor", "--json"]).args(flags).stdin(Stdio::piped());
        let child = command.stdout(file("report")).stderr(file("log")).spawn().unwrap();
        Running { setup: self, child }
    }
}

pub struct Running<'a> {
    setup: &'a Setup,
    child: Child,
}

impl Running<'_> {
    pub fn press_enter(&self) {
        self.child.stdin.as_ref().unwrap().write_all(b"\n").unwrap();
    }

    pub fn interrupt(&self) {
        kill_process(Pid::from_child(&self.child), Signal::INT).unwrap();
    }

    /// Waits for the end. Checks that the exit status agrees with the report, and that the report
    /// holds nothing private.
    pub fn finish(mut self) -> Report {
        let status = until("the doctor to end", || self.child.try_wait().unwrap());
        let bot = &self.setup.bot;
        let text = fs::read_to_string(bot.path("report")).unwrap();
        let json: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(status.code(), Some(i32::from(json["passed"] != true)), "{text}");
        let settings = bot.env.iter().filter(|(name, _)| !name.ends_with("PER_SECOND"));
        let planted =
            [TOKEN, "token-", "127.0.0.1", "://", "numeron.db", "@here", "@everyone", "Planted"];
        for private in settings.map(|(_, value)| value.as_str()).chain(planted) {
            assert!(!text.contains(private), "{private} is in {text}");
        }
        let longest_number = text.split(|c: char| !c.is_ascii_digit()).map(str::len).max();
        assert!(longest_number < Some(BOT_ID.to_string().len()), "an id is in {text}");
        Report { json, lines: bot.log() }
    }
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub struct Report {
    pub json: Value,
    /// What the operator reads.
    pub lines: String,
}

impl Report {
    /// The names of the checks with this status.
    pub fn named(&self, status: &str) -> Vec<&str> {
        let checks = self.checks().filter(|check| check["status"] == status);
        checks.map(|check| check["name"].as_str().unwrap()).collect()
    }

    /// Checks that this check failed and no other did, and returns its first failure.
    #[track_caller]
    pub fn only_failure(&self, name: &str) -> &Value {
        assert_eq!(self.named("fail"), [name], "{}", self.lines);
        assert!(self.lines.contains(&format!("FAIL  {name}: ")), "{}", self.lines);
        &self.checks().find(|check| check["name"] == name).unwrap()["failures"][0]
    }

    fn checks(&self) -> impl Iterator<Item = &Value> {
        self.json["checks"].as_array().unwrap().iter()
    }
}
