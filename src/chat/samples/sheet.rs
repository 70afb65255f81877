//! Collects the samples of one group in one language.

use std::fmt::{Debug, Display};

use heck::ToKebabCase;

use super::{
    data::{AKI, ROOM, context},
    sample::{Content, Group, Sample},
};
use crate::{
    chat::{
        Outcome, Problem, Reply, TournamentReply,
        layout::{FormScreen, Screen, ScreenContext},
        screens,
    },
    service::{
        Language, Room,
        commit::{Announcement, Topic, TournamentNews},
        games::{ChatPlace, GameView},
        tournaments::Tournament,
    },
    view::Localiser,
};

pub struct Sheet {
    pub ctx: ScreenContext,
    pub loc: Localiser,
    group: Group,
    samples: Vec<Sample>,
}

impl Sheet {
    pub fn new(language: Language, group: Group) -> Self {
        let ctx = context(language);
        Self { ctx, loc: ctx.loc, group, samples: Vec::new() }
    }

    pub fn into_samples(self) -> Vec<Sample> {
        self.samples
    }

    pub fn add(&mut self, name: impl Display, content: Content) {
        self.samples.push(Sample { group: self.group, name: name.to_string(), content });
    }

    pub fn screen(&mut self, name: impl Display, screen: Screen) {
        self.add(name, Content::Message(Box::new(screen)));
    }

    pub fn form(&mut self, name: impl Display, form: FormScreen) {
        self.add(name, Content::Form(form));
    }

    /// Adds the answer to a command that Aki gave in this room.
    pub fn outcome_in(&mut self, room: Room, name: impl Display, outcome: &Outcome) {
        let ctx = ScreenContext { loc: self.loc.read_by(AKI), ..self.ctx };
        self.screen(name, screens::outcome(ctx, room, outcome));
    }

    pub fn reply(&mut self, name: impl Display, reply: Reply) {
        self.outcome_in(ROOM, name, &Ok(reply));
    }

    pub fn problem(&mut self, name: impl Display, problem: impl Into<Problem>) {
        self.outcome_in(ROOM, name, &Err(problem.into()));
    }

    /// The game's first place, in the sheet's language.
    pub fn place_of(&self, game_view: &GameView) -> ChatPlace {
        let room = game_view.places.first().map_or(ROOM, |place| place.room);
        ChatPlace { room, language: self.loc.language }
    }

    pub fn notice(&mut self, name: impl Display, topic: Topic, game_view: &GameView) {
        let place = self.place_of(game_view);
        self.screen(name, screens::game::notice(self.ctx.at(place), place, topic, game_view));
    }

    /// Adds the public message that announces the game's latest step.
    pub fn game(&mut self, name: impl Display, game_view: &GameView) {
        self.notice(name, Topic::Progress, game_view);
    }

    pub fn tournament_reply(&mut self, name: impl Display, reply: TournamentReply) {
        self.reply(name, Reply::Tournament(reply));
    }

    pub fn standings(&mut self, name: impl Display, tournament: &Tournament) {
        self.screen(name, screens::tournament::standings(self.ctx, tournament, 0));
    }

    pub fn tournament_news(
        &mut self,
        name: impl Display,
        tournament: &Tournament,
        news: impl Into<TournamentNews>,
    ) {
        let announcement = self.announcement();
        let screen = screens::tournament::news(self.loc, tournament, &news.into(), &announcement);
        self.screen(name, screen);
    }

    /// An announcement that Aki's command caused. A screen reads only its room and its author.
    pub fn announcement(&self) -> Announcement {
        super::data::announcement(self.loc.language)
    }
}

/// Names a sample after the value that it shows, such as `seat-not-seated` for `Seat(NotSeated)`.
pub fn named(value: impl Debug) -> String {
    format!("{value:?}").to_kebab_case()
}
