//! The settings panel, and the seasons that it starts.

use std::num::NonZeroU64;

use jiff::{Timestamp, tz::TimeZone};

use super::{fixtures::*, snapshot::assert_snapshot};
use crate::{
    chat::{Reply, SeasonReply, SetupReply, screens::seasons},
    service::{
        GuildId, Language, Name, RoomId, SeasonId,
        seasons::{MAX_EMPTY_SEASONS, Rollover, Season, SeasonPeriod, SeasonTable},
        servers::{GameDefaults, ServerSettings},
        setup::SetupState,
    },
};

#[test]
fn the_panel_and_a_series_of_seasons() {
    let (one, then) = (NonZeroU64::MIN, Timestamp::UNIX_EPOCH);
    let rollover = Rollover::new(SeasonPeriod::Monthly, None, &TimeZone::UTC, then);
    let season = Season {
        id: SeasonId(one),
        guild: GuildId(one),
        room: RoomId(one),
        language: Language::English,
        name: Name::stored("Race #2"),
        began: then,
        ends: Some(then),
        ended: None,
        rollover: Some(Rollover { empty_before: MAX_EMPTY_SEASONS - 1, ..rollover }),
        champion: None,
    };
    let panel = |season, more_zones| {
        let (defaults, settings) = (GameDefaults::default(), ServerSettings::default());
        let now = then.to_zoned_datetime(TimeZone::UTC);
        let state = SetupState { defaults, settings, now, cup: None, season };
        Ok(Reply::Setup(Box::new(SetupReply { state, more_zones })))
    };
    assert_snapshot("setup", |ctx| {
        let ended = Season { ended: Some(then), ..season.clone() };
        let table = SeasonTable { season: ended, page: 0, rows: Vec::new(), has_more: false };
        vec![
            outcome(ctx, &panel(None, false)),
            outcome(ctx, &panel(None, true)),
            outcome(ctx, &panel(Some(season.clone()), false)),
            seasons::began(ctx.loc, &season, None),
            seasons::ended(ctx.loc, &table),
            outcome(ctx, &Ok(Reply::Season(SeasonReply::Ended(season.clone())))),
        ]
    });
}
