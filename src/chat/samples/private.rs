//! What one player or spectator of a game sees: forms, the notepad and confirmations.

use super::{
    data::*,
    sheet::{Sheet, named},
};
use crate::{
    chat::{Form, Reply, screens},
    rules::{
        Seat::{Guest, Host},
        *,
    },
    service::{
        games::{
            SpectatorView,
            notes::{Assist, Mark, Notepad, Pad},
        },
        sharing::{LinkTarget, WebLink},
    },
    solver::knowledge::Knowledge,
};

pub fn add(sheet: &mut Sheet) {
    let hiding = SampleGame::new(duel(Items::All)).after([Action::Accept]);
    let game = SampleGame::begun(duel(Items::All)).calls("738 235");
    let solo = SampleGame::begun(practice(Level::Easy)).calls("738 235");
    let secret = secret("253");

    for form in [Form::Secret, Form::Call, Form::Target, Form::Shuffle, Form::Change] {
        let screen = screens::game::form(sheet.loc, form, &game.seat_view());
        sheet.form(format!("form-{}", named(form)), screen);
    }
    let defended = |item, bluff| Reply::Defended { item, secret, bluff, game_view: game.shared() };
    let watch = |target| Reply::Link(WebLink::Watch(target, String::new()));
    for (name, reply) in [
        ("hand-set", Reply::Drafted(parsed("double,slash,target"))),
        ("secret-set-first", Reply::Hidden { secret, game_view: hiding.shared() }),
        ("secret-set-last", Reply::Hidden { secret, game_view: game.shared() }),
        ("my-secret", Reply::MySecret(secret)),
        ("defended", defended(Item::Change, false)),
        ("bluffed", defended(Item::Shuffle, true)),
        ("seal", Reply::Seal(solo.shared())),
        ("seal-opened", Reply::Seal(solo.stopped(Stop::Quit(Host)).into())),
        ("link-to-seat", Reply::Link(WebLink::Seat(GAME, String::new().into()))),
        ("link-to-game", watch(LinkTarget::Game(GAME))),
        ("link-to-tournament", watch(LinkTarget::Event(TOURNAMENT))),
    ] {
        sheet.reply(name, reply);
    }

    let next_game = SampleGame::new(bluffed_duel().state.format).after([Action::Deal(None)]);
    for (name, games) in [
        ("confirm-resign", vec![game.view()]),
        ("confirm-leave", vec![hiding.view()]),
        ("confirm-forfeit", vec![in_tournament(hiding.view())]),
        ("confirm-concede", vec![in_series([1, 0, 0], next_game.view())]),
        ("confirm-give-up", vec![SampleGame::begun(puzzle(PuzzleKind::Drawn)).view()]),
        ("confirm-which-game", vec![game.view(), solo.view()]),
    ] {
        sheet.reply(name, Reply::ConfirmResign(listed(games)));
    }

    add_notepads(sheet, &game, &solo);

    for (name, own_pick) in [("spectator", None), ("spectator-with-prediction", Some(Guest))] {
        let (left, backers) = (BySeat { host: 21, guest: 3 }, BySeat { host: 0, guest: 2 });
        let game_view = SampleGame::begun(duel(Items::All)).calls("738").shared();
        let view = SpectatorView { game_view, left, chance: Some(0.27), backers, own_pick };
        sheet.reply(name, Reply::Spectating(view));
    }
}

fn add_notepads(sheet: &mut Sheet, game: &SampleGame, solo: &SampleGame) {
    let marks = vec![
        (digit(8), Mark { spot: None, present: false }),
        (digit(7), Mark { spot: Some(place(1)), present: true }),
    ];
    let marked = Pad { marks, spelt: [7, 3, 8].map(digit).into(), ..Pad::default() };
    let assisted = Pad { assist: true, ..Pad::default() };
    let assist = Assist::new(&Knowledge::after(Digits::Three, [parsed::<Clue>("738=2-0")]));
    for (name, game, pad, assist) in [
        ("notepad", game, Pad::default(), None),
        ("notepad-repeated-call", game, marked, None),
        ("notepad-their-turn", &game.calls("012"), Pad::default(), None),
        ("notepad-pick", &game.calls("012").play([Move::Double]), Pad::default(), None),
        ("notepad-game-over", &game.calls("739"), Pad::default(), None),
        ("notepad-practice", solo, Pad::default(), None),
        ("notepad-assist", solo, assisted.clone(), Some(assist)),
        ("notepad-assist-paused", solo, assisted, None),
    ] {
        let confirm_repeat = !pad.spelt.is_empty();
        let notepad = Box::new(Notepad { view: game.seat_view(), pad, assist });
        sheet.reply(name, Reply::Notes { notepad, confirm_repeat });
    }
}
