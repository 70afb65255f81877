//! The order of the live checks, and what each needs from the earlier ones.
//!
//! 1. Check the channel and the permissions, and say what will be posted.
//! 2. Register the commands, and try the client secret, a member's lookup and the gateway.
//! 3. Create a thread, and try messages there.
//! 4. Lead the operator through the guided steps, if that was asked for.
//! 5. Clean up, even after an interruption, and say what is left.

use std::sync::Arc;

use secrecy::SecretString;
use serenity::model::Permissions;
use tokio_util::sync::CancellationToken;

use super::{
    application,
    channel::{self, TestChannel},
    gateway::GatewayAccess,
    guided::{self, Guidance, Prerequisites},
    report::{Need, Report},
    requests::Checked,
    screens::SamplePoster,
    selection::{self, Batch},
    thread::{self, TestThread},
};
use crate::{
    discord::{
        directory::DiscordDirectory, permissions, render::Pictures, rest::RestClient,
        setup::Identity,
    },
    service::RoomId,
};

const NO_CHANNEL: &str = "the channel cannot be used, so nothing was posted or registered";
const NO_THREAD: &str = "no thread was created";
const NO_POSTS: &str = "the bot cannot post in its thread";
const OUTAGE: &str = "Discord is out of reach, or is limiting the bot";
const NO_SESSION: &str = "no gateway session began";
/// The messages besides the samples: the thread's first one, and the one that tries the nonce.
const OTHER_MESSAGES: usize = 2;

pub struct LiveChecks {
    /// The client must be [recording](RestClient::recording).
    pub rest: Arc<RestClient>,
    pub identity: Identity,
    pub channel: RoomId,
    pub client_secret: Option<SecretString>,
    /// Whether a gateway session may be started.
    pub gateway: Need,
    pub guidance: Option<Guidance>,
    pub stop: CancellationToken,
}

impl LiveChecks {
    pub async fn run(mut self, report: &mut Report) {
        let guidance = self.guidance.take();
        let (rest, identity, bot) = (&self.rest, self.identity, self.identity.user);
        let usable = self.check_channel(report).await;
        let channel = usable.map(|(channel, _)| channel);
        let batches = selection::batches();
        if channel.is_ok() {
            report.say(&plan(&batches, guidance.is_some().then_some(self.gateway)));
        }
        let commands = async |_| application::commands(rest, identity).await;
        let has_commands = report.check("commands", channel, commands).await;
        let secret = self.client_secret.as_ref().ok_or("DISCORD_CLIENT_SECRET is not set");
        let try_secret = async |secret| application::client_secret(rest, identity, secret).await;
        report.check("client-secret", secret, try_secret).await;
        let gateway = self.check_gateway(report).await;
        let member = async |channel: TestChannel| channel.look_up_member(rest, bot).await;
        report.check("member", channel, member).await;

        let mut created = None;
        let create = async |channel| -> Checked {
            let thread = created.insert(TestThread::create(rest, channel, bot).await?);
            Ok(format!("it is named \"{}\"", thread.name()))
        };
        report.check("thread-create", channel, create).await;
        let thread = channel.and(created.as_ref().ok_or(NO_THREAD));
        let pictures = Pictures::new(Arc::new(DiscordDirectory::new(Arc::clone(rest), None)));
        let writable = self.check_messages(report, thread, &pictures, &batches).await;
        if let Some(guidance) = guidance {
            let ready = writable.and_then(|thread| {
                let gateway = gateway.as_ref().map_err(|reason| *reason)?;
                has_commands.then_some(()).ok_or("the commands are not registered")?;
                let is_in_order = identity.misconfigurations().is_empty();
                is_in_order
                    .then_some(())
                    .ok_or("the application's settings must be fixed first")?;
                Ok(Prerequisites {
                    thread,
                    gateway,
                    pictures: &pictures,
                    identity,
                    stop: &self.stop,
                })
            });
            guided::run(report, ready, guidance).await;
        }
        let may_delete =
            usable.is_ok_and(|(_, held)| permissions::allows(held, Permissions::MANAGE_THREADS));
        let mut left = Vec::from_iter(has_commands.then(|| "the commands".to_owned()));
        left.extend(clean_up(report, thread, may_delete).await);
        if !left.is_empty() {
            report.say(&format!("Left on Discord: {}.", left.join("; ")));
        }
    }

    async fn check_channel(&self, report: &mut Report) -> Need<(TestChannel, Permissions)> {
        let (mut found, mut usable) = (Err(NO_CHANNEL), Err(NO_CHANNEL));
        let find = async |()| -> Checked {
            found = Ok(channel::find(&self.rest, self.channel).await?);
            Ok("it is a server's text channel, and the bot sees it".to_owned())
        };
        report.check("channel", Ok(()), find).await;
        let permissions = async |channel: TestChannel| -> Checked {
            usable = Ok((channel, channel.permissions(&self.rest, self.identity.user).await?));
            Ok("the bot has all that it needs there".to_owned())
        };
        report.check("permissions", found, permissions).await;
        usable
    }

    async fn check_gateway(&self, report: &mut Report) -> Need<GatewayAccess> {
        let mut session = self.gateway.and(Err(NO_SESSION));
        let identify = async |()| -> Checked {
            let access = GatewayAccess::fetch(&self.rest).await?;
            session = Ok((access.identify().await?, access));
            Ok("a session begins".to_owned())
        };
        report.check("gateway-identify", self.gateway, identify).await;
        let (mut connection, access) = match session {
            Ok((connection, access)) => (Ok(connection), Ok(access)),
            Err(reason) => (Err(reason), Err(reason)),
        };
        let open = connection.as_mut().map_err(|reason| *reason);
        report.check("gateway-heartbeat", open, async |open| open.heartbeat().await).await;
        let open =
            access.as_ref().map_err(|reason| *reason).and_then(|access| Ok((access, connection?)));
        report
            .check("gateway-resume", open, async |(access, open)| access.resume(open).await)
            .await;
        let watched = access.as_ref().map_err(|reason| *reason);
        report.check("gateway-events", watched, async |access| access.events()).await;
        access
    }

    /// Returns the thread if the bot can post in it.
    async fn check_messages<'a>(
        &self,
        report: &mut Report,
        thread: Need<&'a TestThread>,
        pictures: &Pictures,
        batches: &[Batch],
    ) -> Need<&'a TestThread> {
        let (bot, stop) = (self.identity.user, &self.stop);
        report.check("thread-find", thread, async |thread| thread.find(bot).await).await;
        let mut stated_limit = thread.and(Err(NO_POSTS));
        let introduce = async |thread: &TestThread| -> Checked {
            stated_limit = Ok(thread.introduce().await?);
            Ok("a message is posted there".to_owned())
        };
        report.check("thread-post", thread, introduce).await;
        report.check("rate-limits", stated_limit, async |stated| thread::rate_limit(stated)).await;
        let mut writable = stated_limit.and(thread);
        report.check("nonce", writable, async |thread| thread.send_twice().await).await;
        for Batch { check, samples } in batches {
            let poster = writable.map(|thread| SamplePoster { thread, pictures, bot, stop });
            report.check(check, poster, async |poster| poster.try_all(samples).await).await;
            if report.last_check_met_an_outage() {
                writable = Err(OUTAGE);
            }
        }
        writable
    }
}

/// `guided` is `None` without `--guided`, and otherwise says whether the gateway may be used for it.
fn plan(batches: &[Batch], guided: Option<Need>) -> String {
    let messages = OTHER_MESSAGES + batches.iter().map(|batch| batch.samples.len()).sum::<usize>();
    // Each message is posted and edited, and Discord allows about one such request a second.
    let minutes = (2 * messages).div_ceil(60);
    let guided = match guided {
        None => String::new(),
        Some(Ok(())) => {
            " After that it leads you through some steps in Discord. No other program may \
                         use this token meanwhile, or both would answer you."
                .to_owned()
        }
        Some(Err(reason)) => format!(" The guided steps will be skipped, because {reason}."),
    };
    format!(
        "The doctor now registers this version's commands, and creates a thread in the channel. \
         There it posts, edits and deletes {messages} messages, which takes about {minutes} \
         minutes.{guided} Nobody is pinged, and no game is stored. Ctrl-C stops it and cleans up."
    )
}

/// Returns what is left of the thread.
async fn clean_up(report: &mut Report, thread: Need<&TestThread>, may_delete: bool) -> Vec<String> {
    let is_empty = report
        .check_even_if_interrupted("messages-delete", thread, TestThread::delete_messages)
        .await;
    let is_archived =
        report.check_even_if_interrupted("thread-archive", thread, TestThread::archive).await;
    let deletable = thread.and_then(|thread| {
        may_delete
            .then_some(thread)
            .ok_or("the bot lacks Manage Threads, which it needs for nothing else")
    });
    let is_deleted =
        report.check_even_if_interrupted("thread-delete", deletable, TestThread::delete).await;
    let Ok(thread) = thread else { return Vec::new() };
    let state = if is_archived { "archived" } else { "open" };
    let content = if is_empty { "" } else { " with some messages" };
    let thread =
        (!is_deleted).then(|| format!("the {state} thread \"{}\"{content}", thread.name()));
    let notice = "Discord's \"started a thread\" notice, if the channel shows one".to_owned();
    thread.into_iter().chain([notice]).collect()
}
