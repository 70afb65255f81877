//! What the bot needs to be allowed in a server.

use serenity::model::Permissions;

/// The invite link asks for these.
pub const REQUESTED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS);

pub fn allows(held: Permissions, wanted: Permissions) -> bool {
    held.administrator() || held.contains(wanted)
}

/// The keys of the permissions without which a game could not be announced.
pub fn missing(held: Permissions, in_thread: bool) -> Vec<&'static str> {
    let send = if in_thread {
        (Permissions::SEND_MESSAGES_IN_THREADS, "send-in-threads")
    } else {
        (Permissions::SEND_MESSAGES, "send")
    };
    let needed = [(Permissions::VIEW_CHANNEL, "view"), send, (Permissions::EMBED_LINKS, "embed")];
    needed.into_iter().filter(|&(one, _)| !allows(held, one)).map(|(_, key)| key).collect()
}
