//! The time zones that menus offer.

use jiff::Timestamp;

use crate::{chat::layout::Choice, service::from_stored_name, view::Localiser};

/// Each menu's prompt, and its zones from west to east. A menu holds at most 25. Places whose clocks
/// always agree share one zone.
pub const ZONE_MENUS: [(&str, &str); 3] = [
    (
        "reminder-zones-asia",
        "Asia/Riyadh Asia/Tehran Asia/Dubai Asia/Kabul Asia/Karachi Asia/Kolkata Asia/Kathmandu \
         Asia/Dhaka Asia/Yangon Asia/Bangkok Asia/Jakarta Asia/Shanghai Asia/Singapore Asia/Taipei \
         Australia/Perth Asia/Seoul Asia/Tokyo Australia/Darwin Australia/Adelaide \
         Australia/Brisbane Australia/Sydney Pacific/Noumea Pacific/Fiji Pacific/Auckland \
         Pacific/Tongatapu",
    ),
    (
        "reminder-zones-europe",
        "Atlantic/Azores Atlantic/Cape_Verde UTC Europe/London Europe/Lisbon Africa/Casablanca \
         Africa/Lagos Europe/Madrid Europe/Paris Europe/Berlin Europe/Warsaw Africa/Johannesburg \
         Africa/Cairo Europe/Athens Europe/Helsinki Asia/Jerusalem Europe/Istanbul Africa/Nairobi \
         Europe/Moscow",
    ),
    (
        "reminder-zones-america",
        "Pacific/Pago_Pago Pacific/Honolulu America/Anchorage America/Los_Angeles America/Phoenix \
         America/Denver America/Mexico_City America/Chicago America/Bogota America/New_York \
         America/Caracas America/Halifax America/Santiago America/St_Johns \
         America/Argentina/Buenos_Aires America/Sao_Paulo",
    ),
];

/// A choice for each of the zones, which shows its city and the time `now` there.
pub fn zone_choices(loc: Localiser, zones: &str, now: Timestamp) -> Vec<Choice> {
    let choice = |name: &str| {
        let city = loc.city(name);
        let clock = from_stored_name(name)?.to_datetime(now).strftime("%H:%M");
        Some(Choice::new(name, format!("{city} · {clock}")))
    };
    zones.split(' ').filter_map(choice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_zone_exists_and_fits_its_menu() {
        for (_, zones) in ZONE_MENUS {
            assert!(zones.split(' ').count() <= 25);
            for name in zones.split(' ') {
                assert!(from_stored_name(name).is_some(), "{name}");
            }
        }
    }
}
