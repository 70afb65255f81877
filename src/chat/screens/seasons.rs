//! A server's seasons: their announcements, their standings and the hall of fame.

use crate::{
    chat::{
        SeasonReply,
        layout::{Button, Panel, Press, Screen, Tone},
    },
    competition,
    service::{
        Name, Player,
        players::Tally,
        seasons::{
            MAX_EMPTY_SEASONS, Season, SeasonTable,
            places::{self, MIN_PLAYERS, PlacePoints},
        },
        tournaments::Tournament,
    },
    view::{Localiser, RichText, names, rich},
};

const SEASONS_ON_A_PAGE: usize = 10;
const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn reply(loc: Localiser, reply: &SeasonReply) -> Screen {
    match reply {
        SeasonReply::Started(season, zone) => {
            let ends = season.ends.map(RichText::full_time).zip(zone.as_deref());
            let ends =
                ends.map(|(when, zone)| rich!(loc, "time-read-as", when = when, zone = zone));
            Screen::of(loc.rich("order-done")).line(ends)
        }
        SeasonReply::Ended(season) => Screen::of(loc.rich("order-done"))
            .line(season.rollover.map(|_| loc.rich("season-series-ended"))),
        SeasonReply::Standings(table) => standings(loc, table),
        SeasonReply::History(seasons, page) => hall_of_fame(loc, seasons, *page),
    }
}

/// Announces a new season, which the moderator `by` has opened, or which follows the last by itself.
pub fn began(loc: Localiser, season: &Season, by: Option<Player>) -> Screen {
    let name = RichText::user_text(&season.name);
    let headline = match by {
        Some(by) => rich!(loc, "season-began", name = name, by = names::player(loc, by)),
        None => rich!(loc, "season-followed", name = name),
    };
    Screen::of(headline)
        .line(loc.rich("season-scoring"))
        .line(place_scoring(loc))
        .line(planned_end(loc, season))
        .buttons([standings_button(loc, season)])
}

/// Announces a season's champion, above the final standings.
pub fn ended(loc: Localiser, table: &SeasonTable) -> Screen {
    let name = RichText::user_text(&table.season.name);
    let text = match table.season.champion {
        Some(champion) => {
            rich!(loc, "season-won", name = name, champion = names::player(loc, champion))
        }
        None => rich!(loc, "season-unwon", name = name),
    };
    let stopped = table.season.stopped_its_series();
    let text =
        text.line(stopped.then(|| rich!(loc, "season-series-idle", count = MAX_EMPTY_SEASONS)));
    Screen { text, ..standings(loc, table) }.pinging(table.season.champion.and_then(Player::person))
}

/// Announces a season's end again, because a corrected result has changed its champion.
pub fn corrected(loc: Localiser, table: &SeasonTable) -> Screen {
    ended(loc, table).line(loc.rich("season-champion-corrected"))
}

/// The podium's line about what the places earn in the season with this name.
pub fn points_earned(loc: Localiser, tournament: &Tournament, season: &Name) -> Option<RichText> {
    let mut medals = places::points(tournament);
    if medals.is_empty() {
        let has_podium = !competition::podium(&tournament.contest).is_empty();
        return has_podium.then(|| rich!(loc, "season-places-too-few", count = MIN_PLAYERS));
    }
    medals.dedup_by_key(|medal| medal.place);
    let medal = |PlacePoints { place, points, .. }| format!("{} +{points}", MEDALS[place - 1]);
    let points = RichText::join(medals.into_iter().map(medal), " · ");
    Some(rich!(loc, "season-places-earned", name = RichText::user_text(season), points = points))
}

fn standings(loc: Localiser, SeasonTable { season, page, rows, has_more }: &SeasonTable) -> Screen {
    let places = page.saturating_mul(SeasonTable::PAGE_LENGTH).saturating_add(1)..;
    let lines = rows.iter().zip(places).map(|(row, place)| {
        let Tally { wins, draws, losses } = row.tally;
        let place = RichText::code(format!("{place:>2}"));
        let points = RichText::strong(row.points.to_string());
        let for_places = (row.place_points > 0).then(|| format!(" · 🏅 {}", row.place_points));
        RichText::join([place, names::player(loc, row.player), points], " ")
            + format!(" · {wins}–{draws}–{losses}{}", for_places.unwrap_or_default())
    });
    let known_pages = page.saturating_add(1 + u32::from(*has_more));
    let shows_places = season.ended.is_none() || rows.iter().any(|row| row.place_points > 0);
    Screen::of(summary(loc, season))
        .line(loc.rich("season-scoring"))
        .line(shows_places.then(|| place_scoring(loc)))
        .panels((!rows.is_empty()).then(|| Panel::titled(loc.rich("heading-season"), lines)))
        .buttons(Button::pager(loc, *page, known_pages, |page| Press::SeasonTable(season.id, page)))
}

fn hall_of_fame(loc: Localiser, seasons: &[Season], page: u32) -> Screen {
    let pages = seasons.len().div_ceil(SEASONS_ON_A_PAGE) as u32;
    let Some(shown) = seasons.chunks(SEASONS_ON_A_PAGE).nth(page as usize) else {
        return Screen::of(loc.rich("refusal-no-season"));
    };
    let numbered = || (1..).zip(shown);
    let lines = numbered().map(|(number, season)| summary(loc, season).numbered(number));
    Screen::of(loc.rich("hall-of-fame"))
        .panels([Panel::titled(loc.rich("heading-seasons"), lines)])
        .buttons(numbered().map(|(number, season)| standings_button(loc, season).numbered(number)))
        .buttons(Button::pager(loc, page, pages, Press::Seasons))
}

/// One line with the season's name and dates, and its champion once it is over.
pub(super) fn summary(loc: Localiser, season: &Season) -> RichText {
    let name = RichText::user_text(&season.name);
    let from = RichText::date(season.began);
    let Some(to) = season.ended.map(RichText::date) else {
        let running = rich!(loc, "season-running", name = name, from = from);
        return loc.sentences([running].into_iter().chain(planned_end(loc, season)));
    };
    let champion = season.champion.map(|champion| names::player(loc, champion));
    let champion = champion.unwrap_or_else(|| loc.rich("setting-none"));
    rich!(loc, "season-past", name = name, from = from, to = to, champion = champion)
}

fn planned_end(loc: Localiser, season: &Season) -> Option<RichText> {
    let when = RichText::full_time(season.ends?);
    Some(match season.rollover {
        Some(rollover) => rich!(loc, &format!("season-ends-{}", rollover.period), when = when),
        None => rich!(loc, "season-ends", when = when),
    })
}

fn place_scoring(loc: Localiser) -> RichText {
    rich!(loc, "season-places-scoring", count = MIN_PLAYERS)
}

fn standings_button(loc: Localiser, season: &Season) -> Button {
    Button::new(loc, "button-standings", Press::SeasonTable(season.id, 0), Tone::Plain)
}
