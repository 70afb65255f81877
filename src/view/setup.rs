//! The names that the settings panel gives to what it creates.

use jiff::civil::Weekday;

use crate::{
    service::{Language, Name},
    view::Localiser,
};

pub fn cup_name(language: Language, day: Weekday) -> Name {
    let key = format!("panel-cup-name-{}", day.to_monday_one_offset());
    Name::stored(&Localiser::plain_in(language, &key))
}

pub fn season_name(language: Language, number: usize) -> Name {
    let template = Localiser::plain_in(language, "panel-season-name");
    Name::stored(&template.replace('#', &number.to_string()))
}
