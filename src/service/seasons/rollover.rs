//! When the seasons of a series end, and when the series stops.

use jiff::{
    SignedDuration, Span, Timestamp,
    civil::{Date, DateTime, Time},
    tz::TimeZone,
};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A series stops after this many seasons in a row in which nobody played.
pub const MAX_EMPTY_SEASONS: u32 = 3;

/// How often a season rolls over. It is stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SeasonPeriod {
    Weekly,
    Monthly,
    Quarterly,
}

/// What a season that rolls over knows of its series.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rollover {
    pub period: SeasonPeriod,
    /// The local date and time from which every end is counted. So a short month, or an hour that
    /// the clocks skip, moves no later end, and the ends follow a change of the server's zone.
    pub counted_from: DateTime,
    /// In how many seasons just before this one nobody played.
    pub empty_before: u32,
}

impl SeasonPeriod {
    fn times(self, count: i64) -> Option<Span> {
        match self {
            Self::Weekly => Span::new().try_weeks(count).ok(),
            Self::Monthly => Span::new().try_months(count).ok(),
            Self::Quarterly => Span::new().try_months(3 * count).ok(),
        }
    }

    /// About half a period. A season that would be shorter runs on to the end after that.
    fn shortest_season(self) -> SignedDuration {
        let days = match self {
            Self::Weekly => 3,
            Self::Monthly => 14,
            Self::Quarterly => 45,
        };
        SignedDuration::from_hours(24 * days)
    }

    /// A day on which one of the calendar's weeks, months or quarters begins, no later than `today`.
    fn earlier_start(self, today: Date) -> Date {
        match self {
            Self::Weekly => {
                today.saturating_sub(Span::new().days(today.weekday().to_monday_zero_offset()))
            }
            Self::Monthly | Self::Quarterly => today.first_of_year(),
        }
    }
}

impl Rollover {
    /// A series whose ends are counted from `first_end`, or else follow the calendar.
    pub fn new(
        period: SeasonPeriod,
        first_end: Option<Timestamp>,
        zone: &TimeZone,
        now: Timestamp,
    ) -> Self {
        let counted_from = match first_end {
            Some(first_end) => zone.to_datetime(first_end),
            None => period.earlier_start(zone.to_datetime(now).date()).to_datetime(Time::MIN),
        };
        Self { period, counted_from, empty_before: 0 }
    }

    /// The end of a season that begins `now`. `None` beyond the end of the calendar.
    pub fn next_end(self, zone: &TimeZone, now: Timestamp) -> Option<Timestamp> {
        let end = |count| {
            let local = self.counted_from.checked_add(self.period.times(count)?).ok()?;
            Some(local.to_zoned_datetime(zone.clone()).ok()?.timestamp())
        };
        (0..).map_while(end).find(|end| end.duration_since(now) >= self.period.shortest_season())
    }

    /// What the next season knows, or `None` if the series stops for lack of players.
    pub fn next(self, was_played: bool) -> Option<Self> {
        let empty_before = if was_played { 0 } else { self.empty_before.saturating_add(1) };
        (empty_before < MAX_EMPTY_SEASONS).then_some(Self { empty_before, ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::{SeasonPeriod::*, *};

    /// The three ends that follow `now` in Berlin.
    fn ends(period: SeasonPeriod, first_end: Option<&str>, now: &str) -> [String; 3] {
        let (zone, mut now) = (TimeZone::get("Europe/Berlin").unwrap(), now.parse().unwrap());
        let series = Rollover::new(period, first_end.map(|end| end.parse().unwrap()), &zone, now);
        std::array::from_fn(|_| {
            now = series.next_end(&zone, now).unwrap();
            zone.to_datetime(now).strftime("%m-%d %H:%M").to_string()
        })
    }

    #[test]
    fn without_a_first_end_the_seasons_follow_the_calendar_and_none_is_very_short() {
        for (period, now, expected) in [
            (Weekly, "2030-03-20T12:00Z", ["03-25 00:00", "04-01 00:00", "04-08 00:00"]),
            (Weekly, "2030-03-23T12:00Z", ["04-01 00:00", "04-08 00:00", "04-15 00:00"]),
            (Monthly, "2030-02-10T12:00Z", ["03-01 00:00", "04-01 00:00", "05-01 00:00"]),
            (Monthly, "2030-12-31T12:00Z", ["02-01 00:00", "03-01 00:00", "04-01 00:00"]),
            (Quarterly, "2030-05-01T12:00Z", ["07-01 00:00", "10-01 00:00", "01-01 00:00"]),
        ] {
            assert_eq!(ends(period, None, now), expected, "{period} from {now}");
        }
    }

    #[test]
    fn a_short_month_or_a_skipped_hour_moves_no_later_end() {
        let first = "2030-01-31T02:30+01";
        let expected = ["02-28 02:30", "03-31 03:30", "04-30 02:30"];
        assert_eq!(ends(Monthly, Some(first), first), expected);
    }

    #[test]
    fn the_calendars_end_is_the_series_end() {
        let series = Rollover::new(Quarterly, None, &TimeZone::UTC, Timestamp::MAX);
        assert_eq!(series.next_end(&TimeZone::UTC, Timestamp::MAX), None);
    }
}
