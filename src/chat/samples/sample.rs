//! One sample, and the groups into which the samples are sorted.

use crate::chat::layout::{FormScreen, Screen};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    /// The greeting, the help, the tutorial, the home screen and the preferences.
    FirstSteps,
    /// The public messages of duels and matches.
    Duels,
    /// What one player or spectator of a game sees: forms, the notepad and confirmations.
    Private,
    /// Games against the computer player, and puzzles.
    Practice,
    Ladder,
    Daily,
    Dares,
    Training,
    /// Hints and reviews.
    Coach,
    /// The queue, a player's list of games, the leaderboard across the bot, and blocks.
    Meeting,
    Records,
    /// What the players of a tournament see.
    Tournaments,
    /// The commands of a tournament's host, and their announcements.
    Hosting,
    /// A server's settings, seasons and feed.
    Servers,
    Refusals,
    /// The screens that come closest to Discord's limits, with the longest names and ids.
    Longest,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub group: Group,
    /// Unique within the group, and the same in every language.
    pub name: String,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    Message(Box<Screen>),
    Form(FormScreen),
    /// The name of a thread that the bot creates.
    ThreadName(String),
}
