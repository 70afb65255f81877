//! Messages, with their embeds, controls and files.

use serde_json::{Value, json};

use super::{Rules, many, menu_option, refusal, text};
use crate::loopback::limits::{
    Refused, Upload,
    message::{Purpose, check},
};

fn posted(body: Value) -> Rules<impl Fn(&Value) -> Result<(), Refused>> {
    Rules(body, |body: &Value| check(body, &[], Purpose::Post))
}

fn row(controls: Value) -> Value {
    json!({ "type": 1, "components": controls })
}

fn button(number: usize) -> Value {
    json!({ "type": 2, "style": 1, "label": "a", "custom_id": number.to_string() })
}

fn upload(number: usize, size: usize) -> Upload {
    Upload { part: format!("files[{number}]"), filename: Some(format!("{number}.png")), size }
}

#[test]
fn content_nonce_and_mentions() {
    let rules = posted(json!({ "content": "a" }));
    rules.longest("content", 2000);
    rules.limit("content", "1", 1);
    rules.limit_at("content", ".", " \n", "50006");
    rules.longest("nonce", 25);
    rules.limit("nonce", 7, true);
    rules.limit("enforce_nonce", true, "yes");
    for ids in ["allowed_mentions.users", "allowed_mentions.roles"] {
        rules.most_items(ids, 100, |id| id.to_string().into());
        rules.limit_at(ids, ["1", "2"], ["1", "1"], &format!("{ids}.1"));
        rules.limit_at(ids, ["1"], ["me"], &format!("{ids}.0"));
    }
    rules.limit_at("allowed_mentions.parse", ["everyone"], ["here"], "allowed_mentions.parse.0");
    let parsing = |kind| json!({ "parse": [kind], "users": ["1"] });
    rules.limit_at(
        "allowed_mentions",
        parsing("roles"),
        parsing("users"),
        "allowed_mentions.users",
    );
}

#[test]
fn each_route_has_its_own_flags() {
    let (public, private) = (json!({}), json!({ "flags": 64 }));
    for (purpose, good, bad) in [
        (Purpose::Post, 4 | 4096, 64),
        (Purpose::Answer, 4 | 64 | 4096, 2),
        (Purpose::Edit(&public), 4, 64),
        (Purpose::Edit(&private), 64, 4096),
    ] {
        let rules = Rules(json!({ "content": "a" }), |body: &Value| check(body, &[], purpose));
        rules.limit("flags", good, bad);
    }
}

#[test]
fn an_edit_may_not_leave_the_message_empty() {
    let old = json!({ "embeds": [{ "description": "a" }] });
    let rules = Rules(json!({}), |body: &Value| check(body, &[], Purpose::Edit(&old)));
    assert!(rules.refused_with("content", "".into()).is_empty());
    assert_eq!(rules.refused_with("embeds", json!([])), ["50006"]);
}

#[test]
fn embeds() {
    let field = |_| json!({ "name": "a", "value": "b" });
    let rules = posted(json!({ "embeds": [{ "description": "a", "fields": [field(0)] }] }));
    rules.longest("embeds.0.title", 256);
    rules.longest("embeds.0.description", 4096);
    rules.limit("embeds.0.description", text(4096) + " ", " ");
    rules.longest("embeds.0.footer.text", 2048);
    rules.longest("embeds.0.author.name", 256);
    rules.required_text("embeds.0.fields.0.name", 256);
    rules.required_text("embeds.0.fields.0.value", 1024);
    rules.most_items("embeds.0.fields", 25, field);
    rules.most_items("embeds", 10, |_| json!({ "title": "a" }));
    rules.range("embeds.0.color", 0, 0xFF_FFFF);
    rules.limit("embeds.0.url", "https://example.com", "ftp://example.com");
    rules.limit_at("embeds.0", json!({ "title": "a" }), json!({}), "embeds.0.description");
    let two = |rest| json!([{ "description": text(4000) }, { "footer": { "text": text(rest) } }]);
    rules.limit("embeds", two(2000), two(2001));
}

#[test]
fn rows_and_buttons() {
    let rules = posted(json!({ "components": [row(json!([button(0)])), row(json!([button(9)]))] }));
    let first = |field: &str| format!("components.0.components.0.{field}");
    rules.most_items("components", 5, |number| row(json!([button(number)])));
    rules.most_items("components.0.components", 5, button);
    rules.limit("components.0.components", many(1, button), json!([]));
    rules.limit("components.0.type", 1, 2);
    rules.limit(&first("type"), 2, 4);
    rules.limit(&first("style"), 4, 0);
    rules.required_text(&first("label"), 80);
    rules.required_text(&first("custom_id"), 100);
    rules.limit("components.1.components.0.custom_id", "1", "0");
    rules.limit(&first("url"), Value::Null, "https://example.com");
    rules.limit(&first("sku_id"), Value::Null, "1");

    let link = json!({ "type": 2, "style": 5, "label": "a", "url": "https://example.com" });
    let rules = posted(json!({ "components": [row(json!([link]))] }));
    rules.required_text(&first("url"), 512);
    rules.limit(&first("custom_id"), Value::Null, "a");
}

#[test]
fn menus() {
    let menu =
        json!({ "type": 3, "custom_id": "a", "max_values": 2, "options": many(25, menu_option) });
    let rules = posted(json!({ "components": [row(json!([menu]))] }));
    let at = |field: &str| format!("components.0.components.0.{field}");
    rules.limit_at(
        "components.0.components",
        json!([menu]),
        json!([menu, button(0)]),
        "components.0.components.0",
    );
    rules.required_text(&at("custom_id"), 100);
    rules.longest(&at("placeholder"), 150);
    rules.range(&at("min_values"), 0, 2);
    rules.limit(&at("max_values"), 25, 26);
    rules.most_items(&at("options"), 25, menu_option);
    rules.limit(&at("options"), many(2, menu_option), many(1, menu_option));
    rules.required_text(&at("options.0.label"), 100);
    rules.required_text(&at("options.0.value"), 100);
    rules.longest(&at("options.0.description"), 100);
    rules.limit(&at("options.1.value"), "1", "0");
    rules.most_items(
        &at("options"),
        2,
        |value| json!({ "label": "a", "value": value.to_string(), "default": true }),
    );

    let channel = |id| json!({ "id": id, "type": "channel" });
    let menu =
        json!({ "type": 8, "custom_id": "a", "min_values": 0, "default_values": [channel(1)] });
    let rules = posted(json!({ "components": [row(json!([menu]))] }));
    rules.most_items(&at("default_values"), 1, channel);
    rules.limit(&at("default_values.0.id"), "1", "general");
    rules.limit(&at("default_values.0.type"), "channel", "thread");
}

#[test]
fn attachments_name_the_uploaded_files() {
    let uploads = [upload(0, 1), upload(1, 1)];
    let body = json!({ "attachments": [{ "id": 0 }, { "id": 1, "filename": "1.txt" }], "embeds": [{ "title": "a" }] });
    let rules = Rules(body, |body: &Value| check(body, &uploads, Purpose::Post));
    rules.limit("attachments.1.id", "1", 2);
    rules.limit("attachments.1.id", 1, 0);
    rules.longest("attachments.0.filename", 1024);
    rules.longest("attachments.0.description", 1024);
    rules.limit("embeds.0.image.url", "attachment://0.png", "attachment://2.png");
    rules.limit("embeds.0.thumbnail.url", "attachment://0.png", "attachment://1.txt");

    let old = json!({ "attachments": [{ "id": 0, "filename": "0.png" }] });
    let edit = json!({ "embeds": [{ "image": { "url": "attachment://0.png" } }] });
    let rules = Rules(edit, |body: &Value| check(body, &[], Purpose::Edit(&old)));
    assert!(rules.refused_with("content", "a".into()).is_empty());
    assert_eq!(rules.refused_with("attachments", json!([])), ["embeds.0.image.url"]);
}

#[test]
fn uploads() {
    const MIB: usize = 1 << 20;
    let sized = |sizes: &[usize]| {
        Vec::from_iter(sizes.iter().enumerate().map(|(number, &size)| upload(number, size)))
    };
    for (good, bad, refused) in [
        (sized(&[1; 10]), sized(&[1; 11]), "files"),
        (sized(&[10 * MIB]), sized(&[10 * MIB + 1]), "40005"),
        (sized(&[5 * MIB; 5]), sized(&[5 * MIB + 1; 5]), "40005"),
        (sized(&[1, 1]), vec![upload(0, 1), upload(0, 1)], "files"),
        (sized(&[1]), vec![Upload { part: "file".into(), ..upload(0, 1) }], "files"),
        (sized(&[1]), vec![Upload { filename: None, ..upload(0, 1) }], "files"),
    ] {
        check(&json!({}), &good, Purpose::Post).unwrap();
        assert_eq!(refusal(check(&json!({}), &bad, Purpose::Post)), [refused]);
    }
}
