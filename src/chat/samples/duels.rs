//! The public messages of duels and matches, from the invitation to each way of ending.

use std::{sync::Arc, time::Duration};

use strum::VariantArray;

use super::{
    data::*,
    sample::Content,
    sheet::{Sheet, named},
};
use crate::{
    chat::{Reply, screens},
    competition::RatingChange,
    rules::{
        Seat::{Guest, Host},
        *,
    },
    service::{
        Player,
        achievements::{Achievement, Award},
        commit::Topic,
        games::{GameView, RatingOutcome},
    },
};

pub fn add(sheet: &mut Sheet) {
    add_set_up(sheet);
    add_moves(sheet);
    add_endings(sheet);
    add_match(sheet);
    add_other_deliveries(sheet);
}

fn add_set_up(sheet: &mut Sheet) {
    let invited = SampleGame::new(duel(Items::All));
    let mut open = invited.view();
    open.players.guest = Player::Anyone;
    sheet.game("invitation", &invited.view());
    sheet.game("open-invitation", &open);
    sheet.game("rematch-invitation", &in_series([2, 1, 1], invited.view()));
    let caution = screens::game::slowmode_caution(sheet.loc, &open, Duration::MAX);
    let place = sheet.place_of(&open);
    let slowed = screens::game::notice(sheet.ctx, place, Topic::Progress, &open).line(caution);
    sheet.screen("invitation-in-slowmode", slowed);
    sheet.screen("moved-to-thread", screens::moved_to_thread(sheet.loc, ROOM.id));
    sheet.add("thread-name", Content::ThreadName(sheet.loc.plain("thread-name")));

    let terms = Terms { items: Some(Items::Draft), fair: Some(true), ..Terms::default() };
    let drafting = SampleGame::new(terms.duel()).after([Action::Accept]);
    sheet.game("drafting", &drafting.view());
    sheet.notice("drafting-warning", Topic::Warning, &drafting.view());
    sheet.game("drafted", &drafting.after(drafts()).view());
    sheet.game("fair-start", &SampleGame::begun(terms.duel()).view());

    let hiding = invited.after([Action::Accept]);
    sheet.game("hiding", &hiding.view());
    sheet.game("hiding-one-ready", &hiding.after([Action::Hide(Host, secret("253"))]).view());
    sheet.game("hiding-in-foreign-room", &in_room(FOREIGN_ROOM, hiding.view()));
    sheet.notice("hiding-warning", Topic::Warning, &hiding.view());
    sheet.notice("secret-request", Topic::Secret, &hiding.view());
}

/// A whole duel in which every item is used.
fn add_moves(sheet: &mut Sheet) {
    let mut game = SampleGame::begun(duel(Items::All));
    sheet.game("first-turn", &game.view());
    sheet.notice("clock-warning", Topic::Warning, &game.view());
    for (name, mv) in [
        ("highlow", Move::HighLow),
        ("call-blank", call("546")),
        ("slash", Move::Slash),
        ("call", call("123")),
        ("shuffle", Move::Shuffle(secret("532"))),
        ("call-one-away", call("738")),
        ("change", Move::Change(place(3), digit(6))),
        ("call-all-digits", call("235")),
        ("target", Move::Target(digit(7))),
        ("call-after-change", call("739")),
        ("double", Move::Double),
        ("double-pick", Move::Pick(place(1))),
        ("double-first-call", call("523")),
    ] {
        game = game.play([mv]);
        sheet.game(name, &game.view());
    }
    let change = |after| RatingChange { before: 1500.0, after };
    let rated = Some(RatingOutcome::Moved(BySeat { host: change(1310.4), guest: change(1689.6) }));
    let award = |(seat, &achievement)| Award { seat, achievement };
    let earners = [Host, Guest, Guest, Guest];
    let awards = earners.into_iter().zip(Achievement::VARIANTS).map(award).collect();
    let won = GameView { rated, ..game.calls("532").view() };
    sheet.game("won", &GameView { awards, ..won.clone() });
    let predictions = bluffed_duel().predictions;
    sheet.game("won-apart", &apart(name("Ben"), GameView { predictions, ..won }));

    let missed = SampleGame::begun(duel(Items::All)).play([Move::Target(digit(0))]);
    sheet.game("target-absent", &missed.view());
}

fn add_endings(sheet: &mut Sheet) {
    use Stop::*;
    let invited = SampleGame::new(drawable_duel());
    let begun = SampleGame::begun(drawable_duel());
    sheet.game("declined", &invited.stopped(Quit(Guest)));
    sheet.game("withdrawn", &invited.stopped(Quit(Host)));
    sheet.game("invitation-expired", &invited.stopped(Expire));
    sheet.game("left-before-start", &invited.after([Action::Accept]).stopped(Quit(Guest)));
    for stop in [Quit(Host), Expire, Abort, Strand, Vanish] {
        sheet.game(format!("ended-by-{}", named(stop)), &begun.stopped(stop));
    }
    sheet.game("last-turn", &begun.calls("739").view());
    let drawn = begun.calls("739 253").view();
    sheet.game("drawn-in-foreign-room", &in_room(FOREIGN_ROOM, drawn.clone()));
    for outcome in [RatingOutcome::PastLimit, RatingOutcome::OffTerms, RatingOutcome::WithVisitor] {
        let unrated = GameView { rated: Some(outcome), ..drawn.clone() };
        sheet.game(format!("unrated-{}", named(outcome)), &unrated);
    }
}

fn add_match(sheet: &mut Sheet) {
    let won = bluffed_duel();
    let format = won.state.format.with_first(Host);
    let dealt = SampleGame::new(format).after([Action::Deal(None)]);
    for (name, game_view) in [
        ("match-next-game", dealt.view()),
        ("match-first-turn", SampleGame::begun(format).view()),
        ("match-conceded", dealt.stopped(Stop::Quit(Guest))),
        ("match-lapsed", dealt.stopped(Stop::Expire)),
        ("match-missed", dealt.after([Action::Hide(Host, secret("253"))]).stopped(Stop::Expire)),
        ("match-won", won.clone()),
    ] {
        sheet.game(name, &in_series([1, 0, 0], game_view));
    }
    sheet.game("match-goes-on", &won);
}

/// A game that is shown again, shown late, or shown outside its room.
fn add_other_deliveries(sheet: &mut Sheet) {
    let game = SampleGame::begun(duel(Items::All)).calls("123 456");
    let place = sheet.place_of(&game.view());
    let running = Arc::new(GameView { places: Some(place).into(), ..game.view() });
    sheet.reply("board", Reply::Board(running.clone()));
    sheet.reply("board-without-controls", Reply::Watching(running.clone()));
    sheet.reply("move-sent", Reply::Sent(running.clone()));
    sheet.screen("late", screens::game::late_notice(sheet.loc, &running));
    for (name, game) in [("redirected", game.clone()), ("redirected-result", game.calls("739"))] {
        let screen =
            screens::game::redirected_notice(sheet.ctx, place, Topic::Progress, &game.view());
        sheet.screen(name, screen);
    }
}
