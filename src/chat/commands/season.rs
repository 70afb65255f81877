//! Commands about a server's seasons, and their replies.

use crate::service::{
    SeasonId,
    seasons::{Season, SeasonPeriod, SeasonTable},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SeasonCommand {
    Start {
        name: String,
        ends: Option<String>,
        repeat: Option<SeasonPeriod>,
    },
    End,
    /// Shows a page of a season's standings, or of the latest season's if there is no id.
    Standings(Option<SeasonId>, u32),
    /// Shows a page of the list of all seasons.
    History(u32),
}

pub enum SeasonReply {
    /// The new season, and the name of the time zone in which its end was read, if one was typed.
    Started(Season, Option<String>),
    Ended(Season),
    Standings(SeasonTable),
    /// All of the server's seasons, and the page to show.
    History(Vec<Season>, u32),
}
