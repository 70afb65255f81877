//! What went wrong in a check, and what to do about it.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::discord::{
    rest::{Exchange, error_code},
    wire::UnreadableEvent,
};

pub const REPORT_IT: &str =
    "This is probably a fault in numeron. Please report it, with the output of --json.";
pub const CHECK_NETWORK: &str = "Check the network, DISCORD_API_URL if it is set, and Discord's \
                                 status page. Then try again.";
const WAIT_FOR_LIMIT: &str =
    "Discord is limiting this bot or this machine. Try again in ten minutes.";

/// The fields that are serialised go into bug reports. They must hold only this program's own
/// words, and never a token, name, id, path or address.
#[derive(Debug, Default, Serialize)]
pub struct Failure {
    pub problem: String,
    pub advice: &'static str,
    /// The sample screen that was being sent, as `group/name`.
    pub sample: Option<String>,
    pub route: Option<String>,
    pub http_status: Option<u16>,
    /// Discord's JSON error code, or the gateway's close code.
    pub code: Option<u32>,
    pub refused_fields: Vec<String>,
    /// The underlying error, which only the terminal shows.
    #[serde(skip)]
    pub cause: Option<String>,
    /// If this is set, the terminal shows it in place of all the other fields.
    #[serde(skip)]
    pub full_text: Option<String>,
}

impl Failure {
    pub fn new(problem: impl Into<String>, advice: &'static str) -> Box<Self> {
        Box::new(Self { problem: problem.into(), advice, ..Self::default() })
    }

    pub fn of_unreadable(event: &UnreadableEvent) -> Box<Self> {
        let mut failure =
            Self::new(format!("The bot cannot read the event {}", event.name), REPORT_IT);
        (failure.route, failure.refused_fields) =
            (Some("gateway".into()), vec![event.field.clone()]);
        failure
    }

    /// Whether Discord is out of reach or limits the bot, so that further requests would fail too.
    pub fn is_outage(&self) -> bool {
        [CHECK_NETWORK, WAIT_FOR_LIMIT].contains(&self.advice)
    }

    pub fn caused_by(mut self: Box<Self>, cause: impl Display) -> Box<Self> {
        self.cause = Some(cause.to_string());
        self
    }

    /// Names the request that is to blame, and advises by its response. That is the first request
    /// which no retry has made good, or else the last one.
    pub fn during(mut self: Box<Self>, exchanges: &[Exchange]) -> Box<Self> {
        let last_attempt =
            |first: &Exchange| exchanges.iter().rfind(|other| other.route == first.route);
        let failed = exchanges.iter().filter_map(last_attempt).find(|last| !last.is_success());
        if let Some(exchange) = failed.or(exchanges.last()) {
            self.route = Some(exchange.route.clone());
            self.http_status = exchange.status.map(|status| status.as_u16());
            self.code = exchange.code;
            self.refused_fields = exchange.refused_fields.clone();
        }
        if failed.is_some() {
            self.advice = advice(self.http_status, self.code);
        }
        self
    }
}

fn advice(status: Option<u16>, code: Option<u32>) -> &'static str {
    use error_code::*;
    match (status, code) {
        (_, Some(MISSING_ACCESS | MISSING_PERMISSIONS)) => {
            "Invite the bot with the link that `numeron doctor` prints, and check that the \
             channel's settings take none of its permissions away."
        }
        (_, Some(UNKNOWN_CHANNEL | THREAD_ARCHIVED | THREAD_LOCKED)) => {
            "The channel or the thread was deleted or closed during the run. Try again."
        }
        (_, Some(CANNOT_DM | NO_MUTUAL_SERVERS)) => {
            "Allow direct messages in this server's privacy settings, and try again."
        }
        (_, Some(UNKNOWN_INTERACTION | ALREADY_ACKNOWLEDGED)) => {
            "The answer took over three seconds, or another program with this token answered \
             first. Stop any such program, and try again."
        }
        (_, Some(BLOCKED_BY_CLOUDFLARE)) | (Some(403), None) | (Some(429), _) => WAIT_FOR_LIMIT,
        (Some(401), None) => "Reset the token in the developer portal, and set DISCORD_TOKEN.",
        (None | Some(500..), _) => CHECK_NETWORK,
        _ => REPORT_IT,
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(text) = &self.full_text {
            return f.write_str(text);
        }
        write!(f, "{}", self.problem)?;
        let response = [
            self.route.clone(),
            self.http_status.map(|status| format!("HTTP {status}")),
            self.code.map(|code| format!("Discord's code {code}")),
        ];
        let response = Vec::from_iter(response.into_iter().flatten()).join(", ");
        let request = Some(&response).filter(|text| !text.is_empty());
        let labelled = (self.sample.iter().map(|sample| ("Sample", sample)))
            .chain(request.map(|request| ("Request", request)))
            .chain(self.refused_fields.iter().map(|field| ("Refused", field)))
            .chain(self.cause.iter().map(|cause| ("Cause", cause)));
        for (label, text) in labelled {
            write!(f, "\n{label}: {text}")?;
        }
        write!(f, "\n{}", self.advice)
    }
}
