//! Hints and reviews.

use strum::VariantArray;

use super::{
    data::*,
    sheet::{Sheet, named},
};
use crate::{
    chat::{Reply, ReviewPart},
    rules::{Seat::Host, *},
    service::solo::ReviewedGame,
    solver::play::{Grade, Hint, Judgement, Nudge, SecretStrength, Topic},
};

pub fn add(sheet: &mut Sheet) {
    add_hints(sheet);
    add_reviews(sheet);
    add_lessons(sheet);
}

fn add_hints(sheet: &mut Sheet) {
    use Nudge::*;
    let hint = |nudge, best| Hint {
        remaining: 2,
        few: vec![parsed("739"), parsed("937")],
        absent: vec![digit(0), digit(1)],
        present: vec![digit(3)],
        nudge,
        best,
        bluff: false,
    };
    let game_view = SampleGame::begun(practice(Level::Normal)).shared();
    for nudge in [Open, Sure, Fit, Probe, Ask, DoubleDue, Defend(2), Pick] {
        let reply = Reply::Nudge(hint(nudge, call("739")), game_view.clone());
        sheet.reply(format!("nudge-{}", named(nudge)), reply);
    }
    for (name, hint) in [
        ("hint-call", hint(Fit, call("739"))),
        ("hint-probe", hint(Probe, call("712"))),
        ("hint-pick", hint(Pick, Move::Pick(place(2)))),
        ("hint-change", hint(Defend(2), Move::Change(place(2), digit(6)))),
        ("hint-bluff", Hint { bluff: true, ..hint(Defend(2), Move::Shuffle(secret("253"))) }),
    ] {
        sheet.reply(name, Reply::Hint(hint));
    }
}

fn add_reviews(sheet: &mut Sheet) {
    let reasons = reasons();
    let mut with_double = duel_review(&reasons[12..]);
    with_double.moves[5].entry.report = MoveReport::Double;
    with_double.moves[6].entry.report = MoveReport::Clue(Clue::Reveal(digit(2), place(1)));
    let mut against_bot = reviewed(with_double, Some(Host));
    against_bot.game_view = SampleGame::begun(practice(Level::Normal)).shared();
    let mut of_puzzle = reviewed(puzzle_review(&reasons[6..9]), Some(Host));
    of_puzzle.game_view = SampleGame::begun(puzzle(PuzzleKind::Drawn)).shared();
    for (name, reviewed) in [
        ("review", reviewed(duel_review(&reasons), Some(Host))),
        ("review-for-spectator", reviewed(duel_review(&reasons[6..]), None)),
        ("review-of-practice", against_bot),
        ("review-of-puzzle", of_puzzle),
    ] {
        let (game_view, review) = (reviewed.game_view.clone(), reviewed.review.clone());
        add_summary(sheet, name, ReviewedGame { game_view, review, ..reviewed });
        let part = ReviewPart::Moves(0);
        sheet.reply(format!("{name}-moves"), Reply::Review { reviewed, part });
    }

    let mut sound = duel_review(&[]);
    for mv in &mut sound.moves {
        mv.judgement = Judgement { grade: Grade::Best, credit: None, better: None };
    }
    let mut forced = sound.clone();
    forced.players.host.skill = None;
    let mut bold = sound.clone();
    bold.moves[8].judgement = duel_review(&reasons).moves[4].judgement;
    for (name, review) in [("sound", sound), ("no-choice", forced), ("bold-hit", bold)] {
        add_summary(sheet, &format!("review-{name}"), reviewed(review.clone(), Some(Host)));
        add_summary(sheet, &format!("review-{name}-for-spectator"), reviewed(review, None));
    }
}

fn add_lessons(sheet: &mut Sheet) {
    let teaching = |topic| {
        let mut review = duel_review(&reasons());
        review.players.host.lesson = Some(topic);
        review
    };
    for &topic in Topic::VARIANTS {
        add_summary(
            sheet,
            &format!("lesson-{}", named(topic)),
            reviewed(teaching(topic), Some(Host)),
        );
    }
    // The advice on a secret depends on its length and on the opponent's items.
    for secret in ["345", "3456", "34567"] {
        for items in ["highlow", "slash"] {
            let mut review = teaching(Topic::Hiding);
            let (secret, items) = (parsed::<Code>(secret), parsed::<Hand>(items));
            let strength = &mut review.players.host.secret_strength;
            *strength = strength.map(|strength| SecretStrength { secret, items, ..strength });
            let reviewed = reviewed(review, Some(Host));
            add_summary(sheet, &format!("lesson-hiding-{secret}-from-{items}"), reviewed);
        }
    }
}

fn add_summary(sheet: &mut Sheet, name: &str, reviewed: ReviewedGame) {
    sheet.reply(name, Reply::Review { reviewed, part: ReviewPart::Summary });
}
