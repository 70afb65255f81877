//! A player's record, and a server's leaderboard.

use crate::{
    chat::layout::{Button, Panel, Press, Screen, Tone, TrainingPress},
    competition::RatingChange,
    service::{
        PlayerId,
        players::{Profile, Stats, Tally},
        ratings::Leaderboard,
    },
    view::{
        Localiser, RichText, across_bot, names,
        picture::Picture,
        progress::ProgressView,
        record::{RecordView, RivalTally},
        rich, tenths,
    },
};

const MAX_LISTED_TITLES: usize = 5;

pub fn profile(loc: Localiser, of: PlayerId, profile: &Profile) -> Screen {
    let Profile { stats, titles, recent, streak, .. } = profile;
    let record = RecordView::new(loc, of, profile, recent);
    let heading = |key: &str| Screen::of(rich!(loc, key, player = names::person(loc, of)));
    let against = |key, rivals: Vec<RivalTally>| {
        let line = |row: RivalTally| {
            rich!(loc, "labelled", label = row.rival, value = tally(loc, row.tally))
        };
        Panel::titled(loc.rich(key), rivals.into_iter().map(line))
    };
    let friendlies = against("stats-friendlies", record.friendly_duels);
    if *stats == Stats::default() && recent.is_empty() && titles.is_empty() {
        return match (profile.friendlies.is_empty(), profile.withheld) {
            (true, false) => heading("stats-empty"),
            (true, true) => heading("stats-withheld"),
            (false, _) => heading("stats").panels([friendlies]),
        }
        .buttons(achievements(loc, profile));
    }

    let rating = record.rating.zip(profile.standing).map(|(points, standing)| {
        let key = if standing.provisional { "stats-provisional" } else { "stats-rating" };
        rich!(loc, key, points = points, rank = standing.rank)
    });
    let skill =
        profile.skill.map(|(skill, games)| rich!(loc, "stats-skill", skill = skill, games = games));
    let title_lines = titles.iter().take(MAX_LISTED_TITLES).map(|title| {
        let emoji = RichText::from(if title.is_season { "👑 " } else { "🏆 " });
        emoji + RichText::user_text(&title.name) + " · " + RichText::date(title.at)
    });
    let levels = record.against_bot.into_iter();
    let levels =
        levels.map(|row| rich!(loc, "labelled", label = row.level, value = tally(loc, row.tally)));
    let means = stats.means.iter().map(|mean| {
        let calls = tenths(mean.calls);
        rich!(loc, "stats-mean", digits = mean.digits.count(), calls = calls, hits = mean.hits)
    });
    let games = || (1..).zip(&record.games);
    let game_lines = games().map(|(number, game)| {
        game.outcome.clone().numbered(number) + " · " + RichText::relative_time(game.ended)
    });
    let reviews = games().filter(|(_, game)| game.can_review).map(|(number, game)| {
        Button::new(loc, "button-review", Press::Review(game.id), Tone::Plain).numbered(number)
    });
    let panels = [
        Panel::titled(rich!(loc, "stats-titles", count = titles.len()), title_lines),
        against("stats-head-to-head", record.server_duels),
        friendlies,
        Panel::titled(loc.rich("stats-levels"), levels),
        Panel::titled(loc.rich("stats-means"), means),
        Panel::titled(loc.rich("stats-recent"), game_lines),
    ];
    let progress = profile.progress.as_ref().and_then(|own| ProgressView::new(loc, own));
    with_progress(loc, heading("stats"), progress, achievements(loc, profile))
        .line(rating)
        .line(trend(loc, &profile.trend))
        .line(profile.across_bot.map(|standing| across_bot::own_rating(loc, standing)))
        .line(rich!(loc, "stats-duels", tally = tally(loc, stats.duels)))
        .line(skill)
        .line((*streak > 0).then(|| rich!(loc, "stats-streak", streak = *streak)))
        .panels(panels.into_iter().filter(|panel| !panel.body.is_empty()))
        .buttons(reviews)
}

/// The button to the list of achievements, which only one's own record has.
fn achievements(loc: Localiser, profile: &Profile) -> Option<Button> {
    let button = || Button::new(loc, "achievements-button", Press::Achievements, Tone::Plain);
    profile.progress.is_some().then(button)
}

/// Adds what to work on as the first panel, which holds the picture, and the first row of buttons.
fn with_progress(
    loc: Localiser,
    screen: Screen,
    progress: Option<ProgressView>,
    achievements: Option<Button>,
) -> Screen {
    let Some(ProgressView { charted, trend, mistake, theme }) = progress else {
        return screen.buttons(achievements);
    };
    let train = theme.map(|theme| {
        let press = Press::Training(TrainingPress::Open(Some(theme)));
        Button::new(loc, "progress-train", press, Tone::Main)
    });
    Screen { picture: (!charted.is_empty()).then(|| Picture::of_trend(loc, &charted)), ..screen }
        .panels([Panel::titled(loc.rich("progress"), [mistake, trend])])
        .buttons(train.into_iter().chain(achievements))
}

/// Draws the rating over the latest duels as a row of bars. `None` if there were no rated duels.
fn trend(loc: Localiser, changes: &[RatingChange]) -> Option<RichText> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let (start, end) = (changes.first()?.before, changes.last()?.after);
    let ratings = || [start].into_iter().chain(changes.iter().map(|change| change.after));
    let (low, high) = (ratings().fold(start, f64::min), ratings().fold(start, f64::max));
    let bar = |rating: f64| BARS[((rating - low) / (high - low).max(1.0) * 7.0).round() as usize];
    let line = String::from_iter(ratings().map(bar));
    let gain = format!("{:+}", (end.round() - start.round()) as i64);
    Some(rich!(loc, "stats-trend", line = line, gain = gain, games = changes.len()))
}

pub fn head_to_head(loc: Localiser, rival: PlayerId, duels: Tally) -> Screen {
    Screen::of(rich!(
        loc,
        "head-to-head",
        rival = names::person(loc, rival),
        tally = tally(loc, duels)
    ))
}

pub fn leaderboard(loc: Localiser, Leaderboard { standings, page, pages }: &Leaderboard) -> Screen {
    if standings.is_empty() {
        return Screen::of(loc.rich("leaderboard-empty"));
    }
    let lines = standings.iter().map(|standing| {
        rich!(
            loc,
            "leaderboard-row",
            rank = standing.rank,
            player = names::person(loc, standing.player),
            points = standing.points.round() as i64,
            mark = if standing.provisional { "?" } else { "" },
            games = standing.games,
        )
    });
    let title = (*pages > 1).then(|| rich!(loc, "page", page = page + 1, pages = *pages));
    let any_provisional = standings.iter().any(|standing| standing.provisional);
    Screen::of(loc.rich("leaderboard"))
        .line(any_provisional.then(|| loc.rich("leaderboard-provisional")))
        .panels([Panel { title, ..Panel::of(RichText::lines(lines)) }])
        .buttons(Button::pager(loc, *page, *pages, Press::LeaderboardPage))
}

fn tally(loc: Localiser, tally: Tally) -> RichText {
    rich!(loc, "tally", won = tally.wins, lost = tally.losses, tied = tally.draws)
}
