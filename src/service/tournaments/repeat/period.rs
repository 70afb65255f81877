//! How often a tournament repeats, and the dates that follow from that.

use jiff::{SignedDuration, Span, Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// A date that is nearer than this is skipped like one that has passed, since nobody could sign up.
const SHORTEST_NOTICE: SignedDuration = SignedDuration::from_mins(15);

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Repeat {
    Daily,
    Weekly,
}

/// One of a series' dates. Each is counted from the first, so that an hour which the clocks skip on
/// one night does not move the later dates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RegularStart {
    first: Timestamp,
    /// How many days of the calendar this date is after the first.
    days: u32,
}

impl RegularStart {
    pub fn first(first: Timestamp) -> Self {
        Self { first, days: 0 }
    }

    /// The earliest later date that is still to come, and its time. `None` beyond the calendar's end.
    pub fn next(
        mut self,
        repeat: Repeat,
        zone: &TimeZone,
        now: Timestamp,
    ) -> Option<(Self, Timestamp)> {
        let first = self.first.to_zoned_datetime(zone.clone());
        loop {
            self.days = self.days.checked_add(match repeat {
                Repeat::Daily => 1,
                Repeat::Weekly => 7,
            })?;
            let starts = first.checked_add(Span::new().try_days(self.days).ok()?).ok()?.timestamp();
            if starts.duration_since(now) >= SHORTEST_NOTICE {
                return Some((self, starts));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The starts that follow `first` in Berlin, if each tournament ends at once.
    fn starts_after<const COUNT: usize>(first: &str, repeat: Repeat) -> [String; COUNT] {
        let (zone, mut now) = (TimeZone::get("Europe/Berlin").unwrap(), first.parse().unwrap());
        let mut date = RegularStart::first(now);
        std::array::from_fn(|_| {
            (date, now) = date.next(repeat, &zone, now).unwrap();
            now.to_zoned_datetime(zone.clone()).strftime("%m-%d %H:%M").to_string()
        })
    }

    #[test]
    fn the_hour_stays_when_the_clocks_change() {
        assert_eq!(starts_after("2030-03-30T20:00+01", Repeat::Weekly), ["04-06 20:00"]);
        assert_eq!(starts_after("2030-10-26T20:00+02", Repeat::Daily), ["10-27 20:00"]);
        assert_eq!(
            starts_after("2030-03-30T02:30+01", Repeat::Daily),
            ["03-31 03:30", "04-01 02:30"]
        );
    }

    #[test]
    fn dates_that_have_passed_or_are_about_to_are_skipped() {
        let first = RegularStart::first("2030-01-05T20:00Z".parse().unwrap());
        for (now, expected) in [
            ("2030-01-01T00:00Z", "2030-01-12T20:00Z"),
            ("2030-01-12T19:45Z", "2030-01-12T20:00Z"),
            ("2030-01-12T19:46Z", "2030-01-19T20:00Z"),
            ("2030-02-01T00:00Z", "2030-02-02T20:00Z"),
        ] {
            let next = first.next(Repeat::Weekly, &TimeZone::UTC, now.parse().unwrap());
            assert_eq!(next.unwrap().1, expected.parse().unwrap(), "{now}");
        }
        assert_eq!(first.next(Repeat::Weekly, &TimeZone::UTC, Timestamp::MAX), None);
    }
}
