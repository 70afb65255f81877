//! The answer to a command.

use super::{
    Press, Screen, Tone, Voice,
    screen::joined,
    voice::{channel_link, say},
};
use crate::{
    app::{Outcome, Reply, Table},
    id::ChannelId,
    rules::{Format, Secret, Stage},
    solver::play::Hint,
    store::{Player, Settings},
};

impl Voice {
    pub fn outcome(self, outcome: &Outcome) -> Screen {
        let reply = match outcome {
            Ok(reply) => reply,
            Err(refusal) => return self.refusal(refusal),
        };
        let shown = |secret: &Secret| secret.expose().to_string();
        match reply {
            Reply::News(claim) => {
                Self { language: claim.notice.table.language, ..self }.notice(&claim.notice)
            }
            Reply::Watching(table) => {
                Screen { rows: Vec::new(), ping: None, ..self.table(table, false) }
            }
            Reply::Drafted(hand) => Screen::of(say!(self, "hand-set", items = self.hand(*hand))),
            Reply::Hidden { secret, table } => {
                Screen::of(say!(self, "secret-set", secret = shown(secret)))
                    .line(self.next_step(table))
            }
            Reply::MySecret(secret) => Screen::of(say!(self, "my-secret", secret = shown(secret))),
            Reply::Defended { item, secret, bluff } => {
                let key = if *bluff { "bluffed" } else { "defended" };
                Screen::of(say!(self, key, item = item.to_string(), secret = shown(secret)))
            }
            Reply::Form { form, which, digits } => {
                Screen::of(self.form(*form, *which, *digits).title)
            }
            Reply::Daily(report) => self.daily(report),
            Reply::Hint(hint) => self.hint(hint),
            Reply::Review(study) => self.review(study),
            Reply::Stats(profile) => self.profile(profile),
            Reply::Leaderboard(board) => self.leaderboard(board),
            Reply::Help => self.help(),
            Reply::ConfirmForget(user) => Screen::of(self.word("forget-confirm"))
                .buttons([self.button("button-forget", Press::Forget(*user), Tone::Danger)]),
            Reply::Forgotten => Screen::of(self.word("forgotten")),
            Reply::Settings(settings) => self.settings(*settings),
            Reply::RatingReset(user) => {
                Screen::of(say!(self, "rating-reset", player = self.name(Player::Member(*user))))
            }
        }
    }

    /// The answer to the button that moved a challenge to a thread.
    pub fn moved_to(self, thread: ChannelId) -> Screen {
        Screen::of(say!(self, "moved-to-thread", channel = channel_link(thread)))
    }

    fn next_step(self, table: &Table) -> Option<String> {
        let waiting = matches!(table.scene.stage, Stage::Hiding { .. });
        let key = if waiting { "secret-set-waiting" } else { "secret-set-begun" };
        table.venue.guild.map(|_| say!(self, key, channel = channel_link(table.venue.channel)))
    }

    fn hint(self, hint: &Hint) -> Screen {
        let few = (!hint.few.is_empty()).then(|| format!("`{}`", joined(&hint.few, " ")));
        Screen::of(say!(self, "hint-remaining", count = hint.remaining))
            .line(few)
            .line(say!(self, "hint-best", best = self.advised(hint.best)))
            .line(self.word("hint-marked"))
    }

    fn settings(self, Settings { terms, language }: Settings) -> Screen {
        let clock = terms.clock.unwrap_or_default();
        let terms = self.terms(Format::Duel { rules: terms.rules(), clock, first: None });
        let language = self.word(&format!("language-{}", language.map_or("auto", Into::into)));
        Screen::of(say!(self, "settings", terms = terms, language = language))
    }
}
