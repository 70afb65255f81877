//! What a run posts, what it leaves behind, and what its report holds.

use serde_json::json;

use super::harness::Setup;
use crate::loopback::{BOT_ID, Fault, Message, User, until};

#[test]
fn a_good_run_passes_every_check_pings_nobody_and_leaves_nothing() {
    let setup = Setup::new();
    setup.bot.discord.world().names.insert(BOT_ID, "Planted".into());
    let report = setup.run();
    assert!(report.named("fail").is_empty() && report.named("skip").is_empty(), "{}", report.lines);
    assert_eq!(report.json["version"], env!("CARGO_PKG_VERSION"));
    assert!(!setup.bot.path("numeron.db").exists());

    let deleted = setup.bot.discord.requests("DELETE").len() - 1;
    let world = setup.bot.discord.world();
    let journal = world.journal.as_ref().unwrap();
    assert!(
        report
            .lines
            .replace('\n', " ")
            .contains(&format!("deletes {} messages", world.nonces.len()))
    );
    assert_eq!(deleted, world.nonces.len());
    assert!(journal.len() <= 300, "{} posts and edits take over five minutes", journal.len());
    assert!(
        journal
            .iter()
            .all(|message| message.channel == world.threads[0] && message.pings().is_empty())
    );
    assert!(
        journal
            .iter()
            .any(|message| message.file.as_ref().is_some_and(|file| file.starts_with(b"\x89PNG")))
    );
    assert!(world.thread_list.is_empty() && world.commands != json!([]));
    assert_eq!((world.over_limit, world.shards[0].identifies, world.shards[0].resumes), (0, 1, 1));
    assert_eq!(world.connections_for_resuming, 1);
}

#[test]
fn beside_a_running_bot_it_starts_no_session_and_its_buttons_do_nothing() {
    let mut setup = Setup::new();
    setup.forbid_deleting_threads();
    setup.bot.start();
    let report = setup.start(&["--guided"]).finish();
    assert!(report.named("fail").is_empty(), "{}", report.lines);
    let skipped = report.named("skip");
    assert!(
        ["gateway-identify", "guided-command", "thread-delete"]
            .iter()
            .all(|name| skipped.contains(name))
    );
    for text in [
        "steps will be skipped, because a bot is running on this database",
        "the running board",
        "the archived thread",
    ] {
        assert!(report.lines.replace('\n', " ").contains(text), "{}", report.lines);
    }
    let (thread, mut world) = (setup.thread(), setup.bot.discord.world());
    assert!(world.messages_in(thread).is_empty() && world.thread_list[&thread]["archived"] == true);
    assert_eq!(world.shards[0].identifies, 1);
    let journal = world.journal.take().unwrap();
    drop(world);

    let table = setup.bot.table();
    let press = |message: &Message, id: &str| {
        table.ask(&table.forged(User::new(), message, id)).private("").text()
    };
    let refusal = press(&journal[0], "no such button");
    let ids = journal
        .iter()
        .flat_map(Message::controls)
        .map(|control| control["custom_id"].as_str().unwrap());
    let ids = std::collections::BTreeSet::from_iter(ids);
    assert!(ids.len() > 50);
    for id in ids {
        assert_eq!(press(&journal[0], id), refusal, "{id}");
    }
    assert_eq!(setup.bot.sql().number("SELECT count(*) FROM games"), 0);
}

#[test]
fn an_interrupted_run_deletes_even_the_message_that_was_under_way() {
    let mut setup = Setup::new();
    setup.forbid_deleting_threads();
    setup.fail_after("POST /channels", 6, Fault::Hold);
    let running = setup.start(&[]);
    let thread = setup.thread();
    until("the held post", || {
        (setup.bot.discord.requests("POST /channels").len() == 7).then_some(())
    });
    running.interrupt();
    setup.bot.discord.release();
    let report = running.finish();
    assert!(report.json["interrupted"] == true && report.json["passed"] == false);
    assert!(report.named("fail").is_empty() && report.named("skip").contains(&"language-ru"));
    let world = setup.bot.discord.world();
    assert!(world.messages_in(thread).is_empty() && world.thread_list[&thread]["archived"] == true);
}

#[test]
fn a_thread_whose_creation_got_no_answer_is_found_and_used() {
    let setup = Setup::new();
    setup.bot.discord.fail("/threads", 1, Fault::LostReply);
    assert_eq!(setup.run().json["passed"], true);
    assert_eq!(setup.bot.discord.world().threads.len(), 1);
}

#[test]
fn json_needs_no_channel_and_keeps_the_private_values_of_failures_out() {
    let mut setup = Setup::new();
    setup.bot.env.insert("DATABASE_URL", "sqlite://Planted.db".into());
    std::fs::write(setup.bot.path("Planted.db"), "no database").unwrap();
    let report = setup.start_with(&[]).finish();
    assert_eq!(report.named("fail"), ["database", "commands"]);
    assert!(report.lines.contains("Planted.db") && report.lines.contains("client_id="));
    assert!(setup.bot.discord.requests("PUT").is_empty());

    std::fs::write(setup.bot.path(".env"), "Planted\n").unwrap();
    setup.start_with(&[]).finish().only_failure("settings");
}

#[test]
fn every_wrong_setting_is_named_in_one_run() {
    let mut setup = Setup::new();
    let wrong = ["NUMERON_TIMEZONE", "NUMERON_RETENTION_DAYS", "NUMERON_METRICS_ADDR"];
    setup.bot.env.extend(wrong.map(|name| (name, "Planted".into())));
    let report = setup.start_with(&[]).finish();
    assert!(wrong.iter().all(|name| report.lines.contains(name)), "{}", report.lines);
}

#[test]
fn bad_flags_are_explained() {
    let bot = Setup::new().bot;
    for (flags, advice) in [
        (&["--channel", "#general"][..], "Copy Channel ID"),
        (&["--channel", "0"], "Copy Channel ID"),
        (&["--guided"], "--channel"),
    ] {
        let (succeeded, output) = bot.run(&[&["doctor"], flags].concat());
        assert!(!succeeded && output.contains(advice), "{output}");
    }
    assert!(bot.discord.requests("").is_empty());
}
