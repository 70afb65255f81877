//! What the server knows of one browser: who is there, and which page is open.

use std::{collections::HashMap, num::NonZeroU64, sync::Arc, time::Duration};

use futures_util::future::join_all;
use jiff::Timestamp;

use super::{
    Site,
    hub::{Bell, Interest},
    limits::{Address, Slot},
    pages::Opened,
    presence::Presence,
    prose::Speaker,
    wire::{Answer, Ask, Route},
};
use crate::{
    app::{Caller, Refusal, SeatRefusal},
    chat::present::{Medium, Voice},
    model::{GuildId, Language, Name, Pass, PlayerId, Room, RoomId, RoomKind, SignIn},
    rules::{Denied, Illegal},
};

/// A page waits no longer for Discord to name somebody.
const NAME_PATIENCE: Duration = Duration::from_millis(1500);

pub struct Visit {
    pub site: Arc<Site>,
    pub bell: Arc<Bell>,
    pub address: Address,
    pub slot: Slot,
    pub language: Language,
    pub session: Option<Session>,
    pub open: Option<(u32, Opened)>,
    /// Of those on the open page. Each is looked up once, so that no move waits for a name.
    pub names: HashMap<PlayerId, String>,
}

pub struct Session {
    pub pass: Pass,
    pub sign_in: SignIn,
    pub _interest: Interest,
    pub _presence: Option<Presence>,
}

/// Why a request changed nothing.
#[derive(Clone, Copy, derive_more::From)]
pub enum Snag {
    #[from(Refusal, SeatRefusal)]
    Refused(Refusal),
    #[from]
    Web(WebRefusal),
}

#[derive(Clone, Copy, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WebRefusal {
    SignIn,
    NoGuests,
    TooManyGuests,
    TooManyTabs,
    Name,
    LinkSpent,
    Unverified,
    /// A link that opens nothing.
    NoSuchPage,
    /// What the page itself would never send.
    Malformed,
    TooManyClues,
    /// Only the chat knows whether the player is still in that channel.
    RematchInChat,
}

impl Visit {
    pub fn new(site: Arc<Site>, bell: Arc<Bell>, address: Address, slot: Slot) -> Self {
        let (language, session, open, names) = Default::default();
        Self { site, bell, address, slot, language, session, open, names }
    }

    pub async fn answer(&mut self, id: u32, ask: Ask) -> Result<Answer, Snag> {
        match ask {
            Ask::Ping => {}
            // A page from the cache catches up by itself once the database is back.
            Ask::Open { .. } => drop(self.site.app.overtake_peers().await),
            _ => self.site.app.overtake_peers().await?,
        }
        match ask {
            Ask::Ping => Ok(Answer::Done {}),
            Ask::Hello { language, pass } => self.hello(language.0, pass).await,
            Ask::Open { route } => self.open(id, route).await,
            Ask::Guest { name } => self.admit_guest(&name).await,
            Ask::Redeem { link } => self.redeem(&link).await,
            Ask::Activity { code, instance } => self.verify(&code, &instance).await,
            Ask::SignOut => self.sign_out().await,
            Ask::Forget => {
                Ok(self.site.app.forget(&self.caller()?).await.map(|()| Answer::Done {})?)
            }
            Ask::Start { nonce, start } => self.start(&nonce, start).await,
            Ask::Game { game, deed } => self.act(game.0, deed).await,
        }
    }

    async fn open(&mut self, id: u32, route: Route) -> Result<Answer, Snag> {
        (self.open, self.names) = Default::default();
        self.open = Some((id, Opened::new(self, route)?));
        self.refresh().await
    }

    pub fn open_id(&self) -> Option<u32> {
        self.open.as_ref().map(|&(id, _)| id)
    }

    /// The open page as it is now.
    pub async fn refresh(&mut self) -> Result<Answer, Snag> {
        let (id, mut opened) = self.open.take().ok_or(WebRefusal::Malformed)?;
        let page = opened.show(self).await;
        self.open = Some((id, opened));
        Ok(Answer::Page(Box::new(page?)))
    }

    pub fn refusal(&self, snag: Snag) -> Answer {
        let speaker = self.speaker();
        let why = match snag {
            Snag::Refused(refusal) => speaker.voice.refusal(refusal),
            Snag::Web(cause) => speaker.voice.word(&format!("web-{}", <&str>::from(cause))),
        };
        let stale = matches!(
            snag,
            Snag::Refused(
                Refusal::Seat(SeatRefusal::Stale)
                    | Refusal::Rules(
                        Denied::HandStands
                            | Denied::SecretStands
                            | Denied::OutOfPlace
                            | Denied::Illegal(Illegal::GameOver)
                    )
            )
        );
        Answer::Refused { why: speaker.say(&why), stale }
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.session.as_ref().map(|it| it.sign_in.player)
    }

    /// The channel of the Activity, if that is where the page is.
    pub fn room(&self) -> Option<Room> {
        self.session.as_ref()?.sign_in.room
    }

    /// The same, or else a room that has no games.
    pub fn whereabouts(&self) -> Room {
        self.room().unwrap_or(Room::new(RoomId(NonZeroU64::MIN), RoomKind::Local))
    }

    /// Counts against the player's limit.
    pub fn caller(&self) -> Result<Caller, Snag> {
        let player = self.player().ok_or(WebRefusal::SignIn)?;
        Ok(self.site.app.gate.admit(player, self.language, None)?)
    }

    pub fn speaker(&self) -> Speaker<'_> {
        let voice = Voice::new(self.language, Medium::Web, Timestamp::now());
        Speaker { voice, names: &self.names, format: None }
    }

    /// Sees to it that the speaker can name these people.
    pub async fn meet(&mut self, people: Vec<PlayerId>, server: Option<GuildId>) {
        let strangers =
            Vec::from_iter(people.into_iter().filter(|it| !self.names.contains_key(it)));
        let names = join_all(strangers.iter().map(|&it| self.name_of(it, server))).await;
        for (person, name) in strangers.into_iter().zip(names) {
            let name = name
                .map_or_else(|| Voice::word_in(self.language, "name-player"), |it| it.raw().into());
            self.names.insert(person, name);
        }
    }

    async fn name_of(&self, person: PlayerId, server: Option<GuildId>) -> Option<Name> {
        let PlayerId::Discord(user) = person else {
            return self.site.app.passes.guest_name(person).await.ok()?;
        };
        let name = self.site.directory.as_ref()?.name(user, server);
        Name::new(&tokio::time::timeout(NAME_PATIENCE, name).await.ok()??)
    }
}
