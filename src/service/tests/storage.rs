//! What the features store, on real files, or on PostgreSQL where `TEST_POSTGRES` names a server.

use std::{
    num::{NonZeroU32, NonZeroU64},
    time::Duration,
};

use jiff::Timestamp;
use proptest::prelude::*;

use super::stored_state;
use crate::{
    db::{
        BatchedRow, DEFAULT_LEASE, Database, DbError, Write, query, query_as,
        tests::{new_database, old_file, scratch},
    },
    rules::{
        Action, BestOf, BySeat, Clock, Day, Digits, Format, Items, Level, PuzzleKind, PuzzleNumber,
        Rules, Seat, Stop, TimeAccount, Timer, Uptime,
        tests::{any_action, call, secret, seeded},
    },
    service::{
        EventId, GameId, GuildId, Language, MessageId, NoticeId, Player, PlayerId, Room, RoomId,
        RoomKind, StoredId, UserId, Venue,
        cluster::Partition,
        commit::{Announcement, Destination, Notice, Topic, outbox_sql},
        games::{self, GameRecord, NewGame, Places, Reservation, notation},
        players::{self, Tally, erase_player},
        ratings::{self, RatedPlayer},
        servers::{self, GameDefaults, ServerSettings},
        startup::StartupState,
    },
};

const AKI: PlayerId = PlayerId::Discord(UserId(NonZeroU64::MIN));
/// A guest's id, which is stored as −1.
const BEN: PlayerId = PlayerId::Visitor(NonZeroU32::MIN);
const GUILD: GuildId = GuildId(NonZeroU64::MIN);
const DUEL: Format = Format::Duel {
    rules: Rules {
        digits: Digits::Three,
        items: Items::All,
        reply: false,
        fair: false,
        extra_item: false,
    },
    clock: Clock::TenMinutes,
    best_of: BestOf::One,
    first: None,
};

async fn shown_messages(db: &Database) -> Vec<(MessageId, GameId, Option<EventId>)> {
    let rows = query_as("SELECT message, game, event FROM shown ORDER BY message");
    rows.fetch_all(&mut db.quick().await.unwrap()).await.unwrap()
}

/// A game after these actions, and the writes that store it.
fn game(id: u64, format: Format, actions: &[Action]) -> (GameRecord, Vec<Write>) {
    let guest = if format.is_duel() { Player::Person(BEN) } else { Player::Bot };
    let parent = Some(RoomId(NonZeroU64::MAX)).filter(|_| id > 1);
    let venue =
        Venue::Room(Room { parent, ..Room::new(RoomId(NonZeroU64::MIN), RoomKind::Server(GUILD)) });
    let (places, players) =
        (Places::of(venue, Language::Japanese), BySeat { host: Player::Person(AKI), guest });
    let new = NewGame {
        venue,
        places,
        format,
        players,
        series: None,
        tournament_game: None,
        ping_muted: id > 1,
    };
    let mut record = GameRecord::new(GameId(id.try_into().unwrap()), new, Uptime::default());
    let mut writes = vec![games::sql::create(&record)];
    for (millis, &action) in (1..).zip(actions) {
        let at = Uptime { millis };
        record.apply(action, at).unwrap();
        writes.push(games::sql::add_action(record.id, record.game.revision(), at, action));
    }
    writes.extend(games::sql::finish(&record, Timestamp::UNIX_EPOCH));
    (record, writes)
}

#[tokio::test]
async fn every_kind_of_game_comes_back_as_it_was_stored() {
    let rules = Rules {
        digits: Digits::Five,
        items: Items::Draft,
        reply: true,
        fair: true,
        extra_item: true,
    };
    let puzzle = |kind| Format::Puzzle { digits: Digits::Three, kind };
    let hide = [Action::Hide(Seat::Guest, secret("012")), Action::Move(Seat::Host, call("021"))];
    let games = [
        game(
            1,
            Format::Duel {
                rules,
                clock: Clock::Day,
                best_of: BestOf::Seven,
                first: Some(Seat::Guest),
            },
            &[Action::Accept],
        ),
        game(
            2,
            Format::Practice {
                rules: Rules { extra_item: false, ..rules },
                level: Level::Master,
                best_of: BestOf::Three,
                first: None,
                stage: None,
            },
            &[],
        ),
        game(3, puzzle(PuzzleKind::Drawn), &hide),
        game(4, puzzle(PuzzleKind::Numbered(PuzzleNumber::new(PuzzleNumber::MAX).unwrap())), &hide),
        game(5, puzzle(PuzzleKind::Daily(Day(20_000))), &hide),
        game(6, DUEL, &[Action::Stop(Stop::Quit(Seat::Guest))]),
    ];
    let (records, writes): (Vec<_>, Vec<_>) = games.into_iter().unzip();
    let (_folder, database) = new_database();
    let db = database.open(DEFAULT_LEASE).await.unwrap();
    db.commit(writes.concat()).await.unwrap();
    db.close().await;
    drop(db);

    let db = database.open(DEFAULT_LEASE).await.unwrap();
    assert_eq!(stored_state(&db).await.games.records, records[..5]);
    assert_eq!(
        games::sql::game(&db, records[5].id, None).await.unwrap().as_ref(),
        Some(&records[5])
    );
    assert_eq!(
        games::sql::game(&db, records[2].id, Some(1)).await.unwrap().unwrap().game.revision(),
        1
    );
}

#[tokio::test]
async fn a_conflict_undoes_its_own_writes_and_nobody_elses() {
    let (_folder, database) = new_database();
    let db = database.open(DEFAULT_LEASE).await.unwrap();
    let writes = |id| game(id, DUEL, &[Action::Accept]).1;
    db.commit(writes(1)).await.unwrap();
    let clashing = [writes(2), writes(1)].concat();
    let (clashing, sound) = tokio::join!(db.commit(clashing), db.commit(writes(3)));
    assert!(matches!((clashing, sound), (Err(DbError::Conflict), Ok(()))) && db.is_writable());
    let live = stored_state(&db).await.games.records;
    assert_eq!(live.iter().map(|record| record.id.0.get()).collect::<Vec<_>>(), [1, 3]);
}

#[tokio::test]
async fn batched_rows_end_as_if_written_in_order_and_keep_every_bit_of_an_id() {
    let (_folder, database) = new_database();
    let db = database.open(DEFAULT_LEASE).await.unwrap();
    let (record, mut writes) = game(1, DUEL, &[Action::Accept]);
    let ids = [1, 1 << 63, u64::MAX, (1 << 53) + 1].map(|id| NonZeroU64::new(id).unwrap());
    let game = record.id;
    let (topic, since) = (Topic::Progress, Timestamp::UNIX_EPOCH);
    let owed = |id| {
        let to = Destination::Person(PlayerId::Discord(UserId(id)));
        Notice { id: NoticeId(id), to, topic, game, revision: 1, since }
    };
    for id in ids {
        let shown = (EventId(id).bits(), game.bits(), 1, EventId(id).bits(), "news");
        writes.extend([
            outbox_sql::add_notice(owed(id), None),
            outbox_sql::mark_handled(EventId(id)),
            Write::batched(BatchedRow::ShownMessage, shown),
        ]);
    }
    for id in [ids[0], ids[2], ids[3]] {
        writes.extend([
            outbox_sql::remove_notice(NoticeId(id)),
            Write::batched(BatchedRow::FoldedMessage, EventId(id).bits()),
        ]);
    }
    db.commit(writes).await.unwrap();
    assert_eq!(
        Vec::from_iter(
            outbox_sql::notices(&db, Partition::Whole)
                .await
                .unwrap()
                .iter()
                .map(|(notice, _)| *notice)
        ),
        [owed(ids[1])]
    );
    assert_eq!(stored_state(&db).await.handled, ids.map(EventId));
    assert_eq!(shown_messages(&db).await, [(MessageId(ids[1]), game, Some(EventId(ids[1])))]);
}

#[tokio::test]
async fn the_second_format_is_migrated_with_its_clocks_holds_notices_and_boards() {
    let rows = "
        INSERT INTO games (id, channel, guild, language, host, guest, kind, digits, items, reply,
                           clock, level, number, created_at, board_message)
        VALUES (1, 1, 1, 'en', 1, 2, 'duel', 3, 'all', 0, '10m', NULL, NULL, 5, 91),
               (2, 2, 1, 'en', 1, 2, 'duel', 3, 'draft', 0, '10m', NULL, NULL, 5, NULL),
               (3, 3, 1, 'en', 1, 2, 'duel', 3, 'draft', 0, '10m', NULL, NULL, 5, NULL),
               (4, 4, 1, 'en', 1, 2, 'duel', 3, 'all', 0, '10m', NULL, NULL, 5, NULL),
               (5, 5, NULL, 'en', 1, NULL, 'puzzle', 3, NULL, NULL, NULL, NULL, NULL, 5, NULL),
               (6, 6, 1, 'en', 1, NULL, 'practice', 3, 'all', 0, NULL, 'easy', NULL, 5, NULL),
               (7, 7, 1, 'en', 1, 2, 'duel', 3, 'all', 0, '10m', NULL, NULL, 5, 97);
        INSERT INTO actions VALUES
            (2, 1, 10, 'accept'), (2, 2, 20, 'host draft double,target,slash'),
            (3, 1, 10, 'accept'), (3, 2, 20, 'host draft double,target,slash'),
            (3, 3, 30, 'guest draft double,target,slash'), (3, 4, 40, 'host hide 253'),
            (4, 1, 10, 'accept'), (4, 2, 20, 'host hide 253'), (4, 3, 30, 'guest hide 253'),
            (4, 4, 30, 'host begin'), (4, 5, 50, 'host slash'), (4, 6, 60, 'warn'),
            (5, 1, 10, 'guest hide 253'), (5, 2, 10, 'seal 01'), (5, 3, 30, 'hint'),
            (6, 1, 10, 'guest hide 253'), (6, 2, 10, 'seal 01'),
            (7, 1, 10, 'accept');
        INSERT INTO outbox VALUES (8, 7, 1, 'progress'), (9, 7, 1, 'secret-guest');
        INSERT INTO ratings VALUES (1, 1, 1400, 100, 0.06, 30), (1, 2, 1900, 111, 0.06, 4);
        INSERT INTO handled (event) VALUES (5), (5);
        UPDATE uptime SET millis = 70";
    let (_folder, database) = old_file(2, rows).await;

    let db = database.open(DEFAULT_LEASE).await.unwrap();
    let StartupState { games, uptime, handled, .. } = stored_state(&db).await;
    let timers = games.clocks.iter().filter_map(|(&game, clock)| Some((game, clock.timer?)));
    let (timers, games) = (std::collections::BTreeMap::from_iter(timers), games.records);
    let running = |game: &GameRecord, millis| Timer {
        running: Some((TimeAccount::Spent, Uptime { millis })),
        ..Timer::new(game.game.progress(), true)
    };
    for (game, since) in games.iter().zip([5, 10, 30, 50, 10, 5]) {
        assert_eq!(timers[&game.id], running(game, since), "game {}", game.id);
    }
    let left = timers[&games[3].id].time_left(&games[3].game, uptime);
    assert_eq!(left, Some(Duration::from_millis(600_000 - 20)));
    assert_eq!((games.len(), timers.len(), handled.len()), (7, 6, 1));
    assert_eq!(games[4].venue.room().unwrap().kind, RoomKind::Direct);

    let standings = ratings::sql::leaderboard(&db, GUILD, 0).await.unwrap().standings;
    assert_eq!(
        Vec::from_iter(standings.iter().map(|row| (row.points, row.provisional))),
        [(1400.0, false), (1900.0, true)]
    );
    let guest = games[6].players.guest.person().unwrap();
    let notices: Vec<_> = outbox_sql::notices(&db, Partition::Whole)
        .await
        .unwrap()
        .iter()
        .map(|(notice, _)| (notice.to, notice.topic))
        .collect();
    let room = Destination::Room(games[6].venue.room().unwrap().id);
    assert_eq!(notices, [(room, Topic::Progress), (Destination::Person(guest), Topic::Secret)]);
    let boards = Vec::from_iter(
        shown_messages(&db).await.into_iter().map(|(message, game, _)| (message.0.get(), game)),
    );
    assert_eq!(boards, [(91, games[0].id), (97, games[6].id)]);
    for game in &games {
        for hold in [Reservation::Duel, Reservation::Person(AKI), Reservation::Person(guest)] {
            let taken =
                db.commit(vec![games::sql::reserve(game.venue, hold, game.id)]).await.is_err();
            // Earlier formats reserve the player of a solo game as they do the player of a duel.
            let is_held = match hold {
                Reservation::Person(player) => game.reserves(player),
                _ => game.has(hold),
            };
            assert_eq!(taken, is_held, "game {}: {hold:?}", game.id);
        }
    }
}

#[tokio::test]
async fn a_database_of_the_first_format_is_migrated_with_its_games() {
    let rows = "
        INSERT INTO games (id, channel, guild, language, host, guest, kind, digits, items, reply,
                           clock, created_at, ended_at, result, hit_after, hinted)
        VALUES (1, 1, 1, 'ja', 1, -1, 'duel', 3, 'all', 0, '10m', 0, NULL, NULL, NULL, NULL),
               (2, 1, 1, 'ja', 1, -1, 'duel', 3, 'all', 0, '10m', 0, 9, 'guest', 5, 0);
        INSERT INTO actions VALUES (1, 1, 1, 'accept'), (1, 2, 2, 'host hide 253')";
    let (_folder, database) = old_file(1, rows).await;

    let db = database.open(DEFAULT_LEASE).await.unwrap();
    let (expected, _) = game(1, DUEL, &[Action::Accept, Action::Hide(Seat::Host, secret("253"))]);
    assert_eq!(stored_state(&db).await.games.records, [expected]);
    assert_eq!(
        players::sql::stats(&db, BEN, Some(GUILD)).await.unwrap().duels,
        Tally { wins: 1, losses: 0, draws: 0 }
    );
    assert_eq!(
        servers::sql::game_defaults(&db, Some(GUILD)).await.unwrap(),
        GameDefaults::default()
    );
}

#[tokio::test]
async fn a_language_that_this_version_does_not_know_is_read_as_english() {
    let db = scratch().await;
    let (record, mut writes) = game(1, DUEL, &[Action::Accept]);
    let feed = RoomId(NonZeroU64::MIN);
    let settings = ServerSettings { feed: Some((feed, Language::Japanese)), ..Default::default() };
    writes.push(servers::sql::save_settings(GUILD, &settings));
    writes.push(
        query("UPDATE games SET language = 'eo'; UPDATE customs SET feed_language = 'eo'").into(),
    );
    db.commit(writes).await.unwrap();
    let places = Places::of(record.venue, Language::English);
    assert_eq!(stored_state(&db).await.games.records, [GameRecord { places, ..record }]);
    assert_eq!(
        servers::sql::settings(&db, GUILD).await.unwrap().feed,
        Some((feed, Language::English))
    );
}

#[test]
fn a_relayed_announcement_in_an_unknown_language_is_read_as_english() {
    let relayed = |language| {
        let json = serde_json::json!({"id": 1, "guild": 1, "room": 1, "language": language, "by": null, "tidings": "feed_opened"});
        serde_json::from_value::<Announcement>(json).unwrap().language
    };
    assert_eq!(["Japanese", "Esperanto"].map(relayed), [Language::Japanese, Language::English]);
}

#[tokio::test]
async fn equal_ratings_share_a_rank_across_pages() {
    let db = scratch().await;
    let rate = |id: u32| {
        let rating =
            crate::competition::Rating { points: f64::from(id / 15), ..Default::default() };
        ratings::sql::save(
            GUILD,
            PlayerId::Visitor(id.try_into().unwrap()),
            RatedPlayer { rating, games: 1, ..Default::default() },
        )
    };
    db.commit((15..60).map(rate).collect()).await.unwrap();
    let mut ranks = Vec::new();
    for page in 0..3 {
        ranks.extend(
            ratings::sql::leaderboard(&db, GUILD, page)
                .await
                .unwrap()
                .standings
                .iter()
                .map(|row| row.rank),
        );
    }
    assert_eq!(ranks, [[1; 15], [16; 15], [31; 15]].concat());

    let leave = |id: u32| erase_player(PlayerId::Visitor(id.try_into().unwrap())).writes;
    db.commit((15..21).flat_map(leave).collect()).await.unwrap();
    let last = ratings::sql::leaderboard(&db, GUILD, 9).await.unwrap();
    assert_eq!((last.pages, last.standings.len(), last.standings[18].rank), (2, 19, 31));
}

proptest! {
    #![proptest_config(seeded(2048))]

    #[test]
    fn every_action_is_read_as_it_was_written(action in any_action()) {
        prop_assert_eq!(notation::read(&notation::write(action)), Some(action));
    }

    #[test]
    fn any_text_is_an_action_that_can_be_written_again_or_none(
        text in "(host |guest )?(call|pick|change|hide|draft|seal|quit|)( [0-9a-z,+-]{0,4}){0,3}|\\PC{0,12}",
    ) {
        if let Some(action) = notation::read(&text) {
            prop_assert_eq!(notation::read(&notation::write(action)), Some(action));
        }
    }
}
