//! Screens in Discord's shape.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::{
    builder::{
        CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
        CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    },
    model::{application::ButtonStyle, channel::MessageFlags},
};

use super::custom_id;
use crate::{
    chat::present::{Button, FormScreen, Menu, Panel, Row, Screen, Tone},
    model::PlayerId,
};

/// The body of a new message, an answer or an edit. It is one type so that none of them can go
/// out without `allowed_mentions`.
#[derive(Clone, Serialize)]
pub struct Payload {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<Vec<CreateEmbed>>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attachments: Option<[CreateAttachment; 1]>,
    #[serde(flatten)]
    once: Option<Once>,
}

#[derive(Clone, Serialize)]
struct Once {
    nonce: String,
    enforce_nonce: bool,
}

impl Payload {
    pub fn of(screen: &Screen) -> Self {
        Self {
            content: Some(screen.text.clone()),
            embeds: Some(screen.panels.iter().map(embed).collect()),
            components: screen.rows.iter().map(row).collect(),
            ..Self::without_controls(screen.ping)
        }
    }

    /// An edit that takes a message's controls away. It names the message's own ping, so that
    /// the edit neither widens it nor takes it back.
    pub fn without_controls(ping: Option<PlayerId>) -> Self {
        Self {
            content: None,
            embeds: None,
            components: Vec::new(),
            allowed_mentions: CreateAllowedMentions::new()
                .users(ping.and_then(PlayerId::on_discord).map(|user| user.0)),
            flags: None,
            attachments: None,
            once: None,
        }
    }

    pub fn private_if(self, private: bool) -> Self {
        Self { flags: private.then_some(MessageFlags::EPHEMERAL), ..self }
    }

    /// Discord posts a channel message only once for a nonce, however often it is sent.
    pub fn once(self, nonce: String) -> Self {
        Self { once: Some(Once { nonce, enforce_nonce: true }), ..self }
    }

    pub fn attaching(self, file: Option<CreateAttachment>) -> Self {
        Self { attachments: file.map(|file| [file]), ..self }
    }

    pub fn file(&self) -> Option<CreateAttachment> {
        self.attachments.clone().map(|[file]| file)
    }
}

/// serenity has no Label (18), which now holds each field (4) in place of a row.
pub fn modal(form: &FormScreen) -> Value {
    let field = |(key, label): &(&str, String)| json!({ "type": 18, "label": label, "component": { "type": 4, "custom_id": key, "style": 1 } });
    let fields: Value = form.fields.iter().map(field).collect();
    json!({ "custom_id": custom_id::write(form.submit), "title": form.title, "components": fields })
}

fn embed(panel: &Panel) -> CreateEmbed {
    let mut embed = CreateEmbed::new().description(&panel.body);
    if let Some(title) = &panel.title {
        embed = embed.title(title);
    }
    match panel.seat {
        Some(seat) => embed.colour(seat.colour()),
        None => embed,
    }
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => CreateActionRow::SelectMenu(select(menu)),
    }
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(custom_id::write(button.press)).label(&button.label).style(
        match button.tone {
            Tone::Main => ButtonStyle::Primary,
            Tone::Plain => ButtonStyle::Secondary,
            Tone::Danger => ButtonStyle::Danger,
        },
    )
}

fn select(menu: &Menu) -> CreateSelectMenu {
    let options = menu.items.iter().map(|(item, effect)| {
        CreateSelectMenuOption::new(item.to_string(), item.key()).description(effect)
    });
    let kind = CreateSelectMenuKind::String { options: options.collect() };
    CreateSelectMenu::new(custom_id::write(menu.press), kind)
        .placeholder(&menu.prompt)
        .min_values(menu.picks as u8)
        .max_values(menu.picks as u8)
}
