//! What the bot would send to show a sample.

use serde_json::Value;

use crate::{
    chat::samples::{Content, Sample},
    discord::render::{FoldedText, Payload, modal_body},
    view::picture::Picture,
};

pub enum SampleRequest<'a> {
    Message {
        body: Box<Payload>,
        /// The picture that is drawn and attached.
        picture: Option<&'a Picture>,
        /// The edit that shortens the message once its game has moved on.
        fold: Option<Box<Payload>>,
    },
    Form(Value),
    /// A new thread with this name.
    Thread(&'a str),
}

impl<'a> SampleRequest<'a> {
    pub fn of(sample: &'a Sample) -> Self {
        match &sample.content {
            Content::Message(screen) => Self::Message {
                body: Box::new(Payload::of(screen)),
                picture: screen.picture.as_ref(),
                fold: FoldedText::of(screen)
                    .map(|(_, text)| Box::new(text.into_payload(screen.pings.clone().into()))),
            },
            Content::Form(form) => Self::Form(modal_body(form)),
            Content::ThreadName(name) => Self::Thread(name),
        }
    }
}
