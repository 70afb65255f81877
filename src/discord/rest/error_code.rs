//! The JSON error codes of Discord's API that the bot acts on.

pub const UNKNOWN_CHANNEL: u32 = 10003;
pub const UNKNOWN_MEMBER: u32 = 10007;
pub const UNKNOWN_MESSAGE: u32 = 10008;
pub const UNKNOWN_USER: u32 = 10013;
pub const UNKNOWN_INTERACTION: u32 = 10062;
pub const OPENING_DMS_TOO_FAST: u32 = 40003;
/// The interaction has already had its one response.
pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
/// The network in front of Discord has refused the request.
pub const BLOCKED_BY_CLOUDFLARE: u32 = 40333;
pub const MISSING_ACCESS: u32 = 50001;
/// The user has closed their DMs, or has blocked the bot.
pub const CANNOT_DM: u32 = 50007;
pub const MISSING_PERMISSIONS: u32 = 50013;
pub const INVALID_FORM_BODY: u32 = 50035;
pub const THREAD_ARCHIVED: u32 = 50083;
pub const NO_MUTUAL_SERVERS: u32 = 50278;
pub const THREAD_LOCKED: u32 = 160005;
