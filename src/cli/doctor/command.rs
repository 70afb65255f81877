//! The doctor's flags, the order of its checks, and its output.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio_util::sync::CancellationToken;

use super::{public_address, setup};
use crate::{
    cli::{output, supervisor::stop_signal},
    config::Config,
    discord::{
        Identity, RestClient,
        doctor::{Failure, Guidance, LiveChecks, Outcome, Report},
    },
    service::RoomId,
};

/// Check the bot's settings, its database and its connection to Discord
#[derive(clap::Args)]
pub struct Doctor {
    /// Also register the commands, and try every kind of message in a thread of this text channel.
    /// That takes about five minutes
    #[arg(long, value_name = "ID", value_parser = channel_id)]
    channel: Option<RoomId>,
    /// Then lead you through the commands, presses and DMs that need a person. Stop the bot first
    #[arg(long, requires = "channel")]
    guided: bool,
    /// How long each guided step waits for you
    #[arg(long, value_name = "SECONDS", default_value_t = 180, requires = "guided")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3600))]
    step_seconds: u64,
    /// Print one JSON document for a bug report, with no token, name, id or address in it. The usual
    /// lines go to standard error
    #[arg(long)]
    json: bool,
}

impl Doctor {
    pub async fn run(self) -> Result<()> {
        // Without a channel there is nothing to clean up, so a signal may end the process at once.
        let stop = if self.channel.is_some() { stop_signal()? } else { CancellationToken::new() };
        let print: fn(&str) = match self.json {
            true => |text| drop(io::stderr().write_all(text.as_bytes())),
            false => |text| drop(output::print(text)),
        };
        let interrupted = stop.clone().cancelled_owned();
        tokio::spawn(async move {
            interrupted.await;
            print("\nStopping. The doctor finishes its request, and then cleans up.\n\n");
        });
        let mut report = Report::new(print, stop.clone());
        match Config::load() {
            Ok(config) => self.check(&config, &mut report, &stop).await,
            Err(error) => drop(report.add("settings", Instant::now(), outcome(Err(error), None))),
        }
        report.print_skips();
        if self.channel.is_some() {
            print(&format!("{}\n", report.summary()));
        }
        if self.json {
            output::print_line(format_args!("{:#}", report.to_json()))?;
        }
        ensure!(!report.has_failures(), "Fix what failed above, then run `numeron doctor` again.");
        ensure!(!stop.is_cancelled(), "The run was interrupted, so not everything was checked.");
        Ok(())
    }

    async fn check(&self, config: &Config, report: &mut Report, stop: &CancellationToken) {
        report.add("settings", Instant::now(), outcome(setup::settings(config), None));
        let start = Instant::now();
        let database = setup::database(config).await;
        let is_bot_running = database.as_ref().ok().map(|&(_, is_running)| is_running);
        report.add("database", start, outcome(database.map(|(text, _)| text), None));

        let start = Instant::now();
        let signed_in = match setup::client(config) {
            Ok(rest) => match setup::token(&rest).await {
                Ok(identity) => Ok((rest, identity)),
                Err(error) => Err(outcome(Err(error), Some(&rest))),
            },
            Err(error) => Err(outcome(Err(error), None)),
        };
        let (rest, identity) = match signed_in {
            Ok(signed_in) => signed_in,
            Err(failure) => {
                report.add("token", start, failure);
                let live = self.channel.map(|_| "channel");
                for name in ["application", "commands", "gateway"].into_iter().chain(live) {
                    report.add(
                        name,
                        Instant::now(),
                        Outcome::Skipped("they need a token that works"),
                    );
                }
                return;
            }
        };
        let links = identity.install_links().join("\n");
        report.add("token", start, Outcome::Passed(format!("Discord accepts it\n{links}")));
        report.add("application", Instant::now(), application(identity));
        report.add("board", Instant::now(), outcome(setup::board(config, identity), None));
        if self.channel.is_none() {
            let commands = async |()| outcome(setup::commands(&rest, identity).await, Some(&rest));
            report.check("commands", Ok(()), commands).await;
        }
        let probe = async |()| outcome(setup::gateway(&rest).await, Some(&rest));
        let has_gateway = report.check("gateway", Ok(()), probe).await;

        let Some(channel) = self.channel else { return };
        let address = match (config.public_url(), config.web_address()) {
            (Ok(Some(url)), Ok(address)) => Ok((url, address)),
            (Ok(None), _) => Err("NUMERON_PUBLIC_URL is not set"),
            _ => Err("the board's settings are wrong"),
        };
        let reach = async |(url, address)| public_address::check(&url, address).await;
        report.check("public-address", address, reach).await;
        let gateway = match is_bot_running {
            Some(true) => {
                Err("a bot is running on this database, and a second session would get its events")
            }
            None => Err("the database does not tell whether a bot is running"),
            Some(false) if !has_gateway => Err("the gateway cannot be reached"),
            Some(false) => Ok(()),
        };
        let time_limit = Duration::from_secs(self.step_seconds);
        let guidance = self.guided.then(|| Guidance { time_limit, skips: typed_lines() });
        let (client_secret, stop) = (config.client_secret(), stop.clone());
        let live = LiveChecks { rest, identity, channel, client_secret, gateway, guidance, stop };
        live.run(report).await;
    }
}

/// Turns the result of a check in [`setup`] into an outcome whose text stays out of the JSON.
/// `rest` is the client that the check used, if any.
fn outcome(result: Result<String>, rest: Option<&RestClient>) -> Outcome {
    let exchanges = rest.map(RestClient::take_exchanges).unwrap_or_default();
    let failure = |error: anyhow::Error| {
        let advice = "Follow this check's line on standard error, which may hold private values.";
        let mut failure = Failure::new("The bot's set-up is not in order", advice);
        if exchanges.last().is_some_and(|last| !last.is_success()) {
            failure = failure.during(&exchanges);
        }
        failure.full_text = Some(format!("{error:#}"));
        failure
    };
    result.map_err(failure).into()
}

fn application(identity: Identity) -> Outcome {
    let failure = |problem| *Failure::new(problem, "Then run the doctor again.");
    let failures = Vec::from_iter(identity.misconfigurations().into_iter().map(failure));
    if failures.is_empty() {
        Outcome::Passed("its commands come to the bot, and its invite link works".into())
    } else {
        Outcome::Failed(failures)
    }
}

/// Gets a message for each line of standard input.
fn typed_lines() -> UnboundedReceiver<()> {
    let (sender, lines) = unbounded_channel();
    std::thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).try_for_each(|_| sender.send(()))
    });
    lines
}

fn channel_id(text: &str) -> Result<RoomId, &'static str> {
    text.parse().or(Err(
        "a channel's id is a long number. Turn on Developer Mode in Discord's advanced settings, \
         right-click the channel, and choose Copy Channel ID",
    ))
}
