//! Chooses the words of every message that the bot sends on Discord.

use jiff::Timestamp;
use reqwest::Url;

use super::payload::FoldedText;
use crate::{
    chat::{
        DareForm, DareReply, Form, Origin, Outcome, Problem, Reply,
        layout::{FormScreen, Screen, ScreenContext, WebOffer},
        screens,
    },
    discord::place::{place_for_answer, place_for_room},
    service::{
        App, Language, Refusal, RoomId, UserId,
        commit::{Announcement, MessageKind, Topic},
        dares::Dare,
        games::{ChatPlace, GameUpdate, GameView, SeatView},
        queue::{EndedSearch, OwedDm},
        solo::DueReminder,
        tournaments::Tournament,
        training::TaskView,
    },
    view::{Localiser, Medium, Span},
};

/// Builds screens with the settings that apply to the whole bot.
pub struct Renderer {
    pub bot_user: UserId,
    /// Whether players can open the web board inside Discord, as an Activity.
    pub has_activity: bool,
    pub board_url: Option<Url>,
    pub privacy_url: Option<Url>,
}

/// The text of a message that takes no arguments, such as a slash command's description.
pub fn translate(language: Language, key: &str) -> String {
    Localiser::plain_in(language, key)
}

impl Renderer {
    /// The screen for a command's outcome.
    pub fn outcome(&self, origin: Origin, outcome: &Outcome) -> Screen {
        screens::outcome(self.for_origin(origin), origin.room, outcome)
    }

    /// The screen for a command's outcome, with the line that only this front end can add: a link
    /// or a warning about slowmode.
    pub fn outcome_with_footer(&self, origin: Origin, outcome: &Outcome) -> Screen {
        let loc = self.for_origin(origin).loc;
        self.outcome(origin, outcome).line(match outcome {
            Ok(Reply::Help(_)) => {
                self.privacy_url.as_ref().map(|url| screens::help::privacy_link(loc, url.as_str()))
            }
            Ok(Reply::Link(link)) => self
                .board_url
                .as_ref()
                .map(|url| Span::Link(format!("{url}{}", link.fragment())).into()),
            Ok(Reply::Dare(DareReply::Link(dare))) => self
                .board_url
                .as_ref()
                .map(|url| Span::Link(format!("{url}#/dare/{}/{}", dare.id, dare.key)).into()),
            Ok(Reply::News(GameUpdate { game_view, .. })) => {
                let loc = self.for_place(place_for_answer(game_view, origin)).loc;
                screens::game::slowmode_caution(loc, game_view, origin.slowmode)
            }
            _ => None,
        })
    }

    /// The screen for a problem with an interaction whose room is not known.
    pub fn problem(&self, language: Language, problem: Problem) -> Screen {
        screens::problem::explain(self.context(language).loc, &problem)
    }

    /// The screen that replaces a private message once the move made from it has been announced in
    /// the room.
    pub fn move_sent(&self, origin: Origin, game_view: &GameView) -> Screen {
        screens::game::move_sent(self.for_origin(origin), game_view)
    }

    pub fn form(&self, origin: Origin, form: Form, view: &SeatView) -> FormScreen {
        screens::game::form(self.for_origin(origin).loc, form, view)
    }

    pub fn training_form(&self, origin: Origin, task: &TaskView) -> FormScreen {
        screens::training::form(self.for_origin(origin).loc, task)
    }

    pub fn dare_form(&self, origin: Origin, form: DareForm) -> FormScreen {
        screens::dare::form(self.for_origin(origin).loc, form)
    }

    /// The dare's public message.
    pub fn dare(&self, dare: &Dare) -> Screen {
        screens::dare::message(self.context(dare.language), dare)
    }

    pub fn search_end(&self, language: Language, search: &EndedSearch) -> Screen {
        screens::queue::ended(self.context(language).loc, search.end, search.wish)
    }

    pub fn search_dm(&self, language: Language, owed: OwedDm) -> Screen {
        screens::queue::dm(self.context(language), owed)
    }

    pub fn moved_to_thread(&self, origin: Origin, thread: RoomId) -> Screen {
        screens::moved_to_thread(self.for_origin(origin).loc, thread)
    }

    pub fn notice(&self, place: ChatPlace, topic: Topic, game_view: &GameView) -> Screen {
        screens::game::notice(self.for_place(place), place, topic, game_view)
    }

    /// The screen for a move that is announced after a later move of the same game.
    pub fn late_notice(&self, place: ChatPlace, game_view: &GameView) -> Screen {
        screens::game::late_notice(self.for_place(place).loc, game_view)
    }

    pub fn dm_notice(
        &self,
        language: Language,
        place: ChatPlace,
        topic: Topic,
        game_view: &GameView,
    ) -> Screen {
        screens::game::notice(self.context(language).in_room(place.room), place, topic, game_view)
    }

    /// The DM for a notice that the game's channel refused.
    pub fn redirected_notice(
        &self,
        language: Language,
        place: ChatPlace,
        topic: Topic,
        game_view: &GameView,
    ) -> Screen {
        screens::game::redirected_notice(
            self.context(language).in_room(place.room),
            place,
            topic,
            game_view,
        )
    }

    /// The short text that replaces a message in `room` once the game has moved on. Returns `None`
    /// for a game that is played on the web alone.
    pub fn folded(
        &self,
        room: RoomId,
        game_view: &GameView,
        kind: MessageKind,
    ) -> Option<FoldedText> {
        let place = place_for_room(game_view, room)?;
        Some(FoldedText::new(&screens::game::folded(self.for_place(place).loc, game_view, kind)))
    }

    /// Reads what the announcement is about, and builds its screen. Returns `None` if there is
    /// nothing to post.
    pub async fn announcement(
        &self,
        app: &App,
        announcement: &Announcement,
    ) -> Result<Option<Screen>, Refusal> {
        screens::announcement(app, self.context(announcement.language).loc, announcement).await
    }

    pub fn reminder(&self, language: Language, due: &DueReminder) -> Screen {
        screens::daily::reminder(self.context(language).loc, due.streak, due.is_last)
    }

    /// The first page of the tournament's standings.
    pub fn standings(&self, tournament: &Tournament) -> Screen {
        screens::tournament::standings(self.context(tournament.info.language), tournament, 0)
    }

    /// The name of the next thread that the tournament creates.
    pub fn tournament_thread_name(&self, tournament: &Tournament) -> String {
        screens::tournament::thread_name(self.context(tournament.info.language).loc, tournament)
    }

    fn for_origin(&self, origin: Origin) -> ScreenContext {
        let ctx = self.context(origin.language).in_room(origin.room);
        ScreenContext { loc: ctx.loc.read_by(origin.player), ..ctx }
    }

    fn for_place(&self, place: ChatPlace) -> ScreenContext {
        self.context(place.language).in_room(place.room)
    }

    fn context(&self, language: Language) -> ScreenContext {
        let web = match (&self.board_url, self.has_activity) {
            (None, _) => WebOffer::Nothing,
            (Some(_), false) => WebOffer::Board,
            (Some(_), true) => WebOffer::Activity,
        };
        let loc = Localiser::new(language, Medium::Discord(self.bot_user));
        ScreenContext { loc, web, now: Timestamp::now() }
    }
}
