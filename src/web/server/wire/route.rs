//! The pages that a browser can ask for.

use serde::Deserialize;

use super::as_string::AsString;
use crate::{
    rules::{Digits, Hand, LadderStage},
    service::{
        DareId, GameId, TournamentId,
        sharing::{RetryKey, SignInToken},
    },
};

/// A page to open. A `key` comes from a share link, and lets in someone who has no seat.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "page", rename_all = "camelCase")]
pub enum Route {
    Home,
    Record,
    /// The leaderboard across the bot.
    Leaderboard,
    /// The viewer's blocks, with the offer to block their opponent in this game.
    Blocks {
        game: Option<AsString<GameId>>,
    },
    /// The daily puzzle's record, reminder and archive. The archive's pages count from 0.
    Daily {
        back: u32,
    },
    Dare {
        dare: AsString<DareId>,
        key: String,
    },
    /// The form for a new dare, and the viewer's own. `answering` is the dare whose maker is dared back.
    Dares {
        #[cfg_attr(test, ts(optional = nullable))]
        answering: Option<AsString<DareId>>,
    },
    /// The ladder, with this stage's introduction, or with the next stage's.
    Ladder {
        #[cfg_attr(test, ts(optional = nullable))]
        stage: Option<AsString<LadderStage>>,
    },
    /// The search for an opponent.
    Queue,
    /// The page that a sign-in link leads to.
    #[serde(rename = "enter")]
    SignIn {
        link: SignInToken,
        retry: Option<RetryKey>,
    },
    /// With a key or `stream`, even the game's own players get the spectator's view.
    Game {
        game: AsString<GameId>,
        #[cfg_attr(test, ts(optional = nullable))]
        key: Option<String>,
        #[cfg_attr(test, ts(optional))]
        stream: Option<bool>,
    },
    Review {
        game: AsString<GameId>,
        #[cfg_attr(test, ts(optional = nullable))]
        key: Option<String>,
    },
    #[serde(rename = "event")]
    Tournament {
        #[serde(rename = "event")]
        tournament: AsString<TournamentId>,
        key: String,
    },
    /// The tutorial. `made` has the index of the latest step, and of the choice made in it.
    Lesson {
        made: Option<(usize, usize)>,
    },
    /// `theme` is a theme's key, or `run` for a streak run. Without it, the themes are mixed.
    Train {
        theme: Option<String>,
    },
    Analysis {
        digits: Digits,
        items: Hand,
        clues: Vec<String>,
    },
}
