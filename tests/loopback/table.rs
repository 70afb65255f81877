//! One channel as its users see it: they type commands, press buttons and read messages.

use std::time::Instant;

use serde_json::{Value, json};

use super::{
    BOT_ID, Channel, Discord, Interaction, Message, User,
    model::{list, message_wire, snowflake},
};

// Discord's types of interaction.
const APPLICATION_COMMAND: u8 = 2;
const MESSAGE_COMPONENT: u8 = 3;
const MODAL_SUBMIT: u8 = 5;

// Discord's types of component.
const BUTTON: u8 = 2;
const SELECT_MENU: u8 = 3;
const TEXT_INPUT: u8 = 4;
const LABEL: u8 = 18;

// Discord's types of command option.
const STRING_OPTION: u64 = 3;
const USER_OPTION: u64 = 6;
const CHANNEL_OPTION: u64 = 7;
const ROLE_OPTION: u64 = 8;

#[derive(Clone)]
pub struct Table {
    pub discord: Discord,
    pub channel: Channel,
}

/// An interaction, which may be sent any number of times.
#[derive(Clone)]
pub struct Event {
    pub id: u64,
    source: Option<u64>,
    forced_private: bool,
    pub wire: Value,
}

/// The bot's response to an interaction.
#[derive(Debug)]
pub struct Answer {
    pub message: Option<Message>,
    pub form: Option<Value>,
}

impl Answer {
    /// Returns the message, after checking that it is ephemeral and contains `text`.
    #[track_caller]
    pub fn private(self, text: &str) -> Message {
        self.shown(true, text)
    }

    #[track_caller]
    pub fn public(self, text: &str) -> Message {
        self.shown(false, text)
    }

    #[track_caller]
    fn shown(self, private: bool, text: &str) -> Message {
        let message = self.message.expect("a message, and not a form");
        assert!(message.text().contains(text), "no {text:?} in {:?}", message.text());
        assert_eq!(message.is_private(), private, "who sees {:?}", message.text());
        message
    }
}

impl Table {
    /// Types a command such as `item target digit:3`.
    #[track_caller]
    pub fn run(&self, user: User, line: &str) -> Answer {
        self.ask(&self.command(user, line))
    }

    #[track_caller]
    pub fn call(&self, user: User, number: &str) -> Answer {
        self.ask(&self.command_with(user, "call", &[("number", number)]))
    }

    /// Uses the newest public control with this label.
    #[track_caller]
    pub fn press(&self, user: User, label: &str) -> Answer {
        let message = self.newest(label, |message| message.control(label).is_some());
        self.press_on(user, &message, label)
    }

    #[track_caller]
    pub fn press_on(&self, user: User, message: &Message, label: &str) -> Answer {
        self.ask(&self.control(user, message, &[label]))
    }

    #[track_caller]
    pub fn submit(&self, user: User, opened: &Answer, values: &[&str]) -> Answer {
        let form = opened.form.as_ref().unwrap_or_else(|| panic!("no form, but {opened:?}"));
        let fields = list(&form["components"]).filter(|part| part["type"] == LABEL);
        let rows = fields.map(|label| &label["component"]).zip(values).map(|(field, value)| {
            let mut filled =
                json!({ "type": field["type"], "custom_id": field["custom_id"], "value": value });
            if field["type"] == SELECT_MENU {
                assert!(
                    list(&field["options"]).any(|option| option["value"] == *value),
                    "{value} is not offered"
                );
                filled["values"] = json!([filled["value"].take()]);
            }
            json!({ "type": LABEL, "component": filled })
        });
        let data = json!({ "custom_id": form["custom_id"], "components": rows.collect::<Value>() });
        self.ask(&self.event(user, MODAL_SUBMIT, data, None))
    }

    /// Sends a DM, and returns the bot's next DM to that user. If the bot still owes the user a
    /// request for a secret, wait for that first, or it may be taken for the reply.
    #[track_caller]
    pub fn dm(&self, user: User, text: &str) -> Message {
        let received = self.discord.world().messages_in(user.dms().id).len();
        self.send_dm(user, snowflake(), text);
        self.discord.until("a reply to the DM", |world| {
            world.messages_in(user.dms().id).get(received).cloned()
        })
    }

    pub fn send_dm(&self, user: User, id: u64, text: &str) {
        self.discord.dispatch(None, "MESSAGE_CREATE", &message_wire(id, user.dms().id, user, text));
    }

    /// Returns the channel's public messages, oldest first.
    pub fn public(&self) -> Vec<Message> {
        let world = self.discord.world();
        world
            .messages_in(self.channel.id)
            .iter()
            .filter(|message| !message.is_private())
            .cloned()
            .collect()
    }

    /// Waits for a public message that contains `text`, and returns the newest such message.
    #[track_caller]
    pub fn sees(&self, text: &str) -> Message {
        self.newest(text, |message| message.text().contains(text))
    }

    #[track_caller]
    pub fn newest(&self, what: &str, wanted: impl Fn(&Message) -> bool) -> Message {
        self.discord.until(what, |world| {
            world
                .messages_in(self.channel.id)
                .iter()
                .rfind(|message| !message.is_private() && wanted(message))
                .cloned()
        })
    }

    /// Waits until every public message but the newest is folded, which means shortened to two
    /// lines without controls. Returns all the public messages.
    #[track_caller]
    pub fn folded(&self) -> Vec<Message> {
        super::until("the earlier messages to fold", || {
            let all = self.public();
            let is_folded = |message: &Message| {
                message.text().lines().count() <= 2
                    && message.controls().count() == 0
                    && !message.text().contains("<t:")
            };
            all.iter().rev().skip(1).all(is_folded).then_some(all)
        })
    }

    /// Counts the public messages that have `text` in their first line.
    pub fn announcements(&self, text: &str) -> usize {
        self.public().iter().filter(|message| message.headline().contains(text)).count()
    }

    /// Starts a duel between two new users who have the same secret. Returns the player who calls
    /// first, then the other.
    #[track_caller]
    pub fn duel(&self, secret: &str, options: &str) -> (User, User) {
        self.duel_between(User::new(), User::new(), secret, options)
    }

    #[track_caller]
    pub fn duel_between(
        &self,
        host: User,
        guest: User,
        secret: &str,
        options: &str,
    ) -> (User, User) {
        self.run(host, &format!("numeron challenge opponent:{} {options}", guest.id))
            .public("challenge");
        self.press(guest, "Accept").public("Choose your secret");
        self.hide(host, guest, secret)
    }

    /// Has both players set this secret through the form. Returns the player who calls first, then
    /// the other.
    #[track_caller]
    pub fn hide(&self, one: User, other: User, secret: &str) -> (User, User) {
        let asked = self.newest("the request", |message| message.control("Enter secret").is_some());
        for player in [one, other] {
            self.submit(player, &self.press_on(player, &asked, "Enter secret"), &[secret])
                .private(secret);
        }
        let begun = self.newest("the start", |message| {
            message.id > asked.id && message.text().contains("to call")
        });
        if begun.next().unwrap().id == one.id { (one, other) } else { (other, one) }
    }

    pub fn command(&self, user: User, line: &str) -> Event {
        let (options, path): (Vec<_>, Vec<_>) =
            line.split_whitespace().partition(|word| word.contains(':'));
        let options: Vec<_> = options.iter().filter_map(|option| option.split_once(':')).collect();
        self.command_with(user, &path.join(" "), &options)
    }

    /// Builds a slash command. The command must be registered, and its options take their
    /// registered types.
    pub fn command_with(&self, user: User, path: &str, options: &[(&str, &str)]) -> Event {
        let (name, sub) =
            path.split_once(' ').map_or((path, None), |(name, sub)| (name, Some(sub)));
        let mut data = json!({ "id": "1", "name": name, "type": 1 });
        let world = self.discord.world();
        let command = named(&world.commands, name);
        let offered =
            list(&command["integration_types"]).any(|kind| kind == u8::from(self.channel.foreign));
        assert!(offered, "/{name} is not offered here");
        let known = &sub.map_or(command, |sub| named(&command["options"], sub))["options"];
        let options = options.iter().map(|&(name, text)| {
            let kind = named(known, name)["type"].as_u64().unwrap();
            if kind == USER_OPTION {
                let id = text.parse().unwrap();
                // A user whom a command names is a bot if their id is odd.
                data["resolved"] = json!({ "users": { text: User { bot: id % 2 == 1, ..User::with_id(id) }.wire() }, "members": { text: {} } });
            }
            if kind == ROLE_OPTION {
                let role = list(&world.guild["roles"]).find(|role| role["id"] == text);
                data["resolved"] = json!({ "roles": { text: role } });
            }
            let value = if matches!(kind, STRING_OPTION | USER_OPTION | CHANNEL_OPTION | ROLE_OPTION) { json!(text) } else { text.parse().unwrap() };
            json!({ "name": name, "type": kind, "value": value })
        });
        let options: Value = options.collect();
        data["options"] = sub
            .map_or(options.clone(), |sub| json!([{ "name": sub, "type": 1, "options": options }]));
        drop(world);
        self.event(user, APPLICATION_COMMAND, data, None)
    }

    /// Builds a press of the button with this label, or a choice of these options in a menu.
    #[track_caller]
    pub fn control(&self, user: User, message: &Message, labels: &[&str]) -> Event {
        let control =
            message.control(labels[0]).unwrap_or_else(|| panic!("no {labels:?} on {message:?}"));
        let picked = list(&control["options"])
            .filter(|option| labels.iter().any(|label| option["label"] == *label));
        let values: Value = picked.map(|option| option["value"].clone()).collect();
        let data = json!({ "custom_id": control["custom_id"], "component_type": control["type"], "values": values });
        self.event(user, MESSAGE_COMPONENT, data, Some(message))
    }

    /// Builds the submission of the form that the button would open, with this number in it.
    pub fn filled_in(&self, user: User, button: &Value, number: &str) -> Event {
        let form = button["custom_id"].as_str().unwrap().replace("open", "submit");
        let field = json!({ "type": LABEL, "component": { "type": TEXT_INPUT, "custom_id": "number", "value": number } });
        self.event(user, MODAL_SUBMIT, json!({ "custom_id": form, "components": [field] }), None)
    }

    /// Builds a press of a button that the bot never sent.
    pub fn forged(&self, user: User, message: &Message, custom_id: &str) -> Event {
        self.event(
            user,
            MESSAGE_COMPONENT,
            json!({ "custom_id": custom_id, "component_type": BUTTON }),
            Some(message),
        )
    }

    pub fn send(&self, event: &Event) {
        let (channel, source, sent) = (self.channel.id, event.source, Instant::now());
        let (answered, message, form, follow_ups, expired) = Default::default();
        let mut world = self.discord.world();
        let sub = &event.wire["data"]["options"][0]["name"];
        let interaction = Interaction {
            channel,
            source,
            submits_form: event.wire["type"] == MODAL_SUBMIT,
            sent,
            answered,
            message,
            form,
            follow_ups,
            expired,
            holds_secret: sub == "shuffle" || sub == "change",
            forced_private: event.forced_private || world.forced_private.contains(&channel),
        };
        world.interactions.entry(event.id).or_insert(interaction);
        world.foreign.extend(self.channel.foreign.then_some(channel));
        drop(world);
        self.discord.dispatch(self.channel.guild, "INTERACTION_CREATE", &event.wire);
    }

    #[track_caller]
    pub fn answer(&self, event: &Event) -> Answer {
        self.discord.until("an answer", |world| {
            let interaction = &world.interactions[&event.id];
            let message = world.answer_to(event.id);
            let complete =
                interaction.answered.is_some() && !message.is_some_and(|message| message.loading);
            complete.then(|| Answer { message: message.cloned(), form: interaction.form.clone() })
        })
    }

    #[track_caller]
    pub fn ask(&self, event: &Event) -> Answer {
        self.send(event);
        self.answer(event)
    }

    pub fn event(&self, user: User, kind: u8, data: Value, source: Option<&Message>) -> Event {
        let (id, channel) = (snowflake(), self.channel);
        let mut wire = json!({
            "id": id.to_string(), "application_id": BOT_ID.to_string(), "type": kind, "data": data,
            "channel_id": channel.id.to_string(),
            "channel": { "id": channel.id.to_string(), "type": channel.kind,
                         "parent_id": channel.parent.map(|id| id.to_string()),
                         "rate_limit_per_user": channel.slowmode },
            "token": format!("token-{id}"), "version": 1, "locale": user.locale,
            "app_permissions": channel.permissions.to_string(), "entitlements": [],
            "attachment_size_limit": 10 << 20, "message": source.map(Message::wire),
        });
        let owner = if channel.foreign { "1" } else { "0" };
        wire["authorizing_integration_owners"] = json!({ owner: "1" });
        wire["context"] = (u8::from(channel.guild.is_none()) << u8::from(channel.foreign)).into();
        let forced_private = channel.foreign && channel.guild.is_some() && !user.external_apps;
        match channel.guild {
            Some(guild) => {
                (wire["guild_id"], wire["member"]) =
                    (guild.to_string().into(), self.discord.world().member(user))
            }
            None => wire["user"] = user.wire(),
        }
        Event { id, source: source.map(|message| message.id), forced_private, wire }
    }
}

fn named<'a>(nodes: &'a Value, name: &str) -> &'a Value {
    list(nodes)
        .find(|node| node["name"] == name)
        .unwrap_or_else(|| panic!("{name} is not registered"))
}
