//! What the players of a tournament see: its standings, its announcements and its games.

use std::sync::Arc;

use jiff::SignedDuration;
use strum::VariantArray;

use super::{
    data::*,
    sample::Content,
    sheet::{Sheet, named},
};
use crate::{
    chat::{TournamentReply, input, screens::tournament},
    competition::{self, Entrant, PairingNo, Presence, Side, System, Verdict},
    rules::{
        Action, BySeat, Items, MAX_CALLS,
        Seat::{Guest, Host},
        Stop,
    },
    service::{
        commit::{Announcement, FeedNews, TournamentNews},
        tournaments::{
            BestGame, Repeat, RunningGame, TournamentEnd, TournamentPlan, TournamentStep::*,
        },
    },
};

pub fn add(sheet: &mut Sheet) {
    add_sign_up(sheet);
    add_rounds(sheet);
    add_endings(sheet);
    add_games(sheet);
}

fn add_sign_up(sheet: &mut Sheet) {
    for &system in System::VARIANTS {
        sheet.standings(format!("sign-up-{system}"), &signed_up(plan(system), 4));
    }
    for &repeat in Repeat::VARIANTS {
        let (rounds, rest) = (Some(3), Some(SignedDuration::from_secs(90_061)));
        let plan = TournamentPlan {
            repeat: Some(repeat),
            rounds,
            rest,
            official: true,
            ..plan(System::Swiss)
        };
        sheet.standings(format!("sign-up-{repeat}"), &signed_up(plan, 0));
    }
    let teams = input::teams("2", sheet.loc.language).expect("two teams are allowed");
    let teams = signed_up(TournamentPlan { starts: None, teams, ..plan(System::League) }, 4);
    let show = signed_up(plan(System::Show), 4);
    let hand = SetHand(Entrant(1), parsed("double,slash,target"));
    let checking_in = after(&show, [OpenCheckIn { starts: NOW }, CheckIn(Entrant(1)), hand]);
    let running = in_round(&signed_up(plan(System::Swiss), 5), 1);
    sheet.standings("sign-up-teams", &teams);
    sheet.standings("check-in", &checking_in);
    let reminder = TournamentNews::Reminder(vec![Entrant(0), Entrant(2)]);
    sheet.tournament_news("check-in-reminder", &checking_in, reminder);

    let mut absent = signed_up(plan(System::Swiss), 5);
    absent = in_round(&after(&absent, [Withdraw(Entrant(1), Presence::Absent)]), 1);
    let late = after(&absent, [Enter(Entrant(1), None)]);
    for (name, cup, player) in [
        ("joined", &show, AKI),
        ("joined-team", &teams, AKI),
        ("checked-in", &checking_in, BEN),
        ("joined-late", &late, BEN),
    ] {
        sheet.tournament_reply(name, TournamentReply::Joined(Arc::new(cup.clone()), player));
    }
    sheet.tournament_reply("left", TournamentReply::Left(Arc::new(show.clone())));

    for (name, cup, news) in [
        ("feed-sign-up", &show, FeedNews::SignUp),
        ("feed-moved", &teams, FeedNews::Moved),
        ("feed-begun", &running, FeedNews::SignUp),
        ("feed-off", &show, FeedNews::Off),
    ] {
        sheet.screen(name, tournament::feed_news(sheet.loc, cup, news));
    }
}

fn add_rounds(sheet: &mut Sheet) {
    for &system in System::VARIANTS {
        let cup = in_round(&signed_up(plan(system), 7), 2);
        let absent = vec![Entrant(1), Entrant(2)];
        sheet.tournament_news(format!("began-{system}"), &cup, TournamentNews::Began { absent });
        sheet.standings(format!("standings-{system}"), &cup);
    }
    let small =
        in_round(&signed_up(TournamentPlan { rounds: Some(5), ..plan(System::Swiss) }, 3), 1);
    let began = TournamentNews::Began { absent: Vec::new() };
    let by_clock = Announcement { by: None, ..sheet.announcement() };
    sheet.screen("began-with-fewer-rounds", tournament::news(sheet.loc, &small, &began, &by_clock));
    sheet.add("thread-name", Content::ThreadName(tournament::thread_name(sheet.loc, &small)));

    let leave = |index| Withdraw(Entrant(index), Presence::Left);
    let swiss = in_round(&signed_up(plan(System::Swiss), 7), 1);
    let match_wins = Some(BySeat { host: 1, guest: 0 });
    let running = RunningGame { thread: ROOM.id, match_wins, game: GAME };
    let steps =
        [Decide(PairingNo(0), Verdict::NoShow), GameStarted(PairingNo(1), running), leave(0)];
    let teams = in_round(&signed_up(team_plan(System::League), 4), 1);
    let league = in_round(&signed_up(plan(System::League), 6), 1);
    let mut bracket = in_round(&signed_up(plan(System::Knockout), 4), 1);
    let won = |pairing| Decide(PairingNo(pairing), Verdict::Won(Host));
    bracket = after(&bracket, [won(0), won(1), leave(0)]);
    let draws = competition::next_round(&bracket.contest).expect("the final is left");
    for (name, cup) in [
        ("standings-with-absences", after(&swiss, steps)),
        ("standings-in-break", after(&swiss, [Rest { until: NOW }])),
        ("standings-paused-teams", after(&teams, [Pause(NOW)])),
        ("standings-annulled", after(&league, [leave(0)])),
        ("standings-opponent-gone", after(&bracket, [Round { draws, at: NOW }])),
    ] {
        sheet.standings(name, &cup);
    }
    for (name, news) in [
        ("round-began", TournamentNews::Round(1)),
        ("break-began", TournamentNews::Rest { until: NOW }),
        ("paired-late", TournamentNews::PairedLate { latecomer: Side(1), opponent: Side(2) }),
    ] {
        sheet.tournament_news(name, &swiss, news);
    }
}

fn add_endings(sheet: &mut Sheet) {
    use TournamentEnd::*;
    let best = BestGame { game: GAME, pairing: PairingNo(0), left: 1, calls: 9 };
    let won = in_round(&signed_up(plan(System::Knockout), 4), 3);
    let won = after(&won, [GameEnded(PairingNo(0), Some(best))]);
    let short = signed_up(TournamentPlan { rounds: Some(5), ..plan(System::Swiss) }, 4);
    let leavers = (1..4).map(|index| Withdraw(Entrant(index), Presence::Left));
    let decided = (0..2).map(|pairing| Decide(PairingNo(pairing), Verdict::Won(Host)));
    let deserted = after(&in_round(&short, 1), decided.chain(leavers));
    let unplayed = after(&short, [Withdraw(Entrant(1), Presence::Absent)]);
    for (name, cup) in [
        ("won", &won),
        ("won-by-team", &in_round(&signed_up(team_plan(System::Knockout), 6), 2)),
        ("ended-without-pairings", &in_round(&short, 6)),
        ("ended-without-players", &ended(&deserted, Finished)),
    ] {
        sheet.tournament_news(name, cup, TournamentNews::Ended);
    }
    for end in [Finished, Cancelled, TooFew, Abandoned] {
        let name = format!("unplayed-{}", named(end));
        sheet.tournament_news(name, &ended(&unplayed, end), TournamentNews::Ended);
    }
    sheet.standings("standings-won", &won);
    sheet.standings("standings-unwon", &ended(&unplayed, Finished));
    sheet.standings("standings-cancelled", &ended(&unplayed, Cancelled));
}

fn add_games(sheet: &mut Sheet) {
    let hiding = SampleGame::new(duel(Items::All)).after([Action::Deal(None)]);
    let one_ready = hiding.after([Action::Hide(Host, secret("253"))]);
    let begun = SampleGame::begun(drawable_duel().with_first(Host));
    let next_game = SampleGame::new(bluffed_duel().state.format).after([Action::Deal(None)]);
    let decider = SampleGame::begun(duel(Items::None).with_first(Host));
    let decider = decider.play([call("014"); 2 * MAX_CALLS]);
    let missed = next_game.after([Action::Hide(Host, secret("253"))]).stopped(Stop::Expire);
    for (name, game_view) in [
        ("game-hiding", hiding.view()),
        ("game-first-turn", begun.view()),
        ("game-left", hiding.stopped(Stop::Quit(Guest))),
        ("game-missed", one_ready.stopped(Stop::Expire)),
        ("game-missed-by-both", hiding.stopped(Stop::Expire)),
        ("game-of-match-missed", in_series([1, 0, 0], missed)),
        ("game-drawn", begun.calls("739 253").view()),
        ("game-aborted", begun.stopped(Stop::Abort)),
        ("game-overruled", begun.stopped(Stop::Overrule)),
        ("game-stranded", begun.stopped(Stop::Strand)),
        ("decider", in_series([0, 0, 3], hiding.view())),
        ("decider-drawn", in_series([0, 0, 3], decider.view())),
    ] {
        sheet.game(name, &in_tournament(game_view));
    }
}
