//! A day and a time of day as somebody has described them, and the moment that they mean.
//!
//! The day gives a list of possible dates, and the time the minutes into the day. The earliest of
//! those that is still to come is taken, unless the description is ambiguous.

use std::ops::RangeInclusive;

use jiff::{
    Timestamp, ToSpan, ZonedDateTime,
    civil::{Date, Weekday},
};

use super::problem::WhenProblem;

pub const MINUTES_A_DAY: i64 = 24 * 60;

/// Says how to read a date that was typed without a time of day.
#[derive(Clone, Copy, PartialEq)]
pub enum BareDate {
    Refused,
    EndOfDay,
}

#[derive(Clone, Copy, Default)]
pub struct Description {
    pub day: Option<Day>,
    pub part: Option<PartOfTheDay>,
    pub time: Option<TimeOfDay>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Day {
    Date(Date),
    /// The next such date, which may be today.
    WithoutYear {
        month: i8,
        day: i8,
    },
    Today,
    Tonight,
    Tomorrow,
    AfterTomorrow,
    Weekday(Weekday),
}

#[derive(Clone, Copy, PartialEq)]
pub enum PartOfTheDay {
    Morning,
    /// The hours around noon.
    Midday,
    Afternoon,
    /// The hours from 4 p.m. on, into the next date.
    Evening,
    /// The hours from the evening until about 4 a.m. on the next date.
    Night,
    /// The hours from the late evening until dawn.
    LateNight,
}

#[derive(Clone, Copy)]
pub struct TimeOfDay {
    pub hour: i64,
    pub minute: i64,
    pub meridiem: Option<Meridiem>,
    /// Whether the hour was typed as in 08:00, which leaves no doubt that it is in the morning.
    pub has_leading_zero: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Meridiem {
    Am,
    Pm,
}

impl Description {
    /// The first moment after `now` that fits, in the time zone of `now`.
    pub fn moment(self, now: &ZonedDateTime, bare: BareDate) -> Result<Timestamp, WhenProblem> {
        let dates = self.dates(now.date());
        if dates.is_empty() {
            return Err(WhenProblem::Unreadable);
        }
        let minutes = match (self.time, bare) {
            (Some(time), _) => self.minutes_into_the_day(time)?,
            (None, BareDate::EndOfDay) => MINUTES_A_DAY,
            (None, BareDate::Refused) => return Err(WhenProblem::NoTime),
        };
        let passed = 60 * i64::from(now.hour()) + i64::from(now.minute());
        let could_be_pm = self.part.is_none()
            && self.time.is_some_and(|time| time.meridiem.is_none() && !time.has_leading_zero)
            && minutes < 12 * 60;
        if self.day.is_none() && could_be_pm && (minutes..minutes + 12 * 60).contains(&passed) {
            return Err(WhenProblem::AmOrPm);
        }
        let mut times =
            dates.iter().map(|date| date.at(0, 0, 0, 0).saturating_add(minutes.minutes()));
        let civil = times.find(|&time| time > now.datetime()).ok_or(WhenProblem::Past)?;
        let found = now.time_zone().to_ambiguous_timestamp(civil);
        let found = if self.time.is_some() { found.unambiguous() } else { found.compatible() };
        found.or(Err(WhenProblem::ClockChange))
    }

    /// "Friday night at 1" counts from the start of Friday, so it comes to more than 24 hours, as
    /// does the Japanese 25時.
    fn minutes_into_the_day(self, time: TimeOfDay) -> Result<i64, WhenProblem> {
        use Meridiem::Am;
        use PartOfTheDay::{Afternoon, Evening, LateNight, Midday, Morning, Night};
        let TimeOfDay { hour, minute, meridiem, .. } = time;
        if minute >= 60 {
            return Err(WhenProblem::Unreadable);
        }
        let is_tonight = self.day == Some(Day::Tonight);
        let hour = match (self.part.or(is_tonight.then_some(Night)), meridiem, hour) {
            (Some(Evening | Night), Some(Am), 0..=5 | 12)
            | (Some(Evening), None, 0..=3 | 12)
            | (Some(Night), None, 0..=4 | 12)
            | (Some(LateNight), None, 0..=5 | 12) => 24 + hour % 12,
            (Some(Morning), None, 0..=5 | 12) if is_tonight => 24 + hour % 12,
            (Some(Morning), None, 0..=12) | (None | Some(Morning), Some(Am), 0..=12) => hour % 12,
            (Some(Morning), ..) | (_, Some(Am), _) | (Some(LateNight), _, 6..=8) => {
                return Err(WhenProblem::Unreadable);
            }
            (Some(Midday), None, 10..) => hour,
            (Some(Midday | Afternoon | Evening | Night | LateNight), _, 0..12)
            | (None, Some(_), 0..12) => hour + 12,
            _ => hour,
        };
        Ok(60 * hour + minute)
    }

    /// Lists the dates that can be meant, earliest first. Yesterday may be among them, because
    /// "tonight" typed after midnight means the night that began yesterday.
    fn dates(self, today: Date) -> Vec<Date> {
        let from_today =
            |days: RangeInclusive<i32>| days.map(|ahead| today.saturating_add(ahead.days()));
        match self.day {
            None => from_today(-1..=1).collect(),
            Some(Day::Date(date)) => vec![date],
            Some(Day::WithoutYear { month, day }) => {
                let years = [today.year(), today.year() + 1].into_iter();
                let mut dates = years.filter_map(|year| Date::new(year, month, day).ok());
                Vec::from_iter(dates.find(|&date| date >= today))
            }
            Some(Day::Today | Day::Tonight) => from_today(-1..=0).collect(),
            Some(Day::Tomorrow) => from_today(1..=1).collect(),
            Some(Day::AfterTomorrow) => from_today(2..=2).collect(),
            Some(Day::Weekday(weekday)) => {
                from_today(-1..=7).filter(|date| date.weekday() == weekday).collect()
            }
        }
    }
}
