//! What the bot needs to be allowed in a server.

use serenity::model::Permissions;

/// The invite link asks for these.
pub const REQUESTED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS);

/// What any member may be trusted with. A role with more carries powers.
pub const ORDINARY: Permissions = REQUESTED
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::CHANGE_NICKNAME)
    .union(Permissions::CONNECT)
    .union(Permissions::CREATE_INSTANT_INVITE)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::REQUEST_TO_SPEAK)
    .union(Permissions::SPEAK)
    .union(Permissions::STREAM)
    .union(Permissions::USE_APPLICATION_COMMANDS)
    .union(Permissions::USE_EXTERNAL_EMOJIS)
    .union(Permissions::USE_EXTERNAL_STICKERS)
    .union(Permissions::USE_VAD);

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

/// The same for a tournament, with its threads and its pictures.
pub fn missing_in_a_hall(held: Permissions) -> Vec<&'static str> {
    let more = [
        (Permissions::CREATE_PUBLIC_THREADS, "threads"),
        (Permissions::SEND_MESSAGES_IN_THREADS, "send-in-threads"),
        (Permissions::ATTACH_FILES, "attach"),
    ];
    let more = more.into_iter().filter(|&(one, _)| !allows(held, one)).map(|(_, key)| key);
    missing(held, false).into_iter().chain(more).collect()
}
