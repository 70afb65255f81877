//! Parses the buttons and menus of the daily puzzle's archive and reminder.

use super::action::InteractionAction;
use crate::{
    chat::{Command, DailyCommand, layout::DailyPress},
    discord::wire::InteractionData,
    rules::Day,
    service::{
        from_stored_name,
        solo::{Hour, ReminderChange},
    },
};

/// `in_place` makes the action whose answer replaces the message, where that is possible. Returns
/// `None` for a choice that no menu offers.
pub fn parse_daily_press(
    press: DailyPress,
    data: &InteractionData,
    in_place: fn(Command) -> InteractionAction,
) -> Option<InteractionAction> {
    let picked = data.values.iter().flatten().next();
    let run = |command| InteractionAction::Run(Command::Dailies(command));
    let change = |change| in_place(Command::Dailies(DailyCommand::Reminder(Some(change))));
    Some(match press {
        DailyPress::Archive(None) => run(DailyCommand::Archive(0)),
        DailyPress::Archive(Some(page)) => in_place(Command::Dailies(DailyCommand::Archive(page))),
        DailyPress::PlayArchived(day) => {
            run(DailyCommand::PlayArchived(day.or_else(|| picked?.parsed().map(Day))?))
        }
        DailyPress::Reminder => run(DailyCommand::Reminder(None)),
        DailyPress::Remind => {
            let hour = match picked {
                Some(picked) => Some(Hour::new(picked.parsed()?)?),
                None => None,
            };
            change(ReminderChange::On(hour, None))
        }
        DailyPress::Zone(_) => change(ReminderChange::Zone(from_stored_name(&picked?.0)?)),
        DailyPress::StopReminding => change(ReminderChange::Off),
    })
}
