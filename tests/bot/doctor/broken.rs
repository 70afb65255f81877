//! Breaks Discord in one way for each check, and sees that check fail and no other.

use serde_json::{Value, json};

use super::harness::Setup;
use crate::loopback::{Fault, GatewayTrouble};

const FORBIDDEN: Fault = Fault::Refuse(403, 50013);
/// The requests to `POST /channels` before the first sample: the thread, its first message, and the
/// message that is sent twice.
const POSTS_BEFORE_SAMPLES: usize = 4;

/// Returns the failure of the check `name`, which must be the only one that fails.
#[track_caller]
fn failure_of(name: &str, break_it: impl FnOnce(&mut Setup)) -> Value {
    let mut setup = Setup::new();
    break_it(&mut setup);
    let report = setup.run();
    if matches!(name, "channel" | "permissions") {
        let changes =
            ["PUT", "POST /channels"].map(|route| setup.bot.discord.requests(route).len());
        assert_eq!(changes, [0, 0]);
    }
    report.only_failure(name).clone()
}

#[track_caller]
fn after_fault(name: &str, route: &str, spared: usize, fault: Fault) -> Value {
    failure_of(name, |setup| setup.fail_after(route, spared, fault))
}

fn request(failure: &Value) -> Value {
    json!([failure["route"], failure["http_status"], failure["code"]])
}

#[test]
fn a_wrong_channel_or_a_missing_permission_stops_the_run_before_any_change() {
    let unknown = after_fault("channel", "GET /channels", 0, Fault::Refuse(404, 10003));
    assert_eq!(request(&unknown), json!(["GET /channels/{id}", 404, 10003]));
    assert_eq!(unknown["problem"], "No channel has this id");
    let hidden =
        failure_of("channel", |setup| setup.change_channel(|channel| channel.foreign = true));
    assert_eq!(hidden["code"], 50001);
    failure_of("channel", |setup| setup.change_channel(|channel| channel.kind = 11));
    let attach_files = 1 << 15;
    let lacking = failure_of("permissions", |setup| {
        setup.change_channel(|channel| channel.permissions &= !attach_files)
    });
    assert_eq!(lacking["problem"], "In this channel the bot lacks: Attach Files");
}

#[test]
fn the_token_and_the_application() {
    let token = failure_of("token", |setup| {
        drop(setup.bot.env.insert("DISCORD_TOKEN", "wrong.one".into()))
    });
    assert_eq!(request(&token), json!(["GET /users/@me", 401, null]));
    let application = failure_of("application", |setup| {
        setup.bot.discord.world().application["bot_require_code_grant"] = true.into()
    });
    assert!(application["problem"].as_str().unwrap().contains("code grant"));
    let secret = failure_of("client-secret", |setup| {
        drop(setup.bot.env.insert("DISCORD_CLIENT_SECRET", "wrong.one".into()))
    });
    assert_eq!(request(&secret), json!(["POST /oauth2/token", 401, null]));
}

#[test]
fn the_board_and_its_public_address() {
    failure_of("board", |setup| {
        setup.bot.discord.enable_activities();
        setup.bot.env.remove("DISCORD_CLIENT_SECRET");
    });
    failure_of("public-address", |setup| {
        let unused = setup.bot.reserve_address();
        setup.bot.env.insert("NUMERON_PUBLIC_URL", format!("http://{unused}"));
    });
}

#[test]
fn the_commands() {
    let refused = after_fault("commands", "PUT", 0, Fault::InvalidBody);
    assert_eq!(request(&refused), json!(["PUT /applications/{id}/commands", 400, 50035]));
    let ignored = after_fault("commands", "PUT", 0, Fault::Pretend("[]"));
    assert_eq!(ignored["refused_fields"][0], "/call number is missing");
}

#[test]
fn the_gateway() {
    after_fault("gateway", "/gateway/bot", 0, FORBIDDEN);
    let with = |name, trouble| {
        failure_of(name, |setup| setup.bot.discord.world().gateway_trouble = Some(trouble))
    };
    assert_eq!(with("gateway-identify", GatewayTrouble::RefusesIdentify)["code"], 4014);
    with("gateway-resume", GatewayTrouble::RefusesResume);
    with("gateway-heartbeat", GatewayTrouble::IgnoresHeartbeats);
    let unreadable = with("gateway-events", GatewayTrouble::SendsUnreadableServer);
    assert_eq!(unreadable["refused_fields"], json!(["id"]));
}

#[test]
fn the_member_the_rate_limits_and_the_nonce() {
    // The first lookup of a member is for the permissions.
    let member = after_fault("member", "/members/", 1, Fault::Refuse(404, 10007));
    assert_eq!(request(&member), json!(["GET /guilds/{id}/members/{id}", 404, 10007]));
    failure_of("rate-limits", |setup| setup.bot.discord.world().channel_limit = None);
    after_fault(
        "nonce",
        "POST /channels",
        POSTS_BEFORE_SAMPLES - 1,
        Fault::Pretend(r#"{"id":"7"}"#),
    );
}

#[test]
fn the_thread() {
    let created = after_fault("thread-create", "POST /channels", 0, FORBIDDEN);
    assert_eq!(request(&created), json!(["POST /channels/{id}/threads", 403, 50013]));
    after_fault("thread-find", "/threads/active", 0, Fault::Pretend(r#"{"threads":[]}"#));
    let down = failure_of("thread-post", |setup| {
        setup.bot.discord.fail("/messages", usize::MAX, Fault::Status(503))
    });
    assert_eq!(request(&down), json!(["POST /channels/{id}/messages", 503, null]));
}

#[test]
fn an_outage_fails_one_group_and_skips_the_others() {
    let setup = Setup::new();
    setup.fail_after("POST /channels", POSTS_BEFORE_SAMPLES, Fault::Status(503));
    setup.bot.discord.fail("POST /channels", usize::MAX, Fault::Status(503));
    let report = setup.run();
    assert_eq!(report.only_failure("screens-first-steps")["http_status"], 503);
    assert!(report.named("skip").contains(&"language-ru"), "{}", report.lines);
    assert!(report.named("ok").contains(&"thread-delete"), "{}", report.lines);
}

#[test]
fn the_cleaning_up() {
    let kept = failure_of("messages-delete", |setup| {
        setup.forbid_deleting_threads();
        setup.bot.discord.fail("DELETE", usize::MAX, FORBIDDEN);
    });
    assert_eq!(request(&kept), json!(["DELETE /channels/{id}/messages/{id}", 403, 50013]));
    let good = Setup::new();
    good.run();
    let spared = |method| good.bot.discord.requests(method).len() - 1;
    after_fault("thread-archive", "PATCH", spared("PATCH"), Fault::Pretend("{}"));
    after_fault("thread-delete", "DELETE", spared("DELETE"), FORBIDDEN);
}

#[test]
fn a_refused_edit_names_its_sample_and_its_field() {
    let mut setup = Setup::new();
    setup.forbid_deleting_threads();
    setup.fail_after("PATCH", 0, Fault::InvalidBody);
    let report = setup.run();
    let failure = report.only_failure("screens-first-steps");
    assert_eq!(request(failure), json!(["PATCH /channels/{id}/messages/{id}", 400, 50035]));
    assert_eq!(failure["refused_fields"], json!(["content: BASE_TYPE_BAD"]));
    assert!(failure["sample"].as_str().unwrap().starts_with("first-steps/"));
    let thread = setup.thread();
    assert!(setup.bot.discord.world().messages_in(thread).is_empty());
}

/// Each run refuses the first sample of every other line, so each line is seen to fail while both
/// its neighbours pass.
#[test]
fn each_group_and_each_language() {
    let good = Setup::new().run();
    let batches = good.lines.lines().filter_map(|line| {
        let (name, count) =
            line.strip_prefix("ok    ")?.strip_suffix(" posted and edited")?.split_once(": ")?;
        Some((name, count.parse::<usize>().unwrap()))
    });
    let batches = Vec::from_iter(batches);
    assert!(batches.len() >= 26, "{}", good.lines);
    for parity in [0, 1] {
        let (setup, mut spared, mut broken) = (Setup::new(), POSTS_BEFORE_SAMPLES, Vec::new());
        for (index, &(name, count)) in batches.iter().enumerate() {
            if index % 2 == parity {
                setup.fail_after("POST /channels", spared, Fault::InvalidBody);
                broken.push(name);
                spared = count - 1;
            } else {
                spared += count;
            }
        }
        assert_eq!(setup.run().named("fail"), broken);
    }
}
