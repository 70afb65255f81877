//! Parses the use of the settings panel.

use jiff::civil::Weekday;
use serenity::model::Permissions;

use super::action::{Invoker, language_choice};
use crate::{
    chat::{PlaceProblem, Problem, SetupCommand, layout::SetupPress},
    discord::{
        permissions,
        wire::{Bits, InteractionData, Resolved},
    },
    service::{
        RoomId, SeatRefusal, from_stored_name,
        servers::{GameDefaultsChange, ServerSettingsChange},
        setup::WeeklyTime,
    },
};

pub fn parse_press(
    press: SetupPress,
    data: &InteractionData,
    invoker: &Invoker,
) -> Result<SetupCommand, Problem> {
    let picked = data.values.iter().flatten().next().map(|value| value.0.as_str());
    let command = command(press, picked).ok_or(Problem::refused(SeatRefusal::Stale))?;
    // The command itself refuses anyone who is not a moderator.
    if let SetupCommand::Change(_, settings) = &command
        && permissions::allows(invoker.permissions, Permissions::MANAGE_GUILD)
    {
        check_feed(settings.feed.flatten(), data.resolved.as_ref())?;
    }
    Ok(command)
}

/// Refuses a feed in which the moderator could not post themselves.
pub fn check_feed(feed: Option<RoomId>, resolved: Option<&Resolved>) -> Result<(), PlaceProblem> {
    let own =
        feed.and_then(|feed| resolved?.channels.as_ref()?.get(&feed.to_string())?.permissions);
    match own.map(Bits::permissions) {
        Some(own) if !permissions::allows(own, Permissions::SEND_MESSAGES) => {
            Err(PlaceProblem::FeedOutOfReach)
        }
        _ => Ok(()),
    }
}

/// `None` if `picked` is not a value of this control's kind.
fn command(press: SetupPress, picked: Option<&str>) -> Option<SetupCommand> {
    use SetupPress::*;
    let (mut defaults, mut settings) =
        (GameDefaultsChange::default(), ServerSettingsChange::default());
    match (press, picked) {
        (Back, _) => return Some(SetupCommand::Show),
        (Zone, Some(SetupPress::MORE_ZONES)) => return Some(SetupCommand::MoreZones),
        (Cup, _) => return weekly_time(picked?).map(SetupCommand::OpenCup),
        (Season, _) => return picked?.parse().ok().map(SetupCommand::StartSeasons),
        (Zone | AsianZone | EuropeanZone | AmericanZone, _) => {
            settings.zone = Some(Some(from_stored_name(picked?)?));
        }
        (Feed, None) => settings.feed = Some(None),
        (Feed, Some(channel)) => settings.feed = Some(Some(channel.parse().ok()?)),
        (Language, _) => defaults.language = Some(language_choice(picked?)?),
    }
    Some(SetupCommand::Change(defaults, settings))
}

/// Reads `6 20:00`, where Monday is day 1.
fn weekly_time(value: &str) -> Option<WeeklyTime> {
    let (day, time) = value.split_once(' ')?;
    let day = Weekday::from_monday_one_offset(day.parse().ok()?).ok()?;
    Some(WeeklyTime { day, time: time.parse().ok()? })
}
