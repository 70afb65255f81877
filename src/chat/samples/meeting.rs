//! The queue, a player's list of games, the leaderboard across the bot, and blocks.

use strum::VariantArray;

use super::{data::*, sheet::Sheet};
use crate::{
    chat::{AcrossBotReply, Reply, screens::queue},
    rules::{Clock, Day, Digits, Items, Level, PuzzleKind},
    service::{
        DareId, Language, Player, Room,
        blocks::Block,
        dares::DareSummary,
        games::ChatPlace,
        my_games::{MyGames, OwnGame},
        queue::{OwedDm, SearchEnd, SearchId, SearchStatus, SearchView, Wish},
        ratings::{BotLeaderboard, BotLeaderboardRow, Naming, Standing},
    },
};

pub fn add(sheet: &mut Sheet) {
    add_queue(sheet);
    add_my_games(sheet);
    add_across_bot(sheet);
}

fn search(room: Room, wish: Wish) -> SearchView {
    SearchView {
        id: SearchId(1),
        wish,
        name: name("Aki"),
        place: Some(ChatPlace { room, language: Language::English }),
        expires_at: NOW,
        held_until: None,
        others: 0,
        fitting: 0,
    }
}

fn add_queue(sheet: &mut Sheet) {
    use SearchEnd::*;
    let quick = Wish::default();
    let slow =
        Wish { clock: Some(Clock::Day), digits: Some(Digits::Four), items: Some(Items::Draft) };
    let waiting = |search| SearchStatus::Waiting(Box::new(search));
    let held = SearchView { others: 3, fitting: 1, held_until: Some(NOW), ..search(ROOM, quick) };
    for (name, status) in [
        ("search-alone", waiting(search(ROOM, quick))),
        ("search-held", waiting(held)),
        ("search-in-dms", waiting(SearchView { others: 2, ..search(DM, slow) })),
        ("search-stopped", SearchStatus::Idle),
        ("search-matched", SearchStatus::Ended(Matched(GAME), quick)),
        ("search-expired", SearchStatus::Ended(Expired, quick)),
        ("search-turned-off", SearchStatus::Ended(TurnedOff, quick)),
    ] {
        sheet.reply(name, Reply::Queue(status));
    }
    for &clock in Clock::VARIANTS {
        let status = waiting(search(ROOM, Wish { clock: Some(clock), ..quick }));
        sheet.reply(format!("search-with-clock-{clock}"), Reply::Queue(status));
    }
    for (name, end) in [("search-matched-dm", Matched(GAME)), ("search-expired-dm", Expired)] {
        let owed = OwedDm { player: AKI, search: SearchId(1), end, wish: slow };
        sheet.screen(name, queue::dm(sheet.ctx, owed));
    }
}

fn add_my_games(sheet: &mut Sheet) {
    let game = |game: SampleGame, is_due, room| OwnGame { game_view: game.shared(), is_due, room };
    let dare = |index, room| DareSummary {
        id: DareId(game_id(index).0),
        maker: Player::Person(BEN),
        room,
        digits: Digits::Three,
        closes_at: NOW,
        key: String::new(),
    };
    let own = MyGames {
        games: vec![
            game(SampleGame::new(duel(Items::All)), true, Some(ROOM)),
            game(SampleGame::begun(practice(Level::Hard)), true, Some(DM)),
            game(SampleGame::begun(puzzle(PuzzleKind::Daily(Day(0)))), true, Some(DM)),
            game(SampleGame::begun(duel(Items::All)), false, None),
        ],
        dares: vec![dare(0, None)],
        dared_back: vec![dare(1, Some(ROOM)), dare(2, None)],
        search: Some(search(ROOM, Wish::default())),
    };
    let none =
        MyGames { games: Vec::new(), dares: Vec::new(), dared_back: Vec::new(), search: None };
    sheet.reply("my-games", Reply::MyGames(Box::new(own), 0));
    sheet.reply("my-games-none", Reply::MyGames(Box::new(none), 0));
}

fn add_across_bot(sheet: &mut Sheet) {
    let row = |rank, name, provisional| BotLeaderboardRow {
        rank,
        name,
        points: 1621.4,
        provisional,
        games: 12,
        is_own: rank == 1,
    };
    let standing = Standing { player: AKI, rank: 1, points: 1621.4, provisional: false, games: 12 };
    let board = BotLeaderboard {
        rows: vec![row(1, Some(name("Aki")), false), row(2, None, true)],
        own_standing: Some(standing),
        own_naming: Naming::Named(name("Aki")),
    };
    let empty =
        BotLeaderboard { rows: Vec::new(), own_standing: None, own_naming: Naming::Anonymous };
    let block = |name| Block { game: GAME, name, at: NOW };
    let forgotten = Block { game: game_id(1), ..block(None) };
    for (sample, reply) in [
        ("leaderboard", AcrossBotReply::Leaderboard(board)),
        ("leaderboard-empty", AcrossBotReply::Leaderboard(empty)),
        ("blocked", AcrossBotReply::Blocked(block(Some(name("Ben"))))),
        ("blocks", AcrossBotReply::Blocks(vec![block(Some(name("Ben"))), forgotten], 0)),
    ] {
        sheet.reply(sample, Reply::AcrossBot(reply));
    }
}
