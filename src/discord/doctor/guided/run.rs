//! Connects to the gateway, and takes the guided steps in their order.

use std::{sync::Arc, time::Instant};

use strum::VariantArray;
use tokio::sync::mpsc::unbounded_channel;

use super::{
    inbox::{Guidance, Inbox, Unfinished},
    steps::{Guide, Prerequisites, Step, random_number},
};
use crate::{
    chat::layout::Screen,
    discord::{
        doctor::{
            report::{Need, Outcome, Report},
            requests::Checked,
        },
        outbound::Responder,
    },
};

pub async fn run(report: &mut Report, ready: Need<Prerequisites<'_>>, guidance: Guidance) {
    let (sender, events) = unbounded_channel();
    let mut connection = None;
    let connect = async |ready: Prerequisites<'_>| -> Checked {
        connection = Some(ready.gateway.listen(move |event| drop(sender.send(event))).await?);
        Ok("the bot is online".to_owned())
    };
    report.check("guided-connect", ready, connect).await;
    let (ready, connection) =
        match ready.and_then(|ready| Ok((ready, connection.ok_or("the bot is not online")?))) {
            Ok(online) => online,
            Err(reason) => {
                for &step in Step::VARIANTS {
                    report.add(&check_name(step), Instant::now(), Outcome::Skipped(reason));
                }
                return;
            }
        };
    report.say(&format!(
        "Open this thread in Discord: https://discord.com/channels/{}/{}\nEach step waits {} seconds for you. \
         Press Enter here to skip one.",
        ready.thread.channel.guild,
        ready.thread.id,
        guidance.time_limit.as_secs()
    ));
    let responder =
        Responder { rest: Arc::clone(&ready.thread.rest), application: ready.identity.application };
    let inbox = Inbox::new(
        guidance,
        events,
        responder.clone(),
        ready.identity.user,
        ready.thread.id,
        ready.stop.clone(),
    );
    let mut guide = Guide { ready, inbox, responder, number: random_number(), operator: None };
    for (index, &step) in Step::VARIANTS.iter().enumerate() {
        let start = Instant::now();
        let outcome = match step {
            _ if ready.stop.is_cancelled() => Outcome::INTERRUPTED,
            _ if step != Step::Command && guide.operator.is_none() => {
                Outcome::Skipped("without the first step, the doctor does not know who you are")
            }
            Step::UserInstall if !ready.identity.user_install => {
                Outcome::Skipped("the application does not allow User Install")
            }
            _ => match take(report, &mut guide, step, index + 1).await {
                Ok(text) => Outcome::Passed(text.into()),
                Err(Unfinished(outcome)) => outcome,
            },
        };
        report.add(&check_name(step), start, outcome);
    }
    connection.close().await;
    guide.inbox.close().await;
}

fn check_name(step: Step) -> String {
    format!("guided-{step}")
}

async fn take(
    report: &mut Report,
    guide: &mut Guide<'_>,
    step: Step,
    number: usize,
) -> Result<&'static str, Unfinished> {
    let prompt = format!("Step {number} of {}: {}", Step::VARIANTS.len(), step.prompt());
    let thread = guide.ready.thread;
    guide.inbox.begin_step();
    report.say(&match step {
        Step::Command => format!("{prompt}\n/call number:{}", guide.number),
        Step::UserInstall => {
            let [_, for_an_account] = guide.ready.identity.install_links();
            format!("{prompt}\n{for_an_account}")
        }
        _ => prompt.clone(),
    });
    let message =
        thread.post_in(thread.id, &Screen { rows: step.controls(), ..Screen::of(prompt) }).await?;
    guide.take(step, message).await
}
