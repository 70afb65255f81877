//! A dare that Ben made, and Aki's attempt at it.

use super::{data::*, sheet::Sheet};
use crate::{
    chat::{DareForm, DareReply, Reply, screens},
    rules::{Digits, PuzzleKind, Seat, Stop},
    service::{
        DareId, Language, Player, RequestId, Venue,
        dares::{AttemptReport, Dare, DareEntry, DareStage, EntryResult},
        games::GameView,
    },
};

/// An open dare with an attempt in each state.
pub fn dare(language: Language) -> Dare {
    use EntryResult::*;
    let entry = |(index, result)| DareEntry { player: person(index), game: game_id(index), result };
    let results = [(0, Cracked(2)), (2, Cracked(2)), (3, Failed), (4, OutOfTime), (5, UnderWay)];
    Dare {
        id: DareId(LONG_ID),
        venue: ROOM.into(),
        maker: Player::Person(BEN),
        aimed_at: None,
        language,
        digits: Digits::Three,
        closes_at: NOW,
        stage: DareStage::Open,
        entries: results.map(entry).into(),
        message: None,
        revision: 0,
        key: String::new(),
    }
}

pub fn add(sheet: &mut Sheet) {
    let open = dare(sheet.loc.language);
    let untaken = Dare { entries: Vec::new(), ..open.clone() };
    let closing = Dare { stage: DareStage::Closing, ..open.clone() };
    let stage = DareStage::Revealed { secret: parsed("739"), par: 5 };
    let revealed = Dare { stage, ..open.clone() };
    let on_web = Dare { venue: Venue::Web(RequestId(ONE)), ..open.clone() };

    let form = DareForm { digits: Digits::Three, answering: Some(open.id) };
    sheet.form("form", screens::dare::form(sheet.loc, form));
    for (name, reply) in [
        ("made", DareReply::Made(secret("739"))),
        ("standing", DareReply::Standing(open.clone().into())),
        ("link", DareReply::Link(open.clone().into())),
        ("link-of-web-dare", DareReply::Link(on_web.clone().into())),
    ] {
        sheet.reply(name, Reply::Dare(reply));
    }
    for (name, dare) in [
        ("open", open.clone()),
        ("dared-back", Dare { aimed_at: Some(AKI), ..untaken.clone() }),
        ("in-foreign-room", Dare { venue: FOREIGN_ROOM.into(), ..untaken.clone() }),
        ("closing", closing.clone()),
        ("revealed", revealed.clone()),
        ("uncracked", Dare { stage, ..untaken }),
    ] {
        sheet.reply(name, Reply::Dare(DareReply::Message(dare.into())));
    }

    let game = SampleGame::begun(puzzle(PuzzleKind::Dare(LONG_ID)));
    let solved = game.calls("793 739").view();
    let report = |game_view: GameView, dare: &Dare| {
        Box::new(AttemptReport { game_view: game_view.into(), dare: Some(dare.clone()) })
    };
    let mut timed_out = revealed.clone();
    timed_out.entries[0].result = EntryResult::OutOfTime;
    for (name, game_view, dare) in [
        ("attempt", game.view(), &open),
        ("attempt-at-web-dare", game.view(), &on_web),
        ("attempt-while-closing", game.calls("793").view(), &closing),
        ("attempt-cracked", solved.clone(), &open),
        ("attempt-cracked-and-revealed", solved.clone(), &revealed),
        ("attempt-given-up", game.stopped(Stop::Quit(Seat::Host)), &open),
        ("attempt-out-of-time", game.stopped(Stop::Expire), &timed_out),
    ] {
        sheet.reply(name, Reply::Dare(DareReply::Attempt(report(game_view, dare))));
    }
    sheet.reply("attempt-shared", Reply::Dare(DareReply::Shared(report(solved, &open))));
}
