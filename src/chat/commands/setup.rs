//! What a moderator can do in the settings panel, and the panel that answers.

use crate::service::{
    seasons::SeasonPeriod,
    servers::{GameDefaultsChange, ServerSettingsChange},
    setup::{SetupState, WeeklyTime},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupCommand {
    Show,
    /// Shows the longer lists of time zones.
    MoreZones,
    Change(GameDefaultsChange, ServerSettingsChange),
    OpenCup(WeeklyTime),
    StartSeasons(SeasonPeriod),
}

pub struct SetupReply {
    pub state: SetupState,
    /// Whether the longer lists of time zones take the place of the panel's menus.
    pub more_zones: bool,
}
