//! The files of a multipart request, and the fields of the message that refer to them.

use serde_json::Value;

use super::{
    Refused,
    field::{Field, list, snowflake},
};

const LARGEST_FILE: usize = 10 << 20;
const LARGEST_REQUEST: usize = 25 << 20;
const PICTURE_ENDINGS: [&str; 5] = [".png", ".jpg", ".jpeg", ".webp", ".gif"];

/// A part of a multipart request, other than its JSON.
pub struct Upload {
    /// The part's name, such as `files[0]`.
    pub part: String,
    pub filename: Option<String>,
    pub size: usize,
}

impl Upload {
    fn id(&self) -> Option<u64> {
        self.part.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()
    }
}

pub fn check_sizes(uploads: &[Upload]) -> Result<(), Refused> {
    let sizes = || uploads.iter().map(|upload| upload.size);
    let fits =
        sizes().all(|size| size <= LARGEST_FILE) && sizes().sum::<usize>() <= LARGEST_REQUEST;
    if fits { Ok(()) } else { Err(Refused::TooLarge) }
}

/// `attached` lists the attachments that the message will have, with those that an edit keeps.
pub fn check(message: &Field, uploads: &[Upload], attached: &Value) {
    let files = message.get("files");
    files.require(uploads.len() <= 10, "Must be 10 or fewer in length.");
    for (index, upload) in uploads.iter().enumerate() {
        let is_new = uploads[..index].iter().all(|earlier| earlier.part != upload.part);
        files.require(upload.id().is_some() && is_new, "Each file needs its own number.");
        files.require(upload.filename.is_some(), "Each file needs a name.");
    }

    let attachments = message.get("attachments");
    attachments.count(0..=10);
    attachments.distinct_by("id");
    for attachment in attachments.items() {
        // The bot never learns the id of a stored attachment, so each id must be an upload's.
        let id = attachment.get("id");
        let is_uploaded = |id| uploads.iter().any(|upload| upload.id() == Some(id));
        id.require(snowflake(id.value).is_some_and(is_uploaded), "Must be a file's number.");
        attachment.get("filename").text(1..=1024);
        attachment.get("description").text(0..=1024);
    }

    let is_attached = |name: &str| {
        uploads.iter().any(|upload| upload.filename.as_deref() == Some(name))
            || list(attached).iter().any(|attachment| attachment["filename"] == name)
    };
    for embed in message.get("embeds").items() {
        for picture in [embed.get("image"), embed.get("thumbnail")] {
            let url = picture.get("url");
            if let Some(name) = url.value.as_str().and_then(|url| url.strip_prefix("attachment://"))
            {
                let is_picture = PICTURE_ENDINGS.iter().any(|ending| name.ends_with(ending));
                url.require(is_picture && is_attached(name), "Must name an attached picture.");
            }
        }
    }
}
