//! What a browser test can have happen on Discord. People and channels go by names that it picks.

use std::collections::HashMap;

use rustix::process::Signal;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::loopback::{Answer, BOT_ID, Bot, Discord, Field, Table, User};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Cue {
    /// A channel, a person and a command, in which `@name` stands for that person.
    Run(String, String, String),
    /// A channel, a person and a button's label.
    Press(String, String, String),
    /// Two people with one secret. Gives the name of who calls first, then the other's.
    Duel(String, [String; 2], String),
    /// Waits for a public message with this text.
    Sees(String, String),
    /// A person opens the Activity.
    Launch(String, String),
    /// Starts a tournament of these people with these options, and gives the link to it.
    Tournament(String, Vec<String>, String),
    /// Plays that tournament out.
    Finish([(); 0]),
    Kill([(); 0]),
    Start([(); 0]),
}

struct Stage {
    bot: Bot,
    tables: HashMap<String, Table>,
    people: HashMap<String, User>,
    field: Option<Field>,
}

pub fn follow() {
    let mut bot = Bot::new(Discord::start(1));
    let board = bot.open_house();
    bot.start();
    let (url, binary) = (format!("http://{}/", board.0), env!("CARGO_BIN_EXE_numeron"));
    println!("{}", json!({ "url": url, "binary": binary, "application": BOT_ID.to_string() }));
    let mut stage = Stage { bot, tables: HashMap::new(), people: HashMap::new(), field: None };
    for line in std::io::stdin().lines() {
        println!("{}", stage.carry_out(serde_json::from_str(&line.unwrap()).unwrap()));
    }
}

impl Stage {
    fn carry_out(&mut self, cue: Cue) -> Value {
        match cue {
            Cue::Run(channel, name, line) => {
                let (table, user) = (self.table(channel), self.person(&name));
                let named = |line: String, (name, it): (_, &User)| {
                    line.replace(&format!("@{name}"), &it.id.to_string())
                };
                text(table.run(user, &self.people.iter().fold(line, named)))
            }
            Cue::Press(channel, name, label) => {
                text(self.table(channel).press(self.person(&name), &label))
            }
            Cue::Duel(channel, mut names, secret) => {
                let [host, guest] = names.each_ref().map(|name| self.person(name));
                if self.table(channel).duel_between(host, guest, &secret, "").0 != host {
                    names.reverse();
                }
                json!(names)
            }
            Cue::Sees(channel, text) => self.table(channel).sees(&text).text().into(),
            Cue::Launch(channel, name) => {
                let (table, user) = (self.table(channel), self.person(&name));
                let (code, instance) = self.bot.discord.launch(user, table.channel);
                json!({ "code": code, "instance": instance })
            }
            Cue::Tournament(channel, names, options) => {
                let players = names.iter().map(|name| self.person(name)).collect();
                let field = Field::of(self.table(channel), players, &options);
                field.order("start");
                let link = field.hall.press(field.host, "Open board");
                self.field = Some(field);
                text(link)
            }
            Cue::Finish([]) => self.field.as_mut().unwrap().play_out().text().into(),
            Cue::Kill([]) => self.bot.stop(Signal::KILL).success().into(),
            Cue::Start([]) => json!(self.bot.start()),
        }
    }

    fn table(&mut self, name: String) -> Table {
        self.tables.entry(name).or_insert_with(|| self.bot.table()).clone()
    }

    fn person(&mut self, name: &str) -> User {
        let user = *self.people.entry(name.into()).or_insert_with(User::new);
        self.bot.discord.world().names.insert(user.id, name.into());
        user
    }
}

fn text(answer: Answer) -> Value {
    json!(answer.message.map(|it| it.text()))
}
