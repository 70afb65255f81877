//! What a player should work on: the trend of their skill, and their commonest kind of mistake.

use super::{Localiser, RichText, plain, rich};
use crate::{
    service::players::{Progress, mean_skill},
    solver::{play::MistakeKind, problems::Theme},
};

/// Fewer games than this make no chart.
const CHARTED_GAMES: usize = 3;
/// The trend compares two halves of the games, once each half has this many.
const COMPARED_GAMES: usize = 3;
/// Skill varies much from game to game, so a smaller change than this is called steady.
const NOTABLE_CHANGE: i16 = 5;
/// A chart's line is the mean over this many games.
const SMOOTHED_GAMES: usize = 5;

pub struct ProgressView {
    /// The skill in each game, oldest first. It is empty if there are too few games for a chart.
    pub charted: Vec<u8>,
    pub trend: RichText,
    /// The commonest kind of mistake, or that there was none.
    pub mistake: RichText,
    /// The training for that kind of mistake.
    pub theme: Option<Theme>,
}

impl ProgressView {
    /// `None` if no game had a move to judge.
    pub fn new(loc: Localiser, progress: &Progress) -> Option<Self> {
        let Progress { skills, mistakes } = progress;
        let commonest = progress.commonest_mistake();
        let mistake = match commonest {
            Some((kind, count)) => {
                let kind = loc.rich(&format!("mistake-{}", <&str>::from(kind)));
                rich!(loc, "progress-mistake", kind = kind, count = count, total = mistakes.len())
            }
            None => loc.rich("progress-no-mistake"),
        };
        (!skills.is_empty()).then(|| Self {
            charted: if skills.len() >= CHARTED_GAMES { skills.clone() } else { Vec::new() },
            trend: trend(loc, skills),
            mistake,
            theme: commonest.map(|(kind, _)| theme_for(kind)),
        })
    }
}

fn trend(loc: Localiser, skills: &[u8]) -> RichText {
    let games = skills.len() / 2;
    let (earlier, later) = skills[skills.len() % 2..].split_at(games);
    let means = mean_skill(earlier).zip(mean_skill(later)).filter(|_| games >= COMPARED_GAMES);
    let Some((before, now)) = means else {
        return rich!(loc, "progress-too-few", games = 2 * COMPARED_GAMES - skills.len());
    };
    let way = match i16::from(now) - i16::from(before) {
        NOTABLE_CHANGE.. => "up",
        change if change <= -NOTABLE_CHANGE => "down",
        _ => "steady",
    };
    rich!(loc, format!("progress-{way}"), before = before, now = now, games = games)
}

fn theme_for(kind: MistakeKind) -> Theme {
    match kind {
        MistakeKind::Clues => Theme::Deduce,
        MistakeKind::AlteredClues => Theme::Altered,
        MistakeKind::Splitting => Theme::Split,
        MistakeKind::Items => Theme::Item,
        MistakeKind::Defence => Theme::Race,
    }
}

/// Says what the dots and the line of a chart of skill are.
pub fn chart_legend(loc: Localiser) -> String {
    plain!(loc, "progress-legend", games = SMOOTHED_GAMES)
}

/// For each game, the mean skill over it and the few games before it.
pub fn running_means(skills: &[u8]) -> Vec<u8> {
    let until = |end: usize| mean_skill(&skills[end.saturating_sub(SMOOTHED_GAMES)..end]);
    (1..=skills.len()).filter_map(until).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{service::Language, view::Medium};

    fn view(skills: &[u8], mistakes: &[MistakeKind]) -> Option<ProgressView> {
        let progress = Progress { skills: skills.into(), mistakes: mistakes.into() };
        ProgressView::new(Localiser::new(Language::English, Medium::Web), &progress)
    }

    #[test]
    fn the_trend_compares_the_later_half_of_the_games_with_the_earlier() {
        for (skills, expected) in [
            (&[50][..], "after 5 more games"),
            (&[50, 50, 50, 50, 50], "after one more game"),
            (&[0, 60, 60, 60, 65, 65, 65], "rising: 65 in your last 3 games, compared with 60"),
            (&[60, 60, 60, 56, 56, 56], "steady"),
            (&[60, 60, 60, 55, 55, 55], "has fallen"),
        ] {
            let trend = view(skills, &[]).unwrap().trend.to_plain();
            assert!(trend.contains(expected), "{trend}");
        }
        assert!(view(&[], &[]).is_none());
        assert_eq!(running_means(&[100, 0, 50, 50, 50, 0]), [100, 50, 50, 50, 50, 30]);
    }

    #[test]
    fn the_commonest_mistake_is_trained_and_of_equals_the_latest() {
        use MistakeKind::*;
        let theme = |mistakes| view(&[50], mistakes).unwrap().theme;
        assert_eq!(theme(&[Items, Items, Clues]), Some(Theme::Item));
        assert_eq!(theme(&[Defence, Clues, Clues, Defence]), Some(Theme::Race));
        assert_eq!(theme(&[]), None);
    }
}
