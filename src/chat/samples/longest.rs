//! The screens that come closest to Discord's limits: five digits, the most calls, the longest names
//! and ids, and full pages.

use std::sync::Arc;

use strum::VariantArray;

use super::{
    dares::dare,
    data::*,
    hosting::EVERY_PART,
    records::full_profile,
    sample::Content,
    sheet::{Sheet, named},
    training::add_problem,
};
use crate::{
    chat::{
        AcrossBotReply, DareReply, Form, LookupProblem, Reply, ReviewPart, SeasonReply,
        TournamentReply,
        commands::MAX_TEAMS,
        input::MAX_TEAM_NAME_LENGTH,
        screens::{self, tournament},
    },
    competition::{Contest, Entrant, RatingChange, System},
    rules::{
        Seat::{Guest, Host},
        *,
    },
    service::{
        Limit, Name, Player, SeasonId,
        achievements::{Achievement, Award, EarnedAchievements},
        blocks::Block,
        commit::TournamentNews,
        dares::{AttemptReport, Dare, DareEntry, DareStage, EntryResult},
        games::{
            GameView, Prediction, RatingOutcome,
            notes::{Mark, Notepad, Pad, PadMode},
        },
        my_games::{MyGames, OwnGame},
        players::Tally,
        ratings::{BotLeaderboard, BotLeaderboardRow, Leaderboard, Naming, Standing},
        seasons::{Season, SeasonRow, SeasonTable, Title},
        solo::{DailyRecord, DailyReport, DailyResult, DailyRow},
        tournaments::{
            EditOutcome, MAX_COHOSTS, MENTIONS_PER_MESSAGE, Tournament, TournamentEnd,
            TournamentPlan,
        },
    },
};

/// Discord's limit on a person's display name.
const PERSON_NAME_LENGTH: usize = 32;

pub fn add(sheet: &mut Sheet) {
    add_duel(sheet);
    add_puzzles(sheet);
    add_lists_of_games(sheet);
    // Of several hundred problems, this one had the longest solution.
    add_problem(sheet, "problem", &parsed("3/563=0-2,slash=5,136=0-1/race:highlow:shuffle:069:3"));
    add_tables(sheet);
    add_tournaments(sheet);
}

fn longest_terms() -> Terms {
    Terms {
        digits: Some(Digits::Five),
        items: Some(Items::All),
        clock: Some(Clock::TenMinutes),
        reply: Some(true),
        fair: Some(true),
        best_of: Some(BestOf::Seven),
    }
}

fn with_long_ids(game_view: GameView) -> GameView {
    let players = BySeat::from_fn(|seat| Player::Person(long_person(seat as usize)));
    GameView { players, ..in_room(LONG_ROOM, game_view) }
}

/// A duel in which both players use every item, and then call until one call each is left.
fn add_duel(sheet: &mut Sheet) {
    let miss = call("86420");
    let shuffle = |order| Move::Shuffle(secret(order));
    let change = |to| Move::Change(place(4), digit(to));
    let mut game = SampleGame::begun(longest_terms().duel()).play([miss; 2]);
    for (host, guest) in [
        (Move::HighLow, Move::HighLow),
        (Move::Slash, Move::Slash),
        (Move::Target(digit(8)), Move::Target(digit(8))),
        (shuffle("52301"), shuffle("37914")),
        (change(4), change(2)),
    ] {
        game = game.play([host, miss, guest, miss]);
    }
    let double = [Move::Double, Move::Pick(place(1)), miss, miss];
    game = game.play(double).play(double).play([miss; 2 * (MAX_CALLS - 9)]);
    sheet.game("duel", &with_long_ids(game.view()));
    for form in [Form::Call, Form::Shuffle, Form::Change] {
        let screen = screens::game::form(sheet.loc, form, &game.seat_view());
        sheet.form(format!("form-{}", named(form)), screen);
    }
    let mark = Mark { spot: Some(place(5)), present: true };
    let pad = Pad { pen: PadMode::Mark(mark), marks: vec![(digit(4), mark)], ..Pad::default() };
    let notepad = Box::new(Notepad { view: game.seat_view(), pad, assist: None });
    sheet.reply("notepad", Reply::Notes { notepad, confirm_repeat: true });

    let change = RatingChange { before: 1500.0, after: 1689.6 };
    let award =
        |seat| Achievement::VARIANTS.iter().map(move |&achievement| Award { seat, achievement });
    let won = GameView {
        rated: Some(RatingOutcome::Moved(BySeat::from_fn(|_| change))),
        predictions: (2..100)
            .map(|index| Prediction { by: long_person(index), winner: Host })
            .collect(),
        // One game can earn a player only some of the achievements.
        awards: award(Host).take(12).chain(award(Guest).skip(12).take(2)).collect(),
        ..with_long_ids(game.calls("37924 86420").view())
    };
    sheet.game("duel-won", &in_series([3, 3, 0], won.clone()));
    sheet.game("duel-won-apart", &apart(long_name(PERSON_NAME_LENGTH), won));

    let mut review = duel_review(&reasons());
    let faulted = reasons().into_iter().map(|reason| duel_review(&[reason]).moves.swap_remove(1));
    review.moves = faulted.cycle().take(2 * MAX_CALLS).collect();
    let mut reviewed = reviewed(review, None);
    reviewed.game_view = Arc::new(with_long_ids(GameView::clone(&reviewed.game_view)));
    sheet.reply("review", Reply::Review { reviewed, part: ReviewPart::Moves(0) });
}

fn add_puzzles(sheet: &mut Sheet) {
    let five_digits = |kind| out_of_calls(Format::Puzzle { digits: Digits::Five, kind });
    sheet.game("puzzle", &with_long_ids(five_digits(PuzzleKind::Drawn).view()));

    let day = Day(0);
    let report = || {
        let rows = (0..100).map(|index| DailyRow { player: long_person(index), calls: Some(10) });
        let record = DailyRecord { played: 8000, bars: [1000; 8], ..DailyRecord::default() };
        let result =
            DailyResult { streak: 1000, par: 5, rows: rows.collect(), next: Some(NOW), record };
        let game_view =
            Arc::new(with_long_ids(out_of_calls(puzzle(PuzzleKind::Daily(day))).view()));
        Box::new(DailyReport { day, today: day, game_view, result: Some(result) })
    };
    sheet.reply("daily", Reply::Daily(report()));
    sheet.reply("daily-shared", Reply::Shared(report()));

    let result = EntryResult::Cracked(10);
    let entry = |index| DareEntry { player: long_person(index), game: game_id(index), result };
    let dare = Dare {
        stage: DareStage::Revealed { secret: parsed("73914"), par: 7 },
        entries: (1..100).map(entry).collect(),
        ..dare(sheet.loc.language)
    };
    let report = || {
        let game_view = five_digits(PuzzleKind::Dare(LONG_ID)).shared();
        Box::new(AttemptReport { game_view, dare: Some(dare.clone()) })
    };
    sheet.reply("dare-attempt", Reply::Dare(DareReply::Attempt(report())));
    sheet.reply("dare-shared", Reply::Dare(DareReply::Shared(report())));
    sheet.reply("dare", Reply::Dare(DareReply::Message(Box::new(dare))));
}

fn add_lists_of_games(sheet: &mut Sheet) {
    let most = |game_view: GameView| listed(vec![game_view; Limit::Games.count() as usize]);
    let stage = LadderStage::all().last().expect("the ladder has stages");
    let duels = most(with_long_ids(SampleGame::begun(duel(Items::All)).view()));
    let stages = most(with_long_ids(SampleGame::begun(Format::of_stage(stage)).view()));
    let practices = most(with_long_ids(SampleGame::begun(practice(Level::Normal)).view()));
    sheet.reply("resign-which", Reply::ConfirmResign(stages));
    sheet.problem("which-game", LookupProblem::WhichGame(practices));
    sheet.problem("which-call", LookupProblem::WhichCall(parsed("123"), duels));

    let on_web = apart(long_name(PERSON_NAME_LENGTH), SampleGame::begun(duel(Items::All)).view());
    let games =
        most(on_web).into_iter().map(|game_view| OwnGame { game_view, is_due: false, room: None });
    let own =
        MyGames { games: games.collect(), dares: Vec::new(), dared_back: Vec::new(), search: None };
    sheet.reply("my-games", Reply::MyGames(Box::new(own), 1));
}

fn add_tables(sheet: &mut Sheet) {
    let (event, person) = (long_name(Name::MAX_TYPED_LENGTH), long_name(PERSON_NAME_LENGTH));
    let tally = Tally { wins: 1000, losses: 1000, draws: 1000 };
    let (rank, points, provisional, games) = (10_000, 1621.4, true, 1000);
    let page = 0..Leaderboard::PAGE_LENGTH as usize;

    let mut profile = full_profile();
    profile.titles =
        page.clone().map(|_| Title { name: event.clone(), is_season: true, at: NOW }).collect();
    profile.head_to_head = (0..10).map(|index| (long_person(index), tally)).collect();
    profile.friendlies = profile.head_to_head.clone();
    sheet.reply("record", Reply::Stats(long_person(0), Box::new(profile)));
    let earned = Achievement::VARIANTS.iter().map(|&achievement| (achievement, NOW)).collect();
    sheet.reply("achievements", Reply::Achievements(EarnedAchievements { earned }));

    let standing =
        |index| Standing { player: long_person(index), rank, points, provisional, games };
    let standings = page.clone().map(standing).collect();
    sheet
        .reply("leaderboard", Reply::Leaderboard(Leaderboard { standings, page: 500, pages: 999 }));
    let name = || Some(person.clone());
    let row =
        |_| BotLeaderboardRow { rank, name: name(), points, provisional, games, is_own: false };
    let board = BotLeaderboard {
        rows: page.map(row).collect(),
        own_standing: Some(standing(0)),
        own_naming: Naming::Named(person.clone()),
    };
    sheet.reply("leaderboard-across-bot", Reply::AcrossBot(AcrossBotReply::Leaderboard(board)));
    let block = |index| Block { game: game_id(index), name: name(), at: NOW };
    let blocks = (0..Limit::Blocks.count() as usize).map(block).collect();
    sheet.reply("blocks", Reply::AcrossBot(AcrossBotReply::Blocks(blocks, 8)));

    let player = Player::Person(long_person(0));
    let season = |index| Season {
        id: SeasonId(game_id(index).0),
        name: event.clone(),
        ended: Some(NOW),
        champion: Some(player),
        ..season()
    };
    let row = |_| SeasonRow { player, points: 10_000, place_points: 1000, tally };
    let rows = (0..SeasonTable::PAGE_LENGTH).map(row).collect();
    let table = SeasonTable { season: season(0), page: 99, rows, has_more: true };
    sheet.screen("season", screens::seasons::corrected(sheet.loc, &table));
    sheet.reply(
        "hall-of-fame",
        Reply::Season(SeasonReply::History((0..30).map(season).collect(), 1)),
    );
}

/// A tournament with the longest name and the most co-hosts, and with the most teams if it has any.
pub fn large_tournament(system: System, has_teams: bool, players: usize) -> Tournament {
    let filler = long_name(MAX_TEAM_NAME_LENGTH - 1);
    let team = |letter| name(&format!("{letter}{}", filler.raw()));
    let teams = ('a'..).take(if has_teams { MAX_TEAMS } else { 0 }).map(team).collect();
    let plan = TournamentPlan { teams, terms: longest_terms(), official: true, ..plan(system) };
    let mut cup = signed_up_as(plan, (0..players).map(long_person).collect());
    let info = Arc::make_mut(&mut cup.info);
    info.name = long_name(Name::MAX_TYPED_LENGTH);
    info.host = Player::Person(long_person(0));
    info.cohosts = (1..=MAX_COHOSTS).map(long_person).collect();
    cup
}

fn add_tournaments(sheet: &mut Sheet) {
    // This many players fill the first page of every list, and are quick to pair.
    const PLAYERS: usize = 64;
    for &system in System::VARIANTS {
        for (kind, has_teams) in [("", false), ("-teams", true)] {
            let open = large_tournament(system, has_teams, PLAYERS);
            sheet.standings(format!("sign-up-{system}{kind}"), &open);
            sheet.standings(format!("standings-{system}{kind}"), &in_round(&open, 2));
        }
    }

    let full = large_tournament(System::Swiss, true, Contest::MAX_PLAYERS);
    let entrants = |count| Vec::from_iter((0..count).map(Entrant));
    let pinged = entrants(MENTIONS_PER_MESSAGE);
    let won = in_round(&large_tournament(System::Knockout, true, Contest::MAX_PLAYERS), 5);
    let absent = entrants(Contest::MAX_PLAYERS);
    let small = TournamentPlan { rounds: Some(9), ..plan(System::Swiss) };
    let mut began = in_round(&signed_up(small, 3), 1);
    (began.people, Arc::make_mut(&mut began.info).name) =
        (full.people.clone(), full.info.name.clone());
    for (name, cup, news) in [
        ("check-in-reminder", &full, TournamentNews::Reminder(pinged.clone())),
        ("began", &began, TournamentNews::Began { absent }),
        ("news-of-edit", &full, TournamentNews::Edited { parts: EVERY_PART.into(), pinged }),
        ("cancelled", &ended(&full, TournamentEnd::Cancelled), TournamentNews::Ended),
        ("tournament-won", &won, TournamentNews::Ended),
    ] {
        let mut announcement = sheet.announcement();
        announcement.by = Some(Player::Person(long_person(Contest::MAX_PLAYERS)));
        sheet.screen(name, tournament::news(sheet.loc, cup, &news, &announcement));
    }
    sheet.add("thread-name", Content::ThreadName(tournament::thread_name(sheet.loc, &full)));
    let outcome = EditOutcome { parts: EVERY_PART.into(), pings_withheld: true };
    sheet.tournament_reply("edited", TournamentReply::Edited(Arc::new(full), outcome, None));
}
