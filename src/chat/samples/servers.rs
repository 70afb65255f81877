//! A server's settings, seasons and feed.

use std::sync::Arc;

use jiff::{civil::Weekday, tz::TimeZone};
use strum::VariantArray;

use super::{
    data::*,
    sheet::{Sheet, named},
};
use crate::{
    chat::{
        Reply, SeasonReply, SetupReply,
        screens::{self, daily, seasons, tournament},
    },
    competition::System,
    rules::Day,
    service::{
        Player, RoleId, SeasonId,
        commit::TournamentNews,
        players::Tally,
        seasons::{
            DailySummary, MAX_EMPTY_SEASONS, Rollover, Season, SeasonPeriod, SeasonRow, SeasonTable,
        },
        servers::{GameDefaults, Hosts, ServerSettings},
        setup::SetupState,
        solo::DailyRow,
        tournaments::TournamentPlan,
    },
    view::setup,
};

pub fn add(sheet: &mut Sheet) {
    add_settings(sheet);
    add_seasons(sheet);

    let rows = vec![DailyRow { player: AKI, calls: Some(4) }];
    let morning =
        |rows, streak| daily::morning(sheet.loc, &DailySummary { day: Day(0), rows, streak });
    let [played, unplayed] = [morning(rows, 3), morning(Vec::new(), 0)];
    sheet.screen("feed-opened", screens::feed_opened(sheet.loc));
    sheet.screen("morning", played);
    sheet.screen("morning-after-no-attempts", unplayed);
}

fn add_settings(sheet: &mut Sheet) {
    let language = sheet.loc.language;
    let defaults = GameDefaults { language: Some(language), ..GameDefaults::default() };
    let settings = ServerSettings {
        // Of the zones in the menus, this one has the longest name.
        zone: Some(zone("America/Argentina/Buenos_Aires")),
        feed: Some((ROOM.id, language)),
        champion_role: Some(RoleId(ONE)),
        hosts: Hosts::Role(RoleId(ONE)),
        own_terms_only: true,
        queue_off: true,
    };
    let moderated = ServerSettings { hosts: Hosts::Moderators, ..ServerSettings::default() };
    sheet.reply("settings", Reply::Settings(GameDefaults::default(), moderated));

    let unset = || SetupState {
        defaults: GameDefaults::default(),
        settings: ServerSettings::default(),
        now: NOW.to_zoned_datetime(TimeZone::UTC),
        cup: None,
        season: None,
    };
    let now = NOW.to_zoned_datetime(zone("America/Argentina/Buenos_Aires"));
    for (name, state, more_zones) in [
        ("panel", unset(), false),
        ("panel-more-zones", unset(), true),
        ("panel-with-settings", SetupState { defaults, settings, now, ..unset() }, false),
    ] {
        sheet.reply(name, Reply::Setup(Box::new(SetupReply { state, more_zones })));
    }
    // The panel names its cup after the day of the week.
    for day in Weekday::Monday.cycle_forward().take(7) {
        let mut cup = signed_up(plan(System::Swiss), 0);
        Arc::make_mut(&mut cup.info).name = setup::cup_name(language, day);
        let season = Season { name: setup::season_name(language, 1), ..season() };
        let state = SetupState { cup: Some(Arc::new(cup)), season: Some(season), ..unset() };
        let reply = Reply::Setup(Box::new(SetupReply { state, more_zones: false }));
        sheet.reply(format!("panel-with-cup-on-{}", named(day)), reply);
    }
}

fn add_seasons(sheet: &mut Sheet) {
    let (loc, aki) = (sheet.loc, Player::Person(AKI));
    let repeating = |period| {
        let rollover = Rollover::new(period, None, &TimeZone::UTC, NOW);
        let rollover = Rollover { empty_before: MAX_EMPTY_SEASONS - 1, ..rollover };
        Season { rollover: Some(rollover), ..season() }
    };
    sheet.screen("season-began", seasons::began(loc, &season(), Some(aki)));
    for &period in SeasonPeriod::VARIANTS {
        sheet.screen(format!("season-{period}"), seasons::began(loc, &repeating(period), None));
    }

    let won =
        Season { id: SeasonId(game_id(1).0), ended: Some(NOW), champion: Some(aki), ..season() };
    let idle = Season { ended: Some(NOW), ..repeating(SeasonPeriod::Monthly) };
    let tally = Tally { wins: 2, losses: 0, draws: 1 };
    let rows = || vec![SeasonRow { player: aki, points: 19, place_points: 12, tally }];
    let table = |season: &Season, rows| SeasonTable {
        season: season.clone(),
        page: 0,
        rows,
        has_more: false,
    };
    sheet.screen("season-won", seasons::ended(loc, &table(&won, rows())));
    sheet.screen("season-corrected", seasons::corrected(loc, &table(&won, rows())));
    sheet.screen("season-idle", seasons::ended(loc, &table(&idle, Vec::new())));
    for (name, reply) in [
        ("season-started", SeasonReply::Started(season(), Some("Asia/Tokyo".into()))),
        ("season-stopped", SeasonReply::Ended(idle)),
        ("season-standings", SeasonReply::Standings(table(&season(), rows()))),
        ("hall-of-fame", SeasonReply::History(vec![season(), won], 0)),
    ] {
        sheet.reply(name, Reply::Season(reply));
    }

    for (name, players) in [("season-points", 8), ("season-points-too-few", 2)] {
        let plan = TournamentPlan { official: true, ..plan(System::Knockout) };
        let cup = in_round(&signed_up(plan, players), 4);
        let podium = tournament::news(loc, &cup, &TournamentNews::Ended, &sheet.announcement());
        sheet.screen(name, podium.line(seasons::points_earned(loc, &cup, &season().name)));
    }
}
