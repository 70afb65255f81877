//! Each route of the fake Discord applies its limits, and answers as Discord does.

use reqwest::{Client, Method};
use serde_json::{Value, json};

use super::text;
use crate::loopback::{Channel, Discord, TOKEN, Table, User};

/// Returns the status and the body of the response.
fn send(discord: &Discord, route: &str, body: &Value) -> (u16, Value) {
    let (method, path) = route.split_once(' ').unwrap();
    let url = format!("{}/api/v10{path}", discord.world().url);
    let client = Client::builder().no_proxy().user_agent("DiscordBot (test, 1)").build().unwrap();
    let request = client.request(method.parse::<Method>().unwrap(), url);
    let request = request.header("authorization", format!("Bot {TOKEN}")).json(body);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let response = request.send().await.unwrap();
        (response.status().as_u16(), response.json().await.unwrap())
    })
}

#[test]
fn a_refusal_names_the_field_and_is_a_violation() {
    let discord = Discord::start(1);
    let table = Table { discord: discord.clone(), channel: Channel::with_ids(2, 4) };
    let good = json!({ "content": "a", "nonce": "a", "enforce_nonce": true, "allowed_mentions": { "parse": [] } });
    assert_eq!(send(&discord, "POST /channels/2/messages", &good).0, 200);
    let posted = table.public().remove(0);
    let press = table.forged(User::new(), &posted, "a");
    let submission = table.filled_in(User::new(), &json!({ "custom_id": "a" }), "1");
    table.send(&press);
    table.send(&submission);
    discord.world().interactions.get_mut(&press.id).unwrap().message = Some(posted.id);

    let long = json!({ "content": text(2001) });
    let callback = |id| format!("POST /interactions/{id}/token-{id}/callback");
    let webhook = format!("/webhooks/1/token-{}", press.id);
    let cases = [
        ("POST /channels/2/messages".into(), long.clone(), "/content"),
        (format!("PATCH /channels/2/messages/{}", posted.id), long.clone(), "/content"),
        (format!("POST {webhook}"), long.clone(), "/content"),
        (format!("PATCH {webhook}/messages/@original"), long.clone(), "/content"),
        (callback(press.id), json!({ "type": 7, "data": long }), "/data/content"),
        (callback(submission.id), json!({ "type": 9 }), "/type"),
        ("POST /channels/2/threads".into(), json!({}), "/name"),
        ("PATCH /channels/2".into(), json!({ "archived": 1 }), "/archived"),
        ("POST /users/@me/channels".into(), json!({}), "/recipient_id"),
        ("PUT /applications/1/commands".into(), json!([{ "name": "a" }]), "/0/description"),
    ];
    for (route, body, field) in &cases {
        let (status, refusal) = send(&discord, route, body);
        assert_eq!((status, &refusal["code"]), (400, &json!(50035)), "{route}");
        let reason = refusal.pointer(&format!("/errors{field}/_errors/0/code"));
        assert!(reason.is_some(), "{route}: {refusal}");
    }
    assert_eq!(discord.world().violations.len(), cases.len());
    assert_eq!(Vec::from_iter(table.public().into_iter().map(|message| message.body)), [good]);
}
