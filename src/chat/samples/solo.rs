//! Games against each of the computer player's characters, puzzles, and the ladder.

use strum::VariantArray;

use super::{data::*, sheet::Sheet};
use crate::{
    chat::{LadderReply, Reply},
    rules::{
        Seat::{Guest, Host},
        *,
    },
    service::{RequestId, Venue, games::GameView, ladder::LadderProgress},
};

pub fn add_practice(sheet: &mut Sheet) {
    let hiding = SampleGame::new(practice(Level::Normal))
        .after([Action::Hide(Guest, secret("739")), Action::Seal(Salt(1))]);
    sheet.game("hiding", &in_room(DM, hiding.view()));

    // The names are the occasions on which a character speaks.
    for &level in Level::VARIANTS {
        let mut game = SampleGame::begun(practice(level));
        sheet.game(format!("{level}-hello"), &game.view());
        for (occasion, moves) in [
            ("cornered", &[call("738")][..]),
            ("blank", &[call("014")]),
            ("doubts", &[Move::Shuffle(secret("253"))]),
            ("defends", &[call("012"), Move::Shuffle(secret("739"))]),
            ("close", &[call("250")]),
        ] {
            game = game.play(moves.iter().copied());
            sheet.game(format!("{level}-{occasion}"), &game.view());
        }
        for (occasion, calls) in [("lost", "739 012"), ("won", "012 253"), ("tied", "739 253")] {
            sheet.game(format!("{level}-{occasion}"), &game.calls(calls).view());
        }
    }

    let begun = SampleGame::begun(practice(Level::Hard));
    sheet.game("bot-picks", &begun.play([Move::Double]).view());
    sheet.game("resigned", &begun.stopped(Stop::Quit(Host)));
    let on_web = GameView { venue: Venue::Web(RequestId(ONE)), ..begun.stopped(Stop::Abort) };
    sheet.game("replaced-on-web", &on_web);
    sheet.game("won-with-hint", &begun.after([Action::Hint]).calls("739 012").view());
    let retry = SampleGame::new(practice(Level::Hard))
        .after([
            Action::Retry(BySeat::default(), 2),
            Action::Hide(Guest, secret("739")),
            Action::Hide(Host, secret("253")),
            Action::Begin(Host),
        ])
        .calls("123 456");
    sheet.game("retry", &retry.view());
    sheet.game("retry-won", &retry.calls("739 012").view());

    let number = PuzzleNumber::new(15).expect("there is a puzzle 15");
    let numbered = SampleGame::begun(puzzle(PuzzleKind::Numbered(number)));
    sheet.game("puzzle", &SampleGame::begun(puzzle(PuzzleKind::Drawn)).view());
    sheet.game("puzzle-numbered", &numbered.view());
    sheet.game("puzzle-call", &numbered.calls("793").view());
    sheet.game("puzzle-solved", &numbered.calls("793 739").view());
    sheet.game("puzzle-given-up", &numbered.calls("793").stopped(Stop::Quit(Host)));
}

pub fn add_ladder(sheet: &mut Sheet) {
    for stage in LadderStage::all() {
        let won_before = LadderStage::all().take(stage.index()).map(|earlier| (earlier, 2));
        let reply = LadderReply { progress: LadderProgress(won_before.collect()), stage };
        sheet.reply(format!("stage-{stage}"), Reply::Ladder(reply));

        let length = stage.rules().digits.count();
        let [miss, host, guest] = ["86420", "25301", "73914"].map(|text| call(&text[..length]));
        let begun = SampleGame::begun(Format::of_stage(stage));
        let own_turn = begun.play((stage.first() == Guest).then_some(miss));
        sheet.game(format!("stage-{stage}-begun"), &begun.view());
        sheet.game(format!("stage-{stage}-won"), &own_turn.play([guest]).view());
        sheet.game(format!("stage-{stage}-lost"), &own_turn.play([miss, host]).view());
    }

    let format = Format::of_stage(LadderStage::FIRST);
    sheet.game("stage-hiding", &SampleGame::new(format).view());
    let slow = SampleGame::begun(format).play([call("012"); 10]).calls("739");
    sheet.game("stage-won-with-one-star", &slow.view());
    let hinted = SampleGame::begun(format).after([Action::Hint]).calls("739");
    sheet.game("stage-won-with-hint", &hinted.view());
    let progress = LadderProgress(LadderStage::all().map(|stage| (stage, 3)).collect());
    sheet.reply("completed", Reply::Ladder(LadderReply { progress, stage: LadderStage::FIRST }));
}
