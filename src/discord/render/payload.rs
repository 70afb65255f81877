//! Converts screens into the JSON bodies of Discord's messages and forms.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use serenity::{
    builder::{
        CreateActionRow, CreateAllowedMentions, CreateAttachment, CreateButton, CreateEmbed,
        CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    },
    model::{
        application::ButtonStyle,
        channel::{ChannelType, MessageFlags},
    },
};

use super::{custom_id, markdown::markdown};
use crate::{
    chat::layout::{
        Button, ChannelMenu, Choice, Field, FormScreen, Menu, Panel, Row, Screen, Tone,
    },
    service::{PlayerId, commit::MessageKind},
    view::{RichText, picture::seat_colour},
};

// These are Discord's numbers for the components of a form.
const STRING_SELECT: u8 = 3;
const TEXT_INPUT: u8 = 4;
const TEXT_DISPLAY: u8 = 10;
const LABEL: u8 = 18;
const SHORT_TEXT_STYLE: u8 = 1;

/// The body of a new message, an answer or an edit. All three share this type, so that none can be
/// sent without `allowed_mentions`.
#[derive(Clone, Serialize)]
pub struct Payload {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<Vec<CreateEmbed>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    components: Option<Vec<CreateActionRow>>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "numbered")]
    attachments: Vec<CreateAttachment>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Clone, Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl Payload {
    pub fn of(screen: &Screen) -> Self {
        Self {
            content: Some(markdown(&screen.text)),
            embeds: Some(screen.panels.iter().map(embed).collect()),
            components: Some(screen.rows.iter().map(row).collect()),
            attachments: screen
                .files
                .iter()
                .map(|file| CreateAttachment::bytes(&*file.bytes, file.name))
                .collect(),
            ..Self::unchanged(&screen.pings)
        }
    }

    /// An edit that changes nothing yet. `pings` must be the players whom the message pinged, so
    /// that the edit neither adds mentions nor removes any.
    pub fn unchanged(pings: &[PlayerId]) -> Self {
        let users = pings.iter().filter_map(|person| person.on_discord()).map(|user| user.0);
        Self {
            content: None,
            embeds: None,
            components: None,
            allowed_mentions: CreateAllowedMentions::new().users(users),
            flags: None,
            attachments: Vec::new(),
            nonce: None,
        }
    }

    pub fn private_if(self, private: bool) -> Self {
        Self { flags: private.then_some(MessageFlags::EPHEMERAL), ..self }
    }

    /// Makes the message safe to retry: for a few minutes, Discord posts only one channel message
    /// for each nonce.
    pub fn with_nonce(self, nonce: String) -> Self {
        Self { nonce: Some(Nonce { nonce, enforce_nonce: true }), ..self }
    }

    pub fn with_attachment(self, file: Option<CreateAttachment>) -> Self {
        Self { attachments: file.into_iter().collect(), ..self }
    }

    /// Attaches the picture, and shows it at the foot of the first embed. So the order of the screen's
    /// panels decides where it stands.
    pub fn with_picture_in_first_panel(mut self, file: Option<CreateAttachment>) -> Self {
        let first = self.embeds.as_mut().and_then(|embeds| embeds.first_mut());
        if let Some((embed, file)) = first.zip(file.as_ref()) {
            *embed = embed.clone().attachment(&file.filename);
        }
        self.with_attachment(file)
    }

    pub fn files(&self) -> Vec<CreateAttachment> {
        self.attachments.clone()
    }
}

/// The short text that replaces a game's message once that message is outdated.
pub struct FoldedText(Box<str>);

impl FoldedText {
    pub fn new(text: &RichText) -> Self {
        Self(markdown(text).into())
    }

    /// The kind of message that the screen is, and the text that it folds to. Returns `None` for a
    /// screen that is never folded.
    pub fn of(screen: &Screen) -> Option<(MessageKind, Self)> {
        screen.fold.as_ref().map(|fold| (fold.kind, Self::new(&fold.text)))
    }

    /// The edit that folds a message which pinged these players.
    pub fn into_payload(self, pings: Box<[PlayerId]>) -> Payload {
        Payload { content: Some(self.0.into()), ..Payload::of(&Screen::default().pinging(pings)) }
    }
}

/// Lists the attachments. An attachment's id is its index among the files that are uploaded with
/// the message.
fn numbered<S: Serializer>(files: &[CreateAttachment], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(
        files.iter().enumerate().map(|(id, file)| json!({ "id": id, "filename": file.filename })),
    )
}

/// The body of a form. It is written by hand, because serenity has neither the Label nor the Text
/// Display component.
pub fn modal_body(form: &FormScreen) -> Value {
    let field = |Field { key, label, choices }: &Field| {
        let input = match &choices[..] {
            [] => json!({ "type": TEXT_INPUT, "custom_id": key, "style": SHORT_TEXT_STYLE }),
            _ => json!({ "type": STRING_SELECT, "custom_id": key, "options": options(choices) }),
        };
        json!({ "type": LABEL, "label": label, "component": input })
    };
    let context =
        form.context.iter().map(|text| json!({ "type": TEXT_DISPLAY, "content": markdown(text) }));
    let parts: Value = context.chain(form.fields.iter().map(field)).collect();
    json!({ "custom_id": custom_id::write(form.submit), "title": form.title, "components": parts })
}

fn embed(panel: &Panel) -> CreateEmbed {
    let mut embed = CreateEmbed::new().description(markdown(&panel.body));
    if let Some(title) = &panel.title {
        embed = embed.title(markdown(title));
    }
    match panel.seat {
        Some(seat) => embed.colour(seat_colour(seat)),
        None => embed,
    }
}

fn row(row: &Row) -> CreateActionRow {
    match row {
        Row::Buttons(buttons) => CreateActionRow::Buttons(buttons.iter().map(button).collect()),
        Row::Menu(menu) => CreateActionRow::SelectMenu(select(menu)),
        Row::Channels(menu) => CreateActionRow::SelectMenu(channel_select(menu)),
    }
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(custom_id::write(button.press)).label(&button.label).style(
        match button.tone {
            Tone::Main => ButtonStyle::Primary,
            Tone::Plain => ButtonStyle::Secondary,
            Tone::Good => ButtonStyle::Success,
            Tone::Danger => ButtonStyle::Danger,
        },
    )
}

fn select(menu: &Menu) -> CreateSelectMenu {
    let kind = CreateSelectMenuKind::String { options: options(&menu.choices) };
    CreateSelectMenu::new(custom_id::write(menu.press), kind)
        .placeholder(&menu.prompt)
        .min_values(menu.picks as u8)
        .max_values(menu.picks as u8)
}

fn channel_select(menu: &ChannelMenu) -> CreateSelectMenu {
    let kind = CreateSelectMenuKind::Channel {
        channel_types: Some(vec![ChannelType::Text, ChannelType::News]),
        default_channels: menu.chosen.map(|channel| vec![channel.0.into()]),
    };
    CreateSelectMenu::new(custom_id::write(menu.press), kind)
        .placeholder(&menu.prompt)
        .min_values(0)
        .max_values(1)
}

fn options(choices: &[Choice]) -> Vec<CreateSelectMenuOption> {
    let option = |Choice { value, label, description, chosen }: &Choice| {
        let option = CreateSelectMenuOption::new(label, value).default_selection(*chosen);
        description.iter().fold(option, CreateSelectMenuOption::description)
    };
    choices.iter().map(option).collect()
}
