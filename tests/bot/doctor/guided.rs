//! `--guided`, with a test in the operator's place.

use serde_json::json;

use super::harness::{Report, Running, Setup};
use crate::loopback::{Channel, Fault, GatewayTrouble, Message, Table, User, snowflake, until};

const STEPS: [&str; 11] = [
    "command",
    "button",
    "menu",
    "form",
    "form-menus",
    "private-answer",
    "deferred-answer",
    "follow-up",
    "dm-from-bot",
    "dm-to-bot",
    "user-install",
];
const BUTTON: &str = "Press here";
const MODAL_SUBMIT: u8 = 5;

struct Operator<'a> {
    setup: &'a Setup,
    running: Running<'a>,
    thread: Table,
    user: User,
}

impl<'a> Operator<'a> {
    fn start(setup: &'a Setup, flags: &[&str]) -> Self {
        let running = setup.start(&[&["--guided"], flags].concat());
        let thread = Channel {
            id: setup.thread(),
            kind: 11,
            parent: Some(setup.channel.id),
            ..setup.channel
        };
        Self { setup, running, thread: setup.bot.table_at(thread), user: User::new() }
    }

    /// Waits for the step's message, which may have been deleted since.
    fn prompt(&self, step: &str) -> Message {
        let number = STEPS.iter().position(|&name| name == step).unwrap() + 1;
        let heading = format!("Step {number} of");
        self.thread.discord.until(&heading, |world| {
            world
                .journal
                .as_ref()?
                .iter()
                .rfind(|message| message.text().starts_with(&heading))
                .cloned()
        })
    }

    fn number(&self) -> String {
        until("the number", || {
            Some(self.setup.bot.log().split_once("/call number:")?.1.get(..4)?.into())
        })
    }

    /// Does what the step asks for. Unless the step is `broken`, checks what the operator then sees.
    fn take(&self, step: &str, broken: bool) {
        let (thread, user, prompt) = (&self.thread, self.user, self.prompt(step));
        let press = || thread.control(user, &prompt, &[BUTTON]);
        let foreign = self.setup.bot.table_at(Channel::foreign(3, None));
        let (table, event) = match step {
            "command" => (thread, thread.command(user, &format!("call number:{}", self.number()))),
            "menu" => (thread, thread.control(user, &prompt, &["Two"])),
            "form" | "form-menus" if broken => {
                let form = thread.ask(&press()).form.unwrap();
                let empty = json!({ "custom_id": form["custom_id"], "components": [] });
                (thread, thread.event(user, MODAL_SUBMIT, empty, Some(&prompt)))
            }
            "form" | "form-menus" => {
                // The operator closes the form once, and opens it again.
                thread.ask(&press());
                let values: &[_] = if step == "form" { &["123"] } else { &["1", "0"] };
                thread.submit(user, &thread.ask(&press()), values).private("has arrived");
                return;
            }
            "dm-from-bot" => return,
            "dm-to-bot" => {
                return thread.send_dm(user, snowflake(), if broken { "" } else { "Planted" });
            }
            "user-install" => (&foreign, foreign.command(user, "numeron help")),
            _ => (thread, press()),
        };
        table.send(&event);
        if !broken {
            let message = table.answer(&event).message.unwrap();
            assert_eq!(
                message.is_private(),
                matches!(step, "private-answer" | "deferred-answer" | "user-install")
            );
            assert_eq!(message.file.is_some(), step == "deferred-answer");
        }
    }

    fn finish(self) -> Report {
        self.running.finish()
    }
}

#[test]
fn the_operator_takes_every_step_and_nobody_else_can() {
    let mut setup = Setup::new();
    setup.forbid_deleting_threads();
    let operator = Operator::start(&setup, &[]);
    let (thread, stranger) = (&operator.thread, User::new());
    assert!(!operator.prompt("command").has_number(&operator.number()));
    thread.call(stranger, "11").private("being checked");
    let elsewhere = setup.bot.table();
    let call = elsewhere.command(operator.user, &format!("call number:{}", operator.number()));
    elsewhere.send(&call);
    operator.take("command", false);
    thread.press_on(stranger, &operator.prompt("button"), BUTTON).private("being checked");
    for step in &STEPS[1..] {
        if *step == "dm-to-bot" {
            operator.prompt(step);
            thread.send_dm(stranger, snowflake(), "");
        } else if *step == "user-install" {
            operator.prompt(step);
            thread.run(operator.user, "numeron help").private("being checked");
        }
        operator.take(step, false);
    }
    let (thread, dms) = (thread.clone(), setup.bot.dms(operator.user));
    let report = operator.finish();
    assert!(
        report.named("fail").is_empty() && report.named("skip") == ["thread-delete"],
        "{}",
        report.lines
    );
    assert!(setup.bot.discord.world().interactions[&call.id].answered.is_none());
    let link = format!(
        "https://discord.com/channels/{}/{}\n",
        thread.channel.guild.unwrap(),
        thread.channel.id
    );
    assert!(report.lines.contains(&link), "{}", report.lines);
    assert!(thread.public().is_empty() && dms.public().is_empty());
    assert!(!setup.bot.path("numeron.db").exists());
}

/// Each run breaks every other step, so each step is seen to fail while both its neighbours pass.
#[test]
fn each_step_can_fail_alone() {
    let late = Fault::Refuse(404, 10062);
    for parity in [0, 1] {
        let setup = Setup::new();
        let (operator, mut broken) = (Operator::start(&setup, &[]), Vec::new());
        let discord = &setup.bot.discord;
        if parity == 0 {
            discord.fail("POST /users/@me/channels", 1, Fault::Refuse(403, 50007));
        }
        for (index, step) in STEPS.into_iter().enumerate() {
            let is_broken = index % 2 == parity;
            operator.prompt(step);
            match step {
                _ if !is_broken => {}
                "command" | "button" | "user-install" => discord.fail("/callback", 1, late),
                "menu" | "deferred-answer" => {
                    discord.fail("PATCH /webhooks", 1, Fault::InvalidBody)
                }
                "private-answer" => {
                    let public = r#"{"resource":{"message":{"id":"7","flags":0}}}"#;
                    discord.fail("/callback", 1, Fault::Pretend(public));
                }
                "follow-up" => discord.fail("POST /webhooks", 1, Fault::Refuse(404, 10015)),
                _ => {}
            }
            operator.take(step, is_broken);
            broken.extend(is_broken.then(|| format!("guided-{step}")));
        }
        let report = operator.finish();
        assert_eq!(report.named("fail"), broken, "{}", report.lines);
        assert!(
            report.lines.contains(
                "POST /interactions/{id}/{token}/callback, HTTP 404, Discord's code 10062"
            )
        );
    }
}

#[test]
fn an_unreadable_command_fails_its_step_and_names_its_field() {
    let setup = Setup::new();
    let operator = Operator::start(&setup, &[]);
    operator.prompt("command");
    let mut command = operator.thread.command(operator.user, "call number:123");
    command.wire["data"]["resolved"] = json!({ "users": { operator.user.id.to_string(): 7 } });
    operator.thread.send(&command);
    let report = operator.finish();
    let fields = &report.only_failure("guided-command")["refused_fields"];
    assert_eq!(fields, &json!(["data.resolved.users.{id}"]));
}

#[test]
fn a_step_can_be_skipped_and_the_run_interrupted() {
    let setup = Setup::new();
    let operator = Operator::start(&setup, &[]);
    operator.take("command", false);
    operator.prompt("button");
    operator.running.press_enter();
    operator.take("menu", false);
    operator.prompt("form");
    operator.running.interrupt();
    let report = operator.finish();
    assert!(report.lines.contains("skip  guided-button: you skipped it"), "{}", report.lines);
    assert!(report.named("fail").is_empty() && report.named("ok").contains(&"thread-delete"));
}

#[test]
fn a_step_that_nobody_takes_fails_and_those_that_need_it_are_skipped() {
    let setup = Setup::new();
    let report = setup.start(&["--guided", "--step-seconds", "1"]).finish();
    report.only_failure("guided-command");
    assert_eq!(report.named("skip").len(), STEPS.len() - 1);
}

#[test]
fn the_users_install_is_skipped_if_the_application_forbids_it() {
    let setup = Setup::new();
    setup.bot.discord.world().application["integration_types_config"] = json!({ "0": {} });
    let operator = Operator::start(&setup, &[]);
    for step in &STEPS[..STEPS.len() - 1] {
        operator.take(step, false);
    }
    let report = operator.finish();
    assert!(report.json["passed"] == true && report.named("skip") == ["guided-user-install"]);
}

#[test]
fn a_gateway_that_refuses_the_second_session_fails_only_the_connection() {
    let setup = Setup::new();
    setup.fail_after("POST /channels", 0, Fault::Hold);
    let running = setup.start(&["--guided"]);
    until("the thread's request", || setup.bot.discord.requests("POST /channels").pop());
    setup.bot.discord.world().gateway_trouble = Some(GatewayTrouble::RefusesIdentify);
    setup.bot.discord.release();
    assert_eq!(running.finish().only_failure("guided-connect")["code"], 4014);
}
