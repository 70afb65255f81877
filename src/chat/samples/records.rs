//! A player's record and achievements, and a server's leaderboard.

use strum::VariantArray;

use super::{
    data::*,
    sheet::{Sheet, named},
};
use crate::{
    chat::Reply,
    competition::RatingChange,
    rules::{Action, Digits, Level, PuzzleKind, Seat, Stop},
    service::{
        achievements::{Achievement, EarnedAchievements},
        games::GameView,
        players::{Mean, Profile, Progress, Stats, Tally},
        ratings::{Leaderboard, Standing},
        seasons::Title,
    },
    solver::play::MistakeKind,
};

const TALLY: Tally = Tally { wins: 3, losses: 2, draws: 1 };
const STANDING: Standing =
    Standing { player: AKI, rank: 1, points: 1480.0, provisional: false, games: 12 };
const PROVISIONAL: Standing =
    Standing { player: BEN, rank: 2, points: 1662.3, provisional: true, games: 1 };

pub fn add(sheet: &mut Sheet) {
    let stats = |profile| Reply::Stats(AKI, Box::new(profile));
    sheet.reply("record", stats(full_profile()));
    sheet.reply("record-empty", stats(Profile::default()));
    sheet.reply("record-withheld", stats(Profile { withheld: true, ..Profile::default() }));

    let with_progress = |skills: &[u8], mistakes| Profile {
        stats: Stats { duels: TALLY, ..Stats::default() },
        standing: Some(PROVISIONAL),
        progress: Some(Progress { skills: skills.into(), mistakes }),
        ..Profile::default()
    };
    sheet.reply("progress-steady", stats(with_progress(&[70; 6], Vec::new())));
    sheet.reply("progress-down", stats(with_progress(&[80, 80, 80, 60, 60, 60], Vec::new())));
    for &kind in MistakeKind::VARIANTS {
        sheet.reply(format!("mistake-{}", named(kind)), stats(with_progress(&[70], vec![kind])));
    }

    let earned = vec![(Achievement::Bluff, NOW)];
    sheet.reply("achievements", Reply::Achievements(EarnedAchievements { earned }));
    sheet.reply("head-to-head", Reply::HeadToHead(BEN, TALLY));
    let board = |standings, page, pages| Reply::Leaderboard(Leaderboard { standings, page, pages });
    sheet.reply("leaderboard", board(vec![STANDING, PROVISIONAL], 1, 3));
    sheet.reply("leaderboard-empty", board(Vec::new(), 0, 0));
    sheet.reply("rating-reset", Reply::RatingReset(BEN));
}

/// A record that has every part.
pub fn full_profile() -> Profile {
    let trend = [(1500.0, 1662.0), (1662.0, 1480.0)];
    let mistakes = vec![MistakeKind::Items, MistakeKind::Clues, MistakeKind::Items];
    Profile {
        stats: Stats {
            duels: TALLY,
            opponents: Vec::new(),
            levels: Level::VARIANTS.iter().map(|&level| (level, TALLY)).collect(),
            means: vec![Mean { digits: Digits::Three, calls: 5.25, hits: 4 }],
        },
        standing: Some(STANDING),
        across_bot: Some(PROVISIONAL),
        titles: vec![Title { name: name("Spring_cup"), is_season: false, at: NOW }],
        trend: trend.map(|(before, after)| RatingChange { before, after }).into(),
        streak: 4,
        recent: listed(recent_games()).into_iter().map(|game_view| (game_view, NOW)).collect(),
        skill: Some((81, 6)),
        progress: Some(Progress { skills: vec![70, 80, 75, 85, 90, 86], mistakes }),
        head_to_head: vec![(BEN, TALLY)],
        friendlies: vec![(BEN, TALLY)],
        withheld: false,
    }
}

fn recent_games() -> [GameView; 6] {
    let solo = SampleGame::begun(practice(Level::Hard)).after([Action::Hint]);
    let puzzle = SampleGame::begun(puzzle(PuzzleKind::Drawn));
    let mut retried = solo.calls("012 253").view();
    retried.state.repeated = Some(1);
    [
        bluffed_duel(),
        SampleGame::begun(drawable_duel()).calls("739 253").view(),
        solo.calls("739 012").view(),
        retried,
        puzzle.calls("793 739").view(),
        puzzle.stopped(Stop::Quit(Seat::Host)),
    ]
}
