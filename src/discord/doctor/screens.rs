//! Posts sample screens in the doctor's thread, edits them as the bot would, and deletes them.

use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::{
    failure::{Failure, REPORT_IT},
    report::Outcome,
    requests::Checked,
    thread::{QuietMessage, TestThread, new_nonce},
};
use crate::{
    chat::samples::Sample,
    discord::{
        render::{Payload, Pictures},
        rest::{Priority, error_code},
        samples::SampleRequest,
    },
    rules::BySeat,
    service::{Player, PlayerId, RoomId, UserId},
    view::picture::Picture,
};

pub struct SamplePoster<'a> {
    pub thread: &'a TestThread,
    pub pictures: &'a Pictures,
    pub bot: UserId,
    pub stop: &'a CancellationToken,
}

impl SamplePoster<'_> {
    /// An invalid body does not keep the other samples from being tried. Any other failure does,
    /// since it would only be repeated.
    pub async fn try_all(&self, samples: &[Sample]) -> Outcome {
        let mut failures = Vec::new();
        for sample in samples {
            if self.stop.is_cancelled() {
                return if failures.is_empty() {
                    Outcome::INTERRUPTED
                } else {
                    Outcome::Failed(failures)
                };
            }
            let Err(mut failure) = self.try_one(sample).await else { continue };
            failure.sample = Some(format!("{}/{}", sample.group, sample.name));
            let is_about_sample = failure.code == Some(error_code::INVALID_FORM_BODY);
            failures.push(*failure);
            if !is_about_sample {
                break;
            }
        }
        match failures.is_empty() {
            true => Outcome::Passed(format!("{} posted and edited", samples.len())),
            false => Outcome::Failed(failures),
        }
    }

    async fn try_one(&self, sample: &Sample) -> Checked<()> {
        let SampleRequest::Message { body, picture, fold } = SampleRequest::of(sample) else {
            return Err(Failure::new("A sample that is no message was chosen", REPORT_IT));
        };
        let (mut first, mut edits) = (*body, Vec::new());
        if let Some(picture) = picture {
            let file = self
                .pictures
                .draw(&self.naming_the_bot(picture), "sample.png", Priority::Ordinary)
                .await;
            let file =
                Some(file.ok_or_else(|| Failure::new("A picture was not drawn", REPORT_IT))?);
            // The bot edits a chart into an embed. It posts a podium with its message, and adds a
            // result's picture by an edit.
            if picture.is_asked_for() {
                edits.push(first.clone().with_picture_in_first_panel(file));
            } else {
                first = first.with_attachment(file.clone());
                edits.push(Payload::unchanged(&[]).with_attachment(file));
            }
        }
        edits.extend(fold.map(|fold| *fold));
        if edits.is_empty() {
            edits.push(first.clone());
        }
        let channel = self.thread.channel.id;
        let first = disarmed(&first.with_nonce(new_nonce()), channel);
        let id = self.thread.send(self.thread.id, &first).await?;
        for edit in edits {
            self.thread.edit(id, &disarmed(&edit, channel)).await?;
        }
        self.thread.discard(id).await;
        Ok(())
    }

    /// The samples' players and server do not exist, so Discord is asked for the bot's name instead.
    fn naming_the_bot(&self, picture: &Picture) -> Picture {
        let mut picture = picture.clone();
        picture.server = Some(self.thread.channel.guild);
        picture.players = BySeat::from_fn(|_| Player::Person(PlayerId::Discord(self.bot)));
        picture
    }
}

/// Writes each control's id in capitals. That keeps its length, and a running bot refuses it as
/// stale. A menu's preselected channel, which does not exist, is replaced by `channel`.
fn disarmed(payload: &Payload, channel: RoomId) -> QuietMessage {
    fn items<'a>(
        parent: &'a mut Value,
        key: &str,
    ) -> impl Iterator<Item = &'a mut Value> + use<'a> {
        parent.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
    }
    let mut message = QuietMessage::new(payload);
    for control in items(&mut message.body, "components").flat_map(|row| items(row, "components")) {
        if let Some(Value::String(id)) = control.get_mut("custom_id") {
            id.make_ascii_uppercase();
        }
        for preselected in items(control, "default_values") {
            preselected["id"] = channel.to_string().into();
        }
    }
    message
}
