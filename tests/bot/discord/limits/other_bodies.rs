//! Forms, responses, channels, gateway frames and OAuth2.

use serde_json::{Value, json};

use super::{Rules, many, menu_option, refusal};
use crate::loopback::limits::{
    channel, form, gateway, oauth2,
    response::{self, Trigger},
};

fn valid_form() -> Value {
    let label = |input| json!({ "type": 18, "label": "a", "component": input });
    let input = json!({ "type": 4, "custom_id": "input", "style": 1 });
    let menu = json!({ "type": 3, "custom_id": "menu", "options": many(1, menu_option) });
    let parts = json!([label(input), label(menu), { "type": 10, "content": "a" }]);
    json!({ "custom_id": "a", "title": "a", "components": parts })
}

#[test]
fn forms() {
    let rules = Rules(valid_form(), form::check);
    rules.required_text("custom_id", 100);
    rules.required_text("title", 45);
    let display = |_| json!({ "type": 10, "content": "a" });
    rules.most_items("components", 5, display);
    rules.limit("components", many(1, display), json!([]));
    rules.limit("components.2.type", 10, 2);
    rules.required_text("components.2.content", 4000);
    rules.required_text("components.0.label", 45);
    rules.longest("components.0.description", 100);
    rules.limit("components.0.component.type", 4, 2);
    rules.required_text("components.0.component.custom_id", 100);
    rules.range("components.0.component.style", 1, 2);
    rules.range("components.0.component.min_length", 0, 4000);
    rules.range("components.0.component.max_length", 1, 4000);
    rules.longest("components.0.component.value", 4000);
    rules.longest("components.0.component.placeholder", 100);
    rules.limit("components.1.component.custom_id", "menu", "input");
    rules.most_items("components.1.component.options", 25, menu_option);
    rules.limit("components.1.component.min_values", 1, 0);
    rules.limit("components.1.component.disabled", false, true);
}

#[test]
fn each_kind_of_interaction_has_its_own_responses() {
    let message = json!({ "content": "a" });
    for (trigger, allowed) in [
        (Trigger::default(), &[4, 5, 9, 12][..]),
        (Trigger { source: Some(&message), submits_form: false }, &[4, 5, 6, 7, 9, 12]),
        (Trigger { source: None, submits_form: true }, &[4, 5, 12]),
        (Trigger { source: Some(&message), submits_form: true }, &[4, 5, 6, 7, 12]),
    ] {
        for kind in 0..=13 {
            let data = if kind == 9 { valid_form() } else { message.clone() };
            let checked = response::check(&json!({ "type": kind, "data": data }), &[], trigger);
            let expected: &[&str] = if allowed.contains(&kind) { &[] } else { &["type"] };
            assert_eq!(refusal(checked), expected, "type {kind}");
        }
    }
}

#[test]
fn a_responses_data_is_checked_by_its_type() {
    let message = json!({ "content": "a" });
    let trigger = Trigger { source: Some(&message), submits_form: false };
    let check = |body: &Value| response::check(body, &[], trigger);
    for kind in [4, 7] {
        let rules = Rules(json!({ "type": kind }), check);
        rules.longest("data.content", 2000);
        rules.limit_at("data.content", "a", "", "50006");
    }
    Rules(json!({ "type": 5 }), check).limit("data.flags", 64, 4);
    Rules(json!({ "type": 9, "data": valid_form() }), check).longest("data.title", 45);
}

#[test]
fn threads_and_dm_channels() {
    let rules = Rules(json!({ "name": "a" }), channel::check_new_thread);
    rules.required_text("name", 100);
    rules.range("type", 10, 12);
    rules.limit("auto_archive_duration", 60, 61);
    rules.range("rate_limit_per_user", 0, 21_600);

    let rules = Rules(json!({}), channel::check_thread_edit);
    rules.longest("name", 100);
    rules.limit("archived", true, "true");
    rules.limit("locked", true, 1);

    let rules = Rules(json!({}), channel::check_new_dm);
    rules.limit("recipient_id", "1", "me");
    rules.limit("recipient_id", "1", Value::Null);
}

#[test]
fn gateway_frames() {
    let identify = json!({ "token": "a", "intents": 1, "properties": {}, "shard": [0, 1] });
    let resume = json!({ "token": "a", "session_id": "a", "seq": 1 });
    for (op, data, field, good, bad, close_code) in [
        (2, &identify, "token", json!("a"), Value::Null, 4002),
        (2, &identify, "properties", json!({}), Value::Null, 4002),
        (2, &identify, "large_threshold", json!(250), json!(251), 4002),
        (2, &identify, "intents", json!(1 << 16), json!(1 << 17), 4013),
        (2, &identify, "shard", json!([1, 2]), json!([2, 2]), 4010),
        (6, &resume, "session_id", json!("a"), Value::Null, 4002),
        (6, &resume, "seq", json!(0), Value::Null, 4002),
    ] {
        let refusal_with = |value| {
            let mut frame = json!({ "op": op, "d": data });
            frame["d"][field] = value;
            gateway::parse(&frame.to_string()).err()
        };
        assert_eq!((refusal_with(good), refusal_with(bad)), (None, Some(close_code)), "{field}");
    }
    let heartbeat = |size: usize| format!("{:size$}", r#"{"op":1,"d":null}"#);
    gateway::parse(&heartbeat(4096)).unwrap();
    assert_eq!(gateway::parse(&heartbeat(4097)), Err(4002));
    assert_eq!(gateway::parse(r#"{"op":1,"d":"1"}"#), Err(4002));
    assert_eq!(gateway::parse(r#"{"op":5}"#), Err(4001));
}

#[test]
fn token_requests() {
    let (kind, form) =
        ("application/x-www-form-urlencoded", "grant_type=authorization_code&code=a");
    for (kind, form, expected) in [
        (kind, form, Ok(())),
        (kind, "grant_type=client_credentials", Ok(())),
        ("application/json", form, Err("invalid_request")),
        (kind, "grant_type=authorization_code", Err("invalid_request")),
        (kind, "code=a", Err("invalid_request")),
        (kind, "grant_type=password", Err("unsupported_grant_type")),
    ] {
        assert_eq!(oauth2::check_token_request(kind, form), expected, "{form}");
    }
}
