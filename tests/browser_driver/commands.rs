//! The commands with which a browser test makes things happen on Discord. The test picks names for
//! its users and channels, and each is created when it is first named.

use std::collections::HashMap;

use rustix::process::Signal;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::loopback::{Answer, BOT_ID, Bot, Discord, Table, TournamentDriver, User};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Command {
    /// In a channel, a user types a command. In that command, `@name` stands for the user of that
    /// name.
    Run(String, String, String),
    /// In a channel, a user presses the button with this label.
    Press(String, String, String),
    /// In a channel, two users start a duel with the same secret. Returns their names, with the
    /// player who calls first in front.
    Duel(String, [String; 2], String),
    /// Waits for a public message with this text in a channel.
    Sees(String, String),
    /// In a channel, a user opens the Activity.
    Launch(String, String),
    /// In a channel, starts a tournament of these users with these options, and returns its link.
    Tournament(String, Vec<String>, String),
    /// Plays the last tournament that was started to its end.
    Finish([(); 0]),
    /// Cancels the last tournament that was started. A server can have only ten at a time.
    Cancel([(); 0]),
    Kill([(); 0]),
    Start([(); 0]),
}

struct Driver {
    bot: Bot,
    tables: HashMap<String, Table>,
    users: HashMap<String, User>,
    field: Option<TournamentDriver>,
}

pub fn serve() {
    let mut bot = Bot::new(Discord::start(1));
    let board = bot.board_with_guests();
    bot.start();
    let (url, binary) = (format!("http://{}/", board.0), env!("CARGO_BIN_EXE_numeron"));
    println!("{}", json!({ "url": url, "binary": binary, "application": BOT_ID.to_string() }));
    let mut driver = Driver { bot, tables: HashMap::new(), users: HashMap::new(), field: None };
    for line in std::io::stdin().lines() {
        println!("{}", driver.carry_out(serde_json::from_str(&line.unwrap()).unwrap()));
    }
}

impl Driver {
    fn carry_out(&mut self, command: Command) -> Value {
        match command {
            Command::Run(channel, name, line) => {
                let (table, user) = (self.table(channel), self.user(&name));
                let named = |line: String, (name, user): (_, &User)| {
                    line.replace(&format!("@{name}"), &user.id.to_string())
                };
                text(table.run(user, &self.users.iter().fold(line, named)))
            }
            Command::Press(channel, name, label) => {
                text(self.table(channel).press(self.user(&name), &label))
            }
            Command::Duel(channel, mut names, secret) => {
                let [host, guest] = names.each_ref().map(|name| self.user(name));
                if self.table(channel).duel_between(host, guest, &secret, "").0 != host {
                    names.reverse();
                }
                json!(names)
            }
            Command::Sees(channel, text) => self.table(channel).sees(&text).text().into(),
            Command::Launch(channel, name) => {
                let (table, user) = (self.table(channel), self.user(&name));
                let (code, instance) = self.bot.discord.launch(user, table.channel);
                json!({ "code": code, "instance": instance })
            }
            Command::Tournament(channel, names, options) => {
                let players = names.iter().map(|name| self.user(name)).collect();
                let field = TournamentDriver::of(self.table(channel), players, &options);
                field.order("start");
                let link = field.channel.press(field.host, "Open board");
                self.field = Some(field);
                text(link)
            }
            Command::Finish([]) => self.field.as_mut().unwrap().play_out().text().into(),
            Command::Cancel([]) => {
                self.field.take().unwrap().order("cancel");
                Value::Null
            }
            Command::Kill([]) => self.bot.stop(Signal::KILL).success().into(),
            Command::Start([]) => json!(self.bot.start()),
        }
    }

    fn table(&mut self, name: String) -> Table {
        self.tables.entry(name).or_insert_with(|| self.bot.table()).clone()
    }

    fn user(&mut self, name: &str) -> User {
        let user = *self.users.entry(name.into()).or_insert_with(User::new);
        self.bot.discord.world().names.insert(user.id, name.into());
        user
    }
}

fn text(answer: Answer) -> Value {
    json!(answer.message.map(|message| message.text()))
}
