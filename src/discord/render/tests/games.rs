//! A game's public messages, and its players' and spectators' private views.

use std::sync::Arc;

use jiff::{Timestamp, civil::date};

use super::{fixtures::*, snapshot::assert_snapshot};
use crate::{
    chat::{
        Form, Reply, ReviewPart,
        layout::{Choice, Field, Panel, Screen},
        screens,
    },
    competition::{PairingNo, RatingChange},
    rules::{
        Seat::{Guest, Host},
        tests::{call, code, digit, place, secret},
        *,
    },
    service::{
        GameId, Language, Player, TournamentId,
        commit::Topic,
        games::{
            GameView, RatingOutcome, Score, SeatView, Series, SpectatorView,
            notes::{Assist, Mark, Notepad, Pad},
        },
        solo::{DailyRecord, DailyReport, DailyResult, DailyRow},
        tournaments::TournamentGame,
    },
    solver::knowledge::Knowledge,
    view::{
        joined,
        picture::{png, seat_colour},
    },
};

#[test]
fn a_duel_with_every_item() {
    let moves = [
        (Host, Move::HighLow),
        (Host, call("546")),
        (Guest, Move::Slash),
        (Guest, call("123")),
        (Host, Move::Shuffle(secret("532"))),
        (Host, call("738")),
        (Guest, Move::Change(place(3), digit(6))),
        (Guest, call("235")),
        (Host, Move::Target(digit(7))),
        (Host, call("739")),
        (Guest, Move::Double),
        (Host, Move::Pick(place(1))),
        (Guest, call("523")),
        (Guest, call("532")),
    ];
    let actions = [begun(), moves.map(|(seat, mv)| Action::Move(seat, mv)).to_vec()].concat();
    let mut states = states(duel(Items::All, false), &actions);
    let change = |after| RatingChange { before: 1500.0, after };
    states.last_mut().unwrap().rated =
        Some(RatingOutcome::Moved(BySeat { host: change(1310.4), guest: change(1689.6) }));
    assert_snapshot("duel", |ctx| {
        let mut screens: Vec<_> =
            states.iter().map(|state| notice(ctx, Topic::Progress, state)).collect();
        screens.insert(2, notice(ctx, Topic::Secret, &states[1]));
        screens.insert(4, notice(ctx, Topic::Warning, &states[2]));
        screens
    });
}

#[test]
fn the_other_stages_and_endings() {
    let plain = duel(Items::None, true);
    let stop = |stop| vec![Action::Stop(stop)];
    let after_start = |actions: Vec<Action>| last(plain, &[begun(), actions].concat());
    let hits = [Action::Move(Host, call("739")), Action::Move(Guest, call("253"))];
    let draft = |seat, hand: &str| Action::Draft(seat, hand.parse().unwrap());
    let drafts = [
        Action::Accept,
        draft(Host, "double,slash,target"),
        draft(Guest, "highlow,shuffle,change"),
    ];
    let mut open = last(plain, &[]);
    open.players.guest = Player::Anyone;
    let after = |draws| {
        Some(Series {
            first: GameId(ONE),
            score: Score { wins: BySeat { host: 2, guest: 1 }, draws },
        })
    };
    let mut all = vec![open, GameView { series: after(1), ..last(plain, &[]) }];
    all.extend(states(duel(Items::Draft, false), &drafts).split_off(1));
    all.extend(
        [Stop::Quit(Guest), Stop::Quit(Host), Stop::Expire].map(|cause| last(plain, &stop(cause))),
    );
    all.push(last(plain, &[Action::Accept, Action::Stop(Stop::Quit(Guest))]));
    all.extend([Stop::Quit(Host), Stop::Expire, Stop::Abort].map(|cause| after_start(stop(cause))));
    all.extend([
        after_start(hits[..1].into()),
        GameView {
            series: after(0),
            rated: Some(RatingOutcome::PastLimit),
            ..after_start(hits.into())
        },
    ]);
    all.extend([last(plain, &[Action::Accept]), after_start(hits.into())].map(in_foreign_room));
    all.push(after_start(stop(Stop::Strand)));
    assert_snapshot("stages", |ctx| {
        all.iter().map(|game_view| notice(ctx, Topic::Progress, game_view)).collect()
    });
}

#[test]
fn a_draft_with_the_fair_start() {
    let terms = Terms { items: Some(Items::Draft), fair: Some(true), ..Terms::default() };
    let mut actions = begun();
    let hand = "double,slash,target".parse().unwrap();
    actions.splice(1..1, Seat::BOTH.map(|seat| Action::Draft(seat, hand)));
    let all = [last(terms.duel(), &actions[..1]), last(terms.duel(), &actions)];
    assert_snapshot("fair-draft", |ctx| {
        all.iter().map(|game_view| notice(ctx, Topic::Progress, game_view)).collect()
    });
}

#[test]
fn solo_games() {
    let practice = Terms::default().practice(Level::Hard);
    let mut all = states(
        practice,
        &[
            Action::Hide(Guest, secret("739")),
            Action::Seal(Salt(1)),
            Action::Hide(Host, secret("253")),
            Action::Begin(Guest),
            Action::Move(Guest, Move::Shuffle(secret("397"))),
            Action::Seal(Salt(2)),
            Action::Move(Guest, call("012")),
            Action::Hint,
            Action::Move(Host, call("397")),
        ],
    );
    let puzzle = |kind| Format::Puzzle { digits: Digits::Three, kind };
    let solving = [
        Action::Hide(Guest, secret("905")),
        Action::Move(Host, call("950")),
        Action::Move(Host, call("905")),
    ];
    all.extend(
        states(puzzle(PuzzleKind::Numbered(PuzzleNumber::new(15).unwrap())), &solving).split_off(1),
    );
    let daily = |actions, result| {
        let game_view = Arc::new(last(puzzle(PuzzleKind::Daily(Day(0))), actions));
        Ok(Reply::Daily(Box::new(DailyReport {
            day: Day::of(date(2026, 3, 14)),
            today: Day::of(date(2026, 3, 14)),
            game_view,
            result,
        })))
    };
    assert_snapshot("solo", |ctx| {
        let rows =
            [(AKI, Some(2)), (BEN, None)].map(|(player, calls)| DailyRow { player, calls }).into();
        let bars = [2, 0, 3, 14, 9, 1, 0, 1];
        let record = DailyRecord {
            played: 30,
            solved: 29,
            streak: 3,
            best_streak: 21,
            bars,
            marked_bar: Some(0),
        };
        let result =
            DailyResult { streak: 3, par: 5, rows, next: Some(Timestamp::UNIX_EPOCH), record };
        let dailies = [daily(&solving[..1], None), daily(&solving, Some(result))];
        let news = all.iter().map(|game_view| notice(ctx, Topic::Progress, game_view));
        news.chain(dailies.iter().map(|daily| outcome(ctx, daily))).collect()
    });
}

#[test]
fn a_match_and_its_story() {
    let (won, first) = (bluffed_duel(), GameId(ONE));
    let series =
        Some(Series { first, score: Score { wins: BySeat { host: 1, guest: 0 }, draws: 0 } });
    let next = |actions: &[Action]| GameView {
        series,
        ..last(won.state.format.with_first(Host), actions)
    };
    let all = [
        won.clone(),
        next(&[Action::Deal(None)]),
        next(&begun()),
        next(&[Action::Deal(None), Action::Stop(Stop::Expire)]),
        GameView { series, ..won.clone() },
    ];
    assert_snapshot("match", |ctx| {
        all.iter().map(|game_view| notice(ctx, Topic::Progress, game_view)).collect()
    });
}

#[test]
fn the_notepad_the_forms_and_the_spectators_view() {
    let moves = [Action::Move(Host, call("738")), Action::Move(Guest, call("235"))];
    let view = |format, actions: &[Action]| SeatView {
        game_view: Arc::new(last(format, &[actions, &moves].concat())),
        seat: Host,
        secret: Some(secret("253")),
    };
    let (duel, practice) = (
        view(duel(Items::All, false), &begun()),
        view(Terms::default().practice(Level::Easy), &begun()[1..]),
    );
    let marks = vec![
        (digit(8), Mark { spot: None, present: false }),
        (digit(7), Mark { spot: Some(place(1)), present: true }),
    ];
    let pad = Pad { marks, spelt: code("738").iter().collect(), ..Pad::default() };
    assert_snapshot("aids", |ctx| {
        let known = Knowledge::after(Digits::Three, ["738=0-0".parse().unwrap()]);
        let notepads = [
            (Notepad { view: duel.clone(), pad: Pad::default(), assist: None }, false),
            (Notepad { view: duel.clone(), pad: pad.clone(), assist: None }, true),
            (
                Notepad {
                    view: practice.clone(),
                    pad: Pad { assist: true, ..Pad::default() },
                    assist: Some(Assist::new(&known)),
                },
                false,
            ),
        ];
        let forms = [Form::Call, Form::Target, Form::Shuffle, Form::Change].map(|form| {
            let form = screens::game::form(ctx.loc, form, &duel);
            let choice = |choice: &Choice| {
                joined([&choice.label].into_iter().chain(&choice.description), ": ").into()
            };
            let field = |field: &Field| {
                Panel::titled(field.label.as_str(), field.choices.iter().map(choice))
            };
            Screen::of(form.title).line(form.context).panels(form.fields.iter().map(field))
        });
        let (left, backers) = (BySeat { host: 21, guest: 3 }, BySeat { host: 0, guest: 2 });
        let spectator = SpectatorView {
            game_view: duel.game_view.clone(),
            left,
            chance: Some(0.27),
            backers,
            own_pick: Some(Guest),
        };
        let notepads = notepads
            .iter()
            .map(|(notepad, confirm)| screens::game::notepad(ctx.loc, notepad, *confirm));
        notepads.chain(forms).chain([screens::game::spectator_view(ctx.loc, &spectator)]).collect()
    });
}

#[test]
fn only_a_duel_outside_servers_offers_its_players_head_to_head() {
    let rated =
        last(duel(Items::All, false), &[&begun()[..], &[Action::Stop(Stop::Quit(Host))]].concat());
    let game = TournamentGame {
        tournament: TournamentId(ONE),
        pairing: PairingNo(0),
        round: Some(1),
        decisive: true,
        items_carry_over: true,
    };
    let in_a_show = GameView { rating_pool: None, tournament_game: Some(game), ..rated.clone() };
    let offers_it = |game_view| {
        format!("{:?}", notice(context(Language::English), Topic::Progress, &game_view))
            .contains("HeadToHead")
    };
    assert_eq!(
        [rated.clone(), in_a_show, in_foreign_room(rated)].map(offers_it),
        [false, false, true]
    );
}

#[test]
fn a_defence_is_announced_alike_whatever_it_did() {
    let practice = Terms::default().practice(Level::Master);
    let notices = ["739", "397"].map(|order| {
        let moves =
            [Action::Move(Host, call("738")), Action::Move(Guest, Move::Shuffle(secret(order)))];
        let game_view = last(practice, &[&begun()[1..], &moves].concat());
        format!("{:?}", notice(context(Language::English), Topic::Progress, &game_view))
    });
    assert_eq!(notices[0], notices[1]);
}

#[test]
fn the_pictures_have_both_colours_and_japanese_text_without_a_system_font() {
    let ctx = context(Language::Japanese);
    let names = BySeat { host: Some("亜紀 <b>".into()), guest: None };
    for screen in [
        screens::coach::review(ctx.loc, &reviewed_duel(), ReviewPart::Summary),
        notice(ctx, Topic::Progress, &bluffed_duel()),
    ] {
        assert_drawn(&png(&screen.picture.unwrap().svg(&names)).unwrap());
    }
}

fn assert_drawn(png: &[u8]) {
    let picture = resvg::tiny_skia::Pixmap::decode_png(png).unwrap();
    let pixels_of = |colour: u32| {
        let matching = picture
            .pixels()
            .iter()
            .filter(|pixel| [0, pixel.red(), pixel.green(), pixel.blue()] == colour.to_be_bytes());
        matching.count()
    };
    assert!(Seat::BOTH.iter().all(|&seat| pixels_of(seat_colour(seat)) > 1000));
    let title = &picture.pixels()[..picture.width() as usize * 70];
    assert!(title.iter().filter(|pixel| pixel.red() > 200).count() > 1000, "the title is drawn");
    assert!(picture.pixels().iter().all(|pixel| pixel.is_opaque()));
}
