//! The commands of a tournament's host, and their announcements.

use std::sync::Arc;

use jiff::SignedDuration;
use strum::VariantArray;

use super::{
    data::*,
    sheet::{Sheet, named},
};
use crate::{
    chat::{
        TournamentReply::{self, *},
        ZoneOffer,
        screens::tournament,
    },
    competition::{Entrant, PairingNo, System, Verdict},
    rules::Seat::Guest,
    service::{
        UnconfirmedResult,
        commit::{CorrectionNews, EditedPart, TournamentNews},
        tournaments::{
            EditOutcome, RegularStart, Repeat, Ruling, RulingNo, Sequel, SeriesEnd, Tournament,
            TournamentEnd, TournamentPlan, TournamentStep,
        },
    },
};

pub const EVERY_PART: [EditedPart; 11] = {
    use EditedPart::*;
    [Start, CheckIn, NextRound, Name, Format, Terms, Rounds, Length, Break, Teams, Repeat]
};

pub fn add(sheet: &mut Sheet) {
    add_commands(sheet);
    add_edits(sheet);
    add_series(sheet);
    add_results(sheet);
}

fn add_commands(sheet: &mut Sheet) {
    let cup = Arc::new(signed_up(plan(System::Swiss), 4));
    let mut cohosted = Tournament::clone(&cup);
    Arc::make_mut(&mut cohosted.info).cohosts.insert(BEN);
    for (name, for_server) in [("own", false), ("server", true)] {
        let created = Box::new(Created(cup.clone(), "UTC".into()));
        let offer = ZoneOffer { tournament: TOURNAMENT, likely: vec!["Asia/Tokyo"], for_server };
        sheet.tournament_reply(format!("created-{name}-zone"), WithZoneOffer(created, offer));
        let outcome = EditOutcome { parts: vec![EditedPart::Start], pings_withheld: for_server };
        let (tournament, zone) = (cup.clone(), "Asia/Tokyo".into());
        let chosen = ZoneChosen { tournament, outcome, zone, for_server };
        sheet.tournament_reply(format!("chosen-{name}-zone"), chosen);
    }
    sheet.tournament_reply("done", Done);
    sheet.tournament_reply("export", Export(Arc::new(in_round(&cup, 2))));
    sheet.tournament_reply("cohost-appointed", Appointed(cup.clone(), BEN));
    sheet.tournament_news("cohosts", &cohosted, TournamentNews::Cohosts);
    for (name, news) in [
        ("no-cohosts", TournamentNews::Cohosts),
        ("paused", TournamentNews::Paused),
        ("resumed", TournamentNews::Resumed),
        ("added", TournamentNews::Added(Entrant(1))),
        ("removed", TournamentNews::Removed(Entrant(1))),
        ("called-off", TournamentNews::CalledOff(vec![Entrant(2)])),
    ] {
        sheet.tournament_news(name, &cup, news);
    }
}

fn edited(tournament: &Tournament, parts: &[EditedPart]) -> TournamentReply {
    let outcome = EditOutcome { parts: parts.into(), pings_withheld: false };
    Edited(Arc::new(tournament.clone()), outcome, Some("UTC".into()))
}

fn add_edits(sheet: &mut Sheet) {
    let length = Some(SignedDuration::from_mins(90));
    let full = TournamentPlan { rounds: Some(3), length, rest: length, ..team_plan(System::Swiss) };
    let full = signed_up(full, 4);
    let bare = signed_up(TournamentPlan::default(), 4);
    let resting = after(&in_round(&full, 1), [TournamentStep::Rest { until: NOW }]);
    sheet.tournament_reply("edited", edited(&full, &EVERY_PART));
    sheet.tournament_reply("edited-to-nothing", edited(&bare, &EVERY_PART));
    sheet.tournament_reply("edited-break", edited(&resting, &[EditedPart::NextRound]));
    for (name, part) in [("news-of-edit", EditedPart::Terms), ("news-of-move", EditedPart::Start)] {
        let news = TournamentNews::Edited { parts: vec![part], pinged: vec![Entrant(2)] };
        sheet.tournament_news(name, &full, news);
    }
}

fn add_series(sheet: &mut Sheet) {
    for &repeat in Repeat::VARIANTS {
        let plan = |starts| TournamentPlan { repeat: Some(repeat), starts, ..plan(System::Swiss) };
        for (name, starts) in [("scheduled", Some(NOW)), ("unscheduled", None)] {
            let next = Arc::new(signed_up(plan(starts), 0));
            sheet.tournament_reply(format!("run-again-{repeat}-{name}"), RunAgain(next));
        }
        let mut moved = signed_up(plan(Some(NOW)), 0);
        sheet.tournament_reply(format!("moved-{repeat}"), edited(&moved, &[EditedPart::Start]));
        Arc::make_mut(&mut moved.info).plan.series.regular_start = Some(RegularStart::first(NOW));
        let reply = edited(&moved, &[EditedPart::Start]);
        sheet.tournament_reply(format!("moved-{repeat}-once"), reply);
    }

    use SeriesEnd::*;
    let opened = Sequel::Opened { id: TOURNAMENT, name: name("Friday Cup #2"), starts: NOW };
    let stopped = [Cancelled, NobodyJoined, HostForgotten, HostNotAllowed]
        .map(|end| (format!("series-{}", named(end)), Some(Sequel::Stopped(end))));
    let sequels = [("no-series".into(), None), ("series-goes-on".into(), Some(opened))];
    let over = ended(&signed_up(plan(System::Swiss), 0), TournamentEnd::TooFew);
    for (name, sequel) in sequels.into_iter().chain(stopped) {
        let cup = Tournament { sequel, ..over.clone() };
        let news = tournament::news(sheet.loc, &cup, &TournamentNews::Ended, &sheet.announcement());
        sheet.screen(name, tournament::with_sequel(sheet.loc, news, &cup));
    }
}

fn add_results(sheet: &mut Sheet) {
    let open = signed_up(plan(System::Knockout), 4);
    let (semi, last, win) = (PairingNo(0), PairingNo(2), Verdict::Won(Guest));
    let mut cup = in_round(&open, 2);
    let before = cup.contest[semi];
    cup.rulings.push(Ruling {
        pairing: semi,
        verdict: win,
        before,
        readmitted: Vec::new(),
        is_undone: false,
    });
    let cup = Arc::new(cup);
    for (name, verdict) in [("win", win), ("draw", Verdict::Drawn)] {
        let result =
            UnconfirmedResult { pairing: last, verdict, game: GAME, earlier_round: Some(1) };
        sheet.tournament_reply(format!("confirm-{name}"), ConfirmResult(cup.clone(), result));
        sheet.tournament_news(
            format!("awarded-{name}"),
            &cup,
            CorrectionNews::Awarded(last, verdict),
        );
    }
    sheet.tournament_reply("result-set", ResultSet(cup.clone(), RulingNo(0)));
    sheet.tournament_reply("result-undone", ResultUndone(cup.clone(), RulingNo(0)));
    sheet.tournament_news("ruled", &cup, TournamentNews::Ruled(semi, win));
    sheet.tournament_news("pairing-dropped", &cup, CorrectionNews::Dropped(last));
    sheet.tournament_news("ruling-undone", &cup, CorrectionNews::Undone(last, None));
    sheet.tournament_news("goes-on", &cup, CorrectionNews::GoesOn);
    sheet.tournament_news("podium-corrected", &in_round(&open, 3), CorrectionNews::Podium);
}
