//! The controls of the settings panel.

use strum::{Display, EnumString};

/// Each menu sets what was picked from it. A variant's name is part of its control's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum SetupPress {
    /// The menu of the likeliest time zones.
    Zone,
    AsianZone,
    EuropeanZone,
    AmericanZone,
    Feed,
    Language,
    Cup,
    Season,
    /// Returns from the longer lists of time zones.
    Back,
}

impl SetupPress {
    /// The value of the choice that leads to the longer lists of time zones.
    pub const MORE_ZONES: &str = "more";
}
