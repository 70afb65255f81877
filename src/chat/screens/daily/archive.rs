//! The archive of past days' puzzles.

use super::distribution::distribution;
use crate::{
    chat::{
        layout::{Button, Choice, DailyPress, Menu, Press, Screen},
        screens::home,
    },
    rules::Day,
    service::solo::{ARCHIVE_PAGES, ArchivePage, DailyRecord, PastDay},
    view::{Localiser, RichText, daily, rich},
};

pub fn archive(
    loc: Localiser,
    ArchivePage { page, days }: &ArchivePage,
    record: &DailyRecord,
) -> Screen {
    let choice = |&(day, past): &(Day, PastDay)| {
        let (symbol, status) = daily::past_day(loc, past);
        Choice {
            description: Some(status),
            ..Choice::new(day.0, format!("{symbol} {}", loc.date(day.date())))
        }
    };
    let menu = Menu {
        prompt: loc.plain("archive-pick"),
        press: Press::Dailies(DailyPress::PlayArchived(None)),
        choices: days.iter().map(choice).collect(),
        picks: 1,
    };
    let [first, last] = [days.last(), days.first()]
        .map(|end| end.map(|(day, _)| loc.date(day.date())).unwrap_or_default());
    let symbols =
        String::from_iter(days.iter().rev().map(|&(_, past)| daily::past_day(loc, past).0));
    let pager = Button::pager(loc, *page, ARCHIVE_PAGES, |page| {
        Press::Dailies(DailyPress::Archive(Some(page)))
    });
    Screen::of(rich!(loc, "archive-range", first = first, last = last))
        .line(RichText::from(symbols))
        .line(loc.rich("archive-note"))
        .panels(distribution(loc, record))
        .menu(menu)
        .buttons(pager.into_iter().chain([home::button(loc)]))
}
